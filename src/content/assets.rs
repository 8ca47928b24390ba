//! The art and sound that content names. A missing one has a default, so it is only a warning.

use std::sync::Arc;

use super::Content;
use super::loader::Loader;
use crate::files::{AssetKind, FileName, Files};
use crate::source::{Diagnostic, Element, Report, Span};

pub type AssetName = Arc<str>;

#[derive(Clone, Debug)]
pub struct AssetUse {
    pub kind: AssetKind,
    /// A file's stem, or for particles the name of a system.
    pub name: AssetName,
    pub span: Span,
}

impl Loader<'_> {
    pub(super) fn asset(&mut self, element: &Element, attribute: &str, kind: AssetKind) -> Option<AssetName> {
        let given = element.attribute(attribute)?;
        let name = AssetName::from(given.value.as_str());
        self.assets.push(AssetUse { kind, name: name.clone(), span: given.span.clone() });
        Some(name)
    }
}

impl Content {
    /// Warns of each name that is neither a file in `files` nor one of the particle `systems`.
    pub fn check_assets(&self, files: &Files, systems: &[&str], report: &mut Report) {
        for AssetUse { kind, name, span } in &self.assets {
            let known: Vec<&str> = match kind {
                AssetKind::Particles => systems.iter().copied().chain(["none"]).collect(),
                _ => files.assets(*kind).iter().map(FileName::stem).collect(),
            };
            if !known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                let message =
                    format!("there is no `{name}` among the {}; a default stands in", kind.folder());
                report.add(Diagnostic::warning(span, message).suggest(name, known));
            }
        }
    }
}
