//! What is written along the top of the field during a boss fight, and the marker under it.

use super::boss::opened;
use super::captions::BANNER_FRAMES;
use super::moment::{Moment, ease_out, grouped, share};
use crate::content::BossRole;
use crate::math::{FIELD, FRAMES_PER_SECOND, Rect, vec2};
use crate::sim::{BossFight, BossState};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, SpriteStyle, TextStyle, ink};

const MARGIN: f32 = 18.0;
/// A ship above this line has the panel fade, and go behind the bullets.
const NEAR: f32 = 150.0;
/// How far its words stand below the top, to clear the health bar.
const DROP: f32 = 8.0;

/// Its words stand over the bullets at the top of the field, but never over any that could matter.
pub fn is_near_ship(now: Moment) -> bool {
    now.ship_position().y < NEAR
}

pub fn draw(canvas: &mut Canvas, now: Moment) {
    let Some(fight) = now.world.boss() else { return };
    let presence = match fight.state {
        BossState::Dying | BossState::Leaving => 1.0 - share(now.aged(fight.time), 30.0),
        _ => share(now.aged(fight.age), 30.0),
    };
    canvas.push_opacity(presence * (0.3 + 0.7 * share(now.ship_position().y, NEAR).powi(2)));
    canvas.push(vec2(0.0, DROP), 1.0);
    if now.world.content()[fight.boss].role != BossRole::Emitter {
        canvas.gradient(
            Rect::new(0.0, -DROP, FIELD.max.x, 48.0),
            ink::NIGHT.faded(0.6),
            ink::NIGHT.faded(0.0),
        );
        draw_name(canvas, now, fight);
        draw_spell(canvas, now, fight);
    }
    draw_timer(canvas, now);
    canvas.pop();
    canvas.pop();
}

fn draw_name(canvas: &mut Canvas, now: Moment, fight: &BossFight) {
    let style = TextStyle::new(12.0).face(Face::Bold).shaded(ink::PAPER, ink::GOLD).shadow();
    let name = canvas.ellipsis(Text::phrase(&now.world.content()[fight.boss].name), 140.0, style);
    canvas.text(&name, vec2(MARGIN, 13.0), style);
}

fn draw_timer(canvas: &mut Canvas, now: Moment) {
    let Some(frames) = now.world.phase_timer() else { return };
    let (seconds, tenths) = (frames / FRAMES_PER_SECOND, frames % FRAMES_PER_SECOND * 10 / FRAMES_PER_SECOND);
    let (at, is_short) = (vec2(FIELD.centre().x + 5.0, 14.0), seconds < 10);
    let beat = if is_short { share((frames % FRAMES_PER_SECOND) as f32 - 35.0, 25.0) } else { 0.0 };
    let style = TextStyle::new(18.0).face(Face::Bold).shadow();
    let style = style.colour(if is_short { ink::ROSE.mix(ink::WHITE, beat) } else { ink::PAPER });
    canvas.glow(at - vec2(5.0, 0.0), 26.0, ink::ROSE.faded(beat * 0.6));
    canvas.text(format!("{seconds:02}"), at, style.align(Align::Right));
    canvas.text(format!(".{tenths}"), at + vec2(0.0, 2.2), TextStyle { size: 11.0, ..style });
}

/// The spell's name comes to rest here after its banner.
fn draw_spell(canvas: &mut Canvas, now: Moment, fight: &BossFight) {
    let world = now.world;
    let Some(spell) = world.content()[fight.phase].spell.as_ref().filter(|_| opened(now, fight).is_some())
    else {
        return;
    };
    let arrived = ease_out((now.aged(world.frame() - world.section().start) - BANNER_FRAMES + 15.0) / 25.0);
    let right = FIELD.max.x - MARGIN + (1.0 - arrived) * 60.0;
    let mut style = TextStyle::new(12.5).face(Face::Italic).align(Align::Right).shadow();
    let (spell, room) = (&canvas.phrase(spell), 148.0);
    style.size = (style.size * (room / canvas.text_width(spell, style)).min(1.0)).floor().max(9.0);
    canvas.push_opacity(arrived);
    let name = canvas.ellipsis(spell, room, style);
    let width = canvas.text(&name, vec2(right, 12.0), style) + 24.0;
    canvas.gradient_across(Rect::new(right - width, 20.0, width, 0.8), ink::GOLD.faded(0.0), ink::GOLD);
    let small = TextStyle::new(10.0).align(Align::Right).shadow();
    match world.spell_bonus() {
        Some(bonus) => canvas.text(
            msg!("field-bonus", points = grouped(bonus.into())),
            vec2(right, 28.0),
            small.colour(ink::GOLD),
        ),
        None => canvas.text(msg!("field-bonus-lost"), vec2(right, 28.0), small.colour(ink::MIST)),
    };
    canvas.pop();
}

/// Under the field, so that a player who is watching the ship can still aim.
pub fn draw_marker(canvas: &mut Canvas, now: Moment) {
    let Some(fight) = now.world.boss().filter(|fight| opened(now, fight).is_some()) else { return };
    let x = now.between(fight.previous, fight.position).x.clamp(FIELD.min.x, FIELD.max.x);
    let (at, hurt_flash) = (vec2(x, FIELD.max.y + 8.0), now.hurt_flash(fight.last_hurt));
    canvas.soft_oval(at, vec2(44.0, 0.0), 9.0, ink::ROSE.faded(0.4 + 0.3 * hurt_flash).light());
    canvas.sprite("boss-marker", at, SpriteStyle::new().time(now.time()).flash(hurt_flash * 0.2));
}
