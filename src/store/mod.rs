//! The player's files: settings, records, replays and reports.
//!
//! Each is written whole or not at all, and a saved file is read before it is replaced.

mod records;
mod repair;
mod replay_file;
mod saved;
mod timestamp;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

pub use records::{
    Records, RunId, SavedCampaign, Score, Scoring, SpellKey, SpellRecord, StageKey, Table, Tries,
};
pub use replay_file::{ReplayFile, read_replay};
pub use saved::{Document, Saved, StoreError};
pub use timestamp::Timestamp;

use crate::platform::storage;

pub const REPLAY_EXTENSION: &str = "replay";
const MOST_DAY_BYTES: usize = 4096;

/// A replay that is kept until the next of its kind takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastReplay {
    Run,
    Practice,
}

impl LastReplay {
    fn file_name(self) -> &'static str {
        match self {
            Self::Run => "last-run.replay",
            Self::Practice => "last-practice.replay",
        }
    }
}

/// The player's folder.
#[derive(Clone, Debug)]
pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    /// With no folder the game plays on, and says that it cannot save.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder: folder.map(|folder| std::path::absolute(&folder).unwrap_or(folder)) }
    }

    pub fn open<T: Document>(&self, errors: &mut Vec<StoreError>) -> Saved<T> {
        Saved::open(self.folder.as_deref(), errors)
    }

    /// Adds a replay, named after the time and the level.
    pub fn add_replay(&self, level: &str, bytes: &[u8]) -> Result<PathBuf, StoreError> {
        let folder = self.replays_folder()?;
        let last = level.rsplit('/').next().unwrap_or(level);
        let plain: String =
            last.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        let stem = format!("{}-{plain}", Timestamp::now().for_file_name());
        storage::write_numbered(&folder, &stem, REPLAY_EXTENSION, bytes)
            .map_err(|cause| StoreError::Unsaved { file: folder, cause })
    }

    pub fn set_last_replay(&self, kind: LastReplay, bytes: &[u8]) -> Result<(), StoreError> {
        Self::set(&self.replays_folder()?, kind.file_name(), bytes)
    }

    fn set(folder: &Path, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let file = folder.join(name);
        let written = storage::make_folder(folder).and_then(|()| storage::write_atomically(&file, bytes));
        written.map_err(|cause| StoreError::Unsaved { file, cause })
    }

    /// The saved replays and those of reports, newest first.
    pub fn replays(&self) -> Vec<ReplayFile> {
        let folders =
            self.folder.iter().flat_map(|folder| ["replays", "reports"].map(|name| folder.join(name)));
        let mut replays: Vec<ReplayFile> = folders
            .flat_map(|folder| storage::list(&folder))
            .filter(|(path, _)| path.extension().is_some_and(|extension| extension == REPLAY_EXTENSION))
            .map(|(path, written)| ReplayFile::new(path, Timestamp(written)))
            .collect();
        replays.sort_by_key(|replay| Reverse((replay.saved, replay.path.clone())));
        replays
    }

    /// Adds a folder that holds these files, by name.
    pub fn add_report(&self, files: &[(&str, Vec<u8>)]) -> Result<PathBuf, StoreError> {
        Self::add_folder(self.folder()?.join("reports"), &Timestamp::now().for_file_name(), files)
    }

    /// Adds a folder of these files to the player's levels. It never takes another's place.
    pub fn add_mod(&self, name: &str, files: &[(&str, Vec<u8>)]) -> Result<PathBuf, StoreError> {
        Self::add_folder(self.levels_folder()?, name, files)
    }

    fn add_folder(parent: PathBuf, name: &str, files: &[(&str, Vec<u8>)]) -> Result<PathBuf, StoreError> {
        let write = |folder: PathBuf| {
            files
                .iter()
                .try_for_each(|(name, bytes)| storage::write_atomically(&folder.join(name), bytes))
                .map(|()| folder)
        };
        let folder = storage::make_numbered_folder(&parent, name);
        folder.and_then(write).map_err(|cause| StoreError::Unsaved { file: parent, cause })
    }

    /// What was kept of a composed Daily.
    pub fn day(&self, name: &str) -> Option<Vec<u8>> {
        storage::read(&self.folder().ok()?.join("days").join(format!("{name}.json")), MOST_DAY_BYTES).ok()
    }

    pub fn set_day(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        Self::set(&self.folder()?.join("days"), &format!("{name}.json"), bytes)
    }

    pub fn replays_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.folder()?.join("replays"))
    }

    /// Made if it is not there.
    pub fn levels_folder(&self) -> Result<PathBuf, StoreError> {
        let folder = self.folder()?.join("levels");
        storage::make_folder(&folder)
            .map(|()| folder.clone())
            .map_err(|cause| StoreError::Unsaved { file: folder, cause })
    }

    pub fn folder(&self) -> Result<&Path, StoreError> {
        self.folder.as_deref().ok_or(StoreError::NoFolder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replays_and_reports_made_in_one_second_are_all_kept_and_listed() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().to_owned()));
        for bytes in [b"a", b"b"] {
            let path = store.add_replay("mod/..\\a: b?", bytes).unwrap();
            assert_eq!(path.parent().unwrap(), folder.path().join("replays"));
            store
                .add_report(&[("run.replay", bytes.to_ascii_uppercase()), ("report.json", Vec::new())])
                .unwrap();
        }
        let mut found: Vec<_> =
            store.replays().iter().map(|file| std::fs::read(&file.path).unwrap()).collect();
        found.sort();
        assert_eq!(found.concat(), b"ABab");
    }
}
