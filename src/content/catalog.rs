//! The list of all that can be played.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::values::label;
use super::{About, Content, Kind, level};
use crate::files::{FileName, LevelKey, Location, Places, folded};
use crate::source::{Diagnostic, Report};

/// Roots of XML files that serve levels without being one.
const SUPPORTING_ROOTS: [&str; 6] = ["library", "ship", "background", "bullets", "mod", "textureatlas"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub location: Location,
    pub name: String,
    pub author: Option<String>,
    pub kind: Kind,
    /// Whether it is one of a campaign's stages.
    pub campaign: bool,
    pub spells: Vec<String>,
    /// The first reason why it does not load.
    pub error: Option<Diagnostic>,
    /// The campaign whose extra stage it is, with that one's name.
    pub opened_by: Option<(LevelKey, String)>,
    /// What its mod says of itself, and in which folder.
    pub about: Option<(FileName, About)>,
}

impl Entry {
    /// Of a mod's levels: its campaign, or else its first stage, or else its first pattern.
    pub fn first_to_play(entries: &[Self]) -> Option<&Self> {
        entries.iter().min_by_key(|entry| entry.kind)
    }
}

/// Every level, by id. A file that only serves a stage in its folder is left out.
pub fn catalog(places: &Places) -> Vec<Entry> {
    list(places.levels().into_iter().filter_map(Survey::of).collect())
}

/// The same, of the levels among these files.
pub fn catalog_of(files: Vec<Location>) -> Vec<Entry> {
    list(files.into_iter().filter(|file| file.name.has_extension("xml")).filter_map(Survey::of).collect())
}

/// Makes the [`catalog`] a file at a time.
pub struct CatalogReader {
    unread: std::vec::IntoIter<Location>,
    surveys: Vec<Survey>,
}

impl CatalogReader {
    pub fn new(places: &Places) -> Self {
        Self { unread: places.levels().into_iter(), surveys: Vec::new() }
    }

    /// Reads one more file, or gives the list if none is left.
    pub fn advance(&mut self) -> Option<Vec<Entry>> {
        let Some(location) = self.unread.next() else { return Some(list(std::mem::take(&mut self.surveys))) };
        self.surveys.extend(Survey::of(location));
        None
    }
}

fn list(surveys: Vec<Survey>) -> Vec<Entry> {
    let (mut parts, mut campaign_stages) = (BTreeSet::new(), BTreeSet::new());
    let mut extras = BTreeMap::new();
    for Survey { entry, named, extra, .. } in &surveys {
        // A mod's files may have the names of built-in ones.
        let in_mod = |file: &FileName| (entry.location.files.mod_id().clone(), folded(file.as_str()));
        parts.extend(named.iter().filter(|file| is_in_folder_of(file, &entry.location.name)).map(in_mod));
        extras.extend(extra.iter().map(|file| (in_mod(file), (entry.location.key(), entry.name.clone()))));
        if entry.kind == Kind::Campaign {
            campaign_stages.extend(named.iter().map(|file| folded(file.as_str())));
        }
    }
    let in_mod = |level: &Location| (level.files.mod_id().clone(), folded(level.name.as_str()));
    let is_part = |level: &Location| parts.contains(&in_mod(level));
    let listed = surveys
        .into_iter()
        .filter(|survey| !survey.is_repeat && (survey.is_whole || !is_part(&survey.entry.location)));
    let marked = |Survey { entry, is_whole, .. }| Entry {
        campaign: is_whole && campaign_stages.contains(&folded(entry.location.name.as_str())),
        opened_by: extras.get(&in_mod(&entry.location)).cloned(),
        ..entry
    };
    listed.map(marked).collect()
}

/// A stage with a folder of its own also owns the folders below it.
fn is_in_folder_of(file: &FileName, stage: &FileName) -> bool {
    let folder = stage.folder();
    file.folder() == folder || (folder.as_str() != "levels" && file.below(&folder).is_some())
}

struct Survey {
    entry: Entry,
    /// The other files that it reads.
    named: Vec<FileName>,
    extra: Option<FileName>,
    /// A stage or a campaign is listed even if another names it.
    is_whole: bool,
    /// It is a faithful copy of a built-in level, beside others that are not.
    is_repeat: bool,
}

impl Survey {
    fn of(location: Location) -> Option<Self> {
        let mut report = Report::default();
        let root = location.files.open(&location.name, &mut report).and_then(|file| file.xml(&mut report));
        let is_supporting = root.as_ref().is_some_and(|root| SUPPORTING_ROOTS.contains(&root.name.as_str()));
        if is_supporting && !report.has_errors() {
            return None;
        }
        let files = location.files.logging();
        // A fault in the reader costs this level, and not the whole list.
        let content = catch_unwind(AssertUnwindSafe(|| level::load(&location, &files, &mut report)));
        let crash = |_| Diagnostic::file_error(location.name.as_str(), "the game crashed while reading it");
        let content = report.ok(content.map_err(crash)).flatten();
        let attribute = |name| root.as_ref().and_then(|root| label(root, name));
        let written_name = || attribute("name").unwrap_or_else(|| location.name.stem().to_owned());
        let entry = Entry {
            name: content.as_ref().map_or_else(written_name, |content| content.name.clone()),
            author: attribute("author"),
            kind: root.as_ref().map_or(Kind::Stage, Kind::of),
            campaign: false,
            spells: content.as_ref().map(spells).unwrap_or_default(),
            error: report.first_error().cloned(),
            opened_by: None,
            about: About::above(&location),
            location,
        };
        let named = files
            .logged()
            .into_iter()
            .map(|file| file.name)
            .filter(|name| *name != entry.location.name)
            .collect();
        Some(Self {
            extra: content
                .as_ref()
                .and_then(|content| content.extra_stage(&entry.location.files, &mut report)),
            is_repeat: entry.location.is_local_copy() && content.is_some_and(|c| c.origin.is_built_in()),
            entry,
            named,
            is_whole: root.is_some_and(|root| root.is("stage") || root.is("campaign")),
        })
    }
}

fn spells(content: &Content) -> Vec<String> {
    content.parts.phases.iter().filter_map(|phase| phase.spell.clone()).collect()
}
