//! The hit circles of an enemy or a boss.

use std::sync::Arc;

use crate::content::Hitbox;
use crate::math::{Vec2, vec2};
use crate::pattern::{Formula, Numbers};

#[derive(Clone, Debug)]
pub struct Hull {
    /// The radius of the circle at its middle.
    pub size: f32,
    others: Option<Arc<[(Vec2, f32)]>>,
}

impl Hull {
    pub(super) fn new(size: &Formula, hitboxes: &[Hitbox], mirrored: bool, numbers: &mut Numbers) -> Self {
        let size = numbers.positive(size);
        let circles = hitboxes.iter().map(|hitbox| {
            let at = numbers.point(&hitbox.at);
            (if mirrored { vec2(-at.x, at.y) } else { at }, numbers.positive(&hitbox.size))
        });
        Self { size, others: (!hitboxes.is_empty()).then(|| circles.collect()) }
    }

    /// Each circle's centre and radius, for a hull at `position` that has turned by `turn` degrees.
    pub fn circles(&self, position: Vec2, turn: f32) -> impl Iterator<Item = (Vec2, f32)> {
        let others = self.others.iter().flat_map(|others| others.iter());
        std::iter::once((position, self.size))
            .chain(others.map(move |&(at, size)| (position + at.rotated(turn), size)))
    }

    /// From its middle to its farthest edge.
    pub fn reach(&self) -> f32 {
        self.others
            .iter()
            .flat_map(|others| others.iter())
            .map(|(at, size)| at.length() + size)
            .fold(self.size, f32::max)
    }
}
