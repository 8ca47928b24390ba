//! The levels of the catalog, mod by mod.

use std::collections::BTreeMap;

use super::{About, Entry};
use crate::files::{FileName, ModId};

/// In the order in which they are listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// Files that lie directly in `levels`.
    Loose,
    /// With its folder.
    Mod(FileName),
    BuiltIn,
}

#[derive(Clone, Debug)]
pub struct Shelf {
    pub source: Source,
    /// Filled in from its folder and its levels, where the mod does not say.
    pub about: About,
    /// Campaigns first, then stages, then bare patterns.
    pub entries: Vec<Entry>,
}

pub fn shelves(entries: Vec<Entry>) -> Vec<Shelf> {
    let mut by_source = BTreeMap::<Source, (About, Vec<Entry>)>::new();
    for entry in entries {
        let (source, about) = source_of(&entry);
        by_source.entry(source).or_insert((about, Vec::new())).1.push(entry);
    }
    let shelf = |(source, (about, mut entries)): (Source, (About, Vec<Entry>))| {
        entries.sort_by_key(|entry| entry.kind);
        let guessed = match &source {
            Source::Mod(folder) => About {
                name: Some(folder.last_part().to_owned()),
                author: entries.iter().find_map(|entry| entry.author.clone()),
                version: None,
            },
            Source::Loose | Source::BuiltIn => About::default(),
        };
        Shelf { source, about: about.or(guessed), entries }
    };
    by_source.into_iter().map(shelf).collect()
}

fn source_of(entry: &Entry) -> (Source, About) {
    let files = &entry.location.files;
    match files.own_folder().filter(|_| *files.mod_id() != ModId::BuiltIn) {
        None => (Source::BuiltIn, About::default()),
        Some((folder, _)) if *folder == FileName::levels() => (Source::Loose, About::default()),
        Some((folder, _)) => {
            let (folder, about) = entry.about.clone().unwrap_or_else(|| (folder.clone(), About::default()));
            (Source::Mod(folder), about)
        }
    }
}
