//! Translations of what levels say. Each goes by its original text, which is all that a replay or a record keeps.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::check::syntax_error;
use crate::files::{File, composed};
use crate::source::{Diagnostic, Report, Source, Span};

/// The slot that needs no list of words.
const NUMBER: &str = "number";
/// Of one file. Every pattern is tried on every word whenever a name is drawn.
const MOST_LINES: usize = 10_000;
const MOST_PATTERNS: usize = 100;
const MOST_SLOTS: usize = 8;
const SYNTAX: &str = r#"write "Original" = "Translation", on one line and in straight quotation marks"#;

/// One line of a file.
pub struct Entry {
    pub original: String,
    pub translation: String,
    pub span: Span,
}

/// A file's entries, and its lists of words by name.
pub struct PhraseFile {
    pub entries: Vec<Entry>,
    lists: BTreeMap<String, (Span, Arc<[Entry]>)>,
}

impl PhraseFile {
    /// What does not parse is reported and left out.
    pub fn read(file: &File, report: &mut Report) -> Option<Self> {
        let source = file.text(report)?;
        if source.text().matches(['\n', '=']).count() > 2 * MOST_LINES {
            let problem = file.error(format!("the file has more lines than the limit of {MOST_LINES}"));
            return report.ok(Err(problem.hint("split it into several files")));
        }
        let (table, errors) = DeTable::parse_recoverable(source.text());
        let mut broken = BTreeSet::new();
        for error in errors {
            let span = source.span(error.span().unwrap_or(0..0));
            if broken.insert(span.line()) {
                report.add(syntax_error(&span, error.message(), SYNTAX));
            }
        }
        let (mut reader, mut lists) = (Reader { source: &source, broken, report }, BTreeMap::new());
        let (tables, rest): (Vec<_>, Vec<_>) =
            table.into_inner().into_iter().partition(|(_, value)| value.get_ref().is_table());
        for (name, words) in tables {
            let (span, DeValue::Table(words)) = (source.span(name.span()), words.into_inner()) else {
                continue;
            };
            lists.insert(name.get_ref().to_string(), (span, reader.entries(words).into()));
        }
        Some(Self { entries: reader.entries(rest), lists })
    }

    /// The names of the lists that no entry has a slot for.
    pub fn unused_lists(&self) -> impl Iterator<Item = (&str, &Span)> {
        let is_used = |name: &str| self.entries.iter().any(|entry| entry.original.contains(&slot(name)));
        self.lists
            .iter()
            .filter(move |(name, _)| !is_used(name))
            .map(|(name, (span, _))| (name.as_str(), span))
    }

    /// The slots in a text, in order.
    pub fn slots<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let names = text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
        names.filter(|&name| name == NUMBER || self.lists.contains_key(name)).collect()
    }

    fn pattern(&self, entry: &Entry, report: &mut Report) -> Option<Pattern> {
        let (mut rest, mut slots) = (entry.original.as_str(), Vec::new());
        for name in self.slots(rest) {
            let (before, after) = rest.split_once(&slot(name))?;
            let words = self.lists.get(name).map(|(_, words)| Arc::clone(words));
            slots.push(Slot { before: before.to_owned(), mark: slot(name), words });
            rest = after;
        }
        if slots.len() > MOST_SLOTS {
            let problem = format!("this has more slots than the limit of {MOST_SLOTS}");
            return report.ok(Err(Diagnostic::error(&entry.span, problem)));
        }
        (!slots.is_empty()).then(|| Pattern {
            slots,
            end: rest.to_owned(),
            translation: entry.translation.clone(),
        })
    }
}

fn slot(name: &str) -> String {
    format!("<{name}>")
}

/// As content holds it: with single spaces, and however its accents were typed.
pub fn normalised(text: &str) -> String {
    composed(&Vec::from_iter(text.split_whitespace()).join(" "))
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    /// The lines that have an error. What the parser makes of them is a guess.
    broken: BTreeSet<usize>,
    report: &'a mut Report,
}

impl Reader<'_> {
    fn entries<'i>(
        &mut self,
        pairs: impl IntoIterator<Item = (toml::Spanned<Cow<'i, str>>, toml::Spanned<DeValue<'i>>)>,
    ) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (key, value) in pairs {
            let span = self.source.span(key.span());
            match value.get_ref().as_str().map(str::trim) {
                _ if self.broken.contains(&span.line()) => {}
                None => {
                    self.report.add(Diagnostic::error(&span, "its translation is not a text").hint(SYNTAX))
                }
                // It has yet to be translated.
                Some("") => {}
                Some(words) => entries.push(Entry {
                    original: normalised(key.get_ref()),
                    translation: composed(words),
                    span,
                }),
            }
        }
        entries.sort_by_key(|entry| entry.span.range().start);
        entries
    }
}

/// Translates any name that is made of certain words.
struct Pattern {
    slots: Vec<Slot>,
    end: String,
    translation: String,
}

struct Slot {
    before: String,
    /// How it is written: `<name>`.
    mark: String,
    /// None for a number.
    words: Option<Arc<[Entry]>>,
}

impl Pattern {
    fn translate(&self, text: &str) -> Option<String> {
        // Each way to read the text so far, by what is left of it.
        let mut readings = BTreeMap::from([(text, Vec::new())]);
        for slot in &self.slots {
            let mut further = BTreeMap::new();
            for (rest, found) in readings {
                for (rest, word) in
                    rest.strip_prefix(&slot.before).into_iter().flat_map(|rest| slot.fillings(rest))
                {
                    further.entry(rest).or_insert_with(|| [&found[..], &[word]].concat());
                }
            }
            readings = further;
        }
        let filled = self.slots.iter().zip(readings.get(self.end.as_str())?);
        Some(filled.fold(self.translation.clone(), |text, (slot, word)| text.replacen(&slot.mark, word, 1)))
    }
}

impl Slot {
    /// What is left after each word that the text starts with, and that word's translation.
    fn fillings<'a>(&'a self, text: &'a str) -> Vec<(&'a str, &'a str)> {
        let Some(words) = &self.words else {
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || "-./:".contains(c));
            let number = text[..text.len() - rest.len()].trim_end_matches(|c: char| !c.is_ascii_digit());
            return Vec::from_iter((!number.is_empty()).then(|| (&text[number.len()..], number)));
        };
        words
            .iter()
            .filter_map(|word| Some((text.strip_prefix(&word.original)?, &*word.translation)))
            .collect()
    }
}

#[derive(Default)]
pub struct Phrasebook {
    phrases: BTreeMap<String, String>,
    patterns: Vec<Pattern>,
}

impl Phrasebook {
    /// Its entries win over those that came before.
    pub fn add(&mut self, file: &PhraseFile, report: &mut Report) {
        let mut patterns = Vec::new();
        for entry in &file.entries {
            match file.pattern(entry, report) {
                Some(_) if patterns.len() == MOST_PATTERNS => {
                    let problem =
                        format!("the file has more entries with slots than the limit of {MOST_PATTERNS}");
                    report.add(Diagnostic::error(&entry.span, problem));
                    break;
                }
                pattern => patterns.extend(pattern),
            }
        }
        self.patterns.splice(..0, patterns);
        self.phrases
            .extend(file.entries.iter().map(|entry| (entry.original.clone(), entry.translation.clone())));
    }

    /// `text` is [`normalised`].
    pub fn translate(&self, text: &str) -> Option<String> {
        self.phrases
            .get(text)
            .cloned()
            .or_else(|| self.patterns.iter().find_map(|pattern| pattern.translate(text)))
    }

    pub fn originals(&self) -> impl Iterator<Item = &str> {
        self.phrases.keys().map(String::as_str)
    }
}
