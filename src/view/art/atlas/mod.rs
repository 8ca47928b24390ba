//! The atlas files of Aseprite and TexturePacker, which say where each frame lies in a picture.

mod json;
mod xml;

use std::collections::BTreeSet;

use super::flip_book::Cell;
use crate::files::{AssetKind, File, FileName, Files, is_same_name};
use crate::source::Report;

/// One picture's frames.
pub struct Atlas {
    /// The picture, as the file names it.
    image: String,
    frames: Vec<Frame>,
    tags: Vec<Tag>,
}

struct Frame {
    name: String,
    cell: Cell,
}

/// An animation that Aseprite names.
struct Tag {
    name: String,
    frames: Vec<usize>,
}

impl Frame {
    /// `walk/01.png` is called `walk-01`.
    fn new(path: &str, cell: Cell) -> Self {
        let is_extension = |end: &str| end.bytes().all(|byte| byte.is_ascii_alphabetic());
        let name = path.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(path, |(name, _)| name);
        Self { name: name.replace('/', "-"), cell }
    }

    /// Its name without the number at the end, and that number.
    fn series(&self) -> (&str, Option<u64>) {
        let (name, number) =
            self.name.split_at(self.name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        (name.trim_end_matches([' ', '-', '_', '.']), number.parse().ok())
    }
}

impl Atlas {
    /// One for each picture that a file describes: none if it is some other JSON or XML.
    pub fn read(file: &File, report: &mut Report) -> Vec<Self> {
        let atlases =
            if file.name.has_extension("json") { json::read(file, report) } else { xml::read(file, report) };
        atlases.unwrap_or_default()
    }

    /// The atlases of a file, each with the picture beside it: the one of the file's own name, or else the one that it names.
    pub fn with_pictures(file: &File, files: &Files, report: &mut Report) -> Vec<(Self, Option<FileName>)> {
        let (atlases, pictures) = (Self::read(file, report), pictures_beside(&file.name, files));
        let called = |stem: &str| pictures.iter().find(|picture| is_same_name(picture.stem(), stem)).cloned();
        let namesake = called(file.name.stem()).filter(|_| atlases.len() == 1);
        let picture = |atlas: &Self| {
            namesake.clone().or_else(|| called(FileName::new(&atlas.image.replace('\\', "/")).stem()))
        };
        atlases
            .into_iter()
            .map(|atlas| (picture(&atlas), atlas))
            .map(|(picture, atlas)| (atlas, picture))
            .collect()
    }

    /// The file that describes a picture, with its place among that file's atlases.
    pub fn find(picture: &FileName, files: &Files, report: &mut Report) -> Option<(File, usize)> {
        let pictures = pictures_beside(picture, files);
        let is_namesake = |name: &FileName, picture: &FileName| is_same_name(name.stem(), picture.stem());
        let is_orphan = |name: &FileName| !pictures.iter().any(|other| is_namesake(name, other));
        let mut candidates: Vec<_> = files.beside(picture).into_iter().filter(may_be_atlas).collect();
        candidates.retain(|name| is_namesake(name, picture) || is_orphan(name));
        candidates.sort_by_key(|name| !is_namesake(name, picture));
        candidates.iter().find_map(|name| {
            // A stranger's faults are not this picture's.
            let report = if is_namesake(name, picture) { &mut *report } else { &mut Report::default() };
            let file = files.open(name, report)?;
            let is_it = |(_, own): &(Self, Option<FileName>)| {
                own.as_ref().is_some_and(|own| is_namesake(own, picture))
            };
            Self::with_pictures(&file, files, report).iter().position(is_it).map(|index| (file, index))
        })
    }

    /// All of its frames.
    pub fn cells(&self) -> Vec<Cell> {
        let series: BTreeSet<_> = self.frames.iter().map(|frame| frame.series().0).collect();
        // Aseprite's frames have times, and are in order. A packer lists them as it likes.
        let is_timed = self.frames.iter().any(|frame| frame.cell.hold.is_some());
        match series.first() {
            Some(only) if series.len() == 1 && !is_timed => self.series(only),
            _ => self.frames.iter().map(|frame| frame.cell).collect(),
        }
    }

    /// The sprites that it holds, given its file's `stem`: the whole, each tag, each frame and each numbered series.
    pub fn names(&self, stem: &str) -> BTreeSet<String> {
        let tags = self.tags.iter().map(|tag| format!("{stem}-{}", tag.name));
        let frames = self.frames.iter().flat_map(|frame| [&frame.name, frame.series().0]).map(str::to_owned);
        tags.chain(frames).chain([stem.to_owned()]).filter(|name| !name.is_empty()).collect()
    }

    /// The frames of one of its [`Self::names`].
    pub fn cells_of(&self, stem: &str, name: &str) -> Vec<Cell> {
        if let Some(tag) = self.tags.iter().find(|tag| is_same_name(&format!("{stem}-{}", tag.name), name)) {
            tag.frames.iter().filter_map(|&index| self.frames.get(index)).map(|frame| frame.cell).collect()
        } else if is_same_name(stem, name) {
            self.cells()
        } else {
            let frame = self.frames.iter().find(|frame| is_same_name(&frame.name, name));
            frame.map_or_else(|| self.series(name), |frame| vec![frame.cell])
        }
    }

    fn series(&self, name: &str) -> Vec<Cell> {
        let mut frames: Vec<_> =
            self.frames.iter().filter(|frame| is_same_name(frame.series().0, name)).collect();
        frames.sort_by_key(|frame| frame.series().1);
        frames.iter().map(|frame| frame.cell).collect()
    }
}

pub fn may_be_atlas(name: &FileName) -> bool {
    name.has_extension("json") || name.has_extension("xml")
}

pub fn pictures_beside(name: &FileName, files: &Files) -> Vec<FileName> {
    let is_picture = |name: &FileName| AssetKind::Sprite.accepts(name) && !name.has_extension("svg");
    files.beside(name).into_iter().filter(is_picture).collect()
}
