//! Breaking text into lines. Chinese and Japanese may break almost anywhere, but read better broken between phrases.

use std::ops::Range;

use super::fonts::is_wide;
use super::text::TOLERANCE;
use super::{Canvas, TextStyle};

/// A break moves back by at most this many characters, to the end of a phrase.
const MOST_GIVEN_UP: usize = 7;
/// A last row with fewer wide characters than this borrows some from the rows above.
const SHORTEST_LAST_ROW: usize = 4;
/// A longer paragraph is not worth setting several times.
const MOST_TIDIED_ROWS: usize = 8;

type Rows = Vec<Range<usize>>;

impl Canvas {
    /// Breaks text into lines no wider than `width`: at line breaks, where the language allows, or else anywhere.
    pub fn wrap<'a>(&mut self, text: &'a str, width: f32, style: TextStyle) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let style = style.suited_to(paragraph);
            let rows = self.tidy_rows(paragraph, width / style.size + TOLERANCE, style);
            let mut rows = rows.into_iter().map(|row| paragraph[row].trim_end());
            // The first row keeps its indent, and stands even if it is blank.
            lines.push(rows.next().unwrap_or_default());
            lines.extend(rows.map(str::trim_start).filter(|row| !row.is_empty()));
        }
        lines
    }

    /// Tidiness never costs a row. `room` is in ems.
    fn tidy_rows(&mut self, text: &str, room: f32, style: TextStyle) -> Rows {
        let fullest = self.fonts.rows(text, style.face, room, style.spacing).to_vec();
        if !(2..=MOST_TIDIED_ROWS).contains(&fullest.len()) || !text.contains(is_wide) {
            return fullest;
        }
        let is_tidy = |rows: &Rows| {
            rows.len() == fullest.len()
                && rows.last().is_some_and(|last| text[last.clone()].chars().count() >= SHORTEST_LAST_ROW)
        };
        let rooms = || (0..SHORTEST_LAST_ROW).map(|less| room - less as f32);
        let by_phrase = rooms().map(|room| self.rows_by_phrase(text, room, style)).find(is_tidy);
        let narrower = || {
            rooms().map(|room| self.fonts.rows(text, style.face, room, style.spacing).to_vec()).find(is_tidy)
        };
        by_phrase.or_else(narrower).unwrap_or(fullest)
    }

    fn rows_by_phrase(&mut self, text: &str, room: f32, style: TextStyle) -> Rows {
        let (mut rows, mut start) = (Vec::new(), 0);
        while start < text.len() && rows.len() <= MOST_TIDIED_ROWS {
            let rest = &text[start..];
            let length = match &*self.fonts.rows(rest, style.face, room, style.spacing) {
                [first, _, ..] => {
                    let ends =
                        rest[..first.end].char_indices().rev().map(|(at, letter)| at + letter.len_utf8());
                    ends.take(MOST_GIVEN_UP + 1)
                        .find(|&end| ends_phrase(rest.split_at(end)))
                        .unwrap_or(first.end)
                }
                _ => rest.len(),
            };
            rows.push(start..start + length);
            start += length;
        }
        rows
    }
}

/// After punctuation, or after a Japanese particle that a new word follows.
fn ends_phrase((before, after): (&str, &str)) -> bool {
    let Some((last, next)) = before.chars().next_back().zip(after.chars().next()) else { return false };
    let starts_word = (next.is_alphanumeric() && next != 'ー') || "「（“《".contains(next);
    let is_hiragana = ('ぁ'..='ゖ').contains(&next);
    starts_word
        && (" 、。，；：！？を".contains(last) || (!is_hiragana && "はがにでとものへやてばら".contains(last)))
}
