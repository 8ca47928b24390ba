//! Starlash, a vertical bullet-hell shooter whose ship carries a whip of light.
//!
//! The hidden modules serve the project's own tests and benchmarks, and may change in any release.

// These macros panic on a closed pipe, and pass control characters on.
#![cfg_attr(not(test), warn(clippy::print_stdout, clippy::print_stderr))]

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod audio;
#[doc(hidden)]
pub mod autopilot;
mod cli;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod math;
#[doc(hidden)]
pub mod particles;
#[doc(hidden)]
pub mod pattern;
mod platform;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod source;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod synth;
#[doc(hidden)]
pub mod view;

pub use cli::run;
pub use math::{Rect, Vec2, vec2};
pub use pattern::{Bullet, Colour, Laser, LaserPhase, LaserShape, Look, Pattern, PatternError, Playback};
