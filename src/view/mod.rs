//! Everything that is seen. It observes the world and never changes it.
//!
//! Drawing goes into a [`Canvas`], a list of quads that needs no window; a [`Presenter`] shows it.

mod art;
mod asset_viewer;
mod draw;
mod gif_writer;
mod gpu;
mod scene;

#[cfg(target_family = "wasm")]
pub use art::Rasterise;
pub use art::{Pose, atlas_sprites, check_background, check_sheet, check_sprite};
pub use asset_viewer::{AssetViewer, Grid};
pub use draw::{
    Align, Canvas, Face, Lettering, Rgba, RibbonPoint, Rotation, SCREEN, SpriteStyle, Stroke, TextStyle,
    Viewport, ink,
};
pub use gif_writer::GifWriter;
pub use gpu::{NoDisplay, Picture, Presenter, WindowOptions, open_window};
pub use scene::{FIELD_AREA, Palette, Scene, ViewOptions, field_area, grouped};
