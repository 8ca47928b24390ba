//! The files that `--record`, `--out` and `--picture` name. Each replaces only an earlier file of its own kind.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use same_file::is_same_file;

use super::Failure;
use crate::files::{ABOUT_FILE, Archive, AssetKind, Files};
use crate::platform::storage;
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Replay,
    Png,
    Gif,
    /// A zip that `pack` made.
    Mod,
}

impl Format {
    /// By the file's first bytes, whatever its name.
    pub fn of_file(path: &Path) -> io::Result<Option<Self>> {
        Ok(match storage::read(path, 64)?.as_slice() {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Gif),
            [b'P', b'K', ..] => {
                Archive::open(path).is_ok_and(|zip| zip.holds(ABOUT_FILE)).then_some(Self::Mod)
            }
            start => Replay::is_replay(start).then_some(Self::Replay),
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Replay => "replay",
            Self::Png => "PNG",
            Self::Gif => "GIF",
            Self::Mod => "packed mod",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Output {
    pub path: PathBuf,
    pub format: Format,
}

impl Output {
    pub fn replay_parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().map(|path| Self { path, format: Format::Replay })
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        storage::write_atomically(&self.path, bytes).map_err(|cause| self.failure(cause))
    }

    fn check(&self, inputs: &[PathBuf]) -> io::Result<()> {
        if inputs.iter().any(|input| self.path.is_file() && is_same_file(input, &self.path).unwrap_or(false))
        {
            return Err(io::Error::other("it is one of this command's inputs; choose another name"));
        }
        storage::check_writable(&self.path)?;
        // An empty file, as `mktemp` makes, holds nothing to lose.
        let holds_something = self.path.metadata().is_ok_and(|found| found.len() > 0);
        if holds_something && Format::of_file(&self.path)? != Some(self.format) {
            let format = self.format.name();
            return Err(io::Error::other(format!("it exists and is not a {format}; choose another name")));
        }
        Ok(())
    }

    /// The same for every spelling of its path, even before the file exists.
    fn real_path(&self) -> Option<PathBuf> {
        let path = std::path::absolute(&self.path).ok()?;
        dunce::canonicalize(&path)
            .ok()
            .or_else(|| Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?)))
    }

    fn failure(&self, cause: impl Display) -> Failure {
        Failure::new(format!("cannot write {}: {cause}", self.path.display()))
    }
}

/// Refuses the outputs that would fail or destroy something, so call it before the long work.
///
/// The inputs are the `FILE` argument, what `files` has logged, and the art and sound that may yet be read.
pub fn check_outputs<'a>(
    outputs: impl IntoIterator<Item = &'a Output>,
    argument: &Path,
    files: &Files,
) -> Result<(), Failure> {
    let assets = AssetKind::ALL.into_iter().flat_map(|kind| files.all_assets(kind));
    let names = files.logged().into_iter().map(|file| file.name).chain(assets);
    let inputs: Vec<PathBuf> =
        names.filter_map(|name| files.disk_path(&name)).chain([argument.into()]).collect();
    let mut taken = Vec::new();
    for output in outputs {
        output.check(&inputs).map_err(|cause| output.failure(cause))?;
        if taken.contains(&output.real_path()) {
            return Err(output.failure("two options name it"));
        }
        taken.push(output.real_path());
    }
    Ok(())
}
