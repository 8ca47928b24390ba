//! For macOS and browsers, whose layouts are learned from typing.

use crate::input::{Key, KeyLayout};

pub enum SystemLayout {}

impl SystemLayout {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn changed(&mut self) -> Option<KeyLayout> {
        match *self {}
    }

    pub fn press_unnamed(&mut self, _typed: char) -> Option<Key> {
        match *self {}
    }

    pub fn release_unnamed(&mut self) -> Vec<Key> {
        match *self {}
    }
}
