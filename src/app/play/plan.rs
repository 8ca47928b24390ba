use std::path::PathBuf;
use std::sync::Arc;

use crate::app::Level;
use crate::sim::{Input, Setup};
use crate::store::SavedCampaign;

/// How fast time can run in practice.
pub const SPEEDS: [f32; 4] = [1.0, 0.75, 0.5, 0.25];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// For a score.
    Game,
    Practice,
    Viewing,
    /// It leaves no trace in the records, and has no results.
    Lesson,
}

/// All that it takes to start a run, and to start it again.
#[derive(Clone)]
pub struct Plan {
    pub level: Level,
    pub setup: Setup,
    pub purpose: Purpose,
    /// Otherwise each try has a new one.
    pub keeps_seed: bool,
    pub speed: f32,
    /// The autopilot's inputs, played in place of the player's.
    pub route: Option<Arc<[Input]>>,
    /// Where the replay goes, however the run ends.
    pub record: Option<PathBuf>,
    /// From 1. It rises with each retry of a finished attempt, whose recording stays.
    pub attempt: u32,
    pub resumed: Option<SavedCampaign>,
    /// It was opened from a list of misses, and ends there.
    pub is_from_miss: bool,
}

impl Plan {
    pub fn new(level: Level, setup: Setup) -> Self {
        Self {
            level,
            setup,
            purpose: Purpose::Game,
            keeps_seed: false,
            speed: 1.0,
            route: None,
            record: None,
            attempt: 1,
            resumed: None,
            is_from_miss: false,
        }
    }

    pub fn resuming(level: Level, saved: SavedCampaign) -> Self {
        Self { keeps_seed: true, resumed: Some(saved.clone()), ..Self::new(level, saved.setup) }
    }

    /// Where this attempt's replay goes: `run.replay`, then `run-2.replay`.
    pub(super) fn record_path(&self) -> Option<PathBuf> {
        let first = self.record.as_ref()?;
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{}", self.attempt));
        let later = first.with_file_name(name).with_added_extension(first.extension().unwrap_or_default());
        Some(if self.attempt == 1 { first.clone() } else { later })
    }

    /// Moves on to an attempt whose file is free.
    pub(super) fn next_attempt(&mut self) {
        self.attempt += 1;
        while self.record_path().is_some_and(|path| crate::platform::storage::exists(&path)) {
            self.attempt += 1;
        }
    }
}
