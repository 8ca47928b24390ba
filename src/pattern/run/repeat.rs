//! Runs each emitter's pattern, and starts it again when it ends.

use super::actor::{Actor, ActorState, Round, Script};
use super::context::{Body, Context};
use super::emitter::{Emitter, Repeat, Status, Steers, index_of};
use super::runner::Runner;
use super::slab::Slot;
use crate::math::Vec2;
use crate::pattern::{FaultKind, Program};

impl Context<'_> {
    pub fn run_emitters(&mut self) {
        for index in 0..self.emitters.len() {
            let kept = &mut self.emitters[index];
            kept.fired_from_before = std::mem::replace(&mut kept.fired_from, kept.anchor + kept.offset);
            kept.jumped = std::mem::take(&mut kept.jumps) && self.program.rules.sweep;
            let mut emitter = *kept;
            // A pattern that ends on a wait starts again in the frame where that wait ends.
            if emitter.advance(self) {
                emitter.advance(self);
            }
            self.emitters[index] = emitter;
        }
    }
}

impl Emitter {
    /// Gives whether it ended without taking a step, and can start again at once.
    fn advance(&mut self, context: &mut Context) -> bool {
        if matches!(self.status, Status::Resting(until) if until <= context.now) {
            self.info.actor = self.begin(context);
            self.status = if self.info.actor.is_some() { Status::Running } else { Status::Gone };
        }
        let Some(slot) = self.info.actor else {
            if let Steers::OwnerInFlight { direction, speed } = self.steers {
                self.offset += Vec2::toward(direction) * speed;
            }
            return false;
        };
        let mut body =
            Body { is_emitter: true, holds_fire: self.holds_fire, ..Body::new(self.position(), self.info) };
        let course = context.run_actor(slot, &mut body);
        (self.info.direction, self.info.speed) = (course.heading.degrees(), course.speed);
        let step = body.position - self.position() + course.velocity();
        self.offset += step;
        self.waited |= body.waited && (!body.vanished || context.program.rules.cut_wait_counts);
        self.jumps |= body.to_wall.is_some();
        self.stopped |= body.stopped;
        if !body.vanished && body.is_busy() {
            return false;
        }
        let loops = matches!(self.repeat, Repeat::Loop | Repeat::LoopAfterBullets);
        let bullets_may_fire = || {
            self.bullets_may_fire || context.spawns.iter().any(|spawn| spawn.info.may_fire(context.program))
        };
        self.status = match self.repeat {
            Repeat::Linger if !body.vanished => Status::Finished,
            Repeat::Once | Repeat::Linger => Status::Gone,
            // Starting a runaway again would only stall every frame.
            _ if self.stopped => Status::Finished,
            _ if !self.waited => Status::AwaitingScripts,
            Repeat::LoopAfterBullets if bullets_may_fire() => Status::AwaitingShots,
            Repeat::Loop | Repeat::LoopAfterBullets => Status::Resting(context.now),
        };
        if loops {
            context.memory.retire(self.info.actor.take());
            match &mut self.steers {
                Steers::Itself => self.jumps |= std::mem::take(&mut self.offset) != Vec2::ZERO,
                Steers::Owner => {}
                Steers::OwnerInFlight { direction, speed } => {
                    (*direction, *speed) = (self.info.direction, self.info.speed)
                }
            }
        }
        let starts_again = self.status == Status::Resting(context.now) && !body.stepped;
        if starts_again && self.steers != Steers::Itself {
            // The new run makes this frame's move.
            self.offset -= step;
        }
        starts_again
    }

    fn begin(&mut self, context: &mut Context) -> Option<Slot> {
        let (program, routines) = (context.program, &context.program.patterns[self.pattern.0 as usize]);
        let model = Script::new(Script::FINISHED, None, context.now, Round::default());
        let Some(Some(first)) = context.memory.side_scripts(program, routines, self.params, model) else {
            context.fault(FaultKind::OutOfMemory, program.routines[routines[0]].entry);
            return None;
        };
        let script = context.memory.side_scripts[first];
        context.memory.side_scripts.remove(first);
        (self.info.born, self.waited, self.fired_from) = (context.now, false, self.anchor);
        let (direction, speed) = match self.steers {
            Steers::OwnerInFlight { direction, speed } => (
                f64::from(if self.mirrored { -direction } else { direction }).rem_euclid(360.0),
                speed.into(),
            ),
            Steers::Itself | Steers::Owner => (self.facing, 0.0),
        };
        let state = ActorState::new(direction, speed, self.random.branch(), self.mirrored);
        Some(context.memory.actors.insert(Actor { state, script }))
    }
}

impl Runner {
    /// Ends the wait of looping emitters whose bullets have finished, and removes those that are gone.
    pub(super) fn tidy_emitters(&mut self, program: &Program) {
        let Self { emitters, memory, straight, steered, lasers, now, .. } = self;
        if emitters.iter().any(|emitter| emitter.status == Status::AwaitingScripts) {
            // One pass over the bullets serves every emitter.
            emitters.iter_mut().for_each(|emitter| emitter.info.scripted = false);
            let infos =
                straight.infos.iter().chain(&steered.infos).chain(lasers.iter().map(|laser| &laser.info));
            let mut last = None;
            for info in infos.filter(|info| info.scripted && last.replace(info.owner) != Some(info.owner)) {
                if let Some(index) = index_of(emitters, info.owner) {
                    emitters[index].info.scripted = true;
                }
            }
        }
        for emitter in emitters.iter_mut().filter(|emitter| emitter.repeat == Repeat::LoopAfterBullets) {
            let mut infos =
                straight.infos.iter().chain(&steered.infos).chain(lasers.iter().map(|laser| &laser.info));
            emitter.bullets_may_fire = program.origins_that_fire.contains(&true)
                && infos.any(|info| info.owner == emitter.info.owner && info.may_fire(program));
        }
        emitters.retain_mut(|emitter| {
            match emitter.status {
                Status::AwaitingScripts if !emitter.info.scripted => {
                    emitter.status = Status::Resting(now.saturating_add(program.rules.rest_frames))
                }
                Status::AwaitingShots if !emitter.bullets_may_fire => emitter.status = Status::Resting(*now),
                Status::Gone => emitter.release(memory),
                _ => {}
            }
            emitter.status != Status::Gone
        });
    }
}
