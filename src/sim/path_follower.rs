//! Flying along a path.

use std::sync::Arc;

use crate::content::{Course, EnemyTuning, Leg};
use crate::math::{FIELD, Vec2, shorter_turn};

#[derive(Clone, Debug)]
pub struct PathFollower {
    pub course: Arc<Course>,
    pub position: Vec2,
    velocity: Vec2,
    leg: usize,
    /// Frames into the leg.
    time: u32,
}

impl PathFollower {
    pub fn new(course: Arc<Course>, rules: &EnemyTuning) -> Self {
        Self { position: course.start, course, velocity: Vec2::DOWN * rules.drift_speed, leg: 0, time: 0 }
    }

    pub fn has_ended(&self) -> bool {
        self.leg >= self.course.legs.len()
    }

    /// `ship` is where a dive heads, in the path's own coordinates. Gives whether the move was a jump.
    pub fn advance(&mut self, rules: &EnemyTuning, ship: Vec2) -> bool {
        let jumps = matches!(self.course.legs.get(self.leg), Some(Leg::Jump(_)));
        self.time += 1;
        let length = match self.course.legs.get(self.leg) {
            Some(&Leg::Travel { ref curve, frames, ease, speed_up }) => {
                let time = self.time as f32 / frames as f32;
                let next = curve.at(curve.length() * ease.apply(time + speed_up * time * (time - 1.0)));
                self.velocity = next - self.position;
                self.position = next;
                Some(frames)
            }
            Some(Leg::Jump(curve)) => {
                let next = curve.at(curve.length());
                (self.velocity, self.position) = (next - self.position, next);
                Some(1)
            }
            Some(&Leg::Hold(frames)) => {
                // What ends its path with a hold goes back the way that enemies come.
                self.velocity = Vec2::UP * rules.drift_speed;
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
                if speed < rules.least_exit_speed {
                    self.velocity = self.velocity.unit_or(Vec2::UP)
                        * (speed + rules.exit_acceleration).min(rules.least_exit_speed);
                }
                self.position += self.velocity;
                None
            }
        };
        if length.is_some_and(|frames| self.time >= frames) {
            (self.leg, self.time) = (self.leg + 1, 0);
        }
        jumps
    }

    /// Whether its path has ended, and it is drawing away from the middle of the field.
    pub fn is_leaving(&self, offset: Vec2) -> bool {
        self.has_ended() && self.velocity.dot(FIELD.centre() - (self.position + offset)) <= 0.0
    }
}
