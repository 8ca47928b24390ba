//! Emitters: what a pattern's top actions run on.

use super::actor::{Actor, Dice, Motion, Script, Store};
use super::bullet::{Bullet, Tag};
use super::frames::{Frame, Link};
use super::scene::{Body, Scene};
use super::slab::Slot;
use super::{Fault, FaultKind, Runner};
use crate::math::Vec2;
use crate::pattern::{PatternId, Program};

/// Names an emitter. It is never given to another, so a stale one is harmless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EmitterId(u32);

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Running,
    /// Its bullets' scripts have yet to finish.
    Draining,
    /// Its bullets have yet to finish firing.
    Seeding,
    /// It starts at this frame.
    Resting(u32),
    Finished,
    Gone,
}

#[derive(Clone, Copy, Debug)]
pub struct Emitter {
    /// Its id is the owner.
    pub tag: Tag,
    /// Where its scripts ran in this frame, and in the one before.
    pub fired_from: Vec2,
    pub fired_from_before: Vec2,
    /// Whether it came from there in a jump, and whether its next move is one.
    pub jumped: bool,
    jumps: bool,
    /// One of its bullets has a script that may still fire.
    has_seeds: bool,
    pattern: PatternId,
    params: Option<Frame>,
    dice: Dice,
    mirrored: bool,
    repeat: Repeat,
    state: State,
    anchor: Vec2,
    /// How far its own scripts have moved it.
    offset: Vec2,
    /// In the scripts' terms.
    facing: f64,
    holds_fire: bool,
    waited: bool,
    stopped: bool,
}

fn index_of(emitters: &[Emitter], id: EmitterId) -> Option<usize> {
    emitters.binary_search_by_key(&id, |emitter| emitter.tag.owner).ok()
}

pub fn find_emitter(emitters: &[Emitter], id: EmitterId) -> Option<&Emitter> {
    index_of(emitters, id).map(|index| &emitters[index])
}

impl Runner {
    /// Adds an emitter, which first runs in the next step.
    pub fn start(&mut self, program: &Program, pattern: PatternId, launch: Launch) -> EmitterId {
        self.emitters_started += 1;
        let id = EmitterId(self.emitters_started);
        let Some(routines) = program.patterns.get(pattern.0 as usize) else { return id };
        let given = &launch.params[..launch.params.len().min(usize::from(u8::MAX))];
        let has_room = self.population() < program.rules.limits.bullets.get();
        self.store.frames.allow_mib(program.rules.limits.memory_mib.get());
        let Some(params) = has_room.then(|| self.store.frames.open(given.len(), 0, Link::END)).flatten()
        else {
            let kind = if has_room { FaultKind::OutOfMemory } else { FaultKind::TooManyBullets };
            self.refused = Some(Fault { kind, op: program.routines[routines[0]].entry });
            return id;
        };
        for (index, &value) in given.iter().enumerate() {
            self.store.frames.set_param(params, index, value);
        }
        self.emitters.push(Emitter {
            tag: Tag { owner: id, direction: 180.0, born: self.now, ..Tag::default() },
            fired_from: launch.at,
            fired_from_before: launch.at,
            jumped: false,
            jumps: false,
            has_seeds: false,
            pattern,
            params: Some(params),
            dice: Dice(launch.seed),
            mirrored: launch.mirrored,
            repeat: launch.repeat,
            state: State::Resting(0),
            anchor: launch.at,
            offset: Vec2::ZERO,
            facing: 180.0,
            holds_fire: false,
            waited: false,
            stopped: false,
        });
        id
    }

    /// Moves the point that the emitter's own motion is added to.
    pub fn place(&mut self, id: EmitterId, anchor: Vec2) {
        if let Some(index) = index_of(&self.emitters, id) {
            self.emitters[index].anchor = anchor;
        }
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
            if let Some(actor) = emitter.tag.actor {
                self.store.actors[actor].redirect(1.0, facing - emitter.facing);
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
        Some(emitter.tag.bullet(emitter.position(), emitter.position() - emitter.fired_from, 0.0, self.now))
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
            self.emitters.remove(index).release(&mut self.store);
        }
    }

    /// Whether its pattern has more to do.
    pub fn is_running(&self, id: EmitterId) -> bool {
        find_emitter(&self.emitters, id).is_some_and(|emitter| emitter.state != State::Finished)
    }

    /// Ends the wait of looping emitters whose bullets have finished, and removes those that are gone.
    pub(super) fn tidy_emitters(&mut self, program: &Program) {
        let Self { emitters, store, straight, steered, rays, now, .. } = self;
        if emitters.iter().any(|emitter| emitter.state == State::Draining) {
            // One pass over the bullets serves every emitter.
            emitters.iter_mut().for_each(|emitter| emitter.tag.scripted = false);
            let tags = straight.tags.iter().chain(&steered.tags).chain(rays.iter().map(|ray| &ray.tag));
            let mut last = None;
            for tag in tags.filter(|tag| tag.scripted && last.replace(tag.owner) != Some(tag.owner)) {
                if let Some(index) = index_of(emitters, tag.owner) {
                    emitters[index].tag.scripted = true;
                }
            }
        }
        for emitter in emitters.iter_mut().filter(|emitter| emitter.repeat == Repeat::LoopAfterBullets) {
            let mut tags = straight.tags.iter().chain(&steered.tags).chain(rays.iter().map(|ray| &ray.tag));
            emitter.has_seeds = program.seeds.contains(&true)
                && tags.any(|tag| tag.owner == emitter.tag.owner && tag.is_seed(program));
        }
        emitters.retain_mut(|emitter| {
            match emitter.state {
                State::Draining if !emitter.tag.scripted => {
                    emitter.state = State::Resting(now.saturating_add(program.rules.rest_frames))
                }
                State::Seeding if !emitter.has_seeds => emitter.state = State::Resting(*now),
                State::Gone => emitter.release(store),
                _ => {}
            }
            emitter.state != State::Gone
        });
    }
}

impl Scene<'_> {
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
    fn position(&self) -> Vec2 {
        self.anchor + self.offset
    }

    fn release(&mut self, store: &mut Store) {
        store.retire(self.tag.actor.take());
        store.frames.close_all(self.params.take());
    }

    /// Gives whether it ended without taking a step, and can start again at once.
    fn advance(&mut self, scene: &mut Scene) -> bool {
        if matches!(self.state, State::Resting(until) if until <= scene.now) {
            self.tag.actor = self.begin(scene);
            self.state = if self.tag.actor.is_some() { State::Running } else { State::Gone };
        }
        let Some(slot) = self.tag.actor else { return false };
        let mut body =
            Body { is_emitter: true, holds_fire: self.holds_fire, ..Body::new(self.position(), self.tag) };
        let course = scene.think(slot, &mut body);
        (self.tag.direction, self.tag.speed) = (course.heading.degrees(), course.speed);
        self.offset += body.position - self.position() + course.velocity();
        self.waited |= body.waited && (!body.vanished || scene.program.rules.cut_wait_counts);
        self.jumps |= body.to_wall.is_some();
        self.stopped |= body.stopped;
        if !body.vanished && body.busy {
            return false;
        }
        let loops = matches!(self.repeat, Repeat::Loop | Repeat::LoopAfterBullets);
        let is_seeding =
            || self.has_seeds || scene.births.iter().any(|birth| birth.tag.is_seed(scene.program));
        self.state = match self.repeat {
            Repeat::Linger if !body.vanished => State::Finished,
            Repeat::Once | Repeat::Linger => State::Gone,
            // Starting a runaway again would only stall every frame.
            _ if self.stopped => State::Finished,
            _ if !self.waited => State::Draining,
            Repeat::LoopAfterBullets if is_seeding() => State::Seeding,
            Repeat::Loop | Repeat::LoopAfterBullets => State::Resting(scene.now),
        };
        if loops {
            scene.store.retire(self.tag.actor.take());
            self.jumps |= std::mem::take(&mut self.offset) != Vec2::ZERO;
        }
        self.state == State::Resting(scene.now) && !body.stepped
    }

    fn begin(&mut self, scene: &mut Scene) -> Option<Slot> {
        let (program, routines) = (scene.program, &scene.program.patterns[self.pattern.0 as usize]);
        let model = Script::new(Script::FINISHED, None, scene.now, 0);
        let Some(Some(first)) = scene.store.riders(program, routines, self.params, model) else {
            scene.fault(FaultKind::OutOfMemory, program.routines[routines[0]].entry);
            return None;
        };
        let script = scene.store.riders[first];
        scene.store.riders.remove(first);
        (self.tag.born, self.waited, self.fired_from) = (scene.now, false, self.anchor);
        let motion = Motion::new(self.facing, 0.0, self.dice.branch(), self.mirrored);
        Some(scene.store.actors.insert(Actor { motion, script }))
    }
}
