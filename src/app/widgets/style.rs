//! The look that all screens share: deep indigo, brass and serif type.

use crate::math::{Ease, Rect, Vec2, vec2};
use crate::store::Scoring;
use crate::text::{Message, Text, Translate, msg};
use crate::view::{Align, Canvas, Face, Rgba, SCREEN, SpriteStyle, TextStyle, ink};

pub const HEADING: TextStyle = TextStyle::new(25.0)
    .face(Face::Bold)
    .shaded(ink::PAPER, ink::GOLD)
    .spacing(0.1)
    .align(Align::Centre)
    .shadow();
pub const SUBHEADING: TextStyle = TextStyle::new(18.0).face(Face::Bold).colour(ink::GOLD);
pub const BODY: TextStyle = TextStyle::new(14.0).colour(ink::PAPER);
pub const NOTE: TextStyle = TextStyle::new(13.0).face(Face::Italic).colour(ink::MIST);
pub const CAPTION: TextStyle =
    TextStyle::new(10.5).face(Face::Bold).spacing(0.12).colour(Rgba::hex(0xd2a558));

/// The room between a page's heading and its prompts.
pub const PAGE: Rect = Rect::new(36.0, 78.0, 568.0, 360.0);

/// From 0 to 1, for something that starts to appear `delay` ticks into a screen's life.
pub fn fade_in(age: f32, delay: f32) -> f32 {
    Ease::Out.apply((age - delay) / 14.0)
}

/// Draws something fading in as it slides home from `offset`.
pub fn slide_in(canvas: &mut Canvas, fade_in: f32, offset: Vec2, draw: impl FnOnce(&mut Canvas)) {
    canvas.push_opacity(fade_in);
    canvas.push(offset * (1.0 - fade_in), 1.0);
    draw(canvas);
    canvas.pop();
    canvas.pop();
}

/// Covers the whole window with a background that is laid out for the screen.
pub fn backdrop(canvas: &mut Canvas, name: &str, time: f32, opacity: f32) {
    let (window, screen) = (canvas.viewport().visible().size(), SCREEN.size());
    let scale = (window.x / screen.x).max(window.y / screen.y).min(2.4);
    canvas.push_whole_window();
    canvas.push(SCREEN.centre() * (1.0 - scale), scale);
    canvas.background(name, SCREEN, time, opacity);
    canvas.pop();
    canvas.pop();
}

/// Shades the window's left side, and draws there. In a wide window that is further out than the screen's.
pub fn at_left(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let window = canvas.viewport().visible();
    canvas.push_whole_window();
    canvas.gradient_across(
        Rect { max: vec2(380.0, window.max.y), ..window },
        ink::NIGHT.faded(0.75),
        ink::NIGHT.faded(0.0),
    );
    canvas.push(vec2(window.min.x / 2.0, 0.0), 1.0);
    draw(canvas);
    canvas.pop();
    canvas.pop();
}

/// Darkens the whole window.
pub fn darken(canvas: &mut Canvas, opacity: f32) {
    if opacity > 0.0 {
        canvas.push_whole_window();
        canvas.rect(canvas.viewport().visible().grown(1.0), ink::NIGHT.faded(opacity));
        canvas.pop();
    }
}

pub fn heading(canvas: &mut Canvas, text: impl Translate, at: Vec2) {
    canvas.text(text, at, HEADING);
    canvas.sprite("flourish", at + vec2(0.0, 23.0), SpriteStyle::new());
}

/// A dark plate with a brass edge and ornaments in its corners.
pub fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.gradient(rect, ink::INDIGO.faded(0.9), ink::NIGHT.faded(0.92));
    frame(canvas, rect);
}

pub fn frame(canvas: &mut Canvas, rect: Rect) {
    const SCALE: f32 = 0.5;
    canvas.outline(rect, 1.0, ink::BRASS.faded(0.6));
    let reach = rect.size() / 2.0 - vec2(22.0, 22.0) * SCALE - vec2(0.5, 0.5);
    for (x, y) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
        let at = rect.centre() - vec2(reach.x * x, reach.y * y);
        canvas.sprite("corner", at, SpriteStyle::new().scale(SCALE).stretch(x, y));
    }
}

/// A band that is strongest in its middle and fades to nothing at both ends.
pub fn band(canvas: &mut Canvas, rect: Rect, colour: Rgba) {
    let (middle, clear) = (rect.centre().x, colour.faded(0.0));
    canvas.gradient_across(Rect { max: vec2(middle, rect.max.y), ..rect }, clear, colour);
    canvas.gradient_across(Rect { min: vec2(middle, rect.min.y), ..rect }, colour, clear);
}

/// A brass hairline.
pub fn rule(canvas: &mut Canvas, from: Vec2, width: f32) {
    band(canvas, Rect::new(from.x, from.y, width, 0.7), ink::BRASS.faded(0.8));
}

/// One line of text, cut short if it is wider than `width`.
pub fn fitted(canvas: &mut Canvas, text: impl Translate, at: Vec2, width: f32, style: TextStyle) -> f32 {
    let text = canvas.ellipsis(text, width, style);
    canvas.text(&text, at, style)
}

/// A label at the left of a line, and its value at the right.
pub fn labelled(canvas: &mut Canvas, label: Message, value: impl Translate, from: Vec2, width: f32) {
    let taken = canvas.text(label, from, BODY.colour(ink::MIST));
    fitted(canvas, value, from + vec2(width, 0.0), width - taken - 8.0, BODY.align(Align::Right));
}

/// Names side by side across `area`, with the chosen one underlined.
pub fn tabs(canvas: &mut Canvas, area: Rect, names: &[Message], chosen: usize) {
    let width = area.size().x / names.len() as f32;
    for (index, name) in names.iter().enumerate() {
        let tab = Rect::new(area.min.x + width * index as f32, area.min.y, width, area.size().y);
        let colour = if index == chosen { ink::GOLD } else { ink::MIST.faded(0.8) };
        canvas.text(
            name,
            tab.centre(),
            TextStyle::new(15.0).face(Face::Bold).align(Align::Centre).colour(colour),
        );
        if index == chosen {
            band(canvas, Rect::new(tab.min.x, tab.max.y - 2.0, width, 1.6), ink::GOLD);
        }
    }
}

/// A spell's circle, with a rim that fills as some work gets done.
pub fn progress_dial(canvas: &mut Canvas, centre: Vec2, done: f32, time: f32) {
    canvas.sprite("spell-circle", centre, SpriteStyle::new().scale(0.9).tint(ink::SKY).time(time));
    canvas.ring(centre, 100.0, 3.0, ink::MIST.faded(0.2));
    canvas.arc(centre, 100.0, 3.0, 0.0..360.0 * done, ink::GOLD);
    canvas.text(percent(done), centre, SUBHEADING.align(Align::Centre).shadow());
}

/// A small arrowhead that points along `way`.
pub fn chevron(canvas: &mut Canvas, at: Vec2, way: Vec2, colour: Rgba) {
    for side in [-3.5, 3.5] {
        canvas.line(at + way * 2.0, at - way * 2.0 + way.perpendicular() * side, 1.3, colour);
    }
}

/// A ship that a record knows only by its id.
pub fn ship_name(id: Option<&str>) -> Text {
    id.map_or(msg!("first-ship").into(), |id| Text::phrase(capitalised(id)))
}

/// What marks points that are not on today's scale.
pub fn scoring_badge(scoring: Scoring) -> Option<Message> {
    match scoring {
        Scoring::Lasso => None,
        Scoring::Mixed => Some(msg!("badge-begun-in-0-1")),
        Scoring::First => Some(msg!("badge-0-1")),
    }
}

fn capitalised(id: &str) -> String {
    let mut letters = id.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

/// Frames as minutes and seconds.
pub fn duration(frames: u32) -> String {
    let seconds = frames / crate::math::FRAMES_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_easily() {
        assert_eq!([59, 60, 3660].map(duration), ["0:00", "0:01", "1:01"]);
    }
}
