//! Where translations lie: in `assets/languages/TAG`, and in a mod's `languages/TAG`.

use std::collections::BTreeMap;

use super::Tag;
use crate::files::{FileName, Files, LANGUAGES_FOLDER};

/// The sorts of file that a language has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Messages,
    Phrases,
    Font,
}

impl Part {
    pub fn of(name: &FileName) -> Option<Self> {
        let parts =
            [("ftl", Self::Messages), ("toml", Self::Phrases), ("otf", Self::Font), ("ttf", Self::Font)];
        parts.into_iter().find(|(extension, _)| name.has_extension(extension)).map(|(_, part)| part)
    }
}

/// The files in one `languages` folder, by their language.
pub struct Folder(BTreeMap<Tag, Vec<FileName>>);

impl Folder {
    pub fn of_game(files: &Files) -> Self {
        Self::within(&FileName::new("assets"), files)
    }

    /// Those of a level's mod, the nearest to the level last.
    pub fn of_level(files: &Files) -> Vec<Self> {
        let mut folders = Vec::from_iter(files.home().up_to_mod().map(|home| Self::within(&home, files)));
        folders.reverse();
        folders
    }

    pub fn within(holder: &FileName, files: &Files) -> Self {
        let mut names = Vec::from_iter(files.list(&holder.join(LANGUAGES_FOLDER)));
        // A later file wins, so a player's own corrects a built-in one.
        names.sort_by_cached_key(|name| files.disk_path(name).is_some());
        let mut by_tag = BTreeMap::<_, Vec<_>>::new();
        for name in names.into_iter().filter(|name| Part::of(name).is_some()) {
            if let Some(tag) = written_tag(&name).and_then(|tag| tag.parse().ok()) {
                by_tag.entry(tag).or_default().push(name);
            }
        }
        Self(by_tag)
    }

    pub fn tags(&self) -> impl Iterator<Item = &Tag> {
        self.0.keys()
    }

    pub fn all(&self) -> impl Iterator<Item = &FileName> {
        self.0.values().flatten()
    }

    /// Of the language that is nearest to `tag`.
    pub fn files(&self, tag: &Tag, part: Part) -> impl Iterator<Item = &FileName> {
        let names = tag.nearest(self.tags()).map(|tag| &self.0[tag]);
        names.into_iter().flatten().filter(move |name| Part::of(name) == Some(part))
    }
}

/// What stands for the language in a file's name: its folder in `languages`, or the file if it has none.
pub fn written_tag(name: &FileName) -> Option<&str> {
    let parts = Vec::from_iter(name.as_str().split('/'));
    let folder = parts.iter().rposition(|part| part.eq_ignore_ascii_case(LANGUAGES_FOLDER))?;
    parts.get(folder + 1).copied()
}
