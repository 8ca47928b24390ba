//! A folder on disk or a zip, whose files answer to any spelling of their paths.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::archive::Archive;
use super::spelling::folded;
use super::{File, FileError, FileName};
use crate::platform::storage::{self, Kind, is_hidden, real_path};

/// The paths of what lies directly in a folder, by the folded last part of each.
type Children = BTreeMap<String, BTreeSet<String>>;

/// Paths are relative to it, and parted by `/`. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Folder {
    store: Store,
    listed: Arc<Mutex<BTreeMap<String, Arc<Children>>>>,
}

#[derive(Clone, Debug)]
enum Store {
    Disk(PathBuf),
    Zip(Arc<Archive>),
}

impl Folder {
    pub fn on_disk(path: PathBuf) -> Self {
        Self { store: Store::Disk(path), listed: Arc::default() }
    }

    pub fn zipped(archive: Archive) -> Self {
        Self { store: Store::Zip(Arc::new(archive)), listed: Arc::default() }
    }

    /// The same, looked at afresh.
    pub fn reopened(&self) -> Self {
        match &self.store {
            Store::Disk(path) => Self::on_disk(path.clone()),
            Store::Zip(archive) => Archive::open(&archive.path).map_or_else(|_| self.clone(), Self::zipped),
        }
    }

    /// The folder or the zip itself.
    pub fn path(&self) -> &Path {
        match &self.store {
            Store::Disk(path) => path,
            Store::Zip(archive) => &archive.path,
        }
    }

    /// The file on disk that holds this one.
    pub fn holder(&self, path: &str) -> PathBuf {
        match &self.store {
            Store::Disk(folder) => folder.join(path),
            Store::Zip(archive) => archive.path.clone(),
        }
    }

    /// How a path is really spelt, if anything has it. An exact match wins.
    pub fn find(&self, path: &str) -> Option<String> {
        let is_exact = match &self.store {
            Store::Disk(folder) => storage::exists(&folder.join(path)),
            Store::Zip(archive) => archive.holds(path),
        };
        if is_exact { Some(path.to_owned()) } else { self.spellings(path).into_iter().next() }
    }

    /// Every file or folder whose path differs from this one only in spelling.
    pub fn spellings(&self, path: &str) -> Vec<String> {
        path.split('/').filter(|part| !part.is_empty()).fold(vec![String::new()], |folders, part| {
            let part = folded(part);
            folders.iter().filter_map(|folder| self.children(folder).get(&part).cloned()).flatten().collect()
        })
    }

    /// What lies directly in a folder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        self.children(folder).values().flatten().cloned().collect()
    }

    /// The files at any depth below a folder, which may be this one: "".
    pub fn walk(&self, folder: &str) -> Vec<String> {
        let walk_one = |folder: String| match &self.store {
            Store::Disk(root) => walk(&root.join(&folder)).iter().map(|path| joined(&folder, path)).collect(),
            Store::Zip(archive) => {
                let start = joined(&folder, "");
                archive.paths().filter(|path| path.starts_with(&start)).map(str::to_owned).collect::<Vec<_>>()
            }
        };
        self.spellings(folder).into_iter().flat_map(walk_one).collect()
    }

    pub fn read(&self, name: &FileName, path: &str) -> Result<File, FileError> {
        let (limit, shown) = (File::limit(name)?, self.path().join(path));
        let bytes = match &self.store {
            Store::Zip(archive) => archive.read(path, limit)?,
            // A link may lead anywhere.
            Store::Disk(root) if !real_path(&shown)?.starts_with(real_path(root)?) => {
                return Err(FileError::Outside);
            }
            Store::Disk(_) => read_from_disk(&shown, limit)?,
        };
        Ok(File { name: name.clone(), path: shown.display().to_string(), bytes: bytes.into() })
    }

    fn children(&self, folder: &str) -> Arc<Children> {
        let mut listed = self.listed.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(listed.entry(folder.to_owned()).or_insert_with(|| {
            let mut children = Children::new();
            for name in self.names_in(folder).iter().filter(|name| !is_hidden(name)) {
                children.entry(folded(name)).or_default().insert(joined(folder, name));
            }
            Arc::new(children)
        }))
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        match &self.store {
            Store::Disk(root) => {
                storage::names_in(&root.join(folder)).iter().map(|name| slashed(name)).collect()
            }
            Store::Zip(archive) => {
                let start = joined(folder, "");
                archive
                    .paths()
                    .filter_map(|path| path.strip_prefix(&start)?.split('/').next())
                    .map(str::to_owned)
                    .collect()
            }
        }
    }
}

fn read_from_disk(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let facts = storage::facts(path)?;
    if facts.kind != Kind::File {
        Err(FileError::NotAFile)
    } else if is_zip(path) {
        Err(Archive::open(path).map_or_else(FileError::from, |_| FileError::WholeMod))
    } else if facts.size > limit as u64 {
        Err(FileError::TooLarge(limit))
    } else {
        Ok(storage::read(path, usize::MAX)?)
    }
}

fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && storage::is_file(path)
}

/// The files at any depth below a folder, as sorted paths with `/`. Hidden ones are passed over.
pub fn walk(folder: &Path) -> Vec<String> {
    storage::walk(folder).iter().map(|path| slashed(path)).collect()
}

pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
