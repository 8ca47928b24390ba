//! The only changes to a world besides a step. They are for the lab and the search, and no replay has them.

use super::target::{Foe, Hit, Weapon};
use super::world::World;
use crate::math::Vec2;

impl World {
    /// Puts the ship at the nearest place in its reach, with no move between.
    pub fn place_ship(&mut self, at: Vec2) {
        self.player.place(&self.content, at);
    }

    /// Sets how much longer the ship cannot be hit.
    pub fn protect_ship(&mut self, frames: u32) {
        self.player.protect(frames);
    }

    /// Gives back every continue that was used.
    pub fn restore_continues(&mut self) {
        self.player.restore_continues();
    }

    /// Takes away the ship's guns and their shots, for a search that never fires.
    pub fn disarm(&mut self) {
        self.player.disarm();
    }

    /// Sets the share of its health that the boss has in this phase.
    pub fn set_boss_health(&mut self, share: f32) {
        self.boss.iter_mut().for_each(|fight| fight.hp = fight.full_hp * share.clamp(0.0, 1.0));
    }

    /// Whether anything that can be hurt covers `point`.
    pub fn has_target_at(&self, point: Vec2) -> bool {
        self.all_targets().any(|target| target.gap(point) == 0.0)
    }

    /// Takes all the health of what covers `point`. Of several, it is the smallest.
    pub fn kill_at(&mut self, point: Vec2) {
        let covering = self.all_targets().filter(|target| target.gap(point) == 0.0);
        let Some(target) = covering.min_by(|a, b| a.radius.total_cmp(&b.radius)) else { return };
        match target.foe {
            Foe::Boss => self.set_boss_health(0.0),
            Foe::Enemy(id) => {
                let hit = Hit { target, weapon: Weapon::Shot, damage: f32::MAX, at: point };
                self.enemies.hurt(id, &hit, self.frame, &mut self.bullets.runner);
            }
        }
    }
}
