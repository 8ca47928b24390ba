//! What events set off: particles, popups, a shake or a flash.

use super::crack::Crack;
use super::enemies::SHIELD;
use super::moment::{Moment, ease_out, share};
use super::popups::{Popups, Shape};
use super::shake::Shake;
use super::{bomb, bullets, items, worth};
use crate::content::{BossFate, BossRole, EnemyKind, ItemKind};
use crate::math::{FIELD, Random, Vec2, lerp, vec2};
use crate::text::{Message, msg};

use crate::particles::{Library, Particles};
use crate::pattern::{Bullet, CueKind, Look};
use crate::sim::{Clock, Event, PhaseResult, Status, World};
use crate::view::{Canvas, Rgba, ink};

/// The systems that events start, which are preloaded for every stage.
pub const SYSTEMS: &[&str] = &[
    "sparks",
    "graze",
    "cancel",
    "charge",
    "bomb-burst",
    "crack",
    "dawn",
    "ship-death",
    "explosion-small",
    "explosion-medium",
    "explosion-large",
    "boss-blast",
];
/// The field flashes at most this often: twice a second.
const FRAMES_BETWEEN_FLASHES: u32 = 30;
const FLASH_FRAMES: f32 = 20.0;
const DISSOLVE_FRAMES: u32 = 22;
const MOST_DISSOLVING: usize = 3000;
/// A kill's points are written if it is worth this many usual enemies.
const RICH_KILL: u32 = 4;
const CLOSE_CALL_FRAMES: u32 = 50;
const KILLER_FRAMES: u32 = 100;

struct Dissolving {
    at: Vec2,
    facing: Vec2,
    look: Look,
    age: u32,
    /// How much it ages in a frame.
    pace: u32,
}

/// What hit the ship, kept in view after the field has been cleared.
struct Killer {
    at: Vec2,
    bullet: Option<Bullet>,
    age: u32,
}

pub struct Effects {
    particles: Particles,
    popups: Popups,
    dissolving: Vec<Dissolving>,
    killer: Option<Killer>,
    /// Frames for which the hit point still shows, after a graze.
    close_call: u32,
    /// The last flash, and the frames since.
    flash: (Rgba, u32),
    shake: Shake,
    random: Random,
}

/// Starts the effects of one step's events.
struct EffectStarter<'a> {
    effects: &'a mut Effects,
    world: &'a World,
    systems: &'a Library,
    own_colour: Rgba,
}

impl Effects {
    pub fn new(world: &World) -> Self {
        Self {
            particles: Particles::new(world.setup().seed),
            popups: Popups::default(),
            dissolving: Vec::new(),
            killer: None,
            close_call: 0,
            flash: (ink::WHITE.faded(0.0), u32::MAX),
            shake: Shake::default(),
            random: Random::new(world.setup().seed),
        }
    }

    pub fn step(&mut self, world: &World, events: &[Event], crack: Option<&Crack>, systems: &Library) {
        self.shake.step();
        self.flash.1 = self.flash.1.saturating_add(1);
        self.close_call = self.close_call.saturating_sub(1);
        self.popups.step(world.ship().position);
        self.dissolving.retain_mut(|bullet| {
            bullet.age += bullet.pace;
            bullet.age < DISSOLVE_FRAMES
        });
        // At a game over it stays, for the player to study.
        let longest = if world.status() == Status::GameOver { KILLER_FRAMES / 2 } else { KILLER_FRAMES };
        self.killer =
            self.killer.take().map(|killer| Killer { age: (killer.age + 1).min(longest), ..killer });
        self.killer.take_if(|killer| killer.age == KILLER_FRAMES);

        let mut starter = EffectStarter {
            effects: self,
            world,
            systems,
            own_colour: Rgba::from_bytes(world.ship_kind().color),
        };
        events.iter().for_each(|&event| starter.event(event));
        starter.cancelled(events);
        if let Some((at, heat)) = crack.and_then(Crack::burst) {
            starter.burst("crack", at, 0.7 + 0.6 * heat, worth::colour(heat));
            starter.effects.shake.jolt(0.55 + 0.35 * heat);
        }
        if !world.is_over() {
            starter.ongoing();
        }
        self.particles.step();
    }

    /// From 1 just after a graze, to 0.
    pub fn close_call(&self) -> f32 {
        share(self.close_call as f32, 15.0)
    }

    pub fn shake(&self, now: Moment) -> Vec2 {
        self.shake.offset(now)
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        for bullet in &self.dissolving {
            let passed = share(now.effect_age(bullet.age), DISSOLVE_FRAMES as f32);
            let at = bullet.at + bullet.facing * (8.0 * ease_out(passed));
            bullets::draw_dissolving(canvas, now, bullet.look, at, bullet.facing, passed);
        }
        canvas.particles(&self.particles, now.blend);
        self.popups.draw(canvas, now);
    }

    /// The flash and the words, which do not shake.
    pub fn draw_overlay(&self, canvas: &mut Canvas, now: Moment) {
        if now.options.flashes {
            let left = 1.0 - share(now.effect_age(self.flash.1), FLASH_FRAMES);
            canvas.rect(FIELD, self.flash.0.faded(left * left).light());
        }
        self.popups.draw_words(canvas, now);
    }

    pub fn draw_killer(&self, canvas: &mut Canvas, now: Moment) {
        let Some(Killer { at, bullet, age }) = &self.killer else { return };
        let (age, kinds) = (now.effect_age(*age), now.world.content().program.looks());
        let size = bullet.map_or(16.0, |bullet| kinds.kind(bullet.look.kind).size * bullet.look.scale);
        let radius = (size / 2.0 + 7.0) * lerp(2.5, 1.0, ease_out(age / 10.0));
        // It gives way to the ship that comes back.
        let is_back = now.world.ship().safe_frames > 0 && !now.world.is_over();
        let room = if is_back { share(at.distance(now.ship_position()) - radius - 12.0, 36.0) } else { 1.0 };
        canvas.push_opacity(share(KILLER_FRAMES as f32 - age, 20.0) * room);
        canvas.soft_oval(*at, Vec2::UP * (radius * 2.6), radius * 2.6, ink::BLACK.faded(0.9));
        bullet.iter().for_each(|bullet| bullets::draw_one(canvas, now, bullet));
        canvas.ring(*at, radius, 1.6, Rgba::hex(0xff3050));
        for quarter in 0..4 {
            let way = Vec2::toward(45.0 + quarter as f32 * 90.0);
            canvas.line(*at + way * (radius - 2.0), *at + way * (radius + 7.0), 1.6, ink::WHITE);
        }
        canvas.pop();
    }
}

impl EffectStarter<'_> {
    fn event(&mut self, event: Event) {
        let (ship, own) = (self.world.ship().position, self.own_colour);
        match event {
            Event::WhipHit { at, low } => {
                let colour = if low { ink::ROSE } else { own.mix(ink::WHITE, 0.3) };
                if self.effects.popups.add_sparingly(Shape::Ripple(3.0, 18.0), at, colour.faded(0.45), 14, 6)
                {
                    self.burst("sparks", at, 0.85, colour.faded(0.7));
                }
            }
            Event::ShotHit { at, .. } => {
                self.effects.popups.add_sparingly(Shape::Glint(6.0), at, ink::SKY.faded(0.6), 8, 5);
            }
            Event::Deflected { at } => {
                self.effects.popups.add_sparingly(Shape::Ripple(9.0, 2.0), at, SHIELD, 10, 4);
            }
            Event::Grazed { at } => {
                self.effects.close_call = CLOSE_CALL_FRAMES;
                if self.effects.popups.add_sparingly(Shape::Glint(6.0), at.lerp(ship, 0.4), ink::WHITE, 10, 2)
                {
                    self.burst("graze", at.lerp(ship, 0.4), 1.0, ink::WHITE);
                }
            }
            Event::LassoOpened => self.popup(Shape::Ripple(21.0, 46.0), ship, ink::GOLD, 18),
            Event::HourChanged { from, to }
                if to < Clock::LAST_HOUR && self.world.status() == Status::Playing =>
            {
                let colour = if to > from { ink::GOLD } else { ink::ROSE };
                self.effects.popups.add_hour(to, ship + vec2(-38.0, 18.0), colour);
            }
            Event::DawnBegan => {
                self.burst("dawn", ship, 1.0, ink::GOLD);
                self.effects.shake.jolt(0.7);
            }
            Event::DawnEnded => self.popup(Shape::Ripple(70.0, 24.0), ship, ink::MIST, 24),
            Event::KillScored { at, worth, points } => {
                let colour = worth::colour(worth::heat(self.world, worth));
                self.effects.popups.add_sparingly(Shape::Worth(worth), at + vec2(0.0, 10.0), colour, 34, 10);
                // In a crowd the worth says enough.
                if points / u32::from(worth.0.max(1)) / RICH_KILL
                    >= self.world.content().tuning.defaults.enemy.score
                {
                    self.effects.popups.add_score(points, at + vec2(0.0, 23.0), ink::PAPER);
                }
            }
            Event::OrbsSwitched => {
                for (_, orb) in self.world.orbs() {
                    self.popup(Shape::Ripple(4.0, 16.0), orb, own, 16);
                }
            }
            Event::BombStarted { at } => {
                self.burst("bomb-burst", at, 1.0, own.faded(0.6));
                self.shake_and_flash(0.9, own.faded(0.3));
            }
            Event::ShipHit { at } => {
                let bullet = self.world.hit_by();
                // A laser's own position is its far-off root.
                let bullet = bullet.filter(|bullet| bullet.position.distance(at) < bullet.radius + 24.0);
                self.effects.killer =
                    Some(Killer { at: bullet.map_or(at, |bullet| bullet.position), bullet, age: 1 });
                self.effects.shake.jolt(0.5);
            }
            Event::Missed { at } => {
                self.burst("ship-death", at, 1.0, own);
                self.popup(Shape::Wave(10.0, 420.0), at, ink::ROSE, 50);
                self.shake_and_flash(1.0, ink::ROSE.faded(0.22));
            }
            Event::Continued => {
                self.popup(Shape::Wave(160.0, 20.0), vec2(ship.x, FIELD.max.y - 48.0), own, 34)
            }
            Event::Cue(cue) => match cue.kind {
                CueKind::Charge => {
                    if self.effects.popups.add_sparingly(Shape::Ripple(110.0, 6.0), cue.at, ink::GOLD, 45, 10)
                    {
                        self.burst("charge", cue.at, 1.0, ink::GOLD);
                    }
                }
                CueKind::Laser => {
                    self.effects.popups.add_sparingly(Shape::Glint(26.0), cue.at, ink::WHITE, 14, 4);
                }
                CueKind::Sound(_) => {}
            },
            Event::EnemyDestroyed { at, kind, size, .. } => {
                self.killed(at, size, &self.world.content()[kind])
            }
            Event::BulletShotDown { at, look } => {
                let size = self.world.content().program.looks().kind(look.kind).size * look.scale;
                let colour = Rgba::from_bytes(look.colour.0).mix(ink::WHITE, 0.5);
                if self.effects.dissolving.len() < MOST_DISSOLVING {
                    self.effects.dissolving.push(Dissolving { at, facing: Vec2::UP, look, age: 1, pace: 2 });
                }
                if self.effects.popups.add_sparingly(
                    Shape::Ripple(size / 2.0, size + 10.0),
                    at,
                    colour,
                    14,
                    2,
                ) {
                    self.burst("sparks", at, 1.0, colour);
                }
            }
            Event::FamiliarDismissed { at } => self.popup(Shape::Glint(20.0), at, ink::GOLD, 20),
            Event::ItemCollected { at, kind, score, full_worth } => {
                self.effects.popups.add_sparingly(Shape::Glint(9.0), at, items::look(kind).1, 10, 3);
                if kind == ItemKind::Point {
                    self.effects.popups.add_score(
                        score,
                        ship,
                        if full_worth { ink::GOLD } else { ink::PAPER },
                    );
                }
            }
            Event::PoweredUp { full } => {
                self.popup(Shape::Wave(8.0, if full { 110.0 } else { 56.0 }), ship, own, 26);
                self.popup(
                    Shape::Word(if full { msg!("field-full-power") } else { msg!("field-power-up") }),
                    ship - vec2(0.0, 14.0),
                    ink::ROSE.mix(ink::WHITE, 0.5),
                    60,
                );
            }
            Event::ExtraLife => self.award(msg!("field-extra-life"), ItemKind::Life),
            Event::ExtraBomb => self.award(msg!("field-extra-bomb"), ItemKind::Bomb),
            Event::Shake { strength, frames } => self.effects.shake.start(strength, frames),
            Event::BossAppeared => self.effects.shake.jolt(0.5),
            Event::PhaseEnded { at, phase, result } => {
                self.phase_ended(at, self.world.content()[phase].spell.is_some(), result)
            }
            Event::BossDying { at } => self.burst("explosion-large", at, 1.0, ink::GOLD),
            Event::BossExploded { at } => {
                self.burst("boss-blast", at, 1.0, ink::GOLD);
                self.popup(Shape::Wave(20.0, 520.0), at, ink::GOLD, 70);
                self.popup(Shape::Glint(210.0), at, ink::GOLD, 30);
                self.shake_and_flash(1.0, ink::PAPER.faded(0.8));
            }
            Event::BossFading { at } => self.popup(Shape::Wave(20.0, 420.0), at, ink::GOLD, 140),
            Event::BossFaded { at } => self.burst("boss-spared", at, 2.0, ink::WHITE),
            // These are drawn elsewhere: the crack, the clock, the title card, the tally, the banner, bullets popping in.
            Event::StageStarted
            | Event::Cracked { .. }
            | Event::HourChanged { .. }
            | Event::StageCleared(_)
            | Event::GameOver
            | Event::EnemiesFired { .. }
            | Event::LineSpoken
            | Event::PhaseStarted(_)
            | Event::TimerTick
            | Event::Logged(..)
            | Event::BulletCancelled { .. } => {}
        }
    }

    fn killed(&mut self, at: Vec2, size: f32, kind: &EnemyKind) {
        let (usual, shake_level) = match size {
            ..14.0 => ("explosion-small", 0.0),
            ..22.0 => ("explosion-medium", 0.35),
            _ => ("explosion-large", 0.7),
        };
        match kind.explosion.as_deref().filter(|name| self.systems.get(name).is_some()) {
            Some(own) => self.burst(own, at, (size / 13.0).clamp(1.0, 2.2), ink::WHITE),
            None => self.burst(usual, at, 1.0, ink::WHITE),
        }
        self.effects.shake.jolt(shake_level);
    }

    fn award(&mut self, news: Message, kind: ItemKind) {
        let colour = items::look(kind).1;
        self.popup(Shape::Wave(8.0, 90.0), self.world.ship().position, colour, 32);
        self.effects.popups.announce(news, None, colour);
    }

    fn phase_ended(&mut self, at: Vec2, was_spell: bool, result: PhaseResult) {
        if self.world.boss().is_some_and(|fight| self.world.content()[fight.boss].role == BossRole::Emitter) {
            return;
        }
        match result {
            PhaseResult::Captured { bonus } => {
                self.effects.popups.announce(msg!("field-spell-captured"), Some(bonus), ink::GOLD)
            }
            PhaseResult::Beaten if was_spell => {
                self.effects.popups.announce(msg!("field-spell-broken"), None, ink::MIST)
            }
            PhaseResult::Beaten => {}
            PhaseResult::TimedOut => {
                return self.effects.popups.announce(msg!("field-out-of-time"), None, ink::MIST);
            }
        }
        self.burst("explosion-medium", at, 1.6, ink::GOLD);
        self.popup(Shape::Wave(30.0, 460.0), at, ink::GOLD, 46);
        self.shake_and_flash(0.7, ink::GOLD.faded(0.18));
    }

    /// Of a great many, an even share is shown.
    fn cancelled(&mut self, events: &[Event]) {
        let cancelled = events.iter().filter_map(|event| match *event {
            Event::BulletCancelled { at, direction, look } if FIELD.contains(at) => {
                Some((at, direction, look))
            }
            _ => None,
        });
        // A crack's catch makes way at once for its stars.
        let is_caught = events.iter().any(|event| matches!(event, Event::Cracked { .. }));
        let pace = if is_caught { 6 } else { 1 };
        let (count, room) =
            (cancelled.clone().count(), MOST_DISSOLVING.saturating_sub(self.effects.dissolving.len()));
        for (at, direction, look) in cancelled.clone().step_by(count / room.max(1) + 1).take(room) {
            self.effects.dissolving.push(Dissolving {
                at,
                facing: Vec2::toward(direction),
                look,
                age: 1,
                pace,
            });
        }
        // A bomb cancels some in every frame, and has sparks enough of its own.
        for (at, _, _) in cancelled
            .step_by(count / if self.world.bomb().is_some() { 2 } else { 24 } + 1)
            .filter(|_| !is_caught)
        {
            self.burst("cancel", at, 1.0, ink::GOLD);
        }
    }

    /// What goes on for as long as a bomb or a boss's death does.
    fn ongoing(&mut self) {
        let (world, kind) = (self.world, &self.world.ship_kind().bomb);
        if let Some(active) = world.bomb().filter(|active| active.age < kind.sweep) {
            self.effects.shake.jolt(0.55);
            for _ in 0..3 {
                let at = bomb::front(active, kind, self.effects.random.between(0.0, 1.0));
                self.burst("sparks", at, 1.4, self.own_colour.faded(0.6));
                self.popup(Shape::Glint(9.0), at, self.own_colour, 40);
            }
        }
        if let Some(fight) = world.beaten_boss(BossFate::Spared).filter(|fight| fight.time.is_multiple_of(20))
        {
            self.burst("boss-spared", fight.position, 1.0, ink::WHITE);
        }
        if let Some(fight) = world.beaten_boss(BossFate::Destroyed) {
            let death_progress = share(fight.time as f32, world.content().tuning.pace.death_frames as f32);
            self.effects.shake.jolt(0.3 + 0.4 * death_progress);
            if death_progress < 0.88 && fight.time.is_multiple_of(if death_progress < 0.5 { 14 } else { 7 }) {
                let reach = fight.hull.size * self.effects.random.between(0.5, 1.8);
                let at = fight.position + Vec2::toward(fight.time as f32 * 59.0) * reach;
                self.burst(
                    if death_progress < 0.5 { "explosion-small" } else { "explosion-medium" },
                    at,
                    1.0,
                    ink::GOLD,
                );
            }
        }
    }

    fn burst(&mut self, system: &str, at: Vec2, scale: f32, tint: Rgba) {
        if let Some(system) = self.systems.get(system) {
            self.effects.particles.burst(system, at, scale, [tint.r, tint.g, tint.b, tint.a]);
        }
    }

    fn popup(&mut self, shape: Shape, at: Vec2, colour: Rgba, life: u32) {
        self.effects.popups.add(shape, at, colour, life);
    }

    /// Shakes the field, and flashes it unless it has only just flashed.
    fn shake_and_flash(&mut self, shake_level: f32, flash: Rgba) {
        self.effects.shake.jolt(shake_level);
        if self.effects.flash.1 >= FRAMES_BETWEEN_FLASHES {
            self.effects.flash = (flash, 0);
        }
    }
}
