//! The entries of `records.json`. A field with a default is one that its entry can do without.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::Difficulty;
use crate::files::{FileName, LevelKey, ModId};
use crate::platform;
use crate::replay::Assist;
use crate::sim::Setup;
use crate::store::Timestamp;

/// One run, which keeps its id when it is saved and resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(u32);

impl RunId {
    pub fn fresh() -> Self {
        Self(platform::random_seed() as u32)
    }
}

/// The scale that points are on. Where it is not known they count as old, and push out none of today's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Today's.
    Lasso,
    /// A campaign that was saved by 0.1, and resumed since.
    Mixed,
    #[default]
    #[serde(rename = "0.1")]
    First,
}

impl Scoring {
    /// The scale once today's points have been added.
    #[must_use]
    pub fn resumed(self) -> Self {
        if self == Self::Lasso { self } else { Self::Mixed }
    }
}

/// Scores are compared only within one of these.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub scoring: Scoring,
    pub level: LevelKey,
    pub assisted: bool,
    pub ship: String,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    #[serde(flatten)]
    pub level: LevelKey,
    pub ship: String,
    pub difficulty: Difficulty,
    #[serde(default)]
    pub level_name: String,
    #[serde(default)]
    pub player: String,
    pub points: u64,
    #[serde(default)]
    pub scoring: Scoring,
    /// The stage that it ended in, from 0.
    #[serde(default)]
    pub stage: usize,
    #[serde(default)]
    pub cleared: bool,
    #[serde(default)]
    pub continues: u8,
    /// If this is damaged the score counts as assisted, so that it pushes out no honest one.
    #[serde(default = "yes")]
    pub assisted: bool,
    #[serde(default)]
    pub when: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<RunId>,
}

fn yes() -> bool {
    true
}

impl Score {
    pub fn table(&self) -> Table {
        let Self { scoring, difficulty, assisted, .. } = *self;
        Table { scoring, level: self.level.clone(), assisted, ship: self.ship.clone(), difficulty }
    }

    pub fn is_clean_clear(&self) -> bool {
        self.cleared && self.continues == 0 && !self.assisted
    }

    pub(super) fn is_in(&self, table: &Table) -> bool {
        (self.scoring, &self.level, self.assisted, &self.ship, self.difficulty)
            == (table.scoring, &table.level, table.assisted, &table.ship, table.difficulty)
    }
}

/// One stage of one mod, whether it is played alone or in a campaign.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StageKey {
    #[serde(rename = "mod")]
    pub mod_id: ModId,
    #[serde(rename = "stage")]
    pub file: FileName,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpellKey {
    #[serde(flatten)]
    pub stage: StageKey,
    /// The phase's id.
    pub id: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpellRecord {
    #[serde(flatten)]
    pub key: SpellKey,
    /// As it was worded when it was last met.
    #[serde(default)]
    pub name: String,
    /// From Easy to Lunatic.
    #[serde(default)]
    pub tries: [Tries; 4],
    #[serde(default)]
    pub assisted_tries: [Tries; 4],
}

impl SpellRecord {
    pub fn tries(&self, difficulty: Difficulty, assisted: bool) -> Tries {
        (if assisted { self.assisted_tries } else { self.tries })[difficulty as usize]
    }

    pub fn add(&mut self, difficulty: Difficulty, assisted: bool, more: Tries) {
        let tries =
            &mut (if assisted { &mut self.assisted_tries } else { &mut self.tries })[difficulty as usize];
        tries.attempts = tries.attempts.saturating_add(more.attempts);
        tries.captures = tries.captures.saturating_add(more.captures);
    }

    /// Adds the tries that led from `before` to `now`.
    pub(super) fn add_since(&mut self, before: Option<&Self>, now: &Self) {
        for difficulty in Difficulty::ALL {
            for assisted in [false, true] {
                let before = before.map(|spell| spell.tries(difficulty, assisted)).unwrap_or_default();
                let now = now.tries(difficulty, assisted);
                let attempts = now.attempts.saturating_sub(before.attempts);
                let captures = now.captures.saturating_sub(before.captures);
                self.add(difficulty, assisted, Tries { attempts, captures });
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tries {
    pub attempts: u32,
    pub captures: u32,
}

/// A campaign, ready to go on from the start of a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedCampaign {
    #[serde(flatten)]
    pub level: LevelKey,
    #[serde(default)]
    pub level_name: String,
    pub setup: Setup,
    /// Of the score that it carries.
    #[serde(default)]
    pub scoring: Scoring,
    /// Those used so far, which mark the rest of the run too.
    #[serde(default)]
    pub assists: BTreeSet<Assist>,
    #[serde(default)]
    pub when: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<RunId>,
}
