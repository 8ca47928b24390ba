use crate::math::{Sweep, Vec2};

/// An enemy or a boss, as something that the ship must not touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

impl Body {
    /// How near its edge came to the ship in the last step.
    pub(super) fn gap(self, ship: Sweep) -> f32 {
        Sweep { from: self.position - self.velocity, to: self.position }.approach(ship).0 - self.radius
    }
}
