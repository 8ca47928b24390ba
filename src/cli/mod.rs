//! The command line: one file a subcommand.

mod bar;
mod bench;
mod check;
mod daily;
mod failure;
mod lab;
mod list;
#[cfg(windows)]
mod message_box;
mod new;
mod options;
mod output;
mod pack;
mod play;
mod prove;
mod render;
mod replay;
mod terminal;
mod trace;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::{self, Title};
use crate::content::{Entry, Kind, catalog_of};
use crate::files::{ABOUT_FILE, Location, Places, is_zip};
use crate::text::Tag;
use failure::Failure;

/// A vertical bullet-hell shooter. With no command, it opens the title screen.
#[derive(Parser)]
#[command(
    name = "starlash",
    version,
    after_help = "Example:\n  starlash play patterns/spiral --difficulty hard"
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of the window, of `render` and of `list`: en, zh, ja, or one that you have added
    #[arg(long, global = true, value_name = "TAG", value_parser = options::language)]
    language: Option<Tag>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Render(render::Arguments),
    Replay(replay::Arguments),
    Lab(lab::Arguments),
    New(new::Arguments),
    Pack(pack::Arguments),
    List(list::Arguments),
    Check(check::Arguments),
    Prove(prove::Arguments),
    Trace(trace::Arguments),
    Bench(bench::Arguments),
}

/// Runs the game as the process's arguments ask, and gives its exit status.
pub fn run() -> ExitCode {
    let run = || parse_arguments().map_or_else(|status| status, run_command);
    #[cfg(windows)]
    let run = || message_box::showing_failure(run);
    run()
}

fn run_command(Arguments { command, language }: Arguments) -> ExitCode {
    let outcome: Result<(), Failure> = match command {
        Some(Command::Play(arguments)) => play::run(arguments, language),
        Some(Command::Render(arguments)) => render::run(arguments, language),
        Some(Command::Replay(arguments)) => replay::run(arguments, language),
        Some(Command::Lab(arguments)) => lab::run(arguments, language),
        Some(Command::New(arguments)) => new::run(arguments),
        Some(Command::Pack(arguments)) => pack::run(arguments),
        Some(Command::List(arguments)) => list::run(arguments, language),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Prove(arguments)) => prove::run(arguments),
        Some(Command::Trace(arguments)) => trace::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        None => app::run(language, |_| Box::new(Title::default())).map_err(Failure::from),
    };
    outcome.map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}

/// Fails with the exit status, once it has shown help or what is wrong.
fn parse_arguments() -> Result<Arguments, ExitCode> {
    Arguments::try_parse().map_err(|error| {
        // clap quotes what it refuses, so the message comes from a copy with no control characters.
        let harmless =
            std::env::args_os().map(|word| word.to_string_lossy().replace(char::is_control, "\u{fffd}"));
        let error = Arguments::try_parse_from(harmless).err().unwrap_or(error);
        error.print().ok();
        ExitCode::from(error.exit_code() as u8)
    })
}

/// The file or level that a `FILE` argument names. A whole mod stands for its campaign, or for its only stage.
fn locate(file: &Path) -> Result<Location, Failure> {
    let places = Places::usual();
    let found = places.locate(file);
    // Any folder could be named, and a large one would take long to search.
    let is_mod = |path: &PathBuf| {
        path != file
            || is_zip(path)
            || [ABOUT_FILE, "campaign.xml", "stage.xml"].iter().any(|name| path.join(name).is_file())
    };
    let Some(whole) = places.locate_mod(file).filter(|path| is_mod(path) && (found.is_err() || is_zip(file)))
    else {
        return Ok(found?);
    };
    let entries = catalog_of(places.all_below(&whole));
    let Some(first) = Entry::first_to_play(&entries) else { return Ok(found?) };
    let shown = |entry: &Entry| entry.location.files.shown(&entry.location.name);
    match Vec::from_iter(entries.iter().filter(|entry| entry.kind == first.kind).map(shown)).as_slice() {
        [_] => Ok(first.location.clone()),
        several => {
            let what = if first.kind == Kind::Campaign { "campaigns" } else { "levels" };
            let (count, some) = (several.len(), several[..several.len().min(8)].join(", "));
            Err(Failure::new(format!("{} holds {count} {what}; name one, as in: {some}", file.display())))
        }
    }
}

/// The same location, keeping a log of the files that are read, for [`output::check_outputs`].
fn with_read_log(location: &Location) -> Location {
    Location { files: location.files.logging(), ..location.clone() }
}
