//! What the player's fire can hurt, and the hits that it lands.

use crate::math::{Sweep, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnemyId(pub u32);

/// The boss, or one enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foe {
    Boss,
    Enemy(EnemyId),
}

/// A circle that the player's fire stops at.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub foe: Foe,
    /// Whose familiar it is.
    pub owner: Option<Foe>,
    pub position: Vec2,
    pub radius: f32,
    pub shielded: bool,
    /// Whether there may be no end of its like, so that it draws on the allowance.
    pub repeats: bool,
}

impl Target {
    /// From `point` to its edge.
    pub fn gap(&self, point: Vec2) -> f32 {
        (self.position.distance(point) - self.radius).max(0.0)
    }

    /// Whether fire that is bound for `other` has to pass through this to reach it.
    pub fn covers(&self, other: &Self) -> bool {
        let holds = || other.owner == Some(self.foe) && other.position.distance(self.position) < self.radius;
        !other.shielded && (self.shielded || holds())
    }

    /// Whether a shot that keeps to its last move will meet it.
    pub fn lies_ahead_of(&self, shot: Sweep, shot_radius: f32) -> bool {
        let (heading, way) = (shot.step().unit_or(Vec2::UP), self.position - shot.from);
        heading.dot(way) > 0.0 && heading.perpendicular().dot(way).abs() < self.radius + shot_radius
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Whip,
    Shot,
    Bomb,
    Crack,
}

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub target: Target,
    pub weapon: Weapon,
    pub damage: f32,
    pub at: Vec2,
}

/// How the player killed an enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kill {
    pub weapon: Weapon,
    /// From the ship to the enemy's edge.
    pub distance: f32,
}
