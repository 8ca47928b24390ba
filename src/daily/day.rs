//! A day that has been proved, and keeping it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Date, Draft, ID};
use crate::content::{About, Difficulty};
use crate::files::{ABOUT_FILE, FileName, Files, LevelKey, ModId};
use crate::sim::Setup;
use crate::store::{Store, StoreError};

/// The library that a day includes.
const PATHS: &str = "levels/modes/paths.xml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub date: Date,
    pub difficulty: Difficulty,
}

impl Request {
    pub fn setup(self) -> Setup {
        Setup { seed: self.date.seed(), difficulty: self.difficulty, ..Setup::default() }
    }

    fn file_stem(self) -> String {
        format!("daily-{}-{}", self.date, self.difficulty.name().to_lowercase())
    }
}

/// The outcome of the proofs. Its stage is written again from this whenever it is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub request: Request,
    /// The candidate that passed, for each part.
    pub(super) picks: Vec<u8>,
    /// Of what was proved, and the release that proved it.
    checksum: u32,
}

impl Day {
    pub fn new(request: Request, picks: Vec<u8>) -> Self {
        let mut checksum = flate2::Crc::new();
        for text in [env!("CARGO_PKG_VERSION"), &request.file_stem(), &Draft::new(request.date, &picks).text]
        {
            checksum.update(text.as_bytes());
        }
        Self { request, picks, checksum: checksum.sum() }
    }

    pub fn draft(&self) -> Draft {
        Draft::new(self.request.date, &self.picks)
    }

    /// One that is damaged, or that another release proved, counts as not kept.
    pub fn kept(request: Request, store: &Store) -> Option<Self> {
        let kept: Self = serde_json::from_slice(&store.day(&request.file_stem())?).ok()?;
        (Self::new(request, kept.picks.clone()) == kept).then_some(kept)
    }

    pub fn keep(&self, store: &Store) -> Result<(), StoreError> {
        store.set_day(&self.request.file_stem(), &serde_json::to_vec(self).unwrap_or_default())
    }

    /// Adds it to the player's levels, and gives its folder.
    pub fn save_as_mod(&self, store: &Store) -> Result<PathBuf, StoreError> {
        let about = About { name: Some(format!("Daily {}", self.request.date)), ..About::default() };
        let paths = Files::built_in().read(&FileName::new(PATHS)).map(|file| file.bytes.to_vec());
        let files = [
            (ABOUT_FILE, about.to_xml().into_bytes()),
            ("paths.xml", paths.unwrap_or_default()),
            ("stage.xml", self.draft().text.into_bytes()),
        ];
        store.add_mod(&self.request.file_stem(), &files)
    }
}

impl Date {
    /// Each day has score tables of its own.
    pub fn key(self, mod_id: ModId) -> LevelKey {
        LevelKey { mod_id, level: format!("{ID}/{}", self.seed()) }
    }

    /// The day whose records a key is for.
    pub fn of_key(key: &LevelKey) -> Option<Self> {
        let seed =
            key.level.strip_prefix(ID).filter(|_| matches!(key.mod_id, ModId::BuiltIn | ModId::Altered))?;
        seed.strip_prefix('/')?.parse::<u64>().ok()?.try_into().ok()
    }
}
