//! A sprite, whatever file it came from: moving parts, and the pictures that ride on them.

use resvg::tiny_skia::Pixmap;

use super::animation::PartAnimation;
use crate::math::{Rect, vec2};
use crate::view::draw::Bitmap;

/// The longest side of a sprite, in units.
pub const LONGEST_SIDE: f32 = 8192.0;
/// The longest side of a picture, in pixels. Any GPU takes it, with its padding.
pub const LONGEST_PICTURE: f32 = 4090.0;
/// The most pictures in one sprite.
pub const MOST_SLICES: usize = 512;
/// All the pictures of a sprite share this many pixels; past that they are drawn coarser.
pub const MOST_PIXELS: f32 = 24e6;

/// `Picture` is pixels at first, and then their place in the atlas.
#[derive(Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Sprite<Picture> {
    /// In units, from the origin.
    pub bounds: Rect,
    pub tintable: bool,
    /// A parent comes before its children.
    pub parts: Vec<Part>,
    /// In paint order.
    pub slices: Vec<Slice<Picture>>,
}

impl<Picture> Sprite<Picture> {
    pub fn map<Other>(&self, mut change: impl FnMut(&Picture) -> Other) -> Sprite<Other> {
        let change = |slice: &Slice<Picture>| Slice {
            part: slice.part,
            area: slice.area,
            picture: change(&slice.picture),
        };
        let slices = self.slices.iter().map(change).collect();
        Sprite { bounds: self.bounds, tintable: self.tintable, parts: self.parts.clone(), slices }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Part {
    pub parent: Option<usize>,
    pub animation: PartAnimation,
}

/// A run of the drawing that moves as one.
#[derive(Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Slice<Picture> {
    pub part: Option<usize>,
    pub area: Rect,
    pub picture: Picture,
}

/// How to rasterise a sprite.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct RasterOptions {
    /// Pixels in a unit.
    pub density: f32,
    /// As one still picture that fills the bounds.
    pub flat: bool,
}

impl Slice<Bitmap> {
    pub fn whole(part: Option<usize>, area: Rect, pixmap: &Pixmap) -> Self {
        let pixels = pixmap.data().as_chunks().0.to_vec();
        Self { part, area, picture: Bitmap { width: pixmap.width(), height: pixmap.height(), pixels } }
    }

    /// Without its empty margins but for one pixel, since a GPU pays for those too. None if it is all empty.
    pub fn trimmed(self) -> Option<Self> {
        let Bitmap { width, height, pixels } = &self.picture;
        let (mut left, mut top, mut right, mut bottom) = (*width, *height, 0, 0);
        for (y, row) in (0..).zip(pixels.chunks_exact(*width as usize)) {
            let seen = |pixel: &[u8; 4]| pixel[3] > 0;
            if let (Some(first), Some(last)) = (row.iter().position(seen), row.iter().rposition(seen)) {
                (left, right) =
                    (left.min((first as u32).saturating_sub(1)), right.max((last as u32 + 2).min(*width)));
                (top, bottom) = (top.min(u32::saturating_sub(y, 1)), (y + 2).min(*height));
            }
        }
        let size = self.area.size();
        let point = |x: u32, y: u32| {
            self.area.min + vec2(size.x * x as f32 / *width as f32, size.y * y as f32 / *height as f32)
        };
        (left < right).then(|| Self {
            part: self.part,
            area: Rect { min: point(left, top), max: point(right, bottom) },
            picture: Bitmap::from_fn(right - left, bottom - top, |x, y| {
                pixels[((top + y) * width + left + x) as usize]
            }),
        })
    }
}
