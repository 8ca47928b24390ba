//! How the model of a player fares.

use std::sync::Arc;

use super::dead_end::step_within_limits;
use super::player_model::PlayerModel;
use super::route::{LONGEST_SECTION, expected_frames};
use super::{DeadEnd, Progress};
use crate::math::{FRAMES_PER_SECOND, branch_seed};
use crate::platform::parallel_map;
use crate::sim::{Buttons, Event, Input, Section, Setup, Status, World};

/// Keeps the pilot's errors apart from the run's own random numbers.
const PILOT_STREAM: u64 = u64::MAX;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub runs: u32,
    /// The runs that reached the end with no continue.
    pub clears: u32,
    pub sections: Vec<SectionRating>,
    /// For each stage of the level. One that was not played has zeros.
    pub stages: Vec<StageRating>,
}

/// Means over all runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StageRating {
    pub seconds: f32,
    pub cracks: f32,
    /// The share of the runs in which the clock struck XII.
    pub dawn: f32,
    /// With what a continue then wiped out.
    pub score: f64,
}

struct Run {
    sections: Vec<Section>,
    stages: Vec<StageRating>,
    /// Whether it needed no continue.
    is_clear: bool,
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
    for entry in played.iter().flat_map(|run| &run.sections) {
        let place =
            sections.iter().position(|known| known.entry.is_same_section(entry)).unwrap_or_else(|| {
                sections.push(SectionRating { entry: *entry, misses: 0.0, bombs: 0.0 });
                sections.len() - 1
            });
        sections[place].misses += entry.misses as f32 / runs as f32;
        sections[place].bombs += entry.bombs as f32 / runs as f32;
    }
    let mut stages = vec![StageRating::default(); start.content().stages.len()];
    for run in &played {
        for (mean, stage) in stages.iter_mut().zip(&run.stages) {
            mean.seconds += stage.seconds / runs as f32;
            mean.cracks += stage.cracks / runs as f32;
            mean.dawn += stage.dawn / runs as f32;
            mean.score += stage.score / f64::from(runs);
        }
    }
    Ok(Rating { runs, clears: played.iter().filter(|run| run.is_clear).count() as u32, sections, stages })
}

/// It gets as many continues as it takes to see every section.
fn play(mut world: World) -> Result<Run, DeadEnd> {
    let mut stages = vec![StageRating::default(); world.content().stages.len()];
    let (mut model, mut has_continued) =
        (PlayerModel::new(branch_seed(world.setup().seed, PILOT_STREAM)), false);
    while world.status() != Status::Cleared && world.frame() - world.section().start < LONGEST_SECTION {
        if world.status() == Status::GameOver {
            has_continued = true;
            world.restore_continues();
            world.step(Input::holding(Buttons::CONTINUE));
        } else {
            let (input, score, cracks) = (model.input(&world), world.score(), world.cracks());
            step_within_limits(&mut world, input)?;
            let stage = &mut stages[world.stage_index()];
            stage.seconds = world.stage_frame() as f32 / FRAMES_PER_SECOND as f32;
            stage.cracks += (world.cracks() - cracks) as f32;
            stage.score += (world.score() - score) as f64;
            stage.dawn = stage.dawn.max(world.events().contains(&Event::DawnBegan).into());
        }
    }
    let is_clear = world.status() == Status::Cleared && !has_continued;
    Ok(Run { sections: world.sections().to_vec(), stages, is_clear })
}
