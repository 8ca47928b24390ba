//! A list with a gliding cursor. It holds no rows: its screen describes them as they are drawn.

use super::style::{self, chevron, fitted};
use crate::audio::{Audio, Effect};
use crate::input::Command;
use crate::math::{Rect, Vec2, lerp, sin, vec2};
use crate::text::Text;
use crate::view::{Align, Canvas, Face, Rgba, SpriteStyle, TextStyle, ink};

/// The share of the way to its goal that the cursor moves in a tick.
const GLIDE: f32 = 0.4;
const PAGE_ROWS: usize = 10;
const MARGIN: f32 = 26.0;
const VALUE_WIDTH: f32 = 130.0;

/// Where a menu is, and how its rows are set.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub area: Rect,
    pub row_height: f32,
    pub text_size: f32,
    pub align: Align,
}

impl Layout {
    pub const fn list(area: Rect) -> Self {
        Self { area, row_height: 24.0, text_size: 15.0, align: Align::Left }
    }

    pub const fn centred(area: Rect) -> Self {
        Self { area, row_height: 28.0, text_size: 18.0, align: Align::Centre }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub label: Text,
    pub value: Value,
    pub colour: Rgba,
}

#[derive(Clone, Debug)]
pub enum Value {
    None,
    Note(Text),
    /// Left and right change it.
    Choice(Text),
    /// How full the bar is, and its figure.
    Slider(f32, String),
}

impl Row {
    pub fn new(label: impl Into<Text>) -> Self {
        Self { label: label.into(), value: Value::None, colour: ink::PAPER }
    }

    #[must_use]
    pub fn value(self, value: Value) -> Self {
        Self { value, ..self }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { colour: if enabled { self.colour } else { ink::MIST.faded(0.55) }, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    index: usize,
    /// Where the cursor is drawn, in rows.
    shown: f32,
}

/// The neighbour of `index` in a ring of `count`.
pub fn cycle(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count.max(1) - 1 }) % count.max(1)
}

/// Up and down for left and right, so that a short menu answers to either pair.
pub fn either_axis(command: Option<Command>) -> Option<Command> {
    match command {
        Some(Command::Left) => Some(Command::Up),
        Some(Command::Right) => Some(Command::Down),
        other => other,
    }
}

/// Left and right turn the pages of a long list.
pub fn pages_sideways(command: Option<Command>) -> Option<Command> {
    match command {
        Some(Command::Left) => Some(Command::PageUp),
        Some(Command::Right) => Some(Command::PageDown),
        other => other,
    }
}

impl Menu {
    pub fn at(index: usize) -> Self {
        Self { index, shown: index as f32 }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn go_to(&mut self, index: usize) {
        self.index = index;
    }

    /// How nearly the cursor is on a row, from 0 to 1.
    pub fn light(&self, index: usize) -> f32 {
        (1.0 - (self.shown - index as f32).abs()).max(0.0)
    }

    /// Moves among `count` rows, and says whether it did. Call it every tick.
    pub fn steer(&mut self, command: Option<Command>, count: usize, audio: &mut Audio) -> bool {
        let (before, last) = (self.index, count.saturating_sub(1));
        self.index = match command {
            Some(way @ (Command::Up | Command::Down)) => cycle(before, count, way == Command::Down),
            Some(Command::PageUp) if count > PAGE_ROWS => before.saturating_sub(PAGE_ROWS),
            Some(Command::PageDown) if count > PAGE_ROWS => before + PAGE_ROWS,
            _ => before,
        }
        .min(last);
        self.shown = lerp(self.shown, self.index as f32, GLIDE).min(last as f32);
        if self.index != before {
            audio.play(Effect::MenuMove, 0.0);
        }
        self.index != before
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: Layout,
        time: f32,
        count: usize,
        row: impl Fn(usize) -> Row,
    ) {
        self.draw_with(canvas, layout, time, count, |canvas, index, rect| {
            self.draw_row(canvas, layout, index, rect, &row(index));
        });
    }

    /// A list's first rows, while the cursor is elsewhere.
    pub fn draw_at_rest(canvas: &mut Canvas, layout: Layout, count: usize, row: impl Fn(usize) -> Row) {
        Self { index: 0, shown: -2.0 }.draw(canvas, layout, 0.0, count, row);
    }

    /// Draws the cursor and the scroll bar, and has the caller fill each row that can be seen.
    pub fn draw_with(
        &self,
        canvas: &mut Canvas,
        layout: Layout,
        time: f32,
        count: usize,
        mut fill: impl FnMut(&mut Canvas, usize, Rect),
    ) {
        let Layout { area, row_height, .. } = layout;
        let fits = (area.size().y / row_height).floor();
        let hidden = (count as f32 - fits).max(0.0);
        let top = (self.shown - (fits / 2.0).floor()).clamp(0.0, hidden);
        let place = |row: f32| {
            Rect::new(area.min.x, area.min.y + (row - top) * row_height, area.size().x, row_height)
        };
        canvas.push_clip(Rect::new(area.min.x, area.min.y, area.size().x, fits * row_height + 1.0));
        if count > 0 {
            draw_cursor(canvas, place(self.shown), layout.align, time);
        }
        for index in (top + 0.1) as usize..count.min((top + fits + 0.9) as usize) {
            fill(canvas, index, place(index as f32));
        }
        canvas.pop();
        if hidden > 0.0 {
            let track = Rect::new(area.max.x - 3.0, area.min.y, 1.5, fits * row_height);
            let length = (track.size().y * fits / count as f32).max(14.0);
            let start = track.min.y + (track.size().y - length) * top / hidden;
            canvas.rect(track, ink::MIST.faded(0.15));
            canvas.rect(Rect::new(track.min.x, start, 1.5, length), ink::GOLD.faded(0.8));
        }
    }

    pub fn draw_row(&self, canvas: &mut Canvas, layout: Layout, index: usize, rect: Rect, row: &Row) {
        let lit = self.light(index);
        let colour = if row.colour == ink::PAPER {
            ink::PAPER.mix(ink::MIST, 0.3).mix(ink::GOLD, lit)
        } else {
            row.colour
        };
        let text = TextStyle::new(layout.text_size).colour(colour).align(layout.align).shadow();
        let end = vec2(rect.max.x - 12.0, rect.centre().y);
        let taken = draw_value(canvas, &row.value, end, TextStyle { size: text.size - 1.0, ..text }, lit);
        let at = match layout.align {
            Align::Centre => rect.centre(),
            _ => vec2(rect.min.x + MARGIN + 3.0 * lit, end.y),
        };
        fitted(canvas, &row.label, at, rect.size().x - MARGIN - 20.0 - taken, text);
    }
}

fn draw_cursor(canvas: &mut Canvas, rect: Rect, align: Align, time: f32) {
    let edges = [rect.min.y + 1.0, rect.max.y - 1.5].map(|y| Rect::new(rect.min.x, y, rect.size().x, 0.6));
    let body = Rect { min: edges[0].min, max: edges[1].max };
    let parts =
        [(body, ink::GOLD.faded(0.2)), (edges[0], ink::GOLD.faded(0.5)), (edges[1], ink::GOLD.faded(0.5))];
    for (part, colour) in parts {
        match align {
            Align::Centre => style::band(canvas, part, colour),
            _ => canvas.gradient_across(part, colour, colour.faded(0.0)),
        }
    }
    let (inset, sprite) = (12.0 + sin(time * 5.0) * 1.2, SpriteStyle::new().scale(0.7).time(time));
    canvas.sprite("cursor", vec2(rect.min.x + inset, rect.centre().y), sprite);
    if align == Align::Centre {
        canvas.sprite("cursor", vec2(rect.max.x - inset, rect.centre().y), sprite.stretch(-1.0, 1.0));
    }
}

/// Draws a value that ends at `end`, and gives its width.
fn draw_value(canvas: &mut Canvas, value: &Value, end: Vec2, text: TextStyle, lit: f32) -> f32 {
    match value {
        Value::None => 0.0,
        Value::Note(note) => {
            let small = TextStyle { size: text.size - 2.0, ..text }.face(Face::Italic).align(Align::Right);
            fitted(canvas, note, end, VALUE_WIDTH, small.colour(ink::MIST))
        }
        Value::Choice(choice) => {
            let middle = end - vec2(VALUE_WIDTH / 2.0, 0.0);
            fitted(canvas, choice, middle, VALUE_WIDTH - 20.0, text.align(Align::Centre));
            for way in [vec2(-1.0, 0.0), vec2(1.0, 0.0)] {
                chevron(
                    canvas,
                    middle + way * (VALUE_WIDTH / 2.0 - 3.0),
                    way,
                    ink::GOLD.faded(lerp(0.2, 1.0, lit)),
                );
            }
            VALUE_WIDTH
        }
        Value::Slider(share, figure) => {
            let (from, length) = (end - vec2(VALUE_WIDTH - 3.0, 0.0), VALUE_WIDTH - 48.0);
            let knob = from + vec2(length * share.clamp(0.0, 1.0), 0.0);
            canvas.line(from, from + vec2(length, 0.0), 2.0, ink::MIST.faded(0.3));
            canvas.line(from, knob, 2.0, ink::BRASS.mix(ink::GOLD, lit));
            canvas.disc(knob, 3.5 + lit, ink::BRASS.mix(ink::PAPER, lit));
            canvas.text(figure, end, text.align(Align::Right));
            VALUE_WIDTH
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;
    use crate::view::Viewport;

    #[test]
    fn a_long_list_wraps_and_draws_only_what_shows() {
        let files = Files::built_in();
        let (mut menu, mut audio, mut canvas) = (Menu::default(), Audio::silent(&files), Canvas::new(&files));
        for command in [Some(Command::Up), Some(Command::PageUp)].into_iter().chain([None; 60]) {
            menu.steer(command, 1000, &mut audio);
        }
        canvas.begin(Viewport::new(640, 480));
        menu.draw(&mut canvas, Layout::list(Rect::new(0.0, 0.0, 200.0, 72.0)), 0.0, 1000, |n| {
            Row::new(n.to_string())
        });
        assert_eq!(canvas.texts(), ["988", "989", "990"]);
    }
}
