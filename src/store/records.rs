//! What the player has done: scores, spells, stages reached, and campaigns left half way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Document, Stamp};
use crate::content::Difficulty;
use crate::files::FileName;
use crate::replay::Assist;
use crate::sim::Setup;

const SCORES_IN_A_TABLE: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// The best first.
    scores: Vec<Score>,
    /// In the order that they were met.
    spells: Vec<SpellRecord>,
    pub stages_reached: BTreeSet<FileName>,
    /// By the campaign's id.
    pub voyages: BTreeMap<String, Voyage>,
}

/// Scores are compared only within one of these.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    pub level: String,
    pub ship: String,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    #[serde(flatten)]
    pub table: Table,
    pub level_name: String,
    pub player: String,
    pub points: u64,
    /// The stage that it ended in, from 0.
    pub stage: usize,
    pub cleared: bool,
    pub continues: u8,
    pub assisted: bool,
    pub when: Stamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpellRecord {
    pub stage: FileName,
    pub name: String,
    /// From Easy to Lunatic.
    pub tries: [Tries; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tries {
    pub attempts: u32,
    pub captures: u32,
}

/// A campaign, ready to go on from the start of a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voyage {
    pub setup: Setup,
    /// Those used so far, which mark the rest of the run too.
    pub assists: BTreeSet<Assist>,
    pub when: Stamp,
}

impl Records {
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    pub fn table<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a Score> {
        self.scores.iter().filter(move |score| score.table == *table)
    }

    pub fn best(&self, table: &Table) -> Option<u64> {
        self.table(table).next().map(|score| score.points)
    }

    /// Gives its place in its table, from 0, if it earns one.
    pub fn add_score(&mut self, score: &Score) -> Option<usize> {
        self.scores.push(score.clone());
        self.scores.sort_by_key(|score| Reverse(score.points));
        let mut counts = BTreeMap::new();
        self.scores.retain(|score| {
            *counts.entry(score.table.clone()).and_modify(|n| *n += 1).or_insert(1) <= SCORES_IN_A_TABLE
        });
        self.table(&score.table).position(|known| known == score)
    }

    pub fn sign(&mut self, score: &mut Score, player: &str) {
        let kept = self.scores.iter_mut().find(|known| **known == *score);
        for score in kept.into_iter().chain([score]) {
            player.clone_into(&mut score.player);
        }
    }

    pub fn spells(&self) -> &[SpellRecord] {
        &self.spells
    }

    pub fn spell(&self, stage: &FileName, name: &str) -> Option<&SpellRecord> {
        self.spells.iter().find(|spell| spell.stage == *stage && spell.name == name)
    }

    pub fn tries(&mut self, stage: &FileName, name: &str, difficulty: Difficulty) -> &mut Tries {
        let known = self.spells.iter().position(|spell| spell.stage == *stage && spell.name == name);
        let index = known.unwrap_or_else(|| {
            self.spells.push(SpellRecord {
                stage: stage.clone(),
                name: name.to_owned(),
                tries: Default::default(),
            });
            self.spells.len() - 1
        });
        &mut self.spells[index].tries[difficulty as usize]
    }
}

impl Document for Records {
    const NAME: &str = "records";
    const VERSION: u32 = 1;

    fn merge(base: &Self, ours: &Self, mut theirs: Self) -> Self {
        theirs.scores.retain(|score| ours.scores.contains(score) || !base.scores.contains(score));
        for score in ours.scores.iter().filter(|score| !base.scores.contains(score)) {
            theirs.add_score(score);
        }
        for spell in &ours.spells {
            let before = base.spell(&spell.stage, &spell.name).map(|spell| spell.tries).unwrap_or_default();
            for (difficulty, (now, before)) in
                Difficulty::ALL.into_iter().zip(spell.tries.into_iter().zip(before))
            {
                let tries = theirs.tries(&spell.stage, &spell.name, difficulty);
                tries.attempts = tries.attempts.saturating_add(now.attempts.saturating_sub(before.attempts));
                tries.captures = tries.captures.saturating_add(now.captures.saturating_sub(before.captures));
            }
        }
        theirs.stages_reached.extend(ours.stages_reached.iter().cloned());
        theirs
            .voyages
            .retain(|id, voyage| ours.voyages.contains_key(id) || base.voyages.get(id) != Some(voyage));
        let changed = ours.voyages.iter().filter(|&(id, voyage)| base.voyages.get(id) != Some(voyage));
        theirs.voyages.extend(changed.map(|(id, voyage)| (id.clone(), voyage.clone())));
        theirs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Saved, Store};

    fn score(ship: &str, points: u64) -> Score {
        Score {
            table: Table { level: "one".into(), ship: ship.into(), difficulty: Difficulty::Hard },
            level_name: "One".into(),
            player: String::new(),
            points,
            stage: 0,
            cleared: false,
            continues: 0,
            assisted: false,
            when: Stamp::default(),
        }
    }

    fn open(store: &Store) -> Saved<Records> {
        store.open(&mut Vec::new())
    }

    #[test]
    fn each_table_keeps_its_best_ten() {
        let mut records = Records::default();
        (1..=10).for_each(|points| assert_eq!(records.add_score(&score("tulip", points * 10)), Some(0)));
        assert_eq!(records.add_score(&score("tulip", 5)), None);
        assert_eq!(records.add_score(&score("lance", 5)), Some(0));
        assert_eq!(records.add_score(&score("tulip", 85)), Some(2));
        assert_eq!(records.table(&score("tulip", 0).table).last().unwrap().points, 20);
    }

    #[test]
    fn copies_that_save_at_the_same_time_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let (store, stage) = (Store::new(Some(folder.path().to_owned())), FileName::new("levels/one.xml"));
        let play = |ship: &str| {
            let mut records = open(&store);
            for points in 1..=5 {
                let mut score = score(ship, points);
                records.edit().add_score(&score);
                records.edit().tries(&stage, "Spell", Difficulty::Hard).attempts += 1;
                assert!(records.save().is_empty());
                records.edit().sign(&mut score, ship);
            }
            let setup = Setup { seed: u64::MAX, ..Setup::default() };
            records
                .edit()
                .voyages
                .insert(ship.into(), Voyage { setup, assists: BTreeSet::new(), when: Stamp::default() });
            assert!(records.save().is_empty());
        };
        std::thread::scope(|scope| {
            drop(["tulip", "lance", "halo"].map(|ship| scope.spawn(move || play(ship))))
        });
        let records = open(&store).get().clone();
        assert_eq!((records.scores.len(), records.voyages.len()), (15, 3));
        assert!(records.scores.iter().all(|score| score.player == score.table.ship));
        assert_eq!(records.spell(&stage, "Spell").unwrap().tries[2].attempts, 15);
    }
}
