//! One frame: scripts that are due, then every move, then the new bullets.

use super::bullet::Tag;
use super::fetch::fetch_ahead;
use super::firing::Birth;
use super::kernels::Disc;
use super::laser::Ray;
use super::pool::Pool;
use super::scene::{Body, Scene};
use super::steering::Course;
use super::sweep::{Trace, WallMove};
use super::{Fault, Outcome, Runner, Surroundings};
use crate::math::{FIELD, Rect, vec2};
use crate::pattern::Program;

const EVERYWHERE: Rect = Rect { min: vec2(f32::MIN, f32::MIN), max: vec2(f32::MAX, f32::MAX) };

impl Runner {
    /// Advances by one frame, and replaces `outcome` with what happened in it.
    pub fn step(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        outcome.clear();
        self.traces.clear();
        self.now += 1;
        self.deliver_signals(program);
        self.run_scripts(program, around, outcome);
        self.move_bullets(program, around, outcome);
        self.add_births(program, around, outcome);
        for ray in &mut self.rays {
            ray.report(&program.rules, &self.trails, self.now, around.probe, outcome);
        }
        self.tidy_emitters(program);
    }

    pub(super) fn population(&self) -> usize {
        self.len() + self.emitters.len()
    }

    fn deliver_signals(&mut self, program: &Program) {
        let Self { signals, store, now, .. } = self;
        if signals.is_empty() {
            return;
        }
        for pool in [&mut self.straight, &mut self.steered] {
            for index in 0..pool.len() {
                if pool.tags[index].actor.is_some_and(|actor| store.hear(actor, program, signals, *now)) {
                    pool.wake_at(index, *now);
                }
            }
        }
        let tags =
            self.rays.iter().map(|ray| &ray.tag).chain(self.emitters.iter().map(|emitter| &emitter.tag));
        for actor in tags.filter_map(|tag| tag.actor) {
            store.hear(actor, program, signals, *now);
        }
        signals.clear();
    }

    fn run_scripts(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        let mut scene = Scene {
            program,
            around,
            now: self.now,
            room: program.rules.limits.bullets.get().saturating_sub(self.population()),
            laser_room: program.rules.limits.lasers.get().saturating_sub(self.rays.len()),
            emitters: &mut self.emitters,
            store: &mut self.store,
            births: &mut self.births,
            signals: &mut self.signals,
            reported: &mut self.reported,
            runaways: &mut self.runaways,
            outcome,
            steps: 0,
        };
        if let Some(Fault { kind, op }) = self.refused.take() {
            scene.fault(kind, op);
        }
        let trails = &mut self.trails;
        scene.run_emitters();
        self.rays.retain_mut(|ray| {
            let remains = ray.advance(&mut scene, trails);
            if !remains {
                scene.store.retire(ray.tag.actor);
                ray.trail.into_iter().for_each(|trail| trails.remove(trail));
            }
            remains
        });
        let mut pools = [&mut self.straight, &mut self.steered];
        for steered in [false, true] {
            pools[usize::from(steered)].find_due(scene.now, &mut self.marked);
            // From the last to the first, so that a removal moves no bullet that is still to come.
            for (place, &index) in self.marked.iter().enumerate().rev() {
                fetch_ahead(pools[usize::from(steered)], &self.marked[..place], scene.store);
                wake(&mut scene, &mut pools, steered, index as usize, &mut self.traces);
            }
            self.marked.clear();
        }
        scene.outcome.steps = scene.steps;
    }

    fn move_bullets(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        let (bounds, sweeps, now) = (around.bounds.unwrap_or(EVERYWHERE), program.rules.sweep, self.now);
        let disc = around.probe.map_or(Disc { centre: EVERYWHERE.max, radius: 0.0 }, |probe| Disc {
            centre: probe.path.to,
            radius: probe.hit_radius.max(probe.graze_radius) + probe.path.step().length(),
        });
        let mut collide = |pool: &mut Pool, index: usize| {
            if let Some(probe) = &around.probe {
                pool.collide(index, pool.pass(index, sweeps, probe.path), probe, now, outcome);
            }
        };
        // A slower bullet was nowhere near the field in the move that took it out of bounds.
        let least_crossing = (bounds.max.x - FIELD.max.x) / 2.0;
        for pool in [&mut self.straight, &mut self.steered] {
            pool.fly(bounds, disc, &mut self.marked);
            self.marked.retain(|&index| {
                let leaves = !bounds.contains(pool.position(index as usize));
                if !leaves {
                    collide(pool, index as usize);
                }
                leaves
            });
            while let Some(index) = self.marked.pop().map(|index| index as usize) {
                fetch_ahead(pool, &self.marked, &self.store);
                if pool.tags[index].lasting {
                    collide(pool, index);
                    continue;
                }
                if sweeps
                    && pool.velocity(index).length_squared() > least_crossing * least_crossing
                    && pool.tags[index].is_harmful()
                {
                    collide(pool, index);
                    let way = WallMove { path: pool.path(index), share: 1.0 };
                    self.traces.push(Trace { bullet: pool.bullet(index, now), way });
                }
                self.store.retire(pool.remove(index).actor);
            }
        }
    }

    fn add_births(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        for birth in &self.births {
            let &Birth { position, heading, speed, wake, ref tag, ref laser } = birth;
            let course = Course { wake, ..Course::straight(heading, speed) };
            if let Some(form) = laser {
                let tag = Tag { direction: heading.degrees(), speed, ..*tag };
                self.rays.push(Ray::new(tag, position, course.velocity(), *form, &mut self.trails));
                continue;
            }
            outcome.fired += u32::from(!tag.hidden);
            let index = self.straight.push(*tag, false);
            self.straight.set(index, position, tag.radius(program), &course);
            if let Some(probe) = &around.probe {
                let pass = self.straight.pass(index, false, probe.path);
                self.straight.collide(index, pass, probe, self.now, outcome);
            }
        }
        self.births.clear();
    }
}

/// Runs one bullet's scripts, and puts it in the pool that suits its new course.
#[inline]
fn wake(scene: &mut Scene, pools: &mut [&mut Pool; 2], steered: bool, index: usize, traces: &mut Vec<Trace>) {
    let pool = &mut *pools[usize::from(steered)];
    let Some(slot) =
        pool.tags[index].actor.filter(|&slot| scene.now < scene.store.actors[slot].motion.expires)
    else {
        scene.room += 1;
        return scene.store.retire(pool.remove(index).actor);
    };
    let mut body = Body::new(pool.position(index), pool.tags[index]);
    let course = scene.think(slot, &mut body);
    if body.vanished {
        scene.room += 1;
        return scene.store.retire(pool.remove(index).actor);
    }
    // With nothing left to run, it costs no more than a bullet that never had a script.
    let expires = scene.store.actors[slot].motion.expires;
    if !body.busy && !body.guided && course.wake == expires {
        scene.store.retire(body.tag.actor.take());
    }
    let is_steered = course.is_steered(scene.now);
    let index = if is_steered == steered {
        pool.tags[index] = body.tag;
        index
    } else {
        let grazed = pool.grazed[index];
        pool.remove(index);
        let other = &mut *pools[usize::from(is_steered)];
        let index = other.push(body.tag, is_steered);
        other.grazed[index] = grazed;
        index
    };
    let pool = &mut *pools[usize::from(is_steered)];
    pool.set(index, body.position, body.tag.radius(scene.program), &course);
    if let Some(way) = body.to_wall {
        trace_to_wall(scene, pool, index, way, traces);
    }
}

#[cold]
fn trace_to_wall(scene: &mut Scene, pool: &mut Pool, index: usize, way: WallMove, traces: &mut Vec<Trace>) {
    if !scene.program.rules.sweep || !pool.tags[index].is_harmful() {
        return;
    }
    let trace = Trace { bullet: pool.bullet(index, scene.now), way };
    if let Some(probe) = &scene.around.probe {
        pool.collide(index, trace.pass(probe.path), probe, scene.now, scene.outcome);
    }
    traces.push(trace);
}
