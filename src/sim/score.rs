//! What everything is worth. No other place adds to the score.

use super::boss::BossFight;
use super::event::{Event, Events};
use super::items::Item;
use super::results::{PhaseResult, ScoreBy, Tally};
use super::setup::Carry;
use super::worth::{Catch, Worth};
use crate::content::{Content, ItemKind};
use crate::math::{FIELD, Vec2, lerp};

/// Something that the player did, which may earn points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    Hurt {
        damage: f32,
        worth: Worth,
    },
    Killed {
        score: u32,
        at: Vec2,
        worth: Worth,
    },
    Caught(Catch),
    BossDefeated {
        score: u32,
    },
    BulletShotDown,
    PhaseEnded(PhaseResult),
    /// One that is past the allowance is counted, and pays nothing.
    Grazed {
        counts: bool,
    },
    PickedUp(Item),
    /// A bullet was cancelled, with no room for its stardust.
    Cancelled,
    StageCleared(Tally),
}

impl ScoreBy {
    fn add(&mut self, fact: Fact, points: u32) {
        let source = match fact {
            Fact::Hurt { .. } | Fact::Killed { .. } | Fact::BossDefeated { .. } | Fact::BulletShotDown => {
                &mut self.kills
            }
            Fact::Caught(_) | Fact::Cancelled | Fact::PickedUp(Item { kind: ItemKind::Stardust, .. }) => {
                &mut self.stars
            }
            Fact::PickedUp(_) => &mut self.items,
            Fact::PhaseEnded(_) => &mut self.spells,
            Fact::Grazed { .. } => &mut self.graze,
            Fact::StageCleared(_) => &mut self.tallies,
        };
        *source = source.saturating_add(points.into());
    }
}

#[derive(Clone, Copy)]
pub(super) struct Score {
    points: u64,
    by: ScoreBy,
    in_stage: ScoreBy,
    /// Points for damage that do not yet make a whole ten.
    odd_points: f32,
    graze: u32,
    /// Extra lives that are earned, and not yet handed over.
    lives_due: usize,
}

impl Score {
    pub fn new(carry: Carry) -> Self {
        let Carry { score: points, score_by: by, graze, .. } = carry;
        Self { points, by, in_stage: ScoreBy::default(), odd_points: 0.0, graze, lives_due: 0 }
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    pub fn by(&self) -> ScoreBy {
        self.by
    }

    pub fn in_stage(&self) -> ScoreBy {
        self.in_stage
    }

    pub fn graze(&self) -> u32 {
        self.graze
    }

    /// `hour` is the clock's.
    pub fn tell(&mut self, content: &Content, fact: Fact, hour: u8, events: &mut Events) {
        let rules = &content.tuning.score;
        let points = match fact {
            Fact::Hurt { damage, worth } => {
                let due = self.odd_points + damage * times(rules.damage, worth.0) as f32;
                self.odd_points = due % 10.0;
                (due - self.odd_points).round() as u32
            }
            Fact::Killed { score, at, worth } => {
                let points = times(score, worth.0);
                events.push(Event::KillScored { at, worth, points });
                points
            }
            Fact::Caught(catch) => stars(content, catch, hour),
            Fact::BossDefeated { score } => score,
            Fact::BulletShotDown => rules.bullet_shot_down,
            Fact::PhaseEnded(PhaseResult::Captured { bonus }) => bonus,
            Fact::PhaseEnded(_) => 0,
            Fact::Grazed { counts } => {
                self.graze = self.graze.saturating_add(1);
                if counts { rules.graze } else { 0 }
            }
            Fact::PickedUp(item) => {
                let (score, full_worth) = self.item_worth(content, item, hour);
                events.push(Event::ItemCollected { at: item.position, kind: item.kind, score, full_worth });
                score
            }
            Fact::Cancelled => times(rules.stardust, hour),
            Fact::StageCleared(tally) => tally.total(),
        };
        self.by.add(fact, points);
        self.in_stage.add(fact, points);
        let before = self.points;
        self.points = before.saturating_add(u64::from(points));
        self.lives_due +=
            rules.extra_lives.iter().filter(|&&needed| before < needed && needed <= self.points).count();
    }

    pub fn take_extra_lives(&mut self) -> usize {
        std::mem::take(&mut self.lives_due)
    }

    /// A continue starts the score again.
    pub fn reset(&mut self) {
        (self.points, self.by, self.in_stage) = Default::default();
    }

    pub fn begin_stage(&mut self) {
        (self.in_stage, self.odd_points) = Default::default();
    }

    /// The full worth of a point item.
    pub fn point_value(&self, content: &Content, hour: u8) -> u32 {
        let rules = &content.tuning.score;
        times(rules.point.saturating_add(self.graze.saturating_mul(rules.point_per_graze)), hour)
    }

    /// An item's points, and whether it is a point item taken at its best.
    fn item_worth(&self, content: &Content, item: Item, hour: u8) -> (u32, bool) {
        let (line, rules) = (content.tuning.items.collect_line, &content.tuning.score);
        let depth = (item.position.y - line) / (FIELD.max.y - line);
        match item.kind {
            ItemKind::Point if item.attracted || depth <= 0.0 => (self.point_value(content, hour), true),
            ItemKind::Point => (
                share_of(
                    self.point_value(content, hour),
                    lerp(1.0, rules.lowest_point_share, depth.min(1.0)),
                ),
                false,
            ),
            ItemKind::Stardust => (times(rules.stardust, hour), false),
            ItemKind::Star => (0, false),
            _ => (rules.power, false),
        }
    }
}

/// What a catch pays.
pub(super) fn stars(content: &Content, catch: Catch, hour: u8) -> u32 {
    let rules = &content.tuning.score;
    let stars = catch.stars(rules);
    let full = stars.min(rules.full_catch);
    let plain =
        full.saturating_mul(rules.star).saturating_add((stars - full).saturating_mul(rules.spare_star));
    times(times(plain, catch.worth.0), hour)
}

/// What the phase on the field would pay for a capture now, if it is a spell.
pub(super) fn spell_bonus(content: &Content, fight: &BossFight, hour: u8) -> Option<u32> {
    let (rules, phase, frames) = (&content.tuning.score, &content[fight.phase], fight.phase_time()?);
    let spent = if phase.survival { 0.0 } else { (frames as f32 / fight.frames() as f32).min(1.0) };
    let full = fight.bonus().unwrap_or(rules.spell_bonus);
    phase.spell.is_some().then(|| times(share_of(full, lerp(1.0, rules.lowest_bonus_share, spent)), hour))
}

pub(super) fn tally(content: &Content, lives: u8, bombs: u8) -> Tally {
    let rules = &content.tuning.score;
    Tally {
        clear: rules.clear,
        lives: rules.per_life.saturating_mul(u32::from(lives)),
        bombs: rules.per_bomb.saturating_mul(u32::from(bombs)),
    }
}

fn times(points: u32, factor: u8) -> u32 {
    points.saturating_mul(factor.into())
}

/// In whole tens, as scores are.
fn share_of(points: u32, share: f32) -> u32 {
    (points as f32 * share) as u32 / 10 * 10
}
