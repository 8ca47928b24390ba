//! Where files are kept: on a disk, or by a browser. A write is atomic: a file is as it was, or as it should be.

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(target_family = "wasm")]
mod memory;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
pub use disk::*;
#[cfg(target_family = "wasm")]
pub use memory::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facts {
    pub kind: Kind,
    pub size: u64,
    /// Since 1970.
    pub written: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    File,
    Folder,
    /// Such as a pipe or a device.
    Other,
}

/// Reads a file, or its first `most` bytes.
pub fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn exists(path: &Path) -> bool {
    facts(path).is_ok()
}

pub fn is_file(path: &Path) -> bool {
    facts(path).is_ok_and(|facts| facts.kind == Kind::File)
}

pub fn is_folder(path: &Path) -> bool {
    facts(path).is_ok_and(|facts| facts.kind == Kind::Folder)
}

/// The files at any depth below a folder, each with when it was written, in seconds since 1970.
pub fn list(folder: &Path) -> impl Iterator<Item = (PathBuf, u64)> + use<> {
    let paths: Vec<PathBuf> = walk(folder).iter().map(|below| folder.join(below)).collect();
    paths.into_iter().filter_map(|path| facts(&path).ok().map(|facts| (path, facts.written.as_secs())))
}

/// What systems and tools leave beside people's own files.
pub fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

fn not_a_file() -> io::Error {
    io::Error::other("it is not an ordinary file")
}

fn numbered(stem: &str, attempt: u32) -> String {
    if attempt == 1 { stem.to_owned() } else { format!("{stem}-{attempt}") }
}
