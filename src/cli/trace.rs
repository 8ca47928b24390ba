//! `starlash trace`: a pattern's bullets as CSV.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::{Failure, locate, terminal};
use crate::content::{Content, Difficulty};
use crate::files::Location;
use crate::math::{Vec2, vec2};
use crate::pattern::{Bullet, FaultKind, Pattern, Playback, Runner};
use crate::sim::{BossState, Event, Extent, Input, Setup, Start, World};
use crate::source::Report;

const HEADER: &str = "frame,kind,x,y,direction,speed";
/// Where the ship stands in `trace` and `bench`.
pub const TARGET: Vec2 = vec2(160.0, 400.0);

/// Print the bullets of a pattern or a phase, frame by frame, as CSV
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash trace patterns/ring --frames 60 --every 10")]
pub struct Arguments {
    /// A BulletML or shooter file, a phase, a stage, or an id from `list`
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
    /// In a stage, trace this boss phase, counted from 1
    #[arg(long, value_name = "N")]
    phase: Option<NonZeroUsize>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let location = locate(&arguments.file)?;
    let root = location.files.read(&location.name).ok().and_then(|file| file.xml(&mut Report::default()));
    let mut out = BufWriter::new(io::stdout().lock());
    let within_limits = match root.filter(|root| root.is("phase") || root.is("stage")) {
        Some(root) => trace_level(start(&location, root.is("phase"), &arguments)?, &arguments, &mut out)?,
        None if arguments.phase.is_some() => return Err(Failure::new("--phase is for a stage")),
        None => trace_pattern(&load(&arguments.file)?, &arguments, &mut out)?,
    };
    out.flush()?;
    fail_past_limit(within_limits)
}

/// Gives whether it kept within the limits.
fn trace_pattern(pattern: &Pattern, arguments: &Arguments, out: &mut impl Write) -> io::Result<bool> {
    let mut playback = Playback::new(pattern, arguments.rank, arguments.seed);
    playback.set_bounds(None);
    playback.fix_rand(arguments.rand);
    writeln!(out, "{HEADER}")?;
    let mut within_limits = true;
    for frame in 1..=arguments.frames {
        playback.step(TARGET);
        within_limits &= warn_of_faults(&playback);
        playback.logs().for_each(|(label, value)| log(frame, label, value));
        if frame % arguments.every == 0 {
            playback
                .emitter()
                .into_iter()
                .try_for_each(|emitter| write_bullet(out, frame, "emitter", emitter))?;
            write_bullets(out, frame, playback.runner())?;
        }
        // A trace removes no bullet, so every later frame would be a quarter of a million wrong rows.
        if playback.outcome().faults.iter().any(|fault| fault.kind == FaultKind::TooManyBullets) {
            break;
        }
    }
    Ok(within_limits)
}

/// A level's world just before its first frame to trace. A phase is traced from the end of its announcement.
fn start(location: &Location, is_phase: bool, arguments: &Arguments) -> Result<World, Failure> {
    if arguments.rand.is_some() {
        return Err(Failure::new(
            "--rand is for a bare pattern; choose a phase's random numbers with --seed",
        ));
    }
    let mut report = Report::default();
    let Some(content) = Content::load(location, &mut report) else { return Err(report.into()) };
    terminal::show_report(&report);
    let (start, extent) = match arguments.phase.map(|number| number.get() - 1).or(is_phase.then_some(0)) {
        Some(index) => (Start::Phase(index), Extent::Phase),
        None => (Start::Beginning, Extent::Stage),
    };
    let gap = |difficulty: &Difficulty| (content.tuning.ranks.0[*difficulty as usize] - arguments.rank).abs();
    let setup = Setup {
        difficulty: Difficulty::ALL.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or_default(),
        seed: arguments.seed,
        rank: Some(arguments.rank),
        start,
        extent,
        invincible: true,
        ..Setup::default()
    };
    setup.check(&content)?;
    let pause = content.tuning.pace.pause_frames;
    let mut world = World::new(content, setup);
    world.place_ship(TARGET);
    while world.boss().is_some_and(|fight| fight.state == BossState::Opening && fight.time + 1 < pause) {
        world.step(Input::default());
    }
    Ok(world)
}

fn trace_level(mut world: World, arguments: &Arguments, out: &mut impl Write) -> io::Result<bool> {
    writeln!(out, "{HEADER}")?;
    let mut within_limits = true;
    for frame in 1..=arguments.frames {
        world.step(Input::default());
        world.warnings().for_each(terminal::show_problem);
        within_limits &= world.problems().next().is_none();
        for event in world.events() {
            if let Event::Logged(id, value) = *event {
                log(frame, world.content().program.log(id).0, value);
            }
        }
        if world.is_over() {
            break;
        }
        if frame % arguments.every == 0 {
            let boss = world.boss().map(|fight| ("emitter", fight.previous, fight.position));
            let enemies = world.enemies().iter().map(|enemy| ("enemy", enemy.previous, enemy.position));
            for (kind, previous, at) in boss.into_iter().chain(enemies) {
                let direction = (at - previous).unit_or(Vec2::DOWN).direction().rem_euclid(360.0);
                write_row(out, frame, kind, at, direction, at.distance(previous))?;
            }
            write_bullets(out, frame, world.bullets())?;
        }
    }
    Ok(within_limits)
}

/// On stderr, so that the CSV stays whole.
fn log(frame: u32, label: &str, value: f64) {
    terminal::note(format_args!("frame {frame}: {label} = {value}"));
}

fn write_bullets(out: &mut impl Write, frame: u32, runner: &Runner) -> io::Result<()> {
    runner.bullets().try_for_each(|bullet| write_bullet(out, frame, "bullet", bullet))?;
    runner.laser_heads().try_for_each(|head| write_bullet(out, frame, "laser", head))
}

fn write_bullet(out: &mut impl Write, frame: u32, kind: &str, bullet: Bullet) -> io::Result<()> {
    write_row(out, frame, kind, bullet.position, bullet.direction, bullet.speed)
}

fn write_row(
    out: &mut impl Write,
    frame: u32,
    kind: &str,
    at: Vec2,
    direction: f32,
    speed: f32,
) -> io::Result<()> {
    // A direction that would round up to 360 is printed as 0.
    let direction = if direction < 359.999_94 { direction } else { 0.0 };
    writeln!(out, "{frame},{kind},{:.4},{:.4},{direction:.4},{speed:.4}", at.x, at.y)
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
