use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use crate::app::Level;
use crate::replay::Assist;
use crate::sim::{Input, Setup};
use crate::store::Voyage;

/// How fast time can run in practice.
pub const SPEEDS: [f32; 4] = [1.0, 0.75, 0.5, 0.25];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// For a score.
    Game,
    Practice,
    Viewing,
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
    /// The autopilot's inputs, flown in place of the player's.
    pub route: Option<Arc<[Input]>>,
    /// Where the replay goes, however the run ends.
    pub record: Option<PathBuf>,
    /// In a campaign that is resumed, the assists of the stages before.
    pub resumed: Option<BTreeSet<Assist>>,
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
            resumed: None,
        }
    }

    pub fn resuming(level: Level, voyage: Voyage) -> Self {
        Self { keeps_seed: true, resumed: Some(voyage.assists), ..Self::new(level, voyage.setup) }
    }
}
