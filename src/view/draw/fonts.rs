//! Finding a glyph for each character, and drawing it into the atlas when it is first needed.

use std::collections::HashMap;

use resvg::tiny_skia::{FillRule, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{GlyphId, OutlineBuilder, Tag};

use super::{Atlas, Bitmap, Patch};
use crate::math::Rect;

/// A glyph is drawn at this many offsets within a pixel, so that small text is spaced evenly.
pub const PHASES: f32 = 3.0;
const LARGEST_GLYPH: f32 = 2000.0;

macro_rules! font {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

/// In the order of [`Face`].
const BUILT_IN: [&[u8]; 4] = [
    font!("LibertinusSerif-Regular"),
    font!("LibertinusSerif-Semibold"),
    font!("LibertinusSerif-Italic"),
    font!("DejaVuSansMono"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Face {
    #[default]
    Regular,
    Bold,
    Italic,
    /// For lines of source.
    Mono,
}

impl Face {
    /// A line of text as one shape with its baseline at the origin, for pictures made with no window.
    pub fn outline(self, text: &str, size: f32) -> Option<Path> {
        let font = ttf_parser::Face::parse(BUILT_IN[self as usize], 0).ok()?;
        let (scale, mut pen, mut line) = (size / f32::from(font.units_per_em()), 0.0, PathBuilder::new());
        for glyph in text.chars().map(|character| font.glyph_index(character).unwrap_or_default()) {
            let mut outline = Outline(PathBuilder::new());
            font.outline_glyph(glyph, &mut outline);
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, pen, 0.0);
            outline.0.finish().and_then(|path| path.transform(place)).inspect(|path| line.push_path(path));
            pen += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0)) * scale;
        }
        line.finish()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Font {
    BuiltIn(Face),
    System(fontdb::ID),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: Font,
    id: u16,
}

/// One way of drawing a glyph.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Impression {
    pub glyph: Glyph,
    /// The em, in half pixels.
    pub half_pixels: u16,
    pub phase: u8,
    /// Thickened, to stand behind the glyph as its shadow.
    pub swollen: bool,
}

pub struct Fonts {
    built_in: [ttf_parser::Face<'static>; 4],
    /// Listed only when a character is in none of our own fonts.
    system: Option<(fontdb::Database, Vec<fontdb::ID>)>,
    glyphs: HashMap<(Face, char), (Glyph, f32)>,
    kerning: HashMap<(Glyph, Glyph), f32>,
    pictures: HashMap<Impression, Option<(Patch, Rect)>>,
}

impl Fonts {
    pub fn new() -> Self {
        let built_in =
            BUILT_IN.map(|font| ttf_parser::Face::parse(font, 0).expect("the build script parsed it"));
        Self {
            built_in,
            system: None,
            glyphs: HashMap::new(),
            kerning: HashMap::new(),
            pictures: HashMap::new(),
        }
    }

    pub fn forget_pictures(&mut self) {
        self.pictures.clear();
    }

    /// A character's glyph and its advance in ems.
    pub fn glyph(&mut self, face: Face, character: char) -> (Glyph, f32) {
        if let Some(&known) = self.glyphs.get(&(face, character)) {
            return known;
        }
        let shown = if character.is_control() { ' ' } else { character };
        let own = [face, Face::Regular, Face::Mono]
            .into_iter()
            .find_map(|face| self.find(Font::BuiltIn(face), shown));
        let missing = (Glyph { font: Font::BuiltIn(Face::Mono), id: 0 }, 0.6);
        let found = own.or_else(|| self.find_in_system(shown)).unwrap_or(missing);
        self.glyphs.insert((face, character), found);
        found
    }

    /// What to add between two glyphs, in ems.
    pub fn kerning(&mut self, left: Glyph, right: Glyph) -> f32 {
        let Font::BuiltIn(face) = left.font else { return 0.0 };
        let font = &self.built_in[face as usize];
        *self.kerning.entry((left, right)).or_insert_with(|| {
            let units = pair_adjustment(font, GlyphId(left.id), GlyphId(right.id))
                .filter(|_| left.font == right.font);
            f32::from(units.unwrap_or(0)) / f32::from(font.units_per_em())
        })
    }

    /// The picture, and its place in pixels from the pen. A space has none.
    pub fn picture(&mut self, impression: Impression, atlas: &mut Atlas) -> Option<(Patch, Rect)> {
        if let Some(&known) = self.pictures.get(&impression) {
            return known;
        }
        let drawn = self.with_font(impression.glyph.font, |font| rasterise(font, impression));
        let picture = drawn.map(|(bitmap, place)| (atlas.add(&bitmap), place));
        self.pictures.insert(impression, picture);
        picture
    }

    fn with_font<T>(&self, font: Font, read: impl FnOnce(&ttf_parser::Face) -> Option<T>) -> Option<T> {
        match font {
            Font::BuiltIn(face) => read(&self.built_in[face as usize]),
            Font::System(id) => {
                let (database, _) = self.system.as_ref()?;
                database
                    .with_face_data(id, |data, index| read(&ttf_parser::Face::parse(data, index).ok()?))?
            }
        }
    }

    fn find(&self, font: Font, character: char) -> Option<(Glyph, f32)> {
        self.with_font(font, |face| {
            let id = face.glyph_index(character)?;
            // A font of coloured bitmaps lists the character, but has no outline for it.
            if matches!(font, Font::System(_)) && !character.is_whitespace() {
                face.glyph_bounding_box(id)?;
            }
            Some((
                Glyph { font, id: id.0 },
                f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em()),
            ))
        })
    }

    fn find_in_system(&mut self, character: char) -> Option<(Glyph, f32)> {
        let order = self.system.get_or_insert_with(list_system_fonts).1.clone();
        let (place, found) = order
            .iter()
            .enumerate()
            .find_map(|(place, &id)| Some((place, self.find(Font::System(id), character)?)))?;
        // The next character is likely of the same script, and should look alike.
        self.system.as_mut()?.1[..=place].rotate_right(1);
        Some(found)
    }
}

/// Plain faces come first.
fn list_system_fonts() -> (fontdb::Database, Vec<fontdb::ID>) {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(400), &face.post_script_name)
    });
    let order = faces.iter().map(|face| face.id).collect();
    (database, order)
}

fn pair_adjustment(font: &ttf_parser::Face, left: GlyphId, right: GlyphId) -> Option<i16> {
    let table = font.tables().gpos?;
    let kern = table.features.into_iter().find(|feature| feature.tag == Tag::from_bytes(b"kern"))?;
    let adjustment = |subtable| match subtable {
        PositioningSubtable::Pair(PairAdjustment::Format1 { coverage, sets }) => {
            sets.get(coverage.get(left)?)?.get(right)
        }
        PositioningSubtable::Pair(PairAdjustment::Format2 { coverage, classes, matrix }) => {
            coverage.get(left).and_then(|_| matrix.get((classes.0.get(left), classes.1.get(right))))
        }
        _ => None,
    };
    // Every lookup applies, each through the first of its subtables that knows the pair.
    let lookups = kern.lookup_indices.into_iter().filter_map(|index| table.lookups.get(index));
    let found = lookups.filter_map(|lookup| lookup.subtables.into_iter().find_map(adjustment));
    Some(found.map(|(first, _)| first.x_advance).sum())
}

fn rasterise(font: &ttf_parser::Face, impression: Impression) -> Option<(Bitmap, Rect)> {
    let em = f32::from(impression.half_pixels) / 2.0;
    let scale = em / f32::from(font.units_per_em());
    let mut outline = Outline(PathBuilder::new());
    font.outline_glyph(GlyphId(impression.glyph.id), &mut outline)?;
    let to_pixels = Transform::from_row(scale, 0.0, 0.0, -scale, f32::from(impression.phase) / PHASES, 0.0);
    let mut paths: Vec<Path> = vec![outline.0.finish()?.transform(to_pixels)?];
    if impression.swollen {
        let pen = Stroke { width: 1.2 + em * 0.07, line_join: LineJoin::Round, ..Stroke::default() };
        paths.extend(paths[0].stroke(&pen, 1.0));
    }
    let bounds = paths
        .last()?
        .bounds()
        .outset(1.0, 1.0)
        .filter(|area| area.width().max(area.height()) < LARGEST_GLYPH)?;
    let bounds = bounds.round_out()?;
    let (left, top) = (bounds.x() as f32, bounds.y() as f32);
    let mut mask = Mask::new(bounds.width(), bounds.height())?;
    for path in &paths {
        mask.fill_path(path, FillRule::Winding, true, Transform::from_translate(-left, -top));
    }
    let bitmap = Bitmap::from_fn(mask.width(), mask.height(), |x, y| {
        // Blending ignores gamma, which would leave light strokes on a dark ground too thin.
        let cover = f32::from(mask.data()[(y * mask.width() + x) as usize]) / 255.0;
        [((cover + 0.6 * cover * (1.0 - cover)) * 255.0).round() as u8; 4]
    });
    Some((bitmap, Rect::new(left, top, mask.width() as f32, mask.height() as f32)))
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
