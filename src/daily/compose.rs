//! Choosing among a day's candidates, by proof.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draft::Part;
use super::{Day, Draft, Request};
use crate::autopilot::{Margin, Progress, Rating, Task, expected_frames, rate, search};
use crate::content::Content;
use crate::platform::parallel_map;
use crate::sim::{Extent, Setup, Start, World};

/// For one part. The grammar makes each gentler than the one before.
const MOST_CANDIDATES: u8 = 12;
/// A search dodges what no person can. So the model of a player also tries each spell this often, and may lose on
/// average this many lives and bombs together, from Easy to Lunatic.
const MODEL_RUNS: u32 = 6;
const MOST_LOSSES: [f32; 4] = [0.4, 0.7, 1.2, 1.9];

/// Every candidate for some part failed, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("no route was found through any of this day's candidates")]
pub struct NoRoute;

/// Finds the day for a date and a difficulty. It is the same on every machine, and takes some seconds.
pub fn compose(request: Request, progress: &Progress) -> Result<Day, NoRoute> {
    let margin = Margin::fair(request.difficulty).impatient();
    let picks = Composer { request, margin, progress, write: |picks: &[u8]| Draft::new(request.date, picks) }
        .picks()?;
    Ok(Day::new(request, picks))
}

pub(super) struct Composer<'a, W> {
    pub request: Request,
    pub margin: Margin,
    pub progress: &'a Progress,
    /// Gives the stage that has these candidates.
    pub write: W,
}

impl<W: Fn(&[u8]) -> Draft + Sync> Composer<'_, W> {
    /// The candidates with which every spell is fair, and one route leads through the whole stage.
    pub fn picks(&self) -> Result<Vec<u8>, NoRoute> {
        let first = (self.write)(&[]);
        let (content, parts) = (first.content().ok_or(NoRoute)?, first.parts);
        let whole_length = expected_frames(&self.whole(&content));
        let spells = 0..parts.iter().filter(|&&part| part == Part::Spell).count();
        self.progress.expect(spells.map(|spell| expected_frames(&self.alone(&content, spell))).sum());
        self.progress.expect(whole_length);

        let picks = parallel_map(0..parts.len(), |part| self.next_to_pass_alone(&parts, part, 0));
        let mut picks = picks.into_iter().collect::<Result<Vec<_>, _>>()?;
        while let Some(section) = self.blocked_section(&picks)? {
            // What follows the boss's last phase counts with it.
            let part = section.min(parts.len() - 1);
            self.progress.expect(whole_length);
            picks[part] = self.next_to_pass_alone(&parts, part, picks[part] + 1)?;
        }
        Ok(picks)
    }

    /// Waves pass without a search, since they are flown only as part of the whole.
    fn next_to_pass_alone(&self, parts: &[Part], part: usize, from: u8) -> Result<u8, NoRoute> {
        let spell = parts[..part].iter().filter(|&&part| part == Part::Spell).count();
        let is_fair = |pick: u8| {
            let mut picks = vec![0; parts.len()];
            picks[part] = pick;
            (self.write)(&picks).content().is_some_and(|content| self.is_fair(&self.alone(&content, spell)))
        };
        let mut candidates = (from..MOST_CANDIDATES).take_while(|_| !self.progress.is_cancelled());
        candidates.find(|&pick| parts[part] == Part::Waves || is_fair(pick)).ok_or(NoRoute)
    }

    /// Whether the model copes with a spell, and a route lasts its whole timer without firing.
    fn is_fair(&self, spell: &World) -> bool {
        let losses =
            |rating: Rating| rating.sections.iter().map(|rated| rated.misses + rated.bombs).sum::<f32>();
        let most = MOST_LOSSES[self.request.difficulty as usize];
        rate(spell, MODEL_RUNS, &Progress::default()).is_ok_and(|rating| losses(rating) <= most)
            && search(spell, Task::Dodge, self.margin, self.progress).dead_end.is_none()
    }

    /// Where a run that fires from start to end finds no way on, if anywhere.
    fn blocked_section(&self, picks: &[u8]) -> Result<Option<usize>, NoRoute> {
        let mut world = self.whole(&(self.write)(picks).content().ok_or(NoRoute)?);
        let route = search(&world, Task::Play, self.margin, self.progress);
        Ok(route.dead_end.map(|_| {
            route.inputs.into_iter().for_each(|input| world.step(input));
            world.sections().len() - 1
        }))
    }

    fn whole(&self, content: &Arc<Content>) -> World {
        World::new(Arc::clone(content), self.request.setup())
    }

    fn alone(&self, content: &Arc<Content>, spell: usize) -> World {
        let setup = Setup { start: Start::Phase(spell), extent: Extent::Phase, ..self.request.setup() };
        World::new(Arc::clone(content), setup)
    }
}
