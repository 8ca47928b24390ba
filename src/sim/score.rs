//! What everything is worth. No other place adds to the score.

use super::event::{Event, Events};
use super::items::Item;
use super::results::{PhaseResult, Tally};
use super::setup::Carry;
use super::target::Kill;
use crate::content::{Boss, Content, EnemyKind, Id, ItemKind, Phase};
use crate::math::{FIELD, lerp};

/// Something that the player did, which may earn points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    Killed(Id<EnemyKind>, Kill),
    BossDefeated(Id<Boss>),
    PhaseEnded(PhaseResult),
    Grazed,
    PickedUp(Item),
    /// A bullet was cancelled, with no room for its stardust.
    Cancelled,
    StageCleared(Tally),
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    points: u64,
    graze: u32,
    /// Extra lives that are earned, and not yet handed over.
    lives_due: usize,
}

impl Score {
    pub fn new(carry: Carry) -> Self {
        Self { points: carry.score, graze: carry.graze, lives_due: 0 }
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    pub fn graze(&self) -> u32 {
        self.graze
    }

    pub fn tell(&mut self, content: &Content, fact: Fact, events: &mut Events) {
        let rules = &content.tuning.score;
        let worth = match fact {
            Fact::Killed(kind, _) => content[kind].score,
            Fact::BossDefeated(boss) => content[boss].score,
            Fact::PhaseEnded(PhaseResult::Captured { bonus }) => bonus,
            Fact::PhaseEnded(_) => 0,
            Fact::Grazed => {
                self.graze = self.graze.saturating_add(1);
                rules.graze
            }
            Fact::PickedUp(item) => {
                let (score, full_worth) = self.item_worth(content, item);
                events.push(Event::ItemCollected { at: item.position, kind: item.kind, score, full_worth });
                score
            }
            Fact::Cancelled => rules.stardust,
            Fact::StageCleared(tally) => tally.total(),
        };
        let before = self.points;
        self.points = before.saturating_add(u64::from(worth));
        self.lives_due +=
            rules.extra_lives.iter().filter(|&&needed| before < needed && needed <= self.points).count();
    }

    pub fn take_extra_lives(&mut self) -> usize {
        std::mem::take(&mut self.lives_due)
    }

    /// A continue starts the score again.
    pub fn reset(&mut self) {
        self.points = 0;
    }

    /// The full worth of a point item, which grazing raises.
    pub fn point_value(&self, content: &Content) -> u32 {
        let rules = &content.tuning.score;
        rules.point.saturating_add(self.graze.saturating_mul(rules.point_per_graze))
    }

    /// An item's points, and whether it is a point item taken at its best.
    fn item_worth(&self, content: &Content, item: Item) -> (u32, bool) {
        let (line, rules) = (content.tuning.items.collect_line, &content.tuning.score);
        let depth = (item.position.y - line) / (FIELD.max.y - line);
        match item.kind {
            ItemKind::Point if item.attracted || depth <= 0.0 => (self.point_value(content), true),
            ItemKind::Point => (
                share_of(self.point_value(content), lerp(1.0, rules.lowest_point_share, depth.min(1.0))),
                false,
            ),
            ItemKind::Stardust => (rules.stardust, false),
            _ => (rules.power, false),
        }
    }
}

/// What a phase pays for a capture after `frames` of its timer, if it is a spell.
pub(super) fn spell_bonus(content: &Content, phase: &Phase, frames: u32) -> Option<u32> {
    let rules = &content.tuning.score;
    let spent = if phase.survival { 0.0 } else { (frames as f32 / phase.frames as f32).min(1.0) };
    let full = phase.bonus.unwrap_or(rules.spell_bonus);
    phase.spell.is_some().then(|| share_of(full, lerp(1.0, rules.lowest_bonus_share, spent)))
}

pub(super) fn tally(content: &Content, lives: u8, bombs: u8) -> Tally {
    let rules = &content.tuning.score;
    Tally {
        clear: rules.clear,
        lives: rules.per_life.saturating_mul(u32::from(lives)),
        bombs: rules.per_bomb.saturating_mul(u32::from(bombs)),
    }
}

/// In whole tens, as scores are.
fn share_of(points: u32, share: f32) -> u32 {
    (points as f32 * share) as u32 / 10 * 10
}
