//! Words over the field: the stage's title card, a boss's entrance, and the names of spells and bombs.

use super::boss;
use super::moment::{Moment, ease_out, fade_in_out, share};
use crate::content::BossRole;
use crate::math::{FIELD, Rect, Vec2, lerp, vec2};
use crate::sim::{BossFight, BossState, Start};
use crate::text::{Text, Translate, msg};
use crate::view::{Align, Canvas, Face, Rgba, SpriteStyle, TextStyle, ink};

pub const BANNER_FRAMES: f32 = 95.0;
pub const BANNER_TOP: f32 = 307.0;
const BANNER_HEIGHT: f32 = 50.0;
const CARD_FRAMES: f32 = 230.0;
const CENTRE: f32 = FIELD.centre().x;
const TITLE: TextStyle =
    TextStyle::new(30.0).face(Face::Bold).align(Align::Centre).shaded(ink::WHITE, ink::GOLD).shadow();
const OVERLINE: TextStyle =
    TextStyle::new(11.0).face(Face::Bold).align(Align::Centre).spacing(0.3).colour(ink::GOLD).shadow();
const SUBTITLE: TextStyle = TextStyle::new(14.0).face(Face::Italic).align(Align::Centre).shadow();

pub fn draw(canvas: &mut Canvas, now: Moment) {
    draw_title_card(canvas, now);
    draw_bomb_name(canvas, now);
    if let Some(fight) = now.world.boss() {
        draw_entrance(canvas, now, fight);
        draw_banner(canvas, now, fight);
    }
}

/// One line, set smaller if it is too wide for the field, and then cut short.
pub fn fitted(canvas: &mut Canvas, text: impl Translate, at: Vec2, style: TextStyle) {
    let room = FIELD.size().x - 40.0;
    let fit = (room / canvas.text_width(&text, style)).clamp(0.55, 1.0);
    let style = TextStyle { size: (style.size * fit).floor(), ..style };
    let text = canvas.ellipsis(text, room, style);
    canvas.text(&text, at, style);
}

/// A strip across the field that fades toward its ends, with a rule above and below.
pub fn band(canvas: &mut Canvas, y: f32, height: f32, colour: Rgba) {
    for (top, height, colour) in [
        (y - height / 2.0, height, colour),
        (y - height / 2.0, 0.8, ink::GOLD),
        (y + height / 2.0, 0.8, ink::GOLD),
    ] {
        canvas.gradient_across(Rect::new(0.0, top, CENTRE, height), colour.faded(0.1), colour);
        canvas.gradient_across(Rect::new(CENTRE, top, CENTRE, height), colour, colour.faded(0.1));
    }
}

fn draw_title_card(canvas: &mut Canvas, now: Moment) {
    let (world, stage, time) = (now.world, now.world.stage(), now.time() - 15.0);
    let from_start = world.setup().start == Start::Beginning || world.stage_index() != world.setup().stage;
    if time > CARD_FRAMES || !from_start || world.boss().is_some() {
        return;
    }
    let (y, opened) = (168.0, ease_out(time / 70.0));
    canvas.push_opacity(fade_in_out(time, 35.0, 45.0, CARD_FRAMES));
    canvas.soft_oval(vec2(CENTRE, y + 6.0), vec2(250.0, 0.0), 85.0, ink::NIGHT.faded(0.85));
    if world.content().stages.len() > 1 {
        canvas.text(msg!("field-stage", number = world.stage_index() + 1), vec2(CENTRE, y - 32.0), OVERLINE);
    }
    fitted(canvas, Text::phrase(&stage.name), vec2(CENTRE, y), TITLE.spacing(lerp(0.14, 0.03, opened)));
    canvas.sprite("flourish", vec2(CENTRE, y + 26.0), SpriteStyle::new().stretch(opened, 1.0));
    let credit = stage.author.as_ref().map(|author| msg!("by-author", author = author));
    if let Some(aside) = stage.subtitle.as_ref().map(Text::phrase).or(credit) {
        fitted(
            canvas,
            aside,
            vec2(CENTRE, y + 47.0),
            SUBTITLE.colour(ink::PAPER.faded(share(time - 30.0, 30.0))),
        );
    }
    canvas.pop();
}

fn draw_entrance(canvas: &mut Canvas, now: Moment, fight: &BossFight) {
    let (boss, age) = (&now.world.content()[fight.boss], now.aged(fight.age));
    let frames = now.world.content().tuning.pace.entrance_frames as f32 + 40.0;
    let is_early = matches!(now.world.setup().start, Start::Phase(_)) && now.world.frame() == fight.age;
    let has_banner = boss::opened(now, fight).is_some() && now.world.content()[fight.phase].spell.is_some();
    if age > frames || boss.role != BossRole::Boss || is_early || has_banner {
        return;
    }
    let (y, slide) = (262.0, (1.0 - ease_out(age / 40.0)) * 50.0);
    canvas.push_opacity(fade_in_out(age, 20.0, 25.0, frames));
    band(canvas, y, if boss.title.is_some() { 62.0 } else { 44.0 }, ink::NIGHT.faded(0.8));
    if let Some(title) = &boss.title {
        fitted(canvas, Text::phrase(title), vec2(CENTRE - slide, y - 16.0), SUBTITLE.colour(ink::GOLD));
    }
    let drop = if boss.title.is_some() { 9.0 } else { 0.0 };
    fitted(
        canvas,
        Text::phrase(&boss.name),
        vec2(CENTRE + slide, y + drop),
        TextStyle { size: 26.0, ..TITLE },
    );
    canvas.pop();
}

/// Frames since the spell on the field was announced, while its banner is up.
pub fn banner_age<'a>(now: Moment<'a>, fight: &BossFight) -> Option<(&'a str, f32)> {
    let (world, spell) = (now.world, now.world.content()[fight.phase].spell.as_deref()?);
    let age = now.aged(world.frame() - world.section().start);
    (matches!(fight.state, BossState::Opening | BossState::Fighting) && age < BANNER_FRAMES)
        .then_some((spell, age))
}

fn draw_banner(canvas: &mut Canvas, now: Moment, fight: &BossFight) {
    let Some((spell, age)) = banner_age(now, fight) else { return };
    let (y, shown) = (BANNER_TOP + BANNER_HEIGHT / 2.0, fade_in_out(age, 12.0, 22.0, BANNER_FRAMES));
    let slide = (1.0 - ease_out(age / 26.0)) * 160.0 - (age - 50.0) * 0.12;
    canvas.push_opacity(shown);
    band(canvas, y, BANNER_HEIGHT * ease_out(age / 14.0), Rgba::hex(0x3a0c2c).faded(0.88));
    canvas.soft_oval(
        vec2(lerp(-80.0, 520.0, share(age, 50.0)), y),
        vec2(110.0, 0.0),
        26.0,
        ink::GOLD.faded(0.4).light(),
    );
    let kind =
        if now.world.content()[fight.phase].survival { msg!("field-survive") } else { msg!("field-spell") };
    canvas.text(kind, vec2(CENTRE - slide, y - 14.0), TextStyle { size: 9.0, ..OVERLINE });
    fitted(
        canvas,
        Text::phrase(spell),
        vec2(CENTRE + slide, y + 6.0),
        TextStyle { size: 22.0, ..TITLE }.face(Face::Italic),
    );
    canvas.pop();
}

fn draw_bomb_name(canvas: &mut Canvas, now: Moment) {
    let Some(bomb) = now.world.bomb() else { return };
    let (kind, age) = (&now.world.ship_kind().bomb, now.aged(bomb.age));
    let at = vec2(18.0 - (1.0 - ease_out(age / 20.0)) * 120.0, FIELD.max.y - 24.0);
    canvas.push_opacity(fade_in_out(age, 8.0, 20.0, kind.frames as f32));
    let plate = Rect::new(0.0, at.y - 12.0, 220.0, 24.0);
    canvas.gradient_across(plate, ink::NIGHT.faded(0.85), ink::NIGHT.faded(0.0));
    canvas.gradient_across(
        Rect::new(0.0, plate.max.y, 220.0, 0.8),
        now.ship_colour(),
        now.ship_colour().faded(0.0),
    );
    fitted(
        canvas,
        Text::phrase(&kind.name),
        at,
        TextStyle::new(16.0).face(Face::Italic).shaded(ink::WHITE, now.ship_colour()).shadow(),
    );
    canvas.pop();
}
