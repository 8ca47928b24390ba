//! Flying along a path.

use crate::content::{Leg, Path};
use crate::math::{FIELD, Vec2, shorter_turn};

/// Past its path's end nothing flies slower than this, so everything leaves in the end.
const LEAST_PARTING_SPEED: f32 = 1.0;
const SPEED_WITH_NO_PATH: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub position: Vec2,
    velocity: Vec2,
    leg: usize,
    /// Frames into the leg.
    time: u32,
}

impl Flight {
    pub fn new(path: &Path) -> Self {
        Self { position: path.start, velocity: Vec2::DOWN * SPEED_WITH_NO_PATH, leg: 0, time: 0 }
    }

    pub fn has_ended(&self, path: &Path) -> bool {
        self.leg >= path.legs.len()
    }

    /// `ship` is where a dive heads, in the path's own coordinates.
    pub fn advance(&mut self, path: &Path, ship: Vec2) {
        self.time += 1;
        let length = match path.legs.get(self.leg) {
            Some(&Leg::Travel { ref curve, frames, ease, speed_up }) => {
                let time = self.time as f32 / frames as f32;
                let next = curve.at(curve.length() * ease.apply(time + speed_up * time * (time - 1.0)));
                self.velocity = next - self.position;
                self.position = next;
                Some(frames)
            }
            Some(&Leg::Hold(frames)) => {
                // What ends its path with a hold goes back the way that enemies come.
                self.velocity = Vec2::UP * SPEED_WITH_NO_PATH;
                frames
            }
            Some(&Leg::Dive { speed, turn_rate, frames }) => {
                let (heading, aim) = (self.velocity.direction(), (ship - self.position).direction());
                let turn = shorter_turn(heading, aim);
                let turn = if self.time == 1 { turn } else { turn.clamp(-turn_rate, turn_rate) };
                self.velocity = Vec2::toward(heading + turn) * speed;
                self.position += self.velocity;
                Some(frames)
            }
            None => {
                let speed = self.velocity.length();
                if speed < LEAST_PARTING_SPEED {
                    self.velocity = self.velocity.unit_or(Vec2::UP) * (speed + 0.05).min(LEAST_PARTING_SPEED);
                }
                self.position += self.velocity;
                None
            }
        };
        if length.is_some_and(|frames| self.time >= frames) {
            (self.leg, self.time) = (self.leg + 1, 0);
        }
    }

    /// Whether its path has ended, and it is drawing away from the middle of the field.
    pub fn is_leaving(&self, path: &Path, offset: Vec2) -> bool {
        self.has_ended(path) && self.velocity.dot(FIELD.centre() - (self.position + offset)) <= 0.0
    }
}
