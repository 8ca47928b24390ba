//! Where a pilot would be if nothing were in its way.

use super::Task;
use super::style::Style;
use crate::content::ItemKind;
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::sim::{Enemy, Item, World};

const HOME: Vec2 = vec2(192.0, 384.0);
/// With nothing to shoot at, anywhere in here will do.
const RESTING_AREA: Rect = Rect::new(64.0, 340.0, 256.0, 70.0);
/// Items are left to fall until they are below this line.
const COLLECTING_LINE: f32 = 230.0;
/// How far below its target a pilot that closes in keeps.
const CLOSE_RANGE: f32 = 80.0;
/// Where a pilot that plays for score waits, and how far below a boss that cannot be hurt.
const POST: Vec2 = vec2(192.0, 150.0);
const GRAZING_RANGE: f32 = 130.0;
/// It heads for where an enemy will be after this long.
const LEAD_FRAMES: f32 = 10.0;
/// It goes up to the collection line for so many items, or for any that has fallen this far below the ship.
const ITEMS_FOR_A_TRIP: usize = 8;
const ITEM_SLIPPING: f32 = 90.0;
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
        if let Task::Score(style) = task {
            return Self::for_score(world, style);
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

    /// `gap` below the edge of the boss, or else of the nearest enemy that can be hurt.
    pub fn below_target(world: &World, gap: f32) -> Option<Self> {
        let (content, ship) = (world.content(), world.ship().position);
        let boss = world.boss().filter(|fight| !fight.shielded && !content[fight.phase].survival);
        let boss = boss.map(|fight| (fight.position, fight.hull.size));
        let is_open = |enemy: &&Enemy| {
            !enemy.shielded && !content[enemy.kind].invulnerable && FIELD.grown(40.0).contains(enemy.position)
        };
        let ahead = |enemy: &Enemy| {
            (enemy.position + (enemy.position - enemy.previous) * LEAD_FRAMES, enemy.hull.size)
        };
        let enemies = world.enemies().iter().filter(is_open).map(ahead);
        let nearest =
            || enemies.min_by(|a, b| (a.0.distance(ship) - a.1).total_cmp(&(b.0.distance(ship) - b.1)));
        boss.or_else(nearest).map(|(centre, radius)| Self(FIELD.clamp(centre + Vec2::DOWN * (radius + gap))))
    }

    fn for_score(world: &World, style: Style) -> Self {
        let (ship, line) = (world.ship().position, world.content().tuning.items.collect_line);
        let loose =
            world.items().iter().filter(|item| !item.attracted && longest_trip_for(world, item) > 0.0);
        let (count, lowest) = loose.fold((0, 0.0), |(count, y), item| (count + 1, item.position.y.max(y)));
        let target = Self::below_target(world, world.ship_kind().lasso.near * style.range);
        let is_free = target.is_none() || world.boss().is_some_and(|fight| !fight.is_fighting());
        if count >= ITEMS_FOR_A_TRIP || (count > 0 && (is_free || lowest > ship.y + ITEM_SLIPPING)) {
            // Beside a boss, and not into it.
            let clear_of = |boss: Vec2, size: f32| {
                boss.x + (size + 20.0).max((ship.x - boss.x).abs()).copysign(ship.x - boss.x)
            };
            let x = world.boss().map_or(ship.x, |fight| clear_of(fight.position, fight.hull.size));
            return Self(vec2(x, line - 2.0 * NEAR_ENOUGH));
        }
        let post = world.boss().map_or(POST, |fight| fight.position + Vec2::DOWN * GRAZING_RANGE);
        target.unwrap_or(Self(FIELD.clamp(post)))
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
