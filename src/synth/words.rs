//! Splits a score into blocks, lines and words that remember where they were written.

use std::ops::{Range, RangeInclusive};

use crate::source::nearest;

/// Something wrong with a score, and the bytes to blame.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub bytes: Range<usize>,
    pub message: String,
}

pub type Parsed<T> = Result<T, Fault>;

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    offset: usize,
}

impl<'a> Word<'a> {
    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault { bytes: self.offset..self.offset + self.text.len(), message: message.into() }
    }

    /// Whether it is this keyword, in any letter case.
    pub fn is(self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    /// The keyword among these that it is.
    pub fn among(self, keywords: impl IntoIterator<Item = &'static str>) -> Option<&'static str> {
        keywords.into_iter().find(|keyword| self.is(keyword))
    }

    /// What has this name. Letter case counts only where it tells two names apart.
    pub fn find<'n, T>(self, named: impl Iterator<Item = (&'n str, T)> + Clone) -> Option<T> {
        let exact = named.clone().find(|(name, _)| *name == self.text);
        exact.or_else(|| named.clone().find(|(name, _)| self.is(name))).map(|(_, found)| found)
    }

    /// Says that this word names no `kind`, and suggests the nearest of the names that do.
    pub fn unknown<'k>(self, kind: &str, known: impl IntoIterator<Item = &'k str>) -> Fault {
        let hint =
            nearest(self.text, known).map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
        self.fault(format!("unknown {kind} `{}`{hint}", self.text))
    }

    /// The value that a table gives for this word.
    pub fn look_up<T: Copy>(self, kind: &str, table: &[(&str, T)]) -> Parsed<T> {
        let found = table.iter().find(|(name, _)| self.is(name));
        found.map(|&(_, value)| value).ok_or_else(|| self.unknown(kind, table.iter().map(|row| row.0)))
    }

    pub fn split_at(self, index: usize) -> (Self, Self) {
        let (head, tail) = self.text.split_at(index);
        (Self { text: head, ..self }, Self { text: tail, offset: self.offset + index })
    }

    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        let (head, tail) = self.split_at(self.text.find(separator)?);
        Some((head, tail.split_at(separator.len_utf8()).1))
    }

    pub fn split(self, separator: char) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let word = rest.take()?;
            let Some((head, tail)) = word.split_once(separator) else { return Some(word) };
            rest = Some(tail);
            Some(head)
        })
    }

    pub fn strip_prefix(self, prefix: char) -> Option<Self> {
        self.text.starts_with(prefix).then(|| self.split_at(prefix.len_utf8()).1)
    }

    /// The two halves of `name=value`.
    pub fn setting(self) -> Parsed<(Self, Self)> {
        self.split_once('=')
            .ok_or_else(|| self.fault(format!("expected `name=value`, found `{}`", self.text)))
    }

    pub fn number(self, range: RangeInclusive<f32>) -> Parsed<f32> {
        self.within("a number", range)
    }

    pub fn whole(self, range: RangeInclusive<i32>) -> Parsed<i32> {
        self.within("a whole number", range)
    }

    fn within<T>(self, kind: &str, range: RangeInclusive<T>) -> Parsed<T>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        self.text.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
            self.fault(format!(
                "expected {kind} from {} to {}, found `{}`",
                range.start(),
                range.end(),
                self.text
            ))
        })
    }
}

/// A line that is not blank: its first word, and the others.
#[derive(Debug)]
pub struct Line<'a> {
    pub first: Word<'a>,
    pub rest: Vec<Word<'a>>,
}

impl<'a> Line<'a> {
    /// The one word that must follow the first.
    pub fn value(&self) -> Parsed<Word<'a>> {
        match self.rest[..] {
            [value] => Ok(value),
            _ => Err(self.first.fault(format!("`{}` takes one value", self.first.text))),
        }
    }

    /// The name that follows the first word, and the words after it.
    pub fn named(&self) -> Parsed<(Word<'a>, &[Word<'a>])> {
        let Some((&name, rest)) = self.rest.split_first() else {
            return Err(self.first.fault(format!("`{}` needs a name", self.first.text)));
        };
        if !name.text.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            return Err(name.fault("a name is made of letters, digits, `-` and `_`"));
        }
        Ok((name, rest))
    }
}

/// A line at the margin, and the indented lines under it.
#[derive(Debug)]
pub struct Block<'a> {
    pub head: Line<'a>,
    pub body: Vec<Line<'a>>,
}

pub fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks: Vec<Block> = Vec::new();
    // The first statement sets the margin, so a score pasted with an indent still reads.
    let mut margin = None;
    for line in (Word { text, offset: 0 }).split('\n') {
        let mut words = words(line);
        let Some(first) = words.next() else { continue };
        let indent = first.offset - line.offset;
        let line = Line { first, rest: words.collect() };
        let indented = indent > *margin.get_or_insert(indent);
        match blocks.last_mut() {
            Some(block) if indented => block.body.push(line),
            _ => blocks.push(Block { head: line, body: Vec::new() }),
        }
    }
    blocks
}

/// A comment starts with a `#` at the start of a word, so that `F#4` stays a note.
fn words(mut rest: Word<'_>) -> impl Iterator<Item = Word<'_>> {
    std::iter::from_fn(move || {
        rest = rest.split_at(rest.text.find(|c: char| !c.is_whitespace())?).1;
        let (word, after) = rest.split_at(rest.text.find(char::is_whitespace).unwrap_or(rest.text.len()));
        rest = after;
        (!word.text.starts_with('#')).then_some(word)
    })
    .fuse()
}

#[cfg(test)]
pub fn word(text: &str) -> Word<'_> {
    Word { text, offset: 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indented_lines_join_the_block_above_and_sharps_are_not_comments() {
        let text = "# top\r\nsection a # why\r\n\tharp F#4\r\n\r\nplay a";
        let blocks = blocks(text);
        assert_eq!(blocks.len(), 2);
        assert_eq!(blocks[0].head.rest.len(), 1);
        assert_eq!(&text[blocks[0].body[0].rest[0].fault("").bytes], "F#4");
    }

    #[test]
    fn numbers_must_be_finite_and_in_range() {
        assert_eq!(word("+0.5").number(0.0..=1.0), Ok(0.5));
        for bad in ["NaN", "inf", "2", "0,5", ""] {
            assert!(word(bad).number(0.0..=1.0).is_err(), "{bad}");
        }
    }
}
