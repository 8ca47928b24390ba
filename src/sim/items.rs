//! Items: how they are dropped, fall, and are picked up.

use super::context::Context;
use super::event::Events;
use super::limits::Overflow;
use crate::content::ItemKind;
use crate::math::{FIELD, Random, Vec2, lerp, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub position: Vec2,
    /// Its move in the last step.
    pub velocity: Vec2,
    pub age: u32,
    /// It is flying to the ship, and has its full worth.
    pub attracted: bool,
}

/// The ship, while it can pick items up.
#[derive(Clone, Copy)]
pub(super) struct Collector {
    pub position: Vec2,
    pub focused: bool,
}

#[derive(Clone)]
pub(super) struct Items {
    list: Vec<Item>,
    picked_up: Vec<Item>,
    /// How many the ship has picked up in this stage, stars and stardust aside.
    count: u32,
    random: Random,
}

impl Items {
    pub fn new(seed: u64) -> Self {
        Self { list: Vec::new(), picked_up: Vec::new(), count: 0, random: Random::new(seed) }
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn begin_stage(&mut self) {
        self.count = 0;
    }

    pub fn list(&self) -> &[Item] {
        &self.list
    }

    /// Adds stardust or a star, and says whether there was room for it.
    pub fn add_spark(&mut self, cx: Context, kind: ItemKind, at: Vec2) -> bool {
        let has_room = self.list.len() < usize::from(cx.content.tuning.items.most_items);
        if has_room {
            self.push(kind, at, Vec2::UP);
        }
        has_room
    }

    fn add(&mut self, cx: Context, kind: ItemKind, position: Vec2, velocity: Vec2, events: &mut Events) {
        // Stardust fills only half of the room, so that what a player could want always fits.
        if self.list.len() < usize::from(cx.content.tuning.items.most_items) * 2 {
            self.push(kind, position, velocity);
        } else {
            events.overflow(Overflow::Items);
        }
    }

    fn push(&mut self, kind: ItemKind, position: Vec2, velocity: Vec2) {
        self.list.push(Item { kind, position, velocity, age: 0, attracted: false });
    }

    /// Tosses items up, the wider the more there are.
    pub fn drop(&mut self, cx: Context, at: Vec2, kinds: &[ItemKind], events: &mut Events) {
        let (toss, spread) = (cx.content.tuning.items.toss_speed, (kinds.len() as f32 - 1.0).max(0.0).sqrt());
        for &kind in kinds {
            let random = &mut self.random;
            let velocity =
                vec2(random.between(-spread, spread), -toss + random.between(-0.25, 0.25) * spread);
            self.add(cx, kind, at, velocity, events);
        }
    }

    /// Throws the power that a miss costs high, in a fan that leans toward the middle of the field.
    pub fn spill_power(&mut self, cx: Context, at: Vec2, events: &mut Events) {
        let (rules, count) = (&cx.content.tuning.items, cx.content.tuning.ship.power_items_spilled);
        self.list.iter_mut().for_each(|item| item.attracted = false);
        for index in 0..count {
            let landing = lerp(0.2, 0.8, (f32::from(index) + 0.5) / f32::from(count)) * FIELD.max.x;
            let rise = rules.toss_speed * self.random.between(1.5, 1.9);
            self.add(
                cx,
                ItemKind::Power,
                at,
                vec2((landing - at.x) * (1.0 - rules.sideways_drag), -rise),
                events,
            );
        }
    }

    pub fn attract_all(&mut self) {
        self.list.iter_mut().filter(|item| item.age > 0).for_each(|item| item.attracted = true);
    }

    /// Moves every item, and gives those that the ship picked up.
    pub fn step(&mut self, cx: Context, ship: Option<Collector>) -> &[Item] {
        let rules = &cx.content.tuning.items;
        self.picked_up.clear();
        self.list.retain_mut(|item| {
            item.age += 1;
            item.attracted |= match item.kind {
                ItemKind::Stardust | ItemKind::Star => item.age > rules.stardust_delay,
                _ => ship.is_some_and(|ship| ship.position.y < rules.collect_line),
            };
            let is_in_magnet = |ship: Collector| {
                let radius = if ship.focused { rules.focus_magnet_radius } else { rules.magnet_radius };
                (ship.position - item.position).length() < radius
            };
            item.velocity = match ship {
                Some(ship) if item.attracted => (ship.position - item.position).capped(rules.flight_speed),
                Some(ship) if is_in_magnet(ship) => {
                    (ship.position - item.position).capped(rules.flight_speed * rules.magnet_share)
                }
                _ => vec2(
                    item.velocity.x * rules.sideways_drag,
                    (item.velocity.y + rules.gravity).min(rules.fall_speed),
                ),
            };
            item.position += item.velocity;
            item.position.x = item.position.x.max(rules.margin).min(FIELD.max.x - rules.margin);
            let is_taken =
                ship.is_some_and(|ship| item.position.distance(ship.position) <= rules.pickup_radius);
            self.picked_up.extend(is_taken.then_some(*item));
            !is_taken && (item.position.y < FIELD.max.y + rules.margin || item.velocity.y < 0.0)
        });
        self.count += self
            .picked_up
            .iter()
            .filter(|item| !matches!(item.kind, ItemKind::Star | ItemKind::Stardust))
            .count() as u32;
        &self.picked_up
    }
}
