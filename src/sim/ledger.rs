//! A run's account, section by section.

use super::{PhaseResult, World};
use crate::content::{Boss, Content, Id, Phase};

/// A stretch of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// All that lies between two bosses.
    Waves,
    Phase {
        boss: Id<Boss>,
        phase: Id<Phase>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub stage: usize,
    pub section: Section,
    /// How many stretches of waves this stage has had, this one included.
    stretch: u32,
    /// The run's frame when it began.
    pub start: u32,
    pub(super) waves: u32,
    pub misses: u32,
    pub bombs: u32,
    /// How a phase ended, once it has.
    pub result: Option<PhaseResult>,
}

impl Entry {
    /// The spell's name, if this section is one.
    pub fn spell<'a>(&self, content: &'a Content) -> Option<&'a str> {
        let Section::Phase { phase, .. } = self.section else { return None };
        content[phase].spell.as_deref()
    }

    /// Whether two runs' entries are for the same part of the level.
    pub fn is_same_section(&self, other: &Self) -> bool {
        let is_same_stretch = self.section != Section::Waves || self.stretch == other.stretch;
        self.stage == other.stage && self.section == other.section && is_same_stretch
    }

    pub fn name(&self, content: &Content) -> String {
        match self.section {
            Section::Waves => format!("Waves {}", self.stretch),
            Section::Phase { boss, phase } => content.phase_name(boss, phase),
        }
    }
}

impl World {
    pub(super) fn open_section(&mut self, section: Section) {
        // Between two bosses in a row, or before an opening one, there is nothing to account for.
        self.ledger
            .pop_if(|entry| entry.section == Section::Waves && entry.waves + entry.misses + entry.bombs == 0);
        let stage = self.stage_index;
        let earlier =
            self.ledger.last().filter(|entry| entry.stage == stage).map_or(0, |entry| entry.stretch);
        let stretch = earlier + u32::from(section == Section::Waves);
        self.ledger.push(Entry {
            stage,
            section,
            stretch,
            start: self.frame,
            waves: 0,
            misses: 0,
            bombs: 0,
            result: None,
        });
    }

    /// The section being played.
    pub fn section(&self) -> &Entry {
        &self.ledger[self.ledger.len() - 1]
    }

    pub(super) fn section_entry(&mut self) -> &mut Entry {
        let last = self.ledger.len() - 1;
        &mut self.ledger[last]
    }
}
