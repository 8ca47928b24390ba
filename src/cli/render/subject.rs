//! The things that `render` can show.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::run::Run;
use super::shoot::Framing;
use super::{Arguments, Failure};
use crate::files::{AssetKind, Files, Location, Places};
use crate::math::{FIELD, Vec2};
use crate::replay::Replay;
use crate::source::Report;
use crate::view::{Canvas, Exhibit, SCREEN, ink};

pub trait Subject {
    fn files(&self) -> &Files;
    /// What [`Self::draw`] covers.
    fn size(&self, framing: Framing) -> Vec2;
    /// In frames, from the start.
    fn length(&mut self) -> u32;
    /// Gets ready for a picture when no frame was named, and gives the frame for it.
    fn prepare_best(&mut self) -> u32;
    /// False if it is over, and did not step.
    fn step(&mut self) -> bool;
    fn draw(&mut self, canvas: &mut Canvas, framing: Framing);
    /// What is going on, in a few words.
    fn caption(&self) -> String;
}

pub fn open(arguments: &Arguments) -> Result<Box<dyn Subject>, Failure> {
    let wanted = &arguments.file;
    if is_replay(wanted) {
        return Ok(Box::new(Run::of_replay(&crate::cli::replay::open(wanted)?, arguments)));
    }
    let location =
        crate::cli::locate(wanted).or_else(|failure| wanted.to_str().and_then(asset_named).ok_or(failure))?;
    let mut report = Report::default();
    let file = location.files.open(&location.name, &mut report);
    let Some(file) = file.filter(Exhibit::suits) else {
        return Ok(Box::new(Run::of_level(&location, arguments)?));
    };
    let Some(exhibit) = Exhibit::open(&file, &location.files, &mut report) else { return Err(report.into()) };
    eprint!("{report}");
    Ok(Box::new(exhibit))
}

/// By its first bytes, or by its name, so that a damaged one is told what is wrong with it.
fn is_replay(path: &Path) -> bool {
    let mut start = Vec::new();
    let was_read =
        path.is_file() && File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok();
    was_read && (Replay::is_replay(&start) || path.extension().is_some_and(|extension| extension == "replay"))
}

/// The sprite, background or particle script with this name.
fn asset_named(stem: &str) -> Option<Location> {
    let files = Places::usual().files();
    let kinds = [AssetKind::Sprite, AssetKind::Background, AssetKind::Particles];
    let name = kinds.into_iter().find_map(|kind| files.asset(kind, stem))?.clone();
    Some(Location { id: stem.to_owned(), name, files })
}

impl Subject for Exhibit {
    fn files(&self) -> &Files {
        self.files()
    }

    fn size(&self, _: Framing) -> Vec2 {
        self.size()
    }

    fn length(&mut self) -> u32 {
        Exhibit::length(self)
    }

    fn prepare_best(&mut self) -> u32 {
        self.show_best();
        0
    }

    fn step(&mut self) -> bool {
        self.step();
        true
    }

    fn draw(&mut self, canvas: &mut Canvas, framing: Framing) {
        let is_inset = framing == Framing::Screen && Exhibit::size(self) == FIELD.size();
        if is_inset {
            canvas.rect(SCREEN, ink::NIGHT);
        }
        canvas.push(if is_inset { SCREEN.centre() - FIELD.centre() } else { Vec2::ZERO }, 1.0);
        Exhibit::draw(self, canvas);
        canvas.pop();
    }

    fn caption(&self) -> String {
        String::new()
    }
}
