//! Runs compiled patterns.
//!
//! Bullets live in [`pool`]s of flat arrays, which the [`kernels`] move sixteen at a time. A bullet
//! with a script also has an [`actor`], which sleeps until its next step and then tells the pool how
//! to move the bullet until the step after that. A frame starts in [`step`], and goes through [`wake`] and
//! [`scripts`] to the [`interpreter`].

#[macro_use]
mod copy;

mod acting;
mod actor;
mod blocks;
mod bullet;
mod changes;
mod context;
mod control;
mod course;
mod emitter;
mod evaluate;
mod firing;
mod guide;
mod guide_lanes;
mod interpreter;
mod kernels;
mod laser;
mod listen;
mod memory;
mod outcome;
mod owners;
mod pool;
mod prefetch;
mod query;
mod repeat;
mod runner;
mod scripts;
mod shootable;
mod signals;
mod slab;
mod spawn;
mod stack;
mod step;
mod surroundings;
mod sweep;
mod wake;

pub use blocks::BulletBlock;
pub use bullet::{Bullet, EmitterId, Threat};
pub use control::Launch;
pub use emitter::{Repeat, Steers};
pub use laser::{Laser, LaserPhase, LaserShape};
pub use outcome::{Cue, CueKind, Outcome};
pub use runner::Runner;
pub use shootable::Struck;
pub use surroundings::{Probe, Surroundings};
