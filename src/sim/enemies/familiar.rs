//! Enemies that follow or orbit an owner, or are a part of it.

use std::sync::Arc;

use crate::content::{Content, Familiar, Id, Tether};
use crate::math::{Ease, Vec2, vec2};
use crate::pattern::{Numbers, OwnerId};
use crate::sim::target::Foe;

/// The boss or an enemy, as those that it brings see it.
#[derive(Clone, Copy)]
pub struct Owner {
    pub foe: Foe,
    pub id: OwnerId,
    pub position: Vec2,
    pub age: u32,
    /// How far it has turned from facing down, in degrees.
    pub turn: f32,
    /// Whether its last move was a jump.
    pub jumped: bool,
    pub mirrored: bool,
    pub is_on_ground: bool,
    pub seed: u64,
    pub repeats: bool,
}

/// When each of an owner's groups of familiars comes.
#[derive(Clone, Debug)]
pub struct Summons(Option<Arc<[Summon]>>);

#[derive(Clone, Copy, Debug)]
pub struct Summon {
    pub group: Id<Familiar>,
    pub after: u32,
    respawn: Option<u32>,
}

impl Summons {
    pub fn new(content: &Content, groups: &[Id<Familiar>], numbers: &mut Numbers) -> Self {
        let summons = groups.iter().map(|&group| Summon {
            group,
            after: numbers.whole(&content[group].after),
            respawn: content[group].respawn.as_ref().map(|interval| numbers.whole(interval).max(1)),
        });
        Self((!groups.is_empty()).then(|| summons.collect()))
    }

    /// Those that are due at their owner's `age`, each with its place among them all.
    pub fn due(&self, age: u32) -> impl Iterator<Item = (u64, Summon)> {
        (0..).zip(self.0.iter().flat_map(|all| all.iter().copied())).filter(move |(_, summon)| {
            let is_due = |since: u32| {
                since == 0 || summon.respawn.is_some_and(|interval| since.is_multiple_of(interval))
            };
            age.checked_sub(summon.after).is_some_and(is_due)
        })
    }
}

/// A familiar's place in its group.
#[derive(Clone, Copy, Debug)]
pub struct FamiliarSlot {
    pub owner: Foe,
    pub group: Id<Familiar>,
    pub index: u32,
    pub count: u32,
    pub tether: Tether,
}

impl FamiliarSlot {
    pub fn is_same_place(self, other: Self) -> bool {
        (self.owner, self.group, self.index) == (other.owner, other.group, other.index)
    }

    /// The direction from the middle of its orbit, which `relative` shots start from.
    pub fn facing(self, mirrored: bool, owner_age: u32) -> f32 {
        let Tether { radius, angle, spin, .. } = self.tether;
        if radius == Vec2::ZERO {
            return 180.0;
        }
        let angle = (angle + 360.0 * self.index as f32 / self.count as f32 + spin * owner_age as f32) % 360.0;
        if mirrored { -angle } else { angle }
    }

    /// Where one step takes a familiar that is at `from`.
    pub fn position(self, content: &Content, owner: Owner, from: Vec2, age: u32, mirrored: bool) -> Vec2 {
        let Tether { offset, radius, lag, .. } = self.tether;
        let centre = vec2(if mirrored { -offset.x } else { offset.x }, offset.y);
        if content[self.group].is_part {
            return owner.position + centre.rotated(owner.turn);
        }
        let way = Vec2::toward(self.facing(mirrored, owner.age));
        let place = centre + vec2(way.x * radius.x, way.y * radius.y);
        let unfolded = Ease::Out.apply(age as f32 / content.tuning.enemies.unfold_frames.max(1) as f32);
        (owner.position + place * unfolded).lerp(from, lag / (1.0 + lag))
    }
}
