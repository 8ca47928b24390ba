//! Enemies, familiars and shields.

use super::ground;
use super::moment::{Moment, ease_out};
use crate::content::Turns;
use crate::math::{Vec2, sin, vec2};
use crate::sim::{Enemy, Hull};
use crate::view::{Canvas, Pose, Rgba, RibbonPoint, SpriteStyle, Stroke, ink};

pub const SHIELD: Rgba = Rgba::hex(0x9cc8ff);
/// An enemy this large takes long enough to kill that its health is worth showing.
const LARGE: f32 = 22.0;

pub fn draw_on_ground(canvas: &mut Canvas, now: Moment) {
    draw_all(canvas, now, true);
}

pub fn draw_fliers(canvas: &mut Canvas, now: Moment) {
    for enemy in now.world.enemies() {
        draw_shield_links(canvas, now, enemy);
    }
    draw_all(canvas, now, false);
}

/// A part comes after its hull, and so lies over it.
fn draw_all(canvas: &mut Canvas, now: Moment, on_ground: bool) {
    let enemies = || now.world.enemies().iter().filter(|enemy| enemy.is_on_ground == on_ground);
    enemies().for_each(|enemy| draw_enemy(canvas, now, enemy));
    enemies().for_each(|enemy| draw_health(canvas, now, enemy));
}

fn draw_enemy(canvas: &mut Canvas, now: Moment, enemy: &Enemy) {
    let (kind, at) = (&now.world.content()[enemy.kind], now.between(enemy.previous, enemy.position));
    let (velocity, age) = (enemy.position - enemy.previous, now.aged(enemy.age));
    // Sprites are drawn facing down the field.
    let is_fixed = enemy.is_on_ground || enemy.is_part(now.world.content());
    let angle =
        if kind.turns != Turns::No || is_fixed { enemy.turn } else { (velocity.x * -2.5).clamp(-9.0, 9.0) };
    let grown = if enemy.is_on_ground { 1.0 } else { ease_out(age / 12.0) };
    let hurt_flash = now.hurt_flash(enemy.last_hurt) * if enemy.hull.reach() < LARGE { 0.28 } else { 0.16 };
    let style = SpriteStyle::new().scale(enemy.scale).stretch(grown, grown).angle(angle).pose(pose(velocity));
    // Each is at its own point in the animation.
    let style = style.time(age + (enemy.id.0 % 16 * 7) as f32).flash(hurt_flash.max(1.0 - grown));
    let sprite = canvas.sprite_or(&kind.sprite, if enemy.owner().is_some() { "familiar" } else { "scout" });
    for (centre, size) in enemy.hull.circles(at, enemy.turn).filter(|_| !is_fixed) {
        canvas.soft_oval(centre, Vec2::DOWN * (size * 2.1), size * 2.1, ink::NIGHT.faded(0.55 * grown));
    }
    draw_pods(canvas, enemy, sprite, at, style);
    canvas.sprite(sprite, at, style);
}

/// A hitbox can hurt, so one that the sprite does not reach is drawn as a pod on a strut.
fn draw_pods(canvas: &mut Canvas, enemy: &Enemy, sprite: &str, at: Vec2, style: SpriteStyle) {
    for (offset, size) in enemy.hull.circles(Vec2::ZERO, 0.0).skip(1) {
        if !canvas.sprite_bounds(sprite).contains(offset / enemy.scale) {
            let centre = at + offset.rotated(enemy.turn);
            canvas.line(at, centre, 5.0, ink::NIGHT);
            canvas.line(at, centre, 3.0, ink::BRASS);
            canvas.sprite("pod", centre, style.scale(ground::scale(size)));
        }
    }
}

fn draw_health(canvas: &mut Canvas, now: Moment, enemy: &Enemy) {
    let at = now.between(enemy.previous, enemy.position);
    if enemy.shielded {
        draw_shell(canvas, now, &enemy.hull, at, enemy.turn);
    } else if enemy.hp < enemy.full_hp && (enemy.hull.reach() >= LARGE || enemy.is_part(now.world.content()))
    {
        // Along the top of the whole hull, bowed as a circle of its half width would be.
        let top = enemy
            .hull
            .circles(at, enemy.turn)
            .map(|(centre, size)| centre.y - size * 1.75)
            .fold(at.y, f32::min);
        let radius = enemy.hull.reach() * 1.75;
        let (centre, left) = (vec2(at.x, top + radius), enemy.hp / enemy.full_hp);
        let span = 40.0 * (40.0 / radius).sqrt().min(1.0);
        canvas.arc(centre, radius, 3.2, -span - 1.0..span + 1.0, ink::NIGHT.faded(0.6));
        canvas.arc(centre, radius, 1.6, -span * left..span * left, ink::ROSE.mix(ink::PAPER, left));
    }
}

/// A bubble round each of a shielded hull's circles.
pub fn draw_shell(canvas: &mut Canvas, now: Moment, hull: &Hull, at: Vec2, turn: f32) {
    for (centre, size) in hull.circles(at, turn) {
        draw_bubble(canvas, now, centre, size * 1.35 + 4.0);
    }
}

pub fn pose(velocity: Vec2) -> Pose {
    match velocity.x {
        ..-0.5 => Pose::Left,
        0.5.. => Pose::Right,
        _ => Pose::Idle,
    }
}

/// What shows who is shielding whom.
fn draw_shield_links(canvas: &mut Canvas, now: Moment, enemy: &Enemy) {
    let (world, at) = (now.world, now.between(enemy.previous, enemy.position));
    if let Some(radius) = enemy.shield {
        let radius = radius * ease_out(now.aged(enemy.age) / 20.0);
        canvas.halo(at, radius - 5.0, 18.0, SHIELD.faded(0.13).light());
        for dash in 0..12 {
            let start = dash as f32 * 30.0 + now.time() * 0.4 % 360.0;
            canvas.arc(at, radius, 1.0, start..start + 22.0, SHIELD.faded(0.45));
        }
    }
    if let Some(ward) = enemy.shielded_owner(world.content()).and_then(|owner| world.owner_position(owner)) {
        let ribbon: [RibbonPoint; 13] = std::array::from_fn(|index| {
            let pulse = sin(index as f32 * 60.0 - now.time() * 9.0 % 360.0);
            RibbonPoint {
                at: at.lerp(ward, index as f32 / 12.0),
                width: 7.0 + 2.0 * pulse,
                colour: SHIELD.faded(0.35 + 0.15 * pulse).light(),
            }
        });
        canvas.ribbon(&ribbon, Stroke::Soft);
    }
}

/// The shell round something that cannot be hurt for now.
pub fn draw_bubble(canvas: &mut Canvas, now: Moment, at: Vec2, radius: f32) {
    let turned = now.time() * 2.0 % 360.0;
    canvas.halo(at, radius * 0.88, radius * 0.55, SHIELD.faded(0.3).light());
    canvas.ring(at, radius, 0.8, SHIELD.faded(0.7));
    for start in [turned, turned + 120.0, turned + 240.0] {
        canvas.arc(at, radius, 1.8, start..start + 40.0, ink::WHITE.faded(0.6).light());
    }
}

/// Yellow is where shots hit, red is what hurts the ship, and green is the ship and its reach for grazing.
pub fn draw_hit_circles(canvas: &mut Canvas, now: Moment) {
    let world = now.world;
    let boss = world.boss().map(|fight| (&fight.hull, now.between(fight.previous, fight.position), 0.0));
    let enemies = world
        .enemies()
        .iter()
        .map(|enemy| (&enemy.hull, now.between(enemy.previous, enemy.position), enemy.turn));
    for (centre, size) in boss.into_iter().chain(enemies).flat_map(|(hull, at, turn)| hull.circles(at, turn))
    {
        canvas.ring(centre, size, 0.7, ink::GOLD);
    }
    for body in world.bodies() {
        canvas.ring(body.position - body.velocity * now.lag, body.radius, 1.0, Rgba::hex(0xff3048));
    }
    canvas.ring(now.ship_position(), world.content().tuning.ship.graze_radius, 0.5, ink::MINT.faded(0.6));
    canvas.disc(now.ship_position(), world.ship_kind().hit_radius, Rgba::hex(0x20ff70));
}
