//! Reading a file with every reader that has something to say about it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::content::{Content, check_library};
use crate::files::{AssetKind, File, Files, Location};
use crate::particles::Library;
use crate::pattern::Looks;
use crate::source::Report;
use crate::{audio, view};

/// Reports the problems of a level or an asset of any kind.
pub fn inspect(location: &Location, report: &mut Report) {
    let files = &location.files;
    let Some(file) = files.open(&location.name, report) else { return };
    if let Some(kind) = [AssetKind::Sprite, AssetKind::Music, AssetKind::Particles]
        .iter()
        .find(|kind| kind.accepts(&file.name))
    {
        return check_asset(*kind, &file, files, report);
    }
    match file.xml(&mut Report::default()).as_ref().map(|root| root.name.as_str()) {
        Some("library" | "ship") => check_library(location, report),
        Some("background") => check_asset(AssetKind::Background, &file, files, report),
        Some("bullets") => check_asset(AssetKind::Bullets, &file, files, report),
        _ => drop(load_checked(location, report)),
    }
}

fn check_asset(kind: AssetKind, file: &File, files: &Files, report: &mut Report) {
    match kind {
        AssetKind::Sprite => view::check_sprite(file, files, report),
        AssetKind::Background => view::check_background(file, files, report),
        AssetKind::Music | AssetKind::Sound => audio::check(file, report),
        AssetKind::Particles => drop(Library::read(file, files, report)),
        AssetKind::Bullets if files.assets(kind).contains(&file.name) => drop(Looks::load(files, report)),
        AssetKind::Bullets => {
            report.add(
                file.error("bullet kinds are read only from a mod's `bullets` folder")
                    .hint("move the file there"),
            );
        }
        AssetKind::Ship => {}
    }
}

/// Loads a level, and also reports on the art and sound that it names.
pub fn load_checked(location: &Location, report: &mut Report) -> Option<Arc<Content>> {
    let (content, files) = (Content::load(location, report)?, &location.files);
    let library = Library::load(files, report);
    content.check_assets(
        files,
        &library.systems().iter().map(|system| system.name()).collect::<Vec<_>>(),
        report,
    );
    let named: BTreeSet<_> = content
        .assets
        .iter()
        .filter_map(|used| Some((used.kind, files.asset(used.kind, &used.name)?)))
        .collect();
    for (kind, name) in named.into_iter().filter(|(_, name)| name.below(files.home()).is_some()) {
        files.open(name, report).inspect(|file| check_asset(kind, file, files, report));
    }
    Some(content)
}
