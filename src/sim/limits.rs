//! What a run had to leave out, because it met a limit.

use crate::content::{Content, Familiar, Id, Stage, Wave};
use crate::math::FRAMES_PER_SECOND;
use crate::source::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overflow {
    Enemies(Group),
    /// More members than one group may have.
    Members(Group),
    Items,
    /// The timeline gave up on the wait at this place.
    EndlessWait(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Wave(Id<Wave>),
    Familiars(Id<Familiar>),
    Spawn(usize),
}

/// Each overflow is told once in a run.
#[derive(Clone, Debug, Default)]
pub(super) struct Overflows {
    all: Vec<Overflow>,
    /// How many came before this step.
    told: usize,
}

impl Overflows {
    const MOST: usize = 32;

    pub fn begin_step(&mut self) {
        self.told = self.all.len();
    }

    /// Those that first came in this step.
    pub fn latest(&self) -> &[Overflow] {
        &self.all[self.told..]
    }

    pub fn note(&mut self, overflow: Overflow) {
        if self.all.len() < Self::MOST && !self.all.contains(&overflow) {
            self.all.push(overflow);
        }
    }
}

impl Overflow {
    pub fn diagnostic(self, content: &Content, stage: &Stage) -> Diagnostic {
        let limits = &content.tuning.enemies;
        let (group, limit) = match self {
            Self::Enemies(group) => (group, format!("{} at once", limits.most)),
            Self::Members(group @ Group::Wave(_)) => (group, format!("{} in a wave", limits.most_in_wave)),
            Self::Members(group) => (group, format!("{} familiars in a group", limits.most_familiars)),
            Self::EndlessWait(step) => {
                let seconds = content.tuning.pace.longest_idle_wait / FRAMES_PER_SECOND;
                let message = format!(
                    "this wait never ended, and was given up after {seconds} seconds with an empty field"
                );
                return Diagnostic::warning(&stage.timeline[step].span, message)
                    .hint("add `frames` to say how long it may take");
            }
            Self::Items => {
                let most = usize::from(content.tuning.items.most_items) * 2;
                let message = format!("items were dropped: the limit is {most} at once");
                return Diagnostic::file_warning(&content.id, message).hint("let fewer fall together");
            }
        };
        let span = match group {
            Group::Wave(wave) => &content[wave].span,
            Group::Familiars(familiars) => &content[familiars].span,
            Group::Spawn(spawn) => {
                content.parts.spawns[&spawn].as_ref().map_or(&stage.timeline[0].span, |spawn| &spawn.span)
            }
        };
        Diagnostic::warning(span, format!("enemies were dropped: the limit is {limit}"))
            .hint("send fewer, or spread them over time")
    }
}
