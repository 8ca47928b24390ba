//! Playing a stage's timeline: waits, waves, bosses and staging.

use super::context::{Context, stream};
use super::enemies::{Arrival, Enemies, WaveMember};
use super::event::{Event, Events};
use super::limits::Overflow;
use super::spawner::Spawner;
use super::staging::Staging;
use crate::content::{Boss, Id, Stage, Step, TimelineStep, Until};
use crate::pattern::{Numbers, OwnerId, Runner, WaveCount};

/// For a start in the middle of a stage: how long a wait with no time is taken to last, and all of them together.
const OPEN_WAIT_FRAMES: u32 = 20 * 60;
const MOST_SKIPPED_FRAMES: u32 = 20 * 60 * 60;

#[derive(Clone, Default)]
pub(super) struct Timeline {
    /// The step to run next.
    next: usize,
    chosen: Option<usize>,
    wait: Option<Wait>,
    latest_wave: Option<usize>,
    latest_count: WaveCount,
    spawners: Vec<Spawner>,
    enemies_placed: u32,
    /// A boss that is called while another is on the field waits here.
    called_bosses: Vec<Id<Boss>>,
    /// The steps whose condition did not hold.
    skipped: Vec<usize>,
    /// Frames since nothing was left to come or to fight.
    settled: u32,
}

/// The wait that holds the timeline up.
#[derive(Clone, Copy)]
struct Wait {
    frames_left: Option<u32>,
    /// Frames since there was anything on the field that could end it.
    idle: u32,
}

/// Who is on the field, which is what a timeline waits for.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub enemies: &'a Enemies,
    pub boss: Option<OwnerId>,
}

/// What a frame's steps ask of the rest of the world.
#[derive(Default)]
pub(super) struct Orders {
    pub waves: u32,
    pub cancel_bullets: bool,
    pub boss: Option<Id<Boss>>,
}

impl Timeline {
    /// Starts at the step `first`, with the scenery and the variables that the steps before it would have left.
    /// If that step `is_chosen`, it runs whatever its condition.
    pub fn starting_at(
        cx: Context,
        first: usize,
        is_chosen: bool,
        staging: &mut Staging,
        bullets: &mut Runner,
    ) -> Self {
        let (mut timeline, mut frames_left) = (Self::default(), MOST_SKIPPED_FRAMES);
        while let Some(entry) = cx.stage.timeline[..first].get(timeline.next) {
            let mut numbers = timeline.numbers(&cx, None, bullets);
            match &entry.step {
                _ if !timeline.admits(cx, entry, &mut numbers) => {}
                Step::Scenery(step) => staging.change(step, &mut numbers),
                // The scenery goes by as if each wait ran its course, so that a wave finds the ground that it was placed on.
                Step::Wait { frames, .. } => {
                    let frames = frames
                        .as_ref()
                        .map_or(OPEN_WAIT_FRAMES, |frames| numbers.whole(frames))
                        .min(frames_left);
                    (0..frames).for_each(|_| staging.scroll());
                    frames_left -= frames;
                }
                Step::Set(set) => {
                    let value = numbers.value(&set.value);
                    bullets.variables_mut().set(set.variable, None, value);
                }
                _ => {}
            }
            timeline.next += 1;
        }
        staging.settle();
        Self { next: first, chosen: is_chosen.then_some(first), ..Self::default() }
    }

    /// The place of the latest wave to have been called.
    pub fn latest_wave(&self) -> Option<usize> {
        self.latest_wave
    }

    /// The place of the earliest wave that is still on the field or to come, or else of the latest.
    pub fn current_wave(&self, enemies: &Enemies) -> Option<usize> {
        self.unfinished_waves(enemies).min().or(self.latest_wave)
    }

    fn unfinished_waves(&self, enemies: &Enemies) -> impl Iterator<Item = usize> {
        enemies.waves().chain(self.spawners.iter().map(|spawner| spawner.step))
    }

    pub fn members_of_called_waves(&self) -> usize {
        self.spawners.iter().map(|spawner| spawner.count as usize).sum()
    }

    pub fn latest_count(&self) -> WaveCount {
        self.latest_count
    }

    /// The places of the steps whose condition did not hold, and of those still to come.
    pub fn unreached(&self, stage: &Stage) -> impl Iterator<Item = usize> {
        self.skipped.iter().copied().chain(self.next + usize::from(self.wait.is_some())..stage.timeline.len())
    }

    /// How many enemies its waves have brought.
    pub fn enemies_placed(&self) -> u32 {
        self.enemies_placed
    }

    /// The place of the wait that holds it up.
    pub fn waiting_at(&self) -> Option<usize> {
        self.wait.map(|_| self.next)
    }

    /// Counts a member of a wave that has left the field.
    pub fn count(&mut self, cx: Context, member: &WaveMember, was_killed: bool, bullets: &mut Runner) {
        if Some(member.step) == self.latest_wave {
            *if was_killed { &mut self.latest_count.killed } else { &mut self.latest_count.escaped } += 1;
        }
        if let Some([killed, escaped]) = cx.content[member.wave].counters {
            let (counter, variables) = (if was_killed { killed } else { escaped }, bullets.variables_mut());
            variables.set(counter, None, variables.get(counter, None) + 1.0);
        }
    }

    /// A wait asks its condition in every frame with the same `$rand`.
    fn numbers<'a>(&self, cx: &'a Context, boss: Option<OwnerId>, bullets: &'a Runner) -> Numbers<'a> {
        cx.numbers(bullets, boss, cx.seed_of(stream::FIRST_STEP + self.next as u64))
    }

    /// Whether the next step is to run. A repeat skips the rounds that are not.
    fn admits(&mut self, cx: Context, entry: &TimelineStep, numbers: &mut Numbers) -> bool {
        let (first, holds) =
            (self.next, numbers.holds(entry.condition.as_ref()) || self.chosen == Some(self.next));
        if let Step::Repeat { times, rounds, length } = &entry.step {
            let wanted = if holds { numbers.whole(times) as usize } else { 0 };
            self.next += rounds.saturating_sub(wanted) * length;
        }
        if !holds && cx.includes(entry.difficulties) {
            self.skipped.extend(first..=self.next);
        }
        holds && cx.includes(entry.difficulties)
    }

    /// Runs steps until one has to wait.
    pub fn step(
        &mut self,
        mut cx: Context,
        field: Field,
        staging: &mut Staging,
        bullets: &mut Runner,
        events: &mut Events,
    ) -> Orders {
        let mut orders = Orders::default();
        while let Some(entry) = cx.stage.timeline.get(self.next) {
            cx.fight.latest_wave = self.latest_count;
            let mut numbers = self.numbers(&cx, field.boss, bullets);
            match &entry.step {
                _ if self.wait.is_none() && !self.admits(cx, entry, &mut numbers) => {}
                Step::Wait { frames, until } => {
                    let frames_left = frames.as_ref().map(|frames| numbers.whole(frames));
                    let wait = self.wait.unwrap_or(Wait { frames_left, idle: 0 });
                    self.wait = self.go_on_waiting(cx, wait, until.as_ref(), field, bullets, events);
                    if self.wait.is_some() {
                        break;
                    }
                }
                Step::Repeat { .. } => {}
                &Step::Wave { wave, stream } => {
                    self.spawners.push(Spawner::new(cx, wave, self.next, stream, bullets, events));
                    (self.latest_wave, self.latest_count) = (Some(self.next), WaveCount::default());
                    orders.waves += 1;
                }
                Step::Boss(boss) => self.called_bosses.push(*boss),
                Step::Cancel => orders.cancel_bullets = true,
                Step::Set(set) => {
                    let value = numbers.value(&set.value);
                    bullets.variables_mut().set(set.variable, None, value);
                }
                Step::Signal(signal) => bullets.signal(*signal),
                Step::Log(log, value) => events.push(Event::Logged(*log, numbers.value(value))),
                Step::Say(line) => staging.say(line),
                Step::Hint(hint) => staging.hint = hint.clone().map(|hint| (hint, cx.frame)),
                Step::Shake(shake) => events.push(Event::shake(shake, &mut numbers)),
                Step::Scenery(step) => staging.change(step, &mut numbers),
            }
            self.next += 1;
        }
        if field.boss.is_none() && !self.called_bosses.is_empty() {
            orders.boss = Some(self.called_bosses.remove(0));
        }
        orders
    }

    /// The wait a frame on, or `None` if it is over.
    fn go_on_waiting(
        &self,
        cx: Context,
        wait: Wait,
        until: Option<&Until>,
        field: Field,
        bullets: &Runner,
        events: &mut Events,
    ) -> Option<Wait> {
        let (is_over, needs_foes) = match until {
            None => (false, false),
            Some(Until::Boss) => (self.is_without_boss(field), false),
            Some(Until::Cleared) => (self.is_cleared(field), false),
            Some(Until::Wave) => {
                (!self.unfinished_waves(field.enemies).any(|step| Some(step) == self.latest_wave), false)
            }
            Some(Until::Signal(signal)) => (bullets.is_raised(*signal), true),
            Some(Until::Condition(condition)) => (
                self.numbers(&cx, field.boss, bullets).holds(Some(condition)),
                !condition.reads_player_or_time(),
            ),
        };
        let is_idle =
            needs_foes && wait.frames_left.is_none() && self.is_cleared(field) && bullets.is_empty();
        if is_over || wait.frames_left == Some(0) {
            return None;
        }
        if is_idle && wait.idle >= cx.content.tuning.pace.longest_idle_wait {
            events.overflow(Overflow::EndlessWait(self.next));
            return None;
        }
        Some(Wait {
            frames_left: wait.frames_left.map(|left| left - 1),
            idle: if is_idle { wait.idle + 1 } else { 0 },
        })
    }

    /// Gives `arrive` each member of a wave that is due.
    pub fn spawn(&mut self, cx: Context, bullets: &mut Runner, mut arrive: impl FnMut(Arrival, &mut Runner)) {
        self.spawners.retain_mut(|spawner| {
            spawner.step(cx, bullets, |arrival, bullets| {
                self.enemies_placed = self.enemies_placed.saturating_add(1);
                arrive(arrival, bullets);
            })
        });
    }

    fn is_without_boss(&self, field: Field) -> bool {
        field.boss.is_none() && self.called_bosses.is_empty()
    }

    fn is_cleared(&self, field: Field) -> bool {
        self.is_without_boss(field) && self.spawners.is_empty() && field.enemies.list().is_empty()
    }

    pub fn has_more_foes(&self, stage: &Stage) -> bool {
        let brings_foes = |step: &Step| matches!(step, Step::Wave { .. } | Step::Boss(_));
        !self.called_bosses.is_empty()
            || stage.timeline[self.next..].iter().any(|entry| brings_foes(&entry.step))
    }

    /// Counts a frame in which nothing is left to come or to fight, and gives how many there have been.
    pub fn settle(&mut self, stage: &Stage, field: Field) -> Option<u32> {
        let is_quiet = self.next >= stage.timeline.len() && self.is_cleared(field);
        self.settled += u32::from(is_quiet);
        is_quiet.then_some(self.settled)
    }
}
