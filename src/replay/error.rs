use std::{fmt, io};

use super::container::{FORMAT_VERSION, Tag};
use super::{MOST_BYTES, MOST_FRAMES, RULES_VERSION};
use crate::sim::SetupError;
use crate::source::printable;
use crate::text::{Text, msg};

/// Why a replay cannot be written, opened or trusted.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    Empty,
    NotAReplay,
    Truncated { found: usize },
    TrailingBytes { expected: usize },
    Altered { from: usize, to: usize },
    Malformed(&'static str),
    Header(String),
    WrongSummary,
    NewerFormat(u32),
    NewerRules(u32),
    UnknownPart(String),
    TooLarge,
    TooLong,
    Content(String),
    Setup(#[from] SetupError),
    Desync(#[from] Desync),
    Io(#[from] io::Error),
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text().in_english())
    }
}

impl ReplayError {
    pub fn text(&self) -> Text {
        match self {
            Self::Empty => msg!("replay-empty").into(),
            Self::NotAReplay => msg!("replay-not-a-replay").into(),
            Self::Truncated { found } => msg!("replay-truncated", bytes = *found),
            Self::TrailingBytes { expected } => msg!("replay-trailing-bytes", bytes = *expected),
            Self::Altered { from, to } => msg!("replay-altered", from = *from, to = *to),
            Self::Malformed(part) => msg!("replay-malformed", part = *part),
            Self::Header(cause) => msg!("replay-bad-header", cause = cause),
            Self::WrongSummary => msg!("replay-wrong-summary").into(),
            Self::NewerFormat(found) => msg!("replay-newer-format", found = *found, known = FORMAT_VERSION),
            Self::NewerRules(found) => msg!("replay-newer-rules", found = *found, known = RULES_VERSION),
            Self::UnknownPart(part) => msg!("replay-unknown-part", part = part),
            Self::TooLarge => msg!("replay-too-large", limit = MOST_BYTES >> 20),
            Self::TooLong => msg!("replay-too-long", limit = MOST_FRAMES),
            Self::Content(cause) => msg!("replay-bad-level", cause = cause),
            Self::Setup(cause) => msg!("replay-bad-setup", cause = printable(&cause.to_string())),
            Self::Desync(desync) => desync.text(),
            Self::Io(cause) => cause.to_string().into(),
        }
    }

    pub(super) fn content(cause: &str) -> Self {
        Self::Content(printable(cause))
    }

    pub(super) fn unknown_part(tag: Tag) -> Self {
        Self::UnknownPart(tag.escape_ascii().to_string())
    }
}

/// The first checksum at which a run is not as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text().in_english())]
pub struct Desync {
    pub frame: u32,
    pub last_good: u32,
}

impl Desync {
    pub fn text(&self) -> Text {
        msg!("replay-desync", frame = self.frame, since = self.last_good)
    }
}
