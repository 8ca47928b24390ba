//! The player: a ship with its whip and lasso, its weapons and its bomb.

mod bomb;
mod lasso;
mod ship;
mod weapons;
mod whip;

pub use bomb::Bomb;
pub use lasso::Lasso;
use lasso::Tension;
pub use ship::{Ship, ShipState};
use weapons::Weapons;
pub use whip::Segment;
use whip::Whip;

use super::context::Context;
use super::event::{Event, Events};
use super::input::{Buttons, Input};
use super::items::Collector;
use super::setup::Setup;
use super::target::{Hit, Target, Weapon};
use super::worth::Worth;
use crate::content::{Content, ItemKind};
use crate::math::{Sweep, Vec2};
use crate::pattern::{Bullet, Numbers, Outcome, Probe, Runner};

#[derive(Clone)]
pub(super) struct Player {
    ship: Ship,
    whip: Whip,
    tension: Tension,
    weapons: Weapons,
    bomb: Option<Bomb>,
    invincible: bool,
    held: Buttons,
    counts: Counts,
    hit_by: Option<Bullet>,
}

/// How often each has happened in the run.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    /// Whether or not a bomb then saved the ship.
    pub hits: u32,
    pub misses: u32,
    pub bombs: u32,
    pub cracks: u32,
    pub continues: u8,
}

/// What a step cost the player.
#[derive(Clone, Copy)]
pub(super) enum Loss {
    Bomb,
    Life { at: Vec2 },
}

impl Player {
    pub fn new(content: &Content, setup: &Setup, usual_power: u32) -> Self {
        let ship = Ship::new(content, setup, usual_power);
        Self {
            ship,
            whip: Whip::default(),
            tension: Tension::new(f32::from(setup.carry.tension.min(199)) / 100.0),
            weapons: Weapons::new(content, &ship, setup.seed),
            bomb: None,
            invincible: setup.invincible,
            held: Buttons::NONE,
            counts: Counts {
                continues: setup.carry.continues,
                cracks: setup.carry.cracks,
                ..Counts::default()
            },
            hit_by: None,
        }
    }

    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    #[cfg(test)]
    pub fn ship_mut(&mut self) -> &mut Ship {
        &mut self.ship
    }

    pub fn whip(&self) -> &[Segment] {
        self.whip.segments()
    }

    pub fn shots(&self) -> &Runner {
        self.weapons.shots()
    }

    pub fn shots_outcome(&self) -> &Outcome {
        self.weapons.outcome()
    }

    pub fn orbs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.weapons.orbs()
    }

    pub fn bomb(&self) -> Option<Bomb> {
        self.bomb
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn hit_by(&self) -> Option<Bullet> {
        self.hit_by
    }

    pub fn is_vulnerable(&self) -> bool {
        self.is_at_risk() && !self.invincible
    }

    /// Whether the rules would let it be hit. Invincibility is for practice, so it scores as the real thing does.
    pub fn is_at_risk(&self) -> bool {
        self.ship.is_present() && self.ship.safe_frames == 0
    }

    pub fn tension(&self) -> f32 {
        self.tension.level()
    }

    pub fn lasso(&self, content: &Content) -> Option<Lasso> {
        let lasso = self.tension.lasso(content.ships[self.ship.kind].lasso, self.ship.position);
        lasso.filter(|_| self.ship.is_present())
    }

    pub fn snap(&self) -> Option<Lasso> {
        self.tension.snap().map(|(lasso, _)| lasso)
    }

    /// The worth of a target whose edge is this far from the ship.
    pub fn worth_at(&self, content: &Content, distance: f32) -> Worth {
        let lasso = &content.ships[self.ship.kind].lasso;
        self.if_at_risk(Worth::at(distance, lasso.near, lasso.far, &content.tuning.lasso))
    }

    /// All that a crack hurts has the crack's worth, however far off it is.
    pub fn worth_of_blow(&self, content: &Content, weapon: Weapon, distance: f32) -> Worth {
        let crack = self.tension.snap().filter(|_| weapon == Weapon::Crack);
        crack.map_or_else(|| self.worth_at(content, distance), |(_, worth)| worth)
    }

    /// With no target, the worth of a catch whose nearest bullet is this far from the ship.
    pub fn worth_of_catch(&self, content: &Content, distance: f32) -> Worth {
        let rules = &content.tuning.lasso;
        self.if_at_risk(Worth::at(distance, rules.catch_near, rules.catch_far, rules))
    }

    fn if_at_risk(&self, worth: Worth) -> Worth {
        if self.is_at_risk() { worth } else { Worth::LEAST }
    }

    pub fn tighten(&mut self, content: &Content, tension: f32, events: &mut Events) {
        self.tension.fill(&content.tuning.lasso, tension, events);
    }

    /// Spends the tension, and adds a hit on each target that the lasso holds.
    pub fn crack(
        &mut self,
        content: &Content,
        lasso: Lasso,
        worth: Worth,
        targets: &[Target],
        hits: &mut Vec<Hit>,
    ) {
        self.tension.crack(lasso, worth);
        self.counts.cracks = self.counts.cracks.saturating_add(1);
        let damage = lasso.kind.damage * (1.0 + content.tuning.lasso.damage_per_worth * worth.steps());
        let held = targets.iter().filter(|target| lasso.holds(target));
        hits.extend(held.map(|&target| Hit { target, weapon: Weapon::Crack, damage, at: target.position }));
    }

    pub fn probe(&self, content: &Content) -> Option<Probe> {
        self.ship.is_present().then(|| Probe {
            path: self.ship.path(content),
            hit_radius: content.ships[self.ship.kind].hit_radius,
            graze_radius: content.tuning.ship.graze_radius,
        })
    }

    pub fn collector(&self) -> Option<Collector> {
        self.ship
            .is_present()
            .then_some(Collector { position: self.ship.position, focused: self.ship.focused })
    }

    /// Notes the buttons that are down, and gives those that were not before.
    pub fn press(&mut self, buttons: Buttons) -> Buttons {
        buttons.without(std::mem::replace(&mut self.held, buttons))
    }

    /// Without `can_fight`, as in a boss's lines, it neither fires nor bombs.
    pub fn fly(
        &mut self,
        content: &Content,
        input: Input,
        pressed: Buttons,
        can_fight: bool,
        events: &mut Events,
    ) -> Option<Loss> {
        self.ship.previous = self.ship.position;
        self.ship.safe_frames = self.ship.safe_frames.saturating_sub(1);
        self.tension.step(&content.tuning.lasso);
        let bombed = can_fight && pressed.contains(Buttons::BOMB) && self.try_bomb(content, events);
        if pressed.contains(Buttons::SWITCH) {
            self.ship.switch_orbs();
            events.push(Event::OrbsSwitched);
        }
        let missed_at = self.ship.fly(content, input);
        self.ship.firing = can_fight && self.ship.is_present() && input.buttons.contains(Buttons::FIRE);
        let Some(at) = missed_at else { return bombed.then_some(Loss::Bomb) };
        self.counts.misses += 1;
        events.push(Event::Missed { at });
        Some(Loss::Life { at })
    }

    fn try_bomb(&mut self, content: &Content, events: &mut Events) -> bool {
        let ship = &mut self.ship;
        if ship.bombs == 0 || self.bomb.is_some() || matches!(ship.state, ShipState::Returning { .. }) {
            return false;
        }
        ship.bombs -= 1;
        ship.state = ShipState::Flying;
        ship.safe_frames = ship.safe_frames.max(content.tuning.ship.bomb_safe_frames);
        self.counts.bombs += 1;
        self.bomb = Some(Bomb { origin: ship.position, age: 0 });
        events.push(Event::BombStarted { at: ship.position });
        true
    }

    /// Moves the whip and the shots, and adds the hits that they land.
    pub fn attack(&mut self, cx: Context, is_dawn: bool, targets: &[Target], hits: &mut Vec<Hit>) {
        let strength = if is_dawn { cx.content.tuning.clock.dawn_damage } else { 1.0 };
        self.whip.step(cx.content, &self.ship, strength, targets, hits);
        self.weapons.step(cx, &self.ship, targets, hits);
    }

    /// Gives `hits` the last move, the radius and the damage of all its fire. What it says has hit is spent.
    pub fn spend_fire(&mut self, content: &Content, mut hits: impl FnMut(Weapon, Sweep, f32, f32) -> bool) {
        self.whip.spend(&content.ships[self.ship.kind].whip, |path, radius, damage| {
            hits(Weapon::Whip, path, radius, damage)
        });
        self.weapons.spend(|path, radius, damage| hits(Weapon::Shot, path, radius, damage));
    }

    /// Spreads a burning bomb and adds its hits. Gives the test for what its blast covers.
    pub fn burn_bomb<'a>(
        &mut self,
        content: &'a Content,
        targets: &[Target],
        hits: &mut Vec<Hit>,
    ) -> Option<impl Fn(Vec2) -> bool + use<'a>> {
        let (kind, bomb) = (&content.ships[self.ship.kind].bomb, self.bomb?);
        let bomb = Bomb { age: bomb.age + 1, ..bomb };
        self.bomb = (bomb.age < kind.frames).then_some(bomb);
        let covers = move |point| bomb.covers(kind, content.tuning.ship.bomb_core_radius, point);
        let damage = kind.damage / kind.frames as f32;
        let covered = targets.iter().filter(|target| covers(target.position));
        hits.extend(covered.map(|&target| Hit { target, weapon: Weapon::Bomb, damage, at: target.position }));
        Some(covers)
    }

    /// A bullet, or else a body, has touched the ship.
    pub fn touch(&mut self, content: &Content, bullet: Option<Bullet>, events: &mut Events) {
        if self.is_vulnerable() {
            self.ship.state = ShipState::Hit { frames_left: content.tuning.ship.rescue_frames };
            self.counts.hits += 1;
            self.hit_by = bullet;
            events.push(Event::ShipHit { at: self.ship.position });
        }
    }

    pub fn gain(&mut self, content: &Content, item: ItemKind, events: &mut Events) {
        self.ship.gain(content, item, events);
    }

    pub fn continues_left(&self, content: &Content) -> u8 {
        content.tuning.ship.continues.saturating_sub(self.counts.continues)
    }

    /// A continue gives back the lives, and the power that the stage expects.
    pub fn take_continue(&mut self, cx: Context) {
        let rules = &cx.content.tuning.ship;
        self.counts.continues += 1;
        self.ship.lives = rules.lives;
        self.ship.power =
            self.ship.power.max(Numbers::plain(cx.rank).whole(&cx.stage.power)).min(rules.full_power);
    }

    pub fn place(&mut self, content: &Content, at: Vec2) {
        self.ship.position = self.ship.destination(content, at, Input::default());
        self.ship.previous = self.ship.position;
    }

    pub fn protect(&mut self, frames: u32) {
        self.ship.safe_frames = frames;
    }

    pub fn restore_continues(&mut self) {
        self.counts.continues = 0;
    }

    pub fn disarm(&mut self) {
        self.weapons.disarm();
    }
}
