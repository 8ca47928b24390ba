//! A browser's files. They lie in memory, and the page keeps a copy of the player's folder.
//!
//! A folder exists when a file lies in it. The page's copy is written later, so the page tells of a failure.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Facts, Kind, exists, is_hidden, not_a_file, numbered};
use crate::platform::page;

const PLAYER_FOLDER: &str = "starlash";

static REVISION: AtomicU32 = AtomicU32::new(0);

pub type Reader = Cursor<Arc<[u8]>>;

struct Entry {
    bytes: Arc<[u8]>,
    written: Duration,
}

fn files() -> MutexGuard<'static, BTreeMap<PathBuf, Entry>> {
    static FILES: Mutex<BTreeMap<PathBuf, Entry>> = Mutex::new(BTreeMap::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn plain(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

/// The paths of the files at any depth below a folder, from there.
fn below(folder: &Path) -> Vec<PathBuf> {
    let (folder, files) = (plain(folder), files());
    let inside = files.range(folder.clone()..).map_while(|(path, _)| path.strip_prefix(&folder).ok());
    inside.filter(|rest| !rest.as_os_str().is_empty()).map(Path::to_owned).collect()
}

/// Sets a file, or with `None` takes it away, and does not tell the page. For what the page has brought.
pub fn mirror(path: &Path, bytes: Option<&[u8]>, written: Duration) {
    REVISION.fetch_add(1, Ordering::Relaxed);
    match bytes {
        Some(bytes) => files().insert(plain(path), Entry { bytes: bytes.into(), written }),
        None => files().remove(&plain(path)),
    };
}

/// A number that changes whenever any file does.
pub fn revision() -> u32 {
    REVISION.load(Ordering::Relaxed)
}

fn change(path: &Path, bytes: Option<&[u8]>) {
    let now = web_time::UNIX_EPOCH.elapsed().unwrap_or_default();
    mirror(path, bytes, now);
    page::keep_file(&plain(path).to_string_lossy(), bytes.map(<[u8]>::to_vec), now.as_secs_f64());
}

pub fn player_folder() -> Option<PathBuf> {
    Some(PLAYER_FOLDER.into())
}

pub fn game_folders() -> Vec<PathBuf> {
    Vec::new()
}

pub fn facts(path: &Path) -> io::Result<Facts> {
    let of_file =
        |file: &Entry| Facts { kind: Kind::File, size: file.bytes.len() as u64, written: file.written };
    let file = files().get(&plain(path)).map(of_file);
    let folder = Facts { kind: Kind::Folder, size: 0, written: Duration::ZERO };
    file.or_else(|| (!below(path).is_empty()).then_some(folder)).ok_or(io::ErrorKind::NotFound.into())
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    facts(path).map(|_| plain(path))
}

pub fn open(path: &Path) -> io::Result<Reader> {
    facts(path)?;
    files().get(&plain(path)).map(|file| Cursor::new(Arc::clone(&file.bytes))).ok_or_else(not_a_file)
}

pub fn names_in(folder: &Path) -> Vec<PathBuf> {
    let mut names: Vec<PathBuf> =
        below(folder).iter().filter_map(|path| path.iter().next().map(PathBuf::from)).collect();
    names.dedup();
    names
}

pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let is_visible = |path: &PathBuf| !path.iter().any(|name| is_hidden(&name.to_string_lossy()));
    below(folder).into_iter().filter(is_visible).collect()
}

pub fn remove(path: &Path) -> io::Result<()> {
    open(path).map(|_| change(path, None))
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    change(path, Some(bytes));
    Ok(())
}

pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if exists(path) { Err(io::ErrorKind::AlreadyExists.into()) } else { write_atomically(path, bytes) }
}

pub fn write_numbered(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = first_free(|attempt| folder.join(format!("{}.{extension}", numbered(stem, attempt))))?;
    write_atomically(&path, bytes).map(|()| path)
}

pub fn make_numbered_folder(parent: &Path, stem: &str) -> io::Result<PathBuf> {
    first_free(|attempt| parent.join(numbered(stem, attempt)))
}

fn first_free(name: impl Fn(u32) -> PathBuf) -> io::Result<PathBuf> {
    (1..u32::MAX).map(name).find(|path| !exists(path)).ok_or(io::ErrorKind::AlreadyExists.into())
}

/// Nothing comes between a read and a write in one frame. Other tabs' writes arrive between frames.
pub struct Lock;

pub fn lock(_: &Path) -> io::Result<Lock> {
    Ok(Lock)
}
