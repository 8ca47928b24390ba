//! Numbers, directions and speeds.

use std::ops::RangeInclusive;

use super::Reader;
use super::labels::Definition;
use super::param_uses::{Capped, ParamScope};
use crate::pattern::formula::{Variable, Vocabulary};
use crate::pattern::program::{
    Amount, AmountType, Direction, DirectionType, FASTEST, LARGEST, Params, Target,
};
use crate::pattern::{Formula, split_outside_brackets};
use crate::source::{Attribute, Diagnostic, Element, Span, keyword, plain_characters};

impl<'a> Reader<'a> {
    pub(super) fn formula(&mut self, text: &str, span: &Span, vocabulary: Vocabulary) -> Formula {
        let stand_in = Formula::constant(1.0);
        let formula =
            self.report.ok(Formula::parse(text, span, vocabulary, &self.scope.names)).unwrap_or(stand_in);
        for read in formula.variables() {
            self.param_reads += usize::from(matches!(read, Variable::Param(_) | Variable::Local(_)));
            if let Variable::Param(index) = read {
                self.params_read.insert(index);
            }
        }
        if formula.as_constant().is_some_and(|number| !number.is_finite()) {
            let problem = Diagnostic::warning(span, "this has no finite value, so it counts as 0");
            self.report.add(problem.hint("look for a division by zero"));
            return Formula::default();
        }
        if formula
            .samples(&self.program.ranks)
            .is_some_and(|samples| samples.iter().any(|value| !value.is_finite()))
        {
            let problem = Diagnostic::warning(
                span,
                "at some `$rank` or `$rand` this has no finite value, and counts as 0",
            );
            self.report.add(problem.hint("look for a division by zero"));
        }
        formula
    }

    /// The formula between an element's tags.
    pub(super) fn number(&mut self, element: &Element, attributes: &[&str]) -> Formula {
        element.expect_attributes(attributes, self.report);
        element.expect_children(&[], self.report);
        self.formula(&element.text, &element.text_span, Vocabulary::Pattern)
    }

    /// The formula in an optional attribute.
    pub(super) fn setting(&mut self, element: &Element, name: &str) -> Option<Formula> {
        let attribute = element.attribute(name)?;
        Some(self.formula(&attribute.value, &attribute.span, Vocabulary::Pattern))
    }

    pub(super) fn setting_or(&mut self, element: &Element, name: &str, default: f64) -> Formula {
        self.setting(element, name).unwrap_or(Formula::constant(default))
    }

    /// An optional attribute whose value is kept within `allowed` when it runs.
    pub(super) fn capped(
        &mut self,
        element: &Element,
        name: &str,
        allowed: RangeInclusive<f64>,
    ) -> Option<Formula> {
        let (formula, attribute) = (self.setting(element, name)?, element.attribute(name)?);
        self.check_cap(&formula, &attribute.span, allowed);
        Some(formula)
    }

    /// The formula between an element's tags, which is kept within `most` of zero when it runs.
    pub(super) fn capped_number(&mut self, element: &Element, attributes: &[&str], most: f64) -> Formula {
        let formula = self.number(element, attributes);
        self.check_cap(&formula, &element.text_span, -most..=most);
        formula
    }

    /// Warns of a value that is known to leave `allowed`: now, or once its parameters are known.
    pub(super) fn check_cap(&mut self, formula: &Formula, span: &Span, allowed: RangeInclusive<f64>) {
        if formula.reads_params() {
            self.param_uses.add_capped(
                self.param_scope,
                Capped { formula: formula.clone(), span: span.clone(), allowed },
            );
        } else {
            formula.warn_if_capped(span, allowed, &self.program.ranks, self.report);
        }
    }

    /// Notes that a labelled definition runs from here with these parameters.
    pub(super) fn refer_to(&mut self, definition: Definition, id: usize, params: &Params) {
        self.param_uses.add_reference(self.param_scope, ParamScope::Labelled(definition, id), params);
    }

    /// An optional attribute that is an angle, a length or a rate.
    pub(super) fn measure(&mut self, element: &Element, name: &str) -> Option<Formula> {
        self.capped(element, name, -LARGEST..=LARGEST)
    }

    pub(super) fn required_setting(&mut self, element: &Element, name: &str) -> Formula {
        element.required_attribute(name, self.report);
        self.measure(element, name).unwrap_or_default()
    }

    /// An optional attribute that counts frames, and makes no sense below one.
    pub(super) fn duration(&mut self, element: &Element, name: &str) -> Option<Formula> {
        let (frames, attribute) = (self.measure(element, name)?, element.attribute(name)?);
        if frames.as_constant().is_some_and(|frames| frames < 1.0) {
            let problem = Diagnostic::error(&attribute.span, format!("`{name}` must be at least 1"));
            self.report.add(problem.hint("it counts frames, 60 to a second; leave it out to have none"));
        }
        Some(frames)
    }

    /// The length that an element gives in `frames` or in `seconds`.
    pub(super) fn frames(&mut self, element: &Element) -> Option<Formula> {
        let Some(Attribute { value, span, .. }) = element.attribute("seconds") else {
            return self.measure(element, "frames");
        };
        if element.attribute("frames").is_some() {
            self.report.add(element.error("both `frames` and `seconds` are given").hint("keep one"));
        }
        Some(self.formula(value, span, Vocabulary::PatternSeconds).seconds_to_frames())
    }

    /// A number that is added to another, so that none at all means 0.
    fn addend(&mut self, element: &Element, most: f64) -> Formula {
        if !element.text.is_empty() || !element.children.is_empty() {
            return self.capped_number(element, &["type"], most);
        }
        element.expect_attributes(&["type"], self.report);
        Formula::default()
    }

    pub(super) fn direction(&mut self, element: &Element) -> Direction {
        let types = [
            ("aim", DirectionType::Aim),
            ("absolute", if self.sideways { DirectionType::Sideways } else { DirectionType::Absolute }),
            ("relative", DirectionType::Relative),
            ("sequence", DirectionType::Sequence),
        ];
        let kind = element.keyword("type", &types, self.report).unwrap_or(DirectionType::Aim);
        Direction { kind, degrees: self.addend(element, LARGEST) }
    }

    pub(super) fn amount(&mut self, element: &Element) -> Amount {
        let types = [
            ("absolute", AmountType::Absolute),
            ("relative", AmountType::Relative),
            ("sequence", AmountType::Sequence),
        ];
        let kind = element.keyword("type", &types, self.report).unwrap_or(AmountType::Absolute);
        let value = match kind {
            AmountType::Absolute => self.capped_number(element, &["type"], FASTEST),
            AmountType::Relative | AmountType::Sequence => self.addend(element, FASTEST),
        };
        Amount { kind, value }
    }

    pub(super) fn target(&mut self, element: &Element) -> Target {
        let Some(attribute) = element.attribute("target") else { return Target::Opponent };
        match self.word_or_point(attribute, &[("ship", &Target::Ship), ("enemy", &Target::Enemy)]) {
            Some(WordOrPoint::Word(target)) => target.clone(),
            Some(WordOrPoint::Point(point)) => Target::Point(point),
            None => Target::Opponent,
        }
    }

    /// One of `words`, or two formulas with a comma between them.
    pub(super) fn word_or_point<T: Copy>(
        &mut self,
        Attribute { value, span, .. }: &Attribute,
        words: &[(&str, T)],
    ) -> Option<WordOrPoint<T>> {
        let plain = plain_characters(value);
        let [x, y] = split_outside_brackets(&plain, |c| c == ',')[..] else {
            let names: Vec<&str> = words.iter().map(|&(word, _)| word).collect();
            let hint = format!("write {}, or a point as x,y", names.join(" or "));
            let word = keyword(value, span, words).map_err(|problem| problem.hint(hint));
            return self.report.ok(word).map(WordOrPoint::Word);
        };
        Some(WordOrPoint::Point([x, y].map(|text| self.formula(text, span, Vocabulary::Pattern))))
    }
}

pub(super) enum WordOrPoint<T> {
    Word(T),
    Point([Formula; 2]),
}
