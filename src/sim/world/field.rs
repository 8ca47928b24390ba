//! What can be read of the enemies, the boss, the bullets and the items.

use super::World;
use crate::content::{BossFate, Line, Phase};
use crate::math::Vec2;
use crate::pattern::Runner;
use crate::sim::body::Body;
use crate::sim::boss::{BossFight, BossState};
use crate::sim::enemies::Enemy;
use crate::sim::items::Item;
use crate::sim::score;
use crate::sim::target::Foe;

impl World {
    /// By rising id.
    pub fn enemies(&self) -> &[Enemy] {
        self.enemies.list()
    }

    pub fn boss(&self) -> Option<&BossFight> {
        self.boss.as_ref()
    }

    /// The boss while it goes, after its last phase, if it has this fate.
    pub fn beaten_boss(&self, fate: BossFate) -> Option<&BossFight> {
        self.boss().filter(|fight| fight.state == BossState::Dying && self.content[fight.boss].fate == fate)
    }

    /// The enemies' bullets.
    pub fn bullets(&self) -> &Runner {
        &self.bullets.runner
    }

    pub fn items(&self) -> &[Item] {
        self.items.list()
    }

    /// `None` once the owner is dead or gone, or its phase is over.
    pub fn owner_position(&self, owner: Foe) -> Option<Vec2> {
        self.enemies.owner(owner, self.boss().and_then(BossFight::as_owner)).map(|owner| owner.position)
    }

    /// The enemies and the boss that hurt by touch.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        self.boss
            .iter()
            .flat_map(|fight| fight.bodies(&self.content))
            .chain(self.enemies.bodies(&self.content))
    }

    /// The least gap in the last step, edge to edge, between the ship and anything that would hurt it.
    pub fn clearance(&self) -> f32 {
        let to_bullets = self.bullets().clearance(&self.content.program, self.ship().path(&self.content));
        to_bullets.min(self.gap_to_bodies()) - self.ship_kind().hit_radius
    }

    pub(in crate::sim) fn gap_to_bodies(&self) -> f32 {
        let (ship, sweeps) = (self.ship().path(&self.content), self.content.tuning.patterns.sweep);
        let as_tested = |body: Body| if sweeps { body } else { Body { velocity: Vec2::ZERO, ..body } };
        self.bodies().map(|body| as_tested(body).gap(ship)).fold(f32::INFINITY, f32::min)
    }

    /// What the spell on the field would pay now, unless a miss or a bomb has spoilt it.
    pub fn spell_bonus(&self) -> Option<u32> {
        let (fight, section) = (self.boss()?, self.section());
        score::spell_bonus(&self.content, fight, self.clock.hour())
            .filter(|_| section.misses == 0 && section.bombs == 0)
    }

    /// Frames left on the timer of the phase on the field.
    pub fn phase_timer(&self) -> Option<u32> {
        let fight = self.boss()?;
        Some(fight.frames().saturating_sub(fight.phase_time()?))
    }

    /// The boss's phases that come after the current one. Those with a condition are a secret.
    pub fn phases_left(&self) -> impl Iterator<Item = &Phase> {
        let later = self.boss.iter().flat_map(|fight| fight.later_phases(&self.content));
        later.filter(|phase| phase.difficulties.contains(self.setup.difficulty) && phase.condition.is_none())
    }

    /// What is being said.
    pub fn line(&self) -> Option<&Line> {
        self.boss()?.line(&self.content)
    }
}
