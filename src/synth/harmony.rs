//! Note names and chord symbols.

use super::words::{Parsed, Word};

/// A pitch in semitones, as MIDI counts them: C4 is 60.
pub type Key = i32;

pub const KEYS: std::ops::RangeInclusive<Key> = 12..=131;

/// Each quality's semitones above the root: the root, the third, the fifth, then the rest.
const QUALITIES: &[(&str, &[i32])] = &[
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("dim", &[0, 3, 6]),
    ("aug", &[0, 4, 8]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("5", &[0, 7, 7]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("mmaj7", &[0, 3, 7, 11]),
    ("m7b5", &[0, 3, 6, 10]),
    ("dim7", &[0, 3, 6, 9]),
    ("7sus4", &[0, 5, 7, 10]),
    ("add9", &[0, 4, 7, 2]),
    ("madd9", &[0, 3, 7, 2]),
    ("9", &[0, 4, 7, 10, 2]),
    ("m9", &[0, 3, 7, 10, 2]),
    ("maj9", &[0, 4, 7, 11, 2]),
];

/// Reads a letter with its sharp or flat as semitones above C, and returns what follows it.
fn letter(word: Word<'_>) -> Option<(i32, Word<'_>)> {
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(word.text.chars().next()?)?];
    let rest = word.split_at(1).1;
    let sharp = || rest.strip_prefix('#').map(|rest| (natural + 1, rest));
    let flat = || rest.strip_prefix('b').map(|rest| (natural - 1, rest));
    sharp().or_else(flat).or(Some((natural, rest)))
}

/// Reads a note such as `F#4`.
pub fn key(word: Word) -> Parsed<Key> {
    letter(word)
        .and_then(|(class, octave)| Some(class + 12 * (octave.whole(0..=9).ok()? + 1)))
        .filter(|key| KEYS.contains(key) && !word.text.contains('+'))
        .ok_or_else(|| {
            word.fault(format!("expected a note such as `C4`, `F#5` or `Bb2`, found `{}`", word.text))
        })
}

/// A chord's tone as a bass player names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Degree {
    Bass,
    Third,
    Fifth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    root: i32,
    bass: i32,
    intervals: &'static [i32],
}

impl Chord {
    /// Reads a symbol such as `F#m7/A`.
    pub fn read(word: Word) -> Parsed<Self> {
        let expected =
            || word.fault(format!("expected a chord such as `C`, `F#m7` or `G/B`, found `{}`", word.text));
        let (upper, slash) = word.split_once('/').map_or((word, None), |(upper, bass)| (upper, Some(bass)));
        let (root, quality) = letter(upper).ok_or_else(expected)?;
        let bass = match slash {
            Some(bass) => letter(bass).filter(|(_, rest)| rest.text.is_empty()).ok_or_else(expected)?.0,
            None => root,
        };
        Ok(Self { root, bass, intervals: quality.look_up("kind of chord", QUALITIES)? })
    }

    pub fn transposed(self, semitones: i32) -> Self {
        Self { root: self.root + semitones, bass: self.bass + semitones, ..self }
    }

    /// A major seventh would rub against the root beside it, so there the root is left to the bass.
    fn holds(self, key: Key) -> bool {
        let interval = (key - self.root).rem_euclid(12);
        self.intervals.contains(&interval) && !(interval == 0 && self.intervals.contains(&11))
    }

    /// The chord's tones from `low` upward. Keeping `low` fixed from chord to chord picks the
    /// nearest inversion, so the voices move by step or not at all.
    pub fn tones(self, low: Key) -> impl Iterator<Item = Key> {
        (low..).filter(move |&key| self.holds(key))
    }

    /// The highest tone that is not above `high`.
    pub fn tone_under(self, high: Key) -> Key {
        (high - 11..=high).rev().find(|&key| self.holds(key)).unwrap_or(high)
    }

    /// The bass is the first at or above `low`; the other degrees lie in the octave above it.
    pub fn degree(self, degree: Degree, low: Key) -> Key {
        let bass = low + (self.bass - low).rem_euclid(12);
        let above = |interval: i32| bass + 1 + (self.root + interval - bass - 1).rem_euclid(12);
        match degree {
            Degree::Bass => bass,
            Degree::Third => above(self.intervals[1]),
            Degree::Fifth => above(self.intervals[2]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::words::word;
    use super::*;

    #[test]
    fn notes_count_as_midi_does() {
        let keys = ["C4", "A4", "F#2", "Bb5", "Cb5", "B#3"].map(|name| key(word(name)).unwrap());
        assert_eq!(keys, [60, 69, 42, 82, 71, 60]);
        for bad in ["H4", "c4", "C", "C10", "C-1", "É4", "Cb0"] {
            assert!(key(word(bad)).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_slash_moves_the_bass_and_leaves_the_chord() {
        let chord = Chord::read(word("G/B")).unwrap();
        assert_eq!(chord.tones(60).take(4).collect::<Vec<_>>(), [62, 67, 71, 74]);
        assert_eq!([Degree::Bass, Degree::Third, Degree::Fifth].map(|d| chord.degree(d, 28)), [35, 47, 38]);
        assert_eq!(chord.tone_under(66), 62);
    }
}
