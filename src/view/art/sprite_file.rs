//! The files that a sprite is made from: an SVG, or a picture with what says how it is cut.

use super::atlas::{Atlas, may_be_atlas, pictures_beside};
use super::flip_book::FlipBook;
use super::sprite::{RasterOptions, Sprite};
use super::{picture, sheet, svg};
use crate::files::{AssetKind, File, FileName, Files, is_same_name};
use crate::math::Rect;
use crate::source::{Diagnostic, Report};
use crate::view::draw::Bitmap;

#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct SpriteFile {
    image: File,
    sheet: Option<File>,
    /// With the picture's place among those that the file describes.
    atlas: Option<(File, usize)>,
    /// Which of the atlas's sprites it is, if not the whole.
    member: Option<String>,
}

impl SpriteFile {
    pub fn new(image: File, files: &Files, report: &mut Report) -> Self {
        if image.name.has_extension("svg") {
            return Self { image, sheet: None, atlas: None, member: None };
        }
        let is_its_sheet =
            |name: &FileName| name.has_extension("sheet") && is_same_name(name.stem(), image.name.stem());
        let sheet = files
            .beside(&image.name)
            .into_iter()
            .find(is_its_sheet)
            .and_then(|name| files.open(&name, report));
        Self { sheet, atlas: Atlas::find(&image.name, files, report), member: None, image }
    }

    /// The sprite of this name: a file's, or else one in an atlas of the mod's.
    pub fn named(name: &str, files: &Files, report: &mut Report) -> Option<Self> {
        if let Some(file) = files.asset(AssetKind::Sprite, name) {
            return Some(Self::new(files.open(file, report)?, files, report));
        }
        let (member, picture, atlas) =
            atlas_members(files).find(|(member, ..)| is_same_name(member, name))?;
        Some(Self {
            atlas: Some(atlas),
            member: Some(member),
            ..Self::new(files.open(&picture, report)?, files, report)
        })
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        [&self.image].into_iter().chain(&self.sheet).chain(self.atlas.as_ref().map(|(file, _)| file))
    }

    pub fn has_same_bytes(&self, other: &Self) -> bool {
        self.files().map(|file| &file.bytes).eq(other.files().map(|file| &file.bytes))
    }

    /// Its box, found without the cost of drawing it.
    pub fn bounds(&self) -> Option<Rect> {
        let report = &mut Report::default();
        match self.image.name.has_extension("svg") {
            true => svg::bounds(&self.image, report),
            false => self.flip_book(report).map(|(_, bounds, _)| bounds),
        }
    }

    /// None if there is an error in it.
    pub fn rasterise(&self, options: RasterOptions, report: &mut Report) -> Option<Sprite<Bitmap>> {
        let errors = report.error_count();
        let sprite = if self.image.name.has_extension("svg") {
            svg::rasterise(&self.image, options, report)?
        } else {
            let ((mut book, bounds, is_grid), picture) =
                (self.flip_book(report)?, report.ok(picture::decode(&self.image))?);
            if is_grid {
                book.drop_empty_end(&picture);
            }
            book.rasterise(&picture, bounds, options)
        };
        (report.error_count() == errors).then_some(sprite)
    }

    /// Its cells, their box, and whether they are a sheet's grid, which wins over an atlas.
    fn flip_book(&self, report: &mut Report) -> Option<(FlipBook, Rect, bool)> {
        let size = report.ok(picture::size(&self.image))?;
        let (mut book, mut blamed) = (sheet::read(self.sheet.as_ref(), size, report)?, &self.image);
        let is_grid = book.cells.len() > 1 && self.member.is_none();
        if let Some((file, index)) = self.atlas.as_ref().filter(|_| !is_grid) {
            let atlas = Atlas::read(file, report).into_iter().nth(*index)?;
            let cells = self
                .member
                .as_ref()
                .map_or_else(|| atlas.cells(), |name| atlas.cells_of(file.name.stem(), name));
            (book.cells, blamed) = (cells, file);
        }
        let bounds = report.ok(book.bounds(size).map_err(|why| blamed.error(why)))?;
        Some((book, bounds, is_grid))
    }

    /// The whole sprite as a square of straight RGBA, such as a window's icon.
    pub fn icon(&self, side: u32) -> Option<Vec<u8>> {
        let draw = |density| self.rasterise(RasterOptions { density, flat: true }, &mut Report::default());
        let size = self.bounds()?.size();
        let Bitmap { width, height, pixels } = draw(side as f32 / size.x)?.slices.pop()?.picture;
        let square = Bitmap::from_fn(side, side, |x, y| {
            let [r, g, b, a] = pixels[(y * height / side * width + x * width / side) as usize];
            let straight = |channel: u8| (u32::from(channel) * 255 / u32::from(a).max(1)).min(255) as u8;
            [straight(r), straight(g), straight(b), a]
        });
        Some(square.pixels.into_flattened())
    }
}

/// Each sprite in the mod's atlases, with its picture and its atlas.
fn atlas_members(files: &Files) -> impl Iterator<Item = (String, FileName, (File, usize))> {
    let atlas_files = files
        .own_files_among(AssetKind::Sprite)
        .filter(may_be_atlas)
        .filter_map(|name| files.read(&name).ok());
    atlas_files.flat_map(|file| {
        let mut members = Vec::new();
        for (index, (atlas, picture)) in
            Atlas::with_pictures(&file, files, &mut Report::default()).into_iter().enumerate()
        {
            let Some(picture) = picture else { continue };
            members.extend(
                atlas
                    .names(file.name.stem())
                    .into_iter()
                    .map(|name| (name, picture.clone(), (file.clone(), index))),
            );
        }
        members
    })
}

/// The names of the sprites that have no file of their own.
pub fn atlas_sprites(files: &Files) -> Vec<String> {
    atlas_members(files).map(|(name, ..)| name).collect()
}

/// Reports what is wrong with an SVG, a PNG or a JPEG.
pub fn check_sprite(file: &File, files: &Files, report: &mut Report) {
    let sprite = SpriteFile::new(file.clone(), files, report);
    let is_blank = |density| {
        sprite
            .rasterise(RasterOptions { density, flat: false }, report)
            .is_some_and(|drawn| drawn.slices.is_empty())
    };
    // A coarse picture is quick, but may lose a fine line.
    if [0.5, 4.0].into_iter().all(is_blank) {
        report.add(
            Diagnostic::file_warning(&file.path, "the sprite is blank")
                .hint("what is drawn must lie inside the viewBox"),
        );
    }
}

/// Reports what is wrong with a sheet or an atlas, and with the picture that it cuts.
pub fn check_sheet(file: &File, files: &Files, report: &mut Report) {
    let pictures = match file.name.has_extension("sheet") {
        true => vec![
            pictures_beside(&file.name, files)
                .into_iter()
                .find(|name| is_same_name(name.stem(), file.name.stem())),
        ],
        false => Atlas::with_pictures(file, files, report).into_iter().map(|(_, picture)| picture).collect(),
    };
    for picture in pictures {
        match picture {
            Some(name) => {
                drop(files.open(&name, report).inspect(|picture| check_sprite(picture, files, report)))
            }
            None => report.add(
                Diagnostic::file_warning(&file.path, "the picture that this file cuts is not beside it")
                    .hint(format!("call it {}.png", file.name.stem())),
            ),
        }
    }
}
