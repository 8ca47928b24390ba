//! Windows' keyboard layout.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyExW,
};

use crate::input::layout::TypingKey;
use crate::input::{Key, KeyLayout};

pub struct SystemLayout(HKL);

impl SystemLayout {
    pub fn open() -> Option<Self> {
        Some(Self(HKL::default()))
    }

    /// The layout, the first time and whenever the player has changed it.
    pub fn changed(&mut self) -> Option<KeyLayout> {
        // SAFETY: it takes no pointers.
        let layout = unsafe { GetKeyboardLayout(0) };
        let typed = |key: TypingKey| {
            // SAFETY: the handle is the system's own.
            let map = |code, how| unsafe { MapVirtualKeyExW(code, how, layout) };
            // The top bit marks a dead key.
            let typed = map(map(key.scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) as u16;
            Some((key.key, char::from_u32(typed.into())?.to_lowercase().next()?))
        };
        (std::mem::replace(&mut self.0, layout) != layout)
            .then(|| TypingKey::all().filter_map(typed).collect())
    }

    /// Every key that types has a name here.
    pub fn press_unnamed(&mut self, _typed: char) -> Option<Key> {
        None
    }

    pub fn release_unnamed(&mut self) -> Vec<Key> {
        Vec::new()
    }
}
