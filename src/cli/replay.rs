use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Failure, terminal};
use crate::app::{self, ReplayViewer};
use crate::content::Difficulty;
use crate::replay::{Assist, Replay, ReplayError, Summary};
use crate::sim::{Extent, ScoreBy, Setup, Start};
use crate::store::read_replay;
use crate::text::Tag;

/// Watch a recorded run, or check that it plays as it was recorded
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash replay run.replay --verify")]
pub struct Arguments {
    file: PathBuf,
    /// Play it with no window, and compare it with its checksums
    #[arg(long)]
    verify: bool,
    /// Print the result as JSON
    #[arg(long, requires = "verify")]
    json: bool,
}

#[derive(Serialize)]
struct Verified<'a> {
    level: &'a str,
    frames: u32,
    score: u64,
    score_by: ScoreBy,
    misses: u32,
    bombs: u32,
    cracks: u32,
    continues: u8,
    cleared: bool,
    ship_x: f32,
    ship_y: f32,
    assists: Vec<Assist>,
    difficulty: Difficulty,
    ship: &'a str,
    /// Where the run began, in words.
    began: &'a str,
    official: bool,
}

pub fn run(arguments: Arguments, language: Option<Tag>) -> Result<(), Failure> {
    let replay = open(&arguments.file)?;
    if !arguments.verify {
        return Ok(app::run(language, |game| Box::new(ReplayViewer::new(replay, game)))?);
    }
    let world = replay.verify().map_err(|error| failure(&arguments.file, &error))?;
    let header = &replay.header;
    let Summary { frames, score, misses, bombs, continues, cleared, .. } = Summary::of(&world);
    let (difficulty, ship, official) = (header.setup.difficulty, world.ship_kind(), replay.is_official());
    let began = &beginning(&header.setup);
    if arguments.json {
        let (level, assists) = (&header.level, header.notes.assists.iter().copied().collect());
        let (ship_x, ship_y) = (world.ship().position.x, world.ship().position.y);
        let verified = Verified {
            level,
            frames,
            score,
            score_by: world.score_by(),
            misses,
            bombs,
            cracks: world.cracks(),
            continues,
            cleared,
            ship_x,
            ship_y,
            assists,
            difficulty,
            ship: &ship.id,
            began,
            official,
        };
        return Ok(terminal::print_json(&verified)?);
    }
    let ending = if cleared { "cleared" } else { "not cleared" };
    let assisted = if header.is_assisted() { ", assisted" } else { "" };
    terminal::print(format_args!(
        "verified: {} on {}, {ending}{assisted}",
        replay.content.name,
        difficulty.name()
    ))?;
    let only = match header.setup.extent {
        Extent::Everything => "",
        Extent::Stage => ", for one stage",
        Extent::Waves => ", for one stretch of waves",
        Extent::Boss => ", for one boss",
        Extent::Phase => ", for one phase",
    };
    let standing = if official { "official" } else { "not official" };
    terminal::print(format_args!("ship {}, began at {began}{only}, {standing}", ship.name))?;
    Ok(terminal::print(format_args!(
        "frames {frames}, score {score}, misses {misses}, bombs {bombs}, continues {continues}"
    ))?)
}

fn beginning(setup: &Setup) -> String {
    let stage = setup.stage + 1;
    match setup.start {
        Start::Beginning if stage == 1 => "the start".to_owned(),
        Start::Beginning => format!("stage {stage}"),
        Start::Wave(wave) => format!("stage {stage}, wave {}", wave + 1),
        Start::Phase(phase) => format!("stage {stage}, phase {}", phase + 1),
    }
}

pub(super) fn open(path: &Path) -> Result<Replay, Failure> {
    read_replay(path).map_err(|error| failure(path, &error))
}

fn failure(path: &Path, error: &ReplayError) -> Failure {
    Failure::new(format!("{}: {error}", path.display()))
}
