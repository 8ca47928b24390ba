//! A built-in level, with the files that it reads, under a new name.

use std::collections::BTreeMap;

use crate::cli::Failure;
use crate::content::Content;
use crate::files::{File, FileName, Location, Places, is_same_name};
use crate::source::{Attribute, Element, Report};

/// Each new file's path in `levels`, and its text. The level's own comes first.
pub fn files(wanted: &str, id: &str) -> Result<Vec<(String, String)>, Failure> {
    let (level, mut report) = (find(wanted)?, Report::default());
    let Some(content) = Content::load(&level, &mut report) else { return Err(report.into()) };
    let is_needed = |file: &&File| file.name != level.name && file.name.below(&FileName::levels()).is_some();
    let needed: Vec<&File> = content.origin.files.iter().filter(is_needed).collect();
    // Several files need a folder of their own.
    let id = if needed.is_empty() || id.contains('/') {
        id.to_owned()
    } else {
        format!("{id}/{}", level.name.stem())
    };
    let entry = FileName::new(&format!("{id}.xml"));
    let moved = |file: &FileName| {
        let inside =
            level.name.folder().up_to_mod().find_map(|folder| file.below(&folder).map(str::to_owned));
        entry.folder().join(&inside.unwrap_or_else(|| file.last_part().to_owned()))
    };
    let mut names: BTreeMap<_, _> =
        needed.iter().map(|file| (file.name.clone(), moved(&file.name))).collect();
    if names.values().any(|name| is_same_name(name.as_str(), entry.as_str())) {
        return Err(Failure::new(format!(
            "`{}` needs a file called {entry} too; choose another name",
            level.id
        )));
    }
    names.insert(level.name.clone(), entry);
    let own = level.files.read(&level.name)?;
    let copy = |file: &File| Some((names[&file.name].to_string(), with_new_paths(file, &names)?));
    Ok([&own].into_iter().chain(needed).filter_map(copy).collect())
}

/// By its id, or by the name that the game shows: a player knows a spell by no other.
fn find(wanted: &str) -> Result<Location, Failure> {
    let levels = Places::default().levels();
    let is_called = |level: &&Location| {
        let root = level.files.read(&level.name).ok().and_then(|file| file.xml(&mut Report::default()));
        let names = root.iter().flat_map(|root| ["spell", "name"].map(|name| root.attribute(name))).flatten();
        names
            .flat_map(|name| name.value.split(": ").skip(1).chain([name.value.as_str()]))
            .any(|name| is_same_name(name, wanted))
    };
    let by_id = levels.iter().find(|level| is_same_name(&level.id, wanted.trim_end_matches(".xml")));
    by_id.or_else(|| levels.iter().find(is_called)).cloned().ok_or_else(|| {
        let nearest = crate::source::nearest(wanted, levels.iter().map(|level| level.id.as_str()));
        let hint =
            nearest.map_or("`starlash list` shows the ids".to_owned(), |id| format!("did you mean `{id}`?"));
        Failure::new(format!(
            "`{wanted}` is not the id or the name of a built-in stage, spell or pattern; {hint}"
        ))
    })
}

/// A file's text, with each `src` leading to the copy.
fn with_new_paths(file: &File, names: &BTreeMap<FileName, FileName>) -> Option<String> {
    let root = file.xml(&mut Report::default())?;
    let (mut text, folder) = (root.span.source().text().to_owned(), names[&file.name].folder());
    for src in sources(&root).into_iter().rev() {
        let old = file.name.sibling(&src.value)?;
        let path = match names.get(&old) {
            Some(copy) => {
                let above = std::iter::successors(Some(folder.clone()), |folder| Some(folder.folder()));
                let mut climbs = above.take_while(|above| !above.as_str().is_empty()).enumerate();
                climbs.find_map(|(climb, above)| Some("../".repeat(climb) + copy.below(&above)?))?
            }
            // A campaign's extra stage stays the built-in one.
            None => old.below(&FileName::levels())?.to_owned(),
        };
        text.replace_range(src.span.range(), &quick_xml::escape::escape(path));
    }
    Some(text)
}

/// In the order written.
fn sources(element: &Element) -> Vec<&Attribute> {
    element.attribute("src").into_iter().chain(element.children.iter().flat_map(sources)).collect()
}
