//! The warnings of a pattern that runs into a limit.

use super::Program;
use crate::source::Diagnostic;

pub const MOST_FAULTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    TooManySteps,
    TooDeep,
    OutOfMemory,
    TooManyBullets,
    TooManyLasers,
    TooManyRequests,
    NotFinite,
}

/// Something that went wrong in a running pattern. The game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub(super) op: u32,
}

impl Fault {
    /// Whether a script was stopped or a shot dropped, so that the pattern is not what was written.
    pub fn is_limit(self) -> bool {
        self.kind != FaultKind::NotFinite
    }

    pub fn diagnostic(self, program: &Program) -> Diagnostic {
        self.worded(program, "this script was stopped", "shots were dropped")
    }

    /// The same, of a pattern that has not run yet.
    pub(super) fn forecast(self, program: &Program) -> Diagnostic {
        self.worded(program, "this script will be stopped", "shots will be dropped")
    }

    fn worded(self, program: &Program, stopped: &str, dropped: &str) -> Diagnostic {
        let limits = &program.rules.limits;
        let (message, hint) = match self.kind {
            FaultKind::TooManySteps => (
                format!("{stopped}: it needs more than the budget of steps for one frame"),
                "a long <repeat>, or an action that calls itself, needs a <wait> of at least 1",
            ),
            FaultKind::TooDeep => (
                format!("{stopped}: its calls are more than {} deep", limits.call_depth.get()),
                "make the <actionRef> the last step of its action, or use <repeat>",
            ),
            FaultKind::OutOfMemory => (
                format!("{stopped}: the running scripts have used up their memory"),
                "give so many bullets fewer shooters, parameters or nested calls",
            ),
            FaultKind::TooManyBullets => (
                format!("{dropped}: the limit is {} live bullets", limits.bullets),
                "fire fewer, add a <wait>, or let bullets vanish sooner",
            ),
            FaultKind::TooManyLasers => (
                format!("{dropped}: the limit is {} live lasers", limits.lasers),
                "fire fewer, or let them end sooner",
            ),
            FaultKind::TooManyRequests => (
                format!(
                    "{stopped}: the limit is {} spawns, moves and cues in one frame",
                    program.rules.acting.most_requests
                ),
                "spawn fewer, or add a <wait>",
            ),
            FaultKind::NotFinite => (
                "a number in this step has no finite value, so it counts as 0".to_owned(),
                "look for a division by zero",
            ),
        };
        Diagnostic::warning(&program.places[self.op as usize], message).hint(hint)
    }
}
