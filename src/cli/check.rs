use std::collections::BTreeSet;
use std::path::PathBuf;

use super::{Failure, terminal};
use crate::app::inspect;
use crate::files::{AssetKind, FileName, Location, Places};
use crate::source::{Report, Severity};

/// Find the errors and warnings in stages, patterns, particle scripts and other assets
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash check --strict levels/my-mod")]
pub struct Arguments {
    /// Files, folders or ids. With none, every level is checked
    paths: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let places = Places::usual();
    let mut checker = Checker::default();
    if arguments.paths.is_empty() {
        places.levels().iter().for_each(|location| checker.check(location));
    }
    for path in &arguments.paths {
        let found = match path.is_dir() {
            true => {
                Ok(places.all_below(path).into_iter().filter(|location| is_known(&location.name)).collect())
            }
            false => places.locate(path).map(|location| vec![location]).map_err(|error| error.to_string()),
        };
        match found {
            Ok(locations) if locations.is_empty() => {
                checker.fail(&format!("{} holds nothing to check", path.display()))
            }
            Ok(locations) => locations.iter().for_each(|location| checker.check(location)),
            Err(message) => checker.fail(&message),
        }
    }
    let Checker { files, errors, warnings, .. } = checker;
    let summary = format!("{}, {}", counted(errors, "error"), counted(warnings, "warning"));
    terminal::print(format_args!("checked {}: {summary}", counted(files, "file")))?;
    if errors > 0 || (arguments.strict && warnings > 0) { Err(Failure::reported()) } else { Ok(()) }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn is_known(name: &FileName) -> bool {
    AssetKind::ALL.iter().any(|kind| kind.accepts(name))
}

#[derive(Default)]
struct Checker {
    files: usize,
    errors: usize,
    warnings: usize,
    /// A file that several levels name has its problems shown once.
    shown: BTreeSet<String>,
}

impl Checker {
    fn fail(&mut self, message: &str) {
        self.errors += 1;
        terminal::note(format_args!("error: {message}"));
    }

    fn check(&mut self, location: &Location) {
        let mut report = Report::default();
        inspect(location, &mut report);
        self.files += 1;
        for problem in report.diagnostics().iter().filter(|problem| self.shown.insert(problem.summary())) {
            *if problem.severity == Severity::Error { &mut self.errors } else { &mut self.warnings } += 1;
            terminal::show_problem(problem);
        }
        if report.left_out() > 0 {
            terminal::note(format_args!("and {} more problems in {}", report.left_out(), location.id));
        }
    }
}
