//! A boss fight, from the entrance through its lines and phases to its end.

mod movement;
mod phase;

use phase::PhaseRun;

use super::body::Body;
use super::context::{Context, stream};
use super::enemies::{Owner, Summons};
use super::event::{Event, Events};
use super::hull::Hull;
use super::results::PhaseResult;
use super::target::{Foe, Hit, Target};
use crate::content::{
    AssetName, Boss, BossFate, BossRole, Content, Id, Interlude, InterludeKind, Line, Phase,
};
use crate::math::{Ease, FRAMES_PER_SECOND, Vec2, branch_seed, vec2};
use crate::pattern::{Move, Numbers, OwnerId, Runner};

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
    pub hull: Hull,
    pub scale: f32,
    pub score: u32,
    /// Without any, the stage's plays on.
    pub music: Option<AssetName>,
    /// How many of its phases and interludes are behind it.
    phases_done: usize,
    interludes_done: usize,
    /// Where this state began.
    from: Vec2,
    flees: bool,
    run: PhaseRun,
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
fn next_phase(cx: Context, boss: Id<Boss>, index: usize, bullets: &Runner) -> Option<(usize, Id<Phase>)> {
    cx.content[boss].phases.iter().copied().enumerate().skip(index).find(|&(_, phase)| {
        let Phase { difficulties, condition, stream, .. } = &cx.content[phase];
        let seed = branch_seed(cx.seed_of(*stream), stream::FIRST_CONDITION - 1);
        cx.includes(*difficulties) && cx.numbers(bullets, None, seed).holds(condition.as_ref())
    })
}

/// A boss draws from the stream of its first phase.
fn seed_of(cx: Context, boss: Id<Boss>) -> u64 {
    branch_seed(
        cx.content[boss].phases.first().map_or(0, |&phase| cx.seed_of(cx.content[phase].stream)),
        stream::FIRST_STEP,
    )
}

impl BossFight {
    /// A boss about to fly in, if this run has any of its phases.
    pub(super) fn entering(cx: Context, boss: Id<Boss>, bullets: &mut Runner) -> Option<Self> {
        bullets.assign(&cx.content[boss].variables, None, cx.rank, &cx.fight, seed_of(cx, boss));
        let (index, _) = next_phase(cx, boss, 0, bullets)?;
        Some(Self::offstage(cx, boss, index, bullets))
    }

    fn offstage(cx: Context, boss: Id<Boss>, index: usize, bullets: &mut Runner) -> Self {
        let (kind, offstage) = (&cx.content[boss], cx.content.tuning.boss.offstage);
        let run = PhaseRun::new(cx, kind.phases[index], bullets);
        let numbers = &mut cx.numbers(bullets, None, seed_of(cx, boss));
        Self {
            boss,
            phase: kind.phases[index],
            state: BossState::Entering,
            age: 0,
            time: 0,
            position: offstage,
            previous: offstage,
            hp: 1.0,
            full_hp: 1.0,
            shielded: false,
            last_hurt: None,
            hull: Hull::new(&kind.size, &kind.hitboxes, false, numbers),
            scale: numbers.positive(&kind.scale),
            score: numbers.whole(&kind.score),
            music: kind.music.clone(),
            phases_done: index,
            interludes_done: 0,
            from: offstage,
            flees: false,
            run,
        }
    }

    /// A boss at one of its phases, whatever its condition, with no entrance and none of the lines before it.
    pub(super) fn at_phase(cx: Context, boss: Id<Boss>, index: usize, bullets: &mut Runner) -> Option<Self> {
        let kind = &cx.content[boss];
        let first =
            (index..kind.phases.len()).find(|&at| cx.includes(cx.content[kind.phases[at]].difficulties))?;
        bullets.assign(&kind.variables, None, cx.rank, &cx.fight, seed_of(cx, boss));
        let mut fight = Self::offstage(cx, boss, first, bullets);
        for interlude in kind.interludes.iter().filter(|interlude| interlude.after_phases <= index) {
            if let (InterludeKind::Music(music), Some(_)) =
                (&interlude.kind, fight.numbers_if(&cx, interlude, bullets))
            {
                fight.music = Some(music.clone());
            }
            fight.interludes_done += 1;
        }
        (fight.position, fight.previous) = (fight.run.movement.home, fight.run.movement.home);
        fight.open_phase(cx, bullets);
        if kind.role == BossRole::Emitter {
            fight.begin(BossState::Fighting);
        }
        Some(fight)
    }

    /// The length of its phase's timer.
    pub fn frames(&self) -> u32 {
        self.run.frames
    }

    /// What its spell pays in full, if the phase says.
    pub(super) fn bonus(&self) -> Option<u32> {
        self.run.bonus
    }

    /// From 1 to 0.
    pub fn health(&self) -> f32 {
        (self.hp / self.full_hp).max(0.0)
    }

    /// The points that its phase's movement flies through, if they are fixed.
    pub fn course(&self) -> Vec<Vec2> {
        self.run.movement.outline()
    }

    pub(super) fn id(&self) -> OwnerId {
        self.run.id
    }

    pub(super) fn summons(&self) -> &Summons {
        &self.run.summons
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
        match &content[self.boss].interludes.get(self.interludes_done)?.kind {
            InterludeKind::Say(line) if self.state == BossState::Talking => Some(line),
            _ => None,
        }
    }

    /// Its phases after the current one, on every difficulty.
    pub(super) fn later_phases<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Phase> {
        content[self.boss].phases.iter().skip(self.phases_done + 1).map(|&phase| &content[phase])
    }

    pub(super) fn as_owner(&self) -> Option<Owner> {
        let (Self { position, time: age, .. }, PhaseRun { id, jumped, seed, .. }) = (self, &self.run);
        self.is_fighting().then_some(Owner {
            foe: Foe::Boss,
            id: *id,
            position: *position,
            age: *age,
            turn: 0.0,
            jumped: *jumped,
            mirrored: false,
            is_on_ground: false,
            seed: *seed,
            repeats: false,
        })
    }

    pub(super) fn targets(&self, content: &Content) -> impl Iterator<Item = Target> {
        let (can_be_hit, shielded) = (self.is_fighting() && !content[self.phase].survival, self.shielded);
        let circles = self.hull.circles(self.position, 0.0).filter(move |_| can_be_hit);
        circles.map(move |(position, radius)| Target {
            foe: Foe::Boss,
            owner: None,
            position,
            radius,
            shielded,
            repeats: false,
        })
    }

    pub(super) fn bodies(&self, content: &Content) -> impl Iterator<Item = Body> {
        let (velocity, share) = (self.position - self.previous, content.tuning.enemies.body_share);
        let circles = self.hull.circles(self.position, 0.0).filter(|_| self.is_fighting());
        circles.map(move |(position, size)| Body { position, velocity, radius: size * share })
    }

    pub(super) fn move_to(&mut self, goal: Move) {
        self.run.move_to(self.position, goal);
    }

    /// Tells its scripts how it stands.
    pub(super) fn report(&self, content: &Content, bullets: &mut Runner) {
        if let Some(state) = bullets.variables_mut().owner_mut(self.run.id) {
            let reads_motion =
                content.tuning.enemies.scripts_read_motion && content[self.boss].role != BossRole::Emitter;
            state.health = self.health();
            state.velocity = if reads_motion { self.position - self.previous } else { Vec2::ZERO };
        }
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
        skips_line: bool,
        bullets: &mut Runner,
        events: &mut Events,
    ) -> Option<BossChange> {
        let (pace, rules, home) = (&cx.content.tuning.pace, &cx.content.tuning.boss, self.run.movement.home);
        self.previous = self.position;
        self.age += 1;
        match self.state {
            BossState::Entering => {
                self.glide(home, pace.entrance_frames, Ease::Out).then(|| self.go_on(cx, bullets, events))?
            }
            BossState::Talking => {
                let frames = pace.frames_of(self.line(cx.content)?);
                let is_said = self.glide(self.from, frames, Ease::Linear) || skips_line;
                self.interludes_done += usize::from(is_said);
                is_said.then(|| self.go_on(cx, bullets, events))?
            }
            BossState::Opening => {
                // Announced here and not in `open_phase`, so that a run which starts at a phase hears it too.
                if self.time == 0 {
                    events.push(Event::PhaseStarted(self.phase));
                }
                if self.glide(home, pace.pause_frames, Ease::InOut) {
                    self.begin(BossState::Fighting);
                    self.fight(cx, bullets, events);
                }
                None
            }
            BossState::Fighting => {
                self.fight(cx, bullets, events);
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

    /// The numbers of the interlude that is due, unless this run skips it.
    fn numbers_if<'a>(
        &self,
        cx: &'a Context,
        interlude: &Interlude,
        bullets: &'a Runner,
    ) -> Option<Numbers<'a>> {
        let mut numbers =
            cx.numbers(bullets, None, branch_seed(seed_of(*cx, self.boss), self.interludes_done as u64));
        (cx.includes(interlude.difficulties) && numbers.holds(interlude.condition.as_ref()))
            .then_some(numbers)
    }

    /// On to the next line, the next phase or the end.
    fn go_on(&mut self, cx: Context, bullets: &mut Runner, events: &mut Events) -> Option<BossChange> {
        let next = next_phase(cx, self.boss, self.phases_done, bullets);
        let is_due = |interlude: &&Interlude| next.is_none_or(|(index, _)| interlude.after_phases <= index);
        while let Some(interlude) = cx.content[self.boss].interludes.get(self.interludes_done).filter(is_due)
        {
            match (&interlude.kind, self.numbers_if(&cx, interlude, bullets)) {
                (_, None) => {}
                (InterludeKind::Say(_), _) => {
                    self.begin(BossState::Talking);
                    events.push(Event::LineSpoken);
                    return Some(BossChange::LineBegan);
                }
                (InterludeKind::Music(music), _) => self.music = Some(music.clone()),
                (InterludeKind::Shake(shake), Some(mut numbers)) => {
                    events.push(Event::shake(shake, &mut numbers))
                }
            }
            self.interludes_done += 1;
        }
        if let Some((index, phase)) = next {
            (self.phases_done, self.phase) = (index, phase);
            self.open_phase(cx, bullets);
            return Some(BossChange::PhaseOpened);
        }
        if self.flees {
            self.begin(BossState::Leaving);
        } else {
            self.begin(BossState::Dying);
            events.push(match cx.content[self.boss].fate {
                BossFate::Destroyed => Event::BossDying { at: self.position },
                BossFate::Spared => Event::BossFading { at: self.position },
            });
        }
        None
    }

    fn open_phase(&mut self, cx: Context, bullets: &mut Runner) {
        self.begin(BossState::Opening);
        self.run.stop(bullets);
        self.run = PhaseRun::new(cx, self.phase, bullets);
        (self.hp, self.full_hp) = (self.run.hp, self.run.hp);
    }

    fn fight(&mut self, cx: Context, bullets: &mut Runner, events: &mut Events) {
        self.position =
            self.run.step(cx, &cx.content[self.phase], cx.content[self.boss].role, self.time, bullets);
        self.time += 1;
        if self.run.jumped {
            self.previous = self.position;
        }
        let left = self.run.frames.saturating_sub(self.time);
        if (1..=TICKING_FRAMES).contains(&left) && left.is_multiple_of(FRAMES_PER_SECOND) {
            events.push(Event::TimerTick);
        }
    }

    /// How the phase ends, once its health or its time has run out. `bonus` is what a capture would pay.
    pub(super) fn result(&self, content: &Content, bonus: Option<u32>) -> Option<PhaseResult> {
        let phase = &content[self.phase];
        let is_over = self.is_fighting() && (self.hp <= 0.0 || self.time >= self.run.frames);
        is_over.then_some(match bonus {
            _ if self.hp > 0.0 && !phase.survival => PhaseResult::TimedOut,
            Some(bonus) => PhaseResult::Captured { bonus },
            None => PhaseResult::Beaten,
        })
    }

    pub(super) fn stop_attacks(&self, bullets: &mut Runner) {
        self.run.stop(bullets);
    }

    pub(super) fn leave_phase(
        &mut self,
        cx: Context,
        result: PhaseResult,
        bullets: &mut Runner,
        events: &mut Events,
    ) -> Option<BossChange> {
        self.phases_done += 1;
        self.flees = cx.content[self.boss].role == BossRole::Midboss && result == PhaseResult::TimedOut;
        self.go_on(cx, bullets, events)
    }
}
