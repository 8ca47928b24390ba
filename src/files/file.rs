use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{FileName, built_in};
use crate::source::{Diagnostic, Element, MAX_TEXT_BYTES, Report, Source, decode, parse_xml};

const MAX_MEDIA_BYTES: usize = 64 << 20;

/// A file's bytes, with both of its names.
#[derive(Clone, Debug)]
pub struct File {
    pub name: FileName,
    /// What messages call it: its path on disk, if it has one.
    pub path: String,
    pub bytes: Arc<[u8]>,
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("there is no such file")]
    Missing,
    #[error("it lies outside the mod's own folder, and is not built in")]
    Outside,
    #[error("it is not an ordinary file")]
    NotAFile,
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

impl File {
    pub fn in_memory(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self { name: FileName::new(name), path: name.to_owned(), bytes: Arc::from(bytes.as_ref()) }
    }

    pub(super) fn from_disk(name: &FileName, path: &Path) -> Result<Self, FileError> {
        let is_media = ["png", "ogg", "wav"].iter().any(|extension| name.has_extension(extension));
        let limit = if is_media { MAX_MEDIA_BYTES } else { MAX_TEXT_BYTES };
        let metadata = path.metadata()?;
        // Opening a pipe or a device could block for ever.
        if !metadata.is_file() {
            return Err(FileError::NotAFile);
        }
        if metadata.len() > limit as u64 {
            return Err(FileError::TooLarge(limit));
        }
        Ok(Self { name: name.clone(), path: path.display().to_string(), bytes: std::fs::read(path)?.into() })
    }

    pub fn text(&self, report: &mut Report) -> Option<Arc<Source>> {
        decode(&self.path, &self.bytes, report)
    }

    pub fn xml(&self, report: &mut Report) -> Option<Element> {
        parse_xml(&self.text(report)?, report)
    }

    /// Whether the binary holds the same text under the same name. Encodings and line ends may differ.
    pub fn is_built_in(&self) -> bool {
        let text = |bytes: &[u8]| decode(&self.path, bytes, &mut Report::default());
        built_in::read(&self.name).as_deref().is_some_and(|own| {
            *own == *self.bytes || text(own).zip(text(&self.bytes)).is_some_and(|(a, b)| a.text() == b.text())
        })
    }

    /// An error about the file as a whole.
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::file_error(&self.path, message)
    }
}
