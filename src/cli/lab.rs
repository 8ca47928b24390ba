use std::path::PathBuf;

use super::options::RunOptions;
use super::{Failure, daily, locate};
use crate::app::{self, Lab};
use crate::content::{Content, with_overrides};
use crate::source::Report;
use crate::text::Tag;

/// Preview a stage, a pattern or a particle script, and see each change as it is saved
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash lab my-stage.xml --phase 2")]
pub struct Arguments {
    /// A level or its id, a particle script, a sprite or a background
    file: PathBuf,
    #[command(flatten)]
    options: RunOptions,
}

pub fn run(Arguments { file, mut options }: Arguments, language: Option<Tag>) -> Result<(), Failure> {
    let mut location = locate(&file)?;
    daily::compose_in_place(&file, &mut location, &mut options)?;
    let (location, setup) = (with_overrides(location, &options.set), options.unchecked_setup(0));
    // A broken file still opens, to be mended while the lab shows its error.
    if let Some(content) = Content::load(&location, &mut Report::default()) {
        setup.check(&content)?;
    }
    Ok(app::run(language, move |game| Box::new(Lab::new(location, setup, game)))?)
}
