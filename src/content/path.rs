//! The ways that enemies fly.

use std::sync::Arc;

use super::Id;
use super::loader::Loader;
use super::numbers::{fixed, fixed_point};
use crate::math::{Curve, Ease, Vec2};
use crate::pattern::{Formula, Numbers, Point};
use crate::source::Element;

/// A path with a formula is laid out again for each enemy.
const MOST_POINTS_WITH_FORMULAS: usize = 256;

/// A path with its numbers worked out.
#[derive(Debug)]
pub struct Course {
    pub start: Vec2,
    pub legs: Vec<Leg>,
}

#[derive(Debug)]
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

impl Course {
    /// Points close together, up to where it ends or dives.
    pub fn outline(&self) -> impl Iterator<Item = Vec2> {
        let curves = self.legs.iter().filter_map(|leg| match leg {
            Leg::Travel { curve, .. } | Leg::Jump(curve) => Some(curve),
            Leg::Hold(_) | Leg::Dive { .. } => None,
        });
        curves.flat_map(Curve::points)
    }
}

/// A `<path>` as it is written.
pub struct Path {
    start: Point,
    speed: f32,
    steps: Vec<PathStep>,
    /// Its one course, if it has no formula.
    fixed: Option<Arc<Course>>,
}

enum PathStep {
    Move(Box<PathMove>),
    Hold(Option<Formula>),
    Dive { speed: Option<Formula>, turn_rate: Formula, frames: Formula },
}

struct PathMove {
    points: Vec<Point>,
    speed: Option<Formula>,
    to_speed: Option<Formula>,
    frames: Option<Formula>,
    ease: Ease,
    is_straight: bool,
}

impl Path {
    /// For a wave that names no path: it drifts straight down or, on the ground, stands.
    pub(super) fn plain(start: Vec2, stands: bool) -> Self {
        let course = Course { start, legs: Vec::from_iter(stands.then_some(Leg::Hold(None))) };
        Self { start: fixed_point(start), speed: 0.0, steps: Vec::new(), fixed: Some(Arc::new(course)) }
    }

    pub fn course(&self, numbers: &mut Numbers) -> Arc<Course> {
        self.fixed.clone().unwrap_or_else(|| {
            let start = numbers.point(&self.start);
            let mut pen = Pen { at: start, speed: self.speed };
            let legs = self.steps.iter().filter_map(|step| pen.leg(step, numbers)).collect();
            Arc::new(Course { start, legs })
        })
    }
}

impl Loader<'_> {
    pub(super) fn path(&mut self, element: &Element) -> Option<Id<Path>> {
        let varying_before = self.varying_numbers;
        let mut points = self.points(&element.text, &element.text_span)?;
        if points.is_empty() {
            self.report.add(
                element.error("the path has no points").hint("write them inside: <path>60,-20 90,140</path>"),
            );
            return None;
        }
        let start = points.remove(0);
        let mut steps = vec![self.path_move(element, points)];
        for step in &element.children {
            if matches!(steps.last(), Some(PathStep::Hold(None) | PathStep::Dive { .. })) {
                let problem = step.error(format!("<{}> is never reached", step.name));
                self.report.add(problem.hint("a dive, or a hold with no length, ends a path"));
            }
            steps.extend(self.path_step(step));
        }
        let points = steps
            .iter()
            .map(|step| if let PathStep::Move(leg) = step { leg.points.len() } else { 1 })
            .sum::<usize>();
        let mut path = Path { start, speed: self.tuning.defaults.path.speed, steps, fixed: None };
        if self.varying_numbers == varying_before {
            path.fixed = Some(path.course(&mut Numbers::plain(self.tuning.ranks.at(0.0))));
        } else if points > MOST_POINTS_WITH_FORMULAS {
            self.report.add(
                element
                    .error(format!("a path with a formula has at most {MOST_POINTS_WITH_FORMULAS} points")),
            );
        }
        Some(self.parts.paths.add(path))
    }

    fn path_step(&mut self, step: &Element) -> Option<PathStep> {
        match step.name.as_str() {
            "hold" => Some(PathStep::Hold(self.duration(step))),
            "dive" => Some(PathStep::Dive {
                speed: self.positive(step, "speed"),
                turn_rate: self.number(step, "turn-rate").unwrap_or_default(),
                frames: self.duration(step).unwrap_or(fixed(self.tuning.defaults.path.dive_frames)),
            }),
            "move" => {
                let points = self.points(&step.text, &step.text_span)?;
                if points.is_empty() {
                    self.report.add(
                        step.error("the move has no points").hint("write them inside: <move>90,140</move>"),
                    );
                }
                Some(self.path_move(step, points))
            }
            _ => None,
        }
    }

    fn path_move(&mut self, element: &Element, points: Vec<Point>) -> PathStep {
        PathStep::Move(Box::new(PathMove {
            points,
            ease: element.keyword("ease", &Ease::NAMES, self.report).unwrap_or_default(),
            is_straight: element.keyword("shape", &[("smooth", false), ("straight", true)], self.report)
                == Some(true),
            speed: self.positive(element, "speed"),
            to_speed: self.positive(element, "to-speed"),
            frames: self.duration(element),
        }))
    }
}

/// Where the legs so far have ended, and at what speed.
struct Pen {
    at: Vec2,
    speed: f32,
}

impl Pen {
    fn leg(&mut self, step: &PathStep, numbers: &mut Numbers) -> Option<Leg> {
        match step {
            PathStep::Move(leg) => self.travel(leg, numbers),
            PathStep::Hold(frames) => Some(Leg::Hold(frames.as_ref().map(|frames| numbers.whole(frames)))),
            PathStep::Dive { speed, turn_rate, frames } => Some(Leg::Dive {
                speed: speed.as_ref().map_or(self.speed, |speed| numbers.positive(speed)),
                turn_rate: numbers.float(turn_rate).abs(),
                frames: numbers.whole(frames),
            }),
        }
    }

    fn travel(&mut self, leg: &PathMove, numbers: &mut Numbers) -> Option<Leg> {
        let first_speed = leg.speed.as_ref().map_or(self.speed, |speed| numbers.positive(speed));
        self.speed = leg.to_speed.as_ref().map_or(first_speed, |speed| numbers.positive(speed));
        let given_frames = leg.frames.as_ref().map(|frames| numbers.whole(frames));
        let points: Vec<Vec2> = leg.points.iter().map(|point| numbers.point(point)).collect();

        let start = std::mem::replace(&mut self.at, *points.last()?);
        let curve =
            if leg.is_straight { Curve::straight(start, points) } else { Curve::smooth(start, &points) };
        if given_frames.is_some_and(|frames| frames <= 1) {
            return Some(Leg::Jump(curve));
        }
        let mean_speed = (first_speed + self.speed) / 2.0;
        let frames = given_frames.unwrap_or((curve.length() / mean_speed).round() as u32).max(1);
        Some(Leg::Travel { curve, frames, ease: leg.ease, speed_up: (self.speed - mean_speed) / mean_speed })
    }
}
