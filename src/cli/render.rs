//! `starlash render`: pictures, films and contact sheets.

mod run;
mod shoot;
mod subject;

use std::io;
use std::path::{Path, PathBuf};

use clap::CommandFactory;
use clap::error::ErrorKind;

use super::Failure;
use super::options::PlayOptions;
use crate::math::FIELD;
use crate::store::write_whole;
use crate::view::{Viewport, WindowOptions, open_window};
use shoot::{Camera, Framing};

/// An hour.
const MOST_FRAMES: i64 = 216_000;
/// Long enough for a pattern to fill the field.
const USUAL_FRAME: u32 = 300;
const USUAL_FILM: u32 = 180;
const SIDES: std::ops::RangeInclusive<u32> = 64..=8192;

/// Write a picture or a film of a level, a replay, a particle script, a sprite or a background.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    starlash render patterns/spiral --out spiral.png --frame 300\n  \
    starlash render my-stage.xml --out boss.gif --phase 2 --frame 120 --frames 240 --autopilot\n  \
    starlash render my-stage.xml --out stage.png --sheet")]
pub struct Arguments {
    file: PathBuf,
    /// The .png or .gif to write
    #[arg(long, value_name = "PICTURE", value_parser = output)]
    out: Output,
    /// The frame to show, or to start from; there are 60 in a second
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MOST_FRAMES))]
    frame: Option<u32>,
    /// How many frames a film or a sheet covers [default: 180 for a film, and all for a sheet]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_FRAMES))]
    frames: Option<u32>,
    /// Frames from one picture of a film to the next
    #[arg(long, value_name = "K", default_value_t = 2, value_parser = clap::value_parser!(u32).range(2..=600))]
    every: u32,
    /// Make a labelled contact sheet; the ship cannot be hurt
    #[arg(long)]
    sheet: bool,
    /// How many pictures are on a sheet
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = clap::value_parser!(u32).range(1..=120))]
    tiles: u32,
    /// Show the field alone, without the score panel
    #[arg(long)]
    field: bool,
    /// In pixels [default: 960x720; a film 640x480; a sheet 1920x1440]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Viewport>,
    /// Show what hits, and what can be hit
    #[arg(long)]
    hit_circles: bool,
    /// Hold focus as well as fire
    #[arg(long, conflicts_with = "autopilot")]
    focus: bool,
    /// Use a bomb at this frame
    #[arg(long, value_name = "N", conflicts_with = "autopilot")]
    bomb: Option<u32>,
    #[command(flatten)]
    play: PlayOptions,
}

#[derive(Clone)]
struct Output {
    path: PathBuf,
    is_film: bool,
}

fn output(text: &str) -> Result<Output, String> {
    let path = PathBuf::from(text);
    match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some(kind @ ("png" | "gif")) => Ok(Output { is_film: kind == "gif", path }),
        _ => Err("the name must end in .png or .gif".to_owned()),
    }
}

fn size(text: &str) -> Result<Viewport, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(Viewport::new(side(width)?, side(height)?)));
    size.ok_or_else(|| {
        format!("write it as 1280x960, with each side from {} to {}", SIDES.start(), SIDES.end())
    })
}

impl Arguments {
    fn contradiction(&self) -> Option<&'static str> {
        match (self.out.is_film, self.sheet, self.frames) {
            (true, true, _) => Some("a contact sheet is a .png"),
            (false, false, Some(_)) => {
                Some("--frames goes with a .gif or with --sheet; for one picture use --frame")
            }
            _ => None,
        }
    }

    /// The furthest that a run has to go.
    fn last_frame(&self) -> u32 {
        let start = self.frame.unwrap_or(0);
        match (self.sheet, self.out.is_film) {
            (true, _) => start + self.frames.unwrap_or(MOST_FRAMES as u32),
            (false, true) => start + self.frames.unwrap_or(USUAL_FILM),
            (false, false) => self.frame.unwrap_or(USUAL_FRAME),
        }
    }

    fn viewport(&self) -> Viewport {
        let density = if self.out.is_film { 1.0 } else { 1.5 };
        let field = FIELD.size() * density;
        self.size.unwrap_or(match (self.sheet, self.field) {
            (true, _) => Viewport::new(1920, 1440),
            (false, true) => Viewport::new(field.x as u32, field.y as u32),
            (false, false) => Viewport::new((640.0 * density) as u32, (480.0 * density) as u32),
        })
    }
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    if let Some(message) = arguments.contradiction() {
        super::Arguments::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let mut subject = subject::open(&arguments)?;
    let path = arguments.out.path.clone();
    // The picture is drawn off screen, so the window only lends its GPU.
    let window = WindowOptions { width: 160, height: 120, fullscreen: false };
    let bytes = open_window(window, async move {
        let framing = if arguments.field { Framing::Field } else { Framing::Screen };
        let mut camera = Camera::new(subject.as_mut(), arguments.viewport(), framing);
        let start = arguments.frame.unwrap_or(0);
        if arguments.sheet {
            Ok(camera.sheet(start, arguments.frames, arguments.tiles).to_png())
        } else if arguments.out.is_film {
            camera.film(start, arguments.frames.unwrap_or(USUAL_FILM), arguments.every)
        } else {
            Ok(camera.still(arguments.frame).to_png())
        }
    })?;
    let bytes = bytes.ok_or_else(|| Failure::new("the window was closed before the picture was done"))??;
    write_whole(&path, &bytes).map_err(|error| unwritten(&path, &error))
}

fn unwritten(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("cannot write {}: {error}", path.display()))
}
