//! Reading the `FILE` of `render` as whichever subject it is.

use std::path::Path;

use super::arguments::Arguments;
use super::run::Run;
use super::subject::Subject;
use crate::cli::output::Format;
use crate::cli::{Failure, daily, locate, replay, terminal, with_read_log};
use crate::content::with_overrides;
use crate::files::{AssetKind, Location, Places};
use crate::source::Report;
use crate::view::AssetViewer;

pub fn open(arguments: &mut Arguments) -> Result<Box<dyn Subject>, Failure> {
    let wanted = &arguments.file;
    if is_replay(wanted) {
        note_unused_record(arguments);
        return Ok(Box::new(Run::of_replay(&replay::open(wanted)?, arguments)?));
    }
    let mut location =
        locate(wanted).or_else(|failure| wanted.to_str().and_then(asset_named).ok_or(failure))?;
    daily::compose_in_place(wanted, &mut location, &mut arguments.play.run)?;
    let (location, mut report) =
        (with_read_log(&with_overrides(location, &arguments.play.run.set)), Report::default());
    let file = location.files.open(&location.name, &mut report);
    let Some(file) = file.filter(AssetViewer::suits) else {
        return Ok(Box::new(Run::of_level(&location, arguments)?));
    };
    let Some(viewer) = AssetViewer::open(&file, &location.files, &mut report) else {
        return Err(report.into());
    };
    terminal::show_report(&report);
    arguments.check_outputs(&location.files)?;
    note_unused_record(arguments);
    Ok(Box::new(viewer))
}

fn note_unused_record(arguments: &Arguments) {
    if let Some(record) = &arguments.play.record {
        let path = record.path.display();
        terminal::note(format_args!("note: only a level can be recorded, so {path} is not written"));
    }
}

/// By its first bytes, or by its name, so that a damaged one gets a replay's error message.
fn is_replay(path: &Path) -> bool {
    let is_named_so = path.is_file() && path.extension().is_some_and(|extension| extension == "replay");
    is_named_so || matches!(Format::of_file(path), Ok(Some(Format::Replay)))
}

/// The sprite, background or particle script with this name.
fn asset_named(stem: &str) -> Option<Location> {
    let files = Places::usual().files();
    let kinds = [AssetKind::Sprite, AssetKind::Background, AssetKind::Particles];
    let name = kinds.into_iter().find_map(|kind| files.asset(kind, stem))?.clone();
    Some(Location { id: stem.to_owned(), name, files })
}
