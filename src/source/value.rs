//! Plain values as people type them.

use super::{Diagnostic, Span};
use crate::math::{Vec2, vec2};

/// No length, time or amount needs more, and arithmetic on such numbers stays finite.
const LARGEST_NUMBER: f64 = 1e9;

/// A value that can stand in an attribute or between tags.
pub trait FromText: Sized {
    /// `text` is trimmed, and `span` is where it was written.
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic>;
}

/// Turns full-width characters and typographic signs into their ASCII twins.
pub fn plain_characters(text: &str) -> String {
    let plain = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '−' | '–' => '-',
        '×' => '*',
        '÷' => '/',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(plain).collect()
}

/// The meaning of one of a fixed set of words, in any letter case.
pub fn keyword<T: Copy>(text: &str, span: &Span, words: &[(&str, T)]) -> Result<T, Diagnostic> {
    let typed = plain_characters(text);
    let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(typed.trim()));
    found.map(|&(_, meaning)| meaning).ok_or_else(|| {
        Diagnostic::error(span, format!("`{text}` is not a choice here"))
            .suggest(text, words.iter().map(|&(word, _)| word))
    })
}

impl FromText for String {
    fn from_text(text: &str, _: &Span) -> Result<Self, Diagnostic> {
        Ok(text.to_owned())
    }
}

impl FromText for bool {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let words =
            [("true", true), ("false", false), ("yes", true), ("no", false), ("1", true), ("0", false)];
        keyword(text, span, &words)
    }
}

impl FromText for f64 {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let plain = plain_characters(text).replace("- ", "-");
        let with_point = plain.replacen(',', ".", 1);
        match plain.parse::<f64>() {
            Ok(number) if number.abs() <= LARGEST_NUMBER => Ok(number),
            Ok(number) if !number.is_nan() => {
                Err(Diagnostic::error(span, format!("`{text}` is too large")).hint("the limit is 1e9"))
            }
            Err(_) if with_point.parse::<f64>().is_ok() => {
                Err(Diagnostic::error(span, format!("`{text}` has a decimal comma"))
                    .hint(format!("write `{with_point}`; thousands take no separator")))
            }
            _ => Err(Diagnostic::error(span, format!("`{text}` is not a number"))
                .hint("write one plain number, such as 2 or 0.5")),
        }
    }
}

impl FromText for f32 {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        f64::from_text(text, span).map(|number| number as f32)
    }
}

impl FromText for u32 {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let number = f64::from_text(text, span)?;
        if number < 0.0 || number.fract() != 0.0 {
            let problem = Diagnostic::error(span, format!("`{text}` is not a whole number"));
            return Err(problem.hint("write 0, 1, 2 and so on"));
        }
        Ok(number as u32)
    }
}

/// Points, as `x,y x,y`.
impl FromText for Vec<Vec2> {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let joined = plain_characters(text).split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let point = |pair: &str| match pair.split_once(',') {
            Some((x, y)) if !y.contains(',') => Ok(vec2(f32::from_text(x, span)?, f32::from_text(y, span)?)),
            _ => Err(Diagnostic::error(span, format!("`{pair}` is not a point")).hint(
                "write each point as x,y with spaces between points, and a decimal point, not a comma",
            )),
        };
        joined.split_whitespace().map(point).collect()
    }
}

impl FromText for Vec2 {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        match Vec::<Vec2>::from_text(text, span)?[..] {
            [point] => Ok(point),
            _ => Err(Diagnostic::error(span, format!("`{text}` is not one point")).hint("write it as x,y")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    fn read<T: FromText>(text: &str) -> Result<T, String> {
        T::from_text(text, &Source::new("a.xml", text).span(0..text.len())).map_err(|problem| problem.message)
    }

    #[test]
    fn numbers_read_as_people_type_them() {
        let found = [".5", "5.", "+3", "1e2", "１２．５", "−4"].map(|text| read::<f64>(text).unwrap());
        assert_eq!(found, [0.5, 5.0, 3.0, 100.0, 12.5, -4.0]);
    }

    #[test]
    fn what_is_not_a_number_says_why() {
        assert_eq!(read::<f64>("1,5").unwrap_err(), "`1,5` has a decimal comma");
        assert_eq!(read::<f64>("NaN").unwrap_err(), "`NaN` is not a number");
        assert_eq!(read::<f64>("inf").unwrap_err(), "`inf` is too large");
        assert_eq!(read::<u32>("2.5").unwrap_err(), "`2.5` is not a whole number");
    }

    #[test]
    fn points_allow_spaces_round_the_comma() {
        assert_eq!(read("1, -2\n 3 ,4"), Ok(vec![vec2(1.0, -2.0), vec2(3.0, 4.0)]));
        assert_eq!(read::<Vec2>("1,5,2").unwrap_err(), "`1,5,2` is not a point");
    }
}
