//! Stages, ships and campaigns, read and checked. Content never changes once it is loaded.

mod about;
mod assets;
mod attack;
mod boss;
mod campaign;
mod catalog;
mod crowding;
mod defaults;
mod difficulty;
mod drops;
mod enemy;
mod familiar;
mod hint;
mod lasso;
mod level;
mod lines;
mod loader;
mod numbers;
mod origin;
mod overrides;
mod path;
mod phase;
mod shelf;
mod ship;
mod stage;
mod table;
mod timeline;
mod tuning;
mod values;
mod vocabulary;
mod wave;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::sync::Arc;

pub use about::About;
pub use assets::{AssetName, AssetUse};
pub use attack::{Attack, Trigger};
pub use boss::{Boss, BossFate, BossRole, Interlude, InterludeKind};
pub use campaign::{Ending, Page};
pub use catalog::{CatalogReader, Entry, catalog, catalog_of};
pub use defaults::Defaults;
pub use difficulty::{Difficulties, Difficulty};
pub use drops::ItemKind;
pub use enemy::{EnemyKind, Hitbox, Turns};
pub use familiar::{Familiar, Spawn, Tether};
pub use hint::{Hint, HintControl, HintPart};
pub use lasso::{LassoKind, LassoShape};
pub use level::{Kind, check_library};
pub use lines::{Character, Line, Speaker, with_expression};
pub use overrides::with_overrides;
pub use path::{Course, Leg, Path};
pub use phase::{Movement, Phase};
pub use shelf::{Shelf, Source, shelves};
pub use ship::{BombKind, BombShape, MOST_GUNS, MOST_ORBS, OrbMode, PowerStep, ShipKind, WhipKind};
pub use stage::{Scenery, Stage};
pub use table::{Id, Table};
pub use timeline::{FASTEST_SCROLL, SceneryStep, Shake, Step, TimelineStep, Until};
pub use tuning::{ClockTuning, EnemyTuning, LassoTuning, RULES_FILE, ScoreTuning, Tuning, completed};
pub use wave::{Layout, Mirror, Wave};

use crate::files::{File, FileName, Location};
use crate::pattern::{Formula, Numbers, Program};
use crate::source::{Attribute, Report};

/// All that the rules read for one level or campaign.
pub struct Content {
    pub id: String,
    pub name: String,
    pub kind: Kind,
    /// One for a level, several for a campaign, and never none.
    pub stages: Vec<Stage>,
    pub ending: Option<Ending>,
    /// The `src` of a campaign's extra stage.
    extra: Option<Attribute>,
    /// Never empty. The first is the default.
    pub ships: Vec<ShipKind>,
    pub parts: Parts,
    pub program: Program,
    pub tuning: Tuning,
    /// The art and sound that the files name. The rules never open these.
    pub assets: Vec<AssetUse>,
    pub origin: Origin,
}

/// What it takes to load the same content again, on any machine.
#[derive(Clone, Debug)]
pub struct Origin {
    pub entry: FileName,
    pub home: FileName,
    /// Every file that was read.
    pub files: Vec<File>,
    /// Those that every run of the level depends on.
    needed: BTreeSet<FileName>,
}

/// The pieces that stages refer to by [`Id`].
#[derive(Default)]
pub struct Parts {
    pub enemies: Table<EnemyKind>,
    pub familiars: Table<Familiar>,
    pub paths: Table<Path>,
    pub waves: Table<Wave>,
    pub bosses: Table<Boss>,
    pub phases: Table<Phase>,
    pub characters: Table<Character>,
    /// By the place of each `<spawn>` in the program. A broken ship's is `None`.
    pub spawns: BTreeMap<usize, Option<Spawn>>,
}

impl Content {
    /// Reads a stage, a phase, a bare pattern or a campaign. `None` comes with errors in the report.
    pub fn load(location: &Location, report: &mut Report) -> Option<Arc<Self>> {
        level::load(location, &location.files.logging(), report).map(Arc::new)
    }

    /// The files that a run with this ship depends on.
    pub fn files_used<'a>(&'a self, ship: &'a ShipKind) -> impl Iterator<Item = &'a File> {
        self.origin
            .files
            .iter()
            .filter(|file| self.origin.needed.contains(&file.name) || ship.files.contains(&file.name))
    }

    /// The place in [`Self::ships`] of the ship with this id.
    pub fn ship_index(&self, id: &str) -> Option<usize> {
        self.ships.iter().position(|ship| ship.id.eq_ignore_ascii_case(id))
    }

    /// What to expect of a number before a run works it out. What changes in play counts as it does at the start.
    pub fn estimate(&self, formula: &Formula, difficulty: Difficulty) -> f64 {
        Numbers::plain(self.tuning.ranks.at(self.tuning.ranks.0[difficulty as usize])).value(formula)
    }

    /// What reports call a phase: its spell, its name, or its boss and its number.
    pub fn phase_name(&self, boss: Id<Boss>, phase: Id<Phase>) -> String {
        let (Boss { name, phases, .. }, Phase { spell, name: own, .. }) = (&self[boss], &self[phase]);
        let number = phases.iter().take_while(|&&other| other != phase).count() + 1;
        let numbered = || if phases.len() == 1 { name.clone() } else { format!("{name} {number}") };
        spell.clone().or_else(|| own.clone()).unwrap_or_else(numbered)
    }

    /// A stage's boss phases in order, on every difficulty.
    pub fn phases<'a>(&'a self, stage: &'a Stage) -> impl Iterator<Item = PhaseSlot> + 'a {
        stage.boss_steps().flat_map(move |(step, boss)| {
            self[boss].phases.iter().enumerate().map(move |(index, &phase)| {
                let difficulties = stage.timeline[step].difficulties.and(self[phase].difficulties);
                PhaseSlot { step, boss, index, phase, difficulties }
            })
        })
    }
}

/// A phase at its place in a stage.
#[derive(Clone, Copy, Debug)]
pub struct PhaseSlot {
    /// Its boss's place in the timeline.
    pub step: usize,
    pub boss: Id<Boss>,
    /// Its place among its boss's phases.
    pub index: usize,
    pub phase: Id<Phase>,
    pub difficulties: Difficulties,
}

macro_rules! index_by_id {
    ($($part:ty => $table:ident),*) => {$(
        impl Index<Id<$part>> for Content {
            type Output = $part;
            fn index(&self, id: Id<$part>) -> &$part {
                &self.parts.$table[id]
            }
        }
    )*};
}

index_by_id!(EnemyKind => enemies, Familiar => familiars, Path => paths, Wave => waves, Boss => bosses, Phase => phases, Character => characters);

#[cfg(test)]
mod tests;
