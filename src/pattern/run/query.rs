//! What the rules, the pilots and the view ask of a runner between steps.

use std::hash::Hasher;

use super::bullet::{Bullet, EmitterId, Threat};
use super::kernels::Disc;
use super::laser::Laser;
use super::runner::Runner;
use crate::math::{Sweep, Vec2, distance_to_segment};
use crate::pattern::{Collision, Program};

impl Runner {
    /// How many bullets and lasers there are, invisible ones included.
    pub fn len(&self) -> usize {
        self.straight.len() + self.steered.len() + self.lasers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The visible bullets, in no particular order.
    #[inline]
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> {
        [&self.straight, &self.steered].into_iter().flat_map(move |pool| {
            let visible = pool.infos.iter().enumerate().filter(|(_, info)| !info.hidden);
            visible.map(move |(index, _)| pool.bullet(index, self.now))
        })
    }

    pub fn lasers(&self) -> impl Iterator<Item = Laser<'_>> {
        self.lasers.iter().filter(|laser| !laser.info.hidden).map(|laser| laser.laser(&self.trails, self.now))
    }

    /// The heads of the lasers, as bullets.
    pub fn laser_heads(&self) -> impl Iterator<Item = Bullet> {
        self.lasers.iter().map(|laser| laser.head(self.now))
    }

    /// Gives each threat whose edge is within `range` of `point`, lasers that still warn included.
    pub fn near(&self, point: Vec2, range: f32, mut found: impl FnMut(Threat)) {
        self.bullets_near(point, range, 0.0, &mut found);
        self.lasers_near(point, range, found);
    }

    /// Gives at least each bullet that is fast enough to come within `range` of `point` in so many frames.
    pub fn bullets_near(&self, point: Vec2, range: f32, frames: f32, mut found: impl FnMut(Threat)) {
        for pool in [&self.straight, &self.steered] {
            pool.near(Disc { centre: point, radius: range }, frames).for_each(|index| {
                let (at, velocity, radius) = (pool.position(index), pool.velocity(index), pool.radius(index));
                found(Threat { from: at, to: at, radius, velocity, delay: 0 });
            });
        }
    }

    pub fn lasers_near(&self, point: Vec2, range: f32, mut found: impl FnMut(Threat)) {
        for laser in &self.lasers {
            laser.threats(&self.trails, self.now, point, |threat| {
                if threat.distance(point) < range {
                    found(threat);
                }
            });
        }
    }

    /// How near the ship's last move came to an edge that can hit, or infinity if there is none.
    pub fn clearance(&self, program: &Program, ship: Sweep) -> f32 {
        let mut least = self.straight.clearance(ship.to).min(self.steered.clearance(ship.to));
        if program.rules.sweep && least.is_finite() {
            // Only those that ended within their own move of the nearest can have come nearer.
            let disc = Disc { centre: ship.to, radius: least + ship.step().length() };
            for pool in [&self.straight, &self.steered] {
                let gaps = pool
                    .near(disc, 1.0)
                    .map(|index| pool.pass(index, pool.infos[index].born != self.now, ship).gap);
                least = gaps.fold(least, f32::min);
            }
        }
        let lasers = self.lasers.iter().map(|laser| laser.pass(&program.rules, &self.trails, self.now, ship));
        lasers
            .chain(self.partial_moves.iter().map(|partial| partial.pass(ship)))
            .map(|pass| pass.gap)
            .fold(least, f32::min)
    }

    /// Removes each bullet that is `chosen`, and each laser of which any part is. The visible bullets
    /// go to `removed`, as do pieces of the lasers from all along their length on the field.
    pub fn cancel(
        &mut self,
        mut chosen: impl FnMut(Vec2, EmitterId) -> bool,
        mut removed: impl FnMut(Bullet),
    ) {
        let Self { field, memory, trails, now, .. } = self;
        for pool in [&mut self.straight, &mut self.steered] {
            for index in (0..pool.len()).rev() {
                if chosen(pool.position(index), pool.infos[index].owner) {
                    if !pool.infos[index].hidden {
                        removed(pool.bullet(index, *now));
                    }
                    memory.retire(pool.remove(index).actor);
                }
            }
        }
        self.lasers.retain(|laser| {
            let is_chosen = laser.samples(trails).any(|point| chosen(point, laser.info.owner));
            if is_chosen {
                let pieces =
                    laser.samples(trails).filter(|&point| !laser.info.hidden && field.contains(point));
                pieces.for_each(|point| removed(laser.bullet_at(point, *now)));
                memory.retire(laser.info.actor);
                laser.trail.into_iter().for_each(|trail| trails.remove(trail));
            }
            !is_chosen
        });
    }

    /// Removes each visible bullet that is `chosen`, and gives it to `removed`. Lasers stay.
    pub fn catch(&mut self, chosen: impl Fn(Vec2) -> bool, mut removed: impl FnMut(Bullet)) {
        for pool in [&mut self.straight, &mut self.steered] {
            for index in (0..pool.len()).rev() {
                if chosen(pool.position(index)) && !pool.infos[index].hidden {
                    removed(pool.bullet(index, self.now));
                    self.memory.retire(pool.remove(index).actor);
                }
            }
        }
    }

    /// Gives the place and damage of each shot that touched a circle during its last move. Spent shots
    /// are removed; piercing ones and lasers hit again in every frame that they touch it.
    /// A shot flies on through if `passes` says so of its move and its radius.
    pub fn strike(
        &mut self,
        centre: Vec2,
        radius: f32,
        passes: impl Fn(Sweep, f32) -> bool,
        mut hit: impl FnMut(Vec2, f32),
    ) {
        for pool in [&mut self.straight, &mut self.steered] {
            for index in pool.near(Disc { centre, radius }, 1.0) {
                let (info, at) = (&pool.infos[index], pool.position(index));
                let from = if info.born == self.now { at } else { at - pool.velocity(index) };
                if distance_to_segment(centre, from, at) < radius + pool.radius(index)
                    && !passes(pool.path(index), pool.radius(index))
                {
                    hit(centre + (at - centre).capped(radius), info.strength.damage());
                    self.marked.extend((info.collision == Collision::Spent).then_some(index as u32));
                }
            }
            for index in self.marked.drain(..).rev() {
                self.memory.retire(pool.remove(index as usize).actor);
            }
        }
        for laser in &self.lasers {
            let (gap, at) = laser.gap(&self.trails, self.now, centre);
            if gap < radius {
                hit(at, laser.info.strength.damage());
            }
        }
    }

    /// Feeds in where everything is and how it moves, in bytes that are the same on every platform.
    pub fn checksum(&self, hasher: &mut impl Hasher) {
        let mut feed = |position: Vec2, velocity: Vec2| {
            let numbers = [position.x, position.y, velocity.x, velocity.y];
            hasher.write(numbers.map(f32::to_le_bytes).as_flattened());
        };
        for pool in [&self.straight, &self.steered] {
            (0..pool.len()).for_each(|index| feed(pool.position(index), pool.velocity(index)));
        }
        self.laser_heads().for_each(|head| feed(head.position, Vec2::toward(head.direction)));
        self.emitters.iter().for_each(|emitter| feed(emitter.fired_from, Vec2::ZERO));
        for hp in self.straight.infos.iter().chain(&self.steered.infos).filter_map(|info| info.strength.hp())
        {
            hasher.write(&hp.to_le_bytes());
        }
        self.variables.checksum(hasher);
        self.runaways.iter().for_each(|_| hasher.write(b"runaway"));
        hasher.write(&(self.population() as u32).to_le_bytes());
    }
}
