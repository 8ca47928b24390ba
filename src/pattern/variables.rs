//! The variables of a stage and of its enemies. An action's own are in its stack frame.

use std::hash::Hasher;

use arrayvec::ArrayVec;

use super::formula::Variable;
use super::{Fight, Formula};
use crate::math::Vec2;

pub const MOST_OWN_VARIABLES: usize = 16;

/// Names an enemy or a boss's phase, as the owner of emitters. Later ones are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnerId(u32);

/// A variable that a stage's steps and the rules can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariableId(pub(super) Variable);

/// A `<var>` with its first value, or a `<set>`.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub name: String,
    pub variable: VariableId,
    pub value: Formula,
}

/// An enemy or a boss, as its scripts see it. It is kept for as long as one of its bullets lives.
#[derive(Clone, Debug)]
pub struct OwnerState {
    /// From 1 to 0.
    pub health: f32,
    /// How many of each are alive.
    pub familiars: u32,
    pub spawned: u32,
    /// Its last move, and whether that counts as its direction.
    pub velocity: Vec2,
    pub faces_its_way: bool,
    id: OwnerId,
    /// The owner of its owner, and so on up.
    family: OwnerId,
    is_gone: bool,
    values: ArrayVec<f64, MOST_OWN_VARIABLES>,
}

#[derive(Clone, Debug, Default)]
pub struct Variables {
    shared: Vec<f64>,
    /// By rising id.
    owners: Vec<OwnerState>,
    owners_made: u32,
}

impl Variables {
    pub const NONE: &Self = &Self { shared: Vec::new(), owners: Vec::new(), owners_made: 0 };

    /// With a `parent`, the new owner joins its family.
    pub fn add_owner(&mut self, parent: Option<OwnerId>) -> OwnerId {
        self.owners_made += 1;
        let id = OwnerId(self.owners_made);
        self.owners.push(OwnerState {
            health: 1.0,
            familiars: 0,
            spawned: 0,
            velocity: Vec2::ZERO,
            faces_its_way: true,
            id,
            family: parent.and_then(|parent| self.family(parent)).unwrap_or(id),
            is_gone: false,
            values: ArrayVec::new(),
        });
        id
    }

    pub fn retire_owner(&mut self, id: OwnerId) {
        if let Some(owner) = self.owner_mut(id) {
            (owner.is_gone, owner.velocity) = (true, Vec2::ZERO);
        }
    }

    /// Forgets the owners that are gone, but for those in the sorted list `wanted`.
    pub(super) fn forget_owners(&mut self, wanted: &[OwnerId]) {
        self.owners.retain(|owner| !owner.is_gone || wanted.binary_search(&owner.id).is_ok());
    }

    pub(super) fn owner_count(&self) -> usize {
        self.owners.len()
    }

    fn index_of(&self, id: OwnerId) -> Option<usize> {
        self.owners.binary_search_by_key(&id, |owner| owner.id).ok()
    }

    pub fn owner(&self, id: OwnerId) -> Option<&OwnerState> {
        self.index_of(id).map(|index| &self.owners[index])
    }

    pub fn owner_mut(&mut self, id: OwnerId) -> Option<&mut OwnerState> {
        self.index_of(id).map(|index| &mut self.owners[index])
    }

    pub fn family(&self, id: OwnerId) -> Option<OwnerId> {
        self.owner(id).map(|owner| owner.family)
    }

    pub fn get(&self, VariableId(variable): VariableId, owner: Option<OwnerId>) -> f64 {
        self.read(variable, owner, &Fight::UNTOUCHED)
    }

    pub fn set(&mut self, VariableId(variable): VariableId, owner: Option<OwnerId>, value: f64) {
        match (variable, owner.and_then(|id| self.index_of(id))) {
            (Variable::Shared(slot), _) => {
                self.shared.resize(self.shared.len().max(usize::from(slot) + 1), 0.0);
                self.shared[usize::from(slot)] = value;
            }
            (Variable::Own(slot), Some(owner)) => {
                let values = &mut self.owners[owner].values;
                values.extend((values.len()..=usize::from(slot)).map(|_| 0.0));
                values[usize::from(slot)] = value;
            }
            _ => {}
        }
    }

    /// Any variable that is not a script's own.
    pub(super) fn read(&self, variable: Variable, owner: Option<OwnerId>, fight: &Fight) -> f64 {
        let owner = || owner.and_then(|id| self.owner(id));
        let value = match variable {
            Variable::Shared(slot) => self.shared.get(usize::from(slot)).copied(),
            Variable::Own(slot) => owner().and_then(|owner| owner.values.get(usize::from(slot)).copied()),
            Variable::Health => Some(owner().map_or(fight.boss_health, |owner| owner.health).into()),
            Variable::Familiars => owner().map(|owner| owner.familiars.into()),
            Variable::Spawned => owner().map(|owner| owner.spawned.into()),
            Variable::Fight(reading) => Some(fight.read(reading)),
            _ => None,
        };
        value.unwrap_or(0.0)
    }

    pub(super) fn checksum(&self, hasher: &mut impl Hasher) {
        let living = self.owners.iter().filter(|owner| !owner.is_gone);
        let values = self.shared.iter().chain(living.flat_map(|owner| &owner.values));
        values.for_each(|value| hasher.write(&value.to_le_bytes()));
    }
}
