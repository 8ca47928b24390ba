//! Plays a score, a block at a time.

use fundsp::math::{db_amp, hash1, rnd1};

use super::harmony::Key;
use super::layer_voice::LayerVoice;
use super::read::MIN_LOOP_SECONDS;
use super::room::{Echo, Reverb};
use super::score::{Note, Score};
use super::{BLOCK, RATE, Stereo};

/// Bounds the cost of any score: past this, the oldest voices give way.
const MAX_VOICES: usize = 192;
/// No two strokes of a real player are quite as loud.
const UNEVENNESS_DB: f32 = 1.2;
/// An effect is over when it has stayed below this level, 66 dB down.
const SILENCE: f32 = 0.0005;
/// The notes that can be doubled, from G3 to C7, and how loud the double is beside them.
const DOUBLED_KEYS: std::ops::RangeInclusive<Key> = 55..=96;
const DOUBLE_DB: f32 = -3.0;
const BLOCK_SECONDS: f64 = BLOCK as f64 / RATE as f64;

/// An endless stream of a score's blocks. The notes go back to the loop point while the voices
/// and the room ring on, so the loop has no seam.
pub struct Player {
    score: Score,
    loops: bool,
    is_doubled: bool,
    /// The score's time at the start of the next block, in seconds.
    time: f64,
    next_note: usize,
    /// Sorted by part, so that each part's sends are worked out once.
    voices: Vec<(u64, LayerVoice)>,
    voices_started: u64,
    echo: Option<Echo>,
    reverb: Option<Reverb>,
}

impl Player {
    pub fn new(score: Score) -> Self {
        Self {
            echo: score.parts.iter().any(|part| part.echo > 0.0).then(|| Echo::new(&score)),
            reverb: score.parts.iter().any(|part| part.reverb > 0.0).then(|| Reverb::new(&score)),
            score,
            loops: true,
            is_doubled: false,
            time: 0.0,
            next_note: 0,
            voices: Vec::new(),
            voices_started: 0,
        }
    }

    /// Plays a score once, until it has died away or `max_seconds` have passed.
    pub fn render_once(score: Score, max_seconds: f64) -> Vec<[f32; 2]> {
        let mut player = Self { loops: false, ..Self::new(score) };
        let longest_lull = 0.2 + player.echo.as_ref().map_or(0.0, |_| f64::from(player.score.echo_seconds));
        let (mut frames, mut audible_frames, mut last_heard) = (Vec::new(), 0, 0.0);
        while player.time < max_seconds {
            let block = player.next_block();
            frames.extend(block);
            if block.as_flattened().iter().any(|sample| sample.abs() > SILENCE) {
                (audible_frames, last_heard) = (frames.len(), player.time);
            }
            let all_played = player.next_note == player.score.notes.len() && player.voices.is_empty();
            if all_played && player.time > last_heard + longest_lull {
                break;
            }
        }
        frames.truncate(audible_frames);
        frames
    }

    /// Skips to a time. The notes that are held across it are struck again.
    #[cfg(test)]
    pub fn seek(&mut self, time: f64) {
        self.voices.clear();
        (self.time, self.next_note) = (time, self.score.notes.partition_point(|note| note.start < time));
        for index in 0..self.next_note {
            let note = self.score.notes[index];
            let length = note.length - (time - note.start) as f32;
            if length > 0.0 {
                self.strike(Note { length, ..note }, index);
            }
        }
    }

    /// From now on, each note above the bass is played an octave higher too.
    pub fn set_doubled(&mut self, doubled: bool) {
        self.is_doubled = doubled;
    }

    pub fn next_block(&mut self) -> Stereo {
        self.strike_due_notes();
        let mut mix = [[0.0; 2]; BLOCK];
        let (mut to_echo, mut to_reverb) = ([0.0; BLOCK], [0.0; BLOCK]);
        for voices in self.voices.chunk_by_mut(|a, b| a.1.part == b.1.part) {
            let part = &self.score.parts[voices[0].1.part];
            let mut dry = [[0.0; 2]; BLOCK];
            for (_, voice) in voices {
                voice.add_to(&mut dry);
            }
            for index in 0..BLOCK {
                let [left, right] = dry[index];
                mix[index][0] += left;
                mix[index][1] += right;
                to_echo[index] += 0.5 * part.echo * (left + right);
                to_reverb[index] += 0.5 * part.reverb * (left + right);
            }
        }
        self.voices.retain(|(_, voice)| !voice.finished());
        if let Some(echo) = &mut self.echo {
            echo.add_to(&mut mix, &to_echo);
        }
        if let Some(reverb) = &mut self.reverb {
            reverb.add_to(&mut mix, &to_reverb);
        }
        let gain = db_amp(self.score.gain);
        for sample in mix.as_flattened_mut() {
            *sample *= gain;
        }
        mix
    }

    fn strike_due_notes(&mut self) {
        self.time += BLOCK_SECONDS;
        self.strike_notes_before(self.time);
        let end = self.score.length.max(MIN_LOOP_SECONDS);
        if self.loops && self.time > end {
            let start = self.score.loop_start;
            self.time -= end - start;
            self.next_note = self.score.notes.partition_point(|note| note.start < start);
            self.strike_notes_before(self.time);
        }
    }

    fn strike_notes_before(&mut self, time: f64) {
        while let Some(&note) = self.score.notes.get(self.next_note).filter(|note| note.start < time) {
            self.strike(note, self.next_note);
            if self.is_doubled && DOUBLED_KEYS.contains(&note.key) {
                let (key, slide_from) = (note.key + 12, note.slide_from.map(|key| key + 12));
                self.strike(Note { key, slide_from, gain: note.gain + DOUBLE_DB, ..note }, !self.next_note);
            }
            self.next_note += 1;
        }
    }

    fn strike(&mut self, mut note: Note, number: usize) {
        let seed = hash1(number as u64);
        note.gain += UNEVENNESS_DB * (rnd1(seed) as f32 - 0.5);
        let part = &self.score.parts[note.part];
        for (layer, salt) in part.layers.iter().zip(0..) {
            for voice in LayerVoice::of(&note, part, layer, hash1(seed ^ salt)) {
                if self.voices.len() == MAX_VOICES
                    && let Some(oldest) = (0..MAX_VOICES).min_by_key(|&index| self.voices[index].0)
                {
                    self.voices.remove(oldest);
                }
                let place = self.voices.partition_point(|(_, other)| other.part <= note.part);
                self.voices.insert(place, (self.voices_started, voice));
                self.voices_started += 1;
            }
        }
    }
}
