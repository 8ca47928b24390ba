use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Latest, Stamp};
use crate::replay::{Header, MOST_BYTES, Replay, ReplayError};

/// A replay in the player's folder.
pub struct ReplayFile {
    pub path: PathBuf,
    pub saved: Stamp,
    header: OnceCell<Result<Header, ReplayError>>,
}

impl ReplayFile {
    pub(super) fn new(path: PathBuf, saved: Stamp) -> Self {
        Self { path, saved, header: OnceCell::new() }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is(&self, latest: Latest) -> bool {
        self.path.ends_with(latest.file_name())
    }

    /// Read when it is first asked for, so that a long list opens at once.
    pub fn header(&self) -> &Result<Header, ReplayError> {
        self.header.get_or_init(|| Header::read(File::open(&self.path)?))
    }

    pub fn open(&self) -> Result<Replay, ReplayError> {
        read_replay(&self.path)
    }
}

pub fn read_replay(path: &Path) -> Result<Replay, ReplayError> {
    // Opening a pipe or a device could block for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not an ordinary file").into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Replay::open(&bytes)
}
