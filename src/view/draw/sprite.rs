//! Drawing sprites, with each part where its motion puts it.

use super::canvas::corners;
use super::{Canvas, Patch, Quad, Rgba, ink};
use crate::math::{Rect, Vec2, sin_cos, vec2};
use crate::view::art::{Pose, Sprite, Variant};

/// How a sprite is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteStyle {
    /// Its size. It is rasterised to stay sharp at this scale.
    pub scale: f32,
    /// A further scale that costs no new picture, for passing effects. A negative one mirrors.
    pub stretch: Vec2,
    /// Degrees clockwise.
    pub angle: f32,
    /// Frames since its motion began.
    pub time: f32,
    pub pose: Pose,
    /// Multiplies the picture.
    pub colour: Rgba,
    /// What red stands for, in a sprite that is drawn to be tinted.
    pub tint: Option<Rgba>,
    /// From 0 to 1, washes it to white.
    pub flash: f32,
}

impl Default for SpriteStyle {
    fn default() -> Self {
        Self::new()
    }
}

impl SpriteStyle {
    pub const fn new() -> Self {
        let stretch = vec2(1.0, 1.0);
        Self {
            scale: 1.0,
            stretch,
            angle: 0.0,
            time: 0.0,
            pose: Pose::Idle,
            colour: ink::WHITE,
            tint: None,
            flash: 0.0,
        }
    }

    pub const fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub const fn stretch(self, x: f32, y: f32) -> Self {
        Self { stretch: vec2(self.stretch.x * x, self.stretch.y * y), ..self }
    }

    pub const fn angle(self, degrees: f32) -> Self {
        Self { angle: degrees, ..self }
    }

    pub const fn time(self, frames: f32) -> Self {
        Self { time: frames, ..self }
    }

    pub const fn pose(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    pub const fn colour(self, colour: Rgba) -> Self {
        Self { colour, ..self }
    }

    pub const fn tint(self, tint: Rgba) -> Self {
        Self { tint: Some(tint), ..self }
    }

    pub const fn flash(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    pub const fn opacity(self, opacity: f32) -> Self {
        Self { colour: self.colour.faded(opacity), ..self }
    }

    pub const fn additive(self) -> Self {
        Self { colour: self.colour.light(), ..self }
    }
}

/// A sprite as one still picture, for things that come in thousands. It is good for one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct FlatSprite {
    pub patch: Patch,
    /// In units, from the sprite's origin.
    pub bounds: Rect,
    pub tintable: bool,
}

/// Where a part's own coordinates land, in pixels.
#[derive(Clone, Copy)]
pub struct Placement {
    origin: Vec2,
    x_axis: Vec2,
    y_axis: Vec2,
    colour: Rgba,
}

impl Placement {
    fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + self.x_axis * point.x + self.y_axis * point.y
    }

    /// Scaled and turned about `pivot`, then shifted.
    fn moved(&self, pivot: Vec2, scale: Vec2, degrees: f32, shift: Vec2) -> Self {
        let (sine, cosine) = sin_cos(degrees);
        let x_axis = (self.x_axis * cosine + self.y_axis * sine) * scale.x;
        let y_axis = (self.y_axis * cosine - self.x_axis * sine) * scale.y;
        Self {
            origin: self.pixel(pivot + shift) - x_axis * pivot.x - y_axis * pivot.y,
            x_axis,
            y_axis,
            ..*self
        }
    }
}

impl Canvas {
    /// Draws the sprite of this name with its origin at `at`. One that is missing or broken shows as a plain star.
    pub fn sprite(&mut self, name: &str, at: Vec2, style: SpriteStyle) {
        if style.colour.a > 0.0 {
            let sprite = self.art.sprite(name, self.variant(style.scale), &mut self.atlas);
            self.place(&sprite, at, style);
        }
    }

    pub fn has_sprite(&mut self, name: &str) -> bool {
        self.art.has_sprite(name)
    }

    /// `name`, or `fallback` if that sprite is missing or broken.
    pub fn sprite_or<'a>(&mut self, name: &'a str, fallback: &'a str) -> &'a str {
        if self.has_sprite(name) { name } else { fallback }
    }

    /// A sprite's box at scale 1, from its origin.
    pub fn sprite_bounds(&mut self, name: &str) -> Rect {
        self.art.bounds(name)
    }

    /// Starts rasterising a sprite in the background, so that its first appearance does not stall a frame.
    pub fn preload(&mut self, name: &str, scale: f32) {
        self.art.preload(name, self.variant(scale));
    }

    pub(in crate::view) fn preload_flat(&mut self, name: &str, scale: f32) {
        self.art.preload(name, Variant { flat: true, ..self.variant(scale) });
    }

    pub(in crate::view) fn flat_sprite(&mut self, name: &str, scale: f32) -> FlatSprite {
        let sprite = self.art.sprite(name, Variant { flat: true, ..self.variant(scale) }, &mut self.atlas);
        let patch = sprite.slices.first().map_or(self.brushes.glow, |slice| slice.picture);
        FlatSprite { patch, bounds: sprite.bounds, tintable: sprite.tintable }
    }

    fn variant(&self, scale: f32) -> Variant {
        Variant::for_scale(scale * self.space.scale / self.viewport().density())
    }

    fn place(&mut self, sprite: &Sprite<Patch>, at: Vec2, style: SpriteStyle) {
        let unit = self.space.scale * style.scale;
        let colour = self.space.shade(style.colour);
        let upright = Placement {
            origin: self.space.pixel(at),
            x_axis: vec2(unit, 0.0),
            y_axis: vec2(0.0, unit),
            colour,
        };
        let whole = upright.moved(Vec2::ZERO, style.stretch, style.angle, Vec2::ZERO);
        self.placements.clear();
        for part in &sprite.parts {
            let parent = part.parent.map_or(whole, |parent| self.placements[parent]);
            let now = part.animation.at(style.time, style.pose);
            let colour = Rgba {
                additive: parent.colour.additive || part.animation.additive,
                ..parent.colour.faded(now.opacity)
            };
            self.placements.push(Placement {
                colour,
                ..parent.moved(part.animation.pivot, now.scale, now.angle, now.shift)
            });
        }
        let hue = style.tint.filter(|_| sprite.tintable).map_or(Quad::OWN_HUE, Rgba::rgb_bytes);
        let flash = (style.flash * 255.0) as u8;
        for slice in &sprite.slices {
            let placement = slice.part.map_or(whole, |part| self.placements[part]);
            if placement.colour.a > 0.0 {
                let corners =
                    corners(slice.area).map(|corner| placement.pixel(corner)).map(|pixel| [pixel.x, pixel.y]);
                let colours = [placement.colour.premultiplied(); 2];
                let quad = Quad { corners, uv: slice.picture.uv, colours, hue, flash };
                self.add(slice.picture.page, quad);
                if let Some(excess) = placement.colour.excess() {
                    self.add(slice.picture.page, Quad { colours: [excess; 2], ..quad });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;

    fn svg(body: &str) -> String {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="-32 -32 64 64">{body}</svg>"#
        )
    }

    /// The middle of each quad, from the sprite's origin.
    fn middles(body: &str, style: SpriteStyle) -> Vec<(i32, i32)> {
        let mut canvas = Canvas::new(&Files::built_in().with("assets/sprites/test.svg", svg(body)));
        canvas.sprite("test", Vec2::ZERO, style);
        let middle =
            |quad: &Quad, axis: usize| ((quad.corners[0][axis] + quad.corners[2][axis]) / 2.0).round() as i32;
        canvas.quads().iter().map(|quad| (middle(quad, 0), middle(quad, 1))).collect()
    }

    #[test]
    fn parts_keep_document_order_and_move_with_their_parents() {
        let body = r#"<circle r="2"/>
            <g data-spin="1"><circle cy="-10" r="2"/>
              <g data-spin="1" data-pivot="0 -10"><circle cy="-20" r="2"/></g>
              <circle cy="-4" r="2"/></g>"#;
        assert_eq!(middles(body, SpriteStyle::new().time(90.0)), [(0, 0), (10, 0), (10, 10), (4, 0)]);
    }

    #[test]
    fn poses_and_flip_books_hide_parts() {
        let body = r#"<g data-pose="left right"><circle cx="1" r="2"/></g>
            <g data-frame="0 2 5"><circle cx="2" r="2"/></g><g data-frame="1 2 5"><circle cx="3" r="2"/></g>"#;
        assert_eq!(middles(body, SpriteStyle::new().time(4.0)), [(2, 0)]);
        assert_eq!(middles(body, SpriteStyle::new().time(15.0).pose(Pose::Left)), [(1, 0), (3, 0)]);
    }

    #[test]
    fn new_files_replace_only_the_art_that_differs() {
        let files = |radius: u32| {
            Files::built_in().with("assets/sprites/test.svg", svg(&format!(r#"<circle r="{radius}"/>"#)))
        };
        let mut canvas = Canvas::new(&files(4));
        let mut pictures_after = |radius| {
            canvas.set_files(&files(radius));
            canvas.sprite("test", Vec2::ZERO, SpriteStyle::new());
            canvas.atlas.uploads.len()
        };
        let first = pictures_after(4);
        assert_eq!([pictures_after(4), pictures_after(9)], [first, first + 1]);
    }

    #[test]
    fn missing_and_broken_art_is_still_seen() {
        let mut canvas = Canvas::new(&Files::built_in().with("assets/sprites/broken.svg", "<svg"));
        for name in ["broken", "absent"] {
            let before = canvas.quad_count();
            canvas.sprite(name, Vec2::ZERO, SpriteStyle::new());
            assert!(canvas.quad_count() > before && !canvas.has_sprite(name));
        }
    }
}
