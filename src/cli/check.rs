use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Failure, terminal};
use crate::app::{foreign_warning, inspect, is_read_by_game};
use crate::files::{FileName, Location, Places, is_zip};
use crate::source::{Diagnostic, Report, Severity};
use crate::text::added_translations;

/// Find the errors and warnings in stages, patterns, particle scripts and other assets
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash check --strict levels/my-mod")]
pub struct Arguments {
    /// Files, folders, zips or ids. With none, every level and every added language is checked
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
        let files = places.files();
        added_translations(&files).into_iter().for_each(|name| checker.check(&files.location(name)));
    }
    for path in &arguments.paths {
        let found = places.locate(path);
        match (places.locate_mod(path).filter(|whole| found.is_err() || whole == path), found) {
            (Some(whole), _) => checker.check_all(&whole, &places.all_below(&whole)),
            (None, Ok(location)) => checker.check(&location),
            (None, Err(error)) => checker.fail(&error.to_string()),
        }
    }
    checker.finish(arguments.strict)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[derive(Default)]
pub struct Checker {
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

    /// A folder's or a zip's files.
    pub fn check_all(&mut self, whole: &Path, files: &[Location]) {
        // A zip that can be read is not among them, but its files are.
        let is_broken_mod = |file: &Location| {
            file.name.has_extension("zip")
                && (file.name.folder() == FileName::levels() || (is_zip(whole) && files.len() == 1))
        };
        let before = self.files;
        for file in files {
            if is_read_by_game(file) || is_broken_mod(file) {
                self.check(file);
            } else if let Some(warning) = foreign_warning(file) {
                self.show(&warning);
            }
        }
        if self.files == before {
            self.fail(&format!("{} holds nothing to check", whole.display()));
        }
    }

    fn check(&mut self, location: &Location) {
        let mut report = Report::default();
        inspect(location, &mut report);
        self.files += 1;
        report.diagnostics().iter().for_each(|problem| self.show(problem));
        if report.left_out() > 0 {
            terminal::note(format_args!("and {} more problems in {}", report.left_out(), location.id));
        }
    }

    fn show(&mut self, problem: &Diagnostic) {
        if self.shown.insert(problem.summary()) {
            *if problem.severity == Severity::Error { &mut self.errors } else { &mut self.warnings } += 1;
            terminal::show_problem(problem);
        }
    }

    pub fn finish(self, is_strict: bool) -> Result<(), Failure> {
        let Self { files, errors, warnings, .. } = self;
        let summary = format!("{}, {}", counted(errors, "error"), counted(warnings, "warning"));
        terminal::print(format_args!("checked {}: {summary}", counted(files, "file")))?;
        if errors > 0 || (is_strict && warnings > 0) { Err(Failure::reported()) } else { Ok(()) }
    }
}
