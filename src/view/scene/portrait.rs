//! Choosing a speaker's picture, and fitting it to its place.

use crate::content::{AssetName, with_expression};
use crate::math::{Rect, Vec2, vec2};
use crate::view::{Canvas, SpriteStyle};

/// The share of a portrait's height that a close-up shows.
const CLOSE_UP: f32 = 0.4;

/// How a picture is shown. Drawing and preloading both take its scale from here.
#[derive(Clone, Copy)]
pub enum Framing {
    /// In a square with this side.
    Face(f32),
    /// Standing behind the plate in a boss's talk.
    Bust,
    /// Announcing a spell.
    CutIn,
}

impl Framing {
    pub fn scale(self, canvas: &mut Canvas, sprite: &str) -> f32 {
        let bounds = canvas.sprite_bounds(sprite);
        let whole = bounds.size().x.max(bounds.size().y);
        match self {
            Self::Face(side) if marks_its_face(bounds) => side / (bounds.size().y * CLOSE_UP),
            Self::Face(side) => side / whole,
            Self::Bust => 228.0 / whole,
            Self::CutIn => 320.0 / whole,
        }
    }
}

/// A portrait's origin is its face, and so lies well above its middle. A plain sprite's does not.
fn marks_its_face(bounds: Rect) -> bool {
    bounds.centre().y > bounds.size().y * 0.05
}

/// The portrait with an expression, or else the plain one.
pub fn choose(
    canvas: &mut Canvas,
    portrait: Option<&AssetName>,
    expression: Option<&str>,
) -> Option<AssetName> {
    let portrait = portrait?;
    let expressive = expression.map(|expression| with_expression(portrait, expression));
    [expressive, Some(portrait.clone())].into_iter().flatten().find(|name| canvas.has_sprite(name))
}

/// In the square around `at`: a close-up of a portrait, or the whole of any other sprite.
pub fn draw_face(canvas: &mut Canvas, sprite: &str, at: Vec2, side: f32, time: f32) {
    let (bounds, scale) = (canvas.sprite_bounds(sprite), Framing::Face(side).scale(canvas, sprite));
    let style = SpriteStyle::new().scale(scale).time(time);
    if marks_its_face(bounds) {
        canvas.push_clip(Rect { min: at, max: at }.grown(side / 2.0));
        canvas.sprite(sprite, at, style);
        canvas.pop();
    } else {
        canvas.sprite(sprite, at - bounds.centre() * scale, style);
    }
}

/// With the middle of its lower edge at `foot`.
pub fn draw_standing(canvas: &mut Canvas, sprite: &str, foot: Vec2, framing: Framing, style: SpriteStyle) {
    let (bounds, scale) = (canvas.sprite_bounds(sprite), framing.scale(canvas, sprite));
    let to_foot = vec2(bounds.centre().x * style.stretch.x, bounds.max.y * style.stretch.y) * scale;
    canvas.sprite(sprite, foot - to_foot, style.scale(scale));
}
