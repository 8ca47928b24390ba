//! Reading sprites and backgrounds, and keeping them ready to draw.

mod background;
mod cost;
#[cfg(test)]
mod examples;
mod library;
mod motion;
mod sheet;
mod sprite;
mod svg;

pub use background::{Background, check_background};
pub(super) use library::{Library, Variant};
pub use motion::Pose;
pub use sprite::check_sprite;
pub(super) use sprite::{Sprite, SpriteFile};
