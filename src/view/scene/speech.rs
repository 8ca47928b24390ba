//! What is said: in a boss's talk on a large plate, and in the middle of a stage on a slim one that lies under the fight.

use super::boss;
use super::busts::Busts;
use super::moment::{Moment, ease_out, fade_in_out};
use super::portrait;
use crate::content::{AssetName, Line, Speaker};
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::sim::World;
use crate::text::Text;
use crate::view::{Align, Canvas, Face, Rgba, TextStyle, ink};

pub const FACE_SIZE: f32 = 62.0;
pub const SMALL_FACE_SIZE: f32 = 38.0;
const LETTERS_A_FRAME: f32 = 1.5;
const MOST_ROWS: usize = 12;
/// The top of the large plate, unless a long line pushes it up. Two rows leave the ship's usual place clear.
const PLATE_TOP: f32 = 307.0;

struct Voice<'a> {
    name: &'a str,
    portrait: Option<AssetName>,
    /// What stands in for a portrait.
    sprite: Option<&'a str>,
    colour: Rgba,
}

impl<'a> Voice<'a> {
    fn of(canvas: &mut Canvas, world: &'a World, line: &Line) -> Option<Self> {
        let (name, portrait, sprite, colour) = match line.speaker {
            Speaker::Boss => {
                let (fight, boss) = world.boss().map(|fight| (fight, &world.content()[fight.boss]))?;
                (&boss.name, &boss.portrait, Some(boss::sprite(canvas, world, fight)), ink::GOLD)
            }
            Speaker::Other(character) => {
                let character = &world.content()[character];
                (&character.name, &character.portrait, None, ink::SKY)
            }
            Speaker::Ship => {
                let ship = world.ship_kind();
                let sprite = canvas.sprite_or(&ship.sprite, "tulip");
                (
                    ship.pilot.as_ref().unwrap_or(&ship.name),
                    &ship.portrait,
                    Some(sprite),
                    Rgba::from_bytes(ship.color),
                )
            }
        };
        let portrait = portrait::choose(canvas, portrait.as_ref(), line.expression.as_deref());
        Some(Self { name, portrait, sprite, colour })
    }

    fn face(&self) -> Option<&str> {
        self.portrait.as_deref().or(self.sprite)
    }

    fn draw_face(&self, canvas: &mut Canvas, now: Moment, at: Vec2, side: f32) {
        let Some(face) = self.face() else { return };
        canvas.glow(at, side * 0.6, self.colour.faded(0.25));
        portrait::draw_face(canvas, face, at, side, now.time());
        if self.portrait.is_some() {
            canvas.outline(Rect { min: at, max: at }.grown(side / 2.0 + 0.7), 0.7, self.colour);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, at: Vec2, width: f32, style: TextStyle) {
        let heading = style.face(Face::Bold).spacing(0.04).colour(self.colour).shadow();
        let name = canvas.ellipsis(Text::phrase(self.name), width, heading);
        canvas.text(&name, at, heading);
    }
}

/// Letter by letter.
fn write(canvas: &mut Canvas, rows: &[&str], at: Vec2, age: f32, style: TextStyle) {
    let mut letters = (age * LETTERS_A_FRAME) as usize;
    for (index, row) in rows.iter().enumerate() {
        let shown = row.char_indices().nth(letters).map_or(*row, |(end, _)| &row[..end]);
        letters = letters.saturating_sub(row.chars().count());
        canvas.text(shown, at + vec2(0.0, index as f32 * style.line_height()), style);
    }
}

/// Whoever has a portrait stands behind the plate. A speaker with only a sprite is a small face on it.
pub fn draw_boss_talk(canvas: &mut Canvas, now: Moment, busts: &Busts) {
    let talk = now.world.line().zip(now.world.boss());
    let voice = talk.and_then(|(line, _)| Voice::of(canvas, now.world, line));
    let has_small_face =
        voice.as_ref().is_some_and(|voice| voice.portrait.is_none() && voice.sprite.is_some());
    let (width, style) = (if has_small_face { 282.0 } else { 348.0 }, TextStyle::new(14.5));
    let words = talk.map_or(String::new(), |(line, _)| canvas.phrase(&line.text));
    let mut rows = canvas.wrap(&words, width, style);
    rows.truncate(MOST_ROWS);
    let height = 34.0 + style.line_height() * rows.len().max(2) as f32;
    let plate = Rect::new(0.0, PLATE_TOP.min(FIELD.max.y - height), FIELD.size().x, height);
    busts.draw(canvas, now, plate.min.y);
    if busts.presence(now) > 0.0 {
        canvas.push_opacity(busts.presence(now) * 3.0);
        draw_plate(canvas, plate, voice.as_ref().map_or(ink::BRASS, |voice| voice.colour));
        canvas.pop();
    }

    let Some(((line, fight), voice)) = talk.zip(voice) else { return };
    let is_pilot = line.speaker == Speaker::Ship;
    let left = if has_small_face && is_pilot { 84.0 } else { 18.0 };
    if has_small_face {
        let x = if is_pilot { 42.0 } else { plate.max.x - 42.0 };
        voice.draw_face(canvas, now, vec2(x, plate.centre().y), FACE_SIZE);
    }
    let (x, align) =
        if is_pilot || has_small_face { (left, Align::Left) } else { (left + width, Align::Right) };
    voice.draw_name(canvas, vec2(x, plate.min.y + 15.0), width, TextStyle::new(12.0).align(align));
    write(canvas, &rows, vec2(left, plate.min.y + 34.0), now.aged(fight.time), style);
}

fn draw_plate(canvas: &mut Canvas, plate: Rect, colour: Rgba) {
    canvas.gradient(plate, Rgba::hex(0x1a1440).faded(0.95), ink::NIGHT.faded(0.93));
    // Its ends lie outside the field, so only the rules above and below show.
    let rules = Rect { min: plate.min - vec2(8.0, 0.0), max: plate.max + vec2(8.0, 0.0) };
    canvas.outline(rules, 1.0, colour.mix(ink::NIGHT, 0.25));
    canvas.outline(rules.grown(-2.5), 0.5, colour.faded(0.3));
}

pub fn draw_stage_line(canvas: &mut Canvas, now: Moment) {
    let world = now.world;
    let Some((line, time)) = world.staging().line().filter(|_| world.line().is_none()) else { return };
    let Some(voice) = Voice::of(canvas, world, line) else { return };
    let (age, style) = (now.aged(time), TextStyle::new(13.0).shadow());
    let left = if voice.face().is_some() { 58.0 } else { 14.0 } - (1.0 - ease_out(age / 14.0)) * 24.0;
    let words = canvas.phrase(&line.text);
    let mut rows = canvas.wrap(&words, 300.0, style);
    rows.truncate(MOST_ROWS);
    let plate = Rect::new(0.0, 52.0, FIELD.size().x, 28.0 + style.line_height() * rows.len().max(1) as f32);
    canvas.push_opacity(fade_in_out(age, 8.0, 14.0, world.content().tuning.pace.frames_of(line) as f32));
    canvas.gradient_across(plate, ink::NIGHT.faded(0.88), ink::NIGHT.faded(0.3));
    for y in [plate.min.y, plate.max.y] {
        canvas.gradient_across(Rect::new(0.0, y, plate.size().x, 0.7), voice.colour, voice.colour.faded(0.0));
    }
    voice.draw_face(canvas, now, vec2(left - 28.0, plate.centre().y), SMALL_FACE_SIZE);
    voice.draw_name(canvas, vec2(left, plate.min.y + 12.0), 300.0, TextStyle::new(10.0));
    write(canvas, &rows, vec2(left, plate.min.y + 29.0), age, style);
    canvas.pop();
}
