//! The last thing in the mix: it turns peaks down just before they come.
//!
//! It works a block at a time, which costs next to nothing; fundsp's works a frame at a time.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// -2 dBFS, which leaves room for the peaks between samples.
const CEILING: f32 = 0.794;
/// The mix is delayed by two blocks of this many frames: under 3 ms.
const BLOCK: usize = 64;
const RELEASE_SECONDS: f32 = 0.15;

pub struct Limiter {
    delayed: [Frame; 2 * BLOCK],
    position: usize,
    /// The peaks of the block that is coming in, and of the one before it.
    peak: f32,
    last_peak: f32,
    gain: f32,
    slope: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            delayed: [Frame::ZERO; 2 * BLOCK],
            position: 0,
            peak: 0.0,
            last_peak: 0.0,
            gain: 1.0,
            slope: 0.0,
        }
    }

    /// Over the block that goes out next, the gain moves to what both it and the one after can bear.
    fn aim(&mut self, block_seconds: f32) {
        let bearable = CEILING / self.peak.max(self.last_peak).max(CEILING);
        let recovered = self.gain + (1.0 - self.gain) * block_seconds / RELEASE_SECONDS;
        self.slope = (bearable.min(recovered) - self.gain) / BLOCK as f32;
        self.last_peak = std::mem::take(&mut self.peak);
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        for frame in frames {
            self.peak = self.peak.max(frame.left.abs()).max(frame.right.abs());
            self.gain += self.slope;
            *frame = std::mem::replace(&mut self.delayed[self.position], *frame) * self.gain;
            self.position = (self.position + 1) % self.delayed.len();
            if self.position.is_multiple_of(BLOCK) {
                self.aim(dt as f32 * BLOCK as f32);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use kira::info::MockInfoBuilder;

    use super::*;

    #[test]
    fn quiet_sound_passes_untouched_and_a_spike_anywhere_stops_at_the_ceiling() {
        for spike in 500..500 + BLOCK {
            let mut frames = [Frame::from_mono(0.5); 1000];
            frames[spike].right = -40.0;
            Limiter::new().process(&mut frames, 1.0 / 48_000.0, &MockInfoBuilder::new().build());
            assert_eq!(frames[2 * BLOCK], Frame::from_mono(0.5));
            assert!((frames[spike + 2 * BLOCK].right + CEILING).abs() < 0.001);
        }
    }
}
