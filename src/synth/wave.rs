//! Oscillators: the raw sound of a layer, before its filters and envelope.

use std::sync::{Arc, LazyLock};

use fundsp::audionode::AudioNode;
use fundsp::math::{exp, pow, rnd1, sin};
use fundsp::oscillator::Pluck;
use fundsp::wavetable::{Wavetable, organ_table, saw_table, square_table, triangle_table};

use super::{Mono, RATE};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Wave {
    #[default]
    Sine,
    Triangle,
    Saw,
    Square,
    Pulse,
    Organ,
    Flute,
    Reed,
    Bowed,
    Struck,
    Voice,
    Pluck,
    Noise,
    Metal,
}

impl Wave {
    pub const NAMES: &[(&str, Self)] = &[
        ("sine", Self::Sine),
        ("triangle", Self::Triangle),
        ("saw", Self::Saw),
        ("square", Self::Square),
        ("pulse", Self::Pulse),
        ("organ", Self::Organ),
        ("flute", Self::Flute),
        ("reed", Self::Reed),
        ("bowed", Self::Bowed),
        ("struck", Self::Struck),
        ("voice", Self::Voice),
        ("pluck", Self::Pluck),
        ("noise", Self::Noise),
        ("metal", Self::Metal),
    ];
}

type Table = LazyLock<Arc<Wavetable>>;

/// A band-limited table from the strength of each harmonic, given its number and its frequency.
fn table(strength: fn(f64, f64) -> f64) -> Arc<Wavetable> {
    let phase = |harmonic: u32| rnd1(harmonic.into());
    let amplitude = |pitch: f64, harmonic: u32| strength(harmonic.into(), pitch * f64::from(harmonic));
    Arc::new(Wavetable::new(20.0, 20_000.0, 4.0, &phase, &amplitude))
}

/// A resonance of an instrument's body or a singer's mouth.
fn formant(hz: f64, centre: f64, width: f64) -> f64 {
    1.0 / (1.0 + ((hz - centre) / width).powi(2))
}

static PULSE: Table = LazyLock::new(|| table(|n, _| sin(n * std::f64::consts::FRAC_PI_4).abs() / n));
static FLUTE: Table = LazyLock::new(|| table(|n, _| exp(1.0 - n) * if n == 3.0 { 1.4 } else { 1.0 }));
static REED: Table = LazyLock::new(|| {
    table(|n, hz| (0.6 + 1.6 * formant(hz, 1200.0, 400.0) + formant(hz, 2900.0, 500.0)) / pow(n, 1.1))
});
static BOWED: Table = LazyLock::new(|| {
    table(|n, hz| (0.7 + formant(hz, 480.0, 200.0) + 1.2 * formant(hz, 2500.0, 700.0)) / pow(n, 1.15))
});
// A hammer that strikes a seventh of the way along a string mutes every seventh harmonic.
static STRUCK: Table =
    LazyLock::new(|| table(|n, _| sin(n * std::f64::consts::PI / 7.3).abs() / pow(n, 1.65)));
static VOICE: Table = LazyLock::new(|| {
    table(|n, hz| {
        let mouth =
            formant(hz, 680.0, 130.0) + 0.6 * formant(hz, 1100.0, 130.0) + 0.3 * formant(hz, 2800.0, 250.0);
        (0.35 / (n * n) + mouth) / n.sqrt()
    })
});

/// Six square waves at these unrelated ratios clang like a cymbal.
const METAL_RATIOS: [f32; 6] = [1.0, 1.483, 1.801, 2.546, 2.631, 3.897];
const TURN: f32 = 4_294_967_296.0;

/// A phase that wraps by itself: a whole turn is the range of a `u32`.
#[derive(Clone, Copy, Default)]
pub struct Phase(u32);

impl Phase {
    fn step(hz: f32) -> u32 {
        (hz / RATE * TURN) as u32
    }

    /// Moves on, and gives the share of a turn, always below 1.
    #[inline(always)]
    fn next(&mut self, step: u32) -> f32 {
        self.0 = self.0.wrapping_add(step);
        (self.0 >> 8) as f32 * (256.0 / TURN)
    }
}

/// The sine of an angle in turns above -16, with its overtones about 60 dB down.
#[inline(always)]
pub fn sine(turns: f32) -> f32 {
    let turns = turns + 16.0;
    let x = 1.0 - 2.0 * (turns - turns as i32 as f32);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// Frequency modulation of a sine: the modulator's ratio, and its depth in radians.
#[derive(Clone, Copy)]
pub struct Modulation {
    pub ratio: f32,
    pub depth: f32,
}

pub enum Oscillator {
    Sine { carrier: Phase, modulator: Phase },
    Table { table: Arc<Wavetable>, phase: Phase },
    Pluck(Box<Pluck>),
    Noise(u32),
    Metal([Phase; 6]),
}

impl Oscillator {
    pub fn new(wave: Wave, hz: f32, seed: u64) -> Self {
        let random = |salt: u64| (rnd1(seed ^ salt) * f64::from(TURN)) as u32;
        let table = match wave {
            Wave::Sine => return Self::Sine { carrier: Phase(0), modulator: Phase(0) },
            Wave::Noise => return Self::Noise(random(0) | 1),
            Wave::Metal => return Self::Metal(std::array::from_fn(|index| Phase(random(index as u64)))),
            Wave::Pluck => return Self::Pluck(Box::new(Pluck::new(hz.clamp(20.0, 5000.0), 0.6, 0.2))),
            Wave::Triangle => triangle_table(),
            Wave::Saw => saw_table(),
            Wave::Square => square_table(),
            Wave::Organ => organ_table(),
            Wave::Pulse => PULSE.clone(),
            Wave::Flute => FLUTE.clone(),
            Wave::Reed => REED.clone(),
            Wave::Bowed => BOWED.clone(),
            Wave::Struck => STRUCK.clone(),
            Wave::Voice => VOICE.clone(),
        };
        Self::Table { table, phase: Phase(0) }
    }

    /// Starts a table at a random phase, so that the two halves of a chorus do not start as one.
    pub fn scatter(&mut self, seed: u64) {
        if let Self::Table { phase, .. } = self {
            *phase = Phase((rnd1(seed) * f64::from(TURN)) as u32);
        }
    }

    pub fn fill(&mut self, out: &mut Mono, hz: f32, modulation: Modulation) {
        let step = Phase::step(hz);
        match self {
            Self::Sine { .. } | Self::Table { .. } if hz > 19_000.0 => out.fill(0.0),
            Self::Sine { carrier, modulator } if modulation.depth > 0.001 => {
                let (modulator_step, depth) =
                    (Phase::step(hz * modulation.ratio), modulation.depth / std::f32::consts::TAU);
                for sample in out {
                    *sample = sine(carrier.next(step) + depth * sine(modulator.next(modulator_step)));
                }
            }
            Self::Sine { carrier, .. } => {
                for sample in out {
                    *sample = sine(carrier.next(step));
                }
            }
            Self::Table { table, phase } => {
                let index = table.table_index(0, hz) + 1;
                for sample in out {
                    *sample = table.at(index, phase.next(step));
                }
            }
            Self::Pluck(string) => {
                for sample in out {
                    *sample = string.filter_mono(0.0);
                }
            }
            Self::Noise(state) => {
                for sample in out {
                    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    *sample = *state as i32 as f32 * (2.0 / TURN);
                }
            }
            Self::Metal(phases) => {
                out.fill(0.0);
                for (phase, ratio) in phases.iter_mut().zip(METAL_RATIOS) {
                    let step = Phase::step(hz * ratio);
                    for sample in out.iter_mut() {
                        *sample += 0.25f32.copysign(phase.next(step) - 0.5);
                    }
                }
            }
        }
    }
}
