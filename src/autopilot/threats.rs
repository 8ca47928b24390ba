//! What is about to come near the ship, if everything keeps its course.
//!
//! As in the rules, a gap is the closest approach along a whole move, and not only at its frames.

use super::moves::{MOVES, Move};
use crate::math::{FIELD, Vec2, distance_to_segment, vec2};
use crate::pattern::Threat;
use crate::sim::{Body, World};

/// A laser that moves faster than this may be noticed late.
const LASER_SPEED: f32 = 7.0;
/// A capsule shorter than this, such as a piece of a curved laser, counts as a circle.
const SHORT: f32 = 8.0;

/// One value for each [`Move`].
type Each<T> = [T; MOVES];

#[derive(Clone, Debug, Default)]
pub struct Threats(pub Vec<Threat>);

/// What a move leads to. Gaps are from edge to edge.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub choice: Move,
    pub end: Vec2,
    /// The least gap while the move lasts.
    pub gap: f32,
    /// The least gap from then to the horizon, by stopping or by going on, whichever is better.
    pub gap_after: f32,
}

/// Straight paths over the same span of frames, one for each move.
struct Paths {
    from: Each<Vec2>,
    velocity: Each<Vec2>,
    start: f32,
    frames: f32,
}

impl Threats {
    /// Collects the threats that may come within `range` of the ship's place in so many frames.
    pub fn gather(&mut self, world: &World, range: f32, frames: f32) {
        let ship = world.ship().position;
        self.0.clear();
        let mut consider = |mut threat: Threat| {
            if threat.from.distance(threat.to) < SHORT && threat.delay == 0 {
                threat.to = threat.from;
            }
            if !is_round(&threat) || passing_gap(&threat, ship, frames) < range {
                self.0.push(threat);
            }
        };
        world.bullets().bullets_near(ship, range, frames, &mut consider);
        world.bullets().lasers_near(ship, range + LASER_SPEED * frames, &mut consider);
        world.bodies().map(threat_of).for_each(consider);
    }

    /// Each move from `from`, held for `stride` frames and then followed up to `horizon`.
    pub fn forecasts(
        &self,
        world: &World,
        from: Vec2,
        stride: f32,
        horizon: f32,
    ) -> impl Iterator<Item = Forecast> {
        let (field, rest) = (FIELD.grown(-world.content().tuning.ship.margin), horizon - stride);
        let (mut first, mut onward) = (Paths::still([from; MOVES], 0.0, stride), [Vec2::ZERO; MOVES]);
        let mut ends = [from; MOVES];
        for (index, choice) in Move::all().enumerate() {
            let velocity = world.ship_destination(FIELD.centre(), choice.keys()) - FIELD.centre();
            ends[index] = field.clamp(from + velocity * stride);
            first.velocity[index] = (ends[index] - from) / stride;
            onward[index] = (field.clamp(from + velocity * horizon) - ends[index]) / rest;
        }
        let stopped = Paths::still(ends, stride, rest);
        let [gaps, stopping, going_on] =
            [&first, &stopped, &Paths { velocity: onward, ..stopped }].map(|f| self.gaps(f));
        let radius = world.ship_kind().hit_radius;
        Move::all().enumerate().map(move |(index, choice)| Forecast {
            choice,
            end: ends[index],
            gap: gaps[index] - radius,
            gap_after: stopping[index].max(going_on[index]) - radius,
        })
    }

    fn gaps(&self, paths: &Paths) -> Each<f32> {
        let mut gaps = [f32::INFINITY; MOVES];
        for threat in &self.0 {
            if is_round(threat) {
                paths.pass_circle(threat, &mut gaps)
            } else {
                paths.pass_laser(threat, &mut gaps)
            }
        }
        gaps
    }
}

impl Paths {
    fn still(from: Each<Vec2>, start: f32, frames: f32) -> Self {
        Self { from, velocity: [Vec2::ZERO; MOVES], start, frames }
    }

    /// The search spends much of its time here, so it is plain arithmetic that the compiler can vectorise.
    fn pass_circle(&self, threat: &Threat, gaps: &mut Each<f32>) {
        let (centre, drift) = (threat.from + threat.velocity * self.start, threat.velocity);
        for (index, least) in gaps.iter_mut().enumerate() {
            let (from, velocity) = (self.from[index], self.velocity[index]);
            let (x, y, dx, dy) =
                (centre.x - from.x, centre.y - from.y, drift.x - velocity.x, drift.y - velocity.y);
            let time = -(x * dx + y * dy) / (dx * dx + dy * dy + 1e-6);
            let time = if time < 0.0 {
                0.0
            } else if time > self.frames {
                self.frames
            } else {
                time
            };
            let gap = vec2(x + dx * time, y + dy * time).length() - threat.radius;
            *least = if gap < *least { gap } else { *least };
        }
    }

    /// A laser that still warns may be crossed, but a path that ends on it counts as hit.
    fn pass_laser(&self, threat: &Threat, gaps: &mut Each<f32>) {
        let unlit = (threat.delay as f32 - self.start).max(0.0);
        if unlit > self.frames && self.start == 0.0 {
            return;
        }
        for (index, least) in gaps.iter_mut().enumerate() {
            // The ship's path, as seen from the moving laser.
            let path = [unlit.min(self.frames), self.frames].map(|time| {
                self.from[index] + self.velocity[index] * time - threat.velocity * (self.start + time)
            });
            *least = least.min(distance_between_segments(path, [threat.from, threat.to]) - threat.radius);
        }
    }
}

impl Forecast {
    /// 0 with room to spare, up to three times `caution` when it is tight, and more if it breaks the margin.
    pub fn danger(&self, margin: f32, caution: f32) -> f32 {
        let tightness = |slack: f32, roomy: f32| {
            let share = (1.0 - slack / roomy).max(0.0);
            caution * share * share
        };
        let (slack, slack_after) = (self.gap - margin, self.gap_after - margin);
        let now = if slack < 0.0 { 20.0 - 4.0 * slack } else { tightness(slack, 6.0) };
        now + if slack_after < 0.0 { 3.0 - 0.4 * slack_after } else { 2.0 * tightness(slack_after, 8.0) }
    }
}

pub fn threat_of(Body { position, velocity, radius }: Body) -> Threat {
    Threat { from: position, to: position, radius, velocity, delay: 0 }
}

fn distance_between_segments(one: [Vec2; 2], other: [Vec2; 2]) -> f32 {
    let straddles = |[from, to]: [Vec2; 2], ends: [Vec2; 2]| {
        ends.map(|end| (to - from).perpendicular().dot(end - from)).iter().product::<f32>() < 0.0
    };
    if straddles(one, other) && straddles(other, one) {
        return 0.0;
    }
    let nearest = |[from, to]: [Vec2; 2], ends: [Vec2; 2]| ends.map(|end| distance_to_segment(end, from, to));
    nearest(one, other).into_iter().chain(nearest(other, one)).fold(f32::INFINITY, f32::min)
}

fn is_round(threat: &Threat) -> bool {
    threat.from == threat.to && threat.delay == 0
}

/// How near a threat comes to a point in so many frames.
pub fn passing_gap(threat: &Threat, point: Vec2, frames: f32) -> f32 {
    if !is_round(threat) {
        return threat.distance(point);
    }
    Threat { to: threat.from + threat.velocity * frames, ..*threat }.distance(point)
}
