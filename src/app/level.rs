use std::sync::Arc;

use super::load_checked;
use crate::content::{Content, Difficulty, Id, Phase, Stage};
use crate::daily::Date;
use crate::files::{Files, LevelKey, Location, ModId};
use crate::source::Report;
use crate::store::{Scoring, SpellKey, StageKey, Table};

/// Content, with the files that hold its art and sound.
#[derive(Clone)]
pub struct Level {
    pub content: Arc<Content>,
    pub files: Files,
    /// What its records are kept under, unless the ship is an altered one.
    pub(super) key: LevelKey,
    /// For each ship, whether it is the game's own.
    pub(super) built_in_ships: Vec<bool>,
}

impl Level {
    pub fn new(content: Arc<Content>, files: Files) -> Self {
        let origin = &content.origin;
        let mod_id = match files.mod_id() {
            _ if origin.is_built_in() => ModId::BuiltIn,
            ModId::BuiltIn => ModId::Altered,
            other => other.clone(),
        };
        let built_in_ships = content.ships.iter().map(|ship| origin.is_ship_built_in(ship)).collect();
        Self { key: LevelKey::new(mod_id, &origin.home, &origin.entry), built_in_ships, content, files }
    }

    /// As the Daily of this date, which has records of its own.
    #[must_use]
    pub fn of_day(self, date: Date) -> Self {
        let mod_id =
            if self.content.origin.is_built_in_but_for_entry() { ModId::BuiltIn } else { ModId::Altered };
        Self { key: date.key(mod_id), ..self }
    }

    pub(super) fn day(&self) -> Option<Date> {
        Date::of_key(&self.key)
    }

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
        Some(Self::new(reader(&location, report)?, location.files))
    }

    /// The place among its ships of the one with this id, or else of the first.
    pub(super) fn ship(&self, id: Option<&str>) -> usize {
        id.and_then(|id| self.content.ship_index(id)).unwrap_or(0)
    }

    /// What the records of a run with this ship are kept under.
    pub(super) fn key_with(&self, ship: usize) -> LevelKey {
        let is_altered = self.key.mod_id == ModId::BuiltIn && !self.built_in_ships[ship];
        if is_altered { LevelKey { mod_id: ModId::Altered, ..self.key.clone() } } else { self.key.clone() }
    }

    /// The table for new runs with no assist.
    pub(super) fn score_table(&self, ship: usize, difficulty: Difficulty) -> Table {
        Table {
            scoring: Scoring::Lasso,
            level: self.key_with(ship),
            assisted: false,
            ship: self.content.ships[ship].id.clone(),
            difficulty,
        }
    }

    pub(super) fn stage_key(&self, stage: &Stage, ship: usize) -> StageKey {
        StageKey { mod_id: self.key_with(ship).mod_id, file: stage.file.clone() }
    }

    pub(super) fn spell_key(&self, stage: &Stage, phase: Id<Phase>, ship: usize) -> SpellKey {
        SpellKey {
            stage: self.stage_key(stage, ship),
            id: self.content[phase].id.clone().unwrap_or_default(),
        }
    }
}
