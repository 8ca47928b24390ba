//! What can be read of the lasso and the clock.

use super::World;
use crate::math::FIELD;
use crate::sim::clock::Clock;
use crate::sim::player::Lasso;
use crate::sim::score;
use crate::sim::target::Target;
use crate::sim::worth::{Catch, Worth};

impl World {
    /// From 0. The lasso is open from 1 on, and what is over goes toward the next.
    pub fn tension(&self) -> f32 {
        self.player.tension()
    }

    /// The lasso, while it is open and the ship is there to hold it.
    pub fn lasso(&self) -> Option<Lasso> {
        self.player.lasso(&self.content)
    }

    /// The lasso that was cracked, for the `snap_frames` that it takes to shut.
    pub fn snapping_lasso(&self) -> Option<Lasso> {
        self.player.snap()
    }

    /// What a crack would take now.
    pub fn catch(&self) -> Option<Catch> {
        let lasso = self.lasso()?;
        let (mut bullets, mut gap) = (0, f32::INFINITY);
        for bullet in self.bullets().bullets().filter(|bullet| lasso.contains(bullet.position)) {
            (bullets, gap) = (bullets + 1, gap.min(bullet.position.distance(lasso.origin) - bullet.radius));
        }
        // The circles of one hull come together.
        let (mut foes, mut last) = (0, None);
        for target in self.all_targets().filter(|target| lasso.holds(target)) {
            foes += u32::from(last.replace(target.foe) != Some(target.foe));
        }
        let worth = self.target_worth().unwrap_or_else(|| self.player.worth_of_catch(&self.content, gap));
        Some(Catch { bullets, foes, worth })
    }

    /// The points for the stars of a catch, at this hour.
    pub fn points_for(&self, catch: Catch) -> u32 {
        score::stars(&self.content, catch, self.clock.hour())
    }

    /// The centre and the radius of the nearest thing that can be hurt.
    #[cfg(test)]
    pub fn target(&self) -> Option<(crate::math::Vec2, f32)> {
        self.nearest_target().map(|target| (target.position, target.radius))
    }

    /// What the target is worth from here.
    pub fn target_worth(&self) -> Option<Worth> {
        Some(self.player.worth_at(&self.content, self.nearest_target()?.gap(self.ship().position)))
    }

    fn nearest_target(&self) -> Option<Target> {
        let gap = |target: &Target| target.gap(self.ship().position);
        self.all_targets().filter(|target| !target.shielded).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// All that the player's fire stops at.
    pub(in crate::sim) fn all_targets(&self) -> impl Iterator<Item = Target> {
        let boss = self.boss.iter().flat_map(|fight| fight.targets(&self.content));
        let all = boss.chain(self.enemies.targets(&self.content));
        all.filter(|target| FIELD.contains(target.position)).take(self.content.tuning.enemies.most_targets)
    }

    pub fn cracks(&self) -> u32 {
        self.player.counts().cracks
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// How much more tension grazes, and enemies that come back, can give here. At 0 they no longer score.
    pub fn allowance(&self) -> f32 {
        self.allowance.left()
    }
}
