//! Why a search or a measurement stopped early.

use std::fmt;

use crate::sim::{Input, World};
use crate::source::Diagnostic;

/// Where a search ended with no route. That is no proof that there is none.
#[derive(Clone, Debug, PartialEq)]
pub struct DeadEnd {
    pub cause: Cause,
    /// The stage of a campaign, from 0.
    pub stage: usize,
    pub section: String,
    /// Counted from the run's start, and from the section's.
    pub frame: u32,
    pub section_frame: u32,
    /// The line of the wait that held the timeline up, if the search gave up on it.
    waiting_at: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Died,
    CameWithin(f32),
    Endless,
    Cancelled,
    /// A script was stopped or something was dropped, so the level did not run as written. Never empty.
    Limits(Vec<Diagnostic>),
}

impl Cause {
    /// The limits that the world met in its last step, if any.
    pub(super) fn limits_of(world: &World) -> Option<Self> {
        let limits: Vec<Diagnostic> = world.problems().collect();
        (!limits.is_empty()).then_some(Self::Limits(limits))
    }
}

impl DeadEnd {
    pub(super) fn at(world: &World, cause: Cause) -> Self {
        let (entry, frame) = (world.section(), world.frame());
        let (section, section_frame) = (entry.name(world.content()), frame - entry.start);
        let waiting_at =
            world.waiting_at().filter(|_| cause == Cause::Endless).map(|step| step.span.to_string());
        Self { cause, stage: entry.stage, section, frame, section_frame, waiting_at }
    }

    pub fn limits(&self) -> &[Diagnostic] {
        if let Cause::Limits(limits) = &self.cause { limits } else { &[] }
    }
}

/// Steps a world, and fails if it meets a limit: nothing measured after that would be true.
pub(super) fn step_within_limits(world: &mut World, input: Input) -> Result<(), DeadEnd> {
    world.step(input);
    Cause::limits_of(world).map_or(Ok(()), |cause| Err(DeadEnd::at(world, cause)))
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Died => write!(f, "every attempt died"),
            Self::CameWithin(margin) => write!(f, "every attempt came within {margin} units of a hit"),
            Self::Endless => write!(f, "the search gave up waiting for an end"),
            Self::Cancelled => write!(f, "the search was cancelled"),
            Self::Limits(_) => write!(f, "the level ran into a limit"),
        }
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cause, section, frame, section_frame, .. } = self;
        let verdict = if self.limits().is_empty() { "no route found" } else { "not proved" };
        write!(f, "{verdict}: {cause} in phase \"{section}\" by frame {frame}")?;
        if section_frame.abs_diff(*frame) > 1 {
            write!(f, " (its own frame {section_frame})")?;
        }
        if let Some(line) = &self.waiting_at {
            write!(f, ": the timeline still waits at {line}")?;
        }
        self.limits().first().map_or(Ok(()), |limit| write!(f, ": {}", limit.summary()))
    }
}
