//! A run in progress: its world and its recording.

use super::{Plan, Purpose};
use crate::app::Game;
use crate::app::widgets::NoticeKind;
use crate::content::Ending;
use crate::daily::Date;
use crate::files::ModId;
use crate::math::FRAMES_PER_SECOND;
use crate::platform::storage;
use crate::replay::{Assist, Notes, Recording};
use crate::sim::{Event, Extent, Input, Section, Status, World};
use crate::store::{LastReplay, RunId, SavedCampaign};
use crate::text::msg;

const REWIND_FRAMES: u32 = 10 * FRAMES_PER_SECOND;
const LEAD_IN_FRAMES: u32 = 5 * FRAMES_PER_SECOND;

#[derive(Clone, Copy)]
pub(super) struct Miss {
    pub frame: u32,
    pub section: Section,
    /// The frame of the miss or the continue before it, or 0.
    since: u32,
}

#[derive(Clone)]
pub struct Run {
    pub plan: Plan,
    pub world: World,
    pub recording: Recording,
    pub(super) id: RunId,
    /// The saved campaign that it came from or last wrote. It replaces no other.
    pub(super) saved: Option<SavedCampaign>,
    /// Whether the current spell was begun with an assist.
    pub(super) is_attempt_assisted: bool,
    pub(super) misses: Vec<Miss>,
    /// The frame of the latest continue, or 0.
    pub(super) continued: u32,
}

impl Run {
    pub(super) fn new(mut plan: Plan, game: &mut Game) -> Self {
        if !plan.keeps_seed {
            plan.setup.seed = plan.level.day().map_or_else(|| game.fresh_seed(), Date::seed);
        }
        game.records.edit().claim(&plan.level.key, &plan.level.content);
        let mut notes = Notes {
            player: Some(game.settings().player.clone()).filter(|name| !name.is_empty()),
            assists: plan.resumed.iter().flat_map(|saved| saved.assists.clone()).collect(),
            resumed: plan.resumed.is_some(),
            ..Notes::default()
        };
        notes.assists.extend(plan.route.is_some().then_some(Assist::Autopilot));
        notes.assists.extend((plan.purpose == Purpose::Practice).then_some(Assist::Practice));
        let world = World::new(plan.level.content.clone(), plan.setup.clone());
        let mut recording = Recording::new(&world);
        recording.notes = notes.with_setup(&plan.setup);
        Self::of(plan, world, recording)
    }

    pub(super) fn of(plan: Plan, world: World, recording: Recording) -> Self {
        let saved = plan.resumed.clone();
        let id = saved.as_ref().and_then(|saved| saved.run).unwrap_or_else(RunId::fresh);
        Self {
            plan,
            world,
            recording,
            id,
            saved,
            is_attempt_assisted: false,
            misses: Vec::new(),
            continued: 0,
        }
    }

    pub(super) fn step(&mut self, input: Input, game: &mut Game) {
        self.world.step(input);
        self.recording.push(input, &self.world);
        self.keep_records(game);
        for event in self.world.events() {
            match event {
                Event::Missed { .. } => {
                    let since = self.misses.last().map_or(0, |miss| miss.frame).max(self.continued);
                    self.misses.push(Miss {
                        frame: self.world.frame(),
                        section: *self.world.section(),
                        since,
                    });
                }
                Event::Continued => self.continued = self.world.frame(),
                Event::Cracked { .. } if self.plan.route.is_none() => game.settings.edit().known.crack = true,
                _ => {}
            }
        }
    }

    pub(super) fn rewind(&mut self) {
        self.rewind_to(self.world.frame().saturating_sub(REWIND_FRAMES));
    }

    fn rewind_to(&mut self, frame: u32) {
        self.world = self.recording.rewind(frame);
        self.misses.retain(|miss| miss.frame <= frame);
        self.continued = self.continued.min(frame);
    }

    /// Practice from five seconds before the miss, which leaves this run and its replay as they are.
    pub(super) fn before(&self, miss: Miss) -> Self {
        let plan = Plan {
            purpose: Purpose::Practice,
            route: None,
            record: None,
            resumed: None,
            is_from_miss: true,
            ..self.plan.clone()
        };
        let mut run = Self { plan, saved: None, ..self.clone() };
        run.recording.notes.assists.insert(Assist::TakenOver);
        // Any earlier, and the player would be put in the path of the miss before.
        run.rewind_to(miss.frame.saturating_sub(LEAD_IN_FRAMES).max(miss.since));
        run
    }

    pub(in crate::app) fn is_assisted(&self) -> bool {
        !self.recording.notes.assists.is_empty()
    }

    /// Whether the game's own level is played with other rules, values or ship than its own.
    pub(super) fn is_altered(&self) -> bool {
        self.plan.level.key_with(self.world.ship().kind).mod_id == ModId::Altered
    }

    pub(super) fn has_any(&self, assists: &[Assist]) -> bool {
        assists.iter().any(|assist| self.recording.notes.assists.contains(assist))
    }

    /// Whether it was cleared or came to a game over, even if it was then continued.
    pub(super) fn is_finished(&self) -> bool {
        self.world.is_over() || self.world.continues_used() > self.plan.setup.carry.continues
    }

    pub(super) fn is_past_first_stage(&self) -> bool {
        self.world.stage_index() > 0 || self.is_in_tally()
    }

    /// The campaign's last pages, if this run has earned them.
    pub(super) fn ending(&self) -> Option<&Ending> {
        let is_won = self.world.status() == Status::Cleared && self.plan.setup.extent == Extent::Everything;
        self.world.content().ending.as_ref().filter(|_| is_won)
    }

    pub(super) fn is_in_tally(&self) -> bool {
        matches!(self.world.status(), Status::Tally { .. })
    }

    /// Which of the player's latest replays it takes the place of.
    fn latest(&self) -> Option<LastReplay> {
        // Least of all may a run that was taken over replace the replay that it came from.
        let is_worth_keeping = self.world.frame() > FRAMES_PER_SECOND
            && matches!(self.plan.purpose, Purpose::Game | Purpose::Practice)
            && !self.has_any(&[Assist::TakenOver])
            && (self.is_finished() || self.plan.attempt == 1);
        let is_practice =
            self.has_any(&[Assist::Practice, Assist::LateStart, Assist::Invincible, Assist::Autopilot]);
        is_worth_keeping.then_some(if is_practice { LastReplay::Practice } else { LastReplay::Run })
    }

    /// Writes the replay where the plan asks, or else as the player's last run or last practice.
    pub(super) fn write_recording(&self, game: &mut Game) {
        let bytes = self.recording.to_bytes();
        if let Some(path) = self.plan.record_path() {
            match bytes.and_then(|bytes| Ok(storage::write_atomically(&path, &bytes)?)) {
                Ok(()) if self.plan.attempt == 1 => game.failure = None,
                Ok(()) => game.notify_and_log(NoticeKind::Info, msg!("notice-retry-recorded", file = &*path)),
                Err(cause) => {
                    let problem = msg!("notice-recording-failed", file = &*path, reason = cause.text());
                    game.notify(NoticeKind::Problem, problem.clone());
                    game.failure = Some(problem.in_english());
                }
            }
        } else if let Some((latest, bytes)) = self.latest().zip(bytes.ok()) {
            let error = game.store.set_last_replay(latest, &bytes).err();
            game.report_once(&error);
        }
    }
}
