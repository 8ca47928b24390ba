//! Reading sprites and backgrounds, and keeping them ready to draw.

mod animation;
mod background;
mod cost;
#[cfg(test)]
mod examples;
mod library;
mod sheet;
mod sprite;
mod svg;

pub use animation::Pose;
pub use background::{Background, Scroll, check_background};
pub(super) use library::{Library, Variant};
pub use sprite::check_sprite;
pub(super) use sprite::{Sprite, SpriteFile};
