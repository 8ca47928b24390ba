//! The list of levels, read in the background and read again when their files change.

use crate::app::job::Job;
use crate::content::{CatalogReader, Shelf, shelves};
use crate::files::Places;

/// The revision of the files, and the levels in them.
type Listing = (u64, Vec<Shelf>);

pub struct LevelReader {
    places: Places,
    revision: Option<u64>,
    reader: Option<Job<Option<Listing>>>,
}

impl LevelReader {
    pub fn new(places: Places) -> Self {
        Self { places, revision: None, reader: None }
    }

    /// Starts to look for changes, unless it is looking already.
    pub fn check(&mut self) {
        if self.reader.is_none() {
            let (places, known) = (self.places.clone(), self.revision);
            self.reader = Some(read(places, known));
        }
    }

    /// The list, if a check has just found it changed.
    pub fn poll(&mut self) -> Option<Vec<Shelf>> {
        let outcome = self.reader.as_ref()?.poll()?;
        self.reader = None;
        let (revision, entries) = outcome.ok()??;
        self.revision = Some(revision);
        Some(entries)
    }
}

/// One file a slice. It gives nothing if the files are still at the `known` revision.
fn read(places: Places, known: Option<u64>) -> Job<Option<Listing>> {
    let mut started = None;
    Job::in_slices(move || {
        let Some((revision, reader)) = &mut started else {
            let changed = Some(places.revision()).filter(|&revision| Some(revision) != known);
            started = changed.map(|revision| (revision, CatalogReader::new(&places)));
            return started.is_none().then_some(None);
        };
        Some(Some((*revision, shelves(reader.advance()?))))
    })
}
