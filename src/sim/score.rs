//! What earns points, power and lives.

use super::{Event, Item, World};
use crate::content::{Content, ItemKind};
use crate::math::{FIELD, Vec2, lerp};

/// The bonuses for clearing a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub clear: u32,
    pub lives: u32,
    pub bombs: u32,
}

impl Tally {
    pub fn total(self) -> u32 {
        self.clear.saturating_add(self.lives).saturating_add(self.bombs)
    }
}

impl World {
    /// The full worth of a point item, which grazing raises.
    pub fn point_value(&self) -> u32 {
        let rules = &self.content.tuning.score;
        rules.point.saturating_add(self.graze.saturating_mul(rules.point_per_graze))
    }

    pub(super) fn earn(&mut self, points: u32) {
        let before = self.score;
        self.score = before.saturating_add(u64::from(points));
        let passed =
            self.content.tuning.score.extra_lives.iter().filter(|&&mark| before < mark && mark <= self.score);
        (0..passed.count()).for_each(|_| self.gain_life());
    }

    pub(super) fn count_graze(&mut self, at: Vec2) {
        self.graze = self.graze.saturating_add(1);
        self.earn(self.content.tuning.score.graze);
        self.events.push(Event::Grazed { at });
    }

    fn gain_life(&mut self) {
        self.ship.lives = self.ship.lives.saturating_add(1).min(self.content.tuning.ship.most_lives);
        self.events.push(Event::ExtraLife);
    }

    fn gain_power(&mut self, amount: u32) {
        let (kind, full_power) = (self.ship_kind(), self.content.tuning.ship.full_power);
        let (before, after) = (self.ship.power, self.ship.power.saturating_add(amount).min(full_power));
        let steps = kind.steps.iter().map(|step| step.power);
        let orbs = kind.orbs.iter().flat_map(|orbs| &orbs.places).map(|place| place.power);
        if steps.chain(orbs).chain([full_power]).any(|mark| before < mark && mark <= after) {
            self.events.push(Event::PoweredUp { full: after == full_power });
        }
        self.ship.power = after;
    }

    pub(super) fn collect(&mut self, content: &Content, item: &Item) {
        let (items, rules) = (&content.tuning.items, &content.tuning.score);
        let depth = (item.position.y - items.collect_line) / (FIELD.max.y - items.collect_line);
        let full_worth = item.kind == ItemKind::Point && (item.attracted || depth <= 0.0);
        let score = match item.kind {
            ItemKind::Point if full_worth => self.point_value(),
            ItemKind::Point => {
                (self.point_value() as f32 * lerp(1.0, rules.lowest_point_share, depth.min(1.0))) as u32 / 10
                    * 10
            }
            ItemKind::Stardust => rules.stardust,
            _ => rules.power,
        };
        self.events.push(Event::ItemCollected { at: item.position, kind: item.kind, score, full_worth });
        self.earn(score);
        match item.kind {
            ItemKind::Power => self.gain_power(items.power),
            ItemKind::BigPower => self.gain_power(items.big_power),
            ItemKind::Life => self.gain_life(),
            ItemKind::Bomb => {
                self.ship.bombs = self.ship.bombs.saturating_add(1).min(content.tuning.ship.most_bombs);
                self.events.push(Event::ExtraBomb);
            }
            ItemKind::Point | ItemKind::Stardust => {}
        }
    }

    pub(super) fn pay_tally(&mut self, content: &Content) -> Tally {
        let rules = &content.tuning.score;
        let tally = Tally {
            clear: rules.clear,
            lives: rules.per_life.saturating_mul(u32::from(self.ship.lives)),
            bombs: rules.per_bomb.saturating_mul(u32::from(self.ship.bombs)),
        };
        self.earn(tally.total());
        tally
    }
}
