//! `starlash bench`: what a pattern costs to run.

use std::path::PathBuf;

use serde::Serialize;

use super::trace::{TARGET, fail_past_limit, fraction, load, warn_of_faults};
use super::{Failure, terminal};
use crate::math::Sweep;
use crate::pattern::{Playback, Probe};
use crate::platform::Instant;

const SHIP: Probe = Probe { path: Sweep::still(TARGET), hit_radius: 2.5, graze_radius: 20.0 };

/// Time a pattern, with grazing and collisions, and print the cost as JSON
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash bench patterns/spiral --frames 3600")]
pub struct Arguments {
    /// A BulletML or shooter file, or a pattern's id
    file: PathBuf,
    /// How many frames to run
    #[arg(long, value_name = "N")]
    frames: u32,
    /// The value of $rank, from 0 to 1
    #[arg(long, value_name = "R", default_value_t = 0.5, value_parser = fraction, allow_negative_numbers = true)]
    rank: f64,
}

#[derive(Default, Serialize)]
struct Cost {
    frames: u32,
    peak_bullets: usize,
    /// The sum over frames of live bullets.
    bullet_updates: u64,
    /// The frames in which the ship was touched.
    hits: u32,
    grazes: u64,
    seconds: f64,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let mut playback = Playback::new(&load(&arguments.file)?, arguments.rank, 0);
    playback.set_probe(SHIP);
    let mut cost = Cost { frames: arguments.frames, ..Cost::default() };
    let mut within_limits = true;
    let start = Instant::now();
    for _ in 0..arguments.frames {
        playback.step(TARGET);
        within_limits &= warn_of_faults(&playback);
        let (live, outcome) = (playback.runner().len(), playback.outcome());
        cost.peak_bullets = cost.peak_bullets.max(live);
        cost.bullet_updates += live as u64;
        cost.hits += u32::from(outcome.hit.is_some());
        cost.grazes += outcome.grazes.len() as u64;
    }
    cost.seconds = start.elapsed().as_secs_f64();
    terminal::print_json(&cost)?;
    fail_past_limit(within_limits)
}
