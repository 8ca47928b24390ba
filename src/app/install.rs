//! Installing a file that is dropped on the window.

use std::path::{Path, PathBuf};

use crate::content::{Content, Entry, catalog_of};
use crate::files::{Archive, Places, check_portable, is_zip};
use crate::platform::storage;
use crate::replay::Replay;
use crate::source::Report;
use crate::store::{REPLAY_EXTENSION, Store, StoreError, read_replay};
use crate::text::{Text, msg};

pub struct Installed {
    pub what: Dropped,
    pub notice: Text,
}

pub enum Dropped {
    /// With the id of the one to show.
    Level(Option<String>),
    Replay(Box<Replay>),
}

/// Copies a level, a zipped mod or a replay into the player's folder, under a name that is free.
pub fn install(dropped: &Path, places: &Places, store: &Store) -> Result<Installed, Text> {
    let refused = |reason: Text| msg!("install-refused", file = file_name(dropped), reason = reason);
    if dropped.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(REPLAY_EXTENSION)) {
        let replay = read_replay(dropped).map_err(|error| refused(error.text()))?;
        let known = store.replays().into_iter().map(|file| file.path);
        let (_, notice) = copy(dropped, known, store.replays_folder(), REPLAY_EXTENSION).map_err(refused)?;
        return Ok(Installed { what: Dropped::Replay(Box::new(replay)), notice });
    }
    check(dropped).map_err(refused)?;
    let inside = |folder: PathBuf| storage::names_in(&folder).into_iter().map(move |name| folder.join(name));
    let (known, extension) =
        (places.level_folders().flat_map(inside), if is_zip(dropped) { "zip" } else { "xml" });
    let (path, notice) = copy(dropped, known, store.levels_folder(), extension).map_err(refused)?;
    let id = Entry::first_to_play(&catalog_of(places.file_or_zipped(&path)))
        .map(|entry| entry.location.id.clone());
    Ok(Installed { what: Dropped::Level(id), notice })
}

/// Whether it will still work once it has left its folder.
fn check(dropped: &Path) -> Result<(), Text> {
    if storage::is_folder(dropped) {
        return Err(msg!("install-folder").into());
    } else if is_zip(dropped) {
        return Archive::open(dropped).map(drop).map_err(|error| error.to_string().into());
    }
    let location = Places::default().locate(dropped).map_err(|error| Text::from(error.to_string()))?;
    let mut report = Report::default();
    match Content::load(&location, &mut report) {
        Some(content) if content.needs_other_files(&location.files) => Err(msg!("install-not-alone").into()),
        Some(_) => Ok(()),
        None => Err(report.first_error().map(|error| error.message.clone()).unwrap_or_default().into()),
    }
}

/// Copies it unless one of the `known` files is the same. Gives where it lies, and the words for that.
fn copy(
    dropped: &Path,
    mut known: impl Iterator<Item = PathBuf>,
    folder: Result<PathBuf, StoreError>,
    extension: &str,
) -> Result<(PathBuf, Text), Text> {
    let folder = folder.map_err(|error| Text::from(&error))?;
    let unsaved = |cause| Text::from(&StoreError::Unsaved { file: folder.clone(), cause });
    let bytes = storage::read(dropped, usize::MAX).map_err(unsaved)?;
    let is_same = |path: &PathBuf| {
        storage::facts(path).is_ok_and(|found| found.size == bytes.len() as u64)
            && storage::read(path, usize::MAX).is_ok_and(|own| own == bytes)
    };
    if let Some(path) = known.find(is_same) {
        let notice = msg!("install-known", file = file_name(&path));
        return Ok((path, notice));
    }
    let stem = dropped.file_stem().unwrap_or_default().to_string_lossy();
    let stem = Some(stem.trim_start_matches('.'))
        .filter(|stem| !stem.is_empty() && check_portable(stem).is_ok())
        .unwrap_or("level");
    let path = storage::write_numbered(&folder, stem, extension, &bytes).map_err(unsaved)?;
    let notice = msg!("install-done", file = file_name(&path));
    Ok((path, notice))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
