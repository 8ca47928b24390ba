//! The affectors that change how particles look. Each is a function of age, so a step skips them.

use super::Colour;
use super::fields::{Amount, Fields, Range};
use super::ramp::Ramp;
use crate::files::{FileName, Files};
use crate::math::{Vec2, sin_cos, vec2};

#[derive(Clone, Debug)]
enum Colouring {
    /// Changes a second, before and after the particle has `change` seconds left.
    Fade {
        early: Colour,
        late: Colour,
        change: f32,
    },
    Ramp(Ramp<4>),
    Opaque,
}

#[derive(Clone, Copy, Debug)]
pub struct Animation {
    pub first: u32,
    /// Zero for the rest of the sheet.
    pub count: u32,
    /// Seconds for one pass. Zero is a lifetime, and less stands still.
    pub duration: f32,
    pub starts_at_random: bool,
}

#[derive(Clone, Copy, Debug)]
struct Flutter {
    sway: f32,
    period: f32,
    tumble: f32,
}

#[derive(Clone, Debug)]
pub struct Look {
    colourings: Vec<Colouring>,
    growth: f32,
    size_ramp: Option<Ramp<1>>,
    flutter: Option<Flutter>,
    pub scale: Range,
    pub rotation: Range,
    pub spin: Range,
    pub animation: Option<Animation>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            colourings: Vec::new(),
            growth: 0.0,
            size_ramp: None,
            flutter: None,
            scale: Range(1.0, 1.0),
            rotation: Range(0.0, 0.0),
            spin: Range(0.0, 0.0),
            animation: None,
        }
    }
}

fn fade_rates(fields: &mut Fields, suffix: &str) -> Colour {
    ["red", "green", "blue", "alpha"].map(|channel| fields.number(&format!("{channel}{suffix}"), 0.0))
}

impl Look {
    pub fn read_fader(&mut self, fields: &mut Fields) {
        let rates = fade_rates(fields, "");
        self.colourings.push(Colouring::Fade { early: rates, late: rates, change: 0.0 });
    }

    pub fn read_two_stage_fader(&mut self, fields: &mut Fields) {
        let (early, late) = (fade_rates(fields, "1"), fade_rates(fields, "2"));
        self.colourings.push(Colouring::Fade { early, late, change: fields.amount("state_change", 1.0) });
    }

    pub fn read_colour_stages(&mut self, fields: &mut Fields) {
        let colour = |fields: &mut Fields, stage| fields.get(&format!("colour{stage}"));
        self.colourings = vec![Colouring::Ramp(Ramp::read(fields, [0.5, 0.5, 0.5, 0.0], colour))];
    }

    pub fn read_colour_image(&mut self, fields: &mut Fields, script: &FileName, files: &Files) {
        self.colourings = vec![Colouring::Ramp(Ramp::read_image(fields, script, files))];
    }

    /// From now on every particle has an alpha of 1.
    pub fn ignore_alpha(&mut self) {
        self.colourings.push(Colouring::Opaque);
    }

    pub fn read_scaler(&mut self, fields: &mut Fields) {
        self.growth += fields.number("rate", 0.0);
        self.scale = fields.get("scale_range").unwrap_or(self.scale);
    }

    pub fn read_size_stages(&mut self, fields: &mut Fields) {
        let scale =
            |fields: &mut Fields, stage| fields.get(&format!("scale{stage}")).map(|Amount(scale)| [scale]);
        self.size_ramp = Some(Ramp::read(fields, [1.0], scale));
    }

    pub fn read_rotator(&mut self, fields: &mut Fields) {
        // Scripts turn anticlockwise.
        let mut range = |key: &str| {
            Range(-fields.number(&format!("{key}_start"), 0.0), -fields.number(&format!("{key}_end"), 0.0))
        };
        (self.rotation, self.spin) = (range("rotation_range"), range("rotation_speed_range"));
    }

    pub fn read_animator(&mut self, fields: &mut Fields) {
        self.animation = Some(Animation {
            first: fields.get("texcoord_start").unwrap_or(0),
            count: fields.get("texcoord_count").unwrap_or(0),
            duration: fields.number("duration", 0.0),
            starts_at_random: fields.get("random_offset").unwrap_or(false),
        });
    }

    pub fn read_flutter(&mut self, fields: &mut Fields) {
        self.flutter = Some(Flutter {
            sway: fields.number("sway", 0.0),
            period: fields.amount("period", 2.0).max(0.05),
            tumble: fields.amount("tumble", 0.0).min(1.0),
        });
    }

    /// `age` and `life` are in seconds.
    #[inline]
    pub fn colour(&self, born: Colour, age: f32, life: f32) -> Colour {
        let faded = |colour: Colour, rates: &Colour, seconds: f32| -> Colour {
            std::array::from_fn(|channel| (colour[channel] + rates[channel] * seconds).clamp(0.0, 1.0))
        };
        self.colourings.iter().fold(born, |colour, colouring| match colouring {
            Colouring::Fade { early, late, change } => {
                let early_seconds = age.min(life - change).max(0.0);
                faded(faded(colour, early, early_seconds), late, age - early_seconds)
            }
            Colouring::Ramp(ramp) => ramp.at(age / life),
            Colouring::Opaque => [colour[0], colour[1], colour[2], 1.0],
        })
    }

    #[inline]
    pub fn size(&self, born: Vec2, age: f32, life: f32) -> Vec2 {
        let factor = self.size_ramp.as_ref().map_or(1.0, |ramp| ramp.at(age / life)[0]);
        let grown = |side: f32| (side + self.growth * age).max(0.0) * factor;
        vec2(grown(born.x), grown(born.y))
    }

    /// How far a particle has swayed to the right, and the share of its width that shows.
    /// `quirk`, from 0 to 1, keeps neighbours out of step.
    #[inline]
    pub fn flutter(&self, age: f32, variation: f32) -> (f32, f32) {
        let Some(Flutter { sway, period, tumble }) = self.flutter else { return (0.0, 1.0) };
        let phase = variation * 7200.0;
        let (sine, cosine) = sin_cos(phase + age * (0.75 + variation / 2.0) * 360.0 / period);
        (sway * (sine - sin_cos(phase).0), 1.0 - tumble * (1.0 - cosine.abs()))
    }
}

impl Animation {
    /// The cell to show, of a sheet with `cells` of them.
    #[inline]
    pub fn cell(&self, cells: u32, age: f32, life: f32, variation: f32) -> u32 {
        let count = if self.count == 0 { cells.saturating_sub(self.first).max(1) } else { self.count };
        let passes = match self.duration {
            0.0 => age / life,
            ..0.0 => 0.0,
            duration => age / duration,
        };
        let offset = if self.starts_at_random { (variation * count as f32).floor() } else { 0.0 };
        self.first + (passes * count as f32 + offset) as u32 % count
    }
}
