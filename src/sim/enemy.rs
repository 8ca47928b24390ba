//! Enemies on the field: how they move, fire, shield one another and die.

use super::battery::{Battery, Gunner};
use super::familiar::Tie;
use super::flight::Flight;
use super::limits::{Group, Overflow};
use super::{Event, World};
use crate::content::{Content, EnemyKind, Id, Wave};
use crate::math::{FIELD, Random, Sweep, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EnemyId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Boss,
    Enemy(EnemyId),
}

#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub id: EnemyId,
    pub kind: Id<EnemyKind>,
    pub position: Vec2,
    /// Where it was a step ago.
    pub previous: Vec2,
    pub hp: f32,
    pub full_hp: f32,
    pub age: u32,
    pub mirrored: bool,
    pub shielded: bool,
    /// The frame in which it was last hurt.
    pub last_hurt: Option<u32>,
    pub(super) motion: Motion,
    pub(super) seed: u64,
    /// Whether its last move was a jump.
    pub(super) jumped: bool,
    battery: Battery,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Motion {
    Flying(Member),
    Tied(Tie),
}

/// An enemy's place in its wave.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub wave: Id<Wave>,
    /// The wave's place in the timeline.
    pub step: usize,
    pub index: u32,
    pub count: u32,
    pub offset: Vec2,
    pub flight: Flight,
}

impl Member {
    fn offset_at(&self, content: &Content, age: u32) -> Vec2 {
        self.offset + content[self.wave].layout.place(self.index, self.count, age)
    }

    pub fn position(&self, content: &Content, age: u32, mirrored: bool) -> Vec2 {
        mirror_if(mirrored, self.flight.position + self.offset_at(content, age))
    }
}

fn mirror_if(mirrored: bool, point: Vec2) -> Vec2 {
    if mirrored { vec2(FIELD.max.x - point.x, point.y) } else { point }
}

impl Enemy {
    /// Whose familiar it is.
    pub fn owner(&self) -> Option<Owner> {
        match self.motion {
            Motion::Tied(tie) => Some(tie.owner),
            Motion::Flying(_) => None,
        }
    }

    /// Whom it keeps from harm by being alive.
    pub fn ward(&self, content: &Content) -> Option<Owner> {
        self.owner().filter(|_| matches!(self.motion, Motion::Tied(tie) if content[tie.familiar].shields))
    }

    pub(super) fn member(&self) -> Option<&Member> {
        match &self.motion {
            Motion::Flying(member) => Some(member),
            Motion::Tied(_) => None,
        }
    }

    /// Points along its path, as it flies it.
    pub fn course(&self, content: &Content) -> impl Iterator<Item = Vec2> {
        self.member().into_iter().flat_map(move |member| {
            let offset = member.offset_at(content, self.age);
            content[content[member.wave].path]
                .outline()
                .map(move |point| mirror_if(self.mirrored, point + offset))
        })
    }

    fn has_left(&self, content: &Content) -> bool {
        let Some(member) = self.member() else { return false };
        // One that crossed the field or its margin in a single move stays until that move has been tested for hits.
        let is_passing =
            content.tuning.patterns.sweep && FIELD.may_meet(Sweep { from: self.previous, to: self.position });
        let is_near =
            FIELD.grown(content[self.kind].size + content.tuning.enemies.exit_margin).contains(self.position);
        !(is_passing || is_near)
            && member
                .flight
                .is_leaving(&content[content[member.wave].path], member.offset_at(content, self.age))
    }
}

impl World {
    pub(super) fn add_enemy(
        &mut self,
        kind: Id<EnemyKind>,
        position: Vec2,
        motion: Motion,
        mirrored: bool,
        seed: u64,
    ) {
        if self.enemies.len() >= self.content.tuning.enemies.most.get() {
            return self.overflows.note(Overflow::Enemies(match motion {
                Motion::Flying(member) => Group::Wave(member.wave),
                Motion::Tied(tie) => Group::Familiars(tie.familiar),
            }));
        }
        let hp = self.content[kind].hp.eval(self.rank, &mut Random::new(seed)).max(0.01) as f32;
        self.enemies_made += 1;
        self.enemies.push(Enemy {
            id: EnemyId(self.enemies_made),
            kind,
            position,
            previous: position,
            hp,
            full_hp: hp,
            age: 0,
            mirrored,
            shielded: false,
            last_hurt: None,
            motion,
            jumped: false,
            seed,
            battery: Battery::default(),
        });
    }

    pub fn enemy(&self, id: EnemyId) -> Option<&Enemy> {
        self.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok().map(|index| &self.enemies[index])
    }

    pub(super) fn run_enemies(&mut self, content: &Content) {
        // Familiars join the list as it is walked, and an owner always comes before its own.
        let mut index = 0;
        while let Some(mut enemy) = self.enemies.get(index).copied() {
            self.move_enemy(content, &mut enemy);
            self.fire(content, &mut enemy);
            self.summon(content, Owner::Enemy(enemy.id), &content[enemy.kind].familiars, enemy.age);
            self.enemies[index] = Enemy { age: enemy.age + 1, ..enemy };
            index += 1;
        }
        self.raise_shields(content);
        self.wrecks.retain_mut(|wreck| {
            match wreck.frames_left.checked_sub(1) {
                Some(fewer) => wreck.frames_left = fewer,
                None => self.bullets.stop(wreck.emitter),
            }
            self.bullets.is_running(wreck.emitter)
        });
    }

    fn move_enemy(&self, content: &Content, enemy: &mut Enemy) {
        enemy.previous = enemy.position;
        enemy.position = match &mut enemy.motion {
            Motion::Flying(member) => {
                let ship =
                    mirror_if(enemy.mirrored, self.ship.position) - member.offset_at(content, enemy.age);
                enemy.jumped =
                    member.flight.advance(&content[content[member.wave].path], &content.tuning.enemies, ship);
                member.position(content, enemy.age, enemy.mirrored)
            }
            Motion::Tied(tie) => {
                enemy.jumped = content[tie.familiar].tether.lag == 0.0 && self.owner_jumped(tie.owner);
                self.tied_position(*tie, enemy.position, enemy.age, enemy.mirrored)
            }
        };
        if enemy.jumped {
            enemy.previous = enemy.position;
        }
    }

    fn gunner<'a>(&self, content: &'a Content, enemy: &Enemy) -> Gunner<'a> {
        let params = match enemy.motion {
            Motion::Flying(member) => &content[member.wave].params,
            Motion::Tied(tie) => &content[tie.familiar].params,
        };
        let Enemy { position, mirrored, seed, .. } = *enemy;
        let (attacks, rank, difficulty) =
            (&content[enemy.kind].attacks[..], self.rank, self.setup.difficulty);
        Gunner { content, attacks, params, position, mirrored, seed, rank, difficulty }
    }

    fn holds_fire(&self, enemy: &Enemy) -> bool {
        let too_near = |range: f32| enemy.position.distance(self.ship.position) < range;
        self.content[enemy.kind]
            .hold_fire
            .is_some_and(|range| too_near(range) || !FIELD.contains(enemy.position))
    }

    fn fire(&mut self, content: &Content, enemy: &mut Enemy) {
        let (gunner, holds_fire) = (self.gunner(content, enemy), self.holds_fire(enemy));
        enemy.battery.run(&gunner, enemy.age, &mut self.bullets);
        if enemy.jumped {
            enemy.battery.jump(&mut self.bullets);
        }
        for emitter in enemy.battery.emitters() {
            self.bullets.hold_fire(emitter, holds_fire);
            if let Motion::Tied(tie) = enemy.motion {
                self.bullets.face(emitter, tie.facing(content, enemy.mirrored, self.owner_age(tie.owner)));
            }
        }
    }

    fn raise_shields(&mut self, content: &Content) {
        self.enemies.iter_mut().for_each(|enemy| enemy.shielded = false);
        let mut boss_is_shielded = false;
        for index in 0..self.enemies.len() {
            let guard = &self.enemies[index];
            let (ward, radius, centre) = (guard.ward(content), content[guard.kind].shield, guard.position);
            if (ward.is_none() && radius.is_none()) || !FIELD.contains(centre) {
                continue;
            }
            let covers = |point: Vec2| radius.is_some_and(|radius| point.distance(centre) <= radius);
            boss_is_shielded |=
                ward == Some(Owner::Boss) || self.boss.as_ref().is_some_and(|fight| covers(fight.position));
            for enemy in &mut self.enemies {
                let is_covered = content[enemy.kind].shield.is_none() && covers(enemy.position);
                enemy.shielded |= is_covered || ward == Some(Owner::Enemy(enemy.id));
            }
        }
        if let Some(fight) = &mut self.boss {
            fight.shielded = boss_is_shielded;
        }
    }

    /// Takes away the enemies that are dead or gone, and the familiars that have lost their owner.
    pub(super) fn bury_the_dead(&mut self, content: &Content) {
        let mut index = 0;
        while let Some(enemy) = self.enemies.get(index) {
            let is_orphan = enemy.owner().is_some_and(|owner| self.owner_position(owner).is_none());
            let is_burnt_out = content[enemy.kind].fuse.is_some_and(|fuse| enemy.age >= fuse);
            if enemy.hp > 0.0 && !is_burnt_out && !is_orphan && !enemy.has_left(content) {
                index += 1;
                continue;
            }
            let enemy = self.enemies.remove(index);
            enemy.battery.stop(&mut self.bullets);
            if enemy.hp <= 0.0 {
                self.kill(content, &enemy);
            } else if is_burnt_out {
                self.burst(content, &enemy);
            } else if is_orphan && FIELD.contains(enemy.position) {
                self.events.push(Event::FamiliarDismissed { at: enemy.position });
            }
        }
    }

    fn kill(&mut self, content: &Content, enemy: &Enemy) {
        let kind = &content[enemy.kind];
        self.earn(kind.score);
        let wave_drops = match enemy.motion {
            Motion::Flying(member) => content[member.wave].drops.as_ref(),
            Motion::Tied(_) => None,
        };
        self.drop_items(enemy.position, wave_drops.unwrap_or(&kind.drops));
        if kind.cancels {
            self.cash_bullets(|_, owner| enemy.battery.emitters().any(|emitter| emitter == owner));
        }
        self.burst(content, enemy);
    }

    fn burst(&mut self, content: &Content, enemy: &Enemy) {
        self.events.push(Event::EnemyKilled { at: enemy.position, kind: enemy.kind });
        if !self.holds_fire(enemy) {
            self.gunner(content, enemy).fire_on_death(&mut self.bullets, &mut self.wrecks);
        }
    }
}
