//! The canvas, and the shapes, sprites and text that go onto it.

mod atlas;
mod brushes;
mod canvas;
mod colour;
mod fonts;
mod glyphs;
mod lettering;
mod particles;
mod shapes;
mod sprite;
mod text;
mod viewport;
mod wrapping;

pub(super) use atlas::{Atlas, Bitmap, PaddedBitmap, Patch};
pub use canvas::Canvas;
pub(super) use canvas::{Quad, Space};
pub use colour::{Rgba, ink};
pub use fonts::Face;
pub use lettering::Lettering;
pub use shapes::{RibbonPoint, Stroke};
pub(super) use sprite::FlatSprite;
pub use sprite::SpriteStyle;
pub use text::{Align, TextStyle};
pub use viewport::{Rotation, SCREEN, Viewport};
