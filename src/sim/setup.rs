use serde::{Deserialize, Serialize};

use super::results::ScoreBy;
use crate::content::{Content, Difficulty};

/// All that decides a run, besides its content and its inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    /// `$rank`, in place of the difficulty's own.
    pub rank: Option<f64>,
    /// A ship's id. Without one, the first ship flies.
    pub ship: Option<String>,
    /// The stage of a campaign to start in, from 0.
    pub stage: usize,
    pub start: Start,
    pub extent: Extent,
    pub carry: Carry,
    pub invincible: bool,
    /// Keeps a boss's health at this many hundredths, so that only its timer ends a phase.
    pub held_health: Option<u8>,
}

/// Where in its stage a run starts. Waves and phases count from 0, over all difficulties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Start {
    #[default]
    Beginning,
    Wave(usize),
    Phase(usize),
}

/// How far a run goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Extent {
    #[default]
    Everything,
    Stage,
    /// Until a boss is called.
    Waves,
    /// Until the first boss that it meets is gone.
    Boss,
    /// To the end of the first boss phase that it meets.
    Phase,
}

/// What the player brings along. What is left out is as the rules and the stage say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Carry {
    pub lives: Option<u8>,
    pub bombs: Option<u8>,
    pub power: Option<u32>,
    pub score: u64,
    pub score_by: ScoreBy,
    pub graze: u32,
    pub cracks: u32,
    /// The clock's. At XII the run opens with the dawn.
    pub hour: Option<u8>,
    /// In hundredths. The lasso is open from 100 on.
    pub tension: u8,
    /// Continues that were used already.
    pub continues: u8,
}

/// Something that a [`Setup`] asks for and its content lacks. Numbers here count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there is no ship `{0}`; the ships are: {1}")]
    Ship(String, String),
    #[error("there is no {what} {wanted}; the level has {count}")]
    Place { what: &'static str, wanted: usize, count: usize },
    #[error("phase {0} does not appear on {1}")]
    Difficulty(usize, &'static str),
}

impl Setup {
    /// A world starts whatever its setup says, falling back to defaults. This says whether it had to.
    pub fn check(&self, content: &Content) -> Result<(), SetupError> {
        if let Some(ship) = self.ship.as_ref().filter(|ship| content.ship_index(ship).is_none()) {
            let known: Vec<&str> = content.ships.iter().map(|ship| ship.id.as_str()).collect();
            return Err(SetupError::Ship(ship.clone(), known.join(", ")));
        }
        let missing =
            |what, index: usize, count| SetupError::Place { what, wanted: index.saturating_add(1), count };
        let stage =
            content.stages.get(self.stage).ok_or(missing("stage", self.stage, content.stages.len()))?;
        match self.start {
            Start::Wave(index) if index >= stage.waves().count() => {
                Err(missing("wave", index, stage.waves().count()))
            }
            Start::Phase(index) => match content.phases(stage).nth(index) {
                None => Err(missing("phase", index, content.phases(stage).count())),
                Some(phase) if phase.difficulties.contains(self.difficulty) => Ok(()),
                Some(_) => Err(SetupError::Difficulty(index + 1, self.difficulty.name())),
            },
            _ => Ok(()),
        }
    }
}
