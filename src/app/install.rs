//! Installing a file that is dropped on the window.

use std::path::{Path, PathBuf};

use crate::content::{Content, Entry, catalog_of};
use crate::files::{Archive, Location, Places, check_portable, is_zip};
use crate::platform::storage;
use crate::source::Report;
use crate::store::{Store, StoreError};
use crate::text::{Text, msg};

pub struct Installed {
    /// The level to show.
    pub id: Option<String>,
    pub notice: Text,
}

/// Copies a level or a zipped mod into the player's `levels` folder, under a name that is free.
pub fn install(dropped: &Path, places: &Places, store: &Store) -> Result<Installed, Text> {
    let file = dropped.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let refused = |reason: Text| msg!("install-refused", file = &file, reason = reason);
    check(dropped).map_err(refused)?;
    let (path, is_new) = copy(dropped, places, store).map_err(refused)?;
    let levels: Vec<Location> =
        if is_zip(&path) { places.all_below(&path) } else { places.locate(&path).into_iter().collect() };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Installed {
        id: Entry::first_to_play(&catalog_of(levels)).map(|entry| entry.location.id.clone()),
        notice: if is_new { msg!("install-done", file = name) } else { msg!("install-known", file = name) },
    })
}

/// Whether it will still work once it has left its folder.
fn check(dropped: &Path) -> Result<(), Text> {
    if dropped.is_dir() {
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

/// Where it now lies, and whether it was not there before.
fn copy(dropped: &Path, places: &Places, store: &Store) -> Result<(PathBuf, bool), Text> {
    let levels = store.levels_folder().map_err(|error| Text::from(&error))?;
    let unsaved = |cause| Text::from(&StoreError::Unsaved { file: levels.clone(), cause });
    let bytes = storage::read(dropped, usize::MAX).map_err(unsaved)?;
    let is_same = |path: &PathBuf| {
        path.metadata().is_ok_and(|found| found.len() == bytes.len() as u64)
            && storage::read(path, usize::MAX).is_ok_and(|own| own == bytes)
    };
    let installed = places.level_folders().flat_map(|folder| folder.read_dir()).flatten().flatten();
    if let Some(known) = installed.map(|entry| entry.path()).find(is_same) {
        return Ok((known, false));
    }
    let stem = dropped.file_stem().unwrap_or_default().to_string_lossy();
    let stem = Some(stem.trim_start_matches('.'))
        .filter(|stem| !stem.is_empty() && check_portable(stem).is_ok())
        .unwrap_or("level");
    let extension = if is_zip(dropped) { "zip" } else { "xml" };
    Ok((storage::write_numbered(&levels, stem, extension, &bytes).map_err(unsaved)?, true))
}
