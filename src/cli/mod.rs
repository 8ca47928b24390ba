//! The command line: one file a subcommand.

mod bench;
mod check;
mod failure;
mod lab;
mod list;
mod new;
mod options;
mod output;
mod play;
mod prove;
mod render;
mod replay;
mod terminal;
mod trace;

use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::app::{self, Title};
use crate::files::{Location, Places};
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
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    Render(render::Arguments),
    Replay(replay::Arguments),
    Lab(lab::Arguments),
    New(new::Arguments),
    List(list::Arguments),
    Check(check::Arguments),
    Prove(prove::Arguments),
    Trace(trace::Arguments),
    Bench(bench::Arguments),
}

/// Runs the game as the process's arguments ask, and gives its exit status.
pub fn run() -> ExitCode {
    let outcome: Result<(), Failure> = match parse_arguments().command {
        Some(Command::Play(arguments)) => play::run(arguments),
        Some(Command::Render(arguments)) => render::run(arguments),
        Some(Command::Replay(arguments)) => replay::run(arguments),
        Some(Command::Lab(arguments)) => lab::run(arguments),
        Some(Command::New(arguments)) => new::run(arguments),
        Some(Command::List(arguments)) => list::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Prove(arguments)) => prove::run(arguments),
        Some(Command::Trace(arguments)) => trace::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        None => app::run(|_| Box::new(Title::default())).map_err(Failure::from),
    };
    outcome.map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}

fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        // clap quotes what it refuses, so the message comes from a copy with no control characters.
        let harmless =
            std::env::args_os().map(|word| word.to_string_lossy().replace(char::is_control, "\u{fffd}"));
        Arguments::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}

/// The file or level that a `FILE` argument names.
fn locate(file: &Path) -> Result<Location, Failure> {
    Ok(Places::usual().locate(file)?)
}

/// The same location, keeping a log of the files that are read, for [`output::check_outputs`].
fn with_read_log(location: &Location) -> Location {
    Location { files: location.files.logging(), ..location.clone() }
}
