//! Bullets with `hp`, and the shots that wear them down.

use super::bullet::{Bullet, Strength};
use super::kernels::Disc;
use super::runner::Runner;
use crate::math::{Sweep, Vec2, distance_to_segment};
use crate::pattern::{Collision, Program};

/// What the player's fire did to a bullet.
#[derive(Clone, Copy, Debug)]
pub enum Struck {
    Hurt(Vec2),
    Destroyed(Bullet),
}

impl Runner {
    /// Whether any bullet may have `hp`. While none has, the player's fire need not be tested against them.
    pub fn has_shootable(&self) -> bool {
        self.has_shootable
    }

    pub(super) fn note_shootable(&mut self, program: &Program) {
        self.has_shootable = program.has_shootable_bullets
            && (self.has_shootable && !self.is_empty()
                || self.spawns.iter().any(|spawn| spawn.info.strength.hp().is_some()));
    }

    /// Hurts one of the bullets on the field that have `hp` and that a shot touches in its move.
    pub fn shoot(&mut self, shot: Sweep, radius: f32, damage: f32) -> Option<Struck> {
        let disc = Disc { centre: shot.to, radius: radius + shot.step().length() };
        [&mut self.straight, &mut self.steered].into_iter().find_map(|pool| {
            let (index, hp) = pool.near(disc, 0.0).find_map(|index| {
                let (at, hp) = (pool.position(index), pool.infos[index].strength.hp()?);
                let is_touched = distance_to_segment(at, shot.from, shot.to) < radius + pool.radius(index);
                (is_touched && self.field.contains(at)).then_some((index, hp))
            })?;
            if hp > damage {
                pool.infos[index].strength = Strength::of_hp(hp - damage);
                return Some(Struck::Hurt(pool.position(index)));
            }
            let bullet = pool.bullet(index, self.now);
            self.memory.retire(pool.remove(index).actor);
            Some(Struck::Destroyed(bullet))
        })
    }

    /// Gives `hits` each shot's last move, radius and damage. If it says so, a shot that does not pierce is spent.
    pub fn spend(&mut self, mut hits: impl FnMut(Sweep, f32, f32) -> bool) {
        for pool in [&mut self.straight, &mut self.steered] {
            for index in (0..pool.len()).rev() {
                let info = pool.infos[index];
                let path =
                    if info.born == self.now { Sweep::still(pool.position(index)) } else { pool.path(index) };
                if info.is_harmful()
                    && hits(path, pool.radius(index), info.strength.damage())
                    && info.collision == Collision::Spent
                {
                    self.memory.retire(pool.remove(index).actor);
                }
            }
        }
        for laser in self.lasers.iter().filter(|laser| laser.info.is_harmful()) {
            laser.threats(&self.trails, self.now, Vec2::ZERO, |threat| {
                if threat.delay == 0 {
                    hits(
                        Sweep { from: threat.from, to: threat.to },
                        threat.radius,
                        laser.info.strength.damage(),
                    );
                }
            });
        }
    }
}
