//! Whether a replay is a run of the game itself.

use super::{RULES_VERSION, Replay, carried_files};
use crate::content::Content;
use crate::files::{Files, Location};
use crate::sim::Setup;
use crate::source::Report;

impl Replay {
    /// Played from the start, unassisted, on exactly this release's own files. It does not verify the run.
    pub fn is_official(&self) -> bool {
        let (header, setup) = (&self.header, &self.header.setup);
        let plain = Setup {
            seed: setup.seed,
            difficulty: setup.difficulty,
            ship: setup.ship.clone(),
            ..Setup::default()
        };
        header.rules == RULES_VERSION
            && !header.is_assisted()
            && *setup == plain
            && self.carries_built_in_files()
    }

    fn carries_built_in_files(&self) -> bool {
        let (id, name) = (self.header.level.clone(), self.content.origin.entry.clone());
        let is_its_own_id = name.as_str() == format!("levels/{id}.xml");
        let own = Content::load(&Location { id, name, files: Files::built_in() }, &mut Report::default());
        let files = |content: &Content| {
            let ship = self.header.setup.ship.as_ref().map_or(Some(0), |ship| content.ship_index(ship))?;
            Some(carried_files(content, &content.ships[ship]))
        };
        // A file more, such as one of bullet kinds, is as much a change as one less.
        let ours = files(&self.content).filter(|used| used.len() == self.content.origin.files.len());
        is_its_own_id && ours.is_some() && ours == own.and_then(|own| files(&own))
    }
}
