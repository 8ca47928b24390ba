//! The field's trembling.

use super::moment::{Moment, share};
use crate::math::{Vec2, sin, vec2};

/// In field units: the reach of the hardest jolt, and of any shake.
const WIDEST_JOLT: f32 = 7.0;
const WIDEST: f32 = 16.0;
const JOLT_DECAY: f32 = 0.022;
/// A level's shake dies away over its last frames.
const FADE_FRAMES: f32 = 10.0;

#[derive(Default)]
pub struct Shake {
    /// From 0 to 1. Its reach goes with the square.
    jolt: f32,
    /// Those that the level has asked for, each a reach and the frames left. None outdoes another in both.
    lasting: Vec<(f32, u32)>,
    clock: u32,
}

impl Shake {
    pub fn step(&mut self) {
        self.clock = (self.clock + 1) % 3600;
        self.jolt = (self.jolt - JOLT_DECAY).max(0.0);
        self.lasting.retain_mut(|(_, frames)| {
            *frames -= 1;
            *frames > 0
        });
    }

    /// A blow, from 0 to 1, that dies away by itself.
    pub fn jolt(&mut self, level: f32) {
        self.jolt = self.jolt.max(level);
    }

    pub fn start(&mut self, reach: f32, frames: u32) {
        let reach = reach.abs().min(WIDEST);
        if frames > 0 && !self.lasting.iter().any(|other| other.0 >= reach && other.1 >= frames) {
            self.lasting.retain(|other| other.0 > reach || other.1 > frames);
            self.lasting.push((reach, frames));
        }
    }

    pub fn offset(&self, now: Moment) -> Vec2 {
        let lasting = self.lasting.iter().map(|&(reach, frames)| reach * share(frames as f32, FADE_FRAMES));
        let reach = lasting.fold(self.jolt * self.jolt * WIDEST_JOLT, f32::max);
        let time = now.effect_age(self.clock);
        vec2(sin(time * 83.0), sin(time * 109.0 + 40.0)) * if now.options.shake { reach } else { 0.0 }
    }
}
