//! How near bullets came to the ship in the last step.

use super::bullet::Bullet;
use super::guide::WallMove;
use super::outcome::Outcome;
use super::pool::Pool;
use super::surroundings::Probe;
use crate::math::{Sweep, Vec2};

/// A move of the last step that the pools do not show: its bullet then met a wall, or left the bounds.
#[derive(Clone, Copy, Debug)]
pub struct PartialMove {
    pub bullet: Bullet,
    pub way: WallMove,
}

/// How far a bullet's edge was from the ship at their nearest, and where the bullet then was.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub gap: f32,
    pub at: Vec2,
}

impl Pass {
    pub const NONE: Self = Self { gap: f32::INFINITY, at: Vec2::ZERO };

    #[inline]
    pub fn of(path: Sweep, radius: f32, ship: Sweep) -> Self {
        let (distance, time) = path.approach(ship);
        Self { gap: distance - radius, at: path.at(time) }
    }

    pub fn or_nearer(self, other: Self) -> Self {
        if other.gap < self.gap { other } else { self }
    }
}

impl PartialMove {
    pub fn pass(&self, ship: Sweep) -> Pass {
        Pass::of(self.way.path, self.bullet.radius, Sweep { to: ship.at(self.way.share), ..ship })
    }
}

impl Pool {
    #[inline]
    pub fn path(&self, index: usize) -> Sweep {
        let to = self.position(index);
        Sweep { from: to - self.velocity(index), to }
    }

    /// A bullet that has not `moved` is met only where the ship's move ends.
    #[inline(always)]
    pub fn pass(&self, index: usize, moved: bool, ship: Sweep) -> Pass {
        if moved {
            return Pass::of(self.path(index), self.radius(index), ship);
        }
        let at = self.position(index);
        Pass { gap: at.distance(ship.to) - self.radius(index), at }
    }

    /// Tests a bullet's last move against the probe. With `sweeps` off, only where it ended.
    #[inline(always)]
    pub fn test_move(&mut self, index: usize, sweeps: bool, probe: &Probe, now: u32, outcome: &mut Outcome) {
        // Most bullets near the ship have grazed already, and plainly cannot hit it.
        if self.grazed[index] {
            let closing = self.velocity(index) - probe.path.step();
            let reach = probe.hit_radius + self.radius(index) + closing.x.abs() + closing.y.abs();
            // The margin is far more than rounding can make up.
            let reach = reach * 1.01 + 1.0;
            if (self.position(index) - probe.path.to).length_squared() > reach * reach {
                return;
            }
        }
        self.collide(index, self.pass(index, sweeps, probe.path), probe, now, outcome);
    }

    /// Notes a hit, or else the bullet's first graze.
    #[inline(always)]
    pub fn collide(&mut self, index: usize, pass: Pass, probe: &Probe, now: u32, outcome: &mut Outcome) {
        if pass.gap < probe.hit_radius {
            outcome.hit.get_or_insert_with(|| Bullet { position: pass.at, ..self.bullet(index, now) });
        } else if pass.gap < probe.graze_radius && !self.grazed[index] {
            self.grazed[index] = true;
            outcome.grazes.push(pass.at);
        }
    }
}
