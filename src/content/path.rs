//! The ways that enemies fly.

use super::Id;
use super::loader::Loader;
use super::values::{duration, positive};
use crate::math::{Curve, Ease, Vec2};
use crate::source::{Element, Report};

pub struct Path {
    pub start: Vec2,
    pub legs: Vec<Leg>,
}

pub enum Leg {
    /// `speed_up` is 0 at an even speed, 1 for a start from rest and -1 for a stop.
    Travel { curve: Curve, frames: u32, ease: Ease, speed_up: f32 },
    /// A move that is given a single frame.
    Jump(Curve),
    /// For ever, if it has no length.
    Hold(Option<u32>),
    /// Heads for the ship, and keeps turning toward it for `frames`.
    Dive { speed: f32, turn_rate: f32, frames: u32 },
}

impl Path {
    /// Points close together, up to where it ends or dives.
    pub fn outline(&self) -> impl Iterator<Item = Vec2> {
        let curves = self.legs.iter().filter_map(|leg| match leg {
            Leg::Travel { curve, .. } | Leg::Jump(curve) => Some(curve),
            Leg::Hold(_) | Leg::Dive { .. } => None,
        });
        curves.flat_map(Curve::points)
    }

    /// For a wave that names no path: straight down the middle.
    pub(super) fn straight_down(start: Vec2) -> Self {
        Self { start, legs: Vec::new() }
    }
}

impl Loader<'_> {
    pub(super) fn path(&mut self, element: &Element) -> Option<Id<Path>> {
        let report = &mut *self.report;
        let points: Vec<Vec2> = element.parse_text(report)?;
        let no_start =
            || element.error("the path has no points").hint("write them inside: <path>60,-20 90,140</path>");
        let (&start, rest) = report.ok(points.split_first().ok_or_else(no_start))?;
        let mut pen = Pen {
            at: start,
            speed: self.tuning.defaults.path.speed,
            dive_frames: self.tuning.defaults.path.dive_frames,
        };
        let mut legs = Vec::from_iter(pen.travel(element, rest, report));
        for step in &element.children {
            if matches!(legs.last(), Some(Leg::Hold(None) | Leg::Dive { .. })) {
                let problem = step.error(format!("<{}> is never reached", step.name));
                report.add(problem.hint("a dive, or a hold with no length, ends a path"));
            }
            legs.extend(pen.leg(step, report));
        }
        Some(self.parts.paths.add(Path { start, legs }))
    }
}

/// Where the legs so far have ended, and at what speed.
struct Pen {
    at: Vec2,
    speed: f32,
    dive_frames: u32,
}

impl Pen {
    fn leg(&mut self, step: &Element, report: &mut Report) -> Option<Leg> {
        match step.name.as_str() {
            "hold" => Some(Leg::Hold(duration(step, report))),
            "dive" => Some(Leg::Dive {
                speed: positive(step, "speed", report).unwrap_or(self.speed),
                turn_rate: step.get("turn-rate", report).map_or(0.0, f32::abs),
                frames: duration(step, report).unwrap_or(self.dive_frames),
            }),
            "move" => {
                let points: Vec<Vec2> = step.parse_text(report)?;
                if points.is_empty() {
                    report.add(
                        step.error("the move has no points").hint("write them inside: <move>90,140</move>"),
                    );
                }
                self.travel(step, &points, report)
            }
            _ => None,
        }
    }

    fn travel(&mut self, element: &Element, points: &[Vec2], report: &mut Report) -> Option<Leg> {
        let eases = [("none", Ease::Linear), ("in", Ease::In), ("out", Ease::Out), ("in-out", Ease::InOut)];
        let ease = element.keyword("ease", &eases, report).unwrap_or_default();
        let is_straight =
            element.keyword("shape", &[("smooth", false), ("straight", true)], report) == Some(true);
        let first_speed = positive(element, "speed", report).unwrap_or(self.speed);
        self.speed = positive(element, "to-speed", report).unwrap_or(first_speed);
        let given_frames = duration(element, report);

        let start = std::mem::replace(&mut self.at, *points.last()?);
        let curve = if is_straight {
            Curve::straight(start, points.iter().copied())
        } else {
            Curve::smooth(start, points)
        };
        if given_frames.is_some_and(|frames| frames <= 1) {
            return Some(Leg::Jump(curve));
        }
        let mean_speed = (first_speed + self.speed) / 2.0;
        let frames = given_frames.unwrap_or((curve.length() / mean_speed).round() as u32).max(1);
        Some(Leg::Travel { curve, frames, ease, speed_up: (self.speed - mean_speed) / mean_speed })
    }
}
