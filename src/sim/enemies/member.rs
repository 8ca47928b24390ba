//! Enemies that fly a wave's path, or stand on the ground.

use crate::content::{Id, Layout, Wave};
use crate::math::{FIELD, Vec2, vec2};
use crate::sim::context::Context;
use crate::sim::path_follower::PathFollower;

/// An enemy's place in its wave.
#[derive(Clone, Debug)]
pub struct WaveMember {
    pub wave: Id<Wave>,
    /// The wave's place in the timeline.
    pub step: usize,
    pub index: u32,
    pub count: u32,
    pub layout: Layout,
    pub offset: Vec2,
    /// If it is on the ground, how far that had scrolled when it came.
    pub ground: Option<f64>,
    pub follower: PathFollower,
}

impl WaveMember {
    fn offset_at(&self, scrolled: f64, age: u32) -> Vec2 {
        let offset = self.offset + self.layout.place(self.index, self.count, age);
        self.ground.map_or(offset, |then| offset + Vec2::DOWN * (scrolled - then) as f32)
    }

    pub fn position(&self, scrolled: f64, age: u32, mirrored: bool) -> Vec2 {
        mirror_if(mirrored, self.follower.position + self.offset_at(scrolled, age))
    }

    /// Gives whether the move was a jump.
    pub(in crate::sim) fn advance(&mut self, cx: Context, age: u32, mirrored: bool) -> bool {
        let ship = mirror_if(mirrored, cx.fight.ship) - self.offset_at(cx.scrolled, age);
        self.follower.advance(&cx.content.tuning.enemies, ship)
    }

    pub fn is_leaving(&self, scrolled: f64, age: u32) -> bool {
        self.follower.is_leaving(self.offset_at(scrolled, age))
    }

    /// Points along its path, as it flies it.
    pub fn outline(&self, scrolled: f64, age: u32, mirrored: bool) -> impl Iterator<Item = Vec2> {
        let offset = self.offset_at(scrolled, age);
        self.follower.course.outline().map(move |point| mirror_if(mirrored, point + offset))
    }
}

fn mirror_if(mirrored: bool, point: Vec2) -> Vec2 {
    if mirrored { vec2(FIELD.max.x - point.x, point.y) } else { point }
}
