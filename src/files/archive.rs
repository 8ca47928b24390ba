//! A zipped mod, read in place.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{FileError, FileName};
use crate::platform::storage::{self, Reader, is_hidden};

pub const MOST_FILES: usize = 4096;
pub const MOST_UNPACKED_BYTES: u64 = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("it is not a whole zip ({0})")]
    Damaged(#[from] ZipError),
    #[error("it holds more than the limit of {MOST_FILES} files")]
    TooManyFiles,
    #[error("it unpacks to more than the limit of {} MiB", MOST_UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error("its entry `{0}` leads outside it")]
    Escapes(String),
    #[error("it has a password; zip it again without one")]
    Locked,
    #[error("it is compressed in a way that the game does not read; zip it again with Deflate")]
    Method,
    #[error("it holds no level")]
    NoLevel,
}

#[derive(Debug)]
pub struct Archive {
    pub path: PathBuf,
    zip: ZipArchive<Reopened>,
    /// Each file's place in the zip, by its path without the folders that hold everything.
    entries: BTreeMap<String, usize>,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, ArchiveError> {
        let zip = ZipArchive::new(Reopened { path: path.to_owned(), file: None })?;
        let (mut files, mut size) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            let name = entry.name()?;
            let parts = parts_of(&name).ok_or_else(|| ArchiveError::Escapes(name.to_string()))?;
            if parts.is_empty() || name.ends_with(['/', '\\']) || parts.iter().any(|part| is_hidden(part)) {
                continue;
            }
            size = size.saturating_add(entry.size());
            files.push((parts, index));
            match entry.compression() {
                _ if files.len() > MOST_FILES => return Err(ArchiveError::TooManyFiles),
                _ if size > MOST_UNPACKED_BYTES => return Err(ArchiveError::TooLarge),
                _ if entry.encrypted() => return Err(ArchiveError::Locked),
                CompressionMethod::Stored | CompressionMethod::Deflated | CompressionMethod::Deflate64 => {}
                _ => return Err(ArchiveError::Method),
            }
        }
        let shares_folder = |depth: &usize| {
            files.iter().all(|(parts, _)| parts.len() > depth + 1 && parts[*depth] == files[0].0[*depth])
        };
        let wrappers =
            (0..files.first().map_or(0, |(parts, _)| parts.len())).take_while(shares_folder).count();
        let entries: BTreeMap<_, _> =
            files.iter().map(|(parts, index)| (parts[wrappers..].join("/"), *index)).collect();
        match entries.keys().any(|path| FileName::new(path).has_extension("xml")) {
            // The clone has no file open, so a folder of zips does not use up the process's handles.
            true => Ok(Self { path: path.to_owned(), zip: zip.clone(), entries }),
            false => Err(ArchiveError::NoLevel),
        }
    }

    /// The paths of its files, in order.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub fn holds(&self, path: &str) -> bool {
        self.entries.contains_key(path)
    }

    pub fn read(&self, path: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        let mut zip = self.zip.clone();
        let entry =
            zip.by_index(*self.entries.get(path).ok_or(FileError::Missing)?).map_err(ArchiveError::from)?;
        let (size, mut bytes) = (entry.size(), Vec::new());
        if entry.is_symlink() {
            return Err(FileError::NotAFile);
        } else if size > limit as u64 {
            return Err(FileError::TooLarge(limit));
        }
        // The caps go by the stated sizes, so an entry may not be longer than it says.
        entry.take(size + 1).read_to_end(&mut bytes)?;
        match bytes.len() as u64 == size {
            true => Ok(bytes),
            false => Err(io::Error::other("its size is not what the zip says").into()),
        }
    }
}

/// None for a path that is absolute, or climbs. Some Windows tools part it with `\`.
fn parts_of(name: &str) -> Option<Vec<String>> {
    let parts: Vec<_> =
        name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).map(str::to_owned).collect();
    let has_drive = parts.first().is_some_and(|first| first.ends_with(':'));
    (!name.starts_with(['/', '\\']) && !has_drive && !parts.iter().any(|part| part == "..")).then_some(parts)
}

/// A zip of files by path. It has no dates, so the same files give the same bytes.
pub fn zip<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> Result<Vec<u8>, ZipError> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        writer
            .start_file(path, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated))?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

/// A file that each clone opens for itself, when it first reads.
#[derive(Debug)]
struct Reopened {
    path: PathBuf,
    file: Option<Reader>,
}

impl Reopened {
    fn file(&mut self) -> io::Result<&mut Reader> {
        Ok(match &mut self.file {
            Some(file) => file,
            closed => closed.insert(storage::open(&self.path)?),
        })
    }
}

impl Clone for Reopened {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), file: None }
    }
}

impl Read for Reopened {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file()?.read(buffer)
    }
}

impl Seek for Reopened {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file()?.seek(to)
    }
}
