use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::brushes::Brushes;
use super::fonts::Fonts;
use super::glyphs::GlyphCache;
use super::sprite::Placement;
use super::{Atlas, Lettering, Patch, Rgba, SCREEN, Viewport};
use crate::files::Files;
use crate::math::{Rect, Vec2, vec2};
use crate::text::Language;
use crate::view::art::Library;

/// While a window is being dragged to a new size, the art waits this many frames to be redrawn.
const FRAMES_TO_SETTLE: u32 = 8;
/// The atlas starts afresh once it holds this many screens of pixels, most of them long unseen.
const MOST_SCREENS: f32 = 96.0;
const FEWEST_PIXELS_ALLOWED: f32 = 80e6;
/// Copying more quads than this costs more than a call of their own.
const MOST_QUADS_COPIED: usize = 4096;

/// One instance for the GPU.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    /// Upright pixels: the picture's top left, top right, bottom right and bottom left.
    pub corners: [[f32; 2]; 4],
    pub uv: [u16; 4],
    /// Premultiplied, at the top edge and at the bottom one.
    pub colours: [[u8; 4]; 2],
    /// What the picture's pure red turns into.
    pub hue: [u8; 3],
    /// How far the picture is washed to white.
    pub flash: u8,
}

impl Quad {
    /// The hue that leaves a picture as it was drawn.
    pub const OWN_HUE: [u8; 3] = [255, 0, 0];
}

/// A run of quads that one call draws.
#[derive(Clone, Debug)]
pub struct Batch {
    pub page: usize,
    /// In upright pixels.
    pub clip: Rect,
    quads: Quads,
}

#[derive(Clone, Debug)]
enum Quads {
    /// A part of the canvas's own list.
    Own(Range<usize>),
    Shared(Arc<Vec<Quad>>),
}

/// How the caller's units become pixels.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    pub origin: Vec2,
    pub scale: f32,
    pub clip: Rect,
    pub opacity: f32,
    /// Multiplies red, green and blue.
    light: [f32; 3],
}

impl Space {
    fn screen(viewport: Viewport) -> Self {
        let (origin, scale) = (viewport.origin(), viewport.density());
        let space = Self { origin, scale, clip: SCREEN, opacity: 1.0, light: [1.0; 3] };
        Self { clip: space.whole_pixels(SCREEN), ..space }
    }

    #[inline]
    pub fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    /// A colour under this space's light and opacity.
    #[inline]
    pub fn shade(&self, colour: Rgba) -> Rgba {
        let [r, g, b] = self.light;
        Rgba { r: colour.r * r, g: colour.g * g, b: colour.b * b, ..colour.faded(self.opacity) }
    }

    pub fn whole_pixels(&self, rect: Rect) -> Rect {
        let whole = |point: Vec2| vec2(point.x.round(), point.y.round());
        Rect { min: whole(self.pixel(rect.min)), max: whole(self.pixel(rect.max)) }
    }
}

/// One frame's drawing, as a list of quads. It needs no window.
///
/// Positions are layout units of [`SCREEN`], and later things are drawn over earlier ones.
pub struct Canvas {
    viewport: Viewport,
    frames_at_this_size: u32,
    pub(in crate::view) space: Space,
    outer_spaces: Vec<Space>,
    quads: Vec<Quad>,
    batches: Vec<Batch>,
    #[cfg(test)]
    pub(super) texts: Vec<String>,
    pub(super) language: Arc<Language>,
    /// The language that was last asked for, and whether it could be had.
    pub(super) asked: (Arc<Language>, Lettering),
    pub(in crate::view) atlas: Atlas,
    pub(in crate::view) art: Library,
    pub(super) brushes: Brushes,
    pub(super) fonts: Fonts,
    pub(super) glyphs: GlyphCache,
    pub(super) placements: Vec<Placement>,
}

impl Canvas {
    /// A canvas that takes its sprites and backgrounds from `files`.
    pub fn new(files: &Files) -> Self {
        let (viewport, mut atlas) = (Viewport::new(640, 480), Atlas::new());
        Self {
            viewport,
            frames_at_this_size: 0,
            space: Space::screen(viewport),
            outer_spaces: Vec::new(),
            quads: Vec::new(),
            batches: Vec::new(),
            #[cfg(test)]
            texts: Vec::new(),
            language: Language::english(),
            asked: (Language::english(), Lettering::Ready),
            brushes: Brushes::new(&mut atlas),
            atlas,
            art: Library::new(files),
            fonts: Fonts::new(),
            glyphs: GlyphCache::default(),
            placements: Vec::new(),
        }
    }

    /// Takes art from other files from now on. Only pictures that differ are drawn again.
    pub fn set_files(&mut self, files: &Files) {
        self.art.set_files(files);
    }

    /// Starts an empty frame.
    pub fn begin(&mut self, viewport: Viewport) {
        self.frames_at_this_size =
            if viewport == self.viewport { self.frames_at_this_size.saturating_add(1) } else { 0 };
        self.viewport = viewport;
        let density = viewport.density();
        let settled = self.frames_at_this_size >= FRAMES_TO_SETTLE || self.batches.is_empty();
        if self.atlas_fullness() > 1.0 || (settled && density != self.art.density()) {
            self.atlas = Atlas::new();
            self.brushes = Brushes::new(&mut self.atlas);
            self.glyphs = GlyphCache::default();
            self.art.start_afresh(density);
        }
        self.art.start_frame(&mut self.atlas);
        self.space = Space::screen(viewport);
        self.outer_spaces.clear();
        self.batches.clear();
        self.quads.clear();
        #[cfg(test)]
        self.texts.clear();
    }

    /// Lets go of art that is no longer wanted, so that the atlas need not start afresh in the middle of a fight.
    pub(in crate::view) fn make_room(&mut self) {
        if self.atlas_fullness() > 0.25 {
            self.art.evict(&mut self.atlas);
        }
    }

    fn atlas_fullness(&self) -> f32 {
        let screen = SCREEN.size() * self.viewport.density();
        self.atlas.pixel_count() as f32 / (screen.x * screen.y * MOST_SCREENS).max(FEWEST_PIXELS_ALLOWED)
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Until the matching [`Self::pop`], puts the origin at `offset` and scales about it.
    pub fn push(&mut self, offset: Vec2, scale: f32) {
        self.enter(Space { origin: self.space.pixel(offset), scale: self.space.scale * scale, ..self.space });
    }

    /// Until the matching [`Self::pop`], draws only inside `rect`.
    pub fn push_clip(&mut self, rect: Rect) {
        let (outer, inner) = (self.space.clip, self.space.whole_pixels(rect));
        let min = outer.clamp(inner.min);
        self.enter(Space { clip: Rect { min, max: Rect { min, ..outer }.clamp(inner.max) }, ..self.space });
    }

    /// Until the matching [`Self::pop`], draws in the bars beside the screen too: see [`Viewport::visible`].
    pub fn push_whole_window(&mut self) {
        self.enter(Space { clip: Rect { min: Vec2::ZERO, max: self.viewport.upright_size() }, ..self.space });
    }

    /// Until the matching [`Self::pop`], fades everything.
    pub fn push_opacity(&mut self, opacity: f32) {
        self.enter(Space { opacity: self.space.opacity * opacity.clamp(0.0, 1.0), ..self.space });
    }

    /// Until the matching [`Self::pop`], multiplies red, green and blue, each by up to 2.
    pub fn push_light(&mut self, light: [f32; 3]) {
        let light = std::array::from_fn(|index| self.space.light[index] * light[index]);
        self.enter(Space { light, ..self.space });
    }

    pub fn pop(&mut self) {
        self.space = self.outer_spaces.pop().unwrap_or(self.space);
    }

    /// The strings drawn so far in this frame.
    #[cfg(test)]
    pub fn texts(&self) -> Vec<&str> {
        self.texts.iter().flat_map(|text| text.split('\n')).collect()
    }

    /// How many quads this frame has so far.
    #[cfg(test)]
    pub fn quad_count(&self) -> usize {
        self.batches().map(|(_, quads)| quads.len()).sum()
    }

    #[cfg(test)]
    pub(in crate::view) fn quads(&self) -> Vec<Quad> {
        self.batches().flat_map(|(_, quads)| quads).copied().collect()
    }

    /// How many calls it takes to draw this frame.
    pub fn call_count(&self) -> usize {
        self.batches.len()
    }

    pub(in crate::view) fn batches(&self) -> impl Iterator<Item = (&Batch, &[Quad])> {
        self.batches.iter().map(|batch| match &batch.quads {
            Quads::Own(range) => (batch, &self.quads[range.clone()]),
            Quads::Shared(quads) => (batch, quads.as_slice()),
        })
    }

    #[inline]
    pub(in crate::view) fn add(&mut self, page: usize, quad: Quad) {
        self.append(page, &[quad]);
    }

    /// A long list is not copied, but held until the next frame begins.
    pub(in crate::view) fn add_all(&mut self, page: usize, quads: &Arc<Vec<Quad>>) {
        if quads.len() <= MOST_QUADS_COPIED {
            return self.append(page, quads);
        }
        self.batches.push(Batch { page, clip: self.space.clip, quads: Quads::Shared(Arc::clone(quads)) });
    }

    #[inline]
    fn append(&mut self, page: usize, quads: &[Quad]) {
        let (start, clip) = (self.quads.len(), self.space.clip);
        self.quads.extend_from_slice(quads);
        match self.batches.last_mut() {
            Some(Batch { page: last_page, clip: last_clip, quads: Quads::Own(range) })
                if (*last_page, *last_clip) == (page, clip) =>
            {
                range.end = self.quads.len()
            }
            _ => self.batches.push(Batch { page, clip, quads: Quads::Own(start..self.quads.len()) }),
        }
    }

    /// Adds a picture between four pixels, coloured from its top edge to its bottom one.
    #[inline]
    pub(super) fn stretch(&mut self, patch: Patch, corners: [Vec2; 4], colours: [Rgba; 2]) {
        let colours = colours.map(|colour| self.space.shade(colour).premultiplied());
        if colours != [[0; 4]; 2] {
            let corners = corners.map(|corner| [corner.x, corner.y]);
            self.add(patch.page, Quad { corners, uv: patch.uv, colours, hue: Quad::OWN_HUE, flash: 0 });
        }
    }

    fn enter(&mut self, space: Space) {
        self.outer_spaces.push(std::mem::replace(&mut self.space, space));
    }
}

/// Clockwise from the top left.
#[inline]
pub(super) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::ink;

    fn canvas() -> Canvas {
        let mut canvas = Canvas::new(&Files::built_in());
        canvas.begin(Viewport::new(1480, 960));
        canvas
    }

    #[test]
    fn pushes_nest_and_pop() {
        let mut canvas = canvas();
        canvas.push(vec2(10.0, 20.0), 3.0);
        canvas.push_opacity(0.5);
        canvas.rect(Rect::new(1.0, 1.0, 2.0, 2.0), ink::WHITE);
        canvas.pop();
        canvas.pop();
        canvas.rect(Rect::new(1.0, 1.0, 2.0, 2.0), ink::WHITE);
        let drawn: Vec<_> = canvas.quads().iter().map(|quad| (quad.corners[0], quad.colours[0][3])).collect();
        assert_eq!(drawn, [([126.0, 46.0], 128), ([102.0, 2.0], 255)]);
        assert_eq!(canvas.call_count(), 1);
    }

    #[test]
    fn a_clip_stays_inside_the_one_around_it() {
        let mut canvas = canvas();
        canvas.push_clip(Rect::new(-50.0, 10.0, 100.0, 900.0));
        canvas.rect(SCREEN, ink::WHITE);
        assert_eq!(canvas.batches[0].clip, Rect { min: vec2(100.0, 20.0), max: vec2(200.0, 960.0) });
    }

    #[test]
    fn art_is_redrawn_once_a_new_size_has_settled() {
        let mut canvas = canvas();
        let mut densities = Vec::new();
        for _ in 0..=FRAMES_TO_SETTLE {
            canvas.rect(SCREEN, ink::WHITE);
            canvas.begin(Viewport::new(1920, 1440));
            densities.push(canvas.art.density());
        }
        assert_eq!(densities[FRAMES_TO_SETTLE as usize - 1..], [2.0, 3.0]);
    }
}
