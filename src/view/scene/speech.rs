//! What is said: in a boss's talk on a large plate, and in the middle of a stage on a slim one that lies under the fight.

use super::boss;
use super::captions::portrait_scale;
use super::moment::{Moment, ease_out, fade_in_out};
use crate::content::{AssetName, Line, Speaker};
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::sim::World;
use crate::view::{Canvas, Face, Rgba, SpriteStyle, TextStyle, ink};

pub const FACE_SIZE: f32 = 62.0;
pub const SMALL_FACE_SIZE: f32 = 38.0;
const LETTERS_A_FRAME: f32 = 1.5;
const MOST_ROWS: usize = 12;

struct Voice<'a> {
    name: &'a str,
    face: Option<AssetName>,
    colour: Rgba,
}

/// The portrait with the line's expression, or else the plain one, or else `sprite`.
pub fn face(
    canvas: &mut Canvas,
    line: &Line,
    portrait: Option<&AssetName>,
    sprite: Option<&str>,
) -> Option<AssetName> {
    let choices =
        [portrait.and_then(|portrait| line.face(portrait)), portrait.cloned(), sprite.map(AssetName::from)];
    choices.into_iter().flatten().find(|name| canvas.has_sprite(name))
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
                (&ship.name, &ship.portrait, Some(sprite), Rgba::from_bytes(ship.color))
            }
        };
        Some(Self { name, face: face(canvas, line, portrait.as_ref(), sprite), colour })
    }

    fn draw_face(&self, canvas: &mut Canvas, now: Moment, at: Vec2, side: f32) {
        let Some(face) = &self.face else { return };
        let scale = portrait_scale(canvas, face, side);
        let at = at - canvas.sprite_bounds(face).centre() * scale;
        canvas.glow(at, side * 0.6, self.colour.faded(0.25));
        canvas.sprite(face, at, SpriteStyle::new().scale(scale).time(now.time()));
    }

    fn draw_name(&self, canvas: &mut Canvas, at: Vec2, width: f32, size: f32) {
        let heading = TextStyle::new(size).face(Face::Bold).spacing(0.04).colour(self.colour).shadow();
        let name = canvas.ellipsis(self.name, width, heading);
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

pub fn draw_boss_line(canvas: &mut Canvas, now: Moment) {
    let Some((line, fight)) = now.world.line().zip(now.world.boss()) else { return };
    let Some(voice) = Voice::of(canvas, now.world, line) else { return };
    let (age, style) = (now.aged(fight.time), TextStyle::new(14.5));
    let width = if voice.face.is_some() { 262.0 } else { 328.0 };
    let mut rows = canvas.wrap(&line.text, width, style);
    rows.truncate(MOST_ROWS);
    let height = 34.0 + style.line_height() * rows.len().max(2) as f32;
    let plate =
        Rect::new(14.0, 366.0 - height + (1.0 - ease_out(age / 10.0)) * 5.0, FIELD.size().x - 28.0, height);
    let (face_x, text_x) = if line.speaker == Speaker::Ship {
        (plate.min.x + 38.0, plate.min.x + 80.0)
    } else {
        (plate.max.x - 38.0, plate.min.x + 14.0)
    };
    canvas.gradient(plate, Rgba::hex(0x1a1440).faded(0.93), ink::NIGHT.faded(0.93));
    canvas.outline(plate, 1.0, voice.colour.mix(ink::NIGHT, 0.25));
    canvas.outline(plate.grown(-2.5), 0.5, voice.colour.faded(0.3));
    voice.draw_face(canvas, now, vec2(face_x, plate.centre().y), FACE_SIZE);
    voice.draw_name(canvas, vec2(text_x, plate.min.y + 15.0), width, 12.0);
    write(canvas, &rows, vec2(text_x, plate.min.y + 34.0), age, style);
}

pub fn draw_stage_line(canvas: &mut Canvas, now: Moment) {
    let world = now.world;
    let Some((line, time)) = world.staging().line().filter(|_| world.line().is_none()) else { return };
    let Some(voice) = Voice::of(canvas, world, line) else { return };
    let (age, style) = (now.aged(time), TextStyle::new(13.0).shadow());
    let left = if voice.face.is_some() { 58.0 } else { 14.0 } - (1.0 - ease_out(age / 14.0)) * 24.0;
    let mut rows = canvas.wrap(&line.text, 300.0, style);
    rows.truncate(MOST_ROWS);
    let plate = Rect::new(0.0, 52.0, FIELD.size().x, 28.0 + style.line_height() * rows.len().max(1) as f32);
    canvas.push_opacity(fade_in_out(age, 8.0, 14.0, world.content().tuning.pace.frames_of(line) as f32));
    canvas.gradient_across(plate, ink::NIGHT.faded(0.88), ink::NIGHT.faded(0.3));
    for y in [plate.min.y, plate.max.y] {
        canvas.gradient_across(Rect::new(0.0, y, plate.size().x, 0.7), voice.colour, voice.colour.faded(0.0));
    }
    voice.draw_face(canvas, now, vec2(left - 28.0, plate.centre().y), SMALL_FACE_SIZE);
    voice.draw_name(canvas, vec2(left, plate.min.y + 12.0), 300.0, 10.0);
    write(canvas, &rows, vec2(left, plate.min.y + 29.0), age, style);
    canvas.pop();
}
