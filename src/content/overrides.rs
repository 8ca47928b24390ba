//! Values that take the place of a level's own constants and variables.
//!
//! They are one more file of the level, so a replay carries them, and a run with them is not the level's own.

use super::loader::Loader;
use crate::files::{FileName, Location};

const FILE: &str = "--set";

/// A level with these `NAME=VALUE`s.
pub fn with_overrides(level: Location, overrides: &[String]) -> Location {
    if overrides.is_empty() {
        return level;
    }
    Location { files: level.files.with(FILE, overrides.join("\n")), ..level }
}

impl Loader<'_> {
    /// Gives the name of their file, if there are any.
    pub(super) fn read_overrides(&mut self) -> Option<FileName> {
        let file = self.files.read(&FileName::new(FILE)).ok()?;
        let (source, mut start) = (file.text(self.report)?, 0);
        for line in source.text().split('\n') {
            let end = start + line.len();
            match line.split_once('=') {
                Some((name, value)) => self.compiler.set(name, source.span(end - value.len()..end)),
                None => {
                    self.report.add(file.error(format!("`{line}` gives no value")).hint("write NAME=VALUE"))
                }
            }
            start = end + 1;
        }
        Some(file.name)
    }
}
