//! Setting, measuring and wrapping text.

use super::canvas::corners;
use super::fonts::{Glyph, Impression, PHASES};
use super::{Canvas, Face, Rgba, ink};
use crate::math::{Rect, Vec2, vec2};

/// How far the baseline lies below the middle of the capitals, in ems.
const BASELINE: f32 = 0.32;
const LINE_HEIGHT: f32 = 1.25;
/// From here on in Unicode, scripts are written without spaces and a line may break anywhere.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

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
}

/// Walks along a line, one character at a time.
#[derive(Default)]
struct Pen {
    /// In ems, to the end of the last character.
    width: f32,
    last: Option<(Glyph, char)>,
}

impl Canvas {
    /// Draws one line and gives its width. `at.y` is the middle of the capitals.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        self.written.push_str(text);
        self.written.push('\n');
        let width = self.text_width(text, style);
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
            self.set_line(text, start + vec2(0.0, drop), dark, true);
        }
        self.set_line(text, start, style, false);
        width
    }

    /// Draws wrapped lines downward from the first, which is at `at`, and gives their height.
    pub fn paragraph(&mut self, text: &str, at: Vec2, width: f32, style: TextStyle) -> f32 {
        let lines = self.wrap(text, width, style);
        for (row, line) in lines.iter().enumerate() {
            self.text(line, at + vec2(0.0, row as f32 * style.line_height()), style);
        }
        lines.len() as f32 * style.line_height()
    }

    pub fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        let mut pen = Pen::default();
        for character in text.chars() {
            self.advance(&mut pen, character, style);
        }
        pen.width * style.size
    }

    /// Breaks text into lines no wider than `width`: at line breaks, between words, or else anywhere.
    pub fn wrap<'a>(&mut self, text: &'a str, width: f32, style: TextStyle) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(rest, width, style).max(rest.ceil_char_boundary(1.min(rest.len())));
                let (line, after) = rest.split_at(break_before(rest, fits));
                lines.push(line.trim_end());
                rest = after.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The text, cut short with an ellipsis if it is wider than `width`.
    pub fn ellipsis(&mut self, text: &str, width: f32, style: TextStyle) -> String {
        if self.fitting(text, width, style) == text.len() {
            return text.to_owned();
        }
        let room = width - self.text_width("…", style) - style.spacing * style.size;
        format!("{}…", text[..self.fitting(text, room, style)].trim_end())
    }

    /// How many bytes from the start fit in `width`.
    fn fitting(&mut self, text: &str, width: f32, style: TextStyle) -> usize {
        let mut pen = Pen::default();
        let overflow = text.char_indices().find(|&(_, character)| {
            self.advance(&mut pen, character, style);
            pen.width * style.size > width + 1e-3
        });
        overflow.map_or(text.len(), |(at, _)| at)
    }

    /// Moves the pen past a character, and gives its glyph and where that starts, in ems.
    fn advance(&mut self, pen: &mut Pen, character: char, style: TextStyle) -> (Glyph, f32) {
        let (glyph, own_width) = self.fonts.glyph(style.face, character);
        let width = if character.is_ascii_digit() { self.fonts.glyph(style.face, '0').1 } else { own_width };
        if let Some((last, last_character)) = pen.last.replace((glyph, character)) {
            let tabular = character.is_ascii_digit() || last_character.is_ascii_digit();
            pen.width += style.spacing + if tabular { 0.0 } else { self.fonts.kerning(last, glyph) };
        }
        pen.width += width;
        (glyph, pen.width - (width + own_width) / 2.0)
    }

    fn set_line(&mut self, text: &str, start: Vec2, style: TextStyle, swollen: bool) {
        let em = style.size * self.space.scale;
        let half_pixels = (em * 2.0).round() as u16;
        let visible = self.space.clip.grown(em * 2.0);
        let shade =
            |y: f32| style.foot.map_or(style.colour, |foot| style.colour.mix(foot, 1.0 + y / (em * 0.7)));
        let mut pen = Pen::default();
        for character in text.chars() {
            let (glyph, offset) = self.advance(&mut pen, character, style);
            let x = start.x + offset * em;
            let origin = vec2(x.floor(), start.y);
            if !visible.contains(origin) {
                continue;
            }
            let impression =
                Impression { glyph, half_pixels, phase: ((x - origin.x) * PHASES) as u8, swollen };
            if let Some((patch, Rect { min, max })) = self.fonts.picture(impression, &mut self.atlas) {
                self.stretch(
                    patch,
                    corners(Rect { min: origin + min, max: origin + max }),
                    [shade(min.y), shade(max.y)],
                );
            }
        }
    }
}

/// The last good place to end a line that may hold `fits` bytes.
fn break_before(text: &str, fits: usize) -> usize {
    if text[fits..].chars().next().is_none_or(char::is_whitespace) {
        return fits;
    }
    let mut places = text[..fits].char_indices().rev();
    let found = places.find(|&(_, c)| c.is_whitespace() || c == '-' || c == '/' || c >= FIRST_IDEOGRAPH);
    found.map_or(fits, |(at, character)| at + character.len_utf8())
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
        assert_eq!(width("1,111"), width("8,047"));
    }

    #[test]
    fn every_character_leaves_a_mark() {
        let mut canvas = canvas();
        canvas.text("aЖ弾\u{10fffd}", vec2(20.0, 20.0), TextStyle::new(20.0));
        assert_eq!(canvas.quad_count(), 4);
    }
}
