//! Reading sprites and backgrounds, and keeping them ready to draw.

mod animation;
mod atlas;
mod background;
#[cfg(test)]
mod examples;
mod flip_book;
mod library;
mod picture;
mod rasteriser;
mod sheet;
mod sprite;
mod sprite_file;
mod svg;
#[cfg(test)]
mod tests;

pub use animation::Pose;
pub use background::{Background, Scroll, check_background};
pub(super) use library::{Library, Variant};
#[cfg(target_family = "wasm")]
pub use rasteriser::Rasterise;
pub(super) use sprite::Sprite;
pub(super) use sprite_file::SpriteFile;
pub use sprite_file::{atlas_sprites, check_sheet, check_sprite};
