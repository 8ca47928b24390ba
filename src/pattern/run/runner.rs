//! All the state of one side's patterns.

use super::bullet::{EmitterId, Info};
use super::copy::{CopyFrom, Writes};
use super::emitter::Emitter;
use super::laser::{LiveLaser, Trail};
use super::memory::ScriptMemory;
use super::owners::Owners;
use super::pool::Pool;
use super::signals::Signals;
use super::slab::Slab;
use super::spawn::Spawn;
use super::surroundings::Field;
use super::sweep::PartialMove;
use crate::math::Vec2;
use crate::pattern::{Fault, OwnerId, Variables};

/// The emitters, bullets and lasers of one side. Always give it the same [`Program`](crate::pattern::Program).
#[derive(Debug, Default)]
pub struct Runner {
    pub(super) field: Field,
    /// The frame that was last stepped, counted from 1.
    pub(super) now: u32,
    /// Bullets whose velocity stays as it is until they next wake.
    pub(super) straight: Pool,
    /// Bullets in the middle of a change of direction, speed or drift.
    pub(super) steered: Pool,
    pub(super) lasers: Vec<LiveLaser>,
    pub(super) trails: Slab<Trail>,
    /// In the order of their ids.
    pub(super) emitters: Vec<Emitter>,
    pub(super) emitters_started: u32,
    pub(super) memory: ScriptMemory,
    /// Raised since the last step began.
    pub(super) signals: Signals,
    pub(super) owners: Owners,
    pub(super) variables: Variables,
    /// A bullet with `hp` has been fired since the field was last empty.
    pub(super) has_shootable: bool,
    /// Each fault is reported once.
    pub(super) reported: Vec<Fault>,
    /// Why an emitter could not start since the last step.
    pub(super) refused: Option<Fault>,
    /// The ops from which a script has run away, in order.
    pub(super) runaways: Vec<u32>,
    /// The moves of the last step that the pools do not show.
    pub(super) partial_moves: Vec<PartialMove>,
    /// These two are empty between steps, and kept for their memory.
    pub(super) spawns: Vec<Spawn>,
    pub(super) marked: Vec<u32>,
}

copy_fields!(Runner {
    straight, steered, trails, memory;
    field, now, lasers, emitters, emitters_started, signals, owners, variables, has_shootable, reported, refused, runaways, partial_moves, spawns, marked
});

impl Clone for Runner {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        /// With this many, a runner and its copy take about 30 MB, which few caches hold.
        const MANY_ACTORS: usize = 60_000;
        let is_large = source.memory.actors.len() > MANY_ACTORS;
        self.copy_from(source, if is_large { Writes::Streamed } else { Writes::Cached });
    }
}

impl Runner {
    /// A runner for a field of another size than the game's.
    pub fn new(field_size: Vec2) -> Self {
        Self { field: Field { size: field_size }, ..Self::default() }
    }

    pub fn variables(&self) -> &Variables {
        &self.variables
    }

    pub fn variables_mut(&mut self) -> &mut Variables {
        &mut self.variables
    }

    /// Those of an owner's emitters that may still have bullets.
    pub fn emitters_of(&self, owner: OwnerId) -> Vec<EmitterId> {
        self.owners.emitters_of(owner).collect()
    }

    /// Of every bullet, laser and emitter.
    pub(super) fn infos(&self) -> impl Iterator<Item = &Info> {
        let others = self
            .lasers
            .iter()
            .map(|laser| &laser.info)
            .chain(self.emitters.iter().map(|emitter| &emitter.info));
        self.straight.infos.iter().chain(&self.steered.infos).chain(others)
    }

    /// How many entries its scripts' arrays hold.
    #[cfg(test)]
    pub(in crate::pattern) fn script_memory(&self) -> usize {
        let ScriptMemory { actors, stacks, side_scripts, guides, drift_ramps } = &self.memory;
        actors.len()
            + stacks.cells()
            + side_scripts.len()
            + guides.len()
            + drift_ramps.len()
            + self.trails.len()
    }
}
