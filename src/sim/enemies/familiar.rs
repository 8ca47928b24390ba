//! Enemies that follow or orbit an owner.

use crate::content::{Content, Familiar, Id};
use crate::math::{Ease, Vec2, vec2};
use crate::sim::target::Foe;

/// The boss or an enemy, as its familiars see it.
#[derive(Clone, Copy)]
pub struct Owner {
    pub foe: Foe,
    pub position: Vec2,
    pub age: u32,
    /// Whether its last move was a jump.
    pub jumped: bool,
    pub mirrored: bool,
    pub seed: u64,
    pub repeats: bool,
}

/// A familiar's place in its group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FamiliarSlot {
    pub owner: Foe,
    pub group: Id<Familiar>,
    pub index: u32,
    pub count: u32,
}

impl FamiliarSlot {
    /// The direction from the middle of its orbit, which `relative` shots start from.
    pub fn facing(self, content: &Content, mirrored: bool, owner_age: u32) -> f32 {
        let tether = &content[self.group].tether;
        if tether.radius == Vec2::ZERO {
            return 180.0;
        }
        let angle =
            (tether.angle + 360.0 * self.index as f32 / self.count as f32 + tether.spin * owner_age as f32)
                % 360.0;
        if mirrored { -angle } else { angle }
    }

    /// Where one step takes a familiar that is at `from`.
    pub fn position(self, content: &Content, owner: Owner, from: Vec2, age: u32, mirrored: bool) -> Vec2 {
        let tether = &content[self.group].tether;
        let way = Vec2::toward(self.facing(content, mirrored, owner.age));
        let centre = vec2(if mirrored { -tether.offset.x } else { tether.offset.x }, tether.offset.y);
        let place = centre + vec2(way.x * tether.radius.x, way.y * tether.radius.y);
        let unfolded = Ease::Out.apply(age as f32 / content.tuning.enemies.unfold_frames.max(1) as f32);
        (owner.position + place * unfolded).lerp(from, tether.lag / (1.0 + tether.lag))
    }
}
