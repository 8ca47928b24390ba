//! Which language a canvas writes in, and finding a font for it.

use std::sync::Arc;

use super::Canvas;
use super::fonts::Fonts;
use super::glyphs::GlyphCache;
use crate::platform::font::{CutFont, cut_font};
use crate::text::Language;

/// Whether a language can be drawn. Until it can, the canvas writes English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    Ready,
    /// Its font is on its way.
    Coming,
    NoFont,
}

impl Canvas {
    /// Writes in this language from now on, if it can. It is cheap enough to call every frame.
    pub fn set_language(&mut self, language: &Arc<Language>) -> Lettering {
        let (last, lettering) = &self.asked;
        let has_same_fonts = Arc::ptr_eq(last, language)
            || (last.tag() == language.tag() && last.fonts().eq(language.fonts()));
        let is_settled = has_same_fonts && *lettering != Lettering::Coming;
        let lettering = if is_settled { *lettering } else { self.find_fonts(language) };
        self.asked = (Arc::clone(language), lettering);
        self.language =
            if lettering == Lettering::Ready { Arc::clone(language) } else { Language::english() };
        lettering
    }

    fn find_fonts(&mut self, language: &Language) -> Lettering {
        let (sample, mut files) = (language.sample(), Vec::from_iter(language.fonts().cloned()));
        if !Fonts::ours_have(&sample) {
            match cut_font(&language.tag().to_string()) {
                CutFont::Ready(file) => files.push(file),
                CutFont::Coming => return Lettering::Coming,
                CutFont::Absent => {}
            }
        }
        (self.fonts, self.glyphs) = (Fonts::of_language(language.tag(), files), GlyphCache::default());
        if self.fonts.can_draw(&sample) { Lettering::Ready } else { Lettering::NoFont }
    }
}
