//! One frame: scripts that are due, then every move, then the new bullets.

use std::mem::take;

use super::bullet::Info;
use super::context::Context;
use super::course::Course;
use super::guide::WallMove;
use super::kernels::Disc;
use super::laser::LiveLaser;
use super::outcome::Outcome;
use super::pool::Pool;
use super::runner::Runner;
use super::spawn::Spawn;
use super::surroundings::Surroundings;
use super::sweep::PartialMove;
use super::wake::{fetch_ahead, wake_due};
use crate::math::{Rect, vec2};
use crate::pattern::{Fault, Program};

const EVERYWHERE: Rect = Rect { min: vec2(f32::MIN, f32::MIN), max: vec2(f32::MAX, f32::MAX) };

impl Runner {
    /// Advances by one frame, and replaces `outcome` with what happened in it.
    pub fn step(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        outcome.clear();
        self.partial_moves.clear();
        self.now += 1;
        self.deliver_signals(program);
        self.run_scripts(program, around, outcome);
        self.move_bullets(program, around, outcome);
        self.note_shootable(program);
        self.add_spawns(program, around, outcome);
        for laser in &mut self.lasers {
            laser.report(&program.rules, &self.trails, self.now, around.probe, outcome);
        }
        self.tidy_emitters(program);
        if self.owners.needs_sweep(&self.variables) {
            let (mut owners, mut variables) = (take(&mut self.owners), take(&mut self.variables));
            owners.sweep(self.infos().map(|info| info.owner), &mut variables);
            (self.owners, self.variables) = (owners, variables);
        }
    }

    pub(super) fn population(&self) -> usize {
        self.len() + self.emitters.len()
    }

    fn run_scripts(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        let mut context = Context {
            program,
            around,
            field: self.field,
            now: self.now,
            room: program.rules.limits.bullets.get().saturating_sub(self.population()),
            laser_room: program.rules.limits.lasers.get().saturating_sub(self.lasers.len()),
            emitters: &mut self.emitters,
            memory: &mut self.memory,
            spawns: &mut self.spawns,
            signals: &mut self.signals,
            owners: &self.owners,
            variables: &mut self.variables,
            reported: &mut self.reported,
            runaways: &mut self.runaways,
            outcome,
            steps: 0,
        };
        if let Some(Fault { kind, op }) = self.refused.take() {
            context.fault(kind, op);
        }
        let trails = &mut self.trails;
        context.run_emitters();
        self.lasers.retain_mut(|laser| {
            let remains = laser.advance(&mut context, trails);
            if !remains {
                context.memory.retire(laser.info.actor);
                laser.trail.into_iter().for_each(|trail| trails.remove(trail));
            }
            remains
        });
        wake_due(
            &mut context,
            [&mut self.straight, &mut self.steered],
            &mut self.marked,
            &mut self.partial_moves,
        );
        context.outcome.steps = context.steps;
    }

    fn move_bullets(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        let (bounds, sweeps, now) = (around.bounds.unwrap_or(EVERYWHERE), program.rules.sweep, self.now);
        let disc = around.probe.map_or(Disc { centre: EVERYWHERE.max, radius: 0.0 }, |probe| Disc {
            centre: probe.path.to,
            radius: probe.hit_radius.max(probe.graze_radius) + probe.path.step().length(),
        });
        let mut collide = |pool: &mut Pool, index: usize| {
            if let Some(probe) = &around.probe {
                pool.test_move(index, sweeps, probe, now, outcome);
            }
        };
        // Only a bullet faster than this can be on the field and out of bounds within one move.
        let least_crossing = (bounds.max.x - self.field.size.x) / 2.0;
        for pool in [&mut self.straight, &mut self.steered] {
            pool.move_all(bounds, disc, &mut self.marked);
            self.marked.retain(|&index| {
                let leaves = !bounds.contains(pool.position(index as usize));
                if !leaves {
                    collide(pool, index as usize);
                }
                leaves
            });
            while let Some(index) = self.marked.pop().map(|index| index as usize) {
                fetch_ahead(pool, &self.marked, &self.memory);
                if pool.infos[index].has_lifetime {
                    collide(pool, index);
                    continue;
                }
                if sweeps
                    && pool.velocity(index).length_squared() > least_crossing * least_crossing
                    && pool.infos[index].is_harmful()
                {
                    collide(pool, index);
                    let way = WallMove { path: pool.path(index), share: 1.0 };
                    self.partial_moves.push(PartialMove { bullet: pool.bullet(index, now), way });
                }
                self.memory.retire(pool.remove(index).actor);
            }
        }
    }

    fn add_spawns(&mut self, program: &Program, around: &Surroundings, outcome: &mut Outcome) {
        for spawn in &self.spawns {
            let &Spawn { position, heading, speed, wake, ref info, ref laser } = spawn;
            let course = Course { wake, ..Course::straight(heading, speed) };
            if let Some(settings) = laser {
                let info = Info { direction: heading.degrees(), speed, ..*info };
                self.lasers.push(LiveLaser::new(
                    info,
                    position,
                    course.velocity(),
                    *settings,
                    &mut self.trails,
                ));
                continue;
            }
            outcome.fired += u32::from(!info.hidden);
            let index = self.straight.push(*info, false);
            self.straight.set(index, position, info.radius(program), &course);
            if let Some(probe) = &around.probe {
                let pass = self.straight.pass(index, false, probe.path);
                self.straight.collide(index, pass, probe, self.now, outcome);
            }
        }
        self.spawns.clear();
    }
}
