//! How often the model of a player is hit.

use std::sync::Arc;

use super::dead_end::step_within_limits;
use super::player_model::PlayerModel;
use super::route::{LONGEST_SECTION, expected_frames};
use super::{DeadEnd, Progress};
use crate::math::branch_seed;
use crate::platform::parallel_map;
use crate::sim::{Buttons, Input, Section, Setup, Status, World};

/// Keeps the pilot's errors apart from the run's own random numbers.
const PILOT_STREAM: u64 = u64::MAX;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub runs: u32,
    /// The runs that reached the end with no continue.
    pub clears: u32,
    pub sections: Vec<SectionRating>,
}

/// Means over all runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SectionRating {
    pub entry: Section,
    pub misses: f32,
    pub bombs: f32,
}

/// Plays `runs` runs, on the seeds from the setup's own upward.
pub fn rate(start: &World, runs: u32, progress: &Progress) -> Result<Rating, DeadEnd> {
    let played = parallel_map(0..runs, |run| {
        let seed = start.setup().seed.wrapping_add(run.into());
        let run =
            play(World::new(Arc::clone(start.content()), Setup { seed, ..Setup::clone(start.setup()) }));
        progress.advance(expected_frames(start) / u64::from(runs));
        run
    });
    let played = played.into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut sections: Vec<SectionRating> = Vec::new();
    for entry in played.iter().flat_map(|(ledger, _)| ledger) {
        let place =
            sections.iter().position(|known| known.entry.is_same_section(entry)).unwrap_or_else(|| {
                sections.push(SectionRating { entry: *entry, misses: 0.0, bombs: 0.0 });
                sections.len() - 1
            });
        sections[place].misses += entry.misses as f32 / runs as f32;
        sections[place].bombs += entry.bombs as f32 / runs as f32;
    }
    Ok(Rating { runs, clears: played.iter().filter(|(_, cleared)| *cleared).count() as u32, sections })
}

/// The run's sections, and whether it needed no continue. It gets as many as it takes to see every section.
fn play(mut world: World) -> Result<(Vec<Section>, bool), DeadEnd> {
    let (mut model, mut has_continued) =
        (PlayerModel::new(branch_seed(world.setup().seed, PILOT_STREAM)), false);
    while world.status() != Status::Cleared && world.frame() - world.section().start < LONGEST_SECTION {
        if world.status() == Status::GameOver {
            has_continued = true;
            world.restore_continues();
            world.step(Input::holding(Buttons::CONTINUE));
        } else {
            let input = model.input(&world);
            step_within_limits(&mut world, input)?;
        }
    }
    let is_clear = world.status() == Status::Cleared && !has_continued;
    Ok((world.sections().to_vec(), is_clear))
}
