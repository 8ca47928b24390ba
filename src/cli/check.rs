use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use crate::content::{Content, check_library};
use crate::files::{AssetKind, File, FileName, Files, Location, Places};
use crate::particles::Library;
use crate::pattern::Looks;
use crate::source::{Report, Severity};
use crate::{audio, view};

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
    writeln!(io::stdout(), "checked {}: {summary}", counted(files, "file"))?;
    if errors > 0 || (arguments.strict && warnings > 0) { Err(Failure::said()) } else { Ok(()) }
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
    /// A file that several levels name has its problems told once.
    told: BTreeSet<String>,
}

impl Checker {
    fn fail(&mut self, message: &str) {
        self.errors += 1;
        eprintln!("error: {message}\n");
    }

    fn check(&mut self, location: &Location) {
        let mut report = Report::default();
        check_any(location, &mut report);
        self.files += 1;
        for problem in report.diagnostics().iter().filter(|problem| self.told.insert(problem.summary())) {
            *if problem.severity == Severity::Error { &mut self.errors } else { &mut self.warnings } += 1;
            eprintln!("{problem}\n");
        }
        if report.left_out() > 0 {
            eprintln!("and {} more problems in {}\n", report.left_out(), location.id);
        }
    }
}

fn check_any(location: &Location, report: &mut Report) {
    let files = &location.files;
    let Some(file) = files.open(&location.name, report) else { return };
    if let Some(kind) = [AssetKind::Sprite, AssetKind::Music, AssetKind::Particles]
        .iter()
        .find(|kind| kind.accepts(&file.name))
    {
        return check_asset(*kind, &file, files, report);
    }
    match file.xml(&mut Report::default()).as_ref().map(|root| root.name.as_str()) {
        Some("library" | "ship") => check_library(location, report),
        Some("background") => check_asset(AssetKind::Background, &file, files, report),
        Some("bullets") => check_asset(AssetKind::Bullets, &file, files, report),
        _ => drop(load_checked(location, report)),
    }
}

fn check_asset(kind: AssetKind, file: &File, files: &Files, report: &mut Report) {
    match kind {
        AssetKind::Sprite => view::check_sprite(file, files, report),
        AssetKind::Background => view::check_background(file, files, report),
        AssetKind::Music | AssetKind::Sound => audio::check(file, report),
        AssetKind::Particles => drop(Library::read(file, files, report)),
        AssetKind::Bullets if files.assets(kind).contains(&file.name) => drop(Looks::load(files, report)),
        AssetKind::Bullets => {
            report.add(
                file.error("bullet kinds are read only from a mod's `bullets` folder")
                    .hint("move the file there"),
            );
        }
        AssetKind::Ship => {}
    }
}

/// Loads a level, and also reports on the art and sound that it names.
pub(super) fn load_checked(location: &Location, report: &mut Report) -> Option<std::sync::Arc<Content>> {
    let (content, files) = (Content::load(location, report)?, &location.files);
    let library = Library::load(files, report);
    content.check_assets(
        files,
        &library.systems().iter().map(|system| system.name()).collect::<Vec<_>>(),
        report,
    );
    let named: BTreeSet<_> = content
        .assets
        .iter()
        .filter_map(|used| Some((used.kind, files.asset(used.kind, &used.name)?)))
        .collect();
    for (kind, name) in named.into_iter().filter(|(_, name)| name.below(files.home()).is_some()) {
        files.open(name, report).inspect(|file| check_asset(kind, file, files, report));
    }
    Some(content)
}
