//! Every version of the rules that a replay may have, and the way from each to today's.
//!
//! | Rules | Release | A replay of it |
//! |---|---|---|
//! | 1 | 0.1 | carries bytes in any encoding, and fewer keys in `rules.toml`. Its XML may hold names that meant nothing then. |
//! | 2 | 0.2 | carries UTF-8, and every key. |
//!
//! The rules never see a version: what differed is a setting in the carried files.

mod decode;
mod prune;

use serde::Deserialize;

use super::{Header, ReplayError};
use crate::content::{RULES_FILE, completed};
use crate::files::File;
use crate::source::{Report, Source, parse_xml};

/// Raised when a replay of the last release would need changes to play as it did.
pub const RULES_VERSION: u32 = 2;

const RULES_1: &str = include_str!("rules-1.toml");

/// Brings a replay's setup and files up to date. Its header still says which rules it was recorded under.
pub fn migrate(header: &mut Header, files: &mut [File]) -> Result<(), ReplayError> {
    if header.rules > 1 {
        return Ok(());
    }
    for file in files {
        let text = decode::as_version_1(&file.bytes);
        let text = if file.name.as_str() == RULES_FILE {
            rules(&text, header).map_err(|error| ReplayError::content(error.message()))?
        } else {
            xml(&file.path, text)
        };
        file.bytes = text.into_bytes().into();
    }
    Ok(())
}

fn rules(text: &str, header: &mut Header) -> Result<String, toml::de::Error> {
    let mut table = toml::Table::deserialize(toml::de::Deserializer::from(completed(text, RULES_1)?.0))?;
    // `pick` had a fixed list of ranks, and the file's only gave `$rank`.
    let fixed = RULES_1.parse::<toml::Table>()?["ranks"].clone();
    if let Some(own) = table.insert("ranks".to_owned(), fixed.clone()).filter(|own| *own != fixed) {
        let ranks: [f64; 4] = own.try_into()?;
        header.setup.rank.get_or_insert(ranks[header.setup.difficulty as usize]);
    }
    Ok(table.to_string())
}

/// A broken file stays as it is, so that it fails as it did.
fn xml(path: &str, text: String) -> String {
    let mut report = Report::default();
    let root = parse_xml(&Source::new(path, &text), &mut report).filter(|_| !report.has_errors());
    root.map_or(text, |root| prune::to_version_1(&root))
}
