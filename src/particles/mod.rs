//! Particle scripts, in OGRE's format, and their motion.
//!
//! Scripts count in seconds with y up. Once read, everything has y down, as on the field.

mod cloud;
mod emitter;
mod fields;
mod forces;
mod inherit;
mod library;
mod look;
mod particle;
mod pool;
mod preview;
mod ramp;
mod syntax;
mod system;
#[cfg(test)]
mod tests;
mod texture;
mod unseen;

pub use cloud::{Handle, Quad};
pub use library::Library;
pub use pool::Particles;
pub use preview::Preview;
pub use system::System;

/// Red, green, blue and opacity, from 0 to 1, not premultiplied.
pub type Colour = [f32; 4];

/// The tint that changes nothing.
pub const WHITE: Colour = [1.0; 4];

const STEPS_PER_SECOND: f32 = crate::math::FRAMES_PER_SECOND as f32;
/// The length of a step, in seconds.
const STEP: f32 = 1.0 / STEPS_PER_SECOND;
