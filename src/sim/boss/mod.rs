//! A boss fight, from the entrance through its lines and phases to its end.

mod movement;

use movement::BossMovement;

use super::attacks::{Attacker, Attacks};
use super::body::Body;
use super::context::Context;
use super::enemies::Owner;
use super::event::{Event, Events};
use super::results::PhaseResult;
use super::target::{Foe, Hit, Target};
use crate::content::{Boss, BossRole, Content, Id, Line, Phase};
use crate::math::{Ease, FRAMES_PER_SECOND, Random, Vec2, vec2};
use crate::pattern::Runner;

const TICKING_FRAMES: u32 = 10 * FRAMES_PER_SECOND;
/// A boss with less than this share of its health sounds different when hit.
const LOW_HEALTH: f32 = 0.15;

#[derive(Clone, Debug)]
pub struct BossFight {
    pub boss: Id<Boss>,
    /// The phase that is running, or that comes next, or that came last if none is left.
    pub phase: Id<Phase>,
    pub state: BossState,
    /// Frames since it appeared, and since this state began.
    pub age: u32,
    pub time: u32,
    pub position: Vec2,
    /// Where it was a step ago.
    pub previous: Vec2,
    pub hp: f32,
    pub full_hp: f32,
    pub shielded: bool,
    /// The frame in which it was last hurt.
    pub last_hurt: Option<u32>,
    seed: u64,
    /// How many of its phases and lines are behind it.
    phases_done: usize,
    lines_done: usize,
    /// Where this state began.
    from: Vec2,
    flees: bool,
    /// Whether its last move was a jump.
    jumped: bool,
    movement: BossMovement,
    attacks: Attacks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossState {
    Entering,
    /// [`BossFight::line`] has the words.
    Talking,
    /// The pause in which a phase is announced.
    Opening,
    Fighting,
    Dying,
    Leaving,
}

/// A turn in the fight that the rest of the world has to answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BossChange {
    LineBegan,
    PhaseOpened,
    Exploded,
    Left,
}

/// The first of a boss's phases from `index` on that this run has.
fn next_phase(cx: Context, boss: Id<Boss>, index: usize) -> Option<(usize, Id<Phase>)> {
    let mut rest = cx.content[boss].phases.iter().copied().enumerate().skip(index);
    rest.find(|&(_, phase)| cx.includes(cx.content[phase].difficulties))
}

impl BossFight {
    /// A boss about to fly in, if it has a phase from `index` on.
    pub(super) fn entering(cx: Context, boss: Id<Boss>, index: usize) -> Option<Self> {
        let (phases_done, phase) = next_phase(cx, boss, index)?;
        let offstage = cx.content.tuning.boss.offstage;
        Some(Self {
            boss,
            phase,
            state: BossState::Entering,
            age: 0,
            time: 0,
            position: offstage,
            previous: offstage,
            hp: 1.0,
            full_hp: 1.0,
            shielded: false,
            last_hurt: None,
            seed: 0,
            phases_done,
            lines_done: 0,
            from: offstage,
            flees: false,
            jumped: false,
            movement: BossMovement::new(cx.content, phase, 0),
            attacks: Attacks::default(),
        })
    }

    /// A boss at one of its phases, with no entrance and none of the lines before it.
    pub(super) fn at_phase(cx: Context, boss: Id<Boss>, index: usize) -> Option<Self> {
        let (mut fight, content) = (Self::entering(cx, boss, index)?, cx.content);
        fight.lines_done = content[boss].lines.iter().filter(|line| line.after_phases <= index).count();
        (fight.position, fight.previous) = (content[fight.phase].home, content[fight.phase].home);
        fight.open_phase(cx);
        if content[boss].role == BossRole::Emitter {
            fight.begin(BossState::Fighting);
        }
        Some(fight)
    }

    pub fn is_fighting(&self) -> bool {
        self.state == BossState::Fighting
    }

    /// How much of its timer the phase on the field has used.
    pub fn phase_time(&self) -> Option<u32> {
        match self.state {
            BossState::Opening => Some(0),
            BossState::Fighting => Some(self.time),
            _ => None,
        }
    }

    /// What is being said.
    pub fn line<'a>(&self, content: &'a Content) -> Option<&'a Line> {
        content[self.boss].lines.get(self.lines_done).filter(|_| self.state == BossState::Talking)
    }

    /// Its phases after the current one, on every difficulty.
    pub(super) fn later_phases<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Phase> {
        content[self.boss].phases.iter().skip(self.phases_done + 1).map(|&phase| &content[phase])
    }

    pub(super) fn as_owner(&self) -> Option<Owner> {
        let Self { position, time: age, jumped, seed, .. } = *self;
        self.is_fighting().then_some(Owner {
            foe: Foe::Boss,
            position,
            age,
            jumped,
            mirrored: false,
            seed,
            repeats: false,
        })
    }

    pub(super) fn target(&self, content: &Content) -> Option<Target> {
        let (position, radius, shielded) = (self.position, content[self.boss].size, self.shielded);
        let can_be_hit = self.is_fighting() && !content[self.phase].survival;
        can_be_hit.then_some(Target {
            foe: Foe::Boss,
            owner: None,
            position,
            radius,
            shielded,
            repeats: false,
        })
    }

    pub(super) fn body(&self, content: &Content) -> Option<Body> {
        let radius = content[self.boss].size * content.tuning.enemies.body_share;
        self.is_fighting().then_some(Body::new(self.previous, self.position, radius))
    }

    /// Gives the health that it lost.
    pub(super) fn hurt(&mut self, hit: &Hit, frame: u32) -> f32 {
        let lost = hit.damage.min(self.hp).max(0.0);
        self.hp -= hit.damage;
        self.last_hurt = Some(frame);
        lost
    }

    pub(super) fn is_low(&self) -> bool {
        self.hp < self.full_hp * LOW_HEALTH
    }

    fn begin(&mut self, state: BossState) {
        (self.state, self.time, self.from) = (state, 0, self.position);
    }

    /// Glides toward `goal`, and says whether the state's `frames` are up.
    fn glide(&mut self, goal: Vec2, frames: u32, ease: Ease) -> bool {
        self.time += 1;
        self.position = self.from.lerp(goal, ease.apply(self.time as f32 / frames.max(1) as f32));
        self.time >= frames
    }

    pub(super) fn step(
        &mut self,
        cx: Context,
        ship: Vec2,
        skips_line: bool,
        bullets: &mut Runner,
        events: &mut Events,
    ) -> Option<BossChange> {
        let (pace, rules, home) =
            (&cx.content.tuning.pace, &cx.content.tuning.boss, cx.content[self.phase].home);
        self.previous = self.position;
        self.age += 1;
        match self.state {
            BossState::Entering => {
                self.glide(home, pace.entrance_frames, Ease::Out).then(|| self.go_on(cx, events))?
            }
            BossState::Talking => {
                let letters = self.line(cx.content)?.text.chars().count() as u32;
                let frames = pace.line_frames.saturating_add(letters.saturating_mul(pace.frames_per_letter));
                let is_said = self.glide(self.from, frames, Ease::Linear) || skips_line;
                self.lines_done += usize::from(is_said);
                is_said.then(|| self.go_on(cx, events))?
            }
            BossState::Opening => {
                // Announced here and not in `open_phase`, so that a run which starts at a phase hears it too.
                if self.time == 0 {
                    events.push(Event::PhaseStarted(self.phase));
                }
                if self.glide(home, pace.pause_frames, Ease::InOut) {
                    self.begin(BossState::Fighting);
                    self.fight(cx, ship, bullets, events);
                }
                None
            }
            BossState::Fighting => {
                self.fight(cx, ship, bullets, events);
                None
            }
            BossState::Dying => {
                let below = self.from + vec2(0.0, rules.death_drop);
                self.glide(below, pace.death_frames, Ease::Linear).then_some(BossChange::Exploded)
            }
            BossState::Leaving => {
                self.glide(rules.offstage, pace.exit_frames, Ease::In).then_some(BossChange::Left)
            }
        }
    }

    /// On to the next line, the next phase or the end.
    fn go_on(&mut self, cx: Context, events: &mut Events) -> Option<BossChange> {
        let next = next_phase(cx, self.boss, self.phases_done);
        let line = cx.content[self.boss].lines.get(self.lines_done);
        if line.is_some_and(|line| next.is_none_or(|(index, _)| line.after_phases <= index)) {
            self.begin(BossState::Talking);
            events.push(Event::LineSpoken);
            return Some(BossChange::LineBegan);
        }
        if let Some((index, phase)) = next {
            (self.phases_done, self.phase) = (index, phase);
            self.open_phase(cx);
            return Some(BossChange::PhaseOpened);
        }
        if self.flees {
            self.begin(BossState::Leaving);
        } else {
            self.begin(BossState::Dying);
            events.push(Event::BossDying { at: self.position });
        }
        None
    }

    fn open_phase(&mut self, cx: Context) {
        let phase = &cx.content[self.phase];
        self.begin(BossState::Opening);
        self.seed = cx.seed_of(phase.stream);
        let mut random = Random::new(self.seed);
        self.full_hp = phase.hp.eval(cx.rank, &mut random).max(0.01) as f32;
        self.hp = self.full_hp;
        self.movement = BossMovement::new(cx.content, self.phase, random.bits());
        self.attacks = Attacks::default();
    }

    fn fight(&mut self, cx: Context, ship: Vec2, bullets: &mut Runner, events: &mut Events) {
        let phase = &cx.content[self.phase];
        let position = self.movement.advance(cx.content, phase, ship);
        let attacker =
            Attacker { cx, attacks: &phase.attacks, params: &[], position, mirrored: false, seed: self.seed };
        self.attacks.run(&attacker, self.time, bullets);
        self.time += 1;
        // A bare pattern may steer its own emitter, and then its stand-in goes along.
        let emitter =
            self.attacks.emitters().next().filter(|_| cx.content[self.boss].role == BossRole::Emitter);
        self.position = emitter.and_then(|emitter| bullets.position(emitter)).unwrap_or(position);
        self.jumped = self.movement.jumped || emitter.is_some_and(|emitter| bullets.has_jumped(emitter));
        if self.jumped {
            self.previous = self.position;
            self.attacks.jump(bullets);
        }
        let left = phase.frames.saturating_sub(self.time);
        if (1..=TICKING_FRAMES).contains(&left) && left.is_multiple_of(FRAMES_PER_SECOND) {
            events.push(Event::TimerTick);
        }
    }

    /// How the phase ends, once its health or its time has run out. `bonus` is what a capture would pay.
    pub(super) fn result(&self, content: &Content, bonus: Option<u32>) -> Option<PhaseResult> {
        let phase = &content[self.phase];
        let is_over = self.is_fighting() && (self.hp <= 0.0 || self.time >= phase.frames);
        is_over.then_some(match bonus {
            _ if self.hp > 0.0 && !phase.survival => PhaseResult::TimedOut,
            Some(bonus) => PhaseResult::Captured { bonus },
            None => PhaseResult::Beaten,
        })
    }

    pub(super) fn stop_attacks(&self, bullets: &mut Runner) {
        self.attacks.stop(bullets);
    }

    pub(super) fn leave_phase(
        &mut self,
        cx: Context,
        result: PhaseResult,
        events: &mut Events,
    ) -> Option<BossChange> {
        self.phases_done += 1;
        self.flees = cx.content[self.boss].role == BossRole::Midboss && result == PhaseResult::TimedOut;
        self.go_on(cx, events)
    }
}
