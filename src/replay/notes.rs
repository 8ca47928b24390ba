//! Who played a run, and what helped them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::sim::Setup;

/// What the rules do not know about a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub player: Option<String>,
    pub assists: BTreeSet<Assist>,
    /// The frame that a report is about.
    pub mark: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assist {
    Autopilot,
    Invincible,
    Practice,
    Rewind,
    Slowed,
    /// A watcher took over from a replay.
    TakenOver,
    /// One that a later release knows.
    #[serde(other)]
    Other,
}

impl Notes {
    /// These notes, with the assists that a setup amounts to.
    pub fn with_setup(&self, setup: &Setup) -> Self {
        let mut notes = self.clone();
        notes.assists.extend(setup.invincible.then_some(Assist::Invincible));
        notes
    }
}
