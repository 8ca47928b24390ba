//! A boss's health, along the field's top edge and over all bullets. Each phase to come is a short piece at its left.

use super::boss::opened;
use super::moment::{Moment, share};
use crate::content::{BossRole, Phase};
use crate::math::{Ease, FIELD, Rect, vec2};
use crate::sim::{BossFight, BossState, World};
use crate::view::{Canvas, Rgba, ink};

const BAR: Rect = Rect::new(20.0, 3.0, FIELD.max.x - 40.0, 5.0);
const MOST_PIECES: usize = 14;
const PIECE: f32 = 13.0;
const GAP: f32 = 2.5;

#[derive(Default)]
pub struct HealthBar {
    /// Follows the health down, so that what was just lost shows.
    trail: f32,
}

/// From 1 to 0. In a survival spell it is the time.
fn left(world: &World, fight: &BossFight) -> f32 {
    match world.phase_timer() {
        Some(frames) if world.content()[fight.phase].survival => {
            share(frames as f32, fight.frames().max(1) as f32)
        }
        _ if fight.state == BossState::Opening => 1.0,
        _ => fight.health(),
    }
}

fn colour(phase: &Phase) -> Rgba {
    match phase {
        Phase { survival: true, .. } => ink::SKY,
        Phase { spell: Some(_), .. } => Rgba::hex(0xff4468),
        _ => Rgba::hex(0xffc040),
    }
}

fn fill(canvas: &mut Canvas, bar: Rect, colour: Rgba) {
    canvas.gradient(bar, colour.mix(ink::WHITE, 0.55), colour.mix(ink::BLACK, 0.2));
}

fn socket(canvas: &mut Canvas, bar: Rect) {
    canvas.rect(bar.grown(1.8), ink::NIGHT);
    canvas.outline(bar.grown(1.8), 0.6, ink::BRASS);
}

impl HealthBar {
    pub fn step(&mut self, world: &World) {
        let left = world.boss().map_or(0.0, |fight| left(world, fight));
        self.trail = (self.trail - (self.trail - left) * 0.05).max(left);
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        let world = now.world;
        let Some(fight) = world.boss().filter(|fight| world.content()[fight.boss].role != BossRole::Emitter)
        else {
            return;
        };
        let Some(opened) = opened(now, fight) else { return };
        // Next to the ship, a bullet matters more.
        canvas.push_opacity(
            share(now.aged(fight.age), 20.0) * (0.35 + 0.65 * share(now.ship_position().y - 24.0, 40.0)),
        );
        let later: Vec<&Phase> = world.phases_left().take(MOST_PIECES).collect();
        for (index, phase) in later.iter().rev().enumerate() {
            let piece =
                Rect::new(BAR.min.x + index as f32 * (PIECE + GAP), BAR.min.y, PIECE - GAP, BAR.size().y);
            socket(canvas, piece);
            fill(canvas, piece, colour(phase).mix(ink::NIGHT, 0.25));
            if phase.spell.is_some() {
                canvas.star(piece.centre(), 4.0, 0.0, ink::WHITE);
            }
        }
        let bar = Rect { min: BAR.min + vec2(later.len() as f32 * (PIECE + GAP), 0.0), ..BAR };
        let part = |share: f32| Rect { max: vec2(bar.min.x + bar.size().x * share, bar.max.y), ..bar };
        let (risen, hurt) = (Ease::InOut.apply(opened), now.hurt_flash(fight.last_hurt));
        let (left, colour) = (left(world, fight).clamp(0.0, risen), colour(&world.content()[fight.phase]));
        socket(canvas, bar);
        canvas.rect(part(self.trail.clamp(0.0, risen)), ink::WHITE);
        fill(canvas, part(left), if fight.shielded { colour.mix(ink::MIST, 0.8) } else { colour });
        for quarter in [0.25, 0.5, 0.75] {
            canvas.rect(Rect::new(part(quarter).max.x, bar.min.y, 0.7, bar.size().y), ink::NIGHT.faded(0.6));
        }
        let tip = vec2(part(left).max.x, bar.centre().y);
        canvas.soft_oval(tip, vec2(14.0, 0.0), 8.0, colour.mix(ink::WHITE, 0.5).faded(hurt).light());
        canvas.pop();
    }
}
