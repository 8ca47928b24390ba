//! Everything around the field: the 60 Hz loop, the widgets and the screens.
//!
//! An [`App`] is a stack of [`Screen`]s and needs no window; [`run`] gives it one.

#[cfg(target_family = "wasm")]
pub mod browser;
mod clock;
mod composing;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod game;
mod inspection;
mod install;
mod job;
mod lab;
mod language;
mod level;
mod play;
mod report;
mod screen;
mod screens;
mod settings;
mod stack;
pub mod widgets;
mod window;

#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
pub use game::{Game, Pointer};
pub use inspection::{foreign_warning, inspect, is_read_by_game, load_checked};
pub use lab::Lab;
#[cfg(target_family = "wasm")]
pub use lab::playground::Prove;
pub use level::Level;
pub use play::{Gameplay, Plan, ReplayViewer, Search};
pub use screen::{Backdrop, FrameTime, Screen, Transition};
pub use screens::Title;
pub use settings::Settings;
pub use stack::App;

#[cfg(test)]
mod tests;
