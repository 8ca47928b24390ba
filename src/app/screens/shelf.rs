//! The list of levels, read in the background and read again when their files change.

use crate::app::job::Job;
use crate::content::{Entry, Kind, catalog};
use crate::files::Places;

type Stock = (u64, Vec<Entry>);

pub struct Shelf {
    places: Places,
    revision: Option<u64>,
    reader: Option<Job<Option<Stock>>>,
}

impl Shelf {
    pub fn new(places: Places) -> Self {
        Self { places, revision: None, reader: None }
    }

    /// Starts to look for changes, unless it is looking already.
    pub fn look(&mut self) {
        if self.reader.is_none() {
            let (places, known) = (self.places.clone(), self.revision);
            self.reader = Some(Job::start(move || read(&places, known)));
        }
    }

    /// The list, if a look has just found it changed.
    pub fn news(&mut self) -> Option<Vec<Entry>> {
        let outcome = self.reader.as_ref()?.poll()?;
        self.reader = None;
        let (revision, entries) = outcome.ok()??;
        self.revision = Some(revision);
        Some(entries)
    }
}

fn read(places: &Places, known: Option<u64>) -> Option<Stock> {
    let revision = Some(places.revision()).filter(|&revision| Some(revision) != known)?;
    let mut entries = catalog(places);
    // What a player has added comes first, then whole campaigns, their stages, and bare patterns.
    entries.sort_by_cached_key(|entry| {
        let is_built_in = ["campaign/", "patterns/"].iter().any(|f| entry.location.id.starts_with(f));
        (is_built_in, entry.kind != Kind::Campaign, entry.kind == Kind::Pattern)
    });
    Some((revision, entries))
}
