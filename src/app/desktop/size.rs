//! The window's size, which outlasts the full screen and the game.

use macroquad::miniquad::window::{dpi_scale, screen_size, set_fullscreen};

use crate::app::Settings;
use crate::view::WindowOptions;

/// A minimised window is smaller, and a graphics card may refuse a larger one.
const SIDES: std::ops::RangeInclusive<u32> = 240..=8192;

pub(super) fn window_options(settings: &Settings) -> WindowOptions {
    let usual = WindowOptions::default();
    let [width, height] = settings.window_size.filter(is_sound).unwrap_or([usual.width, usual.height]);
    WindowOptions { width, height, fullscreen: settings.full_screen }
}

fn is_sound(size: &[u32; 2]) -> bool {
    size.iter().all(|side| SIDES.contains(side))
}

pub(super) struct Sizer {
    full_screen: bool,
    /// Only a change is saved, so that two open copies do not undo each other's.
    size: [u32; 2],
    #[cfg(windows)]
    position: Option<(u32, u32)>,
}

impl Sizer {
    pub fn new(options: WindowOptions) -> Self {
        Self {
            full_screen: options.fullscreen,
            size: [options.width, options.height],
            #[cfg(windows)]
            position: None,
        }
    }

    pub fn follow(&mut self, settings: &mut Settings) {
        // A Mac's windows are measured in points, and the others' in pixels.
        let scale = if cfg!(target_os = "macos") { dpi_scale() } else { 1.0 };
        let size = <[f32; 2]>::from(screen_size()).map(|side| (side / scale).round() as u32);
        if !self.full_screen && size != self.size && is_sound(&size) {
            (self.size, settings.window_size) = (size, Some(size));
        }
        if self.full_screen != settings.full_screen {
            self.full_screen = settings.full_screen;
            set_fullscreen(self.full_screen);
            #[cfg(windows)]
            self.keep_place();
        }
    }

    /// Elsewhere the system does this.
    #[cfg(windows)]
    fn keep_place(&mut self) {
        use macroquad::miniquad::window::{get_window_position, set_window_position, set_window_size};
        if self.full_screen {
            self.position = Some(get_window_position());
        } else {
            set_window_size(self.size[0], self.size[1]);
            self.position.inspect(|&(x, y)| set_window_position(x, y));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_size_that_no_window_can_have_gives_the_usual_one() {
        let opened = |size| {
            let options = window_options(&Settings { window_size: Some(size), ..Settings::default() });
            [options.width, options.height]
        };
        assert_eq!([[640, 900], [0, 0], [800, u32::MAX]].map(opened), [[640, 900], [960, 720], [960, 720]]);
    }
}
