//! Items: how they are dropped, fall, and are collected.

use super::limits::Overflow;
use super::{Event, World};
use crate::content::{Content, ItemKind};
use crate::math::{FIELD, Vec2, lerp, vec2};
use crate::pattern::EmitterId;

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

impl World {
    fn add_item(&mut self, kind: ItemKind, position: Vec2, velocity: Vec2) {
        // What a player could want always has room.
        let most = usize::from(self.content.tuning.items.most_items)
            * if kind == ItemKind::Stardust { 1 } else { 2 };
        if self.items.len() < most {
            self.items.push(Item { kind, position, velocity, age: 0, attracted: false });
        } else if kind == ItemKind::Stardust {
            self.earn(self.content.tuning.score.stardust);
        } else {
            self.overflows.note(Overflow::Items);
        }
    }

    /// Tosses items up, the wider the more there are.
    pub(super) fn drop_items(&mut self, at: Vec2, kinds: &[ItemKind]) {
        let (toss, spread) =
            (self.content.tuning.items.toss_speed, (kinds.len() as f32 - 1.0).max(0.0).sqrt());
        for &kind in kinds {
            let random = &mut self.item_random;
            let velocity =
                vec2(random.between(-spread, spread), -toss + random.between(-0.25, 0.25) * spread);
            self.add_item(kind, at, velocity);
        }
    }

    /// Throws items high, in a fan that leans toward the middle of the field.
    pub(super) fn spill(&mut self, at: Vec2, kind: ItemKind, count: u8) {
        self.items.iter_mut().for_each(|item| item.attracted = false);
        for index in 0..count {
            let landing = lerp(0.2, 0.8, (f32::from(index) + 0.5) / f32::from(count)) * FIELD.max.x;
            let rise = self.content.tuning.items.toss_speed * self.item_random.between(1.5, 1.9);
            self.add_item(
                kind,
                at,
                vec2((landing - at.x) * (1.0 - self.content.tuning.items.sideways_drag), -rise),
            );
        }
    }

    pub(super) fn attract_items(&mut self) {
        self.items.iter_mut().filter(|item| item.age > 0).for_each(|item| item.attracted = true);
    }

    /// Turns the chosen bullets into stardust.
    pub(super) fn cash_bullets(&mut self, chosen: impl Fn(Vec2, EmitterId) -> bool) {
        let first = self.events.len();
        self.cancel_bullets(chosen);
        for index in first..self.events.len() {
            if let Event::BulletCancelled { at, .. } = self.events[index] {
                self.add_item(ItemKind::Stardust, at, Vec2::UP);
            }
        }
    }

    /// Takes every bullet away, for no score.
    pub(super) fn clear_bullets(&mut self) {
        self.cancel_bullets(|_, _| true);
    }

    fn cancel_bullets(&mut self, chosen: impl Fn(Vec2, EmitterId) -> bool) {
        self.bullets.cancel(chosen, |bullet| {
            if FIELD.contains(bullet.position) {
                self.events.push(Event::BulletCancelled {
                    at: bullet.position,
                    direction: bullet.direction,
                    look: bullet.look,
                });
            }
        });
    }

    pub(super) fn run_items(&mut self, content: &Content) {
        let (rules, ship) = (&content.tuning.items, self.ship);
        let magnet_radius = if ship.focused { rules.focus_magnet_radius } else { rules.magnet_radius };
        let mut items = std::mem::take(&mut self.items);
        items.retain_mut(|item| {
            item.age += 1;
            item.attracted |= match item.kind {
                ItemKind::Stardust => item.age > rules.stardust_delay,
                _ => ship.is_present() && ship.position.y < rules.collect_line,
            };
            let way = ship.position - item.position;
            item.velocity = if ship.is_present() && item.attracted {
                way.capped(rules.flight_speed)
            } else if ship.is_present() && way.length() < magnet_radius {
                way.capped(rules.flight_speed * rules.magnet_share)
            } else {
                vec2(
                    item.velocity.x * rules.sideways_drag,
                    (item.velocity.y + rules.gravity).min(rules.fall_speed),
                )
            };
            item.position += item.velocity;
            item.position.x = item.position.x.max(rules.margin).min(FIELD.max.x - rules.margin);
            let is_taken = ship.is_present() && item.position.distance(ship.position) <= rules.pickup_radius;
            if is_taken {
                self.collect(content, item);
            }
            !is_taken && (item.position.y < FIELD.max.y + rules.margin || item.velocity.y < 0.0)
        });
        self.items = items;
    }
}
