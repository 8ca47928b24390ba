use std::sync::Arc;

use super::load_checked;
use crate::content::{Content, Difficulty};
use crate::files::{Files, Location};
use crate::source::Report;
use crate::store::Table;

/// Content, with the files that hold its art and sound.
#[derive(Clone)]
pub struct Level {
    pub content: Arc<Content>,
    pub files: Files,
}

impl Level {
    pub fn load(location: &Location) -> Result<Self, Report> {
        let mut report = Report::default();
        Self::read(location, Content::load, &mut report).ok_or(report)
    }

    /// Also reports on the art and sound that it names, which takes longer.
    pub(super) fn load_checked(location: &Location, report: &mut Report) -> Option<Self> {
        Self::read(location, load_checked, report)
    }

    fn read(
        location: &Location,
        reader: fn(&Location, &mut Report) -> Option<Arc<Content>>,
        report: &mut Report,
    ) -> Option<Self> {
        let location = Location { files: location.files.reopened(), ..location.clone() };
        Some(Self { content: reader(&location, report)?, files: location.files })
    }

    /// The place among its ships of the one with this id, or else of the first.
    pub(super) fn ship(&self, id: Option<&str>) -> usize {
        id.and_then(|id| self.content.ship_index(id)).unwrap_or(0)
    }

    pub(super) fn score_table(&self, ship: usize, difficulty: Difficulty) -> Table {
        Table { level: self.content.id.clone(), ship: self.content.ships[ship].id.clone(), difficulty }
    }
}
