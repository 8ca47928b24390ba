//! The enemies on the field: how they come, shield one another and go.

mod arrival;
mod enemy;
mod familiar;
mod member;
mod spawned;

pub use arrival::{Arrival, Role};
pub use enemy::{Enemy, Fate};
use familiar::FamiliarSlot;
pub use familiar::{Owner, Summons};
pub use member::WaveMember;
use spawned::{Spawned, Way};

use super::attacks::DeathAttacks;
use super::body::Body;
use super::context::{Context, stream};
use super::event::Events;
use super::limits::{Group, Overflow};
use super::path_follower::PathFollower;
use super::target::{EnemyId, Foe, Hit, Target};
use crate::content::Content;
use crate::math::{FIELD, Vec2, branch_seed};
use crate::pattern::{EnemyLaunch, Move, OwnerId, Runner};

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
        self.list.iter().filter(|enemy| !content[enemy.kind].invulnerable).flat_map(|enemy| {
            let (foe, owner, shielded, repeats) =
                (Foe::Enemy(enemy.id), enemy.owner(), enemy.shielded, enemy.repeats());
            enemy.circles().map(move |(position, radius)| Target {
                foe,
                owner,
                position,
                radius,
                shielded,
                repeats,
            })
        })
    }

    pub fn bodies(&self, content: &Content) -> impl Iterator<Item = Body> {
        let share = content.tuning.enemies.body_share;
        let harmful = self.list.iter().filter(|enemy| !content[enemy.kind].harmless && !enemy.is_on_ground);
        harmful.flat_map(move |enemy| {
            let velocity = enemy.position - enemy.previous;
            enemy.circles().map(move |(position, size)| Body { position, velocity, radius: size * share })
        })
    }

    pub fn add(&mut self, cx: Context, arrival: Arrival, bullets: &mut Runner, events: &mut Events) {
        if self.list.len() >= cx.content.tuning.enemies.most.get() {
            return events.overflow(Overflow::Enemies(arrival.role.group()));
        }
        self.made += 1;
        self.list.push(Enemy::new(cx, EnemyId(self.made), arrival, bullets));
    }

    /// Adds those of an owner's familiars that are due at its age.
    pub fn summon(
        &mut self,
        cx: Context,
        owner: Owner,
        summons: &Summons,
        bullets: &mut Runner,
        events: &mut Events,
    ) {
        for (place, summon) in summons.due(owner.age) {
            let (group, seed) =
                (&cx.content[summon.group], branch_seed(owner.seed, stream::FIRST_FAMILIAR + place));
            let numbers = &mut cx.numbers(bullets, Some(owner.id), seed);
            let (wanted, tether) = (numbers.whole(&group.count), group.tether(numbers));
            if !cx.includes(group.difficulties) || !numbers.holds(group.condition.as_ref()) {
                continue;
            }
            let count = wanted.min(cx.content.tuning.enemies.most_familiars.get() as u32);
            if count < wanted {
                events.overflow(Overflow::Members(Group::Familiars(summon.group)));
            }
            for index in 0..count {
                let slot = FamiliarSlot { owner: owner.foe, group: summon.group, index, count, tether };
                if !self.list.iter().filter_map(Enemy::slot).any(|taken| taken.is_same_place(slot)) {
                    let arrival = Arrival {
                        kind: group.enemy,
                        role: Role::Familiar(slot),
                        parent: Some(owner.id),
                        position: owner.position,
                        mirrored: owner.mirrored != group.mirrored,
                        is_on_ground: owner.is_on_ground && group.is_part,
                        seed: branch_seed(seed, u64::from(owner.age) << 32 | u64::from(index)),
                        params: None,
                        repeats: owner.repeats || owner.age > summon.after,
                    };
                    self.add(cx, arrival, bullets, events);
                }
            }
        }
    }

    fn index_of_scripts(&self, id: OwnerId) -> Option<usize> {
        self.list.binary_search_by_key(&id, |enemy| enemy.scripts).ok()
    }

    pub fn move_to(&mut self, id: OwnerId, goal: Move) {
        if let Some(index) = self.index_of_scripts(id) {
            self.list[index].move_to(goal);
        }
    }

    /// What a pattern of `parent` has asked for. `phase` is the id of the boss's phase.
    pub fn launched(
        &self,
        cx: Context,
        launch: &EnemyLaunch,
        parent: OwnerId,
        phase: Option<OwnerId>,
        bullets: &Runner,
    ) -> Option<Arrival> {
        let EnemyLaunch { at, direction, speed, mirrored, seed, .. } = *launch;
        let spawn = cx.content.parts.spawns.get(&launch.spawn)?.as_ref()?;
        let alive = || self.index_of_scripts(parent).map(|index| Foe::Enemy(self.list[index].id));
        let bound_to = if spawn.outlives_parent || phase == Some(parent) { None } else { Some(alive()?) };
        let way = spawn.path.map_or(Way::Free { direction, speed }, |path| {
            let course = cx.content[path].course(&mut cx.numbers(bullets, Some(parent), seed));
            Way::Path { follower: PathFollower::new(course, &cx.content.tuning.enemies), origin: at }
        });
        let is_of_phase = phase.is_some() && bullets.variables().family(parent) == phase;
        Some(Arrival {
            kind: spawn.enemy,
            role: Role::Spawned(Spawned { spawn: launch.spawn, bound_to, is_of_phase, way }),
            parent: Some(parent),
            position: at,
            mirrored,
            is_on_ground: false,
            seed,
            params: (!launch.params.is_empty()).then(|| launch.params[..].into()),
            repeats: true,
        })
    }

    pub fn step(&mut self, cx: Context, boss: Option<Owner>, bullets: &mut Runner, events: &mut Events) {
        // New familiars join the list as it is walked.
        let mut index = 0;
        while let Some(enemy) = self.list.get(index) {
            let (before, summons) = (enemy.as_owner(), enemy.summons().clone());
            let owner = enemy.owner().and_then(|owner| self.owner(owner, boss));
            // Its first familiars are counted before its attacks ask for them.
            self.summon(cx, before, &summons, bullets, events);
            self.list[index].step(cx, owner, bullets);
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
            let (owner, radius, centre) = (guard.shielded_owner(content), guard.shield, guard.position);
            if (owner.is_none() && radius.is_none()) || !FIELD.contains(centre) {
                continue;
            }
            let covers = |point: Vec2| radius.is_some_and(|radius| point.distance(centre) <= radius);
            boss_is_shielded |= owner == Some(Foe::Boss) || boss.is_some_and(covers);
            for enemy in &mut self.list {
                let is_covered = enemy.shield.is_none() && covers(enemy.position);
                enemy.shielded |= is_covered || owner == Some(Foe::Enemy(enemy.id));
            }
        }
        boss_is_shielded
    }

    /// Gives the health that it lost.
    pub fn hurt(&mut self, id: EnemyId, hit: &Hit, frame: u32, bullets: &mut Runner) -> f32 {
        self.index_of(id).map_or(0.0, |index| self.list[index].hurt(hit, frame, bullets))
    }

    /// Removes the first enemy from the place `from` on that is dead or gone, and moves `from` up to it.
    pub fn remove_next(
        &mut self,
        cx: Context,
        from: &mut usize,
        boss: Option<Owner>,
        bullets: &mut Runner,
    ) -> Option<(Enemy, Fate)> {
        loop {
            let enemy = self.list.get(*from)?;
            let is_orphan =
                enemy.bonds().into_iter().flatten().any(|owner| self.owner(owner, boss).is_none());
            if let Some(fate) = enemy.fate(cx, is_orphan) {
                enemy.leave(bullets);
                return Some((self.list.remove(*from), fate));
            }
            *from += 1;
        }
    }

    pub fn start_death_attacks(&mut self, cx: Context, enemy: &Enemy, bullets: &mut Runner) {
        enemy.fire_on_death(cx, &mut self.death_attacks, bullets);
    }

    pub fn stop_death_attacks(&mut self, bullets: &mut Runner) {
        self.death_attacks.stop(bullets);
    }
}
