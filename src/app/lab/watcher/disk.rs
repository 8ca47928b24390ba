use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::Change;
use crate::files::{AssetKind, FileName, Files};

/// It watches folders and not files, since many editors save by renaming a new file over the old.
pub struct Watcher {
    system: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    pub fn new() -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        Ok(Self { system: notify::recommended_watcher(sender)?, events, folders: BTreeSet::new() })
    }

    /// Watches the folder of each file that `files` has logged, and all of its assets.
    pub fn cover(&mut self, files: &Files) -> notify::Result<()> {
        let assets = AssetKind::ALL.iter().flat_map(|&kind| files.assets(kind)).cloned();
        let paths = files
            .logged()
            .into_iter()
            .map(|file| file.name)
            .chain(assets)
            .filter_map(|name| files.disk_path(&name));
        let asset_folders =
            files.folders().flat_map(|folder| AssetKind::ALL.map(|kind| folder.join(kind.folder())));
        let folders = paths.filter_map(|path| path.parent().map(Path::to_owned));
        let folders = folders.chain(files.folders().map(Path::to_owned)).chain(asset_folders);
        let folders: BTreeSet<PathBuf> =
            folders.filter_map(|folder| dunce::canonicalize(Path::new(".").join(folder)).ok()).collect();
        for folder in folders.difference(&self.folders) {
            self.system.watch(folder, RecursiveMode::NonRecursive)?;
        }
        self.folders = folders;
        Ok(())
    }

    /// The most that has changed since the last call.
    pub fn poll(&mut self) -> Option<Change> {
        let events = self.events.try_iter().flatten().filter(|event| !event.kind.is_access());
        let paths: Vec<PathBuf> = events.flat_map(|event| event.paths).collect();
        // A folder that was replaced has lost its watch.
        self.folders.retain(|folder| !paths.contains(folder));
        paths.iter().filter_map(|path| change_of(path)).max()
    }
}

fn change_of(path: &Path) -> Option<Change> {
    let name = FileName::new(&path.file_name()?.to_string_lossy());
    let is_in = |kind: AssetKind| path.iter().any(|part| part.eq_ignore_ascii_case(kind.folder()));
    if (name.has_extension("xml") && !is_in(AssetKind::Background) && !is_in(AssetKind::Sprite))
        || name.has_extension("toml")
    {
        return Some(Change::Rules);
    }
    let is_asset = AssetKind::ALL.iter().any(|kind| kind.accepts(&name))
        || ["sheet", "json", "zip"].iter().any(|end| name.has_extension(end));
    (is_asset || path.is_dir()).then_some(Change::Everything)
}
