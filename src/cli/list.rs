use serde::Serialize;

use super::{Failure, terminal};
use crate::content::{Entry, Kind, catalog};
use crate::files::Places;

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
    name: &'a str,
    kind: &'static str,
    campaign: bool,
    spells: &'a [String],
    error: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let entries = catalog(&Places::usual());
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

fn row(entry: &Entry) -> Row<'_> {
    Row {
        id: &entry.location.id,
        name: &entry.name,
        kind: if entry.kind == Kind::Pattern { "pattern" } else { "stage" },
        campaign: entry.campaign,
        spells: &entry.spells,
        error: entry.error.as_ref().map(|error| error.summary()),
    }
}
