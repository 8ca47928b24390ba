mod picture;

use std::path::PathBuf;

use super::bar::with_bar;
use super::options::RunOptions;
use super::output::{Format, Output, check_outputs};
use super::{Failure, daily, locate, terminal, with_read_log};
use crate::autopilot::{Attempt, Margin, Proof, Request, Verdict};
use crate::content::{Content, with_overrides};
use crate::replay::{Assist, Recording};
use crate::sim::{Extent, Setup};
use crate::source::Report;

const DEFAULT_RUNS: u32 = 20;

/// Search for a route with no miss and no bomb, and measure how fair a level is
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    starlash prove patterns/spiral --difficulty hard --picture spiral.png\n  \
    starlash prove my-stage.xml --alone --margin 5 --no-spots")]
pub struct Arguments {
    /// A stage, a phase, a bare pattern, a campaign, or an id from `list`
    file: PathBuf,
    #[command(flatten)]
    run: RunOptions,
    /// Prove every phase by itself, as --phase does for one: can it be outlasted, and can it be beaten?
    #[arg(long, conflicts_with = "record")]
    alone: bool,
    /// Search for a high score, cracks included: the level's par
    #[arg(long)]
    for_score: bool,
    /// Only look for a route that keeps this many units from everything, which is quicker
    #[arg(long, value_name = "UNITS", value_parser = margin)]
    margin: Option<Margin>,
    /// Do not look for safe spots
    #[arg(long)]
    no_spots: bool,
    /// Also count the misses of a model of a human player
    #[arg(long)]
    rating: bool,
    /// How many seeds the rating is a mean of
    #[arg(long, value_name = "N", requires = "rating", default_value_t = DEFAULT_RUNS,
        value_parser = clap::value_parser!(u32).range(1..=10_000))]
    runs: u32,
    /// Write the route to this file as a replay
    #[arg(long, value_name = "OUT", value_parser = Output::replay_parser())]
    record: Option<Output>,
    /// Draw the route and the safe spots
    #[arg(long, value_name = "X.png", value_parser = png_path)]
    picture: Option<Output>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn margin(text: &str) -> Result<Margin, &'static str> {
    let units = text.parse().ok().filter(|units| (0.0..=200.0).contains(units));
    units.map(Margin::exactly).ok_or("a margin is a number from 0 to 200")
}

fn png_path(text: &str) -> Result<Output, &'static str> {
    text.to_lowercase()
        .ends_with(".png")
        .then(|| Output { path: text.into(), format: Format::Png })
        .ok_or("the picture is a PNG, so end its name in .png")
}

pub fn run(mut arguments: Arguments) -> Result<(), Failure> {
    let mut location = locate(&arguments.file)?;
    daily::compose_in_place(&arguments.file, &mut location, &mut arguments.run)?;
    let location = with_read_log(&with_overrides(location, &arguments.run.set));
    let mut problems = Report::default();
    let Some(content) = Content::load(&location, &mut problems) else { return Err(problems.into()) };
    terminal::show_report(&problems);
    check_outputs(arguments.record.iter().chain(&arguments.picture), &arguments.file, &location.files)?;
    let extent = if arguments.run.stage.is_some() { Extent::Stage } else { Extent::Everything };
    let setup = Setup { extent, ..arguments.run.setup(&content, 0)? };
    let usual = Request::usual(&location);
    let request = Request {
        margin: arguments.margin.unwrap_or(if arguments.for_score { Margin::DARING } else { usual.margin }),
        for_score: arguments.for_score,
        alone: arguments.alone || usual.alone,
        spots: !arguments.no_spots,
        rating_runs: arguments.rating.then_some(arguments.runs),
    };
    let proof = with_bar("proving", |progress| Proof::find(&content, setup, request, progress));
    let verdict = Verdict::new(&proof).map_err(|problem| Failure::new(problem.to_string()))?;
    let mut warnings = Report::default();
    proof.warnings().for_each(|warning| warnings.add(warning.clone()));
    terminal::show_report(&warnings);
    let printed = match arguments.json {
        true => terminal::print_json(&verdict),
        false => verdict.lines().iter().try_for_each(terminal::print),
    };
    match &arguments.record {
        Some(record) if verdict.route_found => record.write(&replay_of(&proof.attempts[0])?)?,
        Some(Output { path, .. }) => terminal::note(format_args!(
            "{} was not written, since there is no route to record",
            path.display()
        )),
        None => {}
    }
    if let Some(output) = &arguments.picture {
        output.write(&picture::draw(&proof, &verdict)?)?;
    }
    if verdict.route_found { Ok(printed?) } else { Err(Failure::reported()) }
}

fn replay_of(attempt: &Attempt) -> Result<Vec<u8>, Failure> {
    let mut recording = Recording::of(&attempt.start, &attempt.route.inputs);
    recording.notes.assists.insert(Assist::Autopilot);
    Ok(recording.to_bytes()?)
}
