//! A stage's numbers, times and points. Each is a formula, worked out when what it describes begins.

use std::ops::RangeInclusive;

use super::loader::Loader;
use crate::math::Vec2;
use crate::pattern::{Formula, Numbers, Point, Scope, split_outside_brackets};
use crate::source::{Attribute, Diagnostic, Element, Span, plain_characters};

const LARGEST: f64 = 1e9;
/// A day.
const LONGEST_SECONDS: f64 = 86_400.0;

/// What a number may be.
#[derive(Clone, Copy)]
enum Allowed {
    Any,
    Positive,
    Whole,
}

impl Allowed {
    fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Any => -LARGEST..=LARGEST,
            Self::Positive => 0.001..=LARGEST,
            Self::Whole => 0.0..=LARGEST,
        }
    }

    /// A formula drops its fraction, but a fraction that is typed as it stands is a mistake.
    fn check(self, number: f64, text: &str, span: &Span) -> Result<(), Diagnostic> {
        let error =
            |what: &str, hint: &str| Err(Diagnostic::error(span, format!("`{text}` {what}")).hint(hint));
        let is_typed_fraction = plain_characters(text).parse::<f64>().is_ok_and(|typed| typed.fract() != 0.0);
        match self {
            _ if number.is_nan() || number.abs() > LARGEST => error("is too large", "the limit is 1e9"),
            Self::Positive if number < 0.001 => error("is too small", "write a number above zero"),
            Self::Whole if number < 0.0 || is_typed_fraction => error(
                "is not a whole number",
                "write 0, 1, 2 and so on; a time in seconds ends in s, as in 1.5s",
            ),
            _ => Ok(()),
        }
    }
}

pub(super) fn fixed(number: impl Into<f64>) -> Formula {
    Formula::constant(number.into())
}

pub(super) fn fixed_point(point: Vec2) -> Point {
    [fixed(point.x), fixed(point.y)]
}

impl Loader<'_> {
    /// A phase's file is read with the attributes that its stage gives it, and those see the stage's names.
    fn names_at(&self, span: &Span) -> &Scope {
        let outer = self.outer_names.as_ref().filter(|(stage, _)| stage.is_in_file_of(span));
        outer.map_or(&self.scope.script, |(_, names)| names)
    }

    fn parse(&mut self, text: &str, span: &Span, allowed: Allowed) -> Option<Formula> {
        let formula = self.report.ok(self.names_at(span).formula(text, span))?;
        self.compiler.check_length(&formula, span, self.report);
        match formula.as_constant() {
            Some(number) => self.report.ok(allowed.check(number, text, span))?,
            None => formula.warn_if_capped(span, allowed.range(), &self.tuning.ranks, self.report),
        }
        self.varying_numbers += usize::from(formula.as_constant().is_none());
        Some(formula)
    }

    fn attribute(&mut self, element: &Element, name: &str, allowed: Allowed) -> Option<Formula> {
        element.attribute(name).and_then(|given| self.parse(&given.value, &given.span, allowed))
    }

    pub(super) fn number(&mut self, element: &Element, name: &str) -> Option<Formula> {
        self.attribute(element, name, Allowed::Any)
    }

    /// A size or a speed.
    pub(super) fn positive(&mut self, element: &Element, name: &str) -> Option<Formula> {
        self.attribute(element, name, Allowed::Positive)
    }

    /// A count, or a time in frames.
    pub(super) fn whole(&mut self, element: &Element, name: &str) -> Option<Formula> {
        self.attribute(element, name, Allowed::Whole)
    }

    /// The same, between an element's tags.
    pub(super) fn whole_text(&mut self, element: &Element) -> Option<Formula> {
        self.parse(&element.text, &element.text_span, Allowed::Whole)
    }

    /// The length that an element gives in `frames` or in `seconds`.
    pub(super) fn duration(&mut self, element: &Element) -> Option<Formula> {
        let Some(Attribute { value, span, .. }) = element.attribute("seconds") else {
            return self.whole(element, "frames");
        };
        if element.attribute("frames").is_some() {
            self.report.add(element.error("both `frames` and `seconds` are given").hint("keep one"));
        }
        let frames = self.report.ok(self.names_at(span).seconds(value, span))?;
        self.compiler.check_length(&frames, span, self.report);
        if frames.as_constant().is_some_and(|frames| !(0.0..=LONGEST_SECONDS).contains(&(frames / 60.0))) {
            self.report.add(Diagnostic::error(
                span,
                format!("a time has to be from 0 to {LONGEST_SECONDS} seconds"),
            ));
        }
        self.varying_numbers += usize::from(frames.as_constant().is_none());
        Some(frames)
    }

    /// A formula that has to stay from 0 to `most`.
    pub(super) fn amount(&mut self, element: &Element, name: &str, default: f64, most: usize) -> Formula {
        let Some(given) = element.attribute(name) else { return fixed(default) };
        let Some(formula) = self.report.ok(self.names_at(&given.span).formula(&given.value, &given.span))
        else {
            return fixed(default);
        };
        self.compiler.check_length(&formula, &given.span, self.report);
        let (ranks, allowed) = (&self.tuning.ranks, 0.0..=most as f64);
        let extremes = [0.0, 1.0].map(|rank| Numbers::plain(ranks.at(rank)).value(&formula));
        if formula.samples(ranks).is_none() || extremes.iter().all(|value| allowed.contains(value)) {
            formula.warn_if_capped(&given.span, allowed, ranks, self.report);
        } else {
            self.report.add(Diagnostic::error(&given.span, format!("`{name}` has to be from 0 to {most}")));
        }
        formula
    }

    pub(super) fn condition(&mut self, element: &Element) -> Option<Formula> {
        self.number(element, "if")
    }

    /// The parameters in `params="1; 2 + $rank"`.
    pub(super) fn params(&mut self, element: &Element) -> Vec<Formula> {
        let Some(given) = element.attribute("params") else { return Vec::new() };
        let params = self.report.ok(self.names_at(&given.span).params(given)).unwrap_or_default();
        params.iter().for_each(|param| self.compiler.check_length(param, &given.span, self.report));
        if params.len() > usize::from(u8::MAX) {
            let problem = Diagnostic::warning(&given.span, "parameters past the limit of 255 are dropped");
            self.report.add(problem.hint("pass fewer"));
        }
        params
    }

    pub(super) fn point(&mut self, element: &Element, name: &str) -> Option<Point> {
        let Attribute { value, span, .. } = element.attribute(name)?;
        match <[Point; 1]>::try_from(self.points(value, span)?) {
            Ok([point]) => Some(point),
            Err(_) => {
                self.report
                    .ok(Err(Diagnostic::error(span, format!("`{value}` is not one point"))
                        .hint("write it as x,y")))
            }
        }
    }

    /// Points, as `x,y x,y`.
    pub(super) fn points(&mut self, text: &str, span: &Span) -> Option<Vec<Point>> {
        let point = |pair: String| {
            let [x, y] = split_outside_brackets(&pair, |c| c == ',')[..] else {
                let hint =
                    "write each point as x,y with spaces between points, and a decimal point, not a comma";
                return self
                    .report
                    .ok(Err(Diagnostic::error(span, format!("`{pair}` is not a point")).hint(hint)));
            };
            Some([self.parse(x, span, Allowed::Any)?, self.parse(y, span, Allowed::Any)?])
        };
        split_points(&plain_characters(text)).into_iter().map(point).collect()
    }
}

/// A space parts two points unless a comma or a sign joins across it. A sign that clings to what follows starts a point.
fn split_points(text: &str) -> Vec<String> {
    const JOINERS: [char; 10] = [',', '+', '-', '*', '/', '%', '<', '>', '=', '!'];
    let mut points: Vec<String> = Vec::new();
    for word in split_outside_brackets(text, |c| c == ' ').into_iter().filter(|word| !word.is_empty()) {
        let is_signed = word.len() > 1 && word.starts_with(['+', '-']);
        match points.last_mut() {
            Some(point) if point.ends_with(JOINERS) || (word.starts_with(JOINERS) && !is_signed) => {
                point.push_str(word)
            }
            _ => points.push(word.to_owned()),
        }
    }
    points
}
