//! Playing a stage's timeline: waits, waves, bosses and scenery.

use super::context::Context;
use super::enemies::{Arrival, Enemies};
use super::event::Events;
use super::spawner::Spawner;
use crate::content::{AssetName, Boss, Content, Id, Scenery, Stage, Step, Until};

#[derive(Clone)]
pub(super) struct Timeline {
    scenery: Scenery,
    /// The step to run next.
    next: usize,
    /// Frames spent at that step, if it is a wait.
    waited: u32,
    latest_wave: Option<usize>,
    spawners: Vec<Spawner>,
    /// A boss that is called while another is on the field waits here.
    called_bosses: Vec<Id<Boss>>,
    /// Frames since nothing was left to come or to fight.
    settled: u32,
}

/// Who is on the field, which is what a timeline waits for.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub enemies: &'a Enemies,
    pub has_boss: bool,
}

/// What a frame's steps ask of the rest of the world.
#[derive(Default)]
pub(super) struct Orders {
    pub waves: u32,
    pub cancel_bullets: bool,
    pub boss: Option<Id<Boss>>,
}

impl Timeline {
    /// Starts at the step `first`, with the scenery that the steps before it would have left.
    pub fn new(cx: Context, first: usize) -> Self {
        let mut timeline = Self {
            scenery: cx.stage.scenery.clone(),
            next: first,
            waited: 0,
            latest_wave: None,
            spawners: Vec::new(),
            called_bosses: Vec::new(),
            settled: 0,
        };
        let skipped =
            cx.stage.timeline[..first].iter().filter(|(_, difficulties)| cx.includes(*difficulties));
        skipped.for_each(|(step, _)| timeline.change_scenery(step));
        timeline
    }

    pub fn scenery(&self) -> &Scenery {
        &self.scenery
    }

    pub fn set_music(&mut self, music: &AssetName) {
        self.scenery.music.clone_from(music);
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

    /// Runs steps until one has to wait.
    pub fn step(&mut self, cx: Context, field: Field, events: &mut Events) -> Orders {
        let mut orders = Orders::default();
        while let Some((step, difficulties)) = cx.stage.timeline.get(self.next) {
            match *step {
                _ if !cx.includes(*difficulties) => {}
                Step::Wait { frames, until } => {
                    let is_over = frames.is_some_and(|frames| self.waited >= frames)
                        || until.is_some_and(|until| self.is_done_with(until, field));
                    if !is_over {
                        self.waited += 1;
                        break;
                    }
                }
                Step::Wave { wave, stream } => {
                    self.spawners.push(Spawner::new(cx, wave, self.next, stream, events));
                    self.latest_wave = Some(self.next);
                    orders.waves += 1;
                }
                Step::Boss(boss) => self.called_bosses.push(boss),
                Step::Cancel => orders.cancel_bullets = true,
                Step::Music(_) | Step::Background(_) | Step::Weather(_) => self.change_scenery(step),
            }
            (self.next, self.waited) = (self.next + 1, 0);
        }
        if !field.has_boss && !self.called_bosses.is_empty() {
            orders.boss = Some(self.called_bosses.remove(0));
        }
        orders
    }

    /// Gives `arrive` each member of a wave that is due.
    pub fn spawn(&mut self, content: &Content, mut arrive: impl FnMut(Arrival)) {
        self.spawners.retain_mut(|spawner| spawner.step(content, &mut arrive));
    }

    fn change_scenery(&mut self, step: &Step) {
        match step {
            Step::Music(music) => self.set_music(music),
            Step::Background(background) => self.scenery.background.clone_from(background),
            Step::Weather(weather) => self.scenery.weather.clone_from(weather),
            _ => {}
        }
    }

    fn is_done_with(&self, until: Until, field: Field) -> bool {
        match until {
            Until::Boss => !field.has_boss && self.called_bosses.is_empty(),
            Until::Cleared => {
                self.is_done_with(Until::Boss, field)
                    && self.spawners.is_empty()
                    && field.enemies.list().is_empty()
            }
            Until::Wave => !self.unfinished_waves(field.enemies).any(|step| Some(step) == self.latest_wave),
        }
    }

    pub fn has_more_foes(&self, stage: &Stage) -> bool {
        let brings_foes = |step: &Step| matches!(step, Step::Wave { .. } | Step::Boss(_));
        !self.called_bosses.is_empty()
            || stage.timeline[self.next..].iter().any(|(step, _)| brings_foes(step))
    }

    /// Counts a frame in which nothing is left to come or to fight, and gives how many there have been.
    pub fn settle(&mut self, stage: &Stage, field: Field) -> Option<u32> {
        let is_quiet = self.next >= stage.timeline.len() && self.is_done_with(Until::Cleared, field);
        self.settled += u32::from(is_quiet);
        is_quiet.then_some(self.settled)
    }
}
