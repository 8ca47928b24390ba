use std::io;
use std::path::Path;

use super::{Failure, terminal};
use crate::files::{Places, player_folder};
use crate::platform::storage;

const STAGE: &str = include_str!("../../assets/starter/stage.xml");
const SCHEMAS: [(&str, &str); 3] = [
    ("starlash.xsd", include_str!("../../assets/starter/starlash.xsd")),
    ("starlash-patterns.xsd", include_str!("../../assets/starter/starlash-patterns.xsd")),
    ("starlash-bulletml.xsd", include_str!("../../assets/starter/starlash-bulletml.xsd")),
];

/// Write a commented starter stage into the player's `levels` folder, and print its path
#[derive(clap::Args)]
#[command(after_help = "Example:\n  starlash new first-flight && starlash lab first-flight")]
pub struct Arguments {
    /// The new level's id. With a folder, as in `my-mod/stage`, it has room for art of its own
    name: String,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let id = level_id(&arguments.name).map_err(Failure::new)?;
    let home =
        player_folder().ok_or_else(|| Failure::new("there is no player's folder; set STARLASH_HOME"))?;
    let path = std::path::absolute(home.join("levels").join(format!("{id}.xml")))?;
    storage::write_new(&path, starter(id).as_bytes()).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists if path.exists() => Failure::new(format!(
            "{} exists already and is left as it is; choose another name",
            path.display()
        )),
        _ => Failure::new(format!("cannot write {}: {error}", path.display())),
    })?;
    // The schema only helps editors, and one that is there already stays.
    for (name, schema) in SCHEMAS {
        let _ = storage::write_new(&path.with_file_name(name), schema.as_bytes());
    }
    terminal::print(path.display())?;
    let words = shlex::try_join(id.starts_with('-').then_some("--").into_iter().chain([id]))?;
    terminal::note(format_args!("Open it in an editor, and watch it change with: starlash lab {words}"));
    Ok(())
}

/// A name that stays inside `levels`, is listed there, and is a file name on every platform.
fn level_id(name: &str) -> Result<&str, String> {
    let is_xml = Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml"));
    let id = if is_xml { &name[..name.len() - ".xml".len()] } else { name };
    if let Some(character) = id.chars().find(|&c| c.is_control() || "\\:*?\"<>|\u{fffe}\u{ffff}".contains(c))
    {
        return Err(format!("a level's name cannot hold {character:?}"));
    }
    if id.split('/').any(|part| part.trim().is_empty() || part.starts_with('.')) {
        return Err(format!(
            "{name:?} is not a level's name; write one such as first-flight or my-mod/stage"
        ));
    }
    if let Some(own) = Places::default().levels().iter().find(|level| level.id.eq_ignore_ascii_case(id)) {
        return Err(format!("`{}` is the id of a built-in level; choose another name", own.id));
    }
    Ok(id)
}

/// `my-mod/stage` is named after its folder.
fn starter(id: &str) -> String {
    let name = id.rsplit('/').find(|&part| part != "stage").unwrap_or(id);
    STAGE.replace("{name}", &quick_xml::escape::escape(name))
}
