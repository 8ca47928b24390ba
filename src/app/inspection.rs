//! Reading a file with every reader that has something to say about it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::content::{About, Content, check_library};
use crate::files::{AssetKind, File, FileName, Files, Foreign, Location};
use crate::particles::Library;
use crate::pattern::Looks;
use crate::source::{Diagnostic, Report};
use crate::{audio, text, view};

/// Whether a file in a mod's folder is one that the game reads.
pub fn is_read_by_game(Location { name, files, .. }: &Location) -> bool {
    let is_atlas = name.has_extension("json")
        && matches!(folder_kind(name), Some(AssetKind::Sprite | AssetKind::Background));
    is_atlas
        || text::is_translation(name, files)
        || name.has_extension("sheet")
        || AssetKind::ALL.iter().any(|kind| kind.accepts(name))
}

/// The kind of the nearest asset folder that a file lies in.
fn folder_kind(name: &FileName) -> Option<AssetKind> {
    name.as_str()
        .rsplit('/')
        .find_map(|part| AssetKind::ALL.into_iter().find(|kind| part.eq_ignore_ascii_case(kind.folder())))
}

/// For a file that the game does not read, in the place of an asset that the mod then lacks.
pub fn foreign_warning(Location { name, files, .. }: &Location) -> Option<Diagnostic> {
    if let Some(warning) = text::misnamed_translation(name, files) {
        return Some(warning);
    }
    let (foreign, kind) =
        Foreign::of(name).zip(folder_kind(name)).filter(|(foreign, kind)| foreign.is_meant_as(*kind))?;
    let is_exported = files.asset(kind, name.stem()).is_some_and(|file| files.is_own(file))
        || view::atlas_sprites(files).iter().any(|sprite| sprite == name.stem());
    (!is_exported).then(|| Diagnostic::file_warning(&files.shown(name), foreign.to_string()))
}

/// Reports the problems of a level or an asset of any kind.
pub fn inspect(location: &Location, report: &mut Report) {
    let files = &location.files;
    let Some(file) = files.open(&location.name, report) else { return };
    warn_of_twins(&file.name, files, report);
    if text::is_translation(&file.name, files) {
        return text::check_translation(&file, files, report);
    }
    if file.name.has_extension("sheet") || file.name.has_extension("json") {
        return view::check_sheet(&file, files, report);
    }
    if let Some(kind) = [AssetKind::Sprite, AssetKind::Music, AssetKind::Particles]
        .iter()
        .find(|kind| kind.accepts(&file.name))
    {
        return check_asset(*kind, &file, files, report);
    }
    match file.root_name().as_deref() {
        Some("mod") => drop(About::read(&file, report)),
        Some("textureatlas") => view::check_sheet(&file, files, report),
        Some("library" | "ship") => check_library(location, report),
        Some("background") => check_asset(AssetKind::Background, &file, files, report),
        Some("bullets") => check_asset(AssetKind::Bullets, &file, files, report),
        _ => drop(load_checked(location, report)),
    }
}

/// Only the later of two is blamed, so that each pair is told of once.
fn warn_of_twins(name: &FileName, files: &Files, report: &mut Report) {
    let mut all: Vec<_> =
        files.twins(name).into_iter().chain([name.clone()]).map(|name| files.shown(&name)).collect();
    all.sort();
    for twin in &all[1..] {
        let message = format!("its name differs from that of {} only in letter case or accents", all[0]);
        report.add(
            Diagnostic::file_warning(twin, message)
                .hint("Windows and macOS keep only one of them; rename one"),
        );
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
    let in_atlases = view::atlas_sprites(files);
    let systems = library.systems().iter().map(|system| (AssetKind::Particles, system.name()));
    let inside: Vec<_> =
        systems.chain(in_atlases.iter().map(|name| (AssetKind::Sprite, name.as_str()))).collect();
    content.check_assets(files, &inside, report);
    content.extra_stage(files, report);
    text::check_level_translations(files, report);
    content.origin.files.iter().for_each(|file| warn_of_twins(&file.name, files, report));
    let named: BTreeSet<_> = content
        .assets
        .iter()
        .filter_map(|used| Some((used.kind, files.asset(used.kind, &used.name)?)))
        .collect();
    for (kind, name) in named.into_iter().filter(|(_, name)| files.is_own(name)) {
        warn_of_twins(name, files, report);
        files.open(name, report).inspect(|file| check_asset(kind, file, files, report));
    }
    Some(content)
}
