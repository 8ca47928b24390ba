use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use walkdir::{DirEntry, WalkDir};

use super::{AssetKind, File, FileError, FileName, ModId, built_in};
use crate::source::{Attribute, Diagnostic, Report};

/// Everything that one level may read: its mod's folder, then the built-in files. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Files {
    mod_id: ModId,
    /// The mod's folder, where its own assets are.
    home: FileName,
    memory: Arc<BTreeMap<FileName, File>>,
    mounts: Arc<[Mount]>,
    has_built_in: bool,
    listings: Arc<[OnceLock<Vec<FileName>>; AssetKind::ALL.len()]>,
    log: Option<Arc<Mutex<BTreeMap<FileName, File>>>>,
}

/// A folder on disk, under the name that the game knows it by.
#[derive(Clone, Debug)]
pub(super) struct Mount {
    pub name: FileName,
    pub folder: PathBuf,
}

impl Files {
    pub fn built_in() -> Self {
        Self::mounted(ModId::BuiltIn, FileName::new("levels"), Vec::new())
    }

    pub(super) fn mounted(mod_id: ModId, home: FileName, mounts: Vec<Mount>) -> Self {
        let (memory, listings) = Default::default();
        Self { mod_id, home, memory, mounts: mounts.into(), has_built_in: true, listings, log: None }
    }

    /// These files and no others, not even the built-in ones: what a replay carries.
    pub fn only(home: FileName, files: impl IntoIterator<Item = File>) -> Self {
        let memory = Arc::new(files.into_iter().map(|file| (file.name.clone(), file)).collect());
        Self { memory, has_built_in: false, ..Self::mounted(ModId::Unknown, home, Vec::new()) }
    }

    /// The same, with one more file that wins over any other of its name.
    #[must_use]
    pub fn with(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Arc::make_mut(&mut self.memory).insert(FileName::new(name), File::in_memory(name, bytes));
        self.reopened()
    }

    /// The same folders, looked at afresh.
    #[must_use]
    pub fn reopened(&self) -> Self {
        Self { listings: Arc::default(), ..self.clone() }
    }

    /// The same files, keeping a copy of each one read for [`Self::logged`].
    #[must_use]
    pub fn logging(&self) -> Self {
        Self { log: Some(self.log.clone().unwrap_or_default()), ..self.clone() }
    }

    pub fn logged(&self) -> Vec<File> {
        let log = self.log.as_ref().map(|log| log.lock().unwrap_or_else(PoisonError::into_inner));
        log.map(|log| log.values().cloned().collect()).unwrap_or_default()
    }

    pub fn mod_id(&self) -> &ModId {
        &self.mod_id
    }

    pub fn home(&self) -> &FileName {
        &self.home
    }

    /// The folders on disk that are read, the mod's own first.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.mounts.iter().map(|mount| mount.folder.as_path())
    }

    /// Where a file is on disk, if it is.
    pub fn disk_path(&self, name: &FileName) -> Option<PathBuf> {
        self.on_disk(name).map(|(_, path)| path)
    }

    pub fn read(&self, name: &FileName) -> Result<File, FileError> {
        let file = self.find(name)?;
        if let Some(log) = &self.log {
            log.lock().unwrap_or_else(PoisonError::into_inner).insert(name.clone(), file.clone());
        }
        Ok(file)
    }

    /// Reads a file, or reports why it cannot be read.
    pub fn open(&self, name: &FileName, report: &mut Report) -> Option<File> {
        report.ok(self.read(name).map_err(|error| {
            let path =
                self.disk_path(name).map_or_else(|| name.to_string(), |path| path.display().to_string());
            Diagnostic::file_error(&path, format!("cannot read the file: {error}"))
        }))
    }

    /// Reads the file that an attribute of the file `from` names.
    pub fn follow(&self, from: &FileName, src: &Attribute, report: &mut Report) -> Option<File> {
        let file = from.sibling(&src.value).ok_or(FileError::Outside).and_then(|name| self.read(&name));
        report.ok(file.map_err(|error| {
            Diagnostic::error(&src.span, format!("cannot read `{}`: {error}", src.value))
                .hint("the path is relative to this file, and stays inside the mod's folder")
        }))
    }

    /// Every asset of a kind, the mod's first. Of two with one stem, only the first is there.
    pub fn assets(&self, kind: AssetKind) -> &[FileName] {
        self.listings[kind as usize].get_or_init(|| {
            let mut stems = BTreeSet::new();
            self.all_assets(kind).filter(|name| stems.insert(name.stem().to_lowercase())).collect()
        })
    }

    /// Every file of a kind, the mod's first, even those that share a stem.
    pub fn all_assets(&self, kind: AssetKind) -> impl Iterator<Item = FileName> {
        let folders = [self.home.join(kind.folder()), FileName::new("assets").join(kind.folder())];
        folders.into_iter().flat_map(|folder| self.list(&folder)).filter(move |name| kind.accepts(name))
    }

    /// The asset with this stem, in any letter case.
    pub fn asset(&self, kind: AssetKind, stem: &str) -> Option<&FileName> {
        self.assets(kind).iter().find(|name| name.stem().eq_ignore_ascii_case(stem))
    }

    /// The files at any depth below a folder.
    pub fn list(&self, folder: &FileName) -> BTreeSet<FileName> {
        let held = self.memory.keys().cloned().chain(built_in::names().filter(|_| self.has_built_in));
        let mut names: BTreeSet<FileName> = held.filter(|name| name.below(folder).is_some()).collect();
        for mount in self.mounts.iter() {
            if let Some(below) = folder.below(&mount.name) {
                names.extend(walk(&mount.folder.join(below)).iter().map(|path| folder.join(path)));
            }
        }
        names
    }

    fn on_disk(&self, name: &FileName) -> Option<(&Mount, PathBuf)> {
        self.mounts.iter().find_map(|mount| {
            let path = mount.folder.join(name.below(&mount.name)?);
            path.exists().then_some((mount, path))
        })
    }

    fn find(&self, name: &FileName) -> Result<File, FileError> {
        if let Some(file) = self.memory.get(name) {
            return Ok(file.clone());
        }
        if let Some((mount, path)) = self.on_disk(name) {
            // A link may lead anywhere.
            let inside = path.canonicalize()?.starts_with(Path::new(".").join(&mount.folder).canonicalize()?);
            return if inside { File::from_disk(name, &path) } else { Err(FileError::Outside) };
        }
        match built_in::read(name).filter(|_| self.has_built_in) {
            Some(bytes) => Ok(File { name: name.clone(), path: name.to_string(), bytes }),
            None if name.below(&self.home).is_some() => Err(FileError::Missing),
            None => Err(FileError::Outside),
        }
    }
}

/// The files at any depth below a folder, as sorted paths with `/`. Hidden ones are passed over.
pub(super) fn walk(folder: &Path) -> Vec<String> {
    let visible =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let entries =
        WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible);
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|entry| entry.path().strip_prefix(folder).ok().map(slashed)).collect()
}

pub(super) fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
