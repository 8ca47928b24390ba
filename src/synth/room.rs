//! The room that a score plays in: an echo that crosses from side to side, and a reverb.

use fundsp::prelude32::{AudioUnit, highpass_hz, lowpole_hz, reverb3_stereo};

use super::score::Score;
use super::{BLOCK, Mono, RATE, Stereo};

/// Keeps fading loops clear of the tiny floats that processors are slow with.
const FLOOR: f32 = 1e-12;
/// Makes a full send about as loud as the dry sound.
const REVERB_GAIN: f32 = 0.75;

pub struct Echo {
    line: Vec<[f32; 2]>,
    position: usize,
    feedback: f32,
    dulled: f32,
}

impl Echo {
    pub fn new(score: &Score) -> Self {
        let frames = ((score.echo_seconds * RATE) as usize).max(1);
        Self { line: vec![[0.0; 2]; frames], position: 0, feedback: score.echo_feedback, dulled: 0.0 }
    }

    pub fn add_to(&mut self, out: &mut Stereo, send: &Mono) {
        for index in 0..BLOCK {
            let [left, right] = self.line[self.position];
            self.dulled += 0.4 * (send[index] + right * self.feedback + FLOOR - self.dulled);
            self.line[self.position] = [self.dulled, left * self.feedback.sqrt()];
            self.position = if self.position + 1 == self.line.len() { 0 } else { self.position + 1 };
            out[index][0] += left;
            out[index][1] += right;
        }
    }
}

/// Runs at half the sample rate, for half the cost: a room's tail has little treble anyway.
pub struct Reverb {
    room: Box<dyn AudioUnit>,
    last: [f32; 2],
}

impl Reverb {
    pub fn new(score: &Score) -> Self {
        // This reverb rings for about twice the time that it is given.
        let hall = reverb3_stereo(score.room_seconds / 2.0, 0.4, lowpole_hz(7500.0));
        // Bass in a reverb blurs the mix.
        let mut room = Box::new(highpass_hz(260.0, 0.6) >> fundsp::prelude32::split() >> hall);
        room.set_sample_rate(f64::from(RATE) / 2.0);
        Self { room, last: [0.0; 2] }
    }

    pub fn add_to(&mut self, out: &mut Stereo, send: &Mono) {
        for index in (0..BLOCK).step_by(2) {
            let mut wet = [0.0; 2];
            self.room.tick(&[REVERB_GAIN * (send[index] + send[index + 1]) + FLOOR], &mut wet);
            for side in 0..2 {
                out[index][side] += 0.5 * (self.last[side] + wet[side]);
                out[index + 1][side] += wet[side];
            }
            self.last = wet;
        }
    }
}
