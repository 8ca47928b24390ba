//! How bullets move between script steps: as [`Ramp`]s for the scripts, and as a [`Course`] for the kernels.

use std::f32::consts::FRAC_PI_2;

use crate::math::{Vec2, sin_cos_near_quarter, vec2};

/// A frame that never comes.
pub const NEVER: u32 = u32::MAX;

/// A whole turn is 2^32, so that headings wrap by themselves and adding to one never rounds.
const PHASE_PER_DEGREE: f64 = 4_294_967_296.0 / 360.0;

/// A value on its way from `first` to `last`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ramp {
    first: f64,
    last: f64,
    /// The frame that it counts from, or 0 once it has arrived.
    start: u32,
    /// How many frames it takes. With a fraction, its last step is a short one.
    term: f32,
}

impl Ramp {
    /// Arrives `term` frames after `start`, or as soon as it can if that is less than one.
    #[inline]
    pub fn over(first: f64, last: f64, start: u32, term: f64) -> Self {
        Self { first, last, start, term: if term > 1.0 { term as f32 } else { 1.0 } }
    }

    /// Changes by `rate` a frame until it arrives.
    pub fn at_rate(first: f64, last: f64, start: u32, rate: f64) -> Self {
        Self::over(first, last, start, (last - first) / rate)
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.start == 0
    }

    #[inline]
    fn rate(&self) -> f64 {
        (self.last - self.first) / f64::from(self.term)
    }

    #[inline]
    pub fn apply(&mut self, value: &mut f64, now: u32) {
        if self.is_idle() {
            return;
        }
        let elapsed = f64::from(now - self.start);
        if elapsed >= f64::from(self.term) {
            (*value, self.start) = (self.last, 0);
        } else {
            *value = self.first + self.rate() * elapsed;
        }
    }

    /// Brings `wake` forward to its last whole step, and gives its change a frame until then.
    #[inline]
    pub fn plan(&self, now: u32, wake: &mut u32) -> Option<f64> {
        (!self.is_idle()).then(|| {
            *wake = (*wake).min(self.start.saturating_add(self.term as u32).max(now + 1));
            self.rate()
        })
    }

    /// Maps the whole ramp by `value * sign + shift`.
    pub fn transform(&mut self, sign: f64, shift: f64) {
        (self.first, self.last) = (self.first * sign + shift, self.last * sign + shift);
    }
}

/// How a bullet moves from this frame until it next wakes. All of it is as on the field, not mirrored.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub heading: Heading,
    pub speed: f32,
    pub drift: Vec2,
    /// How the three above change in a frame.
    pub turn: Heading,
    pub acceleration: f32,
    pub drift_change: Vec2,
    pub wake: u32,
}

impl Course {
    #[inline]
    pub fn straight(heading: Heading, speed: f32) -> Self {
        Self {
            heading,
            speed,
            drift: Vec2::ZERO,
            turn: Heading(0),
            acceleration: 0.0,
            drift_change: Vec2::ZERO,
            wake: NEVER,
        }
    }

    #[inline(always)]
    pub fn velocity(&self) -> Vec2 {
        self.heading.unit() * self.speed + self.drift
    }

    /// Whether its velocity changes before it next wakes.
    #[inline]
    pub fn is_steered(&self, now: u32) -> bool {
        self.wake > now + 1
            && (self.turn != Heading(0) || self.acceleration != 0.0 || self.drift_change != Vec2::ZERO)
    }

    #[inline]
    pub fn mirrored(self) -> Self {
        Self {
            heading: Heading(self.heading.0.wrapping_neg()),
            turn: Heading(self.turn.0.wrapping_neg()),
            drift: vec2(-self.drift.x, self.drift.y),
            drift_change: vec2(-self.drift_change.x, self.drift_change.y),
            ..self
        }
    }
}

/// How many degrees of whole turns to take from a direction, to bring it between 0 and 360.
#[inline(always)]
pub fn whole_turns(degrees: f64) -> f64 {
    360.0 * (degrees / 360.0).floor()
}

/// A direction as a share of a whole turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading(pub i32);

impl Heading {
    /// [`Self::of_small`] takes angles below this.
    pub const SMALL: f64 = 1e6;

    #[inline]
    pub fn new(degrees: f64) -> Self {
        Self::of_small(if degrees.abs() < Self::SMALL { degrees } else { degrees % 360.0 })
    }

    #[inline(always)]
    pub fn of_small(degrees: f64) -> Self {
        // Adding this leaves the nearest whole number in the low bits.
        const ROUNDER: f64 = 6_755_399_441_055_744.0;
        Self((degrees * PHASE_PER_DEGREE + ROUNDER).to_bits() as i32)
    }

    /// From 0 to 360.
    #[inline]
    pub fn degrees(self) -> f32 {
        (f64::from(self.0 as u32) * (1.0 / PHASE_PER_DEGREE)) as f32
    }

    #[inline(always)]
    pub fn unit(self) -> Vec2 {
        // The top two bits count quarter turns, and shifting them out leaves the way from the nearest.
        let quarter = self.0.cast_unsigned().wrapping_add(1 << 29) >> 30;
        let radians = (self.0 << 2) as f32 * (FRAC_PI_2 / (1_u64 << 32) as f32);
        let (sine, cosine) = sin_cos_near_quarter(quarter, radians);
        vec2(sine, -cosine)
    }
}
