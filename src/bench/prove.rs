//! How long `prove` takes, with its widest margin and its safe spots: `cargo bench --bench prove`.

use std::process::ExitCode;

use crate::autopilot::{Margin, Progress, Proof, Request};
use crate::content::{Content, Difficulty};
use crate::files::{Location, Places};
use crate::platform::Instant;
use crate::sim::Setup;
use crate::source::Report;

const PATTERN_SECONDS: f32 = 5.0;
const STAGE_SECONDS: f32 = 60.0;

const PATTERNS: [(&str, &str); 3] = [
    (
        "aimed rings",
        r#"<pattern>
            <shooter direction="360 * $rand" count="44" spread="360" speed="1.2" interval="10"/>
            <shooter direction="aim" count="5" spread="40" speed="3" interval="20"/>
        </pattern>"#,
    ),
    // Most of the field is safe, so few points of the grid die early.
    ("spokes", r#"<shooter direction="0" count="20" spread="360" speed="1" interval="4"/>"#),
    ("closed rings", r#"<shooter direction="0" count="500" spread="360" speed="2" interval="90"/>"#),
];

/// Prints a line, and says whether it was within the budget.
fn measure(level: &Location, budget: f32) -> bool {
    let mut report = Report::default();
    let content = Content::load(level, &mut report).unwrap_or_else(|| panic!("{report}"));
    let setup = Setup { difficulty: Difficulty::Lunatic, ..Setup::default() };
    let request =
        Request { margin: Margin::WIDEST, alone: false, for_score: false, spots: true, rating_runs: None };
    let start = Instant::now();
    let proof = Proof::find(&content, setup, request, &Progress::default());
    let seconds = start.elapsed().as_secs_f32();
    let peaks = proof.reports.iter().flat_map(|report| &report.flown).map(|flown| flown.peak_bullets);
    let verdict = proof.clearance().map_or("no route".to_owned(), |units| format!("clearance {units:.1}"));
    println!(
        "{:40} {:5} bullets  {seconds:5.1} s of {budget:2}  {verdict}",
        level.id,
        peaks.max().unwrap_or(0)
    );
    seconds < budget
}

/// Prints the figures.
pub fn run() -> ExitCode {
    let patterns = PATTERNS.map(|(name, text)| (Location::in_memory(name, text), PATTERN_SECONDS));
    let stages = Places::new([]).levels().into_iter().filter(|level| level.id.ends_with("/stage"));
    let levels = patterns.into_iter().chain(stages.map(|stage| (stage, STAGE_SECONDS)));
    let slow = levels.filter(|(level, budget)| !measure(level, *budget)).count();
    if slow == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
