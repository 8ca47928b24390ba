//! Instruments, which are stacks of layers, and the parts that play them.

use std::sync::Arc;

use super::harmony::{self, Key};
use super::wave::Wave;
use super::words::{Block, Parsed, Word};

const MAX_LAYERS: usize = 12;

/// One oscillator with its envelope and filters. Times are in seconds and gains in decibels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layer {
    pub wave: Wave,
    pub gain: f32,
    pub pan: f32,
    pub wait: f32,
    pub ratio: f32,
    pub hz: Option<f32>,
    pub detune: f32,
    pub chorus: f32,
    pub bend: f32,
    pub bend_time: f32,
    pub vibrato: f32,
    pub tremolo: f32,
    pub rate: f32,
    pub fm: f32,
    pub fm_ratio: f32,
    pub fm_time: Option<f32>,
    pub attack: f32,
    pub decay: Option<f32>,
    pub sustain: f32,
    pub release: Option<f32>,
    pub drive: f32,
    pub lowpass: Option<f32>,
    pub bandpass: Option<f32>,
    pub highpass: Option<f32>,
    pub resonance: f32,
    pub follow: f32,
    pub sweep: f32,
    pub sweep_time: f32,
}

/// A setting's least and greatest value, and where it goes.
type LayerSetting = (f32, f32, fn(&mut Layer, f32));

const LAYER_SETTINGS: &[(&str, LayerSetting)] = &[
    ("gain", (-60.0, 24.0, |layer, value| layer.gain = value)),
    ("pan", (-1.0, 1.0, |layer, value| layer.pan = value)),
    ("wait", (0.0, 5.0, |layer, value| layer.wait = value)),
    ("ratio", (0.1, 32.0, |layer, value| layer.ratio = value)),
    ("hz", (10.0, 18_000.0, |layer, value| layer.hz = Some(value))),
    ("detune", (-100.0, 100.0, |layer, value| layer.detune = value)),
    ("chorus", (-50.0, 50.0, |layer, value| layer.chorus = value)),
    ("bend", (-60.0, 60.0, |layer, value| layer.bend = value)),
    ("bend-time", (0.001, 10.0, |layer, value| layer.bend_time = value)),
    ("vibrato", (0.0, 1200.0, |layer, value| layer.vibrato = value)),
    ("tremolo", (0.0, 1.0, |layer, value| layer.tremolo = value)),
    ("rate", (0.1, 80.0, |layer, value| layer.rate = value)),
    ("fm", (0.0, 20.0, |layer, value| layer.fm = value)),
    ("fm-ratio", (0.1, 32.0, |layer, value| layer.fm_ratio = value)),
    ("fm-time", (0.001, 10.0, |layer, value| layer.fm_time = Some(value))),
    ("attack", (0.0, 10.0, |layer, value| layer.attack = value)),
    ("decay", (0.005, 20.0, |layer, value| layer.decay = Some(value))),
    ("sustain", (0.0, 1.0, |layer, value| layer.sustain = value)),
    ("release", (0.005, 10.0, |layer, value| layer.release = Some(value))),
    ("drive", (0.0, 20.0, |layer, value| layer.drive = value)),
    ("lowpass", (20.0, 18_000.0, |layer, value| layer.lowpass = Some(value))),
    ("bandpass", (20.0, 18_000.0, |layer, value| layer.bandpass = Some(value))),
    ("highpass", (20.0, 18_000.0, |layer, value| layer.highpass = Some(value))),
    ("resonance", (0.3, 12.0, |layer, value| layer.resonance = value)),
    ("follow", (0.0, 1.0, |layer, value| layer.follow = value)),
    ("sweep", (-8.0, 8.0, |layer, value| layer.sweep = value)),
    ("sweep-time", (0.001, 10.0, |layer, value| layer.sweep_time = value)),
];

impl Layer {
    fn plain() -> Self {
        Self {
            ratio: 1.0,
            bend_time: 0.05,
            rate: 5.5,
            fm_ratio: 1.0,
            resonance: 0.7,
            sweep_time: 0.2,
            ..Self::default()
        }
    }

    /// Why some of its settings could not be heard.
    fn flaw(&self) -> Option<&'static str> {
        let filters = [self.lowpass, self.bandpass].iter().flatten().count();
        let flaws = [
            (self.fm > 0.0 && self.wave != Wave::Sine, "only a `sine` can take `fm`"),
            (filters == 2, "a layer takes `lowpass` or `bandpass`, not both"),
            (filters == 0 && self.sweep != 0.0, "`sweep` does nothing without `lowpass` or `bandpass`"),
            (self.sustain > 0.0 && self.decay.is_none(), "`sustain` does nothing without `decay`"),
        ];
        flaws.into_iter().find_map(|(applies, flaw)| applies.then_some(flaw))
    }

    fn set(&mut self, name: Word, value: Word) -> Parsed<()> {
        let (least, most, store) = name.look_up("setting", LAYER_SETTINGS)?;
        store(self, value.number(least..=most)?);
        Ok(())
    }
}

/// An instrument with its place in the mix and the register that it voices chords in.
#[derive(Clone, Debug)]
pub struct Part {
    pub layers: Arc<[Layer]>,
    pub gain: f32,
    pub pan: f32,
    pub reverb: f32,
    pub echo: f32,
    pub from: Key,
    pub transpose: i32,
    /// Plays the nearest chord tone at least this many semitones below each written note.
    pub under: Option<i32>,
}

const PART_SETTINGS: [&str; 7] = ["gain", "pan", "reverb", "echo", "from", "transpose", "under"];

impl Part {
    /// Reads an `instrument` block. Layer settings on its first line hold for every layer.
    pub fn read(block: &Block) -> Parsed<Self> {
        let (name, settings) = block.head.named()?;
        let mut part = Self {
            layers: Arc::new([]),
            gain: 0.0,
            pan: 0.0,
            reverb: 0.0,
            echo: 0.0,
            from: 60,
            transpose: 0,
            under: None,
        };
        let mut shared = Layer::plain();
        for setting in settings {
            let (name, value) = setting.setting()?;
            if LAYER_SETTINGS.iter().any(|row| name.is(row.0)) && name.among(PART_SETTINGS).is_none() {
                shared.set(name, value)?;
            } else {
                part.set(name, value, LAYER_SETTINGS)?;
            }
        }
        if !(1..=MAX_LAYERS).contains(&block.body.len()) {
            return Err(
                name.fault(format!("an instrument needs 1 to {MAX_LAYERS} layers, each on an indented line"))
            );
        }
        let layers = block.body.iter().map(|line| {
            let mut layer = Layer { wave: line.first.look_up("wave", Wave::NAMES)?, ..shared };
            for setting in &line.rest {
                let (name, value) = setting.setting()?;
                layer.set(name, value)?;
            }
            layer.flaw().map_or(Ok(layer), |flaw| Err(line.first.fault(flaw)))
        });
        part.layers = layers.collect::<Parsed<_>>()?;
        Ok(part)
    }

    /// This part with a `part` line's settings. Gains add up; the others replace.
    pub fn with(&self, settings: &[Word]) -> Parsed<Self> {
        let mut part = self.clone();
        for setting in settings {
            let (name, value) = setting.setting()?;
            part.set(name, value, &[])?;
        }
        Ok(part)
    }

    fn set(&mut self, name: Word, value: Word, also_known: &[(&str, LayerSetting)]) -> Parsed<()> {
        match name.text.to_ascii_lowercase().as_str() {
            "gain" => self.gain = (self.gain + value.number(-60.0..=24.0)?).min(36.0),
            "pan" => self.pan = value.number(-1.0..=1.0)?,
            "reverb" => self.reverb = value.number(0.0..=1.0)?,
            "echo" => self.echo = value.number(0.0..=1.0)?,
            "from" => self.from = harmony::key(value)?,
            "transpose" => self.transpose = value.whole(-48..=48)?,
            "under" => self.under = Some(value.whole(1..=24)?),
            _ => {
                let known = PART_SETTINGS.into_iter().chain(also_known.iter().map(|row| row.0));
                return Err(name.unknown("setting", known));
            }
        }
        Ok(())
    }
}
