//! The state of a run, and what can be read of it.

mod field;
mod lasso;
mod player;
mod stage;

use std::sync::Arc;

use super::allowance::Allowance;
use super::boss::BossFight;
use super::bullets::Bullets;
use super::clock::Clock;
use super::enemies::Enemies;
use super::event::{Event, Events};
use super::items::Items;
use super::player::{Player, Ship};
use super::results::{ScoreBy, Tally};
use super::score::Score;
use super::sections::{Section, Sections};
use super::setup::{Carry, Setup};
use super::staging::Staging;
use super::target::{Hit, Target};
use super::timeline::Timeline;
use crate::content::Content;
use crate::pattern::{Formula, Numbers, Rank};
use crate::source::Diagnostic;

/// One run, whole. It is cheap to clone.
#[derive(Clone)]
pub struct World {
    pub(super) content: Arc<Content>,
    pub(super) setup: Arc<Setup>,
    pub(super) rank: Rank,
    pub(super) status: Status,
    pub(super) frame: u32,
    pub(super) stage_frame: u32,
    pub(super) stage_index: usize,

    pub(super) timeline: Timeline,
    pub(super) staging: Staging,
    pub(super) player: Player,
    pub(super) enemies: Enemies,
    pub(super) boss: Option<BossFight>,
    pub(super) bullets: Bullets,
    pub(super) items: Items,
    pub(super) clock: Clock,
    pub(super) allowance: Allowance,
    pub(super) score: Score,
    pub(super) sections: Sections,
    pub(super) events: Events,

    /// Empty between steps, and kept for their memory.
    pub(super) targets: Vec<Target>,
    pub(super) hits: Vec<Hit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Playing,
    /// Between two stages of a campaign, for `frames_left` more steps.
    Tally {
        tally: Tally,
        frames_left: u32,
    },
    /// Nothing moves until a continue is taken.
    GameOver,
    Cleared,
}

impl World {
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// What to expect of one of the level's numbers in this run, before it is worked out.
    pub fn estimate(&self, formula: &Formula) -> f64 {
        Numbers::plain(self.rank).value(formula)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the run is cleared or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::GameOver | Status::Cleared)
    }

    /// Steps so far.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        self.events.list()
    }

    pub fn score(&self) -> u64 {
        self.score.points()
    }

    pub fn score_by(&self) -> ScoreBy {
        self.score.by()
    }

    /// What this stage has paid so far. During its tally, that is all of it.
    pub fn stage_score_by(&self) -> ScoreBy {
        self.score.in_stage()
    }

    pub fn graze(&self) -> u32 {
        self.score.graze()
    }

    /// The full worth of a point item.
    pub fn point_value(&self) -> u32 {
        self.score.point_value(&self.content, self.clock.hour())
    }

    /// The run so far. Never empty.
    pub fn sections(&self) -> &[Section] {
        self.sections.all()
    }

    /// The section being played.
    pub fn section(&self) -> &Section {
        self.sections.current()
    }

    /// What a run that starts at the next stage would bring along.
    pub fn carry(&self) -> Carry {
        let Ship { lives, bombs, power, .. } = *self.ship();
        let (lives, bombs, power) = (Some(lives), Some(bombs), Some(power));
        Carry {
            lives,
            bombs,
            power,
            score: self.score(),
            score_by: self.score_by(),
            graze: self.graze(),
            cracks: self.cracks(),
            hour: Some(self.clock.hour()),
            tension: (self.tension() * 100.0) as u8,
            continues: self.continues_used(),
        }
    }

    /// The limits that were first met in the last step: from here on, the run is not what was written.
    pub fn problems(&self) -> impl Iterator<Item = Diagnostic> {
        self.diagnostics(true)
    }

    /// The [`Self::problems`], and the lesser things that went wrong in the last step.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        self.diagnostics(false)
    }

    fn diagnostics(&self, only_limits: bool) -> impl Iterator<Item = Diagnostic> {
        let faults = self.bullets.outcome().faults.iter().chain(&self.player.shots_outcome().faults);
        let faults = faults.filter(move |fault| fault.is_limit() || !only_limits);
        let overflows =
            self.events.overflows().iter().map(|overflow| overflow.diagnostic(&self.content, self.stage()));
        faults.map(|fault| fault.diagnostic(&self.content.program)).chain(overflows)
    }

    /// How many steps the scripts took in the last step of the world.
    pub fn effort(&self) -> usize {
        self.bullets.outcome().steps + self.player.shots_outcome().steps
    }
}
