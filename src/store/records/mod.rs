//! What the player has done: scores, spells, stages reached, and campaigns left half way.

mod entries;
#[cfg(test)]
mod tests;
mod upgrade;

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub use entries::{RunId, SavedCampaign, Score, Scoring, SpellKey, SpellRecord, StageKey, Table, Tries};
use serde::{Deserialize, Serialize};

use super::Document;
use crate::files::LevelKey;

const SCORES_IN_A_TABLE: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The best first.
    scores: Vec<Score>,
    /// In the order that they were met.
    spells: Vec<SpellRecord>,
    pub stages_reached: BTreeSet<StageKey>,
    /// The campaigns that were cleared with no continue and no assist.
    pub clears: BTreeSet<LevelKey>,
    /// One for each run that was left half way, so that no run replaces another's.
    pub saved_campaigns: Vec<SavedCampaign>,
}

impl Records {
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// Whether a campaign's extra stage is open. The scores are asked too, since 0.1 kept only those.
    pub fn has_cleared(&self, campaign: &LevelKey) -> bool {
        self.clears.contains(campaign)
            || self.scores.iter().any(|score| score.level == *campaign && score.is_clean_clear())
    }

    pub fn table<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Score> {
        self.scores.iter().filter(move |score| score.is_in(table))
    }

    pub fn best(&self, table: &Table) -> Option<u64> {
        self.table(table).next().map(|score| score.points)
    }

    /// Gives the score's entry and its place from 0, if it earns one.
    /// From one continue to the next, a run keeps only its best.
    pub fn add_score(&mut self, score: Score) -> Option<(Score, usize)> {
        let table = score.table();
        let is_same_run = |known: &Score| {
            known.is_in(&table)
                && known.run.is_some()
                && (known.run, known.continues) == (score.run, score.continues)
        };
        let merit = |score: &Score| (score.points, score.cleared);
        if !self.scores.iter().any(|known| is_same_run(known) && merit(known) >= merit(&score)) {
            self.scores.retain(|known| !is_same_run(known));
            self.scores.push(score.clone());
            self.scores.sort_by_key(|score| Reverse(score.points));
            let mut count = 0;
            self.scores.retain(|known| {
                count += usize::from(known.is_in(&table));
                !known.is_in(&table) || count <= SCORES_IN_A_TABLE
            });
        }
        let is_entry =
            |known: &Score| *known == score || (is_same_run(known) && merit(known) == merit(&score));
        self.table(&table).cloned().zip(0..).find(|(known, _)| is_entry(known))
    }

    pub fn set_player(&mut self, score: &mut Score, player: &str) {
        let kept = self.scores.iter_mut().find(|known| **known == *score);
        for score in kept.into_iter().chain([score]) {
            player.clone_into(&mut score.player);
        }
    }

    pub fn spells(&self) -> &[SpellRecord] {
        &self.spells
    }

    pub fn spell(&self, key: &SpellKey) -> Option<&SpellRecord> {
        self.spells.iter().find(|spell| spell.key == *key)
    }

    /// A spell's record, which is added if it is new, and takes this name.
    pub fn spell_mut(&mut self, key: &SpellKey, name: &str) -> &mut SpellRecord {
        let index = self.spells.iter().position(|spell| spell.key == *key).unwrap_or_else(|| {
            let (name, tries, assisted_tries) = Default::default();
            self.spells.push(SpellRecord { key: key.clone(), name, tries, assisted_tries });
            self.spells.len() - 1
        });
        name.clone_into(&mut self.spells[index].name);
        &mut self.spells[index]
    }
}

impl Document for Records {
    const NAME: &str = "records";
    const VERSION: u32 = 2;

    fn upgrade(json: &mut serde_json::Value) {
        upgrade::from_version_1(json);
    }

    fn merge(base: &Self, ours: &Self, mut theirs: Self) -> Self {
        theirs.scores.retain(|score| ours.scores.contains(score) || !base.scores.contains(score));
        for score in ours.scores.iter().filter(|score| !base.scores.contains(score)) {
            if score.run.is_some() || !theirs.scores.contains(score) {
                theirs.add_score(score.clone());
            }
        }

        theirs.spells.retain(|spell| ours.spell(&spell.key).is_some() || base.spell(&spell.key).is_none());
        for spell in ours.spells.iter().filter(|&spell| base.spell(&spell.key) != Some(spell)) {
            theirs.spell_mut(&spell.key, &spell.name).add_since(base.spell(&spell.key), spell);
        }

        theirs.stages_reached.extend(ours.stages_reached.iter().cloned());
        theirs
            .stages_reached
            .retain(|key| ours.stages_reached.contains(key) || !base.stages_reached.contains(key));

        theirs.clears.extend(ours.clears.iter().cloned());

        let is_new = |saved: &SavedCampaign| !base.saved_campaigns.contains(saved);
        theirs.saved_campaigns.retain(|saved| is_new(saved) != ours.saved_campaigns.contains(saved));
        theirs.saved_campaigns.extend(ours.saved_campaigns.iter().filter(|saved| is_new(saved)).cloned());
        theirs
    }
}
