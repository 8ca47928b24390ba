mod copy;

use std::path::{Path, PathBuf};

use super::{Failure, terminal};
use crate::files::{Folder, Places, check_portable, player_folder};
use crate::platform::storage;

const STAGE: &str = include_str!("../../assets/starter/stage.xml");
const SCHEMAS: [(&str, &str); 3] = [
    ("starlash.xsd", include_str!("../../assets/starter/starlash.xsd")),
    ("starlash-patterns.xsd", include_str!("../../assets/starter/starlash-patterns.xsd")),
    ("starlash-bulletml.xsd", include_str!("../../assets/starter/starlash-bulletml.xsd")),
];

/// Write a commented starter stage, or a copy of a built-in level, into the player's `levels` folder, and print its path
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  starlash new first-flight && starlash lab first-flight\n  starlash new my-river --from campaign/2-glass-river/stage\n  starlash new my-spell --from \"Night Bloom\""
)]
pub struct Arguments {
    /// The new level's id. With a folder, as in `my-mod/stage`, it has room for art of its own
    name: String,
    /// Copy this built-in stage, spell or pattern, with the files that it needs. Give its id or its name
    #[arg(long, value_name = "ID")]
    from: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let id = level_id(&arguments.name).map_err(Failure::new)?;
    let home =
        player_folder().ok_or_else(|| Failure::new("there is no player's folder; set STARLASH_HOME"))?;
    let files = match &arguments.from {
        Some(wanted) => copy::files(wanted, id)?,
        None => vec![(format!("{id}.xml"), starter(id))],
    };
    let path = write_all(&std::path::absolute(home.join("levels"))?, &files)?;
    let id = files[0].0.trim_end_matches(".xml");
    // The schema only helps editors, and one that is there already stays.
    for (name, schema) in SCHEMAS {
        let _ = storage::write_new(&path.with_file_name(name), schema.as_bytes());
    }
    terminal::print(path.display())?;
    let words = shlex::try_join(id.starts_with('-').then_some("--").into_iter().chain([id]))?;
    terminal::note(format_args!("Open it in an editor, and watch it change with: starlash lab {words}"));
    Ok(())
}

/// Writes all of the files or none, and gives the first one's path. One that it only needs may be there already.
fn write_all(levels: &Path, files: &[(String, String)]) -> Result<PathBuf, Failure> {
    let (folder, mut missing) = (Folder::on_disk(levels.to_owned()), Vec::new());
    for (index, (path, text)) in files.iter().enumerate() {
        match folder.find(path).map(|found| levels.join(found)) {
            None => missing.push((levels.join(path), text)),
            Some(found)
                if index > 0 && storage::read(&found, usize::MAX).is_ok_and(|own| own == text.as_bytes()) => {
            }
            Some(found) => {
                let found = found.display();
                return Err(Failure::new(format!(
                    "{found} exists already and is left as it is; choose another name"
                )));
            }
        }
    }
    for (path, text) in missing.iter().rev() {
        storage::write_new(path, text.as_bytes())
            .map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))?;
    }
    Ok(levels.join(&files[0].0))
}

/// A name that stays inside `levels`, is listed there, and is a file name on every platform.
fn level_id(name: &str) -> Result<&str, String> {
    let is_xml = Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml"));
    let id = if is_xml { &name[..name.len() - ".xml".len()] } else { name };
    if id.split('/').any(|part| part.trim().is_empty() || part.starts_with('.')) {
        return Err(format!(
            "{name:?} is not a level's name; write one such as first-flight or my-mod/stage"
        ));
    }
    check_portable(id).and_then(|()| check_portable(&format!("{id}.xml"))).map_err(|why| why.to_string())?;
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
