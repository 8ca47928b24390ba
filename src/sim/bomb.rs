//! The bomb: a crack of the whip that sweeps the field.

use super::combat::Weapon;
use super::{Event, ShipState, World};
use crate::content::{BombKind, BombShape, Content};
use crate::math::{FIELD, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bomb {
    pub origin: Vec2,
    pub age: u32,
}

impl Bomb {
    /// How far the crack has got: a radius, a distance to either side, or degrees, by its shape.
    pub fn reach(kind: &BombKind, age: f32) -> f32 {
        let whole = match kind.shape {
            BombShape::Bloom => FIELD.size().length(),
            BombShape::Parting => FIELD.size().x,
            BombShape::Wheel => 360.0,
        };
        whole * (age / kind.sweep as f32).min(1.0)
    }

    fn covers(self, kind: &BombKind, core_radius: f32, point: Vec2) -> bool {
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

impl World {
    pub(super) fn try_bomb(&mut self, content: &Content) {
        if self.ship.bombs == 0
            || self.bomb.is_some()
            || matches!(self.ship.state, ShipState::Returning { .. })
        {
            return;
        }
        self.ship.bombs -= 1;
        self.ship.state = ShipState::Flying;
        self.ship.safe_frames = self.ship.safe_frames.max(content.tuning.ship.bomb_safe_frames);
        self.bombs_used += 1;
        self.section_entry().bombs += 1;
        self.bomb = Some(Bomb { origin: self.ship.position, age: 0 });
        self.events.push(Event::BombStarted { at: self.ship.position });
    }

    pub(super) fn sweep_bomb(&mut self, content: &Content) {
        let Some(bomb) = self.bomb.map(|bomb| Bomb { age: bomb.age + 1, ..bomb }) else { return };
        let kind = &content.ships[self.ship.kind].bomb;
        let covers = |point| bomb.covers(kind, content.tuning.ship.bomb_core_radius, point);
        self.cash_bullets(|at, _| covers(at));
        for target in &self.targets().filter(|target| covers(target.position)).collect::<Vec<_>>() {
            self.hurt(target, kind.damage / kind.frames as f32, Weapon::Bomb, target.position);
        }
        self.attract_items();
        self.bomb = (bomb.age < kind.frames).then_some(bomb);
    }
}
