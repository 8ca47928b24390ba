//! What each control does, in play and in menus.

use std::collections::BTreeMap;

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};

use super::{Control, Device, Key, PadButton, TouchButton};

/// On a Mac, Ctrl with an arrow switches to another desktop.
const SPARE_MODIFIERS: [KeyCode; 2] = match cfg!(target_os = "macos") {
    true => [KeyCode::LeftAlt, KeyCode::RightAlt],
    false => [KeyCode::LeftControl, KeyCode::RightControl],
};

/// Something to do in play. The player chooses its controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Crack,
    Bomb,
    Focus,
    Switch,
    Pause,
    Rewind,
    Retry,
}

impl Action {
    pub const ALL: [Self; 12] = {
        use Action::*;
        [Up, Down, Left, Right, Fire, Crack, Bomb, Focus, Switch, Pause, Rewind, Retry]
    };

    /// Each has a key that is not a letter, for a keyboard on which an input method takes the letters.
    fn usual_controls(self) -> Vec<Control> {
        use {KeyCode as K, PadButton as B};
        let (keys, buttons): (&[K], &[B]) = match self {
            Self::Up => (&[K::Up], &[B::Up]),
            Self::Down => (&[K::Down], &[B::Down]),
            Self::Left => (&[K::Left], &[B::Left]),
            Self::Right => (&[K::Right], &[B::Right]),
            Self::Fire => (&[K::Z, SPARE_MODIFIERS[0]], &[B::South]),
            // Many keyboards lose Space under two arrows. V is wired as Z and X are, and has a free finger.
            Self::Crack => (&[K::V, K::Enter], &[B::RightShoulder]),
            Self::Bomb => (&[K::X, K::Tab], &[B::East]),
            Self::Focus => (
                &[K::LeftShift, K::Space, K::RightShift],
                &[B::LeftShoulder, B::LeftTrigger, B::RightTrigger],
            ),
            Self::Switch => (&[K::C, SPARE_MODIFIERS[1]], &[B::West]),
            Self::Pause => (&[K::Escape], &[B::Start]),
            Self::Rewind => (&[K::A, K::Backspace], &[B::North]),
            Self::Retry => (&[K::R, K::Delete], &[B::RightStick]),
        };
        keys.iter().copied().map(Control::key).chain(buttons.iter().copied().map(Control::Button)).collect()
    }
}

/// What an action gets if its usual control is taken, the handiest first.
fn stand_ins(device: Device) -> Vec<Control> {
    use {KeyCode as K, PadButton as B};
    match device {
        Device::Keyboard => {
            [K::X, K::C, K::S, K::D, K::F, K::B, K::A, K::G, K::E, K::Q].map(Control::key).into()
        }
        Device::Pad => {
            let shoulders = [B::RightShoulder, B::RightTrigger, B::LeftShoulder, B::LeftTrigger];
            let rest = [B::West, B::North, B::East, B::South, B::LeftStick, B::RightStick];
            shoulders.into_iter().chain(rest).map(Control::Button).collect()
        }
        Device::Touch => Vec::new(),
    }
}

/// What a press asks of a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Confirm,
    Back,
    /// A screen's second choice, which its prompts name.
    Extra,
    Pause,
    Report,
    FullScreen,
}

impl Command {
    pub fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right | Self::PageUp | Self::PageDown)
    }

    /// The meanings that no binding can take away, so that none can lock a player out of the menus.
    fn fixed(control: Control) -> Option<Self> {
        use {Control::Button, KeyCode as K, PadButton as B};
        Some(match control {
            Control::Key(Key(K::Up)) | Button(B::Up) => Self::Up,
            Control::Key(Key(K::Down)) | Button(B::Down) => Self::Down,
            Control::Key(Key(K::Left)) | Button(B::Left) => Self::Left,
            Control::Key(Key(K::Right)) | Button(B::Right) => Self::Right,
            Control::Key(Key(K::PageUp)) | Button(B::LeftShoulder) => Self::PageUp,
            Control::Key(Key(K::PageDown)) | Button(B::RightShoulder) => Self::PageDown,
            Control::Key(Key(K::Enter | K::KpEnter)) | Button(B::South) => Self::Confirm,
            Control::Key(Key(K::Escape)) | Button(B::East) => Self::Back,
            Button(B::West) => Self::Extra,
            Button(B::Start) => Self::Pause,
            Control::Key(Key(K::F12)) | Button(B::Select) => Self::Report,
            Control::Key(Key(K::F11)) => Self::FullScreen,
            Control::Touch(button) => return button.command(),
            _ => return None,
        })
    }

    /// What a control does on every screen, whatever the bindings.
    pub(super) fn in_play(control: Control) -> Option<Self> {
        match Self::fixed(control)? {
            Self::Back if control.device() == Device::Keyboard => Some(Self::Pause),
            command @ (Self::Pause | Self::Report | Self::FullScreen) => Some(command),
            _ => None,
        }
    }
}

/// The controls of each action. A control has one action at most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Vec<Control>>")]
pub struct Bindings(BTreeMap<Action, Vec<Control>>);

impl Default for Bindings {
    fn default() -> Self {
        BTreeMap::new().into()
    }
}

/// Actions are read as text, so that a bad control can be traced to its action and dropped alone.
impl From<BTreeMap<String, Vec<Control>>> for Bindings {
    fn from(named: BTreeMap<String, Vec<Control>>) -> Self {
        let known =
            |(name, controls): (String, _)| Some((serde_json::from_value(name.into()).ok()?, controls));
        let chosen: BTreeMap<Action, Vec<Control>> = named.into_iter().filter_map(known).collect();
        let mut bindings = Self(Action::ALL.map(|action| (action, Vec::new())).into());
        let missing = Vec::from_iter(Action::ALL.into_iter().filter(|action| !chosen.contains_key(action)));
        let usual = missing.iter().map(|&action| (action, action.usual_controls()));
        for (action, controls) in chosen.into_iter().chain(usual) {
            for control in controls {
                if bindings.action(control).is_none() {
                    bindings.of(action).push(control);
                }
            }
        }
        for action in missing {
            Device::ALL.into_iter().for_each(|device| bindings.find_stand_in(action, device));
        }
        bindings
    }
}

impl Bindings {
    const MOST_ON_A_DEVICE: usize = 4;

    pub fn controls(&self, action: Action, device: Device) -> impl Iterator<Item = Control> {
        let touch = TouchButton::ALL.into_iter().filter(move |button| button.action() == Some(action));
        self.0[&action]
            .iter()
            .copied()
            .chain(touch.map(Control::Touch))
            .filter(move |control| control.device() == device)
    }

    pub fn action(&self, control: Control) -> Option<Action> {
        if let Control::Touch(button) = control {
            return button.action();
        }
        self.0.iter().find(|(_, controls)| controls.contains(&control)).map(|(&action, _)| action)
    }

    /// Pause, report and full screen keep their controls, and a touch screen all of its own.
    pub fn is_reserved(control: Control) -> bool {
        Command::in_play(control).is_some() || control.device() == Device::Touch
    }

    /// Makes `control` the action's only one on its device.
    pub fn replace(&mut self, action: Action, control: Control) {
        let freed = self.controls(action, control.device()).find(|&old| !Self::is_reserved(old));
        let robbed = self.action(control).filter(|&owner| owner != action);
        self.of(action).retain(|&old| old.device() != control.device() || Self::is_reserved(old));
        self.add(action, control);
        // The two swap, rather than leave an action with nothing.
        if let Some((robbed, freed)) = robbed.zip(freed)
            && self.controls(robbed, control.device()).next().is_none()
        {
            self.add(robbed, freed);
        }
    }

    /// Gives the action one more control.
    pub fn add(&mut self, action: Action, control: Control) {
        self.0.values_mut().for_each(|controls| controls.retain(|&other| other != control));
        let surplus = self.controls(action, control.device()).nth(Self::MOST_ON_A_DEVICE - 1);
        self.of(action).retain(|&other| Some(other) != surplus);
        self.of(action).push(control);
    }

    /// Moves every key, unless they are all the usual ones.
    pub fn move_chosen_keys(&mut self, to: impl Fn(Key) -> Key) {
        let usual = Self::default();
        let is_usual =
            |action| self.controls(action, Device::Keyboard).eq(usual.controls(action, Device::Keyboard));
        if !Action::ALL.into_iter().all(is_usual) {
            for control in self.0.values_mut().flatten() {
                if let Control::Key(key) = control {
                    *key = to(*key);
                }
            }
        }
    }

    /// For an action whose first usual control is another's. It takes a free one, or else one that can be spared.
    fn find_stand_in(&mut self, action: Action, device: Device) {
        let usual = action.usual_controls().into_iter().find(|control| control.device() == device);
        if self.controls(action, device).next() == usual {
            return;
        }
        let free = stand_ins(device).into_iter().find(|&control| self.action(control).is_none());
        let spare = || {
            let others = Action::ALL.into_iter().flat_map(|other| self.controls(other, device).skip(1));
            others.filter(|&control| !Self::is_reserved(control)).last()
        };
        let is_without = self.controls(action, device).next().is_none();
        if let Some(control) = free.or_else(|| spare().filter(|_| is_without)) {
            self.add(action, control);
            self.of(action).rotate_right(1);
        }
    }

    /// What a control does in menus.
    pub fn command(&self, control: Control) -> Option<Command> {
        Command::fixed(control).or(match (self.action(control), control) {
            (_, Control::Touch(_)) => None,
            (Some(Action::Up), _) => Some(Command::Up),
            (Some(Action::Down), _) => Some(Command::Down),
            (Some(Action::Left), _) => Some(Command::Left),
            (Some(Action::Right), _) => Some(Command::Right),
            (Some(Action::Fire), _) => Some(Command::Confirm),
            (Some(Action::Bomb), _) => Some(Command::Back),
            (Some(Action::Switch), _) => Some(Command::Extra),
            (Some(Action::Pause), _) => Some(Command::Pause),
            // A stick with no mapping must still get as far as the screen that binds it.
            (_, Control::Button(PadButton::Other(code))) => {
                Some(if code % 2 == 0 { Command::Confirm } else { Command::Back })
            }
            _ => None,
        })
    }

    /// The control to show in a prompt: the player's own if it works in menus, else the fixed one.
    pub fn prompt(&self, command: Command, device: Device) -> Option<Control> {
        let bound = Action::ALL.into_iter().flat_map(|action| self.controls(action, device));
        let keys = [KeyCode::Enter, KeyCode::Escape, KeyCode::PageUp, KeyCode::PageDown, KeyCode::F12];
        let fixed = Action::ALL.into_iter().flat_map(Action::usual_controls).chain(keys.map(Control::key));
        let fixed = fixed.chain(TouchButton::ALL.map(Control::Touch));
        let mut controls = bound.chain(fixed).chain([Control::Button(PadButton::Select)]);
        controls.find(|&control| control.device() == device && self.command(control) == Some(command))
    }

    fn of(&mut self, action: Action) -> &mut Vec<Control> {
        self.0.entry(action).or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOUTH: Control = Control::Button(PadButton::South);
    const EAST: Control = Control::Button(PadButton::East);

    #[test]
    fn taking_another_actions_only_control_swaps_them() {
        let mut bindings = Bindings::default();
        bindings.replace(Action::Fire, EAST);
        assert_eq!([EAST, SOUTH].map(|c| bindings.action(c)), [Some(Action::Fire), Some(Action::Bomb)]);
        assert_eq!(bindings.action(Control::key(KeyCode::Z)), Some(Action::Fire));
    }

    #[test]
    fn menus_keep_their_controls_whatever_is_bound() {
        let fixed = [
            (SOUTH, Command::Confirm),
            (EAST, Command::Back),
            (Control::key(KeyCode::Enter), Command::Confirm),
            (Control::key(KeyCode::Down), Command::Down),
        ];
        for action in Action::ALL {
            for (control, command) in fixed {
                let mut bindings = Bindings::default();
                bindings.replace(action, control);
                assert_eq!(bindings.command(control), Some(command));
            }
        }
    }

    #[test]
    fn an_unmapped_pads_button_still_confirms_when_it_is_bound_to_focus() {
        let (mut bindings, button) = (Bindings::default(), Control::Button(PadButton::Other(288)));
        bindings.replace(Action::Focus, button);
        assert_eq!(bindings.command(button), Some(Command::Confirm));
    }

    #[test]
    fn every_action_has_a_key_that_is_not_a_letter() {
        let bindings = Bindings::default();
        for action in Action::ALL {
            assert!(
                bindings.controls(action, Device::Keyboard).any(|key| key
                    .label(&Default::default())
                    .in_english()
                    .len()
                    > 1)
            );
        }
    }

    #[test]
    fn an_action_missing_from_the_file_gets_its_usual_controls() {
        let bindings: Bindings = serde_json::from_str(r#"{"fire": [{"key": "q"}]}"#).unwrap();
        assert_eq!(bindings.prompt(Command::Confirm, Device::Keyboard), Some(Control::key(KeyCode::Q)));
        assert_eq!(bindings.prompt(Command::Confirm, Device::Pad), Some(SOUTH));
        assert_eq!(bindings.action(EAST), Some(Action::Bomb));
    }
}
