//! The window, and the only code that talks to the GPU.

mod picture;
mod presenter;
mod window;

pub use picture::Picture;
pub use presenter::Presenter;
pub use window::{NoDisplay, WindowOptions, open_window};
