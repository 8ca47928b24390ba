//! A bullet, as the runner keeps it and as others see it.

use super::slab::Slot;
use crate::math::{Vec2, distance_to_segment};
use crate::pattern::{Collision, Look, Origin, Program};

/// The radius of a bullet that cannot hit: no distance is within it.
pub const HARMLESS: f32 = f32::NEG_INFINITY;

/// Names an emitter. It is never given to another, so a stale one is harmless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EmitterId(pub(super) u32);

/// One bullet at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Its centre, in field units.
    pub position: Vec2,
    /// Its last move, drift and orbit included; for a new bullet, its first.
    pub velocity: Vec2,
    /// Degrees clockwise from up, from 0 to 360.
    pub direction: f32,
    /// Units a frame along `direction`.
    pub speed: f32,
    /// The hit radius, or 0 if it is harmless.
    pub radius: f32,
    /// How it is drawn.
    pub look: Look,
    /// Frames since it was fired.
    pub age: u32,
    /// The element that fired it.
    pub origin: Origin,
}

impl Bullet {
    /// The unit vector that its sprite points along: its path, or its direction if it stands still.
    #[inline]
    pub fn facing(&self) -> Vec2 {
        let length = self.velocity.length();
        if length > 1e-3 { self.velocity / length } else { Vec2::toward(self.direction) }
    }
}

/// Something to keep away from: a capsule, or a circle if its two ends are one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    /// For a laser that sweeps, that of its nearest part.
    pub velocity: Vec2,
    /// Frames until it can hit. Above 0 only for a laser that shows its warning line.
    pub delay: u32,
}

impl Threat {
    /// How far a point is outside its edge.
    #[inline]
    pub fn distance(&self, point: Vec2) -> f32 {
        distance_to_segment(point, self.from, self.to) - self.radius
    }
}

/// A shot's damage, or the health of a bullet that can be shot down. None needs both, so the sign tells them apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strength(f32);

impl Strength {
    #[inline]
    pub fn of_damage(damage: f32) -> Self {
        Self(damage.max(0.0))
    }

    pub fn of_hp(hp: f32) -> Self {
        Self(-hp.max(f32::MIN_POSITIVE))
    }

    pub fn damage(self) -> f32 {
        self.0.max(0.0)
    }

    pub fn hp(self) -> Option<f32> {
        (self.0 < 0.0).then_some(-self.0)
    }
}

/// All that is known of a bullet apart from where it is and how it moves. Moving it reads none of this.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Info {
    pub look: Look,
    /// As of when it last woke. The pool has a steered bullet's present ones.
    pub direction: f32,
    pub speed: f32,
    pub strength: Strength,
    pub born: u32,
    pub origin: Origin,
    pub owner: EmitterId,
    /// Without one, waking means that its time is up.
    pub actor: Option<Slot>,
    pub collision: Collision,
    pub hidden: bool,
    /// It has a lifetime, so it lives on outside the bounds.
    pub has_lifetime: bool,
    /// It has a script that has not finished.
    pub scripted: bool,
}

impl Info {
    /// What cannot be seen cannot hit.
    #[inline]
    pub fn is_harmful(&self) -> bool {
        !self.hidden && self.collision != Collision::Harmless
    }

    /// Whether it may still fire.
    pub fn may_fire(&self, program: &Program) -> bool {
        self.scripted && program.origins_that_fire[self.origin.0 as usize]
    }

    #[inline]
    pub fn radius(&self, program: &Program) -> f32 {
        if self.is_harmful() { program.radius(self.look) } else { HARMLESS }
    }

    #[inline]
    pub fn bullet(&self, position: Vec2, velocity: Vec2, radius: f32, now: u32) -> Bullet {
        let &Self { direction, speed, look, origin, born, .. } = self;
        Bullet {
            position,
            velocity,
            direction,
            speed,
            radius: radius.max(0.0),
            look,
            age: now - born,
            origin,
        }
    }
}
