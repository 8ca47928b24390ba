//! Where a pilot would be if nothing were in its way.

use super::Task;
use crate::content::ItemKind;
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::sim::{Item, World};

const HOME: Vec2 = vec2(192.0, 384.0);
/// With nothing to shoot at, anywhere in here will do.
const RESTING_AREA: Rect = Rect::new(64.0, 340.0, 256.0, 70.0);
/// Items are left to fall until they are below this line.
const COLLECTING_LINE: f32 = 230.0;
/// How far below its target a pilot that closes in keeps.
const CLOSE_RANGE: f32 = 80.0;
/// Being this near the goal is as good as being on it.
const NEAR_ENOUGH: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Goal(pub Vec2);

impl Goal {
    /// An item that is worth the trip, or else the place below a target.
    pub fn of(world: &World, task: Task) -> Self {
        let ship = world.ship().position;
        if !task.fires() {
            return Self(RESTING_AREA.clamp(ship));
        }
        let loose = world.items().iter().filter(|item| !item.attracted && item.position.y > COLLECTING_LINE);
        let trips = loose.map(|item| (item.position.distance(ship) - longest_trip_for(world, item), item));
        if let Some((_, item)) = trips.filter(|trip| trip.0 < 0.0).min_by(|a, b| a.0.total_cmp(&b.0)) {
            return Self(item.position + Vec2::DOWN * 20.0);
        }
        let enemies = world.enemies().iter().filter(|enemy| {
            let is_open = !enemy.shielded && !world.content()[enemy.kind].invulnerable;
            is_open && FIELD.contains(enemy.position) && enemy.position.y < ship.y
        });
        let nearest = || {
            enemies
                .map(|enemy| enemy.position)
                .min_by(|a, b| (a.x - ship.x).abs().total_cmp(&(b.x - ship.x).abs()))
        };
        let boss = world.boss().filter(|fight| !fight.shielded).map(|fight| fight.position);
        Self(match boss.or_else(nearest) {
            Some(target) if task == Task::CloseIn => target + Vec2::DOWN * CLOSE_RANGE,
            Some(target) => vec2(target.x, HOME.y),
            None => HOME,
        })
    }

    /// What it costs to be at `point` instead, on the scale of a forecast's danger.
    pub fn cost(self, point: Vec2) -> f32 {
        (point.distance(self.0) - NEAR_ENOUGH).max(0.0) / 60.0
    }
}

/// How far a pilot would fly for an item.
fn longest_trip_for(world: &World, item: &Item) -> f32 {
    match item.kind {
        ItemKind::Stardust | ItemKind::Star => 0.0,
        ItemKind::Point => 70.0,
        ItemKind::Power | ItemKind::BigPower
            if world.ship().power >= world.content().tuning.ship.full_power =>
        {
            70.0
        }
        ItemKind::Power => 200.0,
        _ => 400.0,
    }
}
