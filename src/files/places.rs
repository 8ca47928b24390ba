//! Where levels are looked for.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::set::{Mount, slashed, walk};
use super::{AssetKind, FileName, Files, built_in};
use crate::source::nearest;

/// The folder for the player's settings, scores, replays and levels.
pub fn player_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("STARLASH_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(ProjectDirs::from("", "", "starlash")?.data_dir().to_owned()))
}

/// One file, with all that it may read.
#[derive(Clone, Debug)]
pub struct Location {
    /// Its path under `levels` without `.xml`, or its stem if it lies elsewhere.
    pub id: String,
    pub name: FileName,
    pub files: Files,
}

impl Location {
    /// A level that exists only in memory, beside the built-in files.
    pub fn in_memory(id: &str, text: &str) -> Self {
        let name = format!("levels/{id}.xml");
        Self { id: id.to_owned(), name: FileName::new(&name), files: Files::built_in().with(&name, text) }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{wanted}` is neither a file nor a level's id; {}", match .nearest {
    Some(id) => format!("did you mean `{id}`?"),
    None => "`starlash list` shows the ids".to_owned(),
})]
pub struct NotFound {
    wanted: String,
    nearest: Option<String>,
}

/// The folders that may hold `levels` and `assets`, in order. The built-in files come after them.
#[derive(Clone, Debug, Default)]
pub struct Places {
    roots: Vec<PathBuf>,
}

impl Places {
    /// The working directory, the binary's folder and the player's.
    pub fn usual() -> Self {
        let beside_binary = std::env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
        Self::new([Some(PathBuf::new()), beside_binary, player_folder()].into_iter().flatten())
    }

    pub fn new(roots: impl IntoIterator<Item = PathBuf>) -> Self {
        Self { roots: roots.into_iter().collect() }
    }

    /// The `levels` folders, whether or not they exist.
    pub fn level_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.roots.iter().map(|root| root.join("levels"))
    }

    /// The assets that belong to no mod.
    pub fn files(&self) -> Files {
        self.mod_files(FileName::new("levels"), None)
    }

    /// Every XML file in a `levels` folder, by id. Of two with one id, the first found wins.
    pub fn levels(&self) -> Vec<Location> {
        let on_disk = self.level_folders().flat_map(|folder| {
            walk(&folder).into_iter().map(move |path| self.in_levels(Some(&folder), &path))
        });
        let built_in = built_in::names()
            .filter_map(|name| Some(self.in_levels(None, name.below(&FileName::new("levels"))?)));
        let mut by_id = BTreeMap::new();
        for location in on_disk.chain(built_in).filter(|location| location.name.has_extension("xml")) {
            by_id.entry(location.id.clone()).or_insert(location);
        }
        by_id.into_values().collect()
    }

    /// A number that changes when a file in a `levels` folder is added, removed or written.
    pub fn revision(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for folder in self.level_folders() {
            for path in walk(&folder) {
                let facts = folder.join(&path).metadata().ok().map(|file| (file.len(), file.modified().ok()));
                (path, facts).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// The file at a path, or else the level with that id.
    pub fn locate(&self, wanted: &Path) -> Result<Location, NotFound> {
        if wanted.exists() && !wanted.is_dir() {
            return Ok(self.at_path(wanted));
        }
        let (id, levels) = (slashed(wanted), self.levels());
        let found = levels.iter().find(|level| level.id == id || level.name.as_str() == id);
        found.cloned().ok_or_else(|| NotFound {
            wanted: wanted.display().to_string(),
            nearest: nearest(&id, levels.iter().map(|level| level.id.as_str())).map(str::to_owned),
        })
    }

    /// Every file at any depth below a folder.
    pub fn all_below(&self, folder: &Path) -> Vec<Location> {
        walk(folder).iter().map(|path| self.at_path(&folder.join(path))).collect()
    }

    fn at_path(&self, given: &Path) -> Location {
        // The short path reads better in messages, but may hide which mod the file is part of.
        let real = given.canonicalize().unwrap_or_else(|_| given.to_owned());
        let here = std::env::current_dir().unwrap_or_default();
        let short = |folder: &Path| folder.strip_prefix(&here).unwrap_or(folder).to_owned();
        let below = |folder: &Path| slashed(real.strip_prefix(folder).unwrap_or(&real));
        let folders = || real.ancestors().skip(1);
        if let Some(levels) = folders().find(|folder| folder.ends_with("levels")) {
            return self.in_levels(Some(&short(levels)), &below(levels));
        }
        let campaign = folders().take(3).find(|folder| folder.join("campaign.xml").is_file());
        let holds_assets = |folder: &&Path| AssetKind::ALL.iter().any(|kind| folder.ends_with(kind.folder()));
        let owner = folders().take(2).find(holds_assets).and_then(Path::parent);
        let folder = campaign.or(owner).or(real.parent()).unwrap_or(&real);
        let home = FileName::new("levels/.mod");
        let name = home.join(&below(folder));
        Location { id: name.stem().to_owned(), name, files: self.mod_files(home, Some(short(folder))) }
    }

    /// A mod is a folder directly under `levels`. For a loose file, it is `levels` itself.
    fn in_levels(&self, folder: Option<&Path>, path: &str) -> Location {
        let levels = FileName::new("levels");
        let files = match path.split_once('/') {
            Some((top, _)) => self.mod_files(levels.join(top), folder.map(|folder| folder.join(top))),
            None => self.mod_files(levels.clone(), folder.map(Path::to_owned)),
        };
        let id = path.rsplit_once('.').map_or(path, |(id, _)| id).to_owned();
        Location { id, name: levels.join(path), files }
    }

    fn mod_files(&self, home: FileName, folder: Option<PathBuf>) -> Files {
        let own = folder.map(|folder| Mount { name: home.clone(), folder });
        let assets = self
            .roots
            .iter()
            .map(|root| Mount { name: FileName::new("assets"), folder: root.join("assets") });
        Files::mounted(home, own.into_iter().chain(assets).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::FileError;

    fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        root
    }

    #[test]
    fn the_first_folder_wins_an_id_at_any_depth() {
        let root = folder_with(&[("a/levels/x/y/one.XML", "first"), ("b/levels/x/y/one.xml", "second")]);
        let places = Places::new(["a", "b"].map(|name| root.path().join(name)));
        let level = places.locate(Path::new("x/y/one")).unwrap();
        assert_eq!(&*level.files.read(&level.name).unwrap().bytes, b"first");
        let error = places.locate(Path::new("x/y/onw")).unwrap_err().to_string();
        assert!(error.ends_with("did you mean `x/y/one`?"), "{error}");
    }

    #[test]
    fn a_mod_reads_nothing_outside_its_folder() {
        let root =
            folder_with(&[("levels/mod/stage.xml", ""), ("levels/other/a.xml", ""), ("private.xml", "")]);
        #[cfg(unix)]
        std::os::unix::fs::symlink(root.path().join("private.xml"), root.path().join("levels/mod/link.xml"))
            .unwrap();
        let level = Places::default().locate(&root.path().join("levels/mod/stage.xml")).unwrap();
        assert_eq!(level.id, "mod/stage");
        let read = |path| level.files.read(&level.name.sibling(path).unwrap());
        assert!(matches!(read("../other/a.xml"), Err(FileError::Outside)));
        assert!(matches!(read("../../private.xml"), Err(FileError::Outside)));
        assert!(matches!(read("absent.xml"), Err(FileError::Missing)));
        #[cfg(unix)]
        assert!(matches!(read("link.xml"), Err(FileError::Outside)));
    }

    #[test]
    fn a_mods_asset_wins_over_a_general_one() {
        let root = folder_with(&[
            ("mod/stage.xml", ""),
            ("mod/sprites/a/Owl.png", ""),
            ("assets/sprites/owl.svg", ""),
        ]);
        let places = Places::new([root.path().to_owned()]);
        let level = places.locate(&root.path().join("mod/stage.xml")).unwrap();
        assert!(level.files.asset(AssetKind::Sprite, "owl").unwrap().has_extension("png"));
        assert!(places.files().asset(AssetKind::Sprite, "owl").unwrap().has_extension("svg"));
    }
}
