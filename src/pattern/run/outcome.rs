//! What a step tells its caller.

use super::bullet::Bullet;
use crate::math::Vec2;
use crate::pattern::{Fault, Request, SoundId};

/// What happened in one step. Reuse it, and stepping allocates nothing.
#[derive(Debug, Default)]
pub struct Outcome {
    /// One of the bullets that touch the probe. It stays on the field.
    pub hit: Option<Bullet>,
    pub grazes: Vec<Vec2>,
    /// How many visible bullets were fired.
    pub fired: u32,
    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,
    pub faults: Vec<Fault>,
    /// How many steps the scripts took.
    pub steps: usize,
}

/// The derived `clone_from` would not reuse the lists' memory.
impl Clone for Outcome {
    fn clone(&self) -> Self {
        Self {
            grazes: self.grazes.clone(),
            cues: self.cues.clone(),
            requests: self.requests.clone(),
            faults: self.faults.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { hit, grazes, fired, cues, requests, faults, steps } = self;
        (*hit, *fired, *steps) = (source.hit, source.fired, source.steps);
        grazes.clone_from(&source.grazes);
        cues.clone_from(&source.cues);
        requests.clone_from(&source.requests);
        faults.clone_from(&source.faults);
    }
}

impl Outcome {
    /// More cues than this in a frame could be neither seen nor heard.
    const MOST_CUES: usize = 64;

    pub(super) fn clear(&mut self) {
        (self.hit, self.fired) = (None, 0);
        self.grazes.clear();
        self.cues.clear();
        self.requests.clear();
        self.faults.clear();
    }

    pub(super) fn cue(&mut self, at: Vec2, kind: CueKind) {
        if self.cues.len() < Self::MOST_CUES {
            self.cues.push(Cue { at, kind });
        }
    }
}

/// Something for the player to see or hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub at: Vec2,
    pub kind: CueKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CueKind {
    Sound(SoundId),
    Charge,
    /// A laser has become harmful.
    Laser,
}
