//! Works out a stage's own numbers, outside any script.

use super::formula::Variable;
use super::program::LARGEST;
use super::{Fight, Formula, OwnerId, Rank, Variables};
use crate::math::{Random, Vec2, vec2};

/// Two formulas: x and y.
pub type Point = [Formula; 2];

pub struct Numbers<'a> {
    pub rank: Rank,
    pub random: Random,
    pub fight: &'a Fight,
    pub variables: &'a Variables,
    pub owner: Option<OwnerId>,
}

impl Numbers<'_> {
    /// For numbers that need no run.
    pub fn plain(rank: Rank) -> Self {
        Self {
            rank,
            random: Random::new(0),
            fight: &Fight::UNTOUCHED,
            variables: Variables::NONE,
            owner: None,
        }
    }

    /// The value, kept within a billion of zero. One that is not finite counts as 0.
    pub fn value(&mut self, formula: &Formula) -> f64 {
        let value = formula.as_constant().unwrap_or_else(|| {
            formula.compute(|variable| match variable {
                Variable::Rank => self.rank.value,
                Variable::Tier => self.rank.tier.into(),
                Variable::Rand => self.random.unit(),
                Variable::ShipX => self.fight.ship.x.into(),
                Variable::ShipY => self.fight.ship.y.into(),
                _ => self.variables.read(variable, self.owner, self.fight),
            })
        });
        if value.is_finite() { value.clamp(-LARGEST, LARGEST) } else { 0.0 }
    }

    pub fn float(&mut self, formula: &Formula) -> f32 {
        self.value(formula) as f32
    }

    /// A size or a speed, which is never zero.
    pub fn positive(&mut self, formula: &Formula) -> f32 {
        self.float(formula).max(0.001)
    }

    /// A count or a number of frames, without its fraction.
    pub fn whole(&mut self, formula: &Formula) -> u32 {
        self.value(formula) as u32
    }

    pub fn point(&mut self, [x, y]: &Point) -> Vec2 {
        vec2(self.float(x), self.float(y))
    }

    /// A missing condition holds.
    pub fn holds(&mut self, condition: Option<&Formula>) -> bool {
        condition.is_none_or(|condition| self.value(condition) != 0.0)
    }
}
