//! Drawing each glyph into the atlas when it is first needed.

use std::collections::HashMap;

use resvg::tiny_skia::{FillRule, LineJoin, Mask, Path, Stroke, Transform};

use super::fonts::{Fonts, Glyph};
use super::{Atlas, Bitmap, Patch};
use crate::math::Rect;

/// A glyph is drawn at this many offsets within a pixel, so that small text is spaced evenly.
pub const PHASES: f32 = 3.0;
const LARGEST_GLYPH: f32 = 2000.0;
/// In ems, what is added to the strokes of a font that has no bold.
const THICKENING: f32 = 0.02;

/// One way of drawing a glyph.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub glyph: Glyph,
    /// The em, in half pixels.
    pub half_pixels: u16,
    pub phase: u8,
    /// Thickened, to stand behind the glyph.
    pub is_shadow: bool,
}

#[derive(Default)]
pub struct GlyphCache(HashMap<GlyphKey, Option<(Patch, Rect)>>);

impl GlyphCache {
    /// The picture, and its place in pixels from the glyph's origin. A space has none.
    pub fn picture(&mut self, key: GlyphKey, fonts: &Fonts, atlas: &mut Atlas) -> Option<(Patch, Rect)> {
        let draw = || rasterise(fonts, key).map(|(bitmap, place)| (atlas.add(&bitmap), place));
        *self.0.entry(key).or_insert_with(draw)
    }
}

fn rasterise(fonts: &Fonts, key: GlyphKey) -> Option<(Bitmap, Rect)> {
    let em = f32::from(key.half_pixels) / 2.0;
    let shift = Transform::from_translate(f32::from(key.phase) / PHASES, 0.0);
    let mut paths: Vec<Path> = vec![fonts.outline(key.glyph, em)?.transform(shift)?];
    let bold = if fonts.needs_thickening(key.glyph) { em * THICKENING } else { 0.0 };
    let width = bold + if key.is_shadow { 1.2 + em * 0.07 } else { 0.0 };
    if width > 0.0 {
        let pen = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        paths.extend(paths[0].stroke(&pen, 1.0));
    }
    let bounds = paths
        .last()?
        .bounds()
        .outset(1.0, 1.0)
        .filter(|area| area.width().max(area.height()) < LARGEST_GLYPH)?;
    let bounds = bounds.round_out()?;
    let (left, top) = (bounds.x() as f32, bounds.y() as f32);
    let mut mask = Mask::new(bounds.width(), bounds.height())?;
    for path in &paths {
        mask.fill_path(path, FillRule::Winding, true, Transform::from_translate(-left, -top));
    }
    let bitmap = Bitmap::from_fn(mask.width(), mask.height(), |x, y| {
        // Blending ignores gamma, which would leave light strokes on a dark ground too thin.
        let cover = f32::from(mask.data()[(y * mask.width() + x) as usize]) / 255.0;
        [((cover + 0.6 * cover * (1.0 - cover)) * 255.0).round() as u8; 4]
    });
    Some((bitmap, Rect::new(left, top, mask.width() as f32, mask.height() as f32)))
}
