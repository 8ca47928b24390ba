//! The bomb, whose blast spreads until it covers the field.

use crate::content::{BombKind, BombShape};
use crate::math::{FIELD, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bomb {
    pub origin: Vec2,
    pub age: u32,
}

impl Bomb {
    /// How far the blast has got: a radius, a distance to either side, or degrees, by its shape.
    pub fn reach(kind: &BombKind, age: f32) -> f32 {
        let whole = match kind.shape {
            BombShape::Bloom => FIELD.size().length(),
            BombShape::Parting => FIELD.size().x,
            BombShape::Wheel => 360.0,
        };
        whole * (age / kind.sweep as f32).min(1.0)
    }

    pub(super) fn covers(self, kind: &BombKind, core_radius: f32, point: Vec2) -> bool {
        let (way, reach) = (point - self.origin, Self::reach(kind, self.age as f32));
        self.age >= kind.sweep
            || way.length() <= core_radius
            || match kind.shape {
                BombShape::Bloom => way.length() <= reach,
                BombShape::Parting => way.x.abs() <= reach,
                BombShape::Wheel => (way.direction() + 360.0) % 360.0 <= reach,
            }
    }
}
