//! Short messages that show over any screen, one at a time.

use std::collections::VecDeque;

use super::style::{self, BODY};
use crate::math::{Rect, vec2};
use crate::text::Text;
use crate::view::{Align, Canvas, SCREEN, TextStyle, ink};

const MOST_WAITING: usize = 8;
const TEXT: TextStyle = TextStyle { size: 13.0, ..BODY }.align(Align::Centre);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Info,
    Problem,
}

#[derive(Debug, Default)]
pub struct Notices {
    waiting: VecDeque<(NoticeKind, Text)>,
    /// Ticks since the first appeared.
    age: u32,
}

impl Notices {
    pub fn add(&mut self, kind: NoticeKind, text: Text) {
        // A new notice replaces any information. A problem stays until it has been seen.
        if self.waiting.front().is_some_and(|(kind, _)| *kind == NoticeKind::Info) {
            self.age = 0;
        }
        self.waiting.retain(|(kind, _)| *kind == NoticeKind::Problem);
        if self.waiting.len() < MOST_WAITING && self.waiting.iter().all(|(_, known)| *known != text) {
            self.waiting.push_back((kind, text));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn tick(&mut self) {
        self.age += 1;
        if self.waiting.front().is_none_or(|(_, text)| self.age > lifetime(text)) {
            self.waiting.pop_front();
            self.age = 0;
        }
    }

    /// At the top of the screen, or else just above the prompts.
    pub fn draw(&self, canvas: &mut Canvas, at_top: bool) {
        let Some((kind, text)) = self.waiting.front() else { return };
        let words = canvas.translate(text);
        let lines = canvas.wrap(&words, 540.0, TEXT);
        let width = lines.iter().map(|line| canvas.text_width(line, TEXT)).fold(0.0, f32::max) + 28.0;
        let height = lines.len() as f32 * TEXT.line_height() + 12.0;
        let top = if at_top { 8.0 } else { SCREEN.max.y - 34.0 - height };
        let plate = Rect::new(SCREEN.centre().x - width / 2.0, top, width, height);
        let shown = style::fade_in(self.age.min(lifetime(text).saturating_sub(self.age)) as f32, 0.0);
        style::slide_in(canvas, shown, vec2(0.0, -12.0), |canvas| {
            canvas.gradient(plate, ink::INDIGO, ink::NIGHT);
            canvas.outline(plate, 1.0, if *kind == NoticeKind::Problem { ink::ROSE } else { ink::BRASS });
            canvas.paragraph(text, vec2(plate.centre().x, top + 6.0 + TEXT.line_height() / 2.0), 540.0, TEXT);
        });
    }
}

/// The same in every language, since only drawing knows which is in use.
fn lifetime(text: &Text) -> u32 {
    120 + 3 * text.in_english().len().min(200) as u32
}
