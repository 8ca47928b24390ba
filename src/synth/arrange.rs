//! Lays sections end to end, and turns their chord tones into notes with a pitch and a time.

use super::harmony::{Chord, KEYS, Key};
use super::instrument::Part;
use super::phrase::{Event, MAX_NOTES, STEP, Ticks, Tone};
use super::score::Note;
use super::section::{Section, Voice};
use super::words::{Parsed, Word};

/// How long musical time takes.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub tempo: f32,
    pub steps_per_beat: i32,
    /// How late every second step falls, as a share of a step.
    pub swing: f32,
}

impl Clock {
    pub fn step_seconds(self) -> f64 {
        60.0 / f64::from(self.tempo) / f64::from(self.steps_per_beat)
    }

    pub fn seconds(self, time: Ticks) -> f64 {
        let steps = time as f64 / STEP as f64;
        let lateness = 1.0 - (steps % 2.0 - 1.0).abs();
        (steps + f64::from(self.swing) * lateness) * self.step_seconds()
    }
}

pub struct Arrangement {
    clock: Clock,
    /// Where the next section starts.
    pub end: Ticks,
    pub notes: Vec<Note>,
}

/// A pitch that sounds from one time to another within a section.
struct Held {
    key: Key,
    start: Ticks,
    end: Ticks,
}

impl Arrangement {
    pub fn new(clock: Clock) -> Self {
        Self { clock, end: 0, notes: Vec::new() }
    }

    /// Adds what one part plays in the section that starts at `end`.
    pub fn add(
        &mut self,
        name: Word,
        section: &Section,
        voice: &Voice,
        (index, part): (usize, &Part),
    ) -> Parsed<()> {
        let mut previous = None;
        for event in section.events(voice, name)? {
            for Held { key, start, end } in pitches(&event, section, part)? {
                if !KEYS.contains(&key) {
                    return Err(event
                        .word
                        .fault(format!("in `{}` this note falls outside C0 to B9", name.text)));
                }
                if self.notes.len() == MAX_NOTES {
                    return Err(name.fault(format!("a score can play at most {MAX_NOTES} notes")));
                }
                let [start, end] = [start, end].map(|time| self.clock.seconds(self.end + time));
                self.notes.push(Note {
                    start,
                    length: (end - start) as f32 * if event.short { 0.5 } else { 1.0 },
                    part: index,
                    key,
                    slide_from: previous.replace(key).filter(|_| event.slide),
                    gain: (event.gain + section.gain).min(24.0),
                });
            }
        }
        Ok(())
    }
}

/// What an event sounds. Chord tones follow the chords while held, and keep the tones in common.
fn pitches(event: &Event, section: &Section, part: &Part) -> Parsed<Vec<Held>> {
    let chord_at = |time| {
        let missing =
            || event.word.fault("this note comes from a chord, but its section has no `chords` line");
        section.chord_at(time).ok_or_else(missing)
    };
    let shift = event.transpose + part.transpose;
    let (start, end) = (event.start, event.start + event.length);
    let single = |key| Ok(vec![Held { key, start, end }]);
    let tones: &dyn Fn(Chord) -> Vec<Key> = match event.tone {
        Tone::Hit => return single(part.from + shift),
        Tone::Key(written) => {
            let key = written + section.transpose + shift;
            return match part.under {
                Some(gap) => single(chord_at(start)?.0.tone_under(key - gap)),
                None => single(key),
            };
        }
        Tone::Nth(index) => &move |chord| chord.tones(part.from).skip(index).take(1).collect(),
        Tone::Degree(degree) => &move |chord| vec![chord.degree(degree, part.from)],
        Tone::Chord => &|chord| chord.tones(part.from).take_while(|&key| key < part.from + 12).collect(),
    };
    let mut held: Vec<Held> = Vec::new();
    let mut sounding: Vec<usize> = Vec::new();
    let mut now = start;
    while now < end {
        let (chord, change) = chord_at(now)?;
        let until = change.min(end);
        let continued = |key: Key| {
            let key = key + shift;
            let index = sounding.iter().copied().find(|&index| held[index].key == key).unwrap_or_else(|| {
                held.push(Held { key, start: now, end: until });
                held.len() - 1
            });
            held[index].end = until;
            index
        };
        sounding = tones(chord).into_iter().map(continued).collect();
        now = until;
    }
    Ok(held)
}
