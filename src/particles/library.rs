//! Systems by name.

use std::collections::BTreeMap;

use super::inherit::definitions;
use super::system::{Resources, System};
use super::texture::Catalogue;
use crate::files::{AssetKind, File, Files};
use crate::source::{Diagnostic, Report, Span};

#[derive(Clone, Debug, Default)]
pub struct Library {
    systems: Vec<System>,
    /// Each system's index and heading, by its name in lower case.
    by_name: BTreeMap<String, (usize, Span)>,
}

impl Library {
    /// The systems of every particle script among the assets. A mod's replace the game's.
    pub fn load(files: &Files, report: &mut Report) -> Self {
        let catalogue = Catalogue::load(files, report);
        let (mut own, mut general) = (Self::default(), Self::default());
        // `assets` leaves out a script that shares its file name with a mod's, but names are what count here.
        for name in files.all_assets(AssetKind::Particles) {
            if let Some(file) = files.open(&name, report) {
                let library = if files.is_own(&name) { &mut own } else { &mut general };
                library.add(&file, files, &catalogue, report);
            }
        }
        for system in general.systems {
            let key = system.name().to_lowercase();
            if !own.by_name.contains_key(&key) {
                own.insert(system, general.by_name[&key].1.clone());
            }
        }
        own
    }

    /// The systems of one script. Those with errors are left out.
    pub fn read(file: &File, files: &Files, report: &mut Report) -> Self {
        let (mut library, errors) = (Self::default(), report.error_count());
        library.add(file, files, &Catalogue::load(files, report), report);
        if library.systems.is_empty() && report.error_count() == errors {
            let place = file.error("").span;
            report.add(
                Diagnostic::warning(&place, "the script has no system")
                    .hint("write `particle_system NAME { ... }`"),
            );
        }
        library
    }

    /// The system with this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&System> {
        self.by_name.get(&name.to_lowercase()).map(|&(index, _)| &self.systems[index])
    }

    /// In the order written.
    pub fn systems(&self) -> &[System] {
        &self.systems
    }

    fn add(&mut self, file: &File, files: &Files, catalogue: &Catalogue, report: &mut Report) {
        let around = Resources { script: &file.name, files, catalogue };
        for definition in definitions(file, files, report) {
            let errors = report.error_count();
            let system = System::read(&definition, &around, report);
            if let Some((_, first)) = self.by_name.get(&definition.name.to_lowercase()) {
                let message = format!("a second system is named `{}`; it is ignored", definition.name);
                report.add(
                    Diagnostic::warning(&definition.span, message).hint(format!("the first is at {first}")),
                );
            } else if report.error_count() == errors {
                self.insert(system, definition.span);
            }
        }
    }

    fn insert(&mut self, system: System, heading: Span) {
        self.by_name.insert(system.name().to_lowercase(), (self.systems.len(), heading));
        self.systems.push(system);
    }
}
