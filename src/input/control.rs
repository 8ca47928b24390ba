//! The things that a player can press, and their names.

use std::fmt;

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};

use super::layout::TypingKey;
use super::{KeyLayout, TouchButton};
use crate::text::{Text, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

impl Device {
    /// Those whose controls the player chooses.
    pub const ALL: [Self; 2] = [Self::Keyboard, Self::Pad];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Key(Key),
    Button(PadButton),
    #[serde(skip)]
    Touch(TouchButton),
}

impl Control {
    pub const fn key(code: KeyCode) -> Self {
        Self::Key(Key(code))
    }

    /// Its name as it is drawn.
    pub fn label(self, layout: &KeyLayout) -> Text {
        match self {
            Self::Key(Key(KeyCode::Space)) => msg!("control-space").into(),
            Self::Key(key) => layout.legend(key).map_or_else(|| key.to_string(), String::from).into(),
            Self::Button(button) => button.label(),
            Self::Touch(button) => button.label().into(),
        }
    }

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Button(_) => Device::Pad,
            Self::Touch(_) => Device::Touch,
        }
    }
}

/// A place on the keyboard, stored by its name on a US one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub KeyCode);

impl Key {
    /// The window library has no list of its keys, and reading one back needs it.
    #[rustfmt::skip]
    const NAMED: &[KeyCode] = {
        use KeyCode::*;
        &[
            A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
            Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
            Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
            KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter, KpEqual,
            F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
            Space, Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, GraveAccent,
            LeftBracket, Backslash, RightBracket, World1, World2,
            Escape, Enter, Tab, Backspace, Insert, Delete, PageUp, PageDown, Home, End,
            Right, Left, Down, Up, CapsLock, Pause, Menu,
            LeftShift, LeftControl, LeftAlt, RightShift, RightControl, RightAlt,
        ]
    };

    /// The key, if it is one that can be stored.
    pub fn known(code: KeyCode) -> Option<Self> {
        Self::NAMED.contains(&code).then_some(Self(code))
    }

    /// What it types on a US keyboard.
    pub fn character(self) -> Option<char> {
        if self.0 == KeyCode::Space { Some(' ') } else { TypingKey::of(self).map(|key| key.in_us) }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        format!("{:?}", key.0)
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut keys = Self::NAMED.iter().copied().map(Self);
        keys.find(|&key| String::from(key).eq_ignore_ascii_case(&name))
            .ok_or_else(|| format!("there is no key called `{name}`"))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = String::from(*self);
        f.write_str(&match self.0 {
            KeyCode::Escape => "Esc".into(),
            KeyCode::LeftShift => "Shift".into(),
            KeyCode::LeftControl => "Ctrl".into(),
            KeyCode::LeftAlt if cfg!(target_os = "macos") => "Option".into(),
            KeyCode::RightAlt if cfg!(target_os = "macos") => "R Option".into(),
            KeyCode::LeftAlt => "Alt".into(),
            KeyCode::RightShift => "R Shift".into(),
            KeyCode::RightControl => "R Ctrl".into(),
            KeyCode::RightAlt => "R Alt".into(),
            KeyCode::PageUp => "PgUp".into(),
            KeyCode::PageDown => "PgDn".into(),
            _ => name.replace("Key", "").replace("Kp", "Num "),
        })
    }
}

/// A pad's button, by its place. Pads disagree about the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    /// A button that the pad's mapping does not name, by its driver's code.
    Other(u32),
}

impl PadButton {
    pub fn label(self) -> Text {
        match self {
            Self::LeftShoulder => "L1".into(),
            Self::RightShoulder => "R1".into(),
            Self::LeftTrigger => "L2".into(),
            Self::RightTrigger => "R2".into(),
            Self::LeftStick => "L3".into(),
            Self::RightStick => "R3".into(),
            Self::Other(code) => msg!("control-button", number = code % 32 + 1),
            named => format!("{named:?}").into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_comes_back_from_its_name() {
        for &code in Key::NAMED {
            assert_eq!(Key::try_from(String::from(Key(code))), Ok(Key(code)));
        }
        assert_eq!(Key::try_from("Hyper".to_owned()).unwrap_err(), "there is no key called `Hyper`");
    }
}
