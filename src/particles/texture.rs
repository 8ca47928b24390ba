//! Which sprite a `material` means.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::fields::{Fields, Range, Value};
use crate::files::{AssetKind, FileName, Files};
use crate::math::Rect;
use crate::source::{Diagnostic, Report, Span, nearest};

const CATALOGUE: &str = "assets/particles/textures.toml";
const MOST_CELLS_A_SIDE: u32 = 256;

/// A sprite, and how it is cut up and drawn.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Texture {
    pub sprite: String,
    /// Rows and columns.
    sheet: [NonZeroU32; 2],
    pub additive: bool,
    /// It stands in for a missing material whose name holds one of these.
    #[serde(default)]
    words: Vec<String>,
}

/// The numbered textures. The first stands in when no other fits.
#[derive(Default, Deserialize)]
pub struct Catalogue {
    version: u32,
    textures: Vec<Texture>,
}

/// A name without its folders or extension.
pub fn stem(name: &str) -> &str {
    let last = name.rsplit(['/', '\\']).next().unwrap_or(name);
    last.rsplit_once('.').map_or(last, |(stem, _)| stem)
}

impl Catalogue {
    pub fn load(files: &Files, report: &mut Report) -> Self {
        let source = files.open(&FileName::new(CATALOGUE), report).and_then(|file| file.text(report));
        let catalogue = source.and_then(|source| {
            report.ok(toml::from_str(source.text()).map_err(|error| {
                Diagnostic::error(&source.span(error.span().unwrap_or(0..0)), error.message())
            }))
        });
        let known = catalogue.and_then(|catalogue: Self| match catalogue.version {
            1 => Some(catalogue),
            other => {
                report.ok(Err(Diagnostic::file_error(CATALOGUE, format!("its version is {other}, not 1"))))
            }
        });
        known.unwrap_or_default()
    }

    /// Reads a system's `material` and its sheet.
    pub fn read(&self, fields: &mut Fields, files: &Files) -> Texture {
        let material = fields.get::<(String, Span)>("material");
        let sprite = material.as_ref().and_then(|(name, _)| own_sprite(name, files));
        let sheet = read_sheet(fields);
        match (sprite, material) {
            (Some(sprite), _) => {
                let listed = self.textures.iter().find(|texture| texture.sprite.eq_ignore_ascii_case(sprite));
                let texture = listed.cloned().unwrap_or_else(|| Texture::whole(sprite));
                Texture { sheet: sheet.unwrap_or(texture.sheet), ..texture }
            }
            // The script's sheet describes a picture that is not here, so the stand-in keeps its own.
            (None, Some((name, span))) => self.stand_in(&name, &span, files, fields.report),
            (None, None) => self.plainest(),
        }
    }

    fn plainest(&self) -> Texture {
        self.textures.first().cloned().unwrap_or_else(|| Texture::whole("glow"))
    }

    fn stand_in(&self, name: &str, span: &Span, files: &Files, report: &mut Report) -> Texture {
        if let Some(numbered) = name.parse().ok().and_then(|index: usize| self.textures.get(index)) {
            return numbered.clone();
        }
        let lower = name.to_lowercase();
        let fits = |texture: &&Texture| texture.words.iter().any(|word| lower.contains(word));
        let texture = self.textures.iter().find(fits).cloned().unwrap_or_else(|| self.plainest());
        let sprites = files.assets(AssetKind::Sprite).iter().map(FileName::stem);
        let hint = match nearest(name, sprites) {
            _ if name.parse::<f64>().is_ok() => {
                format!("the numbers run from 0 to {}", self.textures.len().saturating_sub(1))
            }
            Some(sprite) if !name.contains('/') => format!("did you mean `{sprite}`?"),
            _ => format!("to use your own, put `{}.png` or `.svg` in the mod's `sprites` folder", stem(name)),
        };
        let message = format!("there is no texture `{name}`; `{}` stands in", texture.sprite);
        report.add(Diagnostic::warning(span, message).hint(hint));
        texture
    }
}

/// `Effects/Ring` may mean a mod's `ring.png`, but not the game's bullet of that name.
fn own_sprite<'a>(material: &str, files: &'a Files) -> Option<&'a str> {
    let in_mod = || files.asset(AssetKind::Sprite, stem(material)).filter(|name| files.is_own(name));
    files.asset(AssetKind::Sprite, material).or_else(in_mod).map(FileName::stem)
}

fn read_sheet(fields: &mut Fields) -> Option<[NonZeroU32; 2]> {
    let both = fields.custom("texture_sheet_size", Range::read);
    let mut side = |key, pick: fn(Range) -> f32| {
        let (cells, span) = fields.custom(key, f32::read).or(both.map(|(range, span)| (pick(range), span)))?;
        let fits = cells.fract() == 0.0 && cells <= MOST_CELLS_A_SIDE as f32;
        fields.report.ok(NonZeroU32::new(cells as u32).filter(|_| fits).ok_or_else(|| {
            Diagnostic::error(span, format!("a sheet cannot have {cells} {key}"))
                .hint(format!("write a whole number from 1 to {MOST_CELLS_A_SIDE}"))
        }))
    };
    let sides = [side("stacks", |range| range.0), side("slices", |range| range.1)];
    (sides != [None; 2]).then(|| sides.map(|side| side.unwrap_or(NonZeroU32::MIN)))
}

impl Texture {
    fn whole(sprite: &str) -> Self {
        Self { sprite: sprite.to_owned(), sheet: [NonZeroU32::MIN; 2], additive: false, words: Vec::new() }
    }

    pub fn cells(&self) -> u32 {
        self.sheet[0].saturating_mul(self.sheet[1]).get()
    }

    /// Cells count from 0, along each row from the top left, and wrap round.
    #[inline]
    pub fn cell(&self, index: u32) -> Rect {
        let [rows, columns] = self.sheet;
        let (width, height) = (1.0 / columns.get() as f32, 1.0 / rows.get() as f32);
        Rect::new((index % columns) as f32 * width, (index / columns % rows) as f32 * height, width, height)
    }
}
