//! Packing small pictures into a few large textures, so that one call draws many of them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use etagere::{AtlasAllocator, size2};

use crate::math::{Rect, lerp};

const PAGE_SIDE: u32 = 2048;
/// A picture with a longer side, such as a layer of background, has a texture to itself.
const LONGEST_SHARED_SIDE: u32 = 520;
/// Pictures up to this size keep to pages of their own. Glows, glyphs, bullets and items are drawn
/// in turn with one another, and each change of page costs a call.
const LONGEST_SMALL_SIDE: u32 = 140;
/// Texture coordinates are whole numbers, with this for the far edge.
const FAR_EDGE: f32 = 32768.0;

/// Premultiplied RGBA pixels, top row first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    #[cfg_attr(target_family = "wasm", serde(with = "crate::platform::as_bytes"))]
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    pub fn padded(&self) -> PaddedBitmap {
        let mut pixels = Vec::with_capacity(((self.width + 2) * (self.height + 2)) as usize);
        let rows = self.pixels.chunks_exact(self.width as usize);
        for row in rows.clone().take(1).chain(rows.clone()).chain(rows.rev().take(1)) {
            pixels.extend(row.first());
            pixels.extend_from_slice(row);
            pixels.extend(row.last());
        }
        PaddedBitmap(Arc::new(Self { width: self.width + 2, height: self.height + 2, pixels }))
    }
}

/// A picture with its edge repeated all round, so that filtering never reads a neighbour and tiles meet cleanly.
#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct PaddedBitmap(Arc<Bitmap>);

/// Where a picture lies in the atlas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub page: usize,
    /// Left, top, right and bottom.
    pub uv: [u16; 4],
}

impl Patch {
    /// A part of the picture, whose whole is the unit square.
    pub fn part(self, part: Rect) -> Self {
        let [left, top, right, bottom] = self.uv.map(f32::from);
        let (x, y) = (|share| lerp(left, right, share), |share| lerp(top, bottom, share));
        let uv = [x(part.min.x), y(part.min.y), x(part.max.x), y(part.max.y)];
        Self { uv: uv.map(|edge| (edge + 0.5) as u16), ..self }
    }
}

pub struct Page {
    pub width: u32,
    pub height: u32,
    room: Option<AtlasAllocator>,
    is_for_small: bool,
}

/// Pixels that the GPU does not have yet.
pub struct Upload {
    pub page: usize,
    pub x: u32,
    pub y: u32,
    pub bitmap: Arc<Bitmap>,
}

pub struct Atlas {
    /// Differs between any two atlases, so that a presenter knows when its textures are out of date.
    pub identity: u64,
    /// `None` where a page was released. Its number is not used again.
    pub pages: Vec<Option<Page>>,
    pub uploads: Vec<Upload>,
}

impl Atlas {
    pub fn new() -> Self {
        static NEXT_IDENTITY: AtomicU64 = AtomicU64::new(1);
        Self {
            identity: NEXT_IDENTITY.fetch_add(1, Ordering::Relaxed),
            pages: Vec::new(),
            uploads: Vec::new(),
        }
    }

    pub fn add(&mut self, bitmap: &Bitmap) -> Patch {
        self.add_padded(bitmap.padded())
    }

    /// It copies no pixels.
    pub fn add_padded(&mut self, PaddedBitmap(bitmap): PaddedBitmap) -> Patch {
        let (page, x, y) = self.find_room(bitmap.width, bitmap.height);
        let Page { width, height, .. } = *self.pages[page].as_ref().expect("room is on a page");
        let edge = |pixel: u32, side: u32| (pixel as f32 / side as f32 * FAR_EDGE).round() as u16;
        let (right, bottom) = (x + bitmap.width - 1, y + bitmap.height - 1);
        self.uploads.push(Upload { page, x, y, bitmap });
        Patch {
            page,
            uv: [edge(x + 1, width), edge(y + 1, height), edge(right, width), edge(bottom, height)],
        }
    }

    pub fn has_own_page(&self, patch: Patch) -> bool {
        self.pages[patch.page].as_ref().is_some_and(|page| page.room.is_none())
    }

    /// Frees the picture's page, if it has one to itself.
    pub fn release(&mut self, patch: Patch) {
        if self.has_own_page(patch) {
            self.pages[patch.page] = None;
            self.uploads.retain(|upload| upload.page != patch.page);
        }
    }

    pub fn pixel_count(&self) -> u64 {
        self.pages.iter().flatten().map(|page| u64::from(page.width * page.height)).sum()
    }

    fn find_room(&mut self, width: u32, height: u32) -> (usize, u32, u32) {
        if width.max(height) > LONGEST_SHARED_SIDE {
            self.pages.push(Some(Page { width, height, room: None, is_for_small: false }));
            return (self.pages.len() - 1, 0, 0);
        }
        let is_for_small = width.max(height) <= LONGEST_SMALL_SIDE;
        loop {
            for (index, page) in self.pages.iter_mut().enumerate() {
                if let Some(Page { room: Some(room), .. }) =
                    page.as_mut().filter(|page| page.is_for_small == is_for_small)
                    && let Some(place) = room.allocate(size2(width as i32, height as i32))
                {
                    return (index, place.rectangle.min.x as u32, place.rectangle.min.y as u32);
                }
            }
            let room = Some(AtlasAllocator::new(size2(PAGE_SIDE as i32, PAGE_SIDE as i32)));
            self.pages.push(Some(Page { width: PAGE_SIDE, height: PAGE_SIDE, room, is_for_small }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_share_a_page_with_those_of_their_size_and_large_ones_with_none() {
        let mut atlas = Atlas::new();
        let pages =
            [16, 900, 300, 16, 300].map(|side| atlas.add(&Bitmap::from_fn(side, 4, |_, _| [255; 4])).page);
        assert_eq!(pages, [0, 1, 2, 0, 2]);
    }

    #[test]
    fn padding_repeats_the_edge() {
        let padded = Bitmap::from_fn(2, 1, |x, _| [x as u8; 4]).padded();
        assert_eq!(*padded.0, Bitmap::from_fn(4, 3, |x, _| [x as u8 / 2; 4]));
    }
}
