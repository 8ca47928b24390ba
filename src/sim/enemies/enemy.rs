//! One enemy: how it moves and fires, and when it is done.

use super::familiar::{FamiliarSlot, Owner};
use super::member::WaveMember;
use crate::content::{Content, EnemyKind, Id, ItemKind};
use crate::math::{FIELD, Random, Sweep, Vec2};
use crate::pattern::{EmitterId, Runner};
use crate::sim::attacks::{Attacker, Attacks};
use crate::sim::context::Context;
use crate::sim::target::{EnemyId, Foe, Hit, Kill, Weapon};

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
    killed_with: Option<Weapon>,
    role: Role,
    repeats: bool,
    seed: u64,
    /// Whether its last move was a jump.
    jumped: bool,
    attacks: Attacks,
}

/// What brought an enemy, which decides how it moves.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    Member(WaveMember),
    Familiar(FamiliarSlot),
}

/// An enemy that is about to enter.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub kind: Id<EnemyKind>,
    pub role: Role,
    pub position: Vec2,
    pub mirrored: bool,
    pub seed: u64,
    /// Whether there may be no end of its like: it has come back, or its owner has.
    pub repeats: bool,
}

/// Why an enemy leaves the field.
#[derive(Clone, Copy)]
pub enum Fate {
    Killed(Kill),
    FuseRanOut,
    /// Its owner is gone.
    Dismissed,
    Escaped,
}

impl Enemy {
    pub(super) fn new(cx: Context, id: EnemyId, arrival: Arrival) -> Self {
        let Arrival { kind, role, position, mirrored, seed, repeats } = arrival;
        let hp = cx.content[kind].hp.eval(cx.rank, &mut Random::new(seed)).max(0.01) as f32;
        Self {
            id,
            kind,
            position,
            previous: position,
            hp,
            full_hp: hp,
            age: 0,
            mirrored,
            shielded: false,
            last_hurt: None,
            killed_with: None,
            role,
            repeats,
            seed,
            jumped: false,
            attacks: Attacks::default(),
        }
    }

    /// Whether it draws on the allowance.
    pub(in crate::sim) fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whose familiar it is.
    pub fn owner(&self) -> Option<Foe> {
        self.slot().map(|slot| slot.owner)
    }

    /// The owner that cannot be hurt while it lives.
    pub fn shielded_owner(&self, content: &Content) -> Option<Foe> {
        self.slot().filter(|slot| content[slot.group].shields).map(|slot| slot.owner)
    }

    /// Points along its path, as it flies it.
    pub fn course(&self, content: &Content) -> impl Iterator<Item = Vec2> {
        self.member().into_iter().flat_map(move |member| member.outline(content, self.age, self.mirrored))
    }

    pub(super) fn member(&self) -> Option<&WaveMember> {
        if let Role::Member(member) = &self.role { Some(member) } else { None }
    }

    pub(super) fn slot(&self) -> Option<FamiliarSlot> {
        if let Role::Familiar(slot) = self.role { Some(slot) } else { None }
    }

    pub(super) fn as_owner(&self) -> Owner {
        let Self { position, age, jumped, mirrored, seed, repeats, .. } = *self;
        Owner { foe: Foe::Enemy(self.id), position, age, jumped, mirrored, seed, repeats }
    }

    pub(in crate::sim) fn drops<'a>(&self, content: &'a Content) -> &'a [ItemKind] {
        self.member()
            .and_then(|member| content[member.wave].drops.as_ref())
            .unwrap_or(&content[self.kind].drops)
    }

    pub(in crate::sim) fn fired(&self, bullets_of: EmitterId) -> bool {
        self.attacks.emitters().any(|emitter| emitter == bullets_of)
    }

    pub(super) fn step(&mut self, cx: Context, owner: Option<Owner>, ship: Vec2, bullets: &mut Runner) {
        self.advance(cx.content, owner, ship);
        self.attacks.run(&self.attacker(cx), self.age, bullets);
        if self.jumped {
            self.attacks.jump(bullets);
        }
        for emitter in self.attacks.emitters() {
            bullets.hold_fire(emitter, self.holds_fire(cx.content, ship));
            if let Some((slot, owner)) = self.slot().zip(owner) {
                bullets.face(emitter, slot.facing(cx.content, self.mirrored, owner.age));
            }
        }
        self.age += 1;
    }

    fn advance(&mut self, content: &Content, owner: Option<Owner>, ship: Vec2) {
        self.previous = self.position;
        match (&mut self.role, owner) {
            (Role::Member(member), _) => {
                self.jumped = member.advance(content, self.age, self.mirrored, ship);
                self.position = member.position(content, self.age, self.mirrored);
            }
            (Role::Familiar(slot), Some(owner)) => {
                self.jumped = owner.jumped && content[slot.group].tether.lag == 0.0;
                self.position = slot.position(content, owner, self.position, self.age, self.mirrored);
            }
            (Role::Familiar(_), None) => {}
        }
        if self.jumped {
            self.previous = self.position;
        }
    }

    pub(super) fn attacker<'a>(&self, cx: Context<'a>) -> Attacker<'a> {
        let params = match self.role {
            Role::Member(member) => &cx.content[member.wave].params,
            Role::Familiar(slot) => &cx.content[slot.group].params,
        };
        let Self { position, mirrored, seed, .. } = *self;
        Attacker { cx, attacks: &cx.content[self.kind].attacks, params, position, mirrored, seed }
    }

    pub(super) fn holds_fire(&self, content: &Content, ship: Vec2) -> bool {
        let holds = |range: f32| self.position.distance(ship) < range || !FIELD.contains(self.position);
        content[self.kind].hold_fire.is_some_and(holds)
    }

    pub(super) fn stop_attacks(&self, bullets: &mut Runner) {
        self.attacks.stop(bullets);
    }

    /// Gives the health that it lost.
    pub(super) fn hurt(&mut self, hit: &Hit, frame: u32) -> f32 {
        let lost = hit.damage.min(self.hp).max(0.0);
        self.hp -= hit.damage;
        self.last_hurt = Some(frame);
        self.killed_with = self.killed_with.or((self.hp <= 0.0).then_some(hit.weapon));
        lost
    }

    /// `None` while it stays.
    pub(super) fn fate(&self, content: &Content, is_orphan: bool, ship: Vec2) -> Option<Fate> {
        let kind = &content[self.kind];
        if let Some(weapon) = self.killed_with.filter(|_| self.hp <= 0.0) {
            Some(Fate::Killed(Kill { weapon, distance: (self.position.distance(ship) - kind.size).max(0.0) }))
        } else if kind.fuse.is_some_and(|fuse| self.age >= fuse) {
            Some(Fate::FuseRanOut)
        } else if is_orphan {
            Some(Fate::Dismissed)
        } else {
            self.has_left(content).then_some(Fate::Escaped)
        }
    }

    fn has_left(&self, content: &Content) -> bool {
        let Some(member) = self.member() else { return false };
        // One that crossed the field or its margin in a single move stays until that move has been tested for hits.
        let is_passing =
            content.tuning.patterns.sweep && FIELD.may_meet(Sweep { from: self.previous, to: self.position });
        let is_near =
            FIELD.grown(content[self.kind].size + content.tuning.enemies.exit_margin).contains(self.position);
        !(is_passing || is_near) && member.is_leaving(content, self.age)
    }
}
