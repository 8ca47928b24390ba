use std::io;
use std::sync::Arc;

use super::{ArchiveError, AssetKind, FileName, Foreign, built_in};
use crate::source::{
    Diagnostic, Element, MAX_TEXT_BYTES, Report, Source, decode, decode_any_size, parse_xml, root_name,
};

const MAX_MEDIA_BYTES: usize = 64 << 20;
/// Editors put pictures and data of their own inside.
const MAX_SVG_BYTES: usize = 16 << 20;

/// A file's bytes, with both of its names.
#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct File {
    pub name: FileName,
    /// What messages call it: its path on disk, if it has one.
    pub path: String,
    #[cfg_attr(target_family = "wasm", serde(with = "crate::platform::as_bytes"))]
    pub bytes: Arc<[u8]>,
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("there is no such file")]
    Missing,
    #[error("it lies outside the mod's own folder, and is not built in")]
    Outside,
    #[error("it is not an ordinary file")]
    NotAFile,
    #[error("it is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("it is a whole mod, and not one file")]
    WholeMod,
    #[error(transparent)]
    Foreign(#[from] Foreign),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

impl File {
    pub fn in_memory(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self { name: FileName::new(name), path: name.to_owned(), bytes: Arc::from(bytes.as_ref()) }
    }

    /// The most bytes that a file of this name may have, if it is of a kind that is read at all.
    pub(super) fn limit(name: &FileName) -> Result<usize, Foreign> {
        match Foreign::of(name) {
            Some(foreign) => Err(foreign),
            None if name.has_extension("svg") => Ok(MAX_SVG_BYTES),
            None if is_media(name) => Ok(MAX_MEDIA_BYTES),
            None => Ok(MAX_TEXT_BYTES),
        }
    }

    pub fn text(&self, report: &mut Report) -> Option<Arc<Source>> {
        if self.name.has_extension("svg") {
            decode_any_size(&self.path, &self.bytes, report)
        } else if is_media(&self.name) {
            let problem = self.error("this is a picture or a recording, and not a level");
            report.ok(Err(
                problem.hint("put it in a mod's `sprites` or `music` folder, and name it in a stage")
            ))
        } else {
            decode(&self.path, &self.bytes, report)
        }
    }

    pub fn xml(&self, report: &mut Report) -> Option<Element> {
        parse_xml(&self.text(report)?, report)
    }

    /// The name of its first element, however broken the rest is.
    pub fn root_name(&self) -> Option<String> {
        root_name(self.text(&mut Report::default())?.text())
    }

    /// Whether the binary holds the same text under the same name. Encodings and line ends may differ.
    pub fn is_built_in(&self) -> bool {
        let text = |bytes: &[u8]| decode(&self.path, bytes, &mut Report::default());
        built_in::read(&self.name).as_deref().is_some_and(|own| {
            *own == *self.bytes || text(own).zip(text(&self.bytes)).is_some_and(|(a, b)| a.text() == b.text())
        })
    }

    /// An error about the file as a whole.
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::file_error(&self.path, message)
    }
}

fn is_media(name: &FileName) -> bool {
    let is_text = name.has_extension("svg") || name.has_extension("score");
    !is_text && [AssetKind::Sprite, AssetKind::Music].iter().any(|kind| kind.accepts(name))
}
