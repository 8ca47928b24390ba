//! A sprite, whatever file it came from: moving parts, and the pictures that ride on them.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::animation::PartAnimation;
use super::{sheet, svg};
use crate::files::{File, FileError, Files};
use crate::math::{Rect, vec2};
use crate::source::{Diagnostic, Report, Severity};
use crate::view::draw::Bitmap;

/// The longest side of a sprite, in units.
pub const LONGEST_SIDE: f32 = 2048.0;
/// The longest side of a picture, in pixels. Any GPU takes it, with its padding.
pub const LONGEST_PICTURE: f32 = 4090.0;
/// The most pictures in one sprite.
pub const MOST_SLICES: usize = 512;

/// `Picture` is pixels at first, and then their place in the atlas.
#[derive(Debug)]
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
pub struct Part {
    pub parent: Option<usize>,
    pub animation: PartAnimation,
}

/// A run of the drawing that moves as one.
#[derive(Debug)]
pub struct Slice<Picture> {
    pub part: Option<usize>,
    pub area: Rect,
    pub picture: Picture,
}

/// How to rasterise a sprite.
#[derive(Clone, Copy, Debug)]
pub struct RasterOptions {
    /// Pixels in a unit.
    pub density: f32,
    /// As one still picture that fills the bounds.
    pub flat: bool,
}

/// A sprite's bytes.
#[derive(Clone, Debug)]
pub struct SpriteFile {
    image: File,
    /// What lies beside a PNG to say how it is cut.
    sheet: Option<File>,
}

impl SpriteFile {
    pub fn new(image: File, files: &Files, report: &mut Report) -> Self {
        let sheet = image.name.folder().join(&format!("{}.sheet", image.name.stem()));
        let has_sheet = image.name.has_extension("png")
            && !matches!(files.read(&sheet), Err(FileError::Missing | FileError::Outside));
        Self { sheet: has_sheet.then(|| files.open(&sheet, report)).flatten(), image }
    }

    pub fn has_same_bytes(&self, other: &Self) -> bool {
        let bytes = |file: &Self| {
            (Arc::clone(&file.image.bytes), file.sheet.as_ref().map(|sheet| Arc::clone(&sheet.bytes)))
        };
        bytes(self) == bytes(other)
    }

    /// Its box, found without the cost of drawing it.
    pub fn bounds(&self) -> Option<Rect> {
        let report = &mut Report::default();
        if self.image.name.has_extension("png") {
            sheet::bounds(&self.image, self.sheet.as_ref(), report)
        } else {
            svg::bounds(&self.image, report)
        }
    }

    /// None if there is an error in it.
    pub fn rasterise(&self, options: RasterOptions, report: &mut Report) -> Option<Sprite<Bitmap>> {
        let errors = report.error_count();
        let sprite = if self.image.name.has_extension("png") {
            sheet::rasterise(&self.image, self.sheet.as_ref(), options, report)
        } else {
            svg::rasterise(&self.image, options, report)
        };
        sprite.filter(|_| report.error_count() == errors)
    }

    /// The whole sprite as a square of straight RGBA, such as a window's icon.
    pub fn icon(&self, side: u32) -> Option<Vec<u8>> {
        let draw = |density| self.rasterise(RasterOptions { density, flat: true }, &mut Report::default());
        let size = self.bounds()?.size();
        let Bitmap { width, height, pixels } = draw(side as f32 / size.x)?.slices.pop()?.picture;
        let square = Bitmap::from_fn(side, side, |x, y| {
            let [r, g, b, a] = pixels[(y * height / side * width + x * width / side) as usize];
            let straight = |channel: u8| (u32::from(channel) * 255 / u32::from(a).max(1)).min(255) as u8;
            [straight(r), straight(g), straight(b), a]
        });
        Some(square.pixels.into_flattened())
    }
}

/// Reports what is wrong with an SVG or PNG sprite.
pub fn check_sprite(file: &File, files: &Files, report: &mut Report) {
    let sprite = SpriteFile::new(file.clone(), files, report);
    let is_blank = |density| {
        sprite
            .rasterise(RasterOptions { density, flat: false }, report)
            .is_some_and(|drawn| drawn.slices.is_empty())
    };
    // A coarse picture is quick, but may lose a fine line.
    if [0.5, 4.0].into_iter().all(is_blank) {
        let blank = file.error("the sprite is blank").hint("what is drawn must lie inside the viewBox");
        report.add(Diagnostic { severity: Severity::Warning, ..blank });
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::AssetKind;

    #[test]
    fn only_a_sprite_with_nothing_in_its_box_is_called_blank() {
        let is_called_blank = |path: &str| {
            let svg = format!(r##"<svg viewBox="-16 -2 32 4"><path d="{path}" stroke="#fff"/></svg>"##);
            let mut report = Report::default();
            check_sprite(&File::in_memory("a.svg", svg), &Files::built_in(), &mut report);
            report.to_string().contains("blank")
        };
        assert_eq!(["M-16 0H16", "M-16 50H16"].map(is_called_blank), [false, true]);
    }

    #[test]
    fn every_built_in_sprite_is_clean() {
        let (files, mut report) = (Files::built_in(), Report::default());
        let names = files.assets(AssetKind::Sprite);
        for name in names {
            check_sprite(&files.read(name).unwrap(), &files, &mut report);
        }
        assert!(!names.is_empty() && report.is_empty(), "{report}");
    }
}
