use std::path::PathBuf;

use super::options::PlayOptions;
use super::{Failure, locate};
use crate::app::{self, Flight, Level, Plan};
use crate::store;

/// Go straight into play
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash play patterns/spiral --difficulty hard --record run.replay")]
pub struct Arguments {
    /// A stage, a bare pattern, a campaign, or an id from `list`
    file: PathBuf,
    #[command(flatten)]
    options: PlayOptions,
}

pub fn run(Arguments { file, options }: Arguments) -> Result<(), Failure> {
    let level = Level::load(&locate(&file)?)?;
    let setup = options.setup(&level.content, 0)?;
    // Better now than after a run that cannot be had again.
    if let Some(path) = &options.record {
        store::check_writable(path)
            .map_err(|cause| Failure::new(format!("cannot write {}: {cause}", path.display())))?;
    }
    let plan = Plan { keeps_seed: true, record: options.record, ..Plan::new(level, setup) };
    Ok(app::run(|game| Box::new(Flight::new(plan, game)))?)
}
