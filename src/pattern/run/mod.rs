//! Runs compiled patterns.
//!
//! Bullets live in [`pool`]s of flat arrays, which the [`kernels`] move sixteen at a time. A bullet
//! with a script also has an [`actor`], which sleeps until its next step and then tells the pool how
//! to move the bullet until the step after that.

/// Derives `Clone` with a `clone_from` that reuses every field's memory, as the standard derive does not.
macro_rules! clone_in_place {
    ($name:ident $(<$item:ident>)? { $($field:ident),* }) => {
        impl $(<$item: Clone>)? Clone for $name $(<$item>)? {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}

mod actor;
mod blocks;
mod bullet;
mod changes;
mod emitter;
mod fault;
mod fetch;
mod firing;
mod frames;
mod guide;
mod kernels;
mod laser;
mod machine;
mod pool;
mod query;
mod scene;
mod scope;
mod slab;
mod steering;
mod step;
mod sweep;

use super::program::{Program, SignalId, SoundId};
use crate::math::{Rect, Sweep, Vec2};
use actor::Store;
pub use blocks::BulletBlock;
pub use bullet::{Bullet, Threat};
use emitter::Emitter;
pub use emitter::{EmitterId, Launch, Repeat};
pub use fault::{Fault, FaultKind};
use firing::Birth;
use laser::Ray;
pub use laser::{Laser, LaserPhase, LaserShape};
use pool::Pool;
use slab::Slab;
use sweep::Trace;

/// A frame that never comes.
const NEVER: u32 = u32::MAX;

/// The emitters, bullets and lasers of one side. Always give it the same [`Program`].
#[derive(Debug, Default)]
pub struct Runner {
    /// The frame that was last stepped, counted from 1.
    now: u32,
    /// Bullets whose velocity stays as it is until they next wake.
    straight: Pool,
    /// Bullets in the middle of a change of direction, speed or drift.
    steered: Pool,
    rays: Vec<Ray>,
    trails: Slab<laser::Trail>,
    /// In the order of their ids.
    emitters: Vec<Emitter>,
    emitters_started: u32,

    store: Store,
    /// Raised since the last step began.
    signals: Vec<SignalId>,
    /// Each fault is reported once.
    reported: Vec<Fault>,
    /// Why an emitter could not start since the last step.
    refused: Option<Fault>,
    /// The ops from which a script has run away, in order.
    runaways: Vec<u32>,
    traces: Vec<Trace>,
    /// These two are empty between steps, and kept for their memory.
    births: Vec<Birth>,
    marked: Vec<u32>,
}

clone_in_place!(Runner {
    now,
    straight,
    steered,
    rays,
    trails,
    emitters,
    emitters_started,
    store,
    signals,
    reported,
    refused,
    runaways,
    traces,
    births,
    marked
});

impl Runner {
    /// How many entries its scripts' arrays hold.
    #[cfg(test)]
    pub(super) fn script_memory(&self) -> usize {
        let Store { actors, frames, riders, guides, pushes } = &self.store;
        actors.len() + frames.cells() + riders.len() + guides.len() + pushes.len() + self.trails.len()
    }

    /// Wakes, in the next step, every script that waits for this signal.
    pub fn signal(&mut self, program: &Program, name: &str) {
        let lower_case = || name.chars().flat_map(char::to_lowercase);
        if let Some(id) = program.signals().position(|known| known.chars().eq(lower_case())) {
            raise(&mut self.signals, SignalId(id as u16));
        }
    }
}

fn raise(signals: &mut Vec<SignalId>, signal: SignalId) {
    if let Err(place) = signals.binary_search(&signal) {
        signals.insert(place, signal);
    }
}

/// What a step needs to know of the world.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings<'a> {
    /// The ship.
    pub target: Vec2,
    /// If there are any, aim and homing go to the nearest of these instead.
    pub prey: &'a [Vec2],
    pub rank: f64,
    /// Bullets outside are removed, unless they have a lifetime.
    pub bounds: Option<Rect>,
    pub probe: Option<Probe>,
    /// The value of every `$rand`, for comparing with other runners.
    pub fixed_rand: Option<f64>,
}

/// What bullets can hit and graze.
#[derive(Clone, Copy, Debug, Default)]
pub struct Probe {
    /// Its move in this frame.
    pub path: Sweep,
    pub hit_radius: f32,
    pub graze_radius: f32,
}

/// What happened in one step. Reuse it, and stepping allocates nothing.
#[derive(Debug, Default)]
pub struct Outcome {
    /// One of the bullets that touch the probe. It stays on the field.
    pub hit: Option<Bullet>,
    pub grazes: Vec<Vec2>,
    /// How many visible bullets were fired.
    pub fired: u32,
    pub cues: Vec<Cue>,
    pub faults: Vec<Fault>,
    /// How many steps the scripts took.
    pub steps: usize,
}

clone_in_place!(Outcome { hit, grazes, fired, cues, faults, steps });

impl Outcome {
    /// More cues than this in a frame could be neither seen nor heard.
    const MOST_CUES: usize = 64;

    fn clear(&mut self) {
        (self.hit, self.fired) = (None, 0);
        self.grazes.clear();
        self.cues.clear();
        self.faults.clear();
    }

    fn cue(&mut self, at: Vec2, kind: CueKind) {
        if self.cues.len() < Self::MOST_CUES {
            self.cues.push(Cue { at, kind });
        }
    }
}

/// Something for the player to see or hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub at: Vec2,
    pub kind: CueKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CueKind {
    Sound(SoundId),
    Charge,
    /// A laser has become harmful.
    Laser,
}
