//! What scripts ask of the game: things that are not bullets.

use arrayvec::ArrayVec;

use super::{LogId, MusicId, OwnerId};
use crate::math::{Ease, Vec2, vec2};

pub const MOST_SPAWN_PARAMS: usize = 8;

#[derive(Clone, Debug)]
pub struct Request {
    pub from: Option<OwnerId>,
    pub kind: RequestKind,
}

#[derive(Clone, Debug)]
pub enum RequestKind {
    MoveTo(Move),
    Spawn(EnemyLaunch),
    Shake { strength: f32, frames: u32 },
    Music(MusicId),
    Log(LogId, f64),
}

/// A missing coordinate stays as it is.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: [Option<f32>; 2],
    pub frames: u32,
    pub ease: Ease,
}

/// A [`Move`] under way.
#[derive(Clone, Copy, Debug)]
pub struct Glide {
    from: Vec2,
    to: Vec2,
    frames: u32,
    ease: Ease,
    time: u32,
}

impl Glide {
    pub fn new(from: Vec2, Move { to: [x, y], frames, ease }: Move) -> Self {
        Self { from, to: vec2(x.unwrap_or(from.x), y.unwrap_or(from.y)), frames, ease, time: 0 }
    }

    /// The next place, until it has arrived.
    pub fn advance(&mut self) -> Option<Vec2> {
        self.time = self.time.saturating_add(1);
        let share = self.ease.apply(self.time as f32 / self.frames as f32);
        (self.time <= self.frames).then(|| self.from.lerp(self.to, share))
    }

    /// A move of one frame sweeps nothing.
    pub fn is_jump(&self) -> bool {
        self.frames == 1
    }
}

/// A `<spawn>`, with its numbers worked out and as it is on the field.
#[derive(Clone, Debug)]
pub struct EnemyLaunch {
    /// Its place among the level's `<spawn>`s, whose enemy and path the level knows.
    pub spawn: usize,
    pub at: Vec2,
    pub direction: f32,
    pub speed: f32,
    pub mirrored: bool,
    pub seed: u64,
    pub params: ArrayVec<f64, MOST_SPAWN_PARAMS>,
}
