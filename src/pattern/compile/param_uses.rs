//! Follows parameters through references, to find the values that they push past a limit.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::labels::Definition;
use crate::pattern::formula::{Samples, warn_if_outside};
use crate::pattern::program::Params;
use crate::pattern::{Formula, Ranks};
use crate::source::{Report, Span};

const DEEPEST: usize = 64;
/// For a whole level, since references can branch without end.
const MOST_STEPS: usize = 500_000;

/// The part of a pattern that sees one set of parameters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ParamScope {
    /// The top level of the pattern with this index.
    Top(usize),
    Labelled(Definition, usize),
}

/// A value that reads a parameter, and is kept within `allowed` when it runs.
pub struct Capped {
    pub formula: Formula,
    pub span: Span,
    pub allowed: RangeInclusive<f64>,
}

#[derive(Default)]
pub struct ParamUses {
    capped: BTreeMap<ParamScope, Vec<Capped>>,
    references: BTreeMap<ParamScope, Vec<(ParamScope, Params)>>,
    steps: usize,
}

impl ParamUses {
    pub fn add_capped(&mut self, scope: ParamScope, capped: Capped) {
        self.capped.entry(scope).or_default().push(capped);
    }

    pub fn add_reference(&mut self, from: ParamScope, to: ParamScope, params: &Params) {
        self.references.entry(from).or_default().push((to, params.clone()));
    }

    /// Warns of each value that passes its limit when `scope` runs with these parameters.
    pub fn check(&mut self, scope: ParamScope, params: &[Formula], ranks: &Ranks, report: &mut Report) {
        let params = Vec::from_iter(params.iter().map(|param| param.samples(ranks)));
        let mut walk = Walk { uses: self, ranks, report, open: Vec::new(), steps: self.steps };
        walk.visit(scope, &params);
        self.steps = walk.steps;
    }
}

struct Walk<'a> {
    uses: &'a ParamUses,
    ranks: &'a Ranks,
    report: &'a mut Report,
    /// The scopes that led here. Only a run can tell how far a recursion goes.
    open: Vec<ParamScope>,
    steps: usize,
}

impl Walk<'_> {
    fn visit(&mut self, scope: ParamScope, params: &[Option<Samples>]) {
        self.steps += 1;
        if self.steps > MOST_STEPS || self.open.len() == DEEPEST || self.open.contains(&scope) {
            return;
        }
        for Capped { formula, span, allowed } in self.uses.capped.get(&scope).into_iter().flatten() {
            warn_if_outside(self.samples(formula, params), span, allowed, self.report);
        }
        self.open.push(scope);
        for (target, passed) in self.uses.references.get(&scope).into_iter().flatten() {
            let passed = match passed {
                Params::Inherited => params.to_vec(),
                Params::Given(formulas) => formulas.iter().map(|param| self.samples(param, params)).collect(),
            };
            self.visit(*target, &passed);
        }
        self.open.pop();
    }

    fn samples(&mut self, formula: &Formula, params: &[Option<Samples>]) -> Option<Samples> {
        self.steps += 1 + formula.cost();
        formula.samples_with(self.ranks, params)
    }
}
