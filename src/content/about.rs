//! What a mod says of itself in its `mod.xml`.

use quick_xml::escape::escape;

use super::values::label;
use crate::files::{ABOUT_FILE, File, FileName, Location};
use crate::source::{Report, printable};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    pub version: Option<String>,
}

impl About {
    /// None if the file is something else, such as a level of that name.
    pub fn read(file: &File, report: &mut Report) -> Option<Self> {
        file.root_name().filter(|root| root == "mod")?;
        let root = file.xml(report)?;
        root.expect_only(&["name", "author", "version"], &[], report);
        Some(Self {
            name: label(&root, "name"),
            author: label(&root, "author"),
            version: label(&root, "version"),
        })
    }

    /// The nearest one above a level in its mod, with its folder.
    pub fn above(level: &Location) -> Option<(FileName, Self)> {
        level.files.home().up_to_mod().find_map(|folder| {
            let file = level.files.read(&folder.join(ABOUT_FILE)).ok()?;
            Some((folder, Self::read(&file, &mut Report::default())?))
        })
    }

    /// With what it leaves out taken from `other`.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self {
            name: self.name.or(other.name),
            author: self.author.or(other.author),
            version: self.version.or(other.version),
        }
    }

    pub fn to_xml(&self) -> String {
        let fields = [("name", &self.name), ("author", &self.author), ("version", &self.version)];
        let attribute = |(name, value): (&str, &Option<String>)| {
            Some(format!(r#" {name}="{}""#, escape(printable(value.as_ref()?))))
        };
        format!("<mod{}/>\n", fields.into_iter().filter_map(attribute).collect::<String>())
    }
}
