//! The art and sound that content names. A missing one has a default, so it is only a warning.

use std::sync::Arc;

use super::Content;
use super::loader::Loader;
use crate::files::{AssetKind, FileName, Files, is_same_name};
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
    /// Whether it would lose something if its file were moved away from the rest of its mod.
    pub fn needs_other_files(&self, files: &Files) -> bool {
        let is_own = |used: &AssetUse| match used.kind {
            AssetKind::Particles => files.assets(used.kind).iter().any(|script| files.is_own(script)),
            kind => files
                .asset(kind, &used.name)
                .map_or_else(|| files.own_files_among(kind).next().is_some(), |file| files.is_own(file)),
        };
        self.origin.reads_its_mod(files) || self.assets.iter().any(is_own)
    }

    /// Warns of each name that is neither a file in `files` nor one of those `inside` a file: a particle system, or an atlas's sprite.
    pub fn check_assets(&self, files: &Files, inside: &[(AssetKind, &str)], report: &mut Report) {
        for AssetUse { kind, name, span } in &self.assets {
            let stems =
                files.assets(*kind).iter().map(FileName::stem).filter(|_| *kind != AssetKind::Particles);
            let inner = inside.iter().filter(|(own, _)| own == kind).map(|&(_, name)| name);
            let known: Vec<&str> =
                stems.chain(inner).chain((*kind == AssetKind::Particles).then_some("none")).collect();
            let warning = |message: String| Diagnostic::warning(span, message);
            let is_own = files.asset(*kind, name).is_some_and(|file| files.is_own(file));
            if let Some((file, foreign)) = (!is_own).then(|| files.foreign_asset(*kind, name)).flatten() {
                report.add(warning(format!("cannot use `{}`: {foreign}", file.last_part())));
            } else if !known.iter().any(|known| is_same_name(known, name)) {
                let message =
                    format!("there is no `{name}` among the {}; a default stands in", kind.folder());
                report.add(warning(message).suggest(name, known));
            }
        }
    }
}
