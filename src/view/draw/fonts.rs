//! Our fonts and the system's, and the shaping of text with them. All lengths are in ems.

use std::num::NonZeroUsize;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use cosmic_text::fontdb::{self, Database, FaceInfo, Language, Source};
use cosmic_text::skrifa::instance::Size;
use cosmic_text::skrifa::outline::{DrawSettings, OutlinePen};
use cosmic_text::skrifa::{FontRef, GlyphId, MetadataProvider};
use cosmic_text::{
    Attrs, AttrsList, Family, FeatureTag, FontFeatures, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping,
    Stretch, Style, Weight, Wrap,
};
use lru::LruCache;
use resvg::tiny_skia::{Path, PathBuilder, Transform};

use crate::math::{Vec2, vec2};
use crate::text::{Tag, is_usable_font};

/// No screen has room for a longer line, and shaping one long word takes quadratic time.
const MOST_CHARACTERS: usize = 512;
const CACHED_LINES: NonZeroUsize = NonZeroUsize::new(1024).unwrap();
const CACHED_PARAGRAPHS: NonZeroUsize = NonZeroUsize::new(256).unwrap();
/// Arabic to Sinhala: scripts whose letters join, and so are never spaced out.
const JOINED_SCRIPTS: RangeInclusive<char> = '\u{600}'..='\u{dff}';
const MISSING_GLYPH: u16 = 0;
/// Our fonts have these too, but too narrow or too low to stand among Han characters.
const SHARED_PUNCTUATION: [char; 4] = ['…', '—', '“', '”'];

/// Han characters, kana, Hangul and their punctuation, each of which fills an em.
pub fn is_wide(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff60}')
}

/// How a language writes Han characters, whose forms differ from land to land.
#[derive(Clone, Copy)]
struct HanForms {
    /// The family that goes best with ours.
    family: &'static str,
    /// By which cosmic-text chooses another.
    locale: &'static str,
}

impl HanForms {
    fn of(tag: &Tag) -> Option<Self> {
        let (family, locale) = match (tag.language(), tag.region()) {
            ("ja", _) => ("Noto Serif CJK JP", "ja"),
            ("ko", _) => ("Noto Serif CJK KR", "ko"),
            ("zh", Some("TW")) => ("Noto Serif CJK TC", "zh-TW"),
            ("zh", Some("HK")) => ("Noto Serif CJK HK", "zh-HK"),
            ("zh", _) => ("Noto Serif CJK SC", "zh-CN"),
            _ => return None,
        };
        Some(Self { family, locale })
    }
}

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
    /// Its family and its file. The families are named so that no font of the system can take their place.
    fn font(self) -> (&'static str, &'static [u8]) {
        macro_rules! font {
            ($name:literal) => {
                (concat!("Starlash ", $name), include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
            };
        }
        match self {
            Self::Regular => font!("LibertinusSerif-Regular"),
            Self::Bold => font!("LibertinusSerif-Semibold"),
            Self::Italic => font!("LibertinusSerif-Italic"),
            Self::Mono => font!("DejaVuSansMono"),
        }
    }

    /// Our bold is a semibold, but asks for the weight that fallback fonts come in.
    fn weight(self) -> Weight {
        if self == Self::Bold { Weight::BOLD } else { Weight::NORMAL }
    }

    fn info(self) -> FaceInfo {
        let (family, bytes) = self.font();
        FaceInfo {
            id: fontdb::ID::dummy(),
            source: Source::Binary(Arc::new(bytes)),
            index: 0,
            families: vec![(family.to_owned(), Language::English_UnitedStates)],
            post_script_name: family.to_owned(),
            style: if self == Self::Italic { Style::Italic } else { Style::Normal },
            weight: self.weight(),
            stretch: Stretch::Normal,
            monospaced: self == Self::Mono,
        }
    }

    fn attributes(self) -> Attrs<'static> {
        let mut features = FontFeatures::new();
        // Letters are spaced out after shaping, which a ligature would not follow.
        features.disable(FeatureTag::STANDARD_LIGATURES).enable(FeatureTag::new(b"tnum"));
        Attrs::new().family(Family::Name(self.font().0)).weight(self.weight()).font_features(features)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: fontdb::ID,
    weight: Weight,
    id: u16,
}

/// One shaped line, with no room added between its letters.
#[derive(Default)]
pub struct Line {
    /// In reading order.
    pub glyphs: Vec<PlacedGlyph>,
    width: f32,
    gaps: f32,
}

pub struct PlacedGlyph {
    pub glyph: Glyph,
    /// Where its characters start in the text.
    byte: usize,
    advance: f32,
    at: Vec2,
    /// How many gaps that spacing widens lie to its left, and whether the last is beside it.
    gaps: f32,
    follows_gap: bool,
}

impl PlacedGlyph {
    /// From the left end of the baseline.
    pub fn position(&self, spacing: f32) -> Vec2 {
        self.at + vec2(self.gaps * spacing, 0.0)
    }
}

impl Line {
    /// `glyphs` run from left to right.
    fn new(text: &str, glyphs: &[LayoutGlyph]) -> Self {
        let mut line = Self::default();
        for shaped in glyphs {
            let is_joined = text[shaped.start..].starts_with(|letter| JOINED_SCRIPTS.contains(&letter));
            let follows_gap = !is_joined && line.glyphs.last().is_some_and(|last| last.byte != shaped.start);
            line.gaps += f32::from(follows_gap);
            line.glyphs.push(PlacedGlyph {
                glyph: Glyph { font: shaped.font_id, weight: shaped.font_weight, id: shaped.glyph_id },
                byte: shaped.start,
                advance: shaped.w,
                at: vec2(line.width + shaped.x_offset, -shaped.y_offset),
                gaps: line.gaps,
                follows_gap,
            });
            line.width += shaped.w;
        }
        line.glyphs.sort_by_key(|placed| placed.byte);
        line
    }

    pub fn width(&self, spacing: f32) -> f32 {
        self.width + self.gaps * spacing
    }

    /// The byte at which the text no longer fits in `room`, if there is one.
    pub fn overflow(&self, room: f32, spacing: f32) -> Option<usize> {
        let mut width = 0.0;
        let overflows = |placed: &&PlacedGlyph| {
            width += placed.advance + spacing * f32::from(placed.follows_gap);
            width > room
        };
        self.glyphs.iter().find(overflows).map(|placed| placed.byte)
    }
}

/// What decides where a text breaks. The two lengths are the bits of floats.
#[derive(PartialEq, Eq, Hash)]
struct Paragraph {
    text: String,
    face: Face,
    room: u32,
    spacing: u32,
}

pub struct Fonts {
    han_forms: Option<HanForms>,
    /// A language's own fonts, as they stand in for the bold that they lack.
    thickened: Vec<fontdb::ID>,
    /// Ours, and the language's own.
    built_in: FontSystem,
    /// Ours and then the system's. Listing those is slow, so it waits for a character that ours lack.
    all: Option<FontSystem>,
    lines: LruCache<(Face, String), Arc<Line>>,
    paragraphs: LruCache<Paragraph, Arc<[Range<usize>]>>,
}

impl Fonts {
    pub fn new() -> Self {
        Self::of_language(&Tag::english(), Vec::new())
    }

    /// `files` are fonts for the characters that ours lack.
    pub fn of_language(tag: &Tag, files: Vec<Arc<[u8]>>) -> Self {
        let (mut fonts, han_forms, mut thickened) = (Database::new(), HanForms::of(tag), Vec::new());
        for face in [Face::Regular, Face::Bold, Face::Italic, Face::Mono] {
            fonts.push_face_info(face.info());
        }
        let family = han_forms.map_or("Starlash Other", |forms| forms.family);
        for file in files.into_iter().filter(|file| is_usable_font(file)) {
            let info = |face: Face| FaceInfo {
                source: Source::Binary(Arc::new(Arc::clone(&file))),
                families: vec![(family.to_owned(), Language::English_UnitedStates)],
                ..face.info()
            };
            fonts.push_face_info(info(Face::Regular));
            thickened.push(fonts.push_face_info(info(Face::Bold)));
        }
        Self {
            han_forms,
            thickened,
            built_in: FontSystem::new_with_locale_and_db("en".to_owned(), fonts),
            all: None,
            lines: LruCache::new(CACHED_LINES),
            paragraphs: LruCache::new(CACHED_PARAGRAPHS),
        }
    }

    /// Whether the fonts in the binary have every character of a text.
    pub fn ours_have(text: &str) -> bool {
        let font = FontRef::new(Face::Regular.font().1).expect("our own font");
        text.chars().all(|letter| letter.is_whitespace() || font.charmap().map(letter).is_some())
    }

    pub fn can_draw(&mut self, text: &str) -> bool {
        self.line(text, Face::Regular).glyphs.iter().all(|placed| placed.glyph.id != MISSING_GLYPH)
    }

    /// Whether it should be bold, and its font is not.
    pub fn needs_thickening(&self, glyph: Glyph) -> bool {
        glyph.weight == Weight::BOLD && self.thickened.contains(&glyph.font)
    }

    pub fn line(&mut self, text: &str, face: Face) -> Arc<Line> {
        let key = (face, head(text).to_owned());
        if let Some(line) = self.lines.get(&key) {
            return Arc::clone(line);
        }
        let text = without_controls(&key.1);
        let shaped = self.shape(&text, &face.attributes());
        let rows = shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled);
        let mut glyphs: Vec<_> = rows.into_iter().flat_map(|row| row.glyphs).collect();
        if shaped.rtl {
            glyphs.reverse();
        }
        Arc::clone(self.lines.get_or_insert(key, || Arc::new(Line::new(&text, &glyphs))))
    }

    /// The rows of a text that has no line breaks. It breaks where the language allows, or else anywhere.
    pub fn rows(&mut self, text: &str, face: Face, room: f32, spacing: f32) -> Arc<[Range<usize>]> {
        let key = Paragraph { text: text.to_owned(), face, room: room.to_bits(), spacing: spacing.to_bits() };
        if let Some(rows) = self.paragraphs.get(&key) {
            return Arc::clone(rows);
        }
        let (attributes, mut starts) = (face.attributes().letter_spacing(spacing), vec![0]);
        // A long text is shaped in pieces, each from the start of the last row so far.
        while let Some(&start) = starts.last().filter(|&&start| start < text.len()) {
            let piece = head(&text[start..]);
            let shaped = self.shape(&without_controls(piece), &attributes);
            let rows = shaped.layout(1.0, Some(room), Wrap::WordOrGlyph, None, None, Hinting::Disabled);
            for first in rows.iter().filter_map(|row| row.glyphs.iter().map(|glyph| glyph.start).min()) {
                let first = text.floor_char_boundary(start + first);
                starts.extend((Some(&first) > starts.last()).then_some(first));
            }
            if start + piece.len() == text.len() || starts.last() == Some(&start) {
                starts.push(start + piece.len());
            }
        }
        let rows = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
        Arc::clone(self.paragraphs.get_or_insert(key, || rows))
    }

    /// With its origin on the baseline and y down. A space has none.
    pub fn outline(&self, glyph: Glyph, em: f32) -> Option<Path> {
        let draw = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            let instance = font.axes().location([("wght", f32::from(glyph.weight.0))]);
            let scale = em / f32::from(font.metrics(Size::unscaled(), &instance).units_per_em);
            let (settings, mut pen) = (DrawSettings::unhinted(Size::unscaled(), &instance), Pen::default());
            font.outline_glyphs().get(GlyphId::from(glyph.id))?.draw(settings, &mut pen).ok()?;
            pen.0.finish()?.transform(Transform::from_scale(scale, -scale))
        };
        self.all.as_ref().unwrap_or(&self.built_in).db().with_face_data(glyph.font, draw)?
    }

    fn shape(&mut self, text: &str, attributes: &Attrs) -> ShapeLine {
        let mut spans = AttrsList::new(attributes);
        if let Some(HanForms { family, .. }) = self.han_forms {
            let wide = attributes.clone().family(Family::Name(family));
            for (start, letter) in text.match_indices(|c| is_wide(c) || SHARED_PUNCTUATION.contains(&c)) {
                spans.add_span(start..start + letter.len(), &wide);
            }
        }
        let shape = |fonts: &mut FontSystem| ShapeLine::new(fonts, text, &spans, Shaping::Advanced, 1);
        let line = shape(&mut self.built_in);
        let mut glyphs = line.spans.iter().flat_map(|span| &span.words).flat_map(|word| &word.glyphs);
        if glyphs.all(|glyph| glyph.glyph_id != MISSING_GLYPH) {
            return line;
        }
        shape(self.all.get_or_insert_with(|| with_system_fonts(self.built_in.db().clone(), self.han_forms)))
    }
}

/// Our fonts keep their ids.
fn with_system_fonts(mut fonts: Database, han_forms: Option<HanForms>) -> FontSystem {
    fonts.load_system_fonts();
    // These hold coloured bitmaps, and no outlines.
    let bitmaps = fonts.faces().filter(|face| face.post_script_name.contains("ColorEmoji"));
    bitmaps.map(|face| face.id).collect::<Vec<_>>().into_iter().for_each(|id| fonts.remove_face(id));
    let han_forms = han_forms.or_else(|| Tag::of_system().iter().find_map(HanForms::of));
    FontSystem::new_with_locale_and_db(han_forms.map_or("en", |forms| forms.locale).to_owned(), fonts)
}

fn head(text: &str) -> &str {
    text.char_indices().nth(MOST_CHARACTERS).map_or(text, |(end, _)| &text[..end])
}

/// Turns each of their bytes into a space. The shaper panics at some that end a paragraph.
fn without_controls(text: &str) -> String {
    let mut plain = text.to_owned();
    for (start, control) in
        text.match_indices(|c: char| c.is_control() || ['\u{2028}', '\u{2029}'].contains(&c))
    {
        plain.replace_range(start..start + control.len(), &" ".repeat(control.len()));
    }
    plain
}

#[derive(Default)]
struct Pen(PathBuilder);

impl OutlinePen for Pen {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_systems_fonts_wait_for_a_character_that_ours_lack() {
        let mut fonts = Fonts::new();
        for face in [Face::Regular, Face::Bold, Face::Italic, Face::Mono] {
            fonts.line("Stage 1 · “Ж” ×2 ← →\t…", face);
        }
        assert!(fonts.all.is_none());
        fonts.line("弾", Face::Regular);
        assert!(fonts.all.is_some());
    }

    #[test]
    fn arabic_joins_runs_from_the_right_and_is_not_spaced_out() {
        let line = Fonts::new().line("ببب", Face::Regular);
        let [first, middle, last] = &line.glyphs[..] else { panic!("one glyph a letter") };
        assert!(first.glyph != middle.glyph && middle.glyph != last.glyph);
        assert!(first.position(0.0).x > last.position(0.0).x);
        assert_eq!(line.width(0.5), line.width(0.0));
    }

    #[test]
    fn a_languages_own_font_comes_before_the_systems_and_a_damaged_one_causes_no_panic() {
        let (boxes, tag) = (include_bytes!("../../../tests/fonts/boxes.ttf"), "ja".parse().unwrap());
        let mut fonts = Fonts::of_language(&tag, vec![boxes[..].into()]);
        let thickened = [Face::Regular, Face::Bold].map(|face| {
            let line = fonts.line("弾…", face);
            assert_eq!(line.width(0.0), 2.0);
            fonts.needs_thickening(line.glyphs[0].glyph)
        });
        assert!(fonts.all.is_none() && thickened == [false, true]);
        for (place, byte) in (0..boxes.len()).step_by(3).zip([0, 255].into_iter().cycle()) {
            let mut damaged = boxes.to_vec();
            damaged[place..].iter_mut().take(2).for_each(|old| *old = byte);
            let mut fonts = Fonts::of_language(&tag, vec![damaged.into()]);
            fonts.all = Some(FontSystem::new_with_locale_and_db("ja".into(), fonts.built_in.db().clone()));
            fonts.rows("弾幕、弾幕", Face::Regular, 2.0, 0.0);
            let glyph = fonts.line("弾", Face::Regular).glyphs[0].glyph;
            fonts.outline(glyph, 12.0);
        }
    }

    #[test]
    fn a_line_is_shaped_once_and_old_ones_are_forgotten() {
        let mut fonts = Fonts::new();
        let first = fonts.line("first", Face::Mono);
        assert!(Arc::ptr_eq(&first, &fonts.line("first", Face::Mono)));
        (0..CACHED_LINES.get()).for_each(|score| drop(fonts.line(&score.to_string(), Face::Mono)));
        assert_eq!(Arc::strong_count(&first), 1);
    }
}
