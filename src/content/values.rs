//! Plain values that several elements share: flags, words, and the fixed numbers of a ship.

use super::loader::Loader;
use crate::math::FRAMES_PER_SECOND;
use crate::source::{Diagnostic, Element, FromText, Report, Span, plain_characters};

impl Loader<'_> {
    /// A level of the ship's power.
    pub(super) fn power(&mut self, element: &Element) -> Option<u32> {
        let (power, full) = (element.get("power", self.report)?, self.tuning.ship.full_power);
        if let Some(given) = element.attribute("power").filter(|_| power > full) {
            let problem = Diagnostic::warning(&given.span, format!("power never passes the limit of {full}"));
            self.report.add(problem.hint(format!("keep it from 0 to {full}")));
        }
        Some(power)
    }
}

/// A number above zero.
pub(super) struct Positive(pub f32);

impl FromText for Positive {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let number = f32::from_text(text, span)?;
        if number < 0.001 {
            return Err(
                Diagnostic::error(span, format!("`{text}` is too small")).hint("write a number above zero")
            );
        }
        Ok(Self(number))
    }
}

pub(super) fn positive(element: &Element, name: &str, report: &mut Report) -> Option<f32> {
    element.get(name, report).map(|Positive(number)| number)
}

/// A time, in frames unless it ends in `s`: `90`, or `1.5s`.
pub(super) struct Time(pub u32);

impl FromText for Time {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        match plain_characters(text).strip_suffix(['s', 'S']) {
            Some(seconds) => Self::from_seconds(seconds.trim(), span),
            None => u32::from_text(text, span).map(Self),
        }
    }
}

impl Time {
    fn from_seconds(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let seconds = f64::from_text(text, span)?;
        if !(0.0..=86_400.0).contains(&seconds) {
            return Err(Diagnostic::error(span, "a time has to be from 0 to 86400 seconds"));
        }
        Ok(Self((seconds * f64::from(FRAMES_PER_SECOND)).round() as u32))
    }
}

pub(super) fn time(element: &Element, name: &str, report: &mut Report) -> Option<u32> {
    element.get(name, report).map(|Time(frames)| frames)
}

/// The length that an element gives in `frames` or in `seconds`.
pub(super) fn duration(element: &Element, report: &mut Report) -> Option<u32> {
    let Some(seconds) = element.attribute("seconds") else { return time(element, "frames", report) };
    if element.attribute("frames").is_some() {
        report.add(element.error("both `frames` and `seconds` are given").hint("keep one"));
    }
    report.ok(Time::from_seconds(&seconds.value, &seconds.span)).map(|Time(frames)| frames)
}

pub(super) fn flag(element: &Element, name: &str, report: &mut Report) -> bool {
    element.get(name, report).unwrap_or(false)
}

/// The words of a list, parted by spaces or commas.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

/// Text for the player to read, with each run of spaces and line breaks as one space.
pub(super) fn prose(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

pub(super) fn label(element: &Element, name: &str) -> Option<String> {
    element.attribute(name).map(|given| prose(&given.value)).filter(|text| !text.is_empty())
}

/// A number for a name, so that a random stream follows the name and not its place in a file.
pub(super) fn name_seed(name: &str) -> u64 {
    name.bytes().fold(0, |seed, byte| crate::math::branch_seed(seed, u64::from(byte)))
}
