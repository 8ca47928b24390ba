//! Reads a run of notes, rests, drum grids and repeats.

use std::collections::BTreeMap;

use super::harmony::{self, Degree, Key};
use super::words::{Parsed, Word};

/// Musical time. A step holds enough ticks to divide by 2, 3, 4, 5, 6, 8 and 16.
pub type Ticks = u64;

pub const STEP: Ticks = 240;
const MAX_STEPS: Ticks = 100_000;
pub const MAX_NOTES: usize = 100_000;

const ACCENT_DB: f32 = 3.0;
const SOFT_DB: f32 = -7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Key(Key),
    /// A drum grid's stroke, on the part's own note.
    Hit,
    /// The chord's tones counted upward from the part's own note, starting at 0.
    Nth(usize),
    Degree(Degree),
    Chord,
}

#[derive(Clone, Copy, Debug)]
pub struct Event<'a> {
    pub word: Word<'a>,
    pub start: Ticks,
    pub length: Ticks,
    pub tone: Tone,
    pub transpose: i32,
    pub gain: f32,
    pub slide: bool,
    pub short: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Phrase<'a> {
    pub events: Vec<Event<'a>>,
    pub length: Ticks,
}

/// What phrases share: the metre, the named patterns, and a count that bounds their growth.
#[derive(Default)]
pub struct PhraseContext<'a> {
    pub bar: Ticks,
    pub patterns: BTreeMap<&'a str, Phrase<'a>>,
    notes: usize,
}

impl<'a> PhraseContext<'a> {
    pub fn read(&mut self, words: &[Word<'a>]) -> Parsed<Phrase<'a>> {
        let mut reader =
            Reader { book: self, phrase: Phrase::default(), length: STEP, gain: 0.0, open: Vec::new() };
        for &word in words {
            reader.bracketed(word)?;
        }
        match reader.open.pop() {
            Some(group) => Err(group.word.fault("this `(` is never closed")),
            None => Ok(reader.phrase),
        }
    }
}

/// Where a `(` was opened.
struct Group<'a> {
    word: Word<'a>,
    start: Ticks,
    first_event: usize,
}

struct Reader<'a, 'b> {
    book: &'b mut PhraseContext<'a>,
    phrase: Phrase<'a>,
    /// A length and a gain hold until the next is written.
    length: Ticks,
    gain: f32,
    open: Vec<Group<'a>>,
}

impl<'a> Reader<'a, '_> {
    fn bracketed(&mut self, mut word: Word<'a>) -> Parsed<()> {
        while let Some(rest) = word.strip_prefix('(') {
            self.open.push(Group { word, start: self.phrase.length, first_event: self.phrase.events.len() });
            word = rest;
        }
        let mut pieces = word.split(')');
        if let Some(item) = pieces.next().filter(|item| !item.text.is_empty()) {
            self.item(item)?;
        }
        pieces.try_for_each(|count| self.repeat(word, count))
    }

    fn repeat(&mut self, word: Word<'a>, count: Word) -> Parsed<()> {
        let group = self.open.pop().ok_or_else(|| word.fault("this `)` closes nothing"))?;
        if count.text.is_empty() {
            return Err(word.fault("a `)` needs the number of times to play, as in `(C4 E4)3`"));
        }
        let length = self.phrase.length - group.start;
        let end = self.phrase.events.len();
        for pass in 1..count.whole(1..=256)? as Ticks {
            for index in group.first_event..end {
                let event = self.phrase.events[index];
                self.push(word, Event { start: event.start + pass * length, ..event })?;
            }
            self.advance(word, length)?;
        }
        Ok(())
    }

    fn item(&mut self, word: Word<'a>) -> Parsed<()> {
        if word.text == "|" {
            self.bar_line(word)
        } else if let Some(name) = word.strip_prefix('$') {
            self.pattern(name)
        } else if let Some((name, value)) = word.split_once('=') {
            name.look_up("setting", &[("gain", ())])?;
            self.gain = value.number(-60.0..=12.0)?;
            Ok(())
        } else if word.text.chars().all(|c| "Xxo.".contains(c)) {
            self.grid(word)
        } else {
            self.note(word)
        }
    }

    fn bar_line(&self, word: Word) -> Parsed<()> {
        let (bar, past) = (self.book.bar, self.phrase.length % self.book.bar);
        if past == 0 {
            return Ok(());
        }
        let (how, by) = if past <= bar / 2 { ("long", past) } else { ("short", bar - past) };
        Err(word.fault(format!(
            "the bar before this `|` is {} too {how}; a bar has {}",
            steps(by),
            steps(bar)
        )))
    }

    fn pattern(&mut self, word: Word<'a>) -> Parsed<()> {
        let (name, transpose) = match word.split_once('^') {
            Some((name, semitones)) => (name, semitones.whole(-48..=48)?),
            None => (word, 0),
        };
        let patterns = &self.book.patterns;
        let pattern = name
            .find(patterns.iter().map(|(known, phrase)| (*known, phrase)))
            .ok_or_else(|| name.unknown("pattern", patterns.keys().copied()))?
            .clone();
        for event in pattern.events {
            let start = event.start + self.phrase.length;
            self.push(
                word,
                Event {
                    start,
                    transpose: event.transpose + transpose,
                    gain: event.gain + self.gain,
                    ..event
                },
            )?;
        }
        self.advance(word, pattern.length)
    }

    fn grid(&mut self, word: Word<'a>) -> Parsed<()> {
        for stroke in word.text.chars() {
            let gain = match stroke {
                'X' => Some(ACCENT_DB),
                'x' => Some(0.0),
                'o' => Some(SOFT_DB),
                _ => None,
            };
            if let Some(gain) = gain {
                self.push(
                    word,
                    Event { length: STEP, gain: self.gain + gain, ..self.event(word, Tone::Hit) },
                )?;
            }
            self.advance(word, STEP)?;
        }
        Ok(())
    }

    fn note(&mut self, word: Word<'a>) -> Parsed<()> {
        let slid = word.strip_prefix('~');
        let body = slid.unwrap_or(word);
        let (mut tones, marks) = body.split_at(body.text.trim_end_matches(['!', '?', '\'']).len());
        if let Some((head, length)) = tones.split_once(':') {
            self.length = read_length(length)?;
            tones = head;
        }
        match tones.text {
            "r" | "R" => {}
            "-" => self.hold(word)?,
            _ => {
                let mark = |sign: char, gain: f32| if marks.text.contains(sign) { gain } else { 0.0 };
                let gain = self.gain + mark('!', ACCENT_DB) + mark('?', SOFT_DB);
                for tone in tones.split('+') {
                    let (tone, transpose) = read_tone(tone)?;
                    let (slide, short) = (slid.is_some(), marks.text.contains('\''));
                    self.push(word, Event { transpose, gain, slide, short, ..self.event(word, tone) })?;
                }
            }
        }
        self.advance(word, self.length)
    }

    /// Lengthens the notes that end here.
    fn hold(&mut self, word: Word) -> Parsed<()> {
        let now = self.phrase.length;
        let ending =
            self.phrase.events.iter_mut().rev().take_while(|event| event.start + event.length == now);
        let mut ending = ending.peekable();
        if ending.peek().is_none() {
            return Err(word.fault("`-` holds the note before it, and there is none"));
        }
        ending.for_each(|event| event.length += self.length);
        Ok(())
    }

    fn event(&self, word: Word<'a>, tone: Tone) -> Event<'a> {
        Event {
            word,
            start: self.phrase.length,
            length: self.length,
            tone,
            transpose: 0,
            gain: self.gain,
            slide: false,
            short: false,
        }
    }

    fn push(&mut self, word: Word, event: Event<'a>) -> Parsed<()> {
        self.book.notes += 1;
        if self.book.notes > MAX_NOTES {
            return Err(word.fault(format!("a score can hold at most {MAX_NOTES} notes")));
        }
        self.phrase.events.push(event);
        Ok(())
    }

    fn advance(&mut self, word: Word, ticks: Ticks) -> Parsed<()> {
        self.phrase.length += ticks;
        if self.phrase.length > MAX_STEPS * STEP {
            return Err(word.fault(format!("a line can last at most {MAX_STEPS} steps")));
        }
        Ok(())
    }
}

/// A tone, and the semitones to add to it.
fn read_tone(word: Word) -> Parsed<(Tone, i32)> {
    use Degree::{Bass, Fifth, Third};
    const DEGREES: &[(&str, (Degree, i32))] = &[
        ("@1", (Bass, 0)),
        ("@3", (Third, 0)),
        ("@5", (Fifth, 0)),
        ("@8", (Bass, 12)),
        ("@10", (Third, 12)),
        ("@12", (Fifth, 12)),
        ("@15", (Bass, 24)),
    ];
    Ok(match word.text.chars().next() {
        Some('*') if word.text.len() == 1 => (Tone::Chord, 0),
        Some('x') if word.text.len() == 1 => (Tone::Hit, 0),
        Some('@') => {
            word.look_up("degree", DEGREES).map(|(degree, octaves)| (Tone::Degree(degree), octaves))?
        }
        Some('0'..='9') => (Tone::Nth(word.whole(1..=16)? as usize - 1), 0),
        _ => (Tone::Key(harmony::key(word)?), 0),
    })
}

/// Reads steps, written as `3`, `1.5` or `4/3`.
fn read_length(word: Word) -> Parsed<Ticks> {
    let (steps, parts) = match word.split_once('/') {
        Some((steps, parts)) => (steps, parts.whole(1..=16)?),
        None => (word, 1),
    };
    let ticks = f64::from(steps.number(0.05..=1024.0)?) * STEP as f64 / f64::from(parts);
    if ticks < 1.0 || (ticks - ticks.round()).abs() > 0.02 {
        return Err(word.fault(format!(
            "a length must be a whole number of {STEP}ths of a step; write a third as `1/3`"
        )));
    }
    Ok(ticks.round() as Ticks)
}

/// A length in words, for messages.
pub fn steps(ticks: Ticks) -> String {
    let plural = if ticks == STEP { "" } else { "s" };
    format!("{} step{plural}", ticks as f32 / STEP as f32)
}
