//! What a replay says about itself. It is JSON, so that later versions can add to it.

use serde::{Deserialize, Serialize};

use super::container::Reader;
use super::{HEADER, MOST_FRAMES, Notes, RULES_VERSION, ReplayError, checksum};
use crate::math::FRAMES_PER_SECOND;
use crate::sim::{Setup, Status, World};
use crate::source::printable;

const MOST_HEADER_BYTES: usize = 16 << 10;
const MOST_NAME_LETTERS: usize = 200;
const LEAD_IN_FRAMES: u32 = 5 * FRAMES_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The release that wrote it.
    pub game: String,
    pub rules: u32,
    /// The level's id, and its name.
    pub level: String,
    pub name: String,
    pub setup: Setup,
    /// As the file claims. Only [`super::Replay::verify`] shows that it is true.
    pub summary: Summary,
    #[serde(default)]
    pub notes: Notes,
    /// The level's own file among those that are carried, and its mod's folder.
    pub(super) entry: String,
    pub(super) home: String,
    pub(super) last_checksum: u32,
}

/// How a run stood at its last frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub frames: u32,
    pub score: u64,
    pub misses: u32,
    pub bombs: u32,
    pub continues: u8,
    pub cleared: bool,
    /// The stage of a campaign that it reached, from 0.
    pub stage: usize,
}

impl Summary {
    pub fn of(world: &World) -> Self {
        Self {
            frames: world.frame(),
            score: world.score(),
            misses: world.misses(),
            bombs: world.bombs_used(),
            continues: world.continues_used(),
            cleared: world.status() == Status::Cleared,
            stage: world.stage_index(),
        }
    }
}

impl Header {
    /// How much of a replay [`Self::read`] needs.
    pub const FIRST_BYTES: usize = 2 * MOST_HEADER_BYTES;

    /// Reads the header from a replay's first bytes, which is quick enough for a long list.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
        Self::parse(&Reader::beginning(bytes, MOST_HEADER_BYTES)?.part(HEADER)?)
    }

    /// Where watching begins: five seconds before the marked frame, or else at the start.
    pub fn opening_frame(&self) -> u32 {
        self.notes.mark.unwrap_or(0).min(self.summary.frames).saturating_sub(LEAD_IN_FRAMES)
    }

    /// Whether the run had an assist or a continue.
    pub fn is_assisted(&self) -> bool {
        !self.notes.assists.is_empty() || self.setup.invincible || self.summary.continues > 0
    }

    pub(super) fn of(world: &World, notes: &Notes) -> Self {
        let content = world.content();
        let notes = Notes { player: notes.player.as_deref().map(name), ..notes.with_setup(world.setup()) };
        Self {
            game: env!("CARGO_PKG_VERSION").to_owned(),
            rules: RULES_VERSION,
            level: name(&content.id),
            name: name(&content.name),
            setup: Setup::clone(world.setup()),
            summary: Summary::of(world),
            notes,
            entry: content.origin.entry.to_string(),
            home: content.origin.home.to_string(),
            last_checksum: checksum(world),
        }
    }

    pub(super) fn parse(json: &[u8]) -> Result<Self, ReplayError> {
        /// Newer rules may have a setup that these cannot read, so their version is read first.
        #[derive(Deserialize)]
        struct Version {
            rules: u32,
        }
        if json.len() > MOST_HEADER_BYTES {
            return Err(ReplayError::Malformed("header"));
        }
        let unreadable = |error: serde_json::Error| ReplayError::Header(printable(&error.to_string()));
        let Version { rules } = serde_json::from_slice(json).map_err(unreadable)?;
        if rules > RULES_VERSION {
            return Err(ReplayError::NewerRules(rules));
        }
        let mut header: Self = serde_json::from_slice(json).map_err(unreadable)?;
        if header.summary.frames > MOST_FRAMES {
            return Err(ReplayError::TooLong);
        }
        let Self { game, level, name: title, notes, .. } = &mut header;
        [game, level, title].into_iter().chain(&mut notes.player).for_each(|text| *text = name(text));
        Ok(header)
    }
}

fn name(text: &str) -> String {
    printable(text).chars().take(MOST_NAME_LETTERS).collect()
}
