//! A section: chords, and a line for each part that plays in it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::harmony::Chord;
use super::phrase::{Event, Phrase, PhraseContext, Ticks, steps};
use super::words::{Block, Parsed, Word};

const MAX_BARS: i32 = 1024;

/// What one part plays in a section.
#[derive(Debug)]
pub struct Voice<'a> {
    pub name: Word<'a>,
    main: Phrase<'a>,
    /// Takes the place of the section's last steps.
    fill: Phrase<'a>,
    once: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Section<'a> {
    /// Each chord with its start, in order.
    chords: Rc<[(Ticks, Chord)]>,
    chords_length: Ticks,
    bars_length: Option<Ticks>,
    pub voices: BTreeMap<&'a str, Rc<Voice<'a>>>,
    pub transpose: i32,
    pub gain: f32,
}

impl<'a> Section<'a> {
    /// Reads a `section` block; `earlier` finds the sections that it builds on.
    pub fn read(
        block: &Block<'a>,
        book: &mut PhraseContext<'a>,
        mut earlier: impl FnMut(Word) -> Parsed<Self>,
        is_part: impl Fn(Word) -> bool,
    ) -> Parsed<Self> {
        let mut section = Self::default();
        for setting in block.head.named()?.1 {
            let (name, value) = setting.setting()?;
            match name.text.to_ascii_lowercase().as_str() {
                "with" => {
                    value.split(',').try_for_each(|name| earlier(name).map(|base| section.inherit(base)))?
                }
                "bars" => section.bars_length = Some(value.whole(1..=MAX_BARS)? as Ticks * book.bar),
                "transpose" => section.transpose = value.whole(-24..=24)?,
                "gain" => section.gain = value.number(-60.0..=12.0)?,
                _ => return Err(name.unknown("setting", ["with", "bars", "transpose", "gain"])),
            }
        }
        let mut bars: Vec<&[Word]> = Vec::new();
        let mut lines: BTreeMap<&str, (Word, Vec<Word>)> = BTreeMap::new();
        for line in &block.body {
            if line.rest.is_empty() {
                return Err(line.first.fault(format!("nothing follows `{}`", line.first.text)));
            }
            if line.first.text == "chords" || (line.first.is("chords") && !is_part(line.first)) {
                bars.extend(line.rest.split(|word| word.text == "|").filter(|bar| !bar.is_empty()));
            } else {
                lines.entry(line.first.text).or_insert((line.first, Vec::new())).1.extend(&line.rest);
            }
        }
        if !bars.is_empty() {
            section.read_chords(&bars, book.bar)?;
        }
        let mut written = Vec::new();
        for (names, words) in lines.into_values() {
            for name in names.split(',') {
                if written.contains(&name.text) {
                    return Err(name.fault(format!("`{}` already has a line in this section", name.text)));
                }
                written.push(name.text);
                section.read_voice(name, &words, book)?;
            }
        }
        Ok(section)
    }

    fn inherit(&mut self, base: Self) {
        if !base.chords.is_empty() {
            (self.chords, self.chords_length) = (base.chords, base.chords_length);
        }
        self.bars_length = self.bars_length.or(base.bars_length);
        self.voices.extend(base.voices);
    }

    /// The chords of a bar share it equally, and `-` holds the one before.
    fn read_chords(&mut self, bars: &[&[Word]], bar: Ticks) -> Parsed<()> {
        let mut chords = Vec::new();
        for (words, number) in bars.iter().zip(0..) {
            for (&word, place) in words.iter().zip(0..) {
                if word.text != "-" || chords.is_empty() {
                    chords.push((number * bar + place * bar / words.len() as Ticks, Chord::read(word)?));
                }
            }
        }
        (self.chords, self.chords_length) = (chords.into(), bars.len() as Ticks * bar);
        Ok(())
    }

    fn read_voice(&mut self, name: Word<'a>, words: &[Word<'a>], book: &mut PhraseContext<'a>) -> Parsed<()> {
        if matches!(words, [only] if only.is("off")) {
            return match self.voices.remove(name.text) {
                Some(_) => Ok(()),
                None => Err(name
                    .fault(format!("`{}` does not play in the sections that this one builds on", name.text))),
            };
        }
        let (main, fill) = match words.iter().position(|word| word.is("fill")) {
            Some(index) => (&words[..index], &words[index + 1..]),
            None => (words, &[][..]),
        };
        let once = main.last().is_some_and(|word| word.is("once"));
        let main = book.read(&main[..main.len() - usize::from(once)])?;
        self.voices.insert(name.text, Rc::new(Voice { name, main, fill: book.read(fill)?, once }));
        Ok(())
    }

    /// The length that `bars` or the chords give. Only then do shorter lines repeat.
    fn set_length(&self) -> Option<Ticks> {
        self.bars_length.or((self.chords_length > 0).then_some(self.chords_length))
    }

    pub fn length(&self) -> Ticks {
        let longest = || self.voices.values().map(|voice| voice.main.length + voice.fill.length).max();
        self.set_length().or_else(longest).unwrap_or(0)
    }

    /// The chord that sounds at a time, and the time at which it ends.
    pub fn chord_at(&self, time: Ticks) -> Option<(Chord, Ticks)> {
        let within = time.checked_rem(self.chords_length)?;
        let next = self.chords.partition_point(|&(start, _)| start <= within);
        let end = self.chords.get(next).map_or(self.chords_length, |&(start, _)| start);
        Some((self.chords[next - 1].1.transposed(self.transpose), time - within + end))
    }

    /// A voice's events through the whole section, repeats and fill included.
    pub fn events<'v>(
        &self,
        voice: &'v Voice<'a>,
        section: Word,
    ) -> Parsed<impl Iterator<Item = Event<'a>> + use<'v, 'a>> {
        let (length, main) = (self.length(), &voice.main);
        let repeats = !voice.once && main.length > 0 && self.set_length().is_some();
        let longest = main.length.max(voice.fill.length);
        if longest > length || (repeats && !length.is_multiple_of(main.length)) {
            let (line, whole, section) = (steps(longest), steps(length), section.text);
            let hint = if longest > length { "" } else { "; end it with `once` if it should not repeat" };
            return Err(voice.name.fault(format!(
                "this line's {line} do not fit evenly into the {whole} of `{section}`{hint}"
            )));
        }
        let passes = if repeats && !main.events.is_empty() { length / main.length } else { 1 };
        let fill_start = length - voice.fill.length;
        let shifted = |phrase: &'v Phrase<'a>, by: Ticks| {
            phrase.events.iter().map(move |&event| Event { start: event.start + by, ..event })
        };
        let body = (0..passes)
            .flat_map(move |pass| shifted(main, pass * main.length))
            .take_while(move |event| event.start < fill_start)
            .map(move |event| Event { length: event.length.min(fill_start - event.start), ..event });
        Ok(body.chain(shifted(&voice.fill, fill_start)))
    }
}
