//! Arithmetic in a pattern: parsed once, with its constant parts worked out.

mod names;
mod operators;
mod parse;
mod tokens;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::Ranks;
use crate::math::FRAMES_PER_SECOND;
use crate::source::{Diagnostic, Report, Span};
pub(super) use names::{Binding, Names, Reading, Variable, Vocabulary, find as find_name};
use operators::{Binary, Unary};
pub(super) use tokens::split_before_names;
pub use tokens::split_outside_brackets;

/// The most values that a formula may hold at once while it is worked out.
const STACK_DEPTH: usize = 400;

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

/// A number that may depend on `$rank`, `$rand`, variables, the fight and the running bullet.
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

impl Formula {
    pub const fn constant(number: f64) -> Self {
        Self(Shape::Constant(number))
    }

    pub(super) fn parse(
        text: &str,
        span: &Span,
        vocabulary: Vocabulary,
        names: &Names,
    ) -> Result<Self, Diagnostic> {
        parse::terms(text, span, vocabulary, names).map(Self::from_terms)
    }

    fn from_terms(terms: Vec<Term>) -> Self {
        Self(match terms[..] {
            [Term::Number(number)] => Shape::Constant(number),
            _ => Shape::Terms(terms.into()),
        })
    }

    fn to_terms(&self) -> impl Iterator<Item = Term> {
        self.as_constant().map(Term::Number).into_iter().chain(self.terms().iter().copied())
    }

    /// The parameter at `index`, or this formula if it was not passed.
    pub(super) fn as_default_of(&self, index: u8) -> Self {
        let reads = [Variable::Passed(index), Variable::Param(index)].map(Term::Read);
        Self::from_terms(reads.into_iter().chain(self.to_terms()).chain([Term::If]).collect())
    }

    /// Takes a number of seconds to whole frames.
    pub(super) fn seconds_to_frames(&self) -> Self {
        let per_second = f64::from(FRAMES_PER_SECOND);
        let scaling = [Term::With(Binary::Multiply, per_second), Term::Unary(Unary::Round)];
        match self.as_constant() {
            Some(seconds) => Self::constant((seconds * per_second).round()),
            None => Self::from_terms(self.to_terms().chain(scaling).collect()),
        }
    }

    /// Whether it can change with no enemy about: by the player's doing, or with time.
    pub fn reads_player_or_time(&self) -> bool {
        use Reading::{BossHealth, StageMisses, Timer, WaveEscaped, WaveKilled};
        self.variables().any(|variable| match variable {
            Variable::Fight(reading) => {
                !matches!(reading, BossHealth | Timer | StageMisses | WaveKilled | WaveEscaped)
            }
            _ => matches!(variable, Variable::ShipX | Variable::ShipY),
        })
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
