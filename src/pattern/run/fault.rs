//! The limits that keep a frame short whatever a pattern does, and the warnings that they give.

use crate::pattern::Program;
use crate::source::Diagnostic;

/// The most bullets, lasers and emitters that one runner holds.
pub const MAX_BULLETS: usize = 250_000;
pub const MAX_LASERS: usize = 2_000;
/// The most scripts that run beside the first ones of their bullets.
pub const MAX_RIDERS: usize = 500_000;
pub const MAX_CALL_DEPTH: u32 = 128;
/// The steps that one script may take in a frame.
pub const SCRIPT_STEPS: usize = 2_000_000;
/// Once all scripts together have taken this many in a frame, each of the rest gets [`SPARE_STEPS`].
pub const FRAME_STEPS: usize = 10_000_000;
pub const SPARE_STEPS: usize = 100;
pub const MOST_FAULTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    TooManySteps,
    TooDeep,
    OutOfMemory,
    TooManyBullets,
    TooManyLasers,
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
        let (message, hint) = match self.kind {
            FaultKind::TooManySteps => (
                "this script was stopped: it used up the budget of steps for one frame".to_owned(),
                "a long <repeat>, or an action that calls itself, needs a <wait> of at least 1",
            ),
            FaultKind::TooDeep => (
                format!("this script was stopped: its calls are more than {MAX_CALL_DEPTH} deep"),
                "make the <actionRef> the last step of its action, or use <repeat>",
            ),
            FaultKind::OutOfMemory => (
                "this script was stopped: the running scripts have used up their memory".to_owned(),
                "give so many bullets fewer shooters, parameters or nested calls",
            ),
            FaultKind::TooManyBullets => (
                "shots were dropped: the limit is 250,000 live bullets".to_owned(),
                "fire fewer, add a <wait>, or let bullets vanish sooner",
            ),
            FaultKind::TooManyLasers => (
                "shots were dropped: the limit is 2,000 live lasers".to_owned(),
                "fire fewer, or let them end sooner",
            ),
            FaultKind::NotFinite => (
                "a number in this step has no finite value, so it counts as 0".to_owned(),
                "look for a division by zero",
            ),
        };
        Diagnostic::warning(&program.places[self.op as usize], message).hint(hint)
    }
}
