//! What the rules, the pilots and the view ask of a runner between steps.

use std::hash::Hasher;

use super::kernels::Disc;
use super::{Bullet, EmitterId, Laser, Runner, Threat};
use crate::math::{FIELD, Sweep, Vec2, distance_to_segment};
use crate::pattern::{Collision, Program};

impl Runner {
    /// How many bullets and lasers there are, invisible ones included.
    pub fn len(&self) -> usize {
        self.straight.len() + self.steered.len() + self.rays.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The visible bullets, in no particular order.
    #[inline]
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> {
        [&self.straight, &self.steered].into_iter().flat_map(move |pool| {
            let visible = pool.tags.iter().enumerate().filter(|(_, tag)| !tag.hidden);
            visible.map(move |(index, _)| pool.bullet(index, self.now))
        })
    }

    pub fn lasers(&self) -> impl Iterator<Item = Laser<'_>> {
        self.rays.iter().filter(|ray| !ray.tag.hidden).map(|ray| ray.laser(&self.trails, self.now))
    }

    /// The heads of the lasers, as bullets.
    pub fn laser_heads(&self) -> impl Iterator<Item = Bullet> {
        self.rays.iter().map(|ray| ray.head(self.now))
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
        for ray in &self.rays {
            ray.threats(&self.trails, self.now, point, |threat| {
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
                    .map(|index| pool.pass(index, pool.tags[index].born != self.now, ship).gap);
                least = gaps.fold(least, f32::min);
            }
        }
        let lasers = self.rays.iter().map(|ray| ray.pass(&program.rules, &self.trails, self.now, ship));
        lasers
            .chain(self.traces.iter().map(|trace| trace.pass(ship)))
            .map(|pass| pass.gap)
            .fold(least, f32::min)
    }

    /// Removes each bullet that is `doomed`, and each laser of which any part is. The visible bullets
    /// go to `removed`, as do pieces of the lasers from all along their length on the field.
    pub fn cancel(
        &mut self,
        mut doomed: impl FnMut(Vec2, EmitterId) -> bool,
        mut removed: impl FnMut(Bullet),
    ) {
        let Self { store, trails, now, .. } = self;
        for pool in [&mut self.straight, &mut self.steered] {
            for index in (0..pool.len()).rev() {
                if doomed(pool.position(index), pool.tags[index].owner) {
                    if !pool.tags[index].hidden {
                        removed(pool.bullet(index, *now));
                    }
                    store.retire(pool.remove(index).actor);
                }
            }
        }
        self.rays.retain(|ray| {
            let is_doomed = ray.samples(trails).any(|point| doomed(point, ray.tag.owner));
            if is_doomed {
                let pieces = ray.samples(trails).filter(|&point| !ray.tag.hidden && FIELD.contains(point));
                pieces.for_each(|point| removed(ray.bullet_at(point, *now)));
                store.retire(ray.tag.actor);
                ray.trail.into_iter().for_each(|trail| trails.remove(trail));
            }
            !is_doomed
        });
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
                let (tag, at) = (&pool.tags[index], pool.position(index));
                let from = if tag.born == self.now { at } else { at - pool.velocity(index) };
                if distance_to_segment(centre, from, at) < radius + pool.radius(index)
                    && !passes(pool.path(index), pool.radius(index))
                {
                    hit(centre + (at - centre).capped(radius), tag.damage);
                    self.marked.extend((tag.collision == Collision::Spent).then_some(index as u32));
                }
            }
            for index in self.marked.drain(..).rev() {
                self.store.retire(pool.remove(index as usize).actor);
            }
        }
        for ray in &self.rays {
            let (gap, at) = ray.gap(&self.trails, self.now, centre);
            if gap < radius {
                hit(at, ray.tag.damage);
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
        self.runaways.iter().for_each(|_| hasher.write(b"runaway"));
        hasher.write(&(self.population() as u32).to_le_bytes());
    }
}
