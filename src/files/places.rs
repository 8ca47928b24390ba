//! Where levels are looked for.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path, PathBuf};

use super::folder::{is_zip, slashed, walk};
use super::spelling::is_same_name;
use super::{FileName, Files, Foreign, LOCAL_PREFIX, LevelKey, Medium, ModId, built_in};
use crate::platform::storage::{self, player_folder};
use crate::source::nearest;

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

    pub fn key(&self) -> LevelKey {
        LevelKey::new(self.files.mod_id().clone(), self.files.home(), &self.name)
    }

    /// Whether it lies on disk under a built-in level's name, in a folder that is not a faithful copy.
    pub fn is_local_copy(&self) -> bool {
        self.id.starts_with(LOCAL_PREFIX)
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
    pub(super) roots: Vec<PathBuf>,
}

impl Places {
    /// The working directory, the binary's folder and the player's.
    pub fn usual() -> Self {
        Self::new(storage::game_folders().into_iter().chain(player_folder()))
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
        self.mod_files(ModId::BuiltIn, None)
    }

    /// Every XML file in a `levels` folder, by id. Of two with one id, the built-in or the first found wins.
    pub fn levels(&self) -> Vec<Location> {
        let mut by_id = BTreeMap::new();
        for location in self.all_levels() {
            by_id.entry(location.id.clone()).or_insert(location);
        }
        by_id.into_values().collect()
    }

    fn all_levels(&self) -> impl Iterator<Item = Location> {
        let is_level =
            |name: &FileName| name.below(&FileName::levels()).is_some() && name.has_extension("xml");
        // An archive that cannot be read is listed too, so that its player is told why.
        let is_stray_archive = |name: &FileName| {
            let is_foreign = Foreign::of(name).is_some_and(|foreign| foreign.medium == Medium::Archive);
            name.folder() == FileName::levels() && (is_foreign || name.has_extension("zip"))
        };
        let files = self.files();
        let on_disk = move |folder: PathBuf| {
            self.files_in_levels(&folder, |name| is_level(name) || is_stray_archive(name))
        };
        let built_in = built_in::names().filter(is_level).map(move |name| files.location(name));
        built_in.chain(self.level_folders().flat_map(on_disk))
    }

    /// The level that a key stands for, if it is still there. An unknown mod's goes by its id.
    pub fn find(&self, key: &LevelKey) -> Option<Location> {
        let by_key = || self.all_levels().find(|level| level.key() == *key);
        match &key.mod_id {
            ModId::BuiltIn | ModId::Altered | ModId::Unknown => {
                self.all_levels().find(|level| level.id == key.level)
            }
            ModId::Installed(_) => by_key(),
            ModId::Folder(folder) => {
                let paths = [".xml", ""].map(|end| Path::new(folder).join(format!("{}{end}", key.level)));
                paths.iter().find_map(|path| self.at_path(path)).or_else(by_key)
            }
        }
    }

    /// A number that changes when a file in a `levels` folder is added, removed or written.
    pub fn revision(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for folder in self.level_folders() {
            for path in walk(&folder) {
                (storage::facts(&folder.join(&path)).ok(), path).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// The file at a path, or else the level with that id.
    pub fn locate(&self, wanted: &Path) -> Result<Location, NotFound> {
        if let Some(location) = self.at_path(wanted) {
            return Ok(location);
        }
        let (id, levels) = (slashed(wanted), self.levels());
        let is_named = |level: &Location| level.name.as_str() == id && !level.is_local_copy();
        let found = levels.iter().find(|level| level.id == id || is_named(level));
        found.or_else(|| levels.iter().find(|level| is_same_name(&level.id, &id))).cloned().ok_or_else(|| {
            NotFound {
                wanted: wanted.display().to_string(),
                nearest: nearest(&id, levels.iter().map(|level| level.id.as_str())).map(str::to_owned),
            }
        })
    }

    /// The folder or the zip at a path, or else the one that has this name in a `levels` folder.
    pub fn locate_mod(&self, wanted: &Path) -> Option<PathBuf> {
        let is_a_name =
            wanted.components().all(|part| matches!(part, Component::Normal(_))) && wanted != Path::new("");
        let installed = self.level_folders().filter(|_| is_a_name).map(|levels| levels.join(wanted));
        let installed = installed.flat_map(|path| [path.with_added_extension("zip"), path].into_iter().rev());
        std::iter::once(wanted.to_owned())
            .chain(installed)
            .find(|path| storage::is_folder(path) || is_zip(path))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::{AssetKind, FileError};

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
    fn a_built_in_id_is_never_taken_and_what_differs_gets_its_own() {
        let ring = built_in::read(&FileName::new("levels/patterns/ring.xml")).unwrap();
        let copy = str::from_utf8(&ring).unwrap().replace("\r\n", "\n").replace('\n', "\r\n");
        let root =
            folder_with(&[("levels/campaign/campaign.xml", "mine"), ("levels/patterns/ring.xml", &copy)]);
        let places = Places::new([root.path().to_owned()]);
        let mod_of = |id: &str| places.locate(Path::new(id)).unwrap().key().mod_id;
        assert_eq!(["campaign/campaign", "patterns/ring"].map(mod_of), [ModId::BuiltIn, ModId::BuiltIn]);
        assert_eq!(mod_of("local:campaign/campaign"), ModId::Installed("campaign".into()));
        assert_eq!(places.levels().len(), Places::default().levels().len() + 1);
        let id_at = |path: &str| places.locate(&root.path().join(path)).unwrap().id;
        assert_eq!(id_at("levels/campaign/campaign.xml"), "local:campaign/campaign");
        assert_eq!(id_at("levels/patterns/ring.xml"), "patterns/ring");
    }

    #[test]
    fn each_file_has_a_key_of_its_own_which_leads_back_to_it() {
        let paths = [
            "game/levels/mod/stage.xml",
            "game/levels/stage.xml",
            "home/levels/mod/stage.xml",
            "home/levels/stage.xml",
            "home/levels/other/stage.xml",
            "work/levels/mod/stage.xml",
            "loose/stage.xml",
            "loose/stage.bulletml",
            "long/campaign.xml",
            "long/one/stage.xml",
            "long/two/stage.xml",
        ];
        let root = folder_with(&paths.map(|path| (path, path)));
        let places = Places::new(["game", "home"].map(|name| root.path().join(name)));
        for path in paths {
            let found = places.find(&places.locate(&root.path().join(path)).unwrap().key()).unwrap();
            assert_eq!(&*found.files.read(&found.name).unwrap().bytes, path.as_bytes());
        }
        let installed = places.locate(Path::new("other/stage")).unwrap().key();
        assert_eq!(installed, LevelKey { mod_id: ModId::Installed("other".into()), level: "stage".into() });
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
