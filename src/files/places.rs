//! Where levels are looked for.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::set::{Mount, slashed, walk};
use super::{AssetKind, File, FileName, Files, LevelKey, ModId, built_in};
use crate::source::nearest;

/// Comes before the id of a level on disk that would otherwise hide a built-in one.
pub const LOCAL_PREFIX: &str = "local:";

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
        self.mod_files(ModId::BuiltIn, FileName::new("levels"), None)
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
        let built_in = built_in::names()
            .filter_map(|name| Some(self.in_levels(None, name.below(&FileName::new("levels"))?)));
        let on_disk = self.level_folders().flat_map(move |folder| {
            let altered = altered_copies(&folder);
            let paths = walk(&folder).into_iter().filter(|path| FileName::new(path).has_extension("xml"));
            paths.map(move |path| marked(self.in_levels(Some(&folder), &path), &altered))
        });
        built_in.filter(|location| location.name.has_extension("xml")).chain(on_disk)
    }

    /// The level that a key stands for, if it is still there. An unknown mod's goes by its id.
    pub fn find(&self, key: &LevelKey) -> Option<Location> {
        let by_id = || self.all_levels().find(|level| level.id == key.level);
        match &key.mod_id {
            ModId::BuiltIn | ModId::Altered | ModId::Unknown => by_id(),
            ModId::Installed(_) => self.all_levels().find(|level| level.key() == *key),
            ModId::Folder(folder) => {
                let paths = [".xml", ""].map(|end| Path::new(folder).join(format!("{}{end}", key.level)));
                paths.iter().find(|path| path.is_file()).map(|path| self.at_path(path))
            }
        }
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
        let is_named = |level: &Location| level.name.as_str() == id && !level.is_local_copy();
        let found = levels.iter().find(|level| level.id == id || is_named(level));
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
            let location = self.in_levels(Some(&short(levels)), &below(levels));
            let may_hide = built_in::read(&location.name).is_some();
            return if may_hide { marked(location, &altered_copies(levels)) } else { location };
        }
        let campaign = folders().take(3).find(|folder| folder.join("campaign.xml").is_file());
        let holds_assets = |folder: &&Path| AssetKind::ALL.iter().any(|kind| folder.ends_with(kind.folder()));
        let owner = folders().take(2).find(holds_assets).and_then(Path::parent);
        let folder = campaign.or(owner).or(real.parent()).unwrap_or(&real);
        let home = FileName::new("levels/.mod");
        let name = home.join(&below(folder));
        let files = self.mod_files(ModId::Folder(absolute(folder)), home, Some(short(folder)));
        Location { id: name.stem().to_owned(), name, files }
    }

    /// A mod is a folder directly under `levels`. For a loose file, it is `levels` itself.
    fn in_levels(&self, folder: Option<&Path>, path: &str) -> Location {
        let levels = FileName::new("levels");
        let top = path.split_once('/').map(|(top, _)| top);
        let mod_id = folder.map_or(ModId::BuiltIn, |folder| self.mod_id(folder, top, path));
        let files = match top {
            Some(top) => self.mod_files(mod_id, levels.join(top), folder.map(|folder| folder.join(top))),
            None => self.mod_files(mod_id, levels.clone(), folder.map(Path::to_owned)),
        };
        let id = path.rsplit_once('.').map_or(path, |(id, _)| id).to_owned();
        Location { id, name: levels.join(path), files }
    }

    /// An installed mod goes by its name, so that its records follow when the game or the player's folder moves.
    /// The working directory installs nothing, and of two with one name only the player's is installed.
    fn mod_id(&self, levels: &Path, top: Option<&str>, path: &str) -> ModId {
        let (entry, name) = (top.unwrap_or(path), top.unwrap_or_default());
        let lasting = self.roots.iter().rev().filter(|root| !root.as_os_str().is_empty());
        let installed = lasting.map(|root| root.join("levels").join(entry)).find(|path| path.exists());
        match installed.is_some_and(|installed| absolute(&installed) == absolute(&levels.join(entry))) {
            true => ModId::Installed(name.to_owned()),
            false => ModId::Folder(absolute(&levels.join(name))),
        }
    }

    fn mod_files(&self, mod_id: ModId, home: FileName, folder: Option<PathBuf>) -> Files {
        let own = folder.map(|folder| Mount { name: home.clone(), folder });
        let assets = self
            .roots
            .iter()
            .map(|root| Mount { name: FileName::new("assets"), folder: root.join("assets") });
        Files::mounted(mod_id, home, own.into_iter().chain(assets).collect())
    }
}

fn absolute(path: &Path) -> String {
    path.canonicalize().unwrap_or_else(|_| path.to_owned()).to_string_lossy().into_owned()
}

/// The built-in mods' folders that a `levels` folder has too, with files changed or added.
fn altered_copies(levels: &Path) -> BTreeSet<FileName> {
    let root = FileName::new("levels");
    let top = |name: FileName| Some(name.below(&root)?.split_once('/')?.0.to_owned());
    let is_altered = |top: &String| {
        let (home, folder) = (root.join(top), levels.join(top));
        let is_copy = |path: &String| {
            File::from_disk(&home.join(path), &folder.join(path)).is_ok_and(|file| file.is_built_in())
        };
        !walk(&folder).iter().all(is_copy)
    };
    let tops: BTreeSet<String> = built_in::names().filter_map(top).collect();
    tops.into_iter().filter(is_altered).map(|top| root.join(&top)).collect()
}

/// Gives a level on disk an id of its own, if it has a built-in level's and may not be that level.
fn marked(mut location: Location, altered: &BTreeSet<FileName>) -> Location {
    let namesake = FileName::new(&format!("levels/{}.xml", location.id));
    if altered.contains(location.files.home()) && built_in::read(&namesake).is_some() {
        location.id.insert_str(0, LOCAL_PREFIX);
    }
    location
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
