//! How a boss moves during a phase.

use std::sync::Arc;

use crate::content::{Content, Leg, Movement, Phase};
use crate::math::{Ease, Random, Vec2, vec2};
use crate::pattern::Numbers;
use crate::sim::path_follower::PathFollower;

#[derive(Clone, Debug)]
pub(super) struct BossMovement {
    /// Where the boss goes before the phase begins.
    pub home: Vec2,
    kind: Kind,
    position: Vec2,
    time: u32,
    /// The ends of the current glide.
    from: Vec2,
    to: Vec2,
    /// Whether its last move was a jump.
    pub jumped: bool,
    random: Random,
}

/// A [`Movement`] with its numbers worked out.
#[derive(Clone, Debug)]
enum Kind {
    Still,
    Glide(Arc<[Vec2]>, Trip),
    Wander(Vec2, Trip),
    Follow {
        speed: f32,
        range: f32,
    },
    /// `returned` counts the frames spent gliding back from a dive.
    Path {
        follower: PathFollower,
        returned: u32,
    },
}

/// A rest, and then a glide.
#[derive(Clone, Copy, Debug)]
struct Trip {
    rest: u32,
    frames: u32,
}

impl Trip {
    fn length(self) -> u32 {
        self.rest.saturating_add(self.frames)
    }
}

impl BossMovement {
    pub fn new(content: &Content, phase: &Phase, numbers: &mut Numbers, seed: u64) -> Self {
        let trip = |numbers: &mut Numbers, frames, rest| Trip {
            frames: numbers.whole(frames).max(1),
            rest: numbers.whole(rest),
        };
        let kind = match &phase.movement {
            Movement::Still => Kind::Still,
            Movement::Glide { points, frames, rest } => Kind::Glide(
                points.iter().map(|point| numbers.point(point)).collect(),
                trip(numbers, frames, rest),
            ),
            Movement::Wander { range, frames, rest } => {
                Kind::Wander(numbers.point(range), trip(numbers, frames, rest))
            }
            Movement::Follow { speed, range } => {
                Kind::Follow { speed: numbers.positive(speed), range: numbers.positive(range) }
            }
            Movement::Path(path) => Kind::Path {
                follower: PathFollower::new(content[*path].course(numbers), &content.tuning.enemies),
                returned: 0,
            },
        };
        let home = if let Kind::Path { follower, .. } = &kind {
            follower.position
        } else {
            numbers.point(&phase.home)
        };
        Self {
            home,
            kind,
            position: home,
            time: 0,
            from: home,
            to: home,
            jumped: false,
            random: Random::new(seed),
        }
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The points that it flies through, if they are fixed.
    pub fn outline(&self) -> Vec<Vec2> {
        match &self.kind {
            Kind::Path { follower, .. } => follower.course.outline().collect(),
            Kind::Glide(points, _) => points.iter().chain(points.first()).copied().collect(),
            Kind::Still | Kind::Wander(..) | Kind::Follow { .. } => Vec::new(),
        }
    }

    /// Goes on from another place, with a fresh rest. A path cannot, and says so.
    pub fn resume_at(&mut self, position: Vec2) -> bool {
        match self.kind {
            Kind::Path { .. } => return false,
            Kind::Glide(_, trip) | Kind::Wander(_, trip) => self.time -= self.time % trip.length(),
            Kind::Still | Kind::Follow { .. } => {}
        }
        self.position = position;
        true
    }

    pub fn advance(&mut self, content: &Content, ship: Vec2) {
        let home = self.home;
        self.jumped = false;
        match self.kind {
            Kind::Still => {}
            Kind::Glide(ref points, trip) => {
                let goal =
                    *points.get((self.time / trip.length()) as usize % points.len().max(1)).unwrap_or(&home);
                self.glide(trip, |_| goal);
            }
            Kind::Wander(range, trip) => {
                // Crossing to the other side of home makes every move one that a player notices.
                let (side, is_first) = ((home.x - self.position.x).signum(), self.time < trip.length());
                self.glide(trip, |random| {
                    let side = if is_first { random.between(-1.0, 1.0).signum() } else { side };
                    home + vec2(
                        side * range.x * random.between(0.25, 1.0),
                        range.y * random.between(-1.0, 1.0),
                    )
                });
            }
            Kind::Follow { speed, range } => {
                let goal = ship.x.max(home.x - range).min(home.x + range);
                self.position.x +=
                    ((goal - self.position.x) * content.tuning.boss.follow_rate).max(-speed).min(speed);
            }
            Kind::Path { ref mut follower, ref mut returned } => {
                (self.position, self.jumped) = fly(content, follower, returned, ship);
            }
        }
        self.time += 1;
    }

    fn glide(&mut self, trip: Trip, goal: impl FnOnce(&mut Random) -> Vec2) {
        let time = self.time % trip.length();
        if time == trip.rest {
            (self.from, self.to) = (self.position, goal(&mut self.random));
        }
        if let Some(flown) = time.checked_sub(trip.rest) {
            self.position =
                self.from.lerp(self.to, Ease::InOut.apply((flown + 1) as f32 / trip.frames as f32));
            self.jumped = trip.frames == 1;
        }
    }
}

/// Gives the next place on a path, and whether it is reached in a jump.
fn fly(content: &Content, follower: &mut PathFollower, returned: &mut u32, ship: Vec2) -> (Vec2, bool) {
    let (rules, return_frames) = (&content.tuning.enemies, content.tuning.boss.dive_return_frames);
    let (start, has_ended) = (follower.course.start, follower.has_ended());
    if has_ended && matches!(follower.course.legs.last(), Some(Leg::Dive { .. })) && *returned < return_frames
    {
        *returned += 1;
        return (
            follower.position.lerp(start, Ease::InOut.apply(*returned as f32 / return_frames as f32)),
            false,
        );
    }
    if has_ended && (*returned > 0 || follower.position.distance(start) < 1.0) {
        (*follower, *returned) = (PathFollower::new(Arc::clone(&follower.course), rules), 0);
    }
    let jumped = !follower.has_ended() && follower.advance(rules, ship);
    (follower.position, jumped)
}
