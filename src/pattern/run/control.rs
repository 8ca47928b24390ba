//! Starting, moving and stopping emitters from outside, and setting their variables.

use super::actor::SplitMix;
use super::bullet::{Bullet, EmitterId, Info};
use super::emitter::{Emitter, Repeat, Status, Steers, find_emitter, index_of};
use super::runner::Runner;
use super::stack::Link;
use crate::math::{Random, Vec2, branch_seed};
use crate::pattern::{Assignment, Fault, FaultKind, Fight, Numbers, OwnerId, PatternId, Program, Rank};

/// How to start a pattern.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch<'a> {
    pub at: Vec2,
    /// `$1`, `$2` and so on.
    pub params: &'a [f64],
    pub seed: u64,
    /// Swaps left and right.
    pub mirrored: bool,
    pub repeat: Repeat,
    pub steers: Steers,
    pub owner: Option<OwnerId>,
}

impl Runner {
    /// Adds an emitter, which first runs in the next step.
    pub fn start(&mut self, program: &Program, pattern: PatternId, launch: Launch) -> EmitterId {
        self.emitters_started += 1;
        let id = EmitterId(self.emitters_started);
        let Some(routines) = program.patterns.get(pattern.0 as usize) else { return id };
        let given = &launch.params[..launch.params.len().min(usize::from(u8::MAX))];
        let has_room = self.population() < program.rules.limits.bullets.get();
        self.memory.stacks.allow_mib(program.rules.limits.memory_mib.get());
        let Some(params) = has_room.then(|| self.memory.stacks.open(given.len(), 0, Link::END)).flatten()
        else {
            let kind = if has_room { FaultKind::OutOfMemory } else { FaultKind::TooManyBullets };
            self.refused = Some(Fault { kind, op: program.routines[routines[0]].entry });
            return id;
        };
        for (index, &value) in given.iter().enumerate() {
            self.memory.stacks.set_param(params, index, value);
        }
        self.owners.link(id, launch.owner);
        self.emitters.push(Emitter {
            info: Info { owner: id, direction: 180.0, born: self.now, ..Info::default() },
            fired_from: launch.at,
            fired_from_before: launch.at,
            jumped: false,
            jumps: false,
            bullets_may_fire: false,
            pattern,
            params: Some(params),
            random: SplitMix(launch.seed),
            mirrored: launch.mirrored,
            repeat: launch.repeat,
            steers: launch.steers,
            status: Status::Resting(0),
            anchor: launch.at,
            offset: Vec2::ZERO,
            facing: 180.0,
            holds_fire: false,
            waited: false,
            stopped: false,
        });
        id
    }

    /// Gives each variable its value, in turn. Each draws from a stream of its own name.
    pub fn assign(
        &mut self,
        assignments: &[Assignment],
        owner: Option<OwnerId>,
        rank: Rank,
        fight: &Fight,
        seed: u64,
    ) {
        for Assignment { name, variable, value } in assignments {
            let random = Random::new(name.bytes().fold(seed, |seed, byte| branch_seed(seed, byte.into())));
            let value = Numbers { rank, random, fight, variables: &self.variables, owner }.value(value);
            self.variables.set(*variable, owner, value);
        }
    }

    /// Moves the point that the emitter's own motion is added to.
    pub fn place(&mut self, id: EmitterId, anchor: Vec2) {
        if let Some(index) = index_of(&self.emitters, id) {
            self.emitters[index].anchor = anchor;
        }
    }

    /// How far its scripts have moved it since this was last asked, and whether in a jump.
    pub fn take_move(&mut self, id: EmitterId) -> Option<(Vec2, bool)> {
        let index = index_of(&self.emitters, id)?;
        let emitter = &mut self.emitters[index];
        let step = std::mem::take(&mut emitter.offset);
        emitter.anchor += step;
        Some((step, emitter.jumps))
    }

    /// Whether its pattern has ended, and not yet started again.
    pub fn is_between_runs(&self, id: EmitterId) -> bool {
        find_emitter(&self.emitters, id)
            .is_some_and(|emitter| emitter.info.actor.is_none() || emitter.info.born == self.now)
    }

    /// Says that the emitter's next move is a jump, so that what it carries sweeps nothing.
    pub fn jump(&mut self, id: EmitterId) {
        if let Some(index) = index_of(&self.emitters, id) {
            self.emitters[index].jumps = true;
        }
    }

    /// Whether its scripts have just made it jump: round the field, or back to its anchor as they ended.
    pub fn has_jumped(&self, id: EmitterId) -> bool {
        find_emitter(&self.emitters, id).is_some_and(|emitter| emitter.jumps)
    }

    /// Turns the emitter, and with it every `relative` direction.
    pub fn face(&mut self, id: EmitterId, degrees: f32) {
        let Some(index) = index_of(&self.emitters, id) else { return };
        let emitter = &mut self.emitters[index];
        let facing = f64::from(if emitter.mirrored { -degrees } else { degrees }).rem_euclid(360.0);
        if facing.is_finite() && facing != emitter.facing {
            if let Some(actor) = emitter.info.actor {
                self.memory.actors[actor].redirect(1.0, facing - emitter.facing);
            }
            emitter.facing = facing;
        }
    }

    pub fn position(&self, id: EmitterId) -> Option<Vec2> {
        find_emitter(&self.emitters, id).map(Emitter::position)
    }

    /// The emitter's place and motion, as if it were a harmless bullet.
    pub fn emitter(&self, id: EmitterId) -> Option<Bullet> {
        let emitter = find_emitter(&self.emitters, id)?;
        Some(emitter.info.bullet(emitter.position(), emitter.position() - emitter.fired_from, 0.0, self.now))
    }

    /// While it holds fire its scripts run on, but its shots and cues are dropped.
    pub fn hold_fire(&mut self, id: EmitterId, holds: bool) {
        if let Some(index) = index_of(&self.emitters, id) {
            self.emitters[index].holds_fire = holds;
        }
    }

    /// Removes the emitter. Its bullets fly on.
    pub fn stop(&mut self, id: EmitterId) {
        if let Some(index) = index_of(&self.emitters, id) {
            self.emitters.remove(index).release(&mut self.memory);
        }
    }

    /// Whether its pattern has more to do.
    pub fn is_running(&self, id: EmitterId) -> bool {
        find_emitter(&self.emitters, id).is_some_and(|emitter| emitter.status != Status::Finished)
    }
}
