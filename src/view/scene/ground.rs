//! What ground enemies stand on, and the wrecks that they leave.

use super::moment::{Moment, share};
use super::sky;
use crate::content::Turns;
use crate::math::{FIELD, Vec2, vec2};
use crate::sim::{Enemy, Event, World};
use crate::view::{Canvas, Rgba, SpriteStyle, ink};

/// The size of enemy that the `footing`, `wreck` and `pod` sprites are drawn for.
const USUAL_SIZE: f32 = 13.0;
const MOST_WRECKS: usize = 64;
const COOLING_FRAMES: f32 = 150.0;

#[derive(Clone, Copy)]
struct Site {
    at: Vec2,
    size: f32,
    has_footing: bool,
}

impl Site {
    /// Only a gun gets a footing: anything else may be a building, or drive about.
    fn of(world: &World, enemy: &Enemy) -> Option<Self> {
        let content = world.content();
        (enemy.is_on_ground && enemy.owner().is_none()).then(|| Self {
            at: enemy.position,
            size: enemy.hull.size,
            has_footing: content[enemy.kind].turns == Turns::TowardShip,
        })
    }

    fn draw(self, canvas: &mut Canvas) -> SpriteStyle {
        let style = SpriteStyle::new().scale(scale(self.size));
        if self.has_footing {
            canvas.sprite("footing", self.at, style);
        }
        style
    }
}

pub fn scale(size: f32) -> f32 {
    (size / USUAL_SIZE).clamp(0.25, 4.0)
}

#[derive(Default)]
pub struct Ground {
    /// As they were a step ago.
    standing: Vec<Site>,
    /// Each with its age.
    wrecks: Vec<(Site, u32)>,
}

impl Ground {
    pub fn step(&mut self, world: &World, events: &[Event]) {
        let moved = Vec2::DOWN * sky::speed(world);
        self.wrecks.retain_mut(|(site, age)| {
            (site.at, *age) = (site.at + moved, age.saturating_add(1));
            site.at.y - site.size * 2.0 < FIELD.max.y && world.stage_frame() > 1
        });
        for event in events {
            let Event::EnemyDestroyed { at, size, .. } = *event else { continue };
            let stood_there = |site: &&Site| site.size == size && (site.at + moved).distance(at) < size / 2.0;
            self.wrecks.extend(self.standing.iter().find(stood_there).map(|&site| (Site { at, ..site }, 0)));
        }
        self.wrecks.drain(..self.wrecks.len().saturating_sub(MOST_WRECKS));
        self.standing.clear();
        self.standing.extend(world.enemies().iter().filter_map(|enemy| Site::of(world, enemy)));
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        let behind = vec2(0.0, sky::speed(now.world) * (1.0 - now.blend));
        canvas.push_light(now.world.staging().light());
        for &(site, age) in &self.wrecks {
            let at = site.at - behind;
            let style = Site { at, ..site }.draw(canvas);
            canvas.sprite("wreck", at, style.angle(at.x * 7.0).time(now.time()));
            let heat = 1.0 - share(now.effect_age(age), COOLING_FRAMES);
            canvas.glow(at, site.size * 1.5, Rgba::hex(0xff7030).faded(heat * 0.6));
        }
        for enemy in now.world.enemies() {
            let Some(site) = Site::of(now.world, enemy) else { continue };
            let at = now.between(enemy.previous, enemy.position);
            Site { at, ..site }.draw(canvas);
            // Its shadow lies close, where a flier has only a haze.
            for (centre, size) in enemy.hull.circles(at + vec2(2.0, 3.5), enemy.turn) {
                canvas.soft_oval(centre, Vec2::DOWN * (size * 1.7), size * 1.7, ink::BLACK);
            }
        }
        canvas.pop();
    }
}
