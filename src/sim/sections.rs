//! A run's statistics, section by section.

use super::results::PhaseResult;
use crate::content::{Boss, Content, Id, Phase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionKind {
    /// All that lies between two bosses.
    Waves,
    Phase {
        boss: Id<Boss>,
        phase: Id<Phase>,
    },
}

/// A stretch of a stage, and how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    pub stage: usize,
    pub kind: SectionKind,
    /// How many stretches of waves this stage has had, this one included.
    pub stretch: u32,
    /// The run's frame when it began.
    pub start: u32,
    pub(super) waves: u32,
    pub misses: u32,
    pub bombs: u32,
    /// How a phase ended, once it has.
    pub result: Option<PhaseResult>,
}

impl Section {
    /// The spell's name, if this section is one.
    pub fn spell<'a>(&self, content: &'a Content) -> Option<&'a str> {
        let SectionKind::Phase { phase, .. } = self.kind else { return None };
        content[phase].spell.as_deref()
    }

    /// Whether two runs' sections are the same part of the level.
    pub fn is_same_section(&self, other: &Self) -> bool {
        let is_same_stretch = self.kind != SectionKind::Waves || self.stretch == other.stretch;
        self.stage == other.stage && self.kind == other.kind && is_same_stretch
    }

    pub fn name(&self, content: &Content) -> String {
        match self.kind {
            SectionKind::Waves => format!("Waves {}", self.stretch),
            SectionKind::Phase { boss, phase } => content.phase_name(boss, phase),
        }
    }
}

/// Never empty, once a stage has begun.
#[derive(Clone, Default)]
pub(super) struct Sections(Vec<Section>);

impl Sections {
    pub fn open(&mut self, stage: usize, kind: SectionKind, start: u32) {
        // Between two bosses in a row, or before an opening one, there is nothing to count.
        self.0.pop_if(|last| last.kind == SectionKind::Waves && last.waves + last.misses + last.bombs == 0);
        let earlier = self.0.last().filter(|last| last.stage == stage).map_or(0, |last| last.stretch);
        let stretch = earlier + u32::from(kind == SectionKind::Waves);
        self.0.push(Section { stage, kind, stretch, start, waves: 0, misses: 0, bombs: 0, result: None });
    }

    pub fn all(&self) -> &[Section] {
        &self.0
    }

    /// The misses and the bombs of the stage being played.
    pub fn stage_losses(&self) -> (u32, u32) {
        let own = self.0.iter().rev().take_while(|section| section.stage == self.current().stage);
        own.fold((0, 0), |(misses, bombs), section| (misses + section.misses, bombs + section.bombs))
    }

    pub fn current(&self) -> &Section {
        &self.0[self.0.len() - 1]
    }

    pub fn current_mut(&mut self) -> &mut Section {
        let last = self.0.len() - 1;
        &mut self.0[last]
    }
}
