//! Telling the game's own content from a mod's.

use std::collections::BTreeSet;

use super::{Origin, ShipKind};
use crate::files::{FileName, Files};

impl Origin {
    /// Whether every file that the level and the rules use is this release's own, or a faithful copy of it.
    pub fn is_built_in(&self) -> bool {
        self.are_built_in(&self.needed)
    }

    /// The same, of a level whose own file the game wrote.
    pub fn is_built_in_but_for_entry(&self) -> bool {
        self.are_built_in(&self.needed.iter().filter(|&name| *name != self.entry).cloned().collect())
    }

    /// The same for a ship's files, which matter only to the runs that fly it.
    pub fn is_ship_built_in(&self, ship: &ShipKind) -> bool {
        self.are_built_in(&ship.files)
    }

    /// Whether it uses another file of its mod.
    pub(super) fn reads_its_mod(&self, files: &Files) -> bool {
        self.needed
            .iter()
            .any(|name| *name != self.entry && files.is_own(name) && files.disk_path(name).is_some())
    }

    fn are_built_in(&self, names: &BTreeSet<FileName>) -> bool {
        self.files.iter().all(|file| !names.contains(&file.name) || file.is_built_in())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::content::Content;
    use crate::files::{FileName, Files, Location, Places};
    use crate::source::Report;

    fn is_built_in_with(name: &str, text: &str) -> bool {
        let ring = Places::default().locate(Path::new("patterns/ring")).unwrap();
        let location = Location { files: ring.files.clone().with(name, text), ..ring };
        let content = Content::load(&location, &mut Report::default()).unwrap();
        content.origin.is_built_in() && content.origin.is_ship_built_in(&content.ships[0])
    }

    #[test]
    fn a_copy_is_built_in_whatever_its_line_ends_until_it_is_altered() {
        for name in ["levels/patterns/ring.xml", "assets/rules.toml", "assets/ships/tulip.xml"] {
            let file = Files::built_in().read(&FileName::new(name)).unwrap();
            let text = file.text(&mut Report::default()).unwrap().text().to_owned();
            assert!(is_built_in_with(name, &format!("\u{feff}{}", text.replace('\n', "\r\n"))), "{name}");
            assert!(!is_built_in_with(name, &format!("{text}\n")), "{name}");
        }
    }
}
