use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::check::Checker;
use super::output::{Format, Output, check_outputs};
use super::{Failure, terminal};
use crate::app::is_read_by_game;
use crate::content::{About, Content, Entry, catalog_of};
use crate::files::{
    ABOUT_FILE, File, FileName, Location, MOST_FILES, MOST_UNPACKED_BYTES, Places, check_portable, composed,
    folded, zip,
};
use crate::source::Report;

/// Files for people, which go with a mod though the game does not read them.
const PAPERS: [&str; 7] = ["readme", "license", "licence", "copying", "credits", "changelog", "notice"];

/// Check a mod, and pack it into a zip that others drop into `levels` or onto the window
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  starlash pack first-flight --out first-flight.zip --author You --version 1.0"
)]
pub struct Arguments {
    /// A mod's folder, its name in `levels`, or a level of it
    #[arg(value_name = "MOD")]
    source: PathBuf,
    /// The zip to write
    #[arg(long, value_name = "X.zip")]
    out: PathBuf,
    /// By default, the one in its mod.xml or else its first level's
    #[arg(long)]
    name: Option<String>,
    /// By default, the one in its mod.xml or else its first level's
    #[arg(long)]
    author: Option<String>,
    /// By default, the one in its mod.xml or else 1.0
    #[arg(long)]
    version: Option<String>,
}

pub fn run(Arguments { source, out, name, author, version }: Arguments) -> Result<(), Failure> {
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        return Err(Failure::new("the game knows a mod by its extension, so --out must end in .zip"));
    }
    let (all, mut checker) = (gather(&source)?, Checker::default());
    checker.check_all(&source, &all);
    checker.finish(false).map_err(|_| Failure::new("nothing was packed; mend the errors above"))?;
    let (packed, left_out): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|file| is_read_by_game(file) || is_paper(&file.name));
    let entries = catalog_of(packed.clone());
    let first = Entry::first_to_play(&entries)
        .ok_or_else(|| Failure::new(format!("{} holds no level", source.display())))?;
    let output = Output { path: out, format: Format::Mod };
    check_outputs([&output], &source, &first.location.files)?;

    let mut files = read_all(&packed)?;
    let guessed = About {
        name: Some(first.name.clone()),
        author: entries.iter().find_map(|entry| entry.author.clone()),
        version: Some("1.0".to_owned()),
    };
    let about = About { name, author, version }.or(take_about(&mut files)?).or(guessed);
    files.insert(ABOUT_FILE.to_owned(), (ABOUT_FILE.to_owned(), File::in_memory(ABOUT_FILE, about.to_xml())));
    output.write(&zipped(&files, &output.path)?)?;

    for file in
        left_out.iter().filter(|file| !file.name.has_extension("xsd") && !file.name.has_extension("zip"))
    {
        terminal::note(format_args!(
            "note: left out {}, which the game does not read",
            file.files.shown(&file.name)
        ));
    }
    let About { name, author, version } = about;
    let by = author
        .map_or_else(|| ", with no author (--author names one)".to_owned(), |author| format!(" by {author}"));
    let (name, version, path) =
        (name.unwrap_or_default(), version.unwrap_or_default(), output.path.display());
    Ok(terminal::print(format_args!("packed {name} {version}{by}: {} files in {path}", files.len()))?)
}

/// A level in a mod of its own stands for that mod. Any other has to need no second file.
fn gather(source: &Path) -> Result<Vec<Location>, Failure> {
    let places = Places::usual();
    if let Some(folder) = places.locate_mod(source) {
        return Ok(places.as_one_mod(&folder));
    }
    let level = places.locate(source)?;
    let Some((name, folder)) = level.files.own_folder() else {
        return Err(Failure::new(format!(
            "`{}` is built in; `starlash new NAME --from {0}` makes a mod of it",
            level.id
        )));
    };
    if name.is_installed_mod() || About::above(&level).is_some_and(|(at, _)| at != FileName::levels()) {
        return Ok(places.as_one_mod(folder));
    }
    match Content::load(&level, &mut Report::default()) {
        Some(content) if content.needs_other_files(&level.files) => Err(Failure::new(format!(
            "{} needs other files; put them all in a folder of their own, and pack that",
            source.display()
        ))),
        _ => Ok(vec![level]),
    }
}

fn is_paper(name: &FileName) -> bool {
    let (lower, is_plain) = (name.last_part().to_lowercase(), name.stem() == name.last_part());
    PAPERS.iter().any(|paper| lower.starts_with(paper))
        && (is_plain || name.has_extension("txt") || name.has_extension("md"))
}

/// Each file with its path in the zip, by that path folded.
type Contents = BTreeMap<String, (String, File)>;

fn read_all(locations: &[Location]) -> Result<Contents, Failure> {
    let mut contents = Contents::new();
    for Location { name, files, .. } in locations {
        let failure = |why: String| Failure::new(format!("cannot pack {}: {why}", files.shown(name)));
        let inside =
            files.own_folder().and_then(|(root, _)| name.below(root)).filter(|_| locations.len() > 1);
        let path = composed(inside.unwrap_or(name.last_part()));
        check_portable(&path).map_err(|why| failure(why.to_string()))?;
        let file = files.read(name).map_err(|why| failure(why.to_string()))?;
        if let Some((_, twin)) = contents.insert(folded(&path), (path, file)) {
            return Err(failure(format!("Windows and macOS would take it for {}; rename one", twin.path)));
        }
    }
    Ok(contents)
}

fn take_about(files: &mut Contents) -> Result<About, Failure> {
    let Some((_, file)) = files.remove(ABOUT_FILE) else { return Ok(About::default()) };
    About::read(&file, &mut Report::default()).ok_or_else(|| {
        Failure::new(format!("a zip keeps the mod's name in {ABOUT_FILE}, so rename {}", file.path))
    })
}

/// In one folder, so that unpacking it by hand gives a mod too.
fn zipped(files: &Contents, out: &Path) -> Result<Vec<u8>, Failure> {
    if files.len() > MOST_FILES
        || files.values().map(|(_, file)| file.bytes.len() as u64).sum::<u64>() > MOST_UNPACKED_BYTES
    {
        return Err(Failure::new(format!(
            "a zip holds at most {MOST_FILES} files and {} MiB",
            MOST_UNPACKED_BYTES >> 20
        )));
    }
    let stem = composed(&out.file_stem().unwrap_or_default().to_string_lossy());
    let folder = if stem.starts_with('.') || check_portable(&stem).is_err() { "mod" } else { &stem };
    Ok(zip(files.values().map(|(path, file)| (format!("{folder}/{path}"), &*file.bytes)))?)
}
