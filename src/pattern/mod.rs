//! BulletML and shooters, compiled to one [`Program`], and the [`Runner`] that moves their bullets.

mod compile;
mod embed;
mod fault;
mod fight;
mod formula;
mod look;
mod numbers;
mod program;
mod request;
mod rules;
mod run;
#[cfg(test)]
mod tests;
mod variables;

pub use compile::{Compiler, Scope, SpawnStep};
pub use embed::{Pattern, PatternError, Playback};
pub use fault::{Fault, FaultKind};
pub use fight::{Fight, WaveCount};
pub use formula::{Formula, split_outside_brackets};
pub use look::{Colour, Kind, KindId, Look, Looks, Pose};
pub use numbers::{Numbers, Point};
pub use program::{Collision, LogId, MusicId, Origin, PatternId, Program, SignalId, SoundId};
pub use request::{EnemyLaunch, Glide, Move, Request, RequestKind};
pub use rules::{BUILT_IN_RULES, Limit, PatternRules, Rank, Ranks, built_in_rules};
pub use run::{
    Bullet, BulletBlock, Cue, CueKind, EmitterId, Laser, LaserPhase, LaserShape, Launch, Outcome, Probe,
    Repeat, Runner, Steers, Struck, Surroundings, Threat,
};
pub use variables::{Assignment, OwnerId, OwnerState, VariableId, Variables};
