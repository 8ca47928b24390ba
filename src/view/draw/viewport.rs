use serde::{Deserialize, Serialize};

use crate::math::{Rect, Vec2, vec2};

/// The screen in layout units. It is centred in the window, as large as fits.
pub const SCREEN: Rect = Rect::new(0.0, 0.0, 640.0, 480.0);

/// How the picture is turned, for a monitor that stands on its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rotation {
    #[default]
    Upright,
    Clockwise,
    Anticlockwise,
}

/// A window's size in real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    pub rotation: Rotation,
}

impl Viewport {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width: width.max(1), height: height.max(1), rotation: Rotation::Upright }
    }

    /// The size in pixels as the player sees it, after the rotation.
    pub(in crate::view) fn upright_size(self) -> Vec2 {
        let (width, height) = (self.width as f32, self.height as f32);
        if self.rotation == Rotation::Upright { vec2(width, height) } else { vec2(height, width) }
    }

    /// Pixels in a layout unit.
    pub fn density(self) -> f32 {
        let (size, screen) = (self.upright_size(), SCREEN.size());
        (size.x / screen.x).min(size.y / screen.y)
    }

    /// The upright pixel at the screen's top left corner.
    pub(super) fn origin(self) -> Vec2 {
        let spare = (self.upright_size() - SCREEN.size() * self.density()) / 2.0;
        vec2(spare.x.round(), spare.y.round())
    }

    /// The whole window in layout units: the screen and the bars beside it.
    pub fn visible(self) -> Rect {
        let density = self.density();
        Rect { min: -self.origin() / density, max: (self.upright_size() - self.origin()) / density }
    }

    /// The point of the layout under a pixel of the window, such as the mouse's.
    pub fn to_layout(self, pixel: Vec2) -> Vec2 {
        let upright = match self.rotation {
            Rotation::Upright => pixel,
            Rotation::Clockwise => vec2(pixel.y, self.width as f32 - pixel.x),
            Rotation::Anticlockwise => vec2(self.height as f32 - pixel.y, pixel.x),
        };
        (upright - self.origin()) / self.density()
    }

    /// The pixel of the window that shows an upright pixel.
    pub(in crate::view) fn turn(self, upright: Vec2) -> Vec2 {
        match self.rotation {
            Rotation::Upright => upright,
            Rotation::Clockwise => vec2(self.width as f32 - upright.y, upright.x),
            Rotation::Anticlockwise => vec2(upright.y, self.height as f32 - upright.x),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_window_has_bars_at_its_sides() {
        let viewport = Viewport::new(1920, 1080);
        assert_eq!(viewport.density(), 2.25);
        assert_eq!(viewport.to_layout(vec2(240.0, 0.0)), SCREEN.min);
        assert_eq!(viewport.to_layout(vec2(1680.0, 1080.0)), SCREEN.max);
    }

    #[test]
    fn the_mouse_finds_what_a_turned_picture_shows() {
        for rotation in [Rotation::Clockwise, Rotation::Anticlockwise] {
            let viewport = Viewport { rotation, ..Viewport::new(1920, 1280) };
            let shown_at = viewport.turn(viewport.origin() + vec2(100.0, 50.0) * viewport.density());
            assert_eq!(viewport.to_layout(shown_at), vec2(100.0, 50.0));
        }
    }
}
