//! Which mod a file belongs to: the folder or zip whose files may read one another.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::archive::Archive;
use super::folder::{Folder, is_zip, slashed, walk};
use super::set::Mount;
use super::{AssetKind, FileName, Files, Location, ModId, Places, built_in};
use crate::platform::storage::{exists, is_file, is_folder, real_path};

/// Comes before the id of a level on disk that would otherwise hide a built-in one.
pub const LOCAL_PREFIX: &str = "local:";
/// Names a mod, and marks its folder.
pub const ABOUT_FILE: &str = "mod.xml";
/// Holds translations, in `assets` and in a mod.
pub const LANGUAGES_FOLDER: &str = "languages";
/// What the game calls a mod that lies in no `levels` folder.
const ELSEWHERE: &str = "levels/.mod";

impl Places {
    /// Every file in a `levels` folder that `is_wanted`, those in its zips too.
    pub(super) fn files_in_levels(
        &self,
        levels: &Path,
        is_wanted: impl Fn(&FileName) -> bool,
    ) -> Vec<Location> {
        let (altered, mut mods, mut found) = (altered_copies(levels), BTreeMap::new(), Vec::new());
        for path in walk(levels) {
            let name = FileName::levels().join(&path);
            if name.has_extension("zip")
                && let Some(zipped) = self.zip_in_levels(levels, &path)
            {
                found.extend(zipped.all_files().filter(|file| is_wanted(&file.name)));
            } else if is_wanted(&name) {
                let files = mods
                    .entry(name.folder().mod_folder())
                    .or_insert_with(|| self.mod_in_levels(levels, &path));
                found.push(marked(files.location(name), &altered));
            }
        }
        found
    }

    /// The file at a path, which may lead into a zip.
    pub(super) fn at_path(&self, given: &Path) -> Option<Location> {
        let Some(zip) = given.ancestors().skip(1).find(|path| is_zip(path)) else {
            return (exists(given) && !is_folder(given)).then(|| self.on_disk(given));
        };
        let (files, inside) = (self.zip_at(zip)?, slashed(given.strip_prefix(zip).ok()?));
        // The path may or may not name the folder that holds everything.
        let paths = std::iter::successors(Some(inside.as_str()), |path| Some(path.split_once('/')?.1));
        paths
            .take(2)
            .find_map(|path| files.find(&files.home().join(path)).ok())
            .map(|file| files.location(file.name))
    }

    /// Every file at any depth in a folder or a zip. A zip that cannot be read stands for itself.
    pub fn all_below(&self, path: &Path) -> Vec<Location> {
        match is_zip(path) {
            true => self
                .zip_at(path)
                .map_or_else(|| vec![self.on_disk(path)], |files| files.all_files().collect()),
            false => walk(path).iter().flat_map(|below| self.file_or_zipped(&path.join(below))).collect(),
        }
    }

    /// Every file in a folder or a zip, as it will be once that is installed as one mod.
    pub fn as_one_mod(&self, path: &Path) -> Vec<Location> {
        if is_zip(path) {
            return self.all_below(path);
        }
        let mount = Mount { name: FileName::new(ELSEWHERE), folder: Folder::on_disk(path.to_owned()) };
        Self::default().mod_files(ModId::Folder(absolute(path)), Some(mount)).all_files().collect()
    }

    pub fn file_or_zipped(&self, path: &Path) -> Vec<Location> {
        if is_zip(path) { self.all_below(path) } else { vec![self.on_disk(path)] }
    }

    fn on_disk(&self, given: &Path) -> Location {
        let real = real_path(given).unwrap_or_else(|_| given.to_owned());
        if let Some((levels, path)) = self.split_at_levels(&real) {
            let location = self.mod_in_levels(short(levels), &path).location(FileName::levels().join(&path));
            let may_hide = built_in::read(&location.name).is_some();
            return if may_hide { marked(location, &altered_copies(levels)) } else { location };
        }
        let folders = || real.ancestors().skip(1);
        let holding = |name: &str, height| folders().take(height).find(|folder| is_file(&folder.join(name)));
        let holds_assets = |folder: &&Path| {
            let name = folder.file_name().unwrap_or_default();
            AssetKind::ALL
                .map(AssetKind::folder)
                .iter()
                .chain(&[LANGUAGES_FOLDER])
                .any(|known| name.eq_ignore_ascii_case(known))
        };
        let owner = folders().take(2).find(holds_assets).and_then(Path::parent);
        let folder = holding(ABOUT_FILE, 4)
            .or(holding("campaign.xml", 3))
            .or(owner)
            .or(real.parent())
            .unwrap_or(&real);
        let mount =
            Mount { name: FileName::new(ELSEWHERE), folder: Folder::on_disk(short(folder).to_owned()) };
        let name = mount.name.join(&slashed(real.strip_prefix(folder).unwrap_or(&real)));
        self.mod_files(ModId::Folder(absolute(folder)), Some(mount)).location(name)
    }

    /// The `levels` folder that holds a real path, and the rest. A mod may have a folder of that name too.
    fn split_at_levels<'a>(&self, real: &'a Path) -> Option<(&'a Path, String)> {
        let known: Vec<_> = self.level_folders().filter_map(|folder| real_path(&folder).ok()).collect();
        let above = || real.ancestors().skip(1);
        let is_of_no_mod =
            |folder: &&Path| folder.ends_with("levels") && !is_file(&folder.with_file_name(ABOUT_FILE));
        let levels = above().filter(|folder| known.iter().any(|known| known == folder)).last();
        let levels = levels.or_else(|| above().find(is_of_no_mod))?;
        Some((levels, slashed(real.strip_prefix(levels).ok()?)))
    }

    /// A mod is a folder directly under `levels`. For a loose file, it is `levels` itself.
    fn mod_in_levels(&self, levels: &Path, path: &str) -> Files {
        let top = path.split_once('/').map(|(top, _)| top);
        let mount = match top {
            Some(top) => {
                Mount { name: FileName::levels().join(top), folder: Folder::on_disk(levels.join(top)) }
            }
            None => Mount { name: FileName::levels(), folder: Folder::on_disk(levels.to_owned()) },
        };
        let (entry, name) = (top.unwrap_or(path), top.unwrap_or_default());
        self.mod_files(self.mod_id(levels, entry, name, &levels.join(name)), Some(mount))
    }

    fn zip_at(&self, given: &Path) -> Option<Files> {
        let real = real_path(given).ok()?;
        if let Some((levels, path)) = self.split_at_levels(&real) {
            return self.zip_in_levels(short(levels), &path);
        }
        let mount =
            Mount { name: FileName::new(ELSEWHERE), folder: Folder::zipped(Archive::open(given).ok()?) };
        Some(self.mod_files(ModId::Folder(absolute(given)), Some(mount)))
    }

    /// It counts as the folder that it would unpack to, so its records outlast unpacking, unless that name is taken.
    fn zip_in_levels(&self, levels: &Path, path: &str) -> Option<Files> {
        let folder = Folder::zipped(Archive::open(&levels.join(path)).ok()?);
        let bare = path.rsplit_once('.').map_or(path, |(bare, _)| bare);
        let is_taken = exists(&levels.join(bare)) || built_in_mods().contains(&FileName::levels().join(bare));
        let name = if is_taken { path } else { bare };
        let [entry, top] = [path, name].map(|path| path.split('/').next().unwrap_or(path));
        let mod_id = self.mod_id(levels, entry, top, &levels.join(entry));
        Some(self.mod_files(mod_id, Some(Mount { name: FileName::levels().join(name), folder })))
    }

    /// An installed mod goes by its name, so that its records follow when the game or the player's folder moves.
    /// The working directory installs nothing, and of two with one name only the player's is installed.
    fn mod_id(&self, levels: &Path, entry: &str, name: &str, folder: &Path) -> ModId {
        let lasting = self.roots.iter().rev().filter(|root| !root.as_os_str().is_empty());
        let installed = lasting.map(|root| root.join("levels").join(entry)).find(|path| exists(path));
        match installed.is_some_and(|installed| absolute(&installed) == absolute(&levels.join(entry))) {
            true => ModId::Installed(name.to_owned()),
            false => ModId::Folder(absolute(folder)),
        }
    }

    pub(super) fn mod_files(&self, mod_id: ModId, own: Option<Mount>) -> Files {
        let home = own.as_ref().map_or_else(FileName::levels, |mount| mount.name.clone());
        let assets = |root: &Path| Mount {
            name: FileName::new("assets"),
            folder: Folder::on_disk(root.join("assets")),
        };
        Files::mounted(
            mod_id,
            home,
            own.into_iter().chain(self.roots.iter().map(|root| assets(root))).collect(),
        )
    }
}

impl FileName {
    /// Of a mod's folder: whether it has one of its own in `levels`.
    pub fn is_installed_mod(&self) -> bool {
        *self != Self::levels() && self.as_str() != ELSEWHERE
    }
}

impl Files {
    /// One of these files, with the assets that lie around it.
    pub fn location(&self, name: FileName) -> Location {
        let id =
            match name.below(&FileName::levels()).filter(|_| name.below(&FileName::new(ELSEWHERE)).is_none())
            {
                Some(path) => path.rsplit_once('.').map_or(path, |(id, _)| id),
                None => name.stem(),
            };
        Location { id: id.to_owned(), files: self.at(name.folder()), name }
    }

    fn all_files(&self) -> impl Iterator<Item = Location> {
        self.list(self.home()).into_iter().map(|name| self.location(name))
    }
}

fn absolute(path: &Path) -> String {
    real_path(path).unwrap_or_else(|_| path.to_owned()).to_string_lossy().into_owned()
}

/// From the working directory if it lies there, which reads better in messages.
fn short(real: &Path) -> &Path {
    std::env::current_dir().ok().and_then(|here| real.strip_prefix(here).ok()).unwrap_or(real)
}

fn built_in_mods() -> BTreeSet<FileName> {
    let levels = built_in::names().filter(|name| name.below(&FileName::levels()).is_some());
    levels.map(|name| name.folder().mod_folder()).collect()
}

/// The built-in mods' folders that a `levels` folder has too, with files changed or added.
fn altered_copies(levels: &Path) -> BTreeSet<FileName> {
    let is_altered = |home: &FileName| {
        let folder = Folder::on_disk(levels.join(home.below(&FileName::levels()).unwrap_or_default()));
        let is_copy =
            |path: &String| folder.read(&home.join(path), path).is_ok_and(|file| file.is_built_in());
        !folder.walk("").iter().all(is_copy)
    };
    built_in_mods().into_iter().filter(is_altered).collect()
}

/// Gives a level on disk an id of its own, if it has a built-in level's and may not be that level.
fn marked(mut location: Location, altered: &BTreeSet<FileName>) -> Location {
    let namesake = FileName::levels().join(&format!("{}.xml", location.id));
    if altered.contains(&location.files.home().mod_folder()) && built_in::read(&namesake).is_some() {
        location.id.insert_str(0, LOCAL_PREFIX);
    }
    location
}
