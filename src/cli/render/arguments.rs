//! The flags of `render`, and what follows from them.

use std::path::PathBuf;

use crate::cli::Failure;
use crate::cli::options::PlayOptions;
use crate::cli::output::{Format, Output, check_outputs};
use crate::files::Files;
use crate::math::FIELD;
use crate::view::Viewport;

/// An hour.
const MOST_FRAMES: i64 = 216_000;
/// Long enough for a pattern to fill the field.
pub const DEFAULT_FRAME: u32 = 300;
pub const DEFAULT_FILM_FRAMES: u32 = 180;
const SIDES: std::ops::RangeInclusive<u32> = 64..=8192;

/// Write a picture or a film of a level, a replay, a particle script, a sprite or a background.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    starlash render patterns/spiral --out spiral.png --frame 300\n  \
    starlash render my-stage.xml --out boss.gif --phase 2 --frame 120 --frames 240 --autopilot\n  \
    starlash render my-stage.xml --out stage.png --sheet")]
pub struct Arguments {
    pub file: PathBuf,
    /// The .png or .gif to write
    #[arg(long, value_name = "PICTURE", value_parser = output)]
    pub out: Output,
    /// The frame to show, or to start from; there are 60 in a second
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=MOST_FRAMES))]
    pub frame: Option<u32>,
    /// How many frames a film or a sheet covers [default: 180 for a film, and all for a sheet]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_FRAMES))]
    pub frames: Option<u32>,
    /// Frames from one picture of a film to the next
    #[arg(long, value_name = "K", default_value_t = 2, value_parser = clap::value_parser!(u32).range(2..=600))]
    pub every: u32,
    /// Make a labelled contact sheet; the ship cannot be hurt
    #[arg(long)]
    pub sheet: bool,
    /// How many pictures are on a sheet
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = clap::value_parser!(u32).range(1..=120))]
    pub tiles: u32,
    /// Show the field alone, without the score panel
    #[arg(long)]
    pub field: bool,
    /// In pixels [default: 960x720; a film 640x480; a sheet 1920x1440]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Viewport>,
    /// Show what hits, and what can be hit
    #[arg(long)]
    pub hit_circles: bool,
    /// Hold focus as well as fire
    #[arg(long, conflicts_with = "autopilot")]
    pub focus: bool,
    /// Use a bomb at this frame
    #[arg(long, value_name = "N", conflicts_with = "autopilot")]
    pub bomb: Option<u32>,
    /// Crack the lasso at this frame, if it is open
    #[arg(long, value_name = "N", conflicts_with = "autopilot")]
    pub crack: Option<u32>,
    #[command(flatten)]
    pub play: PlayOptions,
}

fn output(text: &str) -> Result<Output, String> {
    let path = PathBuf::from(text);
    match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
        Some("png") => Ok(Output { path, format: Format::Png }),
        Some("gif") => Ok(Output { path, format: Format::Gif }),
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
    pub fn is_film(&self) -> bool {
        self.out.format == Format::Gif
    }

    /// Refuses an output that would fail or destroy something. `files` has logged what was read.
    pub fn check_outputs(&self, files: &Files) -> Result<(), Failure> {
        check_outputs([&self.out].into_iter().chain(&self.play.record), &self.file, files)
    }

    pub fn conflict(&self) -> Option<&'static str> {
        match (self.is_film(), self.sheet, self.frames) {
            (true, true, _) => Some("a contact sheet is a .png"),
            (false, false, Some(_)) => {
                Some("--frames goes with a .gif or with --sheet; for one picture use --frame")
            }
            _ => None,
        }
    }

    /// The furthest that a run has to go.
    pub fn last_frame(&self) -> u32 {
        let start = self.frame.unwrap_or(0);
        match (self.sheet, self.is_film()) {
            (true, _) => start + self.frames.unwrap_or(MOST_FRAMES as u32),
            (false, true) => start + self.frames.unwrap_or(DEFAULT_FILM_FRAMES),
            (false, false) => self.frame.unwrap_or(DEFAULT_FRAME),
        }
    }

    pub fn viewport(&self) -> Viewport {
        let density = if self.is_film() { 1.0 } else { 1.5 };
        let field = FIELD.size() * density;
        self.size.unwrap_or(match (self.sheet, self.field) {
            (true, _) => Viewport::new(1920, 1440),
            (false, true) => Viewport::new(field.x as u32, field.y as u32),
            (false, false) => Viewport::new((640.0 * density) as u32, (480.0 * density) as u32),
        })
    }
}
