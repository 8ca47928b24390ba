use std::path::PathBuf;

use super::options::PlayOptions;
use super::output::check_outputs;
use super::{Failure, daily, locate, terminal, with_read_log};
use crate::app::load_checked;
use crate::app::{self, Gameplay, Level, Plan, Search};
use crate::content::with_overrides;
use crate::source::Report;
use crate::text::Tag;

/// Go straight into play
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash play patterns/spiral --difficulty hard --record run.replay")]
pub struct Arguments {
    /// A stage, a bare pattern, a campaign, or an id from `list`
    file: PathBuf,
    #[command(flatten)]
    options: PlayOptions,
}

pub fn run(Arguments { file, mut options }: Arguments, language: Option<Tag>) -> Result<(), Failure> {
    let mut location = locate(&file)?;
    let day = daily::compose_in_place(&file, &mut location, &mut options.run)?;
    let (location, mut report) = (with_overrides(location, &options.run.set), Report::default());
    let logged = with_read_log(&location);
    let Some(content) = load_checked(&logged, &mut report) else { return Err(report.into()) };
    // A missing sprite or a broken track has a stand-in, so the run can go ahead.
    terminal::show_report(&report);
    let level = day.into_iter().fold(Level::new(content, location.files), Level::of_day);
    let setup = options.setup(&level.content, 0)?;
    // A refusal after the run would lose the recording.
    check_outputs(&options.record, &file, &logged.files)?;
    let plan = Plan {
        keeps_seed: true,
        record: options.record.map(|output| output.path),
        ..Plan::new(level, setup)
    };
    Ok(app::run(language, move |game| match options.autopilot {
        true => Box::new(Search::new(plan, game)),
        false => Box::new(Gameplay::new(plan, game)),
    })?)
}
