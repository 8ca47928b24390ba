//! Arithmetic in a pattern: parsed once, with its constant parts worked out.

mod operators;
mod parse;
mod tokens;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::{Rank, Ranks};
use crate::math::Random;
use crate::source::{Diagnostic, FromText, Report, Span};
use operators::{Binary, Unary};
pub(super) use parse::Vocabulary;

/// The most values that a formula may hold at once while it is worked out.
const STACK_DEPTH: usize = 400;

/// What a `$name` reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variable {
    /// Counted from 0.
    Param(u8),
    Rank,
    /// Which of its values `pick` takes. It has no name.
    Tier,
    Rand,
    LoopIndex,
    Index,
    Layer,
    Direction,
    Speed,
    X,
    Y,
    Age,
    Aim,
    Distance,
    ShipX,
    ShipY,
    EmitterX,
    EmitterY,
}

/// One step of a formula, in postfix order.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Term {
    Number(f64),
    Read(Variable),
    Unary(Unary),
    Binary(Binary),
    /// A binary operator with a constant on its right.
    With(Binary, f64),
    If,
    Pick,
}

/// A number that may depend on `$rank`, `$rand` and, inside a pattern, on the running bullet.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Shape);

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    Constant(f64),
    Terms(Box<[Term]>),
}

/// A formula's values at each difficulty, with `$rand` at either end.
pub(super) type Samples = [f64; 8];

pub(super) fn warn_if_outside(
    samples: Option<Samples>,
    span: &Span,
    allowed: &RangeInclusive<f64>,
    report: &mut Report,
) {
    let (least, most) = (allowed.start(), allowed.end());
    if let Some(value) =
        samples.into_iter().flatten().find(|value| value.is_finite() && !allowed.contains(value))
    {
        let limit = if value < *least { least } else { most };
        let message =
            format!("this comes to {}, past the limit of {limit}, so it counts as {limit}", value as f32);
        report.add(Diagnostic::warning(span, message).hint(format!("keep it from {least} to {most}")));
    }
}

impl Default for Formula {
    fn default() -> Self {
        Self::constant(0.0)
    }
}

/// Outside a pattern, a formula may use `$rank` and `$rand`.
impl FromText for Formula {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        Self::parse_with(text, span, Vocabulary::Stage)
    }
}

impl Formula {
    pub const fn constant(number: f64) -> Self {
        Self(Shape::Constant(number))
    }

    /// Reads a formula of numbers, `$rank` and `$rand`.
    pub fn parse(text: &str, span: &Span, report: &mut Report) -> Option<Self> {
        report.ok(Self::from_text(text, span))
    }

    pub(super) fn parse_with(text: &str, span: &Span, vocabulary: Vocabulary) -> Result<Self, Diagnostic> {
        let terms = parse::terms(text, span, vocabulary)?;
        Ok(Self(match terms[..] {
            [Term::Number(number)] => Shape::Constant(number),
            _ => Shape::Terms(terms.into()),
        }))
    }

    /// The value, kept within a billion of zero. One that is not finite counts as 0.
    pub fn eval(&self, rank: Rank, random: &mut Random) -> f64 {
        let value = self.compute(|variable| match variable {
            Variable::Rand => random.unit(),
            Variable::Tier => f64::from(rank.tier),
            _ => rank.value,
        });
        if value.is_finite() { value.clamp(-1e9, 1e9) } else { 0.0 }
    }

    #[inline]
    pub fn as_constant(&self) -> Option<f64> {
        match self.0 {
            Shape::Constant(number) => Some(number),
            Shape::Terms(_) => None,
        }
    }

    /// `None` if it reads anything but `$rank` and `$rand`.
    pub fn samples(&self, ranks: &Ranks) -> Option<Samples> {
        self.samples_with(ranks, &[])
    }

    /// The same, if it also reads those parameters whose samples are known.
    pub(super) fn samples_with(&self, ranks: &Ranks, params: &[Option<Samples>]) -> Option<Samples> {
        let param = |index: u8| params.get(usize::from(index)).copied().flatten();
        let known = self.variables().all(|variable| match variable {
            Variable::Param(index) => param(index).is_some(),
            _ => matches!(variable, Variable::Rank | Variable::Rand),
        });
        let sample = |case: usize| {
            let rank = ranks.at(ranks.0[case / 2]);
            self.compute(|variable| match variable {
                Variable::Param(index) => param(index).map_or(0.0, |samples| samples[case]),
                Variable::Rand => [0.0, 1.0 - f64::EPSILON][case % 2],
                Variable::Tier => f64::from(rank.tier),
                _ => rank.value,
            })
        };
        known.then(|| std::array::from_fn(sample))
    }

    /// Warns if it is known to leave `allowed`, at any difficulty or end of `$rand`.
    pub fn warn_if_capped(
        &self,
        span: &Span,
        allowed: RangeInclusive<f64>,
        ranks: &Ranks,
        report: &mut Report,
    ) {
        warn_if_outside(self.samples(ranks), span, &allowed, report);
    }

    pub(super) fn reads_params(&self) -> bool {
        self.variables().any(|variable| matches!(variable, Variable::Param(_)))
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = Variable> {
        self.terms().iter().filter_map(|term| if let Term::Read(read) = term { Some(*read) } else { None })
    }

    /// How many steps it takes to work out.
    #[inline]
    pub(super) fn cost(&self) -> usize {
        self.terms().len()
    }

    #[inline]
    fn terms(&self) -> &[Term] {
        match &self.0 {
            Shape::Constant(_) => &[],
            Shape::Terms(terms) => terms,
        }
    }

    /// The raw value, which may be infinite or not a number.
    #[inline]
    pub(super) fn compute(&self, mut read: impl FnMut(Variable) -> f64) -> f64 {
        // The newest value stays out of the stack, in a register.
        let mut top = self.as_constant().unwrap_or_default();
        let mut below = ArrayVec::<f64, STACK_DEPTH>::new();
        let pop = |below: &mut ArrayVec<f64, STACK_DEPTH>| below.pop().unwrap_or_default();
        let mut terms = self.terms();
        // Most formulas start with a variable, and many are nothing more.
        if let [Term::Read(variable), rest @ ..] = terms {
            (top, terms) = (read(*variable), rest);
        }
        for &term in terms {
            top = match term {
                Term::Number(number) => {
                    below.push(top);
                    number
                }
                Term::Read(variable) => {
                    below.push(top);
                    read(variable)
                }
                Term::Unary(operator) => operator.apply(top),
                Term::Binary(operator) => operator.apply(pop(&mut below), top),
                Term::With(operator, right) => operator.apply(top, right),
                Term::If => {
                    let (then, condition) = (pop(&mut below), pop(&mut below));
                    if condition == 0.0 { top } else { then }
                }
                Term::Pick => {
                    let (hard, normal, easy) = (pop(&mut below), pop(&mut below), pop(&mut below));
                    [easy, normal, hard, top][read(Variable::Tier) as usize]
                }
            };
        }
        top
    }
}

#[cfg(test)]
mod tests;
