//! The few white pictures from which all plain shapes are made.

use super::{Atlas, Bitmap, Patch};
use crate::math::{Rect, vec2};

/// A line up to this many pixels wide has an edge exactly one pixel soft.
const WIDEST_CRISP_LINE: u32 = 30;
const SIDE: u32 = 128;

#[derive(Clone, Copy)]
pub struct Brushes {
    pub solid: Patch,
    /// Bright in the middle, and fading to nothing at its rim.
    pub glow: Patch,
    /// A section through the middle of the glow.
    pub soft_line: Patch,
    /// Row `n` is a section through a line `n + 1` pixels wide.
    crisp_lines: Patch,
}

impl Brushes {
    pub fn new(atlas: &mut Atlas) -> Self {
        let white = |cover: f32| [(cover * 255.0).round() as u8; 4];
        let from_middle = |pixel: u32| (pixel as f32 + 0.5) / SIDE as f32 * 2.0 - 1.0;
        let falloff = |distance: f32| {
            let inside = (1.0 - distance * distance).max(0.0);
            inside * inside / (1.0 + 3.0 * distance * distance)
        };
        let glow =
            Bitmap::from_fn(SIDE, SIDE, |x, y| white(falloff(vec2(from_middle(x), from_middle(y)).length())));
        let lines = Bitmap::from_fn(WIDEST_CRISP_LINE + 2, WIDEST_CRISP_LINE, |x, row| {
            white(if (1..=row + 1).contains(&x) { 1.0 } else { 0.0 })
        });
        Self {
            solid: atlas.add(&Bitmap::from_fn(1, 1, |_, _| white(1.0))),
            glow: atlas.add(&glow),
            soft_line: atlas.add(&Bitmap::from_fn(SIDE, 1, |x, _| white(falloff(from_middle(x))))),
            crisp_lines: atlas.add(&lines),
        }
    }

    /// A section through a line this many pixels wide, with half a pixel of fringe on each side.
    pub fn crisp_line(&self, pixels: f32) -> Patch {
        let (width, most) = (pixels.round().clamp(1.0, WIDEST_CRISP_LINE as f32), WIDEST_CRISP_LINE as f32);
        let row = (width - 0.5) / most;
        self.crisp_lines
            .part(Rect { min: vec2(0.5 / (most + 2.0), row), max: vec2((width + 1.5) / (most + 2.0), row) })
    }
}
