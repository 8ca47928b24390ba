//! From the window's key events to [`Signal`]s that are the same on every system.

#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "unknown.rs")]
mod system;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use system::SystemLayout;

use super::{Key, KeyLayout, Signal};

/// X11 names a key after what it types. The other systems name its place.
const NAMES_FOLLOW_LAYOUT: bool = cfg!(target_os = "linux");

#[derive(Default)]
pub(super) struct Keyboard {
    pub heard: Vec<Signal>,
    /// `None` where the system cannot be asked, and the layout is learned from typing.
    system: Option<SystemLayout>,
    layout: KeyLayout,
    /// The half of a press that came first: X11 sends the character before the key, and the others after it.
    character: Option<char>,
    press: Option<Press>,
}

struct Press {
    key: Option<Key>,
    is_plain: bool,
    is_repeat: bool,
}

impl KeyLayout {
    /// The layout in use now, as far as the system tells.
    pub fn of_system() -> Self {
        SystemLayout::open().and_then(|mut system| system.changed()).unwrap_or_default()
    }
}

impl Keyboard {
    pub fn open() -> Self {
        Self { system: SystemLayout::open(), ..Self::default() }
    }

    /// Comes before each frame's events.
    pub fn follow_layout(&mut self) {
        if let Some(layout) = self.system.as_mut().and_then(SystemLayout::changed) {
            self.set_layout(layout);
        }
    }

    fn set_layout(&mut self, layout: KeyLayout) {
        if layout != self.layout {
            self.heard.push(Signal::Layout(layout.clone()));
            self.layout = layout;
        }
    }

    fn place(&self, code: KeyCode) -> Option<Key> {
        Key::known(code).map(|key| if NAMES_FOLLOW_LAYOUT { self.layout.place_of(key) } else { key })
    }

    fn type_after(&mut self, press: Press, typed: char) {
        if press.is_repeat {
            return;
        }
        // A screen must have the character by the tick in which the key gives a command.
        let is_its_key = |signal: &Signal| matches!(signal, Signal::Key { down: true, .. });
        let at = self.heard.len() - usize::from(self.heard.last().is_some_and(is_its_key));
        self.heard.insert(at, Signal::Typed(typed));
        if let Some(key) = press.key.filter(|_| press.is_plain && self.system.is_none()) {
            let mut layout = self.layout.clone();
            layout.learn(key, typed.to_lowercase().next().unwrap_or(typed));
            self.set_layout(layout);
        }
    }
}

/// The other usual way to ask for the full screen. On a Mac, F11 shows the desktop and Option fires.
fn asks_for_full_screen(code: KeyCode, modifiers: KeyMods) -> bool {
    match cfg!(target_os = "macos") {
        true => code == KeyCode::F && modifiers.logo,
        false => code == KeyCode::Enter && modifiers.alt,
    }
}

/// Windows reports only the later release of two Shifts.
fn released_with(key: Key, loses_shifts: bool) -> Vec<Key> {
    let shifts = [KeyCode::LeftShift, KeyCode::RightShift].map(Key);
    if loses_shifts && shifts.contains(&key) { shifts.into() } else { vec![key] }
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, typed: char, _: KeyMods, _: bool) {
        if typed.is_control() {
        } else if NAMES_FOLLOW_LAYOUT {
            self.character = Some(typed);
        } else if let Some(press) = self.press.take() {
            self.type_after(press, typed);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        let typed = self.character.take();
        if asks_for_full_screen(code, modifiers) {
            let tap = [true, false].map(|down| Signal::Key { key: Key(KeyCode::F11), down });
            self.heard.extend(tap.into_iter().filter(|_| !is_repeat));
            return self.press = None;
        }
        let key = match (&mut self.system, typed) {
            (Some(system), Some(typed)) if code == KeyCode::Unknown => system.press_unnamed(typed),
            _ => self.place(code),
        };
        self.heard.extend(key.map(|key| Signal::Key { key, down: true }));
        let is_plain = !(modifiers.shift || modifiers.ctrl || modifiers.alt || modifiers.logo);
        let press = Press { key, is_plain, is_repeat };
        match typed {
            Some(typed) => self.type_after(press, typed),
            None => self.press = Some(press),
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let released = match (self.place(code), &mut self.system) {
            (Some(key), _) => released_with(key, cfg!(windows)),
            (None, Some(system)) => system.release_unnamed(),
            (None, None) => Vec::new(),
        };
        self.heard.extend(released.into_iter().map(|key| Signal::Key { key, down: false }));
    }

    fn window_minimized_event(&mut self) {
        self.heard.push(Signal::FocusLost);
    }

    /// X11 can take the focus away in the act of giving it, or of changing to the full screen.
    fn window_restored_event(&mut self) {
        if let Some(last @ Signal::FocusLost) = self.heard.last_mut() {
            *last = Signal::FocusBlinked;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_comes_before_its_key_and_teaches_its_legend() {
        let (mut keyboard, key) = (Keyboard::default(), Key(KeyCode::Z));
        keyboard.heard.push(Signal::Key { key, down: true });
        keyboard.type_after(Press { key: Some(key), is_plain: true, is_repeat: false }, 'y');
        assert_eq!(keyboard.heard[..2], [Signal::Typed('y'), Signal::Key { key, down: true }]);
        assert!(matches!(&keyboard.heard[2], Signal::Layout(layout) if layout.legend(key) == Some('Y')));
    }

    #[test]
    fn a_held_key_types_once_and_a_shifted_one_teaches_nothing() {
        let (mut keyboard, key) = (Keyboard::default(), Some(Key(KeyCode::Comma)));
        keyboard.type_after(Press { key, is_plain: false, is_repeat: false }, '?');
        keyboard.type_after(Press { key, is_plain: false, is_repeat: true }, '?');
        assert_eq!(keyboard.heard, [Signal::Typed('?')]);
    }

    #[test]
    fn where_a_shifts_release_is_lost_both_go_together() {
        let [left, right, z] = [KeyCode::LeftShift, KeyCode::RightShift, KeyCode::Z].map(Key);
        assert_eq!(released_with(right, true), [left, right]);
        assert_eq!([released_with(right, false), released_with(z, true)], [[right], [z]]);
    }
}
