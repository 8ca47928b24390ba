//! An enemy that is about to enter, and what brings it.

use std::sync::Arc;

use super::familiar::FamiliarSlot;
use super::member::WaveMember;
use super::spawned::Spawned;
use crate::content::{EnemyKind, Id};
use crate::math::Vec2;
use crate::pattern::OwnerId;
use crate::sim::limits::Group;

/// What brought an enemy, which decides how it moves.
#[derive(Clone, Debug)]
pub enum Role {
    Member(WaveMember),
    Familiar(FamiliarSlot),
    Spawned(Spawned),
}

impl Role {
    pub(in crate::sim) fn group(&self) -> Group {
        match self {
            Self::Member(member) => Group::Wave(member.wave),
            Self::Familiar(slot) => Group::Familiars(slot.group),
            Self::Spawned(spawned) => Group::Spawn(spawned.spawn),
        }
    }
}

pub struct Arrival {
    pub kind: Id<EnemyKind>,
    pub role: Role,
    pub parent: Option<OwnerId>,
    pub position: Vec2,
    pub mirrored: bool,
    pub is_on_ground: bool,
    pub seed: u64,
    /// Those of a `<spawn>`.
    pub params: Option<Arc<[f64]>>,
    /// Whether there may be no end of its like: it was spawned or has come back, or its owner was or has.
    pub repeats: bool,
}
