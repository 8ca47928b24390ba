//! BulletML and shooters, compiled to one [`Program`], and the [`Runner`] that moves their bullets.

mod compile;
mod embed;
mod fault;
mod formula;
mod look;
mod program;
mod rules;
mod run;
#[cfg(test)]
mod tests;

pub use compile::Compiler;
pub use embed::{Pattern, PatternError, Playback};
pub use fault::{Fault, FaultKind};
pub use formula::Formula;
pub use look::{Colour, Kind, KindId, Look, Looks, Pose};
pub use program::{Collision, Origin, PatternId, Program, SoundId};
pub use rules::{BUILT_IN_RULES, Limit, PatternRules, Rank, Ranks, built_in_rules};
pub use run::{
    Bullet, BulletBlock, Cue, CueKind, EmitterId, Laser, LaserPhase, LaserShape, Launch, Outcome, Probe,
    Repeat, Runner, Surroundings, Threat,
};
