use serde::Serialize;

use super::options::load_language;
use super::{Failure, terminal};
use crate::content::{Entry, Kind, catalog};
use crate::files::Places;
use crate::text::{Language, Tag};

/// Show every level that the game finds
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash list --json")]
pub struct Arguments {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    name: String,
    kind: &'static str,
    campaign: bool,
    spells: Vec<String>,
    error: Option<String>,
}

pub fn run(arguments: Arguments, language: Option<Tag>) -> Result<(), Failure> {
    let (entries, language) = (catalog(&Places::usual()), load_language(language));
    let row = |entry| row(entry, &language);
    if arguments.json {
        // In JSON a campaign shows through its stages, unless it has an error to tell.
        let levels = entries.iter().filter(|entry| entry.kind != Kind::Campaign || entry.error.is_some());
        return Ok(terminal::print_pretty_json(&levels.map(row).collect::<Vec<_>>())?);
    }
    let width = entries.iter().map(|entry| entry.location.id.chars().count()).max().unwrap_or(0);
    for entry in &entries {
        let Row { id, name, kind, error, .. } = row(entry);
        let kind = if entry.kind == Kind::Campaign { "campaign" } else { kind };
        let line = match error {
            Some(error) => format!("{id:width$}  {:8}  {error}", "broken"),
            None => format!("{id:width$}  {kind:8}  {name}"),
        };
        terminal::print(line)?;
    }
    Ok(())
}

fn row<'a>(entry: &'a Entry, language: &Language) -> Row<'a> {
    let language = language.for_level(&entry.location.files);
    let translated = |text: &String| language.phrase(text).unwrap_or_else(|| text.clone());
    Row {
        id: &entry.location.id,
        name: translated(&entry.name),
        kind: if entry.kind == Kind::Pattern { "pattern" } else { "stage" },
        campaign: entry.campaign,
        spells: entry.spells.iter().map(translated).collect(),
        error: entry.error.as_ref().map(|error| error.summary()),
    }
}
