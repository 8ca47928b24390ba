//! A run's start and its step: the order in which the parts act, and what each does to the others.

mod hits;
mod rewards;
mod scripts;

use std::sync::Arc;

use super::allowance::Allowance;
use super::boss::{BossChange, BossFight};
use super::clock::Clock;
use super::context::{Context, stream};
use super::enemies::Owner;
use super::event::Event;
use super::input::{Buttons, Input};
use super::items::Items;
use super::player::{Loss, Player, ShipState};
use super::results::PhaseResult;
use super::score::{self, Fact, Score};
use super::sections::SectionKind;
use super::setup::{Extent, Setup, Start};
use super::staging::Staging;
use super::timeline::{Field, Timeline};
use super::world::{Status, World};
use crate::content::{BossFate, BossRole, Content, ItemKind};
use crate::math::Vec2;
use crate::pattern::{EmitterId, Numbers};

impl World {
    pub fn new(content: Arc<Content>, setup: Setup) -> Self {
        let stage_index = setup.stage.min(content.stages.len() - 1);
        let (stage, ranks) = (&content.stages[stage_index], content.tuning.ranks);
        let rank = ranks
            .at(setup.rank.filter(|rank| rank.is_finite()).unwrap_or(ranks.0[setup.difficulty as usize]));
        let start = setup.start;
        let mut world = Self {
            rank,
            status: Status::Playing,
            frame: 0,
            stage_frame: 0,
            stage_index,
            timeline: Timeline::default(),
            staging: Staging::new(&stage.scenery),
            player: Player::new(&content, &setup, Numbers::plain(rank).whole(&stage.power)),
            enemies: Default::default(),
            boss: None,
            bullets: Default::default(),
            items: Items::new(setup.seed),
            clock: Clock::at(setup.carry.hour.unwrap_or(Clock::FIRST_HOUR)),
            allowance: Allowance::new(&content, None),
            score: Score::new(setup.carry),
            sections: Default::default(),
            events: Default::default(),
            targets: Vec::new(),
            hits: Vec::new(),
            setup: Arc::new(setup),
            content: Arc::clone(&content),
        };
        world.begin_stage(&content, start);
        world
    }

    /// Advances the run by a sixtieth of a second.
    pub fn step(&mut self, input: Input) {
        // The context borrows the content from here, so that the world stays free to change.
        let content = &Arc::clone(&self.content);
        let pressed = self.player.press(input.buttons);
        self.events.begin_step();
        self.frame += 1;
        match &mut self.status {
            Status::Cleared => return,
            Status::GameOver => return self.offer_continue(self.context(content), input),
            Status::Tally { frames_left: 0, .. } => {
                self.stage_index += 1;
                self.begin_stage(content, Start::Beginning);
            }
            Status::Tally { frames_left, .. } => *frames_left -= 1,
            Status::Playing => {}
        }
        if self.stage_frame == 0 {
            self.events.push(Event::StageStarted);
        }
        self.stage_frame += 1;

        // The context is made afresh after each part that changes what scripts read.
        self.staging.scroll();
        self.step_player(self.context(content), input, pressed);
        let cx = self.context(content);
        self.step_timeline(cx);
        self.step_boss(cx, pressed);
        self.step_enemies(cx);
        self.attack(cx, pressed);
        self.remove_enemies(cx, self.boss_as_owner());
        let cx = self.context(content);
        self.step_bullets(cx);
        self.end_phase(cx);
        self.step_items(cx);
        self.end_stage(cx);
        self.give_extra_lives(cx);
    }

    pub(super) fn context<'a>(&self, content: &'a Content) -> Context<'a> {
        let Setup { difficulty, seed, .. } = *self.setup;
        let stage = &content.stages[self.stage_index];
        let (scrolled, scroll_speed) = (self.staging.scrolled, self.staging.speed());
        Context {
            content,
            stage,
            difficulty,
            rank: self.rank,
            seed,
            frame: self.frame,
            fight: self.fight(),
            scrolled,
            scroll_speed,
        }
    }

    fn boss_as_owner(&self) -> Option<Owner> {
        self.boss().and_then(BossFight::as_owner)
    }

    fn score_for(&mut self, cx: Context, fact: Fact) {
        self.score.tell(cx.content, fact, self.clock.hour(), &mut self.events);
    }

    /// Opens the section of the boss's phase, or with no boss one of waves.
    fn open_section(&mut self) {
        let phase = self.boss().map(|fight| SectionKind::Phase { boss: fight.boss, phase: fight.phase });
        self.sections.open(self.stage_index, phase.unwrap_or(SectionKind::Waves), self.frame);
        self.allowance = Allowance::new(&self.content, self.boss().map(|fight| &self.content[fight.phase]));
    }

    /// Turns the chosen bullets into stardust.
    fn cancel_bullets(&mut self, cx: Context, chosen: impl Fn(Vec2, EmitterId) -> bool) {
        let mut left_out = 0;
        self.bullets.cancel(chosen, &mut self.events, |at| {
            left_out += u32::from(!self.items.add_spark(cx, ItemKind::Stardust, at))
        });
        (0..left_out).for_each(|_| self.score_for(cx, Fact::Cancelled));
    }

    fn begin_stage(&mut self, content: &Content, start: Start) {
        let stage = &content.stages[self.stage_index];
        (self.stage_frame, self.status) = (0, Status::Playing);
        (self.timeline, self.staging) = (Timeline::default(), Staging::new(&stage.scenery));
        self.score.begin_stage();
        self.items.begin_stage();
        self.open_section();

        let (cx, bullets) = (self.context(content), &mut self.bullets.runner);
        let seed = cx.seed_of(stream::VARIABLES);
        bullets.assign(content.program.shared_variables(), None, cx.rank, &cx.fight, seed);
        self.staging.set_speed(cx.numbers(bullets, None, seed).float(&stage.scroll));
        let slot = if let Start::Phase(index) = start { content.phases(stage).nth(index) } else { None };
        let first_step = match start {
            Start::Beginning => 0,
            Start::Wave(index) => stage.waves().nth(index).unwrap_or(0),
            Start::Phase(_) => slot.map_or(0, |slot| slot.step + 1),
        };
        self.timeline = Timeline::starting_at(
            cx,
            first_step,
            matches!(start, Start::Wave(_)),
            &mut self.staging,
            bullets,
        );
        self.boss = slot.and_then(|slot| BossFight::at_phase(cx, slot.boss, slot.index, bullets));
        self.open_section();
    }

    fn offer_continue(&mut self, cx: Context, input: Input) {
        if input.buttons.contains(Buttons::CONTINUE) && self.continues_left() > 0 {
            self.player.take_continue(cx);
            self.score.reset();
            self.clock = Clock::at(Clock::FIRST_HOUR);
            self.status = Status::Playing;
            self.events.push(Event::Continued);
        }
    }

    /// Not in a tally, nor while a line is spoken.
    fn can_fight(&self) -> bool {
        self.status == Status::Playing && self.line().is_none()
    }

    fn step_player(&mut self, cx: Context, input: Input, pressed: Buttons) {
        let (can_fight, clock) = (self.can_fight(), &cx.content.tuning.clock);
        match self.player.fly(cx.content, input, pressed, can_fight, &mut self.events) {
            None => {}
            Some(Loss::Bomb) => {
                self.sections.current_mut().bombs += 1;
                self.clock.lose(clock, clock.bomb_cost, &mut self.events);
            }
            Some(Loss::Life { at }) => {
                self.sections.current_mut().misses += 1;
                self.clock.lose(clock, clock.miss_cost, &mut self.events);
                self.bullets.cancel(|_, _| true, &mut self.events, |_| {});
                self.items.spill_power(cx, at, &mut self.events);
                if self.ship().lives == 0 {
                    self.status = Status::GameOver;
                    self.events.push(Event::GameOver);
                }
            }
        }
    }

    fn step_timeline(&mut self, cx: Context) {
        let field = Field { enemies: &self.enemies, boss: self.boss.as_ref().map(BossFight::id) };
        let orders =
            self.timeline.step(cx, field, &mut self.staging, &mut self.bullets.runner, &mut self.events);
        if self.line().is_none() {
            self.staging.speak(cx.content, &mut self.events);
        }
        self.sections.current_mut().waves += orders.waves;
        if orders.waves > 0 {
            self.allowance.renew_for_wave(cx.content);
        }
        if orders.cancel_bullets {
            self.cancel_bullets(cx, |_, _| true);
        }
        match orders.boss {
            Some(_) if self.setup.extent == Extent::Waves => self.end_early(),
            Some(boss) if cx.content[boss].role == BossRole::Emitter => {
                self.boss = BossFight::at_phase(cx, boss, 0, &mut self.bullets.runner);
                self.open_section();
            }
            Some(boss) => {
                self.boss = BossFight::entering(cx, boss, &mut self.bullets.runner)
                    .inspect(|_| self.events.push(Event::BossAppeared));
            }
            None => {}
        }
        self.timeline.spawn(cx, &mut self.bullets.runner, |arrival, bullets| {
            self.enemies.add(cx, arrival, bullets, &mut self.events)
        });
    }

    fn step_boss(&mut self, cx: Context, pressed: Buttons) {
        let Some(fight) = &mut self.boss else { return };
        let bullets = &mut self.bullets.runner;
        let change = fight.step(cx, pressed.contains(Buttons::FIRE), bullets, &mut self.events);
        if let Some(owner) = fight.as_owner() {
            let as_the_step_began = Owner { age: owner.age - 1, ..owner };
            self.enemies.summon(cx, as_the_step_began, fight.summons(), bullets, &mut self.events);
        }
        self.answer_boss(cx, change);
    }

    fn answer_boss(&mut self, cx: Context, change: Option<BossChange>) {
        match change {
            None => {}
            Some(BossChange::LineBegan) => self.cancel_bullets(cx, |_, _| true),
            Some(BossChange::PhaseOpened) => self.open_section(),
            Some(BossChange::Exploded | BossChange::Left) => {
                let Some(BossFight { boss, position: at, score, music, .. }) = self.boss.take() else {
                    return;
                };
                if change == Some(BossChange::Exploded) {
                    self.events.push(match cx.content[boss].fate {
                        BossFate::Destroyed => Event::BossExploded { at },
                        BossFate::Spared => Event::BossFaded { at },
                    });
                    self.score_for(cx, Fact::BossDefeated { score });
                    self.items.drop(cx, at, &cx.content[boss].drops, &mut self.events);
                }
                if self.setup.extent == Extent::Boss {
                    self.end_early();
                } else if self.timeline.has_more_foes(cx.stage) {
                    self.open_section();
                } else if let Some(music) = music {
                    self.staging.scenery.music = music;
                }
            }
        }
    }

    /// The run has gone as far as its setup asks.
    fn end_early(&mut self) {
        if self.status == Status::Playing {
            self.status = Status::Cleared;
        }
    }

    fn step_enemies(&mut self, cx: Context) {
        self.enemies.step(cx, self.boss_as_owner(), &mut self.bullets.runner, &mut self.events);
        let shielded = self.enemies.raise_shields(cx.content, self.boss.as_ref().map(|fight| fight.position));
        self.boss.iter_mut().for_each(|fight| fight.shielded = shielded);
    }

    /// Moves the enemies' bullets, and tests them and the enemies' bodies against the ship.
    fn step_bullets(&mut self, cx: Context) {
        self.boss.iter().for_each(|fight| fight.report(cx.content, &mut self.bullets.runner));
        self.bullets.step(cx, self.player.probe(cx.content), &mut self.events);
        for index in 0..self.bullets.outcome().grazes.len() {
            self.events.push(Event::Grazed { at: self.bullets.outcome().grazes[index] });
            self.reward_graze(cx);
        }
        let bullet = self.bullets.outcome().hit;
        if bullet.is_some() || self.gap_to_bodies() < self.ship_kind().hit_radius {
            self.player.touch(cx.content, bullet, &mut self.events);
        }
        self.answer_requests(cx);
    }

    /// Ends the phase if its health or its time has run out. A hit on the ship is settled first.
    fn end_phase(&mut self, cx: Context) {
        let is_unsettled =
            matches!(self.ship().state, ShipState::Hit { .. }) || self.status == Status::GameOver;
        let Some(fight) = self.boss.as_ref().filter(|_| !is_unsettled) else { return };
        let Some(result) = fight.result(cx.content, self.spell_bonus()) else { return };
        let BossFight { boss, phase, position: at, .. } = *fight;
        fight.stop_attacks(&mut self.bullets.runner);
        self.events.push(Event::PhaseEnded { at, phase, result });
        self.sections.current_mut().result = Some(result);
        self.remove_enemies(cx, None);
        self.enemies.stop_death_attacks(&mut self.bullets.runner);
        self.cancel_bullets(cx, |_, _| true);
        self.score_for(cx, Fact::PhaseEnded(result));
        if result != PhaseResult::TimedOut {
            self.items.drop(cx, at, &cx.content[phase].drops, &mut self.events);
        }
        if self.setup.extent == Extent::Phase || cx.content[boss].role == BossRole::Emitter {
            self.status = Status::Cleared;
        } else {
            let change = self
                .boss
                .as_mut()
                .and_then(|fight| fight.leave_phase(cx, result, &mut self.bullets.runner, &mut self.events));
            self.answer_boss(cx, change);
        }
    }

    fn step_items(&mut self, cx: Context) {
        for &item in self.items.step(cx, self.player.collector()) {
            self.score.tell(cx.content, Fact::PickedUp(item), self.clock.hour(), &mut self.events);
            self.player.gain(cx.content, item.kind, &mut self.events);
        }
    }

    /// In the quiet frames at a stage's end, bullets become score and items come in. Then the tally is paid.
    fn end_stage(&mut self, cx: Context) {
        if self.status != Status::Playing || self.staging.line().is_some() {
            return;
        }
        let field = Field { enemies: &self.enemies, boss: self.boss.as_ref().map(BossFight::id) };
        let Some(quiet_frames) = self.timeline.settle(cx.stage, field) else { return };
        self.cancel_bullets(cx, |_, _| true);
        self.items.attract_all();
        if quiet_frames < cx.content.tuning.pace.settle_frames {
            return;
        }
        self.give_extra_lives(cx);
        let tally = score::tally(cx.content, self.ship().lives, self.ship().bombs);
        self.score_for(cx, Fact::StageCleared(tally));
        self.clock.end_stage(&cx.content.tuning.clock, &mut self.events);
        self.events.push(Event::StageCleared(tally));
        let goes_on =
            self.setup.extent == Extent::Everything && self.stage_index + 1 < cx.content.stages.len();
        let frames_left = cx.content.tuning.pace.tally_frames;
        self.status = if goes_on { Status::Tally { tally, frames_left } } else { Status::Cleared };
    }

    fn give_extra_lives(&mut self, cx: Context) {
        for _ in 0..self.score.take_extra_lives() {
            self.player.gain(cx.content, ItemKind::Life, &mut self.events);
        }
    }
}
