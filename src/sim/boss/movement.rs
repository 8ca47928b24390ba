//! How a boss moves during a phase.

use crate::content::{Content, Id, Leg, Movement, Path, Phase};
use crate::math::{Ease, Random, Vec2, vec2};
use crate::sim::path_follower::PathFollower;

#[derive(Clone, Debug)]
pub(super) struct BossMovement {
    position: Vec2,
    time: u32,
    /// The ends of the current glide.
    from: Vec2,
    to: Vec2,
    follower: Option<PathFollower>,
    /// Frames spent gliding back from a dive.
    returned: u32,
    /// Whether its last move was a jump.
    pub jumped: bool,
    random: Random,
}

impl BossMovement {
    pub fn new(content: &Content, phase: Id<Phase>, seed: u64) -> Self {
        let home = content[phase].home;
        Self {
            position: home,
            time: 0,
            from: home,
            to: home,
            follower: None,
            returned: 0,
            jumped: false,
            random: Random::new(seed),
        }
    }

    pub fn advance(&mut self, content: &Content, phase: &Phase, ship: Vec2) -> Vec2 {
        self.jumped = false;
        match phase.movement {
            Movement::Still => {}
            Movement::Glide { ref points, frames, rest } => {
                self.glide(frames, rest, |_, trip| {
                    *points.get(trip % points.len().max(1)).unwrap_or(&phase.home)
                });
            }
            Movement::Wander { range, frames, rest } => {
                // Crossing to the other side of home makes every move one that a player notices.
                let side = (phase.home.x - self.position.x).signum();
                self.glide(frames, rest, |random, trip| {
                    let side = if trip == 0 { random.between(-1.0, 1.0).signum() } else { side };
                    phase.home
                        + vec2(
                            side * range.x * random.between(0.25, 1.0),
                            range.y * random.between(-1.0, 1.0),
                        )
                });
            }
            Movement::Follow { speed, range } => {
                let goal = ship.x.max(phase.home.x - range).min(phase.home.x + range);
                self.position.x +=
                    ((goal - self.position.x) * content.tuning.boss.follow_rate).max(-speed).min(speed);
            }
            Movement::Path(path) => self.fly(content, &content[path], ship),
        }
        self.time += 1;
        self.position
    }

    fn fly(&mut self, content: &Content, path: &Path, ship: Vec2) {
        let (rules, return_frames) = (&content.tuning.enemies, content.tuning.boss.dive_return_frames);
        let follower = self.follower.get_or_insert_with(|| PathFollower::new(path, rules));
        let has_dived = follower.has_ended(path) && matches!(path.legs.last(), Some(Leg::Dive { .. }));
        if has_dived && self.returned < return_frames {
            self.returned += 1;
            self.position = follower
                .position
                .lerp(path.start, Ease::InOut.apply(self.returned as f32 / return_frames as f32));
            return;
        }
        if follower.has_ended(path) && (self.returned > 0 || follower.position.distance(path.start) < 1.0) {
            (*follower, self.returned) = (PathFollower::new(path, rules), 0);
        }
        if !follower.has_ended(path) {
            self.jumped = follower.advance(path, rules, ship);
        }
        self.position = follower.position;
    }

    /// Rests, and then glides to where `goal` says for that trip.
    fn glide(&mut self, frames: u32, rest: u32, goal: impl FnOnce(&mut Random, usize) -> Vec2) {
        let (trip, time) = (self.time / rest.saturating_add(frames), self.time % rest.saturating_add(frames));
        if time == rest {
            (self.from, self.to) = (self.position, goal(&mut self.random, trip as usize));
        }
        if let Some(flown) = time.checked_sub(rest) {
            self.position = self.from.lerp(self.to, Ease::InOut.apply((flown + 1) as f32 / frames as f32));
            self.jumped = frames == 1;
        }
    }
}
