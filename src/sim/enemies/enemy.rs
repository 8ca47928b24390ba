//! One enemy: how it moves and fires, and when it is done.

use super::arrival::{Arrival, Role};
use super::familiar::{FamiliarSlot, Owner, Summons};
use super::member::WaveMember;
use crate::content::{Content, EnemyKind, Id, ItemKind, Turns};
use crate::math::{FIELD, Sweep, Vec2, branch_seed};
use crate::pattern::{Move, OwnerId, Runner};
use crate::sim::attacks::{Attacker, Attacks, DeathAttacks, Params};
use crate::sim::context::{Context, stream};
use crate::sim::hull::Hull;
use crate::sim::steering::Steering;
use crate::sim::target::{EnemyId, Foe, Hit, Kill, Weapon};

#[derive(Clone, Debug)]
pub struct Enemy {
    pub id: EnemyId,
    pub kind: Id<EnemyKind>,
    pub position: Vec2,
    /// Where it was a step ago.
    pub previous: Vec2,
    /// How far it has turned from facing down, in degrees.
    pub turn: f32,
    pub hull: Hull,
    pub scale: f32,
    pub hp: f32,
    pub full_hp: f32,
    pub score: u32,
    pub age: u32,
    pub mirrored: bool,
    /// It is fixed to the scenery, and does not hurt by touch.
    pub is_on_ground: bool,
    /// The radius within which it shields others.
    pub shield: Option<f32>,
    pub shielded: bool,
    /// The frame in which it was last hurt.
    pub last_hurt: Option<u32>,
    /// What its scripts know it by.
    pub(in crate::sim) scripts: OwnerId,
    parent: Option<OwnerId>,
    hold_fire: Option<f32>,
    fuse: Option<u32>,
    killed_with: Option<Weapon>,
    role: Role,
    repeats: bool,
    seed: u64,
    /// Where it would be if its patterns never moved it.
    base: Vec2,
    steering: Steering,
    /// Whether its last move was a jump.
    jumped: bool,
    attacks: Attacks,
    summons: Summons,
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
    pub(super) fn new(cx: Context, id: EnemyId, arrival: Arrival, bullets: &mut Runner) -> Self {
        let Arrival {
            kind: kind_id,
            mut role,
            parent,
            mut position,
            mirrored,
            is_on_ground,
            seed,
            params,
            repeats,
        } = arrival;
        let (kind, scripts) = (&cx.content[kind_id], bullets.variables_mut().add_owner(parent));
        bullets.assign(
            &kind.variables,
            Some(scripts),
            cx.rank,
            &cx.fight,
            branch_seed(seed, stream::VARIABLES),
        );
        let hp = cx.numbers(bullets, Some(scripts), seed).value(&kind.hp).max(0.01) as f32;
        let numbers = &mut cx.numbers(bullets, Some(scripts), branch_seed(seed, stream::NUMBERS));
        let hull = Hull::new(&kind.size, &kind.hitboxes, mirrored, numbers);
        if let Role::Member(member @ WaveMember { ground: Some(_), .. }) = &mut role
            && position.y < 0.0
        {
            // However large it is, it scrolls into view.
            let higher = (position.y + hull.reach() + cx.content.tuning.enemies.exit_margin / 2.0).max(0.0);
            member.offset.y -= higher;
            position.y -= higher;
        }
        let mut enemy = Self {
            id,
            kind: kind_id,
            position,
            previous: position,
            turn: 0.0,
            hull,
            scale: numbers.positive(&kind.scale),
            hp,
            full_hp: hp,
            score: numbers.whole(&kind.score),
            age: 0,
            mirrored,
            is_on_ground,
            shield: kind.shield.as_ref().map(|radius| numbers.positive(radius)),
            shielded: false,
            last_hurt: None,
            scripts,
            parent,
            hold_fire: kind.hold_fire.as_ref().map(|range| numbers.float(range)),
            fuse: kind.fuse.as_ref().map(|frames| numbers.whole(frames)),
            killed_with: None,
            role,
            repeats,
            seed,
            base: position,
            steering: Steering::default(),
            jumped: false,
            attacks: Attacks::default(),
            summons: Summons::new(cx.content, &kind.familiars, numbers),
        };
        enemy.attacks = Attacks::new(&enemy.attacker(cx), params, bullets);
        enemy.count_with_parent(1, bullets);
        enemy
    }

    /// Whether it draws on the allowance.
    pub(in crate::sim) fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whose familiar or part it is.
    pub fn owner(&self) -> Option<Foe> {
        self.slot().map(|slot| slot.owner)
    }

    pub fn is_part(&self, content: &Content) -> bool {
        self.slot().is_some_and(|slot| content[slot.group].is_part)
    }

    /// The owner that cannot be hurt while it lives.
    pub fn shielded_owner(&self, content: &Content) -> Option<Foe> {
        self.slot().filter(|slot| content[slot.group].shields).map(|slot| slot.owner)
    }

    /// Each of its hit circles, as a centre and a radius.
    pub fn circles(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.hull.circles(self.position, self.turn)
    }

    /// Points along its path, as it flies it when the ground has `scrolled` so far.
    pub fn course(&self, scrolled: f64) -> impl Iterator<Item = Vec2> {
        let points = self
            .member()
            .into_iter()
            .flat_map(move |member| member.outline(scrolled, self.age, self.mirrored));
        points.map(|point| point + self.steering.shift())
    }

    pub(in crate::sim) fn member(&self) -> Option<&WaveMember> {
        if let Role::Member(member) = &self.role { Some(member) } else { None }
    }

    pub(super) fn slot(&self) -> Option<FamiliarSlot> {
        if let Role::Familiar(slot) = self.role { Some(slot) } else { None }
    }

    /// Whom it leaves with.
    pub(super) fn bonds(&self) -> [Option<Foe>; 2] {
        match &self.role {
            Role::Spawned(spawned) => [spawned.bound_to, spawned.is_of_phase.then_some(Foe::Boss)],
            _ => [self.owner(), None],
        }
    }

    pub(super) fn summons(&self) -> &Summons {
        &self.summons
    }

    pub(super) fn as_owner(&self) -> Owner {
        let Self { scripts: id, position, age, turn, jumped, mirrored, is_on_ground, seed, repeats, .. } =
            *self;
        Owner {
            foe: Foe::Enemy(self.id),
            id,
            position,
            age,
            turn,
            jumped,
            mirrored,
            is_on_ground,
            seed,
            repeats,
        }
    }

    pub(in crate::sim) fn drops<'a>(&self, content: &'a Content) -> &'a [ItemKind] {
        self.member()
            .and_then(|member| content[member.wave].drops.as_ref())
            .unwrap_or(&content[self.kind].drops)
    }

    pub(super) fn move_to(&mut self, goal: Move) {
        self.steering.move_to(self.position, goal);
    }

    pub(super) fn step(&mut self, cx: Context, owner: Option<Owner>, bullets: &mut Runner) {
        let turns = cx.content[self.kind].turns;
        self.advance(cx, owner, bullets);
        // The ground's motion is not its own.
        let velocity = self.position
            - self.previous
            - Vec2::DOWN * if self.is_on_ground { cx.scroll_speed } else { 0.0 };
        let is_moving = velocity.length_squared() > 1e-6;
        self.turn = match (turns, owner) {
            (Turns::TowardShip, _) => (self.position - cx.fight.ship).direction(),
            (Turns::AlongFlight, _) if is_moving => (-velocity).direction(),
            (Turns::No, Some(owner)) if self.is_part(cx.content) => owner.turn,
            _ => self.turn,
        };
        self.attacks.run(&self.attacker(cx), self.age, bullets);
        if self.jumped {
            self.attacks.jump(bullets);
        }
        let facing = match (&self.role, owner) {
            _ if turns == Turns::TowardShip || self.is_part(cx.content) => Some(self.turn + 180.0),
            (Role::Familiar(slot), Some(owner)) => Some(slot.facing(self.mirrored, owner.age)),
            (Role::Spawned(spawned), _) => spawned.flight().map(|(direction, _)| direction),
            _ => None,
        };
        let (pilot, holds_fire) = (self.attacks.pilot(bullets), self.holds_fire(cx.fight.ship));
        for emitter in self.attacks.emitters() {
            bullets.hold_fire(emitter, holds_fire);
            facing
                .filter(|_| Some(emitter) != pilot)
                .into_iter()
                .for_each(|facing| bullets.face(emitter, facing));
        }
        if let Some(state) = bullets.variables_mut().owner_mut(self.scripts) {
            let is_read = is_moving && cx.content.tuning.enemies.scripts_read_motion;
            (state.velocity, state.faces_its_way) =
                (if is_read { velocity } else { Vec2::ZERO }, facing.is_none());
        }
        self.age += 1;
    }

    fn advance(&mut self, cx: Context, owner: Option<Owner>, bullets: &mut Runner) {
        let (has_pilot, push, glide) =
            (self.attacks.pilot(bullets).is_some(), self.attacks.take_push(bullets), self.steering.glide());
        let mut jumped = false;
        match (&mut self.role, owner) {
            (Role::Member(member), _) => {
                jumped = glide.is_none() && member.advance(cx, self.age, self.mirrored);
                self.base = member.position(cx.scrolled, self.age, self.mirrored);
            }
            (Role::Familiar(slot), Some(owner)) => {
                jumped = (owner.jumped && slot.tether.lag == 0.0)
                    || (self.age == 0 && cx.content[slot.group].is_part);
                self.base = slot.position(cx.content, owner, self.base, self.age, self.mirrored);
            }
            (Role::Familiar(_), None) => {}
            (Role::Spawned(spawned), _) if glide.is_some() => spawned.keep_flying(Vec2::ZERO),
            (Role::Spawned(_), _) if has_pilot && push.is_jump => {}
            (Role::Spawned(spawned), _) if has_pilot => spawned.keep_flying(push.step),
            (Role::Spawned(spawned), _) => {
                (self.base, jumped) = spawned.advance(cx, self.base, self.mirrored)
            }
        }
        self.jumped = glide.map_or(jumped || push.is_jump, |(_, is_jump)| is_jump);
        let next = self.steering.place(self.base, glide.map(|(to, _)| to), push);
        (self.previous, self.position) = (if self.jumped { next } else { self.position }, next);
    }

    fn attacker<'a>(&self, cx: Context<'a>) -> Attacker<'a> {
        let (params, flight) = match &self.role {
            Role::Member(member) => (&cx.content[member.wave].params[..], None),
            Role::Familiar(slot) => (&cx.content[slot.group].params[..], None),
            Role::Spawned(spawned) => (&[][..], spawned.flight()),
        };
        let (Self { scripts: id, position, mirrored, seed, .. }, kind) = (self, &cx.content[self.kind]);
        let turn = if kind.turns == Turns::AlongFlight { 0.0 } else { self.turn };
        let params = Params::Replacing(params);
        Attacker {
            cx,
            id: *id,
            attacks: &kind.attacks,
            params,
            position: *position,
            turn,
            flight,
            mirrored: *mirrored,
            seed: *seed,
        }
    }

    fn holds_fire(&self, ship: Vec2) -> bool {
        self.hold_fire
            .is_some_and(|range| self.position.distance(ship) < range || !FIELD.contains(self.position))
    }

    pub(super) fn fire_on_death(&self, cx: Context, death_attacks: &mut DeathAttacks, bullets: &mut Runner) {
        if !self.holds_fire(cx.fight.ship) {
            death_attacks.start(&self.attacker(cx), self.attacks.clone(), bullets);
        }
    }

    pub(super) fn leave(&self, bullets: &mut Runner) {
        self.attacks.stop(bullets);
        self.count_with_parent(-1, bullets);
        bullets.variables_mut().retire_owner(self.scripts);
    }

    fn count_with_parent(&self, change: i32, bullets: &mut Runner) {
        if let Some(parent) = self.parent.and_then(|parent| bullets.variables_mut().owner_mut(parent)) {
            let count = if self.slot().is_some() { &mut parent.familiars } else { &mut parent.spawned };
            *count = count.saturating_add_signed(change);
        }
    }

    /// Gives the health that it lost.
    pub(super) fn hurt(&mut self, hit: &Hit, frame: u32, bullets: &mut Runner) -> f32 {
        let lost = hit.damage.min(self.hp).max(0.0);
        self.hp -= hit.damage;
        self.last_hurt = Some(frame);
        self.killed_with = self.killed_with.or((self.hp <= 0.0).then_some(hit.weapon));
        if let Some(state) = bullets.variables_mut().owner_mut(self.scripts) {
            state.health = (self.hp / self.full_hp).max(0.0);
        }
        lost
    }

    /// `None` while it stays.
    pub(super) fn fate(&self, cx: Context, is_orphan: bool) -> Option<Fate> {
        if let Some(weapon) = self.killed_with {
            let gaps = self.circles().map(|(centre, radius)| centre.distance(cx.fight.ship) - radius);
            Some(Fate::Killed(Kill { weapon, distance: gaps.fold(f32::INFINITY, f32::min).max(0.0) }))
        } else if self.fuse.is_some_and(|fuse| self.age >= fuse) {
            Some(Fate::FuseRanOut)
        } else if is_orphan {
            Some(Fate::Dismissed)
        } else {
            self.has_left(cx).then_some(Fate::Escaped)
        }
    }

    fn has_left(&self, cx: Context) -> bool {
        let rules = &cx.content.tuning;
        // One that crossed the field or its margin in a single move stays until that move has been tested for hits.
        let is_near = FIELD.grown(self.hull.reach() + rules.enemies.exit_margin).contains(self.position)
            || (rules.patterns.sweep && FIELD.may_meet(Sweep { from: self.previous, to: self.position }));
        if is_near || self.steering.is_gliding() {
            return false;
        }
        let approach = (self.position - self.previous).dot(FIELD.centre() - self.position);
        match &self.role {
            Role::Familiar(_) => false,
            Role::Member(_) if self.steering.has_moved() || self.is_on_ground => approach < 0.0,
            Role::Member(member) => member.is_leaving(cx.scrolled, self.age),
            Role::Spawned(spawned) => {
                !spawned.is_on_its_path()
                    && (approach < 0.0 || (approach == 0.0 && self.age > rules.pace.longest_idle_wait))
            }
        }
    }
}
