//! Finds the waves that are bound to pass the limit on enemies.

use super::loader::Loader;
use super::{Difficulties, Difficulty, EnemyKind, Id, Mirror, Step, Wave};
use crate::pattern::Formula;
use crate::source::Diagnostic;

impl Loader<'_> {
    /// Counts the enemies that come in one frame, since only a run can tell how long any of them lives.
    pub(super) fn check_crowding(&mut self, timeline: &[(Step, Difficulties)]) {
        let most = self.tuning.enemies.most;
        for difficulty in Difficulty::ALL {
            let (sizes, mut crowd) = (self.group_sizes(difficulty), 0.0);
            for (step, _) in timeline.iter().filter(|(_, difficulties)| difficulties.contains(difficulty)) {
                let Step::Wave { wave, .. } = *step else {
                    crowd = if matches!(step, Step::Wait { .. }) { 0.0 } else { crowd };
                    continue;
                };
                let wave = &self.parts.waves[wave];
                let own = self.first_members(wave, difficulty) * sizes[wave.enemy.index()];
                crowd += if wave.after == 0 { own } else { 0.0 };
                if crowd.max(own) > most.get() as f64 {
                    let message = format!("enemies will be dropped here: the limit is {most} at once");
                    return self.report.add(
                        Diagnostic::warning(&wave.span, message).hint("send fewer, or spread them over time"),
                    );
                }
            }
        }
    }

    fn first_members(&self, wave: &Wave, difficulty: Difficulty) -> f64 {
        let come_together = self.ends(&wave.every, difficulty).iter().all(|&every| every < 1.0);
        let members = self.least(&wave.count, difficulty).min(if come_together { f64::MAX } else { 1.0 });
        members * f64::from(wave.rounds.min(1)) * if wave.mirror == Mirror::Both { 2.0 } else { 1.0 }
    }

    /// For each kind of enemy, how many it makes with the familiars that it starts with.
    fn group_sizes(&self, difficulty: Difficulty) -> Vec<f64> {
        let mut sizes: Vec<f64> = Vec::new();
        for kind in self.parts.enemies.iter() {
            let size_of = |enemy: Id<EnemyKind>| sizes.get(enemy.index()).copied().unwrap_or(1.0);
            let groups = kind.familiars.iter().map(|&group| &self.parts.familiars[group]);
            let at_once = groups.filter(|group| group.after == 0 && group.difficulties.contains(difficulty));
            sizes.push(
                1.0 + at_once
                    .map(|group| self.least(&group.count, difficulty) * size_of(group.enemy))
                    .sum::<f64>(),
            );
        }
        sizes
    }

    fn least(&self, count: &Formula, difficulty: Difficulty) -> f64 {
        let [one, other] = self.ends(count, difficulty);
        one.min(other).max(0.0).trunc()
    }

    /// A formula's values with `$rand` at either end, or ones if only a run can tell.
    fn ends(&self, formula: &Formula, difficulty: Difficulty) -> [f64; 2] {
        formula
            .samples(&self.tuning.ranks)
            .map_or([1.0; 2], |samples| samples.as_chunks().0[difficulty as usize])
    }
}
