use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::{LastReplay, Timestamp};
use crate::platform::storage;
use crate::replay::{Header, MOST_BYTES, Replay, ReplayError};

/// A replay in the player's folder.
pub struct ReplayFile {
    pub path: PathBuf,
    pub saved: Timestamp,
    header: OnceCell<Result<Header, ReplayError>>,
}

impl ReplayFile {
    pub(super) fn new(path: PathBuf, saved: Timestamp) -> Self {
        Self { path, saved, header: OnceCell::new() }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is(&self, kind: LastReplay) -> bool {
        self.path.ends_with(kind.file_name())
    }

    /// Read when it is first asked for, so that a long list opens at once.
    pub fn header(&self) -> &Result<Header, ReplayError> {
        self.header.get_or_init(|| Header::read(&storage::read(&self.path, Header::FIRST_BYTES)?))
    }

    pub fn open(&self) -> Result<Replay, ReplayError> {
        read_replay(&self.path)
    }
}

pub fn read_replay(path: &Path) -> Result<Replay, ReplayError> {
    Replay::open(&storage::read(path, MOST_BYTES + 1)?)
}
