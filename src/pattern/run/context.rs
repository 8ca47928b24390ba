//! What scripts can read and change while they run.

use super::bullet::Info;
use super::emitter::Emitter;
use super::guide::WallMove;
use super::memory::ScriptMemory;
use super::outcome::Outcome;
use super::owners::Owners;
use super::signals::Signals;
use super::spawn::Spawn;
use super::surroundings::{Field, Surroundings};
use crate::math::Vec2;
use crate::pattern::fault::MOST_FAULTS;
use crate::pattern::{Fault, FaultKind, Program, Variables};

/// What all scripts share during one step.
pub struct Context<'a> {
    pub program: &'a Program,
    pub around: &'a Surroundings<'a>,
    pub field: Field,
    pub now: u32,
    pub emitters: &'a mut [Emitter],
    pub memory: &'a mut ScriptMemory,
    pub spawns: &'a mut Vec<Spawn>,
    pub signals: &'a mut Signals,
    pub owners: &'a Owners,
    pub variables: &'a mut Variables,
    pub reported: &'a mut Vec<Fault>,
    pub runaways: &'a mut Vec<u32>,
    pub outcome: &'a mut Outcome,
    /// How many bullets, and how many lasers, may still be fired.
    pub room: usize,
    pub laser_room: usize,
    pub steps: usize,
}

/// The bullet, laser or emitter whose scripts are running, and what they did in this frame.
pub struct Body {
    pub position: Vec2,
    pub info: Info,
    pub is_emitter: bool,
    pub holds_fire: bool,
    pub vanished: bool,
    /// A script took a step in this frame, beyond leaving its loops and calls.
    pub stepped: bool,
    pub waited: bool,
    /// A script ran into a limit and was stopped.
    pub stopped: bool,
    /// A change of direction, speed or drift is under way.
    pub changing: bool,
    /// If it is guided, the frame at which it would next wake without its guide.
    pub scripts_wake: u32,
    /// It homes, orbits or watches for walls.
    pub guided: bool,
    /// The part of this frame's move that came before a wall.
    pub to_wall: Option<WallMove>,
}

impl Body {
    #[inline]
    pub fn new(position: Vec2, info: Info) -> Self {
        let [is_emitter, holds_fire, vanished, stepped, waited, stopped, changing, guided] = [false; 8];
        Self {
            position,
            info,
            is_emitter,
            holds_fire,
            vanished,
            stepped,
            waited,
            stopped,
            changing,
            scripts_wake: 0,
            guided,
            to_wall: None,
        }
    }

    /// Whether it has a script or a change under way.
    #[inline]
    pub fn is_busy(&self) -> bool {
        self.info.scripted || self.changing
    }
}

impl Context<'_> {
    /// Takes back the spawns from `first` on.
    pub fn undo_spawns(&mut self, first: usize) {
        for spawn in self.spawns.drain(first..) {
            self.memory.retire(spawn.info.actor);
            self.room += 1;
            self.laser_room += usize::from(spawn.laser.is_some());
        }
    }

    /// How many steps a script that goes on from this op may take in this frame.
    #[inline]
    pub fn budget_from(&self, op: u32) -> usize {
        let limits = &self.program.rules.limits;
        let is_suspect = !self.runaways.is_empty() && self.runaways.binary_search(&op).is_ok();
        if is_suspect || self.steps >= limits.frame_steps.get() {
            limits.spare_steps.get()
        } else {
            limits.script_steps.get()
        }
    }

    #[cold]
    pub fn remember_runaway(&mut self, op: u32) {
        if let (Err(place), true) = (self.runaways.binary_search(&op), self.program.rules.remember_runaways) {
            self.runaways.insert(place, op);
        }
    }

    #[cold]
    pub fn fault(&mut self, kind: FaultKind, op: u32) {
        let fault = Fault { kind, op };
        let of_its_kind = self.reported.iter().filter(|known| known.kind == kind).count();
        if of_its_kind < MOST_FAULTS && !self.reported.contains(&fault) {
            self.reported.push(fault);
            self.outcome.faults.push(fault);
        }
    }
}
