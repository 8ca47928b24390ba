//! Emitters: what a pattern's top actions run on.

use super::actor::{Actor, Dice, Motion, Script, Store};
use super::bullet::{Bullet, Tag};
use super::frames::{Frame, Link};
use super::scene::{Body, Scene};
use super::slab::Slot;
use super::{FaultKind, MAX_BULLETS, NEVER, Runner};
use crate::math::{FRAMES_PER_SECOND, Vec2};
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
        if self.population() >= MAX_BULLETS || program.patterns.len() <= pattern.0 as usize {
            return id;
        }
        let given = &launch.params[..launch.params.len().min(usize::from(u8::MAX))];
        let Some(params) = self.store.frames.open(given.len(), 0, Link::END) else { return id };
        for (index, &value) in given.iter().enumerate() {
            self.store.frames.set_param(params, index, value);
        }
        self.emitters.push(Emitter {
            tag: Tag { owner: id, direction: 180.0, born: self.now, ..Tag::default() },
            fired_from: launch.at,
            fired_from_before: launch.at,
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
    pub(super) fn tidy_emitters(&mut self) {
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
        emitters.retain_mut(|emitter| {
            match emitter.state {
                State::Draining if !emitter.tag.scripted => {
                    emitter.state = State::Resting(*now + FRAMES_PER_SECOND)
                }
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
        self.waited |= body.waited;
        self.stopped |= body.stopped;
        if !body.vanished && body.busy {
            return false;
        }
        self.state = match self.repeat {
            Repeat::Linger if !body.vanished => State::Finished,
            // Starting a runaway again would only stall every frame.
            Repeat::Loop if self.stopped => State::Finished,
            Repeat::Loop if self.waited => State::Resting(scene.now),
            Repeat::Loop => State::Draining,
            Repeat::Once | Repeat::Linger => State::Gone,
        };
        if self.repeat == Repeat::Loop {
            scene.store.retire(self.tag.actor.take());
            self.offset = Vec2::ZERO;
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
        let (direction, dice, mirrored) = (self.facing, self.dice.branch(), self.mirrored);
        let motion = Motion { direction, speed: 0.0, dice, expires: NEVER, guide: None, mirrored };
        Some(scene.store.actors.insert(Actor { motion, script }))
    }
}
