//! The ship, its orbs and its hit point.

use super::bomb;
use super::moment::{Moment, ease_out, share};
use crate::content::OrbMode;
use crate::math::{Vec2, lerp, sin};
use crate::sim::{ShipState, Status};
use crate::view::{Canvas, Pose, SpriteStyle, ink};

/// The shield's last frames are counted down round its rim.
const COUNTED_FRAMES: f32 = 120.0;
const SHIELD_RADIUS: f32 = 29.0;

pub fn draw(canvas: &mut Canvas, now: Moment) {
    let (world, ship, at, time) = (now.world, now.world.ship(), now.ship_position(), now.time());
    if world.status() == Status::GameOver {
        return;
    }
    let (kind, colour) = (world.ship_kind(), now.ship_colour());
    let opening = lerp(1.7, 1.0, ease_out(ship.focus));
    canvas.sprite(
        "focus-ring",
        at,
        SpriteStyle::new().time(time).stretch(opening, opening).opacity(ship.focus * 0.9),
    );
    // A dark pool and a dark edge keep it clear against any glare.
    canvas.soft_oval(at, Vec2::UP * 42.0, 40.0, ink::NIGHT.faded(0.75 + bomb::darkness(now)));
    canvas.glow(at, 30.0, colour.faded(0.2));

    let (sprite, style) = (canvas.sprite_or(&kind.sprite, "tulip"), style(now));
    for way in [45.0, 135.0, 225.0, 315.0] {
        canvas.sprite(sprite, at + Vec2::toward(way) * 0.9, style.flash(0.0).colour(ink::NIGHT.faded(0.8)));
    }
    canvas.sprite(sprite, at, style);

    if let Some(orbs) = &kind.orbs {
        let (sprite, is_homing) =
            (canvas.sprite_or(&orbs.sprite, "tulip-orb"), ship.orb_mode == OrbMode::Homing);
        for (previous, position) in world.orbs() {
            let at = now.between(previous, position);
            canvas.glow(at, 13.0, if is_homing { ink::MINT } else { ink::SKY }.faded(0.45));
            canvas.sprite(sprite, at, SpriteStyle::new().time(if is_homing { time } else { time * -2.0 }));
        }
    }
    draw_shield(canvas, now, at);
}

fn style(now: Moment) -> SpriteStyle {
    let (ship, time) = (now.world.ship(), now.time());
    let pose = match ship.lean {
        ..-0.3 => Pose::Left,
        0.3.. => Pose::Right,
        _ => Pose::Idle,
    };
    let style = SpriteStyle::new().time(time).pose(pose).angle(ship.lean * 3.0);
    match ship.state {
        ShipState::Hit { .. } => style.flash(0.7).colour(ink::ROSE),
        _ if ship.safe_frames > 0 => style.flash(0.2 + 0.15 * sin(time * 12.0 % 360.0)),
        _ => style,
    }
}

/// As faint light over the bullets, so that none can hide it and it hides none.
pub fn draw_ghost(canvas: &mut Canvas, now: Moment) {
    if now.world.status() != Status::GameOver {
        let sprite = canvas.sprite_or(&now.world.ship_kind().sprite, "tulip");
        canvas.sprite(sprite, now.ship_position(), style(now).opacity(0.2).additive());
    }
}

fn draw_shield(canvas: &mut Canvas, now: Moment, at: Vec2) {
    let ship = now.world.ship();
    if let ShipState::Hit { frames_left } = ship.state {
        // It closes as the time for a saving bomb runs out.
        let left =
            share(frames_left as f32 + now.lag, now.world.content().tuning.ship.rescue_frames.max(1) as f32);
        canvas.halo(at, 6.0 + 70.0 * left, 22.0, ink::ROSE.light());
        canvas.ring(at, 6.0 + 70.0 * left, 2.0, ink::WHITE);
    } else if ship.safe_frames > 0 {
        let left = share(ship.safe_frames as f32, COUNTED_FRAMES);
        let colour = ink::ROSE.mix(now.ship_colour(), left * 3.0 - 0.3);
        canvas.halo(at, SHIELD_RADIUS - 2.0, 12.0, colour.faded(0.15 + 0.25 * left).light());
        canvas.arc(
            at,
            SHIELD_RADIUS,
            1.3,
            -180.0 * left..180.0 * left,
            colour.mix(ink::WHITE, 0.4).faded(0.9),
        );
    }
}

/// It shows in focus, and as far as there has just been a `close_call`.
pub fn draw_hit_point(canvas: &mut Canvas, now: Moment, close_call: f32) {
    let shown = if now.options.always_show_hit_point { 1.0 } else { now.world.ship().focus.max(close_call) };
    if now.world.status() != Status::GameOver {
        canvas.sprite(
            "hit-point",
            now.ship_position(),
            SpriteStyle::new().time(now.time()).opacity(shown * 2.0),
        );
    }
}
