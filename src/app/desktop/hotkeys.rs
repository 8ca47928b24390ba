//! Windows opens a dialogue when Shift, which focuses, is tapped five times or held for eight seconds.

use windows_sys::Win32::UI::Accessibility::{FILTERKEYS, SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETFILTERKEYS, SPI_GETSTICKYKEYS, SPI_SETFILTERKEYS, SPI_SETSTICKYKEYS, SystemParametersInfoW,
};

/// The settings of either feature: their size in bytes, their flags, and more. Both number their flags alike.
type Words = [u32; size_of::<FILTERKEYS>() / 4];

/// How Sticky Keys and Filter Keys are read and written.
const FEATURES: [(u32, u32, usize); 2] = [
    (SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, size_of::<STICKYKEYS>()),
    (SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, size_of::<FILTERKEYS>()),
];

/// Puts them back when it is dropped. Nothing is written to the player's profile.
pub(super) struct SuspendedHotkeys(Vec<(u32, Words)>);

impl SuspendedHotkeys {
    pub fn suspend() -> Self {
        let suspend = |(get, set, size): (u32, u32, usize)| {
            let before = exchange(get, [size as u32, 0, 0, 0, 0, 0])?;
            let mut quiet = before;
            quiet[1] &= !SKF_HOTKEYACTIVE;
            // A player who has a feature on needs it, and its hotkey.
            (before[1] & SKF_STICKYKEYSON == 0).then(|| exchange(set, quiet))?.map(|_| (set, before))
        };
        Self(FEATURES.into_iter().filter_map(suspend).collect())
    }
}

impl Drop for SuspendedHotkeys {
    fn drop(&mut self) {
        for &(set, before) in &self.0 {
            exchange(set, before);
        }
    }
}

fn exchange(action: u32, mut words: Words) -> Option<Words> {
    // SAFETY: the first word is the size of the action's structure, which the array has room for.
    (unsafe { SystemParametersInfoW(action, words[0], words.as_mut_ptr().cast(), 0) } != 0).then_some(words)
}
