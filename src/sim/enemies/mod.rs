//! The enemies on the field: how they come, shield one another and go.

mod enemy;
mod familiar;
mod member;

pub use enemy::{Arrival, Enemy, Fate, Role};
use familiar::FamiliarSlot;
pub use familiar::Owner;
pub use member::WaveMember;

use super::attacks::DeathAttacks;
use super::body::Body;
use super::context::Context;
use super::event::Events;
use super::limits::{Group, Overflow};
use super::target::{EnemyId, Foe, Hit, Target};
use crate::content::{Content, Familiar, Id};
use crate::math::{FIELD, Random, Vec2, branch_seed};
use crate::pattern::Runner;

/// Keeps familiars' random streams apart from those of their owner's attacks.
const FIRST_FAMILIAR_STREAM: u64 = 1 << 32;

#[derive(Clone, Default)]
pub(super) struct Enemies {
    /// By rising id, so an owner always comes before its familiars.
    list: Vec<Enemy>,
    made: u32,
    death_attacks: DeathAttacks,
}

impl Enemies {
    pub fn list(&self) -> &[Enemy] {
        &self.list
    }

    fn index_of(&self, id: EnemyId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }

    /// `boss` is the boss while it fights.
    pub fn owner(&self, foe: Foe, boss: Option<Owner>) -> Option<Owner> {
        match foe {
            Foe::Boss => boss,
            Foe::Enemy(id) => self.index_of(id).map(|index| self.list[index].as_owner()),
        }
    }

    /// For each member of a wave, that wave's place in the timeline.
    pub fn waves(&self) -> impl Iterator<Item = usize> {
        self.list.iter().filter_map(|enemy| Some(enemy.member()?.step))
    }

    pub fn targets(&self, content: &Content) -> impl Iterator<Item = Target> {
        self.list.iter().filter(|enemy| !content[enemy.kind].invulnerable).map(|enemy| Target {
            foe: Foe::Enemy(enemy.id),
            owner: enemy.owner(),
            position: enemy.position,
            radius: content[enemy.kind].size,
            shielded: enemy.shielded,
            repeats: enemy.repeats(),
        })
    }

    pub fn bodies(&self, content: &Content) -> impl Iterator<Item = Body> {
        let share = content.tuning.enemies.body_share;
        let harmful = self.list.iter().filter(|enemy| !content[enemy.kind].harmless);
        harmful.map(move |enemy| Body::new(enemy.previous, enemy.position, content[enemy.kind].size * share))
    }

    pub fn add(&mut self, cx: Context, arrival: Arrival, events: &mut Events) {
        if self.list.len() >= cx.content.tuning.enemies.most.get() {
            return events.overflow(Overflow::Enemies(match arrival.role {
                Role::Member(member) => Group::Wave(member.wave),
                Role::Familiar(slot) => Group::Familiars(slot.group),
            }));
        }
        self.made += 1;
        self.list.push(Enemy::new(cx, EnemyId(self.made), arrival));
    }

    /// Adds those of an owner's familiars that are due at its age.
    pub fn summon(&mut self, cx: Context, owner: Owner, groups: &[Id<Familiar>], events: &mut Events) {
        for (&id, stream) in groups.iter().zip(FIRST_FAMILIAR_STREAM..) {
            let group = &cx.content[id];
            let is_due = |since: u32| {
                since == 0 || group.respawn.is_some_and(|interval| since.is_multiple_of(interval))
            };
            if !owner.age.checked_sub(group.after).is_some_and(is_due) || !cx.includes(group.difficulties) {
                continue;
            }
            let seed = branch_seed(owner.seed, stream);
            let wanted = group.count.eval(cx.rank, &mut Random::new(seed)) as u32;
            let count = wanted.min(cx.content.tuning.enemies.most_familiars.get() as u32);
            if count < wanted {
                events.overflow(Overflow::Members(Group::Familiars(id)));
            }
            for index in 0..count {
                let slot = FamiliarSlot { owner: owner.foe, group: id, index, count };
                if !self.list.iter().any(|enemy| enemy.slot() == Some(slot)) {
                    let arrival = Arrival {
                        kind: group.enemy,
                        role: Role::Familiar(slot),
                        position: owner.position,
                        mirrored: owner.mirrored != group.mirrored,
                        seed: branch_seed(seed, u64::from(owner.age) << 32 | u64::from(index)),
                        repeats: owner.repeats || owner.age > group.after,
                    };
                    self.add(cx, arrival, events);
                }
            }
        }
    }

    pub fn step(
        &mut self,
        cx: Context,
        boss: Option<Owner>,
        ship: Vec2,
        bullets: &mut Runner,
        events: &mut Events,
    ) {
        // New familiars join the list as it is walked.
        let mut index = 0;
        while let Some(enemy) = self.list.get(index) {
            let (before, groups) = (enemy.as_owner(), &cx.content[enemy.kind].familiars);
            let owner = enemy.owner().and_then(|owner| self.owner(owner, boss));
            self.list[index].step(cx, owner, ship, bullets);
            self.summon(cx, before, groups, events);
            index += 1;
        }
        self.death_attacks.run(bullets);
    }

    /// Works out who is shielded, and gives whether a boss at `boss` is.
    pub fn raise_shields(&mut self, content: &Content, boss: Option<Vec2>) -> bool {
        self.list.iter_mut().for_each(|enemy| enemy.shielded = false);
        let mut boss_is_shielded = false;
        for index in 0..self.list.len() {
            let guard = &self.list[index];
            let (owner, radius, centre) =
                (guard.shielded_owner(content), content[guard.kind].shield, guard.position);
            if (owner.is_none() && radius.is_none()) || !FIELD.contains(centre) {
                continue;
            }
            let covers = |point: Vec2| radius.is_some_and(|radius| point.distance(centre) <= radius);
            boss_is_shielded |= owner == Some(Foe::Boss) || boss.is_some_and(covers);
            for enemy in &mut self.list {
                let is_covered = content[enemy.kind].shield.is_none() && covers(enemy.position);
                enemy.shielded |= is_covered || owner == Some(Foe::Enemy(enemy.id));
            }
        }
        boss_is_shielded
    }

    /// Gives the health that it lost.
    pub fn hurt(&mut self, id: EnemyId, hit: &Hit, frame: u32) -> f32 {
        self.index_of(id).map_or(0.0, |index| self.list[index].hurt(hit, frame))
    }

    /// Removes the first enemy from the place `from` on that is dead or gone, and moves `from` up to it.
    pub fn remove_next(
        &mut self,
        content: &Content,
        from: &mut usize,
        boss: Option<Owner>,
        ship: Vec2,
        bullets: &mut Runner,
    ) -> Option<(Enemy, Fate)> {
        loop {
            let enemy = self.list.get(*from)?;
            let is_orphan = enemy.owner().is_some_and(|owner| self.owner(owner, boss).is_none());
            if let Some(fate) = enemy.fate(content, is_orphan, ship) {
                enemy.stop_attacks(bullets);
                return Some((self.list.remove(*from), fate));
            }
            *from += 1;
        }
    }

    pub fn start_death_attacks(&mut self, cx: Context, enemy: &Enemy, ship: Vec2, bullets: &mut Runner) {
        if !enemy.holds_fire(cx.content, ship) {
            self.death_attacks.start(&enemy.attacker(cx), bullets);
        }
    }

    pub fn stop_death_attacks(&mut self, bullets: &mut Runner) {
        self.death_attacks.stop(bullets);
    }
}
