//! Starlash, a vertical bullet-hell shooter whose ship carries a whip of light.
//!
//! With `default-features = false` it is only the pattern library: start at [`Pattern`] and [`Playback`].

#![warn(missing_docs)]
// The pattern library alone, and the browser's game, leave out the callers of much that they share with the desktop's.
#![cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]
// These macros panic on a closed pipe, and pass control characters on.
#![cfg_attr(not(test), warn(clippy::print_stdout, clippy::print_stderr))]

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod audio;
#[cfg(feature = "game")]
mod autopilot;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod bench;
#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod cli;
#[cfg(feature = "game")]
mod content;
#[cfg(feature = "game")]
mod daily;
mod files;
#[cfg(feature = "game")]
mod input;
mod math;
#[cfg(feature = "game")]
mod particles;
mod pattern;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod replay;
#[cfg(feature = "game")]
mod sim;
mod source;
#[cfg(feature = "game")]
mod store;
#[cfg(feature = "game")]
mod synth;
#[cfg(feature = "game")]
mod text;
#[cfg(feature = "game")]
mod view;
#[cfg(all(feature = "game", target_family = "wasm"))]
mod web;

#[cfg(all(feature = "game", not(target_family = "wasm")))]
pub use cli::run;
pub use math::{Rect, Vec2, vec2};
pub use pattern::{Bullet, Colour, Laser, LaserPhase, LaserShape, Look, Pattern, PatternError, Playback};
