//! A boss: its body, and the circle behind it.

use super::enemies::{draw_bubble, draw_shell, pose};
use super::moment::{Moment, ease_out, share};
use crate::content::{BossFate, BossRole};
use crate::math::{Ease, Random, Vec2, lerp, sin, vec2};
use crate::sim::{BossFight, BossState, World};
use crate::view::{Canvas, Rgba, RibbonPoint, SpriteStyle, Stroke, ink};

const PLAIN_CIRCLE: Rgba = Rgba::hex(0x7c8cff);
const SPELL_CIRCLE: Rgba = Rgba::hex(0xffb04c);
const RAYS: u32 = 14;
/// The circle is rasterised for its largest size.
pub const CIRCLE_SCALE: f32 = 1.25;

/// A phase's own sprite stays on through the talk and the death that follow it.
pub fn sprite<'a>(canvas: &mut Canvas, world: &'a World, fight: &BossFight) -> &'a str {
    let phase = match world.section().kind {
        crate::sim::SectionKind::Phase { boss, phase } if boss == fight.boss => {
            world.content()[phase].sprite.as_ref()
        }
        _ => None,
    };
    canvas.sprite_or(phase.unwrap_or(&world.content()[fight.boss].sprite), "warden")
}

/// From 0 to 1 while a boss of this fate goes.
pub fn going(now: Moment, fate: BossFate) -> f32 {
    let frames = now.world.content().tuning.pace.death_frames.max(1) as f32;
    now.world.beaten_boss(fate).map_or(0.0, |fight| share(now.aged(fight.time), frames))
}

/// From 0 to 1 as a phase is announced, and none between phases.
pub fn opened(now: Moment, fight: &BossFight) -> Option<f32> {
    match fight.state {
        BossState::Opening => {
            Some(share(now.aged(fight.time), now.world.content().tuning.pace.pause_frames.max(1) as f32))
        }
        BossState::Fighting => Some(1.0),
        _ => None,
    }
}

/// Of a circle round most of the sprite.
fn radius(canvas: &mut Canvas, world: &World, fight: &BossFight) -> f32 {
    let sprite = sprite(canvas, world, fight);
    let size = canvas.sprite_bounds(sprite).size() * fight.scale;
    (size.x.max(size.y) * 0.47).clamp(52.0, 100.0)
}

pub fn draw_aura(canvas: &mut Canvas, now: Moment) {
    let Some(fight) = now.world.boss() else { return };
    let (at, radius) = (now.between(fight.previous, fight.position), radius(canvas, now.world, fight));
    let age = now.aged(fight.age);
    canvas.soft_oval(at, Vec2::DOWN * (radius * 1.4), radius * 1.4, ink::NIGHT.faded(0.5));
    if let Some(opened) = opened(now, fight) {
        let is_spell = now.world.content()[fight.phase].spell.is_some();
        let (colour, size, opacity) =
            if is_spell { (SPELL_CIRCLE, 1.42, 0.34) } else { (PLAIN_CIRCLE, 1.2, 0.26) };
        // It sinks back from a ship that comes close, and its lasso.
        let opacity = opacity * lerp(0.3, 1.0, share(at.distance(now.ship_position()) - 150.0, 110.0));
        let size =
            radius / 100.0 * size / CIRCLE_SCALE * ease_out(opened) * (1.0 + 0.03 * sin(age * 1.5 % 360.0));
        let style = SpriteStyle::new()
            .scale(CIRCLE_SCALE)
            .stretch(size, size)
            .angle((1.0 - ease_out(opened)) * -150.0);
        canvas.sprite("spell-circle", at, style.time(age).tint(colour).opacity(opacity).additive());
        if is_spell && opened < 1.0 {
            // Light is drawn in from all round.
            for delay in [0.0, 0.25] {
                let closed = Ease::In.apply((opened - delay) / 0.75);
                let strength = 0.5 * sin(closed * 180.0);
                canvas.halo(at, lerp(330.0, radius * 0.6, closed), 22.0, colour.faded(strength).light());
            }
        }
    }
    draw_rays(canvas, at, going(now, BossFate::Destroyed));
}

/// Light breaks out of a dying boss, one ray after another.
fn draw_rays(canvas: &mut Canvas, at: Vec2, death_progress: f32) {
    let mut random = Random::new(3);
    for ray in 0..RAYS {
        let grown = ease_out((death_progress - ray as f32 / RAYS as f32 * 0.8) * 7.0);
        let way = Vec2::toward(ray as f32 * 137.5 + death_progress * random.between(-30.0, 30.0));
        let (length, width) =
            (random.between(200.0, 380.0) * grown, random.between(26.0, 60.0) * (0.6 + death_progress));
        let colour = ink::GOLD.mix(ink::WHITE, random.between(0.0, 0.6)).light();
        let ribbon: [RibbonPoint; 7] = std::array::from_fn(|index| {
            let t = index as f32 / 6.0;
            RibbonPoint {
                at: at + way * (length * t),
                width: 4.0 + width * t,
                colour: colour.faded(grown * (1.0 - t) * 0.9),
            }
        });
        canvas.ribbon(&ribbon, Stroke::Soft);
    }
}

/// `blow` runs from 1 to 0 after a crack has hit it.
pub fn draw(canvas: &mut Canvas, now: Moment, blow: f32) {
    let Some(fight) = now.world.boss() else { return };
    let (world, boss) = (now.world, &now.world.content()[fight.boss]);
    let (age, death_progress, velocity) =
        (now.aged(fight.age), going(now, BossFate::Destroyed), fight.position - fight.previous);
    let tremble = vec2(sin(age * 131.0 % 360.0), sin(age * 97.0 % 360.0)) * (3.0 * death_progress);
    // It shudders under fire, the more as it weakens, and reels from a crack.
    let shudder =
        if now.options.shake { now.hurt_flash(fight.last_hurt) * (1.5 - fight.health()) } else { 0.0 };
    let flinch = vec2(sin(age * 113.0 % 360.0) * shudder, -shudder - 12.0 * blow * blow);
    let at = now.between(fight.previous, fight.position)
        + vec2(0.0, 2.0 * sin(age * 2.4 % 360.0))
        + tremble
        + flinch;
    // It shrinks just before it explodes.
    let size = 1.0 - 0.6 * Ease::In.apply((death_progress - 0.9) * 10.0);
    let style = SpriteStyle::new().scale(fight.scale).stretch(size, size).time(age).pose(pose(velocity));
    let style = style.angle((velocity.x * 1.6).clamp(-6.0, 6.0));
    let (sprite, hurt_flash) = (sprite(canvas, world, fight), now.hurt_flash(fight.last_hurt));
    let is_failing = fight.state == BossState::Fighting && fight.hp < fight.full_hp * 0.15;
    let mut colour = ink::WHITE
        .mix(ink::ROSE, if is_failing { hurt_flash * (0.35 + 0.2 * sin(age * 12.0 % 360.0)) } else { 0.0 });
    if world.content()[fight.phase].survival && boss.role != BossRole::Emitter {
        // While it cannot be hit, it is dimmed.
        colour = colour.mix(Rgba::hex(0x6c70c0), opened(now, fight).unwrap_or(0.0));
    }
    // One that is spared grows bright, and thins into the light.
    let faded = going(now, BossFate::Spared);
    let flash = (hurt_flash * 0.1).max(death_progress * death_progress).max(faded * 0.8);
    canvas.sprite(
        sprite,
        at,
        style.colour(colour.faded(1.0 - Ease::InOut.apply(faded * 2.0 - 1.0))).flash(flash),
    );
    canvas.glow(at, 170.0 * sin(faded * 180.0), ink::GOLD.faded(0.6 * sin(faded * 180.0)));
    canvas.glow(at, 150.0 * death_progress, ink::GOLD.faded(death_progress * 0.8));
    if fight.shielded && fight.state == BossState::Fighting {
        let radius = radius(canvas, world, fight);
        if fight.hull.reach() > radius {
            draw_shell(canvas, now, &fight.hull, at, 0.0);
        } else {
            draw_bubble(canvas, now, at, (radius * 0.86).max(fight.hull.reach()));
        }
    }
}
