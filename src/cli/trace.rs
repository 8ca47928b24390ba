//! `starlash trace`: a pattern's bullets as CSV.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::{Failure, locate, terminal};
use crate::math::{Vec2, vec2};
use crate::pattern::{Bullet, FaultKind, Pattern, Playback};
use crate::source::Report;

/// Where the ship stands in `trace` and `bench`.
pub const TARGET: Vec2 = vec2(160.0, 400.0);

/// Print a pattern's bullets, frame by frame, as CSV
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash trace patterns/ring --frames 60 --every 10")]
pub struct Arguments {
    /// A BulletML or shooter file, or a pattern's id
    file: PathBuf,
    /// How many frames to run
    #[arg(long, value_name = "N")]
    frames: u32,
    /// Print only every Kth frame
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    /// The value of $rank, from 0 to 1
    #[arg(long, value_name = "R", default_value_t = 0.5, value_parser = fraction, allow_negative_numbers = true)]
    rank: f64,
    /// Make every $rand equal X, from 0 to 1
    #[arg(long, value_name = "X", value_parser = fraction, allow_negative_numbers = true, conflicts_with = "seed")]
    rand: Option<f64>,
    /// The seed of $rand
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let mut playback = Playback::new(&load(&arguments.file)?, arguments.rank, arguments.seed);
    playback.set_bounds(None);
    playback.fix_rand(arguments.rand);
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "frame,kind,x,y,direction,speed")?;
    let mut within_limits = true;
    for frame in 1..=arguments.frames {
        playback.step(TARGET);
        within_limits &= warn_of_faults(&playback);
        if frame % arguments.every == 0 {
            let emitter = playback.emitter().into_iter().map(|emitter| ("emitter", emitter));
            let bullets = playback.bullets().map(|bullet| ("bullet", bullet));
            let lasers = playback.runner().laser_heads().map(|head| ("laser", head));
            for (kind, Bullet { position: Vec2 { x, y }, direction, speed, .. }) in
                emitter.chain(bullets).chain(lasers)
            {
                // A direction that would round up to 360 is printed as 0.
                let direction = if direction < 359.999_94 { direction } else { 0.0 };
                writeln!(out, "{frame},{kind},{x:.4},{y:.4},{direction:.4},{speed:.4}")?;
            }
        }
        // A trace removes no bullet, so every later frame would be a quarter of a million wrong rows.
        if playback.outcome().faults.iter().any(|fault| fault.kind == FaultKind::TooManyBullets) {
            break;
        }
    }
    out.flush()?;
    fail_past_limit(within_limits)
}

/// Reads a pattern, and prints its warnings.
pub fn load(file: &Path) -> Result<Pattern, Failure> {
    let (location, mut report) = (locate(file)?, Report::default());
    let file = location.files.open(&location.name, &mut report);
    let Some(pattern) = file.and_then(|file| Pattern::read(&file, &location.files, &mut report)) else {
        return Err(report.into());
    };
    terminal::show_report(&report);
    Ok(pattern)
}

/// Prints what went wrong in the last step, and gives whether the pattern kept within the limits.
pub fn warn_of_faults(playback: &Playback) -> bool {
    playback.warnings().for_each(terminal::show_problem);
    !playback.outcome().faults.iter().any(|fault| fault.is_limit())
}

pub fn fail_past_limit(within_limits: bool) -> Result<(), Failure> {
    if within_limits {
        Ok(())
    } else {
        Err(Failure::new("the pattern ran into a limit, so it did not run as written"))
    }
}

pub fn fraction(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|number| (0.0..=1.0).contains(number))
        .ok_or("expected a number from 0 to 1, such as 0.5")
}
