use std::io;

use super::container::{FORMAT_VERSION, Tag};
use super::{MOST_BYTES, MOST_FRAMES, RULES_VERSION};
use crate::sim::SetupError;
use crate::source::printable;

/// Why a replay cannot be written, opened or trusted.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a Starlash replay")]
    NotAReplay,
    #[error("the replay is cut short: it ends after {found} bytes")]
    Truncated { found: usize },
    #[error("the replay was altered: something was added to its {expected} bytes")]
    TrailingBytes { expected: usize },
    #[error("the replay was altered or damaged: bytes {from} to {to} fail their checksum")]
    Altered { from: usize, to: usize },
    #[error("the replay was altered or badly written: its {0} cannot be read")]
    Malformed(&'static str),
    #[error("the replay was altered or badly written: its header cannot be read: {0}")]
    Header(String),
    #[error("the replay was altered: its run does not end as its header says")]
    WrongSummary,
    #[error(
        "the replay is from a newer Starlash: it has format version {0}, and this one reads {FORMAT_VERSION}"
    )]
    NewerFormat(u32),
    #[error(
        "the replay is from a newer Starlash: it has rules version {0}, and this one plays {RULES_VERSION}"
    )]
    NewerRules(u32),
    #[error("the replay is from a newer Starlash: it needs its part `{0}`, which this one cannot read")]
    UnknownPart(String),
    #[error("the replay is larger, unpacked, than the limit of {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("the replay is longer than the limit of {MOST_FRAMES} frames")]
    TooLong,
    #[error("the level in the replay does not load: {0}")]
    Content(String),
    #[error("the replay does not fit its own level: {}", printable(&.0.to_string()))]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Desync(#[from] Desync),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ReplayError {
    pub(super) fn content(cause: &str) -> Self {
        Self::Content(printable(cause))
    }

    pub(super) fn unknown_part(tag: Tag) -> Self {
        Self::UnknownPart(tag.escape_ascii().to_string())
    }
}

/// The first checksum at which a run is not as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("desync at frame {frame}: the run has left its recording since frame {last_good}")]
pub struct Desync {
    pub frame: u32,
    pub last_good: u32,
}
