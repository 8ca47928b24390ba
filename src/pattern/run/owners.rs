//! Which enemy each emitter belongs to. Bullets know only their emitter, and outlive both.

use super::bullet::EmitterId;
use crate::pattern::{OwnerId, Variables};

const SLACK: usize = 16;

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

    pub fn emitters_of(&self, owner: OwnerId) -> impl Iterator<Item = EmitterId> {
        self.links.iter().filter(move |&&(_, linked)| linked == owner).map(|&(emitter, _)| emitter)
    }

    fn size(&self, variables: &Variables) -> usize {
        self.links.len() + variables.owner_count()
    }

    /// Whether so many have come since the last sweep that another is worth its time.
    pub fn needs_sweep(&self, variables: &Variables) -> bool {
        self.size(variables) > self.next_sweep.max(SLACK)
    }

    /// Forgets the emitters that are not `in_use`, and the dead owners that then have none.
    pub fn sweep(&mut self, in_use: impl Iterator<Item = EmitterId>, variables: &mut Variables) {
        let (mut is_used, mut last) = (vec![false; self.links.len()], None);
        for emitter in in_use.filter(|&emitter| last.replace(emitter) != Some(emitter)) {
            self.index_of(emitter).into_iter().for_each(|index| is_used[index] = true);
        }
        let mut is_used = is_used.into_iter();
        self.links.retain(|_| is_used.next() == Some(true));
        let mut wanted: Vec<OwnerId> = self.links.iter().map(|&(_, owner)| owner).collect();
        wanted.sort_unstable();
        variables.forget_owners(&wanted);
        self.next_sweep = self.size(variables) * 2 + SLACK;
    }
}
