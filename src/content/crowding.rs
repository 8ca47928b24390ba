//! Finds the waves and familiars that are bound to pass the limit on enemies.

use std::collections::BTreeMap;

use super::loader::Loader;
use super::{Difficulty, EnemyKind, Familiar, Id, Mirror, Step, TimelineStep, Wave};
use crate::pattern::Formula;
use crate::source::{Diagnostic, Span};

impl Loader<'_> {
    /// Counts the enemies that come in one frame, since only a run can tell how long any of them lives.
    pub(super) fn check_crowding(&mut self, timeline: &[TimelineStep]) {
        let found = Difficulty::ALL.into_iter().find_map(|difficulty| self.first_crowd(timeline, difficulty));
        if let Some(span) = found {
            let message =
                format!("enemies will be dropped here: the limit is {} at once", self.tuning.enemies.most);
            self.report.add(Diagnostic::warning(&span, message).hint("send fewer, or spread them over time"));
        }
    }

    fn first_crowd(&self, timeline: &[TimelineStep], difficulty: Difficulty) -> Option<Span> {
        let (sizes, mut by_delay) = (self.group_sizes(difficulty), BTreeMap::new());
        // Adds enemies that come after a delay, and says whether too many come then.
        let overflows = |by_delay: &mut BTreeMap<u32, f64>, delay: u32, count: f64| {
            let crowd = by_delay.entry(delay).or_default();
            *crowd += count;
            *crowd > self.tuning.enemies.most.get() as f64
        };
        for entry in timeline
            .iter()
            .filter(|entry| entry.difficulties.contains(difficulty) && entry.condition.is_none())
        {
            match entry.step {
                Step::Wait { .. } => by_delay.clear(),
                Step::Wave { wave, .. } => {
                    let wave = &self.parts.waves[wave];
                    let count = self.first_members(wave, difficulty) * sizes[wave.enemy.index()];
                    if overflows(&mut by_delay, self.least(&wave.after, difficulty) as u32, count) {
                        return Some(wave.span.clone());
                    }
                }
                Step::Boss(boss) => {
                    let phases =
                        self.parts.bosses[boss].phases.iter().map(|&phase| &self.parts.phases[phase]);
                    for phase in phases.filter(|phase| phase.difficulties.contains(difficulty)) {
                        let mut by_delay = BTreeMap::new();
                        for group in self.groups(&phase.familiars, difficulty) {
                            let count = self.least(&group.count, difficulty) * sizes[group.enemy.index()];
                            if overflows(&mut by_delay, self.least(&group.after, difficulty) as u32, count) {
                                return Some(group.span.clone());
                            }
                        }
                    }
                }
                _ => {}
            }
        }
        None
    }

    fn groups(&self, groups: &[Id<Familiar>], difficulty: Difficulty) -> impl Iterator<Item = &Familiar> {
        let groups = groups.iter().map(|&group| &self.parts.familiars[group]);
        groups.filter(move |group| group.difficulties.contains(difficulty))
    }

    fn first_members(&self, wave: &Wave, difficulty: Difficulty) -> f64 {
        let come_together = self.ends(&wave.every, difficulty).iter().all(|&every| every < 1.0);
        let members = self.least(&wave.count, difficulty).min(if come_together { f64::MAX } else { 1.0 });
        members
            * self.least(&wave.rounds, difficulty).min(1.0)
            * if wave.mirror == Mirror::Both { 2.0 } else { 1.0 }
    }

    /// For each kind of enemy, how many it makes with the familiars that it starts with.
    fn group_sizes(&self, difficulty: Difficulty) -> Vec<f64> {
        let mut sizes: Vec<f64> = Vec::new();
        for kind in self.parts.enemies.iter() {
            let size_of = |enemy: Id<EnemyKind>| sizes.get(enemy.index()).copied().unwrap_or(1.0);
            let at_once = self
                .groups(&kind.familiars, difficulty)
                .filter(|group| group.after.as_constant() == Some(0.0));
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
