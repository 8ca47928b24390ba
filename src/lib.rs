//! Starlash, a vertical bullet-hell shooter whose ship carries a whip of light.
//!
//! With `default-features = false` it is only the pattern library: start at [`Pattern`] and [`Playback`].
//!
//! The hidden modules serve the project's own tests and benchmarks, and may change in any release.

// These macros panic on a closed pipe, and pass control characters on.
#![cfg_attr(not(test), warn(clippy::print_stdout, clippy::print_stderr))]

#[cfg(feature = "game")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod audio;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod autopilot;
#[cfg(feature = "game")]
mod cli;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod files;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod math;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod particles;
#[doc(hidden)]
pub mod pattern;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod replay;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod sim;
#[doc(hidden)]
pub mod source;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod store;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod synth;
#[cfg(feature = "game")]
mod text;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod view;

#[cfg(feature = "game")]
pub use cli::run;
pub use math::{Rect, Vec2, vec2};
pub use pattern::{Bullet, Colour, Laser, LaserPhase, LaserShape, Look, Pattern, PatternError, Playback};
