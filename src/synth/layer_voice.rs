//! One layer of one sounding note.

use fundsp::math::{db_amp, exp, exp2, midi_hz, rnd1};
use fundsp::svf::SvfCoefs;

use super::instrument::{Layer, Part};
use super::score::Note;
use super::wave::{Modulation, Oscillator, sine};
use super::{BLOCK, BLOCK_SECONDS, Mono, RATE, Stereo};

/// A voice ends when it has faded to this share of its full level: 54 dB down.
const FADED: f32 = 0.002;
/// The level of a layer at 0 dB, which leaves room for a band of them.
const UNITY: f32 = 0.125;
const SLIDE_SECONDS: f32 = 0.04;
/// Vibrato grows over this time, as a player's does.
const VIBRATO_ONSET_SECONDS: f32 = 0.4;
const CHORUS_WIDTH: f32 = 0.6;

/// What a value keeps of itself each block, to fall to 1/e in `seconds`.
fn kept(seconds: f32) -> f32 {
    exp(-BLOCK_SECONDS / seconds)
}

/// What a level keeps of itself each block, to fall 60 dB in `seconds`.
fn kept_fading(seconds: f32) -> f32 {
    kept(seconds / 6.908)
}

/// An offset that dies away.
struct Decay {
    value: f32,
    kept: f32,
}

impl Decay {
    fn next(&mut self) -> f32 {
        let value = self.value;
        self.value = if value.abs() < 1e-3 { 0.0 } else { value * self.kept };
        value
    }
}

struct Envelope {
    level: f32,
    attack: f32,
    sustain: f32,
    decay_kept: f32,
    /// When the key comes up, and the fade that follows; none for a struck note that rings out.
    release: Option<(f32, f32)>,
}

impl Envelope {
    fn new(layer: &Layer, held: f32) -> Self {
        let rings_out = layer.decay.is_some() && layer.sustain == 0.0;
        let release = layer.release.or((!rings_out).then_some(0.1));
        Self {
            level: if layer.attack > 0.0 { 0.0 } else { 1.0 },
            attack: layer.attack,
            sustain: layer.sustain,
            decay_kept: layer.decay.map_or(1.0, kept_fading),
            release: release.map(|seconds| (held, kept_fading(seconds))),
        }
    }

    /// Moves to the end of the block that starts at `age`.
    fn advance(&mut self, age: f32) {
        self.level = match self.release {
            Some((held, kept)) if age >= held.max(BLOCK_SECONDS) => self.level * kept,
            _ if age < self.attack => ((age + BLOCK_SECONDS) / self.attack).min(1.0),
            _ => self.sustain + (self.level - self.sustain) * self.decay_kept,
        };
    }
}

/// A state-variable filter, whose cutoff can move without clicks.
struct Filter {
    coefs: SvfCoefs<f32>,
    state: (f32, f32),
}

impl Filter {
    fn new(coefs: SvfCoefs<f32>) -> Self {
        Self { coefs, state: (0.0, 0.0) }
    }

    fn apply(&mut self, samples: &mut Mono) {
        let SvfCoefs { a1, a2, a3, m0, m1, m2 } = self.coefs;
        let (mut first, mut second) = self.state;
        for sample in samples {
            let input = *sample - second;
            let band = a1 * first + a2 * input;
            let low = second + a2 * first + a3 * input;
            (first, second) = (band + band - first, low + low - second);
            *sample = m0 * *sample + m1 * band + m2 * low;
        }
        self.state = (first, second);
    }
}

pub struct LayerVoice {
    pub part: usize,
    layer: Layer,
    /// Seconds since the layer began; negative while it waits.
    age: f32,
    hz: f32,
    cutoff: f32,
    wobble_rate: f32,
    gains: [f32; 2],
    /// The level at the end of the last block, tremolo included.
    level: f32,
    oscillator: Oscillator,
    envelope: Envelope,
    bend: Decay,
    slide: Decay,
    sweep: Decay,
    fm: Decay,
    colour: Option<Filter>,
    highpass: Option<Filter>,
}

impl LayerVoice {
    /// The voices of one layer: two for a chorus, detuned and panned apart, and otherwise one.
    pub fn of(note: &Note, part: &Part, layer: &Layer, seed: u64) -> impl Iterator<Item = Self> {
        let sides: &[f32] = if layer.chorus == 0.0 { &[0.0] } else { &[-1.0, 1.0] };
        sides
            .iter()
            .zip(0..)
            .map(move |(&side, salt)| Self::new(note, part, layer, side, seed.wrapping_add(salt)))
    }

    fn new(note: &Note, part: &Part, layer: &Layer, side: f32, seed: u64) -> Self {
        let cents = layer.detune + side * layer.chorus;
        let hz = layer.hz.unwrap_or(midi_hz(note.key as f32) * layer.ratio) * exp2(cents / 1200.0);
        let mut oscillator = Oscillator::new(layer.wave, hz, seed);
        let mut gain = UNITY * db_amp(note.gain + part.gain + layer.gain);
        if side != 0.0 {
            oscillator.scatter(seed);
            gain *= std::f32::consts::FRAC_1_SQRT_2;
        }
        let pan = (part.pan + layer.pan + side * CHORUS_WIDTH).clamp(-1.0, 1.0);
        // Higher notes, and harder ones, are brighter.
        let octaves = layer.follow * (note.key - 60) as f32 / 12.0 + (note.gain / 24.0).max(-0.5);
        let cutoff = layer.lowpass.or(layer.bandpass).map(|cutoff| cutoff * exp2(octaves));
        let envelope = Envelope::new(layer, note.length);
        Self {
            part: note.part,
            layer: *layer,
            age: -layer.wait,
            hz,
            cutoff: cutoff.unwrap_or(0.0),
            wobble_rate: layer.rate * (1.0 + 0.1 * side * rnd1(seed) as f32),
            gains: [gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt()],
            level: envelope.level,
            oscillator,
            envelope,
            bend: Decay { value: layer.bend, kept: kept(layer.bend_time) },
            slide: Decay {
                value: note.slide_from.map_or(0, |from| from - note.key) as f32,
                kept: kept(SLIDE_SECONDS),
            },
            sweep: Decay { value: layer.sweep, kept: kept(layer.sweep_time) },
            fm: Decay { value: layer.fm, kept: layer.fm_time.map_or(1.0, kept) },
            colour: cutoff.map(|cutoff| Filter::new(colour(layer, cutoff))),
            highpass: layer.highpass.map(|cutoff| Filter::new(SvfCoefs::highpass(RATE, cutoff, 0.7))),
        }
    }

    pub fn finished(&self) -> bool {
        self.age > self.layer.attack && self.envelope.level < FADED
    }

    /// Adds the next block to `out`.
    pub fn add_to(&mut self, out: &mut Stereo) {
        let (age, layer) = (self.age, &self.layer);
        self.age += BLOCK_SECONDS;
        if age < 0.0 {
            return;
        }
        let wobble = sine(age * self.wobble_rate);
        let vibrato = layer.vibrato / 100.0 * wobble * (age / VIBRATO_ONSET_SECONDS).min(1.0);
        let semitones = self.bend.next() + self.slide.next() + vibrato;
        let hz = if semitones == 0.0 { self.hz } else { self.hz * exp2(semitones / 12.0) };

        let mut samples = [0.0; BLOCK];
        self.oscillator.fill(&mut samples, hz, Modulation { ratio: layer.fm_ratio, depth: self.fm.next() });
        if layer.drive > 0.0 {
            for sample in &mut samples {
                *sample *= (1.0 + layer.drive) / (1.0 + layer.drive * sample.abs());
            }
        }
        if let Some(filter) = &mut self.colour {
            let octaves = self.sweep.next();
            if octaves != 0.0 {
                filter.coefs = colour(layer, self.cutoff * exp2(octaves));
            }
            filter.apply(&mut samples);
        }
        if let Some(filter) = &mut self.highpass {
            filter.apply(&mut samples);
        }

        self.envelope.advance(age);
        let target = self.envelope.level * (1.0 - layer.tremolo * (0.5 + 0.5 * wobble));
        let mut level = std::mem::replace(&mut self.level, target);
        let slope = (target - level) / BLOCK as f32;
        let [left, right] = self.gains;
        for index in 0..BLOCK {
            level += slope;
            let sample = samples[index] * level;
            out[index][0] += sample * left;
            out[index][1] += sample * right;
        }
    }
}

fn colour(layer: &Layer, cutoff: f32) -> SvfCoefs<f32> {
    let design = if layer.bandpass.is_some() { SvfCoefs::bandpass } else { SvfCoefs::lowpass };
    design(RATE, cutoff.clamp(20.0, 18_000.0), layer.resonance)
}
