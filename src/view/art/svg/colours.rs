//! Colours that usvg does not know. A browser passes over such a declaration, and uses the one before it.

use std::ops::Range;
use std::sync::Arc;

use crate::source::{Diagnostic, Report, Source};

const FUNCTIONS: [&str; 8] = ["color", "color-mix", "light-dark", "lab", "lch", "oklab", "oklch", "var"];
const PROPERTIES: [&str; 6] = ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"];
/// A declaration, and the tag or rule around it, are looked for this far to each side.
const REACH: usize = 512;

/// The source with each such declaration blanked out, so that every place in it stays where it was.
pub fn with_fallbacks(source: Arc<Source>, report: &mut Report) -> Arc<Source> {
    let (text, mut blanked) = (source.text(), None);
    for found in text.match_indices('(').filter_map(|(bracket, _)| Declaration::at(text, bracket)) {
        if !found.has_fallback {
            report.warn_with(|| {
                Diagnostic::warning(
                    &source.span(found.range.clone()),
                    format!("a `{}()` colour is not drawn", found.function),
                )
                .hint("write it as #rrggbb, or export in sRGB")
            });
        }
        if found.is_css {
            blanked.get_or_insert_with(|| text.as_bytes().to_vec())[found.range].fill(b' ');
        }
    }
    blanked.map_or(source.clone(), |bytes| Source::new(source.path(), &String::from_utf8_lossy(&bytes)))
}

struct Declaration<'a> {
    range: Range<usize>,
    function: &'a str,
    /// Or else an attribute.
    is_css: bool,
    has_fallback: bool,
}

impl<'a> Declaration<'a> {
    fn at(text: &'a str, bracket: usize) -> Option<Self> {
        let start = text.floor_char_boundary(bracket.saturating_sub(REACH));
        let (before, function) = split_last_word(&text[start..bracket]);
        if !FUNCTIONS.contains(&function) {
            return None;
        }
        let css = before.trim_end().strip_suffix(':');
        let (before, property) =
            split_last_word(css.or_else(|| before.strip_suffix(['"', '\''])?.strip_suffix('='))?.trim_end());
        if !PROPERTIES.contains(&property) {
            return None;
        }
        let after = &text[bracket..text.floor_char_boundary(bracket + REACH)];
        let (value, after) = after.split_at(after.find([';', '"', '\'', '}', '\n'])?);
        let around = [before.rsplit(['<', '{']).next()?, after.split(['>', '}']).next()?];
        let sets_it = |text: &str| {
            text.match_indices([':', '=']).any(|(at, _)| split_last_word(text[..at].trim_end()).1 == property)
        };
        let range = start + before.len()..bracket + value.len() + usize::from(after.starts_with(';'));
        Some(Self { range, function, is_css: css.is_some(), has_fallback: around.into_iter().any(sets_it) })
    }
}

fn split_last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '-').len())
}
