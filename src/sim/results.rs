//! How a phase and a stage end, and where their points came from.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseResult {
    /// A spell beaten with no miss and no bomb.
    Captured {
        bonus: u32,
    },
    Beaten,
    TimedOut,
}

/// The bonuses for clearing a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub clear: u32,
    pub lives: u32,
    pub bombs: u32,
}

impl Tally {
    pub fn total(self) -> u32 {
        self.clear.saturating_add(self.lives).saturating_add(self.bombs)
    }
}

/// Where points came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreBy {
    /// With the damage dealt.
    pub kills: u64,
    /// With the stardust of cancelled bullets.
    pub stars: u64,
    pub items: u64,
    pub spells: u64,
    pub graze: u64,
    pub tallies: u64,
}

impl ScoreBy {
    /// Each source under its name in JSON.
    pub fn sources(self) -> [(&'static str, u64); 6] {
        let Self { kills, stars, items, spells, graze, tallies } = self;
        [
            ("kills", kills),
            ("stars", stars),
            ("items", items),
            ("spells", spells),
            ("graze", graze),
            ("tallies", tallies),
        ]
    }

    pub fn total(self) -> u64 {
        self.sources().iter().fold(0, |sum, (_, points)| sum.saturating_add(*points))
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        let sum = |source: fn(Self) -> u64| source(self).saturating_add(source(other));
        Self {
            kills: sum(|by| by.kills),
            stars: sum(|by| by.stars),
            items: sum(|by| by.items),
            spells: sum(|by| by.spells),
            graze: sum(|by| by.graze),
            tallies: sum(|by| by.tallies),
        }
    }
}
