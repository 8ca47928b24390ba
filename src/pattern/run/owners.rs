//! Which enemy each emitter belongs to. Bullets know only their emitter, and outlive both.

use super::bullet::EmitterId;
use super::runner::Runner;
use crate::math::{Random, branch_seed};
use crate::pattern::{Assignment, Fight, Numbers, OwnerId, Rank, Variables};

#[derive(Clone, Debug, Default)]
pub struct Owners {
    /// By rising emitter.
    links: Vec<(EmitterId, OwnerId)>,
    /// How many entries there may be before those that no bullet needs are looked for.
    next_sweep: usize,
}

impl Owners {
    pub fn link(&mut self, emitter: EmitterId, owner: Option<OwnerId>) {
        self.links.extend(owner.map(|owner| (emitter, owner)));
    }

    fn index_of(&self, emitter: EmitterId) -> Option<usize> {
        self.links.binary_search_by_key(&emitter, |&(linked, _)| linked).ok()
    }

    pub fn of(&self, emitter: EmitterId) -> Option<OwnerId> {
        self.index_of(emitter).map(|index| self.links[index].1)
    }
}

impl Runner {
    pub fn variables(&self) -> &Variables {
        &self.variables
    }

    pub fn variables_mut(&mut self) -> &mut Variables {
        &mut self.variables
    }

    /// Those of an owner's emitters that may still have bullets.
    pub fn emitters_of(&self, owner: OwnerId) -> Vec<EmitterId> {
        self.owners
            .links
            .iter()
            .filter(|&&(_, linked)| linked == owner)
            .map(|&(emitter, _)| emitter)
            .collect()
    }

    /// Gives each variable its value, in turn. Each draws from a stream of its own name.
    pub fn assign(
        &mut self,
        assignments: &[Assignment],
        owner: Option<OwnerId>,
        rank: Rank,
        fight: &Fight,
        seed: u64,
    ) {
        for Assignment { name, variable, value } in assignments {
            let random = Random::new(name.bytes().fold(seed, |seed, byte| branch_seed(seed, byte.into())));
            let value = Numbers { rank, random, fight, variables: &self.variables, owner }.value(value);
            self.variables.set(*variable, owner, value);
        }
    }

    /// Now and then, forgets the owners whose last bullet is gone.
    pub(super) fn sweep_owners(&mut self) {
        const SLACK: usize = 16;
        let size = |runner: &Self| runner.owners.links.len() + runner.variables.owner_count();
        if size(self) <= self.owners.next_sweep.max(SLACK) {
            return;
        }
        let mut is_used = vec![false; self.owners.links.len()];
        let others = self
            .lasers
            .iter()
            .map(|laser| &laser.info)
            .chain(self.emitters.iter().map(|emitter| &emitter.info));
        let mut last = None;
        for info in self.straight.infos.iter().chain(&self.steered.infos).chain(others) {
            if last.replace(info.owner) != Some(info.owner) {
                self.owners.index_of(info.owner).into_iter().for_each(|index| is_used[index] = true);
            }
        }
        let mut is_used = is_used.into_iter();
        self.owners.links.retain(|_| is_used.next() == Some(true));
        let mut wanted: Vec<OwnerId> = self.owners.links.iter().map(|&(_, owner)| owner).collect();
        wanted.sort_unstable();
        self.variables.forget_owners(&wanted);
        self.owners.next_sweep = size(self) * 2 + SLACK;
    }
}
