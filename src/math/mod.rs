//! Geometry and randomness that give the same bits on every platform.
//!
//! Lengths are field units, with y down. Directions are degrees, clockwise from up.

mod angle;
mod curve;
mod ease;
mod random;
mod shape;
mod sweep;
mod vector;

pub use angle::{atan2, atan2_branchless, cos, shorter_turn, sin, sin_cos, sin_cos_near_quarter};
pub use curve::Curve;
pub use ease::Ease;
pub use random::{Random, branch_seed};
pub use shape::{Rect, distance_to_segment};
pub use sweep::Sweep;
pub use vector::{Vec2, vec2};

/// The playing field.
pub const FIELD: Rect = Rect { min: Vec2::ZERO, max: vec2(384.0, 448.0) };

/// Steps of the simulation in one second.
pub const FRAMES_PER_SECOND: u32 = 60;

/// `from` at 0, `to` at 1.
pub fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
