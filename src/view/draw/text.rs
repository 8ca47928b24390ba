//! Setting and measuring text.

use std::borrow::Cow;
use std::cell::RefCell;

use resvg::tiny_skia::{Path, PathBuilder, Transform};

use super::canvas::corners;
use super::fonts::{Fonts, Line, is_wide};
use super::glyphs::{GlyphKey, PHASES};
use super::{Canvas, Face, Rgba, ink};
use crate::math::{Rect, Vec2, vec2};
use crate::text::Translate;

/// How far the baseline lies below the middle of the capitals, in ems.
const BASELINE: f32 = 0.32;
const LINE_HEIGHT: f32 = 1.25;
/// Text that is wider than its room by less than this, in ems, still fits.
pub(super) const TOLERANCE: f32 = 1e-4;
/// Han characters are blots below this size, in the smallest window.
const SMALLEST_WIDE: f32 = 11.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

/// How text is set. Digits are all one width, so a changing number stands still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The em, in layout units.
    pub size: f32,
    pub face: Face,
    pub align: Align,
    pub colour: Rgba,
    /// The colour at the foot of the letters, if it differs.
    pub foot: Option<Rgba>,
    /// Extra room between letters, in ems.
    pub spacing: f32,
    pub shadow: bool,
}

impl TextStyle {
    pub const fn new(size: f32) -> Self {
        Self {
            size,
            face: Face::Regular,
            align: Align::Left,
            colour: ink::PAPER,
            foot: None,
            spacing: 0.0,
            shadow: false,
        }
    }

    pub const fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn colour(self, colour: Rgba) -> Self {
        Self { colour, foot: None, ..self }
    }

    /// Shades the letters from one colour at the head to another at the foot.
    pub const fn shaded(self, head: Rgba, foot: Rgba) -> Self {
        Self { colour: head, foot: Some(foot), ..self }
    }

    pub const fn spacing(self, ems: f32) -> Self {
        Self { spacing: ems, ..self }
    }

    /// Adds a dark edge, which keeps the text readable over anything.
    pub const fn shadow(self) -> Self {
        Self { shadow: true, ..self }
    }

    pub const fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    /// Wide characters have no italic, which a digit among them should not show up, and need a certain size.
    pub(super) fn suited_to(self, text: &str) -> Self {
        if !text.contains(is_wide) {
            return self;
        }
        let face = if self.face == Face::Italic { Face::Regular } else { self.face };
        Self { size: self.size.max(SMALLEST_WIDE), face, ..self }
    }
}

impl Face {
    /// A line of text as one shape with its baseline at the origin, for pictures made with no canvas.
    pub fn outline(self, text: &str, size: f32) -> Option<Path> {
        thread_local!(static FONTS: RefCell<Fonts> = RefCell::new(Fonts::new()));
        FONTS.with_borrow_mut(|fonts| {
            let mut shape = PathBuilder::new();
            for placed in &fonts.line(text, self).glyphs {
                let Vec2 { x, y } = placed.position(0.0) * size;
                let outline = fonts.outline(placed.glyph, size);
                if let Some(path) = outline.and_then(|path| path.transform(Transform::from_translate(x, y))) {
                    shape.push_path(&path);
                }
            }
            shape.finish()
        })
    }
}

impl Canvas {
    /// The text in the canvas's language.
    pub fn translate<'a>(&self, text: &'a impl Translate) -> Cow<'a, str> {
        text.translate(&self.language)
    }

    /// A name or a line from content, in the canvas's language.
    pub fn phrase(&self, text: &str) -> String {
        self.language.phrase(text).unwrap_or_else(|| text.to_owned())
    }

    /// Draws one line and gives its width. `at.y` is the middle of the capitals.
    pub fn text(&mut self, text: impl Translate, at: Vec2, style: TextStyle) -> f32 {
        self.translated_text(&self.translate(&text), at, style)
    }

    fn translated_text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        #[cfg(test)]
        self.texts.push(text.to_owned());
        let style = style.suited_to(text);
        let line = self.fonts.line(text, style.face);
        let width = line.width(style.spacing) * style.size;
        let left = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        let start = self.space.pixel(vec2(left, at.y + style.size * BASELINE));
        let start = vec2(start.x, start.y.round());
        if style.shadow {
            let drop = (style.size * self.space.scale * 0.04).round();
            let dark = style.colour(ink::NIGHT.faded(style.colour.a * style.colour.a * 0.85));
            self.draw_line(&line, start + vec2(0.0, drop), dark, true);
        }
        self.draw_line(&line, start, style, false);
        width
    }

    /// Draws wrapped lines downward from the first, which is at `at`, and gives their height.
    pub fn paragraph(&mut self, text: impl Translate, at: Vec2, width: f32, style: TextStyle) -> f32 {
        let text = &*self.translate(&text);
        let lines = self.wrap(text, width, style);
        for (row, line) in lines.iter().enumerate() {
            self.text(line, at + vec2(0.0, row as f32 * style.line_height()), style);
        }
        lines.len() as f32 * style.line_height()
    }

    pub fn text_width(&mut self, text: impl Translate, style: TextStyle) -> f32 {
        let text = &*self.translate(&text);
        let style = style.suited_to(text);
        self.fonts.line(text, style.face).width(style.spacing) * style.size
    }

    /// The text, cut short with an ellipsis if it is wider than `width`.
    pub fn ellipsis(&mut self, text: impl Translate, width: f32, style: TextStyle) -> String {
        let text = &*self.translate(&text);
        let style = style.suited_to(text);
        let (line, room) = (self.fonts.line(text, style.face), width / style.size + TOLERANCE);
        if line.width(style.spacing) <= room {
            return text.to_owned();
        }
        let room = room - self.fonts.line("…", style.face).width(0.0) - style.spacing;
        let end = line.overflow(room, style.spacing).unwrap_or(text.len());
        format!("{}…", text[..text.floor_char_boundary(end)].trim_end())
    }

    /// `start` is the left end of the baseline, in pixels.
    fn draw_line(&mut self, line: &Line, start: Vec2, style: TextStyle, is_shadow: bool) {
        let em = style.size * self.space.scale;
        let half_pixels = (em * 2.0).round() as u16;
        let visible = self.space.clip.grown(em * 2.0);
        let shade =
            |y: f32| style.foot.map_or(style.colour, |foot| style.colour.mix(foot, 1.0 + y / (em * 0.7)));
        for placed in &line.glyphs {
            let exact = start + placed.position(style.spacing) * em;
            let origin = vec2(exact.x.floor(), exact.y.round());
            if !visible.contains(origin) {
                continue;
            }
            let phase = ((exact.x - origin.x) * PHASES) as u8;
            let key = GlyphKey { glyph: placed.glyph, half_pixels, phase, is_shadow };
            if let Some((patch, Rect { min, max })) = self.glyphs.picture(key, &self.fonts, &mut self.atlas) {
                self.stretch(
                    patch,
                    corners(Rect { min: origin + min, max: origin + max }),
                    [shade(min.y), shade(max.y)],
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;

    /// Each character is 0.602 ems wide, so ten of them fit in 61 units.
    const MONO: TextStyle = TextStyle::new(10.0).face(Face::Mono);

    fn canvas() -> Canvas {
        Canvas::new(&Files::built_in())
    }

    #[test]
    fn wraps_between_words_and_inside_one_that_is_too_long() {
        let lines = canvas().wrap("one two three\n\nabcdefghijklmn", 61.0, MONO);
        assert_eq!(lines, ["one two", "three", "", "abcdefghij", "klmn"]);
        assert_eq!(canvas().wrap("éa", 0.0, MONO), ["é", "a"]);
    }

    #[test]
    fn an_ellipsis_is_added_only_when_needed() {
        assert_eq!(canvas().ellipsis("abcdefghij", 61.0, MONO), "abcdefghij");
        assert_eq!(canvas().ellipsis("abcdefghijk", 61.0, MONO), "abcdefghi…");
    }

    #[test]
    fn letters_are_kerned_and_digits_are_not() {
        let mut canvas = canvas();
        let mut width = |text| canvas.text_width(text, TextStyle::new(20.0));
        assert!(width("AV") < width("A") + width("V") - 1.0);
        for face in [Face::Regular, Face::Bold, Face::Italic] {
            let mut width = |text: &str| canvas.text_width(text, TextStyle::new(20.0).face(face));
            for number in 0..100 {
                let text = format!("×{number:02},{number:02}.{number:02}/{number:02}:{number:02}%");
                // The italic font's tabular digits differ by a thousandth of an em.
                assert!((width(&text) - width("×00,00.00/00:00%")).abs() < 0.21, "{face:?} {text}");
            }
        }
    }

    #[test]
    fn japanese_breaks_between_characters_but_never_before_a_full_stop() {
        let (mut canvas, text) = (canvas(), "夜が明ける。「星」を集めて、進め。");
        for width in (40..120).step_by(5) {
            let lines = canvas.wrap(text, width as f32, TextStyle::new(10.0));
            assert_eq!(lines.concat(), text);
            assert!(lines.iter().all(|line| !line.starts_with(['。', '、', '」']) && !line.ends_with('「')));
            assert!(
                lines.iter().all(|line| canvas.text_width(line, TextStyle::new(10.0)) < width as f32 + 0.01)
            );
        }
    }

    #[test]
    fn wide_text_breaks_between_phrases_and_strands_no_character_unless_that_costs_a_row() {
        let mut canvas = canvas();
        let boxes = include_bytes!("../../../tests/fonts/boxes.ttf");
        canvas.fonts = Fonts::of_language(&"ja".parse().unwrap(), vec![boxes[..].into()]);
        let mut wrap = |text, ems: f32| canvas.wrap(text, ems * 12.0, TextStyle::new(12.0));
        assert_eq!(wrap("時計はボムで三時間戻る。", 8.0), ["時計はボムで", "三時間戻る。"]);
        assert_eq!(
            wrap("時計はボムで三時間も戻ってしまう。", 9.0),
            ["時計はボムで三時間", "も戻ってしまう。"]
        );
        assert_eq!(wrap("这是弓，今夜总算能证明了。", 10.0), ["这是弓，", "今夜总算能证明了。"]);
        assert_eq!(wrap("今夜总算有时间证明了。", 10.0), ["今夜总算有时间", "证明了。"]);
    }

    #[test]
    fn a_long_text_wraps_whole_and_keeps_its_indent() {
        let text = format!("  {}", "word ".repeat(400));
        let lines = canvas().wrap(&text, 61.0, MONO);
        assert_eq!((lines[0], lines.len()), ("  word", 201));
        assert!(lines[1..200].iter().all(|&line| line == "word word"));
    }

    #[test]
    fn no_mix_of_directions_marks_and_controls_panics_or_loses_a_letter() {
        let pieces: Vec<char> =
            "aب א1は弾。 (\u{301}\u{64e}\u{202e}\u{2067}\u{200d}\u{2029}\u{85}\r\t\0".chars().collect();
        let (mut canvas, mut random) = (canvas(), crate::math::Random::new(1));
        for _ in 0..200 {
            let text: String = (0..12).map(|_| pieces[random.bits() as usize % pieces.len()]).collect();
            let width = random.between(0.0, 50.0);
            let letters = |text: &str| text.replace(char::is_whitespace, "");
            assert_eq!(letters(&canvas.wrap(&text, width, MONO).concat()), letters(&text));
            assert!(text.starts_with(canvas.ellipsis(&text, width, MONO).trim_end_matches('…')));
        }
    }

    #[test]
    fn every_character_leaves_a_mark() {
        let mut canvas = canvas();
        canvas.text("aЖ弾\u{10fffd}", vec2(20.0, 20.0), TextStyle::new(20.0));
        assert_eq!(canvas.quad_count(), 4);
    }
}
