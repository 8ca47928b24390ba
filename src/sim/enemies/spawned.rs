//! Enemies that a pattern has launched.

use crate::math::{Vec2, vec2};
use crate::sim::context::Context;
use crate::sim::path_follower::PathFollower;
use crate::sim::target::Foe;

#[derive(Clone, Debug)]
pub struct Spawned {
    /// Its place among the level's `<spawn>`s.
    pub spawn: usize,
    /// It leaves with its parent, unless it outlives it.
    pub bound_to: Option<Foe>,
    /// All that a boss's phase has brought leaves with that phase.
    pub is_of_phase: bool,
    pub way: Way,
}

#[derive(Clone, Debug)]
pub enum Way {
    Free {
        direction: f32,
        speed: f32,
    },
    /// The path is moved so that it starts at `origin`.
    Path {
        follower: PathFollower,
        origin: Vec2,
    },
}

impl Spawned {
    /// Its direction and speed, if it flies free.
    pub fn flight(&self) -> Option<(f32, f32)> {
        if let Way::Free { direction, speed } = self.way { Some((direction, speed)) } else { None }
    }

    /// Notes a move that its pattern has made, so that it flies on so when that pattern stops.
    pub fn keep_flying(&mut self, step: Vec2) {
        if let Way::Free { direction, speed } = &mut self.way {
            *speed = step.length();
            if *speed > 0.0 {
                *direction = step.direction();
            }
        }
    }

    /// Its next place, and whether that is reached in a jump.
    pub(in crate::sim) fn advance(&mut self, cx: Context, from: Vec2, mirrored: bool) -> (Vec2, bool) {
        match &mut self.way {
            Way::Free { direction, speed } => (from + Vec2::toward(*direction) * *speed, false),
            Way::Path { follower, origin } => {
                let (flip, start) =
                    (|way: Vec2| if mirrored { vec2(-way.x, way.y) } else { way }, follower.course.start);
                let jumped =
                    follower.advance(&cx.content.tuning.enemies, start + flip(cx.fight.ship - *origin));
                (*origin + flip(follower.position - start), jumped)
            }
        }
    }

    pub fn is_on_its_path(&self) -> bool {
        matches!(&self.way, Way::Path { follower, .. } if !follower.has_ended())
    }
}
