//! Splits a formula into numbers, names and signs.

use std::ops::Range;

use super::operators::Binary;
use crate::source::plain_characters;

/// Longer signs come first, so that `<=` is not read as `<`.
const SIGNS: [(&str, Token); 18] = [
    ("<=", Token::Sign(Binary::AtMost)),
    (">=", Token::Sign(Binary::AtLeast)),
    ("==", Token::Sign(Binary::Equal)),
    ("!=", Token::Sign(Binary::Unequal)),
    ("&&", Token::Sign(Binary::And)),
    ("||", Token::Sign(Binary::Or)),
    ("<", Token::Sign(Binary::Less)),
    (">", Token::Sign(Binary::Greater)),
    ("=", Token::Sign(Binary::Equal)),
    ("+", Token::Sign(Binary::Add)),
    ("-", Token::Sign(Binary::Subtract)),
    ("*", Token::Sign(Binary::Multiply)),
    ("/", Token::Sign(Binary::Divide)),
    ("%", Token::Sign(Binary::Remainder)),
    ("!", Token::Not),
    ("(", Token::Open),
    (")", Token::Close),
    (",", Token::Comma),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number,
    /// A number with an `s` after it.
    Seconds,
    Variable,
    Word,
    Sign(Binary),
    Not,
    Open,
    Close,
    Comma,
    Stray,
    End,
}

/// A cursor that always stands on a token.
pub struct Tokens {
    /// The formula in plain lower-case characters, one for each that was typed.
    text: String,
    pub token: Token,
    pub range: Range<usize>,
}

impl Tokens {
    pub fn new(typed: &str) -> Self {
        let mut tokens =
            Self { text: plain_characters(typed).to_ascii_lowercase(), token: Token::End, range: 0..0 };
        tokens.advance();
        tokens
    }

    pub fn text(&self) -> &str {
        &self.text[self.range.clone()]
    }

    pub fn advance(&mut self) {
        let rest = self.text[self.range.end..].trim_start();
        let start = self.text.len() - rest.len();
        let (token, length) = first_token(rest);
        (self.token, self.range) = (token, start..start + length);
    }

    /// Whether the cursor is on a comma with a digit straight before and after it.
    pub fn is_decimal_comma(&self) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        self.token == Token::Comma
            && self.text[..self.range.start].ends_with(is_digit)
            && self.text[self.range.end..].starts_with(is_digit)
    }

    /// Where a range of the plain text lies in what was typed.
    pub fn typed_range(&self, range: Range<usize>, typed: &str) -> Range<usize> {
        let place = |at: usize| {
            typed.char_indices().nth(self.text[..at].chars().count()).map_or(typed.len(), |(at, _)| at)
        };
        place(range.start)..place(range.end)
    }
}

fn first_token(text: &str) -> (Token, usize) {
    let run = |from: usize, belongs: fn(char) -> bool| {
        text[from..].find(|c| !belongs(c)).map_or(text.len(), |length| from + length)
    };
    let in_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
    match text.chars().next() {
        None => (Token::End, 0),
        Some('$') => (Token::Variable, run(1, |c| c.is_alphanumeric() || c == '_' || c == '.')),
        Some('0'..='9' | '.') => {
            let digits = run(0, |c| c.is_ascii_digit() || c == '.');
            let end = match text.as_bytes()[digits..] {
                [b'e', b'0'..=b'9', ..] | [b'e', b'+' | b'-', b'0'..=b'9', ..] => {
                    run(digits + 2, |c| c.is_ascii_digit())
                }
                _ => digits,
            };
            match text[end..].trim_start().strip_prefix('s').filter(|rest| !rest.starts_with(in_name)) {
                Some(rest) => (Token::Seconds, text.len() - rest.len()),
                None => (Token::Number, end),
            }
        }
        Some('a'..='z') => match &text[..run(0, in_name)] {
            "and" => (Token::Sign(Binary::And), 3),
            "or" => (Token::Sign(Binary::Or), 2),
            "not" => (Token::Not, 3),
            word => (Token::Word, word.len()),
        },
        Some(other) => SIGNS
            .iter()
            .find(|(sign, _)| text.starts_with(sign))
            .map_or((Token::Stray, other.len_utf8()), |&(sign, token)| (token, sign.len())),
    }
}

/// Cuts a text at each `separator` that is outside all brackets.
pub fn split_outside_brackets(text: &str, separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && separator(c)
    });
    parts.collect()
}

/// Cuts a list such as `count pace=2 + $rank` before each name: a formula has no bare word but a function's.
pub fn split_before_names(typed: &str) -> Vec<String> {
    let (mut tokens, mut starts) = (Tokens::new(typed), vec![0]);
    while tokens.token != Token::End {
        let (is_word, start) = (tokens.token == Token::Word, tokens.range.start);
        let follows_equals = tokens.text[..start].trim_end().ends_with('=');
        tokens.advance();
        starts.extend((is_word && !follows_equals && tokens.token != Token::Open).then_some(start));
    }
    starts.push(tokens.text.len());
    let items = starts.windows(2).map(|pair| tokens.text[pair[0]..pair[1]].trim_matches([' ', ',', ';']));
    items.filter(|item| !item.is_empty()).map(str::to_owned).collect()
}
