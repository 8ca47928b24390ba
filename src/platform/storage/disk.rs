//! A desktop's files.

use std::fs::{self, File, Permissions};
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use directories::ProjectDirs;
use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use super::{Facts, Kind, is_hidden, not_a_file, numbered};

pub type Reader = BufReader<File>;

/// The folder for the player's settings, scores, replays and levels.
pub fn player_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("STARLASH_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(ProjectDirs::from("", "", "starlash")?.data_dir().to_owned()))
}

/// The working directory and the binary's folder.
pub fn game_folders() -> Vec<PathBuf> {
    let beside_binary = std::env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
    [PathBuf::new()].into_iter().chain(beside_binary).collect()
}

/// Of what a path leads to, through any links.
pub fn facts(path: &Path) -> io::Result<Facts> {
    let found = path.metadata()?;
    let kind = match (found.is_file(), found.is_dir()) {
        (true, _) => Kind::File,
        (_, true) => Kind::Folder,
        _ => Kind::Other,
    };
    let written = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Ok(Facts { kind, size: found.len(), written: written.unwrap_or_default() })
}

/// The one spelling of a path that exists, with no links in it.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(Path::new(".").join(path))
}

pub fn open(path: &Path) -> io::Result<Reader> {
    // Opening a pipe or a device could block for ever.
    if !path.metadata()?.is_file() {
        return Err(not_a_file());
    }
    File::open(path).map(BufReader::new)
}

/// The names of what lies directly in a folder.
pub fn names_in(folder: &Path) -> Vec<PathBuf> {
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().into()).collect()
}

/// The files at any depth below a folder, as sorted paths from there. Hidden ones are passed over.
pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let folder = Path::new(".").join(folder);
    let visible = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy());
    let entries = WalkDir::new(&folder).min_depth(1).follow_links(true).sort_by_file_name();
    let files =
        entries.into_iter().filter_entry(visible).flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|entry| entry.path().strip_prefix(&folder).ok().map(Path::to_owned)).collect()
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Replaces a file in one step, keeping its permissions. It refuses one that is read-only.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, |file| file.write_all(bytes))
}

/// Finds out whether [`write_atomically`] could write there, and changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = link_target(path);
    permissions_to_keep(&path)?;
    // The whole error would name the temporary file.
    temporary(folder_of(&path), |_| Ok(())).map(drop).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
        kind => kind.into(),
    })
}

fn replace(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let path = link_target(path);
    let permissions = permissions_to_keep(&path)?;
    let filled = temporary(folder_of(&path), |file| {
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        fill(file)
    });
    filled?.persist(path)?;
    Ok(())
}

/// Renaming over a link would replace the link, and not the file that it leads to.
fn link_target(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// Those of the file to be replaced, if there is one. A rename would not ask whether it may be written.
fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(old) if !old.is_file() => Err(not_a_file()),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old.permissions())),
    }
}

/// Writes a new file in one step, and fails if its name is taken.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    temporary(folder, |file| file.write_all(bytes))?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a new file in one step, under the first name that is free.
pub fn write_numbered(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut temporary = temporary(folder, |file| file.write_all(bytes))?.into_temp_path();
    let mut attempt = 1;
    loop {
        let path = folder.join(format!("{}.{extension}", numbered(stem, attempt)));
        match temporary.persist_noclobber(&path) {
            Ok(()) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => temporary = taken.path,
            Err(failed) => return Err(failed.error),
        }
        attempt += 1;
    }
}

/// Makes a new folder under the first name that is free.
pub fn make_numbered_folder(parent: &Path, stem: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(parent)?;
    let mut attempt = 1;
    loop {
        let path = parent.join(numbered(stem, attempt));
        match fs::create_dir(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => attempt += 1,
            result => return result.map(|()| path),
        }
    }
}

/// Keeps other copies of the game out of a folder's files until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows locks only a file that is open to read or to write, and appending is neither.
    let file = File::options().create(true).write(true).truncate(false).open(folder.join(".lock"))?;
    file.lock()?;
    Ok(file)
}

fn temporary(folder: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<NamedTempFile> {
    // Made as any other file is, so that it gets the usual permissions.
    let mut temporary =
        tempfile::Builder::new().prefix(".draft-").make_in(folder, |path| File::create_new(path))?;
    fill(temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    Ok(temporary)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kill_in_mid_write_would_find_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        fs::write(&path, "old").unwrap();
        let in_two_halves = |file: &mut File| {
            for half in [b"ne", b"w!"] {
                file.write_all(half)?;
                assert_eq!(fs::read_to_string(&path)?, "old");
            }
            Ok(())
        };
        replace(&path, in_two_halves).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new!");
    }

    #[test]
    fn a_full_disk_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        fs::write(&path, "old").unwrap();
        let error = replace(&path, |file| file.write_all(b"ne").and(Err(io::ErrorKind::StorageFull.into())));
        assert_eq!(error.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_lock_keeps_others_out_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let held = lock(folder.path()).unwrap();
        let other = File::open(folder.path().join(".lock")).unwrap();
        assert!(other.try_lock().is_err());
        drop(held);
        other.lock().unwrap();
    }

    #[test]
    fn a_new_file_never_takes_an_old_ones_name() {
        let folder = tempfile::tempdir().unwrap();
        let paths = [b"one", b"two"].map(|bytes| write_numbered(folder.path(), "run", "txt", bytes).unwrap());
        assert!(paths[1].ends_with("run-2.txt"));
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
    }
}
