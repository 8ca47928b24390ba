use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::folder::Folder;
use super::spelling::is_same_name;
use super::{AssetKind, File, FileError, FileName, ModId, built_in};
use crate::source::{Attribute, Diagnostic, Report};

/// Everything that one level may read: its mod's folder, then the built-in files. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Files {
    mod_id: ModId,
    /// The level's folder. Its assets lie there, and above it in its mod.
    home: FileName,
    memory: Arc<BTreeMap<FileName, File>>,
    mounts: Arc<[Mount]>,
    has_built_in: bool,
    pub(super) listings: Arc<[OnceLock<Vec<FileName>>; AssetKind::ALL.len()]>,
    log: Option<Arc<Mutex<BTreeMap<FileName, File>>>>,
}

/// A folder or a zip, under the name that the game knows it by.
#[derive(Clone, Debug)]
pub(super) struct Mount {
    pub name: FileName,
    pub folder: Folder,
}

impl Files {
    pub fn built_in() -> Self {
        Self::mounted(ModId::BuiltIn, FileName::levels(), Vec::new())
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
        let reopen = |mount: &Mount| Mount { name: mount.name.clone(), folder: mount.folder.reopened() };
        Self { mounts: self.mounts.iter().map(reopen).collect(), ..self.at(self.home.clone()) }
    }

    /// The same files, as a level in this folder sees them.
    #[must_use]
    pub(super) fn at(&self, home: FileName) -> Self {
        Self { home, listings: Arc::default(), ..self.clone() }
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

    /// Whether a name lies in the level's mod.
    pub fn is_own(&self, name: &FileName) -> bool {
        name.below(&self.home.mod_folder()).is_some()
    }

    /// The name and the place of the folder or zip that holds the mod's files, unless it is built in.
    pub fn own_folder(&self) -> Option<(&FileName, &Path)> {
        let own = self.mounts.first().filter(|mount| mount.name.as_str() != "assets")?;
        Some((&own.name, own.folder.path()))
    }

    /// The folders and zips on disk that are read, the mod's own first.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.mounts.iter().map(|mount| mount.folder.path())
    }

    /// Where a file is on disk, or else the zip that holds it.
    pub fn disk_path(&self, name: &FileName) -> Option<PathBuf> {
        self.mounted_at(name).map(|(mount, path)| mount.folder.holder(&path))
    }

    /// The file's own name may be spelt otherwise.
    pub fn read(&self, name: &FileName) -> Result<File, FileError> {
        let file = self.find(name)?;
        if let Some(log) = &self.log {
            log.lock().unwrap_or_else(PoisonError::into_inner).insert(file.name.clone(), file.clone());
        }
        Ok(file)
    }

    /// Reads a file, or reports why it cannot be read.
    pub fn open(&self, name: &FileName, report: &mut Report) -> Option<File> {
        let problem =
            |error| Diagnostic::file_error(&self.shown(name), format!("cannot read the file: {error}"));
        report.ok(self.read(name).map_err(problem))
    }

    /// What messages call a file.
    pub fn shown(&self, name: &FileName) -> String {
        let mounted = self.mounted_at(name).map(|(mount, path)| mount.folder.path().join(path));
        mounted.map_or_else(|| name.to_string(), |path| path.display().to_string())
    }

    /// Reads the file that an attribute of the file `from` names.
    pub fn follow(&self, from: &FileName, src: &Attribute, report: &mut Report) -> Option<File> {
        let file = from.sibling(&src.value).ok_or(FileError::Outside).and_then(|name| self.read(&name));
        let file = file.or_else(|error| match error {
            FileError::Missing | FileError::Outside => self.built_in_level(&src.value).ok_or(error),
            _ => Err(error),
        });
        report.ok(file.map_err(|error| {
            Diagnostic::error(&src.span, format!("cannot read `{}`: {error}", src.value))
                .hint("the path is relative to this file, and stays inside the mod's folder")
        }))
    }

    /// A built-in level's file goes by its path in `levels`, from a mod at any depth.
    fn built_in_level(&self, src: &str) -> Option<File> {
        let parts: Vec<_> = src.split(['/', '\\']).skip_while(|part| matches!(*part, "." | "..")).collect();
        let name = FileName::levels().join(&parts.join("/"));
        let is_built_in = || built_in::names().any(|own| is_same_name(own.as_str(), name.as_str()));
        // A replay carries the file, which a later release may no longer have.
        (!self.has_built_in || is_built_in()).then(|| self.read(&name).ok()).flatten()
    }

    /// The files at any depth below a folder.
    pub fn list(&self, folder: &FileName) -> BTreeSet<FileName> {
        let depth = folder.as_str().matches('/').count();
        let is_below = |name: &FileName| {
            let end = name.as_str().match_indices('/').nth(depth);
            end.is_some_and(|(end, _)| is_same_name(&name.as_str()[..end], folder.as_str()))
        };
        let built_in = built_in::names().filter(|name| self.has_built_in && name.below(folder).is_some());
        let held = self.memory.keys().filter(|name| is_below(name)).cloned();
        held.chain(built_in).chain(self.in_mounts(folder, Folder::walk)).collect()
    }

    /// What lies in the same folder as a file.
    pub fn beside(&self, name: &FileName) -> BTreeSet<FileName> {
        let folder = name.folder();
        let held = self.memory.keys().filter(|other| other.folder() == folder).cloned();
        held.chain(self.in_mounts(&folder, Folder::list)).collect()
    }

    /// The other files that Windows and macOS would take for this one.
    pub fn twins(&self, name: &FileName) -> Vec<FileName> {
        let all: BTreeSet<_> = self.in_mounts(name, Folder::spellings).collect();
        if all.len() > 1 { all.into_iter().filter(|other| other != name).collect() } else { Vec::new() }
    }

    /// The paths that each mount gives for a name inside it, as names.
    fn in_mounts(
        &self,
        name: &FileName,
        paths: fn(&Folder, &str) -> Vec<String>,
    ) -> impl Iterator<Item = FileName> {
        self.mounts.iter().flat_map(move |mount| {
            let inside = name.below(&mount.name).or((*name == mount.name).then_some(""));
            inside
                .into_iter()
                .flat_map(move |path| paths(&mount.folder, path))
                .map(|path| mount.name.join(&path))
        })
    }

    fn mounted_at(&self, name: &FileName) -> Option<(&Mount, String)> {
        self.mounts.iter().find_map(|mount| Some((mount, mount.folder.find(name.below(&mount.name)?)?)))
    }

    /// Reads a file without logging it.
    pub(super) fn find(&self, name: &FileName) -> Result<File, FileError> {
        let is_it = |other: &FileName| is_same_name(other.as_str(), name.as_str());
        if let Some(file) =
            self.memory.get(name).or_else(|| self.memory.values().find(|file| is_it(&file.name)))
        {
            return Ok(file.clone());
        }
        if let Some((mount, path)) = self.mounted_at(name) {
            return mount.folder.read(&mount.name.join(&path), &path);
        }
        let built_in =
            |name: FileName| Some(File { bytes: built_in::read(&name)?, path: name.to_string(), name });
        let found = built_in(name.clone()).or_else(|| built_in(built_in::names().find(is_it)?));
        let error = if self.is_own(name) { FileError::Missing } else { FileError::Outside };
        found.filter(|_| self.has_built_in).ok_or(error)
    }
}
