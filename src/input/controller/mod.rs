//! Turns what the devices did into what the player wants, one tick at a time.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::stick::{MENU_RELEASE, lean};
use super::{
    Action, Bindings, Command, Control, Device, InvertedAxis, Key, KeyLayout, PadButton, PadPart, Steering,
    TouchButton,
};
use crate::math::{Vec2, vec2};

const REPEAT_DELAY: u32 = 20;
const REPEAT_INTERVAL: u32 = 5;
/// A press that another pad repeats within this many ticks is one pad seen twice, as under Steam.
const ECHO_TICKS: u32 = 6;

/// The player's choices about input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Controls {
    pub bindings: Bindings,
    pub steering: Steering,
    /// The share of a stick's travel that does nothing.
    pub dead_zone: f32,
    pub inverted_axes: Vec<InvertedAxis>,
    pub rumble: bool,
    pub toggle_fire: bool,
    pub toggle_focus: bool,
}

impl Default for Controls {
    fn default() -> Self {
        let (bindings, steering, inverted_axes) = Default::default();
        Self {
            bindings,
            steering,
            dead_zone: 0.25,
            inverted_axes,
            rumble: true,
            toggle_fire: false,
            toggle_focus: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// One thing that a device did.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Key {
        key: Key,
        down: bool,
    },
    /// A character, which comes before the press that typed it.
    Typed(char),
    Layout(KeyLayout),
    Button {
        pad: PadId,
        button: PadButton,
        down: bool,
    },
    Stick {
        pad: PadId,
        at: Vec2,
    },
    /// The raw state of a button or an axis, for the tester.
    Part {
        pad: PadId,
        part: PadPart,
    },
    PadFound {
        pad: PadId,
        name: String,
    },
    PadLost(PadId),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has a touch screen"))]
    Touch {
        button: TouchButton,
        down: bool,
    },
    /// The finger on the field moved by so many of the field's units.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has a touch screen"))]
    Drag(Vec2),
    FocusLost,
    /// It was lost and back within a frame, which is no reason to pause.
    FocusBlinked,
}

impl Signal {
    /// Whether it is a stick moving too little for a menu to notice, as a worn one does all day, or a raw state.
    pub fn is_drift(&self) -> bool {
        matches!(self, Self::Part { .. })
            || matches!(self, Self::Stick { at, .. } if at.length() < MENU_RELEASE)
    }
}

/// Whether input goes to a menu or to the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Menu,
    Play,
}

/// Why the player may no longer be in control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    PadLost,
    FocusLost,
}

/// What the player wants in one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub command: Option<Command>,
    /// The last control pressed, whatever it means.
    pub control: Option<Control>,
    /// The last key pressed, named after what is printed on it and not after its place.
    pub legend: Option<Key>,
    pub typed: String,
    /// Of length 1 at most.
    pub movement: Vec2,
    /// The active pad's stick, before the dead zone.
    pub stick: Vec2,
    /// How far a finger has dragged, in the field's units.
    pub drag: Vec2,
    pub interruption: Option<Interruption>,
    held: ActionSet,
    pressed: ActionSet,
}

impl Reading {
    /// Whether the player pressed or pushed anything.
    pub fn is_active(&self) -> bool {
        self.control.is_some() || self.command.is_some()
    }

    /// Also true for a tap that was over before the tick.
    pub fn holds(&self, action: Action) -> bool {
        self.held.has(action)
    }

    pub fn presses(&self, action: Action) -> bool {
        self.pressed.has(action)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct ActionSet(u16);

impl ActionSet {
    fn has(self, action: Action) -> bool {
        self.0 & (1 << action as u16) != 0
    }

    fn set(&mut self, action: Action, present: bool) {
        self.0 = self.0 & !(1 << action as u16) | u16::from(present) << action as u16;
    }
}

#[derive(Debug)]
struct Held {
    pad: Option<PadId>,
    control: Control,
    /// A menu took the press, so the ship must not see it.
    spent: bool,
}

#[derive(Debug, Default)]
struct Pad {
    name: String,
    stick: Vec2,
    lean: Option<Command>,
    /// By their codes.
    parts: BTreeMap<u32, PadPart>,
}

/// A pad's press, kept for as long as its echo may come.
#[derive(Debug)]
struct Recent {
    pad: PadId,
    press: PadPress,
    age: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PadPress {
    Button(PadButton),
    Lean(Command),
}

#[derive(Debug, Default)]
pub struct Controller {
    waiting: VecDeque<Signal>,
    held: Vec<Held>,
    pads: BTreeMap<PadId, Pad>,
    /// The pad that was touched last.
    active: Option<PadId>,
    device: Device,
    /// The direction being held in a menu, and for how many ticks.
    repeating: Option<(Command, u32)>,
    toggled: ActionSet,
    recent: Vec<Recent>,
    layout: KeyLayout,
    pad_uses: u64,
}

impl Controller {
    pub fn feed(&mut self, signal: Signal) {
        // Neither raw states nor drift must pile up while a paused game takes no ticks.
        match signal {
            Signal::Layout(layout) => return self.layout = layout,
            Signal::Part { pad, part } => {
                self.pads.entry(pad).or_default().parts.insert(part.code, part);
                return;
            }
            Signal::Button { .. } | Signal::Stick { .. } if !signal.is_drift() => self.pad_uses += 1,
            _ => {}
        }
        if let Signal::Stick { pad, .. } = signal
            && signal.is_drift()
        {
            let is_stale = |old: &Signal| {
                old.is_drift() && matches!(old, Signal::Stick { pad: same, .. } if *same == pad)
            };
            let drift = self.waiting.iter().rev().take_while(|old| old.is_drift()).position(is_stale);
            drift.and_then(|back| self.waiting.remove(self.waiting.len() - 1 - back));
        }
        self.waiting.push_back(signal);
    }

    /// The device that was touched last.
    pub fn device(&self) -> Device {
        self.device
    }

    pub fn active_pad(&self) -> Option<PadId> {
        self.active.filter(|_| self.device == Device::Pad)
    }

    /// The name of the pad in use, or else of any that is plugged in.
    pub fn pad_name(&self) -> Option<&str> {
        self.shown_pad().map(|pad| pad.name.as_str())
    }

    /// The buttons and axes of the same pad.
    pub fn pad_parts(&self) -> impl Iterator<Item = &PadPart> {
        self.shown_pad().into_iter().flat_map(|pad| pad.parts.values())
    }

    fn shown_pad(&self) -> Option<&Pad> {
        self.active.and_then(|pad| self.pads.get(&pad)).or(self.pads.values().next())
    }

    /// A count that rises whenever a pad is used.
    pub fn pad_uses(&self) -> u64 {
        self.pad_uses
    }

    pub fn layout(&self) -> &KeyLayout {
        &self.layout
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.held.iter().any(|held| held.control == control)
    }

    /// Lets go of toggled fire and focus, for a new run.
    pub fn release_toggles(&mut self) {
        self.toggled = ActionSet::default();
    }

    /// Stops a held direction from repeating until it is pressed again.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub fn tick(&mut self, controls: &Controls, mode: Mode) -> Reading {
        let mut reading = Reading::default();
        self.recent.iter_mut().for_each(|recent| recent.age += 1);
        self.recent.retain(|recent| recent.age <= ECHO_TICKS);
        // What follows a command may be meant for another screen, so it waits for the next tick.
        while reading.command.is_none()
            && let Some(signal) = self.waiting.pop_front()
        {
            self.apply(signal, controls, mode, &mut reading);
        }
        match mode {
            Mode::Menu => self.repeat(&controls.bindings, &mut reading),
            Mode::Play => self.repeating = None,
        }
        reading.held = reading.pressed;
        for held in self.held.iter().filter(|held| !held.spent) {
            controls.bindings.action(held.control).inspect(|&action| reading.held.set(action, true));
        }
        for (action, toggles) in
            [(Action::Fire, controls.toggle_fire), (Action::Focus, controls.toggle_focus)]
        {
            if toggles && mode == Mode::Play {
                self.toggled.set(action, self.toggled.has(action) != reading.presses(action));
                reading.held.set(action, self.toggled.has(action));
            }
        }
        reading.stick = self.active.and_then(|pad| self.pads.get(&pad)).map_or(Vec2::ZERO, |pad| pad.stick);
        let axis = |less, more| f32::from(reading.holds(more)) - f32::from(reading.holds(less));
        let keys = vec2(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        reading.movement = keys.unit_or(controls.steering.movement(reading.stick, controls.dead_zone));
        reading
    }

    fn apply(&mut self, signal: Signal, controls: &Controls, mode: Mode, reading: &mut Reading) {
        let (pad, control, down) = match signal {
            Signal::Key { key, down } => (None, Control::Key(key), down),
            Signal::Button { pad, button, down } => (Some(pad), Control::Button(button), down),
            Signal::Touch { button, down } => (None, Control::Touch(button), down),
            Signal::Drag(by) => return reading.drag += by,
            Signal::Typed(typed) => return reading.typed.push(typed),
            Signal::Layout(_) | Signal::Part { .. } => return,
            Signal::Stick { pad, at } => return self.tilt(pad, at, controls.dead_zone, mode, reading),
            Signal::PadFound { pad, name } => return self.pads.entry(pad).or_default().name = name,
            Signal::PadLost(pad) => return self.unplug(pad, reading),
            Signal::FocusBlinked => return self.release_keys(),
            Signal::FocusLost => {
                reading.interruption = Some(Interruption::FocusLost);
                return self.release_keys();
            }
        };
        let is_it = |held: &Held| held.pad == pad && held.control == control;
        if !down {
            self.held.retain(|held| !is_it(held));
        } else if !self.held.iter().any(is_it) {
            match (pad, control) {
                (Some(id), Control::Button(button)) if self.is_echo(id, PadPress::Button(button)) => {
                    self.held.push(Held { pad, control, spent: true });
                }
                _ => self.press(pad, control, &controls.bindings, mode, reading),
            }
        }
    }

    /// Remembers a press that is not.
    fn is_echo(&mut self, pad: PadId, press: PadPress) -> bool {
        let is_echo = self.recent.iter().any(|recent| recent.pad != pad && recent.press == press);
        self.recent.extend((!is_echo).then_some(Recent { pad, press, age: 0 }));
        is_echo
    }

    fn press(
        &mut self,
        pad: Option<PadId>,
        control: Control,
        bindings: &Bindings,
        mode: Mode,
        reading: &mut Reading,
    ) {
        (self.device, self.active) = (control.device(), pad.or(self.active));
        let action = bindings.action(control);
        reading.control = Some(control);
        reading.legend = if let Control::Key(key) = control { Some(self.layout.namesake(key)) } else { None };
        reading.command = match mode {
            Mode::Menu => bindings.command(control),
            Mode::Play if action == Some(Action::Pause) => Some(Command::Pause),
            Mode::Play => Command::in_play(control),
        };
        let spent = reading.command.is_some_and(|command| !command.repeats());
        if let Some(action) = action.filter(|_| !spent) {
            reading.pressed.set(action, true);
        }
        self.held.push(Held { pad, control, spent });
    }

    fn tilt(&mut self, id: PadId, at: Vec2, dead_zone: f32, mode: Mode, reading: &mut Reading) {
        let pad = self.pads.entry(id).or_default();
        let before = pad.lean;
        (pad.stick, pad.lean) = (at, lean(at, before));
        let pushed = pad.lean.filter(|_| pad.lean != before);
        let pushed = pushed.filter(|&way| !self.is_echo(id, PadPress::Lean(way)));
        // An idle pad that drifts must not take over from one in use.
        if pushed.is_some() || (self.active.is_none() && at.length() > dead_zone) {
            (self.device, self.active) = (Device::Pad, Some(id));
        }
        reading.command = pushed.filter(|_| mode == Mode::Menu);
    }

    /// Without the focus, their releases go to another window. Pads go on reporting.
    fn release_keys(&mut self) {
        self.held.retain(|held| held.pad.is_some());
    }

    fn unplug(&mut self, pad: PadId, reading: &mut Reading) {
        if self.active_pad() == Some(pad) {
            reading.interruption = Some(Interruption::PadLost);
            self.device = Device::Keyboard;
        }
        self.active = self.active.filter(|&active| active != pad);
        self.pads.remove(&pad);
        self.held.retain(|held| held.pad != Some(pad));
    }

    fn repeat(&mut self, bindings: &Bindings, reading: &mut Reading) {
        if let Some(command) = reading.command {
            self.repeating = command.repeats().then_some((command, 0));
        } else if let Some((command, ticks)) = self.repeating {
            let is_held = self.held.iter().any(|held| bindings.command(held.control) == Some(command))
                || self.pads.values().any(|pad| pad.lean == Some(command));
            let is_due =
                (ticks + 1).checked_sub(REPEAT_DELAY).is_some_and(|late| late % REPEAT_INTERVAL == 0);
            self.repeating = is_held.then_some((command, ticks + 1));
            reading.command = (is_held && is_due).then_some(command);
        }
    }
}

#[cfg(test)]
mod tests;
