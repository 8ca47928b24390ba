//! Reads a score's statements.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::arrange::{Arrangement, Clock};
use super::instrument::Part;
use super::phrase::{PhraseContext, STEP, Ticks};
use super::score::{Repetition, Score};
use super::section::Section;
use super::words::{self, Block, Fault, Line, Parsed, Word};

const VERSION: &str = "1";
const MAX_BYTES: usize = 256 * 1024;
const MAX_SECONDS: f64 = 600.0;
const MAX_PARTS: usize = 64;
const MAX_SECTIONS: usize = 256;
/// Music that is shorter than this waits before it starts again.
pub const MIN_LOOP_SECONDS: f64 = 1.0;

const SETTINGS: [&str; 14] = [
    "score", "title", "track", "tempo", "beats", "steps", "swing", "gain", "room", "echo", "feedback", "gap",
    "vary", "play",
];
const DEFINITIONS: [&str; 4] = ["instrument", "part", "pattern", "section"];

pub type Library<'a> = BTreeMap<&'a str, Part>;

/// The instruments that every score can use.
pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    library(include_str!("../../assets/music/library.instruments"))
        .expect("a test reads the built-in instruments")
});

pub fn library(text: &str) -> Parsed<Library<'_>> {
    let blocks = words::blocks(text);
    blocks.iter().map(|block| Ok((block.head.named()?.0.text, Part::read(block)?))).collect()
}

/// The score in `text` and its warnings, or its first error.
pub fn read(text: &str, library: &Library) -> Parsed<(Score, Vec<Fault>)> {
    let at_start = |message: String| Fault { bytes: 0..0, message };
    if text.len() > MAX_BYTES {
        return Err(at_start(format!("a score can be at most {} KB", MAX_BYTES / 1024)));
    }
    let blocks = words::blocks(text);
    let opening = format!("a score starts with the line `score {VERSION}`");
    let header = &blocks.first().ok_or_else(|| at_start(opening.clone()))?.head;
    if !header.first.is("score") {
        return Err(header.first.fault(opening));
    }
    let version = header.value()?;
    if version.text != VERSION {
        return Err(
            version.fault(format!("this game reads scores of version {VERSION}, not `{}`", version.text))
        );
    }

    let settings = Settings::gather(&blocks)?;
    let clock = Clock {
        tempo: settings.number("tempo", 20.0..=600.0, 120.0)?,
        steps_per_beat: settings.whole("steps", 1..=12, 4)?,
        swing: settings.number("swing", 0.0..=0.5, 0.0)?,
    };
    let mut sheet = Sheet { instruments: library.clone(), ..Sheet::default() };
    sheet.book.bar = (settings.whole("beats", 1..=16, 4)? * clock.steps_per_beat) as Ticks * STEP;
    for block in &blocks {
        sheet.define(block)?;
    }
    let order = match settings.0.get("play") {
        Some(block) => continued(&block.head.rest, &block.body),
        None => sheet.sections.iter().map(|(name, _)| *name).collect(),
    };
    let (mut arrangement, loop_start) = sheet.arrange(&order, clock)?;
    if arrangement.notes.is_empty() {
        return Err(header.first.fault("this score plays no notes; write some in a `section`"));
    }
    arrangement.notes.sort_by(|a, b| a.start.total_cmp(&b.start));

    let usual = Repetition::default();
    let warnings = sheet.unused_sections();
    let score = Score {
        title: settings.title()?,
        track: settings.0.get("track").map(|block| block.head.value()?.whole(1..=999)).transpose()?,
        length: clock.seconds(arrangement.end),
        loop_start,
        repetition: Repetition {
            gap: settings.number("gap", 0.0..=10.0, usual.gap)?,
            vary: settings.number("vary", 0.0..=12.0, usual.vary)?,
        },
        parts: sheet.parts.into_iter().map(|(_, part)| part).collect(),
        notes: arrangement.notes,
        gain: settings.number("gain", -60.0..=24.0, 0.0)?,
        room_seconds: settings.number("room", 0.2..=8.0, 2.0)?,
        echo_seconds: settings.number("echo", 0.25..=16.0, 3.0)? * clock.step_seconds() as f32,
        echo_feedback: settings.number("feedback", 0.0..=0.8, 0.35)?,
    };
    Ok((score, warnings))
}

/// Words that run on over indented lines.
fn continued<'a>(start: &[Word<'a>], body: &[Line<'a>]) -> Vec<Word<'a>> {
    let more = body.iter().flat_map(|line| std::iter::once(&line.first).chain(&line.rest));
    start.iter().chain(more).copied().collect()
}

/// The statements that hold for the whole score, wherever they stand.
struct Settings<'a, 'b>(BTreeMap<&'a str, &'b Block<'a>>);

impl<'a, 'b> Settings<'a, 'b> {
    fn gather(blocks: &'b [Block<'a>]) -> Parsed<Self> {
        let mut found = BTreeMap::new();
        for block in blocks {
            let name = block.head.first;
            if let Some(setting) = name.among(SETTINGS) {
                if found.insert(setting, block).is_some() {
                    return Err(name.fault(format!("`{}` is given twice", name.text)));
                }
            } else if name.among(DEFINITIONS).is_none() {
                let mut fault = name.unknown("statement", SETTINGS.into_iter().chain(DEFINITIONS));
                fault.message += " (layers and a section's lines are indented)";
                return Err(fault);
            }
            if let Some(line) = block.body.first()
                && name.among(["instrument", "pattern", "section", "play"]).is_none()
            {
                return Err(line.first.fault(format!(
                    "this line is indented, but `{}` above it takes no more lines",
                    name.text
                )));
            }
        }
        Ok(Self(found))
    }

    fn number(&self, name: &str, range: std::ops::RangeInclusive<f32>, default: f32) -> Parsed<f32> {
        self.0.get(name).map_or(Ok(default), |block| block.head.value()?.number(range))
    }

    fn whole(&self, name: &str, range: std::ops::RangeInclusive<i32>, default: i32) -> Parsed<i32> {
        self.0.get(name).map_or(Ok(default), |block| block.head.value()?.whole(range))
    }

    fn title(&self) -> Parsed<Option<String>> {
        let Some(Block { head, .. }) = self.0.get("title") else { return Ok(None) };
        let title = head.rest.iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
        if !(1..=80).contains(&title.chars().count()) {
            return Err(head.first.fault("a title has 1 to 80 characters"));
        }
        Ok(Some(title))
    }
}

/// What a score defines.
#[derive(Default)]
struct Sheet<'a> {
    instruments: Library<'a>,
    parts: Vec<(&'a str, Part)>,
    book: PhraseContext<'a>,
    sections: Vec<(Word<'a>, Section<'a>)>,
    defined: BTreeSet<(&'a str, &'a str)>,
    used_sections: BTreeSet<&'a str>,
}

impl<'a> Sheet<'a> {
    fn define(&mut self, block: &Block<'a>) -> Parsed<()> {
        let Some(kind) = block.head.first.among(DEFINITIONS) else { return Ok(()) };
        let (name, rest) = block.head.named()?;
        if !self.defined.insert((kind, name.text)) {
            return Err(name.fault(format!("the {kind} `{}` is defined twice", name.text)));
        }
        match kind {
            "instrument" => {
                self.instruments.insert(name.text, Part::read(block)?);
            }
            "part" => {
                let (instrument, settings) = match rest {
                    [instrument, settings @ ..] if !instrument.text.contains('=') => (*instrument, settings),
                    _ => (name, rest),
                };
                let part = self.instrument(instrument)?.with(settings)?;
                self.add_part(name, part)?;
            }
            "pattern" => {
                let phrase = self.book.read(&continued(rest, &block.body))?;
                self.book.patterns.insert(name.text, phrase);
            }
            _ => {
                if self.sections.len() == MAX_SECTIONS {
                    return Err(name.fault(format!("a score can have at most {MAX_SECTIONS} sections")));
                }
                let earlier = |name: Word| Self::section(&self.sections, &mut self.used_sections, name);
                let is_part = |name: Word| {
                    ["part", "instrument"].iter().any(|kind| self.defined.contains(&(kind, name.text)))
                };
                let section = Section::read(block, &mut self.book, earlier, is_part)?;
                self.sections.push((name, section));
            }
        }
        Ok(())
    }

    fn instrument(&self, name: Word) -> Parsed<&Part> {
        name.find(self.instruments.iter().map(|(known, part)| (*known, part)))
            .ok_or_else(|| name.unknown("instrument", self.instruments.keys().copied()))
    }

    fn section(
        sections: &[(Word<'a>, Section<'a>)],
        used: &mut BTreeSet<&'a str>,
        name: Word,
    ) -> Parsed<Section<'a>> {
        let found = name.find(sections.iter().map(|entry| (entry.0.text, entry)));
        let (known, section) =
            found.ok_or_else(|| name.unknown("section", sections.iter().map(|(known, _)| known.text)))?;
        used.insert(known.text);
        Ok(section.clone())
    }

    fn add_part(&mut self, name: Word<'a>, part: Part) -> Parsed<usize> {
        if self.parts.len() == MAX_PARTS {
            return Err(name.fault(format!("a score can have at most {MAX_PARTS} parts")));
        }
        self.parts.push((name.text, part));
        Ok(self.parts.len() - 1)
    }

    /// An instrument that is played by its own name needs no `part` line.
    fn part_index(&mut self, name: Word<'a>) -> Parsed<usize> {
        let is_exactly_an_instrument = self.instruments.contains_key(name.text);
        let parts = self.parts.iter().enumerate().map(|(index, (known, _))| (*known, index));
        if let Some(index) =
            name.find(parts.filter(|(known, _)| !is_exactly_an_instrument || *known == name.text))
        {
            return Ok(index);
        }
        let known = self.parts.iter().map(|(known, _)| *known).chain(self.instruments.keys().copied());
        let part = self.instrument(name).map_err(|_| name.unknown("part or instrument", known))?;
        self.add_part(name, part.clone())
    }

    /// The notes of the sections in `order`, and the second at which `loop` stands among them.
    fn arrange(&mut self, order: &[Word<'a>], clock: Clock) -> Parsed<(Arrangement, f64)> {
        let mut arrangement = Arrangement::new(clock);
        let mut mark = None;
        for &name in order {
            if name.text == "loop" || (name.is("loop") && !self.defined.contains(&("section", name.text))) {
                if mark.replace((name, clock.seconds(arrangement.end))).is_some() {
                    return Err(name.fault("`loop` is given twice"));
                }
                continue;
            }
            let section = Self::section(&self.sections, &mut self.used_sections, name)?;
            if clock.seconds(arrangement.end + section.length()) > MAX_SECONDS {
                return Err(name.fault(format!("a score can last at most {MAX_SECONDS} seconds")));
            }
            for voice in section.voices.values() {
                let index = self.part_index(voice.name)?;
                arrangement.add(name, &section, voice, (index, &self.parts[index].1))?;
            }
            arrangement.end += section.length();
        }
        match mark {
            Some((word, start)) if clock.seconds(arrangement.end) - start < MIN_LOOP_SECONDS => {
                Err(word.fault("the sections after `loop` must last at least a second"))
            }
            _ => Ok((arrangement, mark.map_or(0.0, |(_, start)| start))),
        }
    }

    fn unused_sections(&self) -> Vec<Fault> {
        let unused = self.sections.iter().filter(|(name, _)| !self.used_sections.contains(name.text));
        unused.map(|(name, _)| name.fault(format!("the section `{}` is never played", name.text))).collect()
    }
}
