//! Emitters: what a pattern's top actions run on.

use super::actor::SplitMix;
use super::bullet::{EmitterId, Info};
use super::memory::ScriptMemory;
use super::stack::StackFrame;
use crate::math::Vec2;
use crate::pattern::PatternId;

/// What an emitter does when its pattern ends or vanishes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeat {
    /// It is gone.
    #[default]
    Once,
    /// It keeps its place and its motion until it vanishes or is stopped.
    Linger,
    /// It starts again. If it never waited, its bullets' scripts finish and a second passes first.
    Loop,
    /// The same, but never while one of its bullets may still fire.
    LoopAfterBullets,
}

/// What an emitter's own changes of speed and direction move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steers {
    /// It flies free of its anchor, and is back there when its pattern starts again.
    #[default]
    Itself,
    /// The host takes its moves with [`Runner::take_move`](super::Runner::take_move).
    Owner,
    /// The same, for an owner that flies so already. It keeps its motion when its pattern starts again.
    OwnerInFlight { direction: f32, speed: f32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    /// Its bullets' scripts have yet to finish.
    AwaitingScripts,
    /// Its bullets have yet to finish firing.
    AwaitingShots,
    /// It starts at this frame.
    Resting(u32),
    Finished,
    Gone,
}

#[derive(Clone, Copy, Debug)]
pub struct Emitter {
    /// `owner` is the emitter's own id.
    pub info: Info,
    /// Where its scripts ran in this frame, and in the one before.
    pub fired_from: Vec2,
    pub fired_from_before: Vec2,
    /// Its last move was a jump.
    pub jumped: bool,
    /// Its next move is a jump.
    pub jumps: bool,
    /// One of its bullets has a script that may still fire.
    pub bullets_may_fire: bool,
    pub pattern: PatternId,
    pub params: Option<StackFrame>,
    pub random: SplitMix,
    pub mirrored: bool,
    pub repeat: Repeat,
    pub steers: Steers,
    pub status: Status,
    pub anchor: Vec2,
    /// How far its own scripts have moved it.
    pub offset: Vec2,
    /// Degrees, as its scripts see them if it is mirrored.
    pub facing: f64,
    pub holds_fire: bool,
    pub waited: bool,
    pub stopped: bool,
}

pub fn index_of(emitters: &[Emitter], id: EmitterId) -> Option<usize> {
    emitters.binary_search_by_key(&id, |emitter| emitter.info.owner).ok()
}

pub fn find_emitter(emitters: &[Emitter], id: EmitterId) -> Option<&Emitter> {
    index_of(emitters, id).map(|index| &emitters[index])
}

impl Emitter {
    pub fn position(&self) -> Vec2 {
        self.anchor + self.offset
    }

    /// What its bullets orbit in this frame, and whether it jumped there.
    pub fn orbit_centre(&self) -> (Vec2, bool) {
        (self.fired_from, self.jumped)
    }

    pub fn release(&mut self, memory: &mut ScriptMemory) {
        memory.retire(self.info.actor.take());
        memory.stacks.close_all(self.params.take());
    }
}
