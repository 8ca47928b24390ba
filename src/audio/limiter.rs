//! The last thing in the mix: it turns peaks down just before they come.

use fundsp::audionode::AudioNode;
use fundsp::prelude32::U2;
use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// -1.5 dBFS, which leaves room for the peaks between samples.
const CEILING: f32 = 0.84;
const LOOKAHEAD_SECONDS: f32 = 0.003;
const RELEASE_SECONDS: f32 = 0.2;

pub struct Limiter(fundsp::dynamics::Limiter<U2>);

impl Limiter {
    pub fn new(sample_rate: u32) -> Self {
        let mut limiter =
            fundsp::dynamics::Limiter::new(sample_rate.into(), LOOKAHEAD_SECONDS, RELEASE_SECONDS);
        limiter.allocate();
        // It starts by dividing by the first peak that it sees, which must not be silence.
        limiter.tick(&[1.0, 1.0].into());
        for _ in 0..=(LOOKAHEAD_SECONDS * sample_rate as f32) as usize + 1 {
            limiter.tick(&[0.0, 0.0].into());
        }
        Self(limiter)
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            let limited = self.0.tick(&[frame.left / CEILING, frame.right / CEILING].into());
            *frame = Frame::new(limited[0].clamp(-1.0, 1.0), limited[1].clamp(-1.0, 1.0)) * CEILING;
        }
    }
}
