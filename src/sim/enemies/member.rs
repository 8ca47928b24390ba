//! Enemies that fly a wave's path.

use crate::content::{Content, Id, Wave};
use crate::math::{FIELD, Vec2, vec2};
use crate::sim::path_follower::PathFollower;

/// An enemy's place in its wave.
#[derive(Clone, Copy, Debug)]
pub struct WaveMember {
    pub wave: Id<Wave>,
    /// The wave's place in the timeline.
    pub step: usize,
    pub index: u32,
    pub count: u32,
    pub offset: Vec2,
    pub follower: PathFollower,
}

impl WaveMember {
    fn offset_at(&self, content: &Content, age: u32) -> Vec2 {
        self.offset + content[self.wave].layout.place(self.index, self.count, age)
    }

    pub fn position(&self, content: &Content, age: u32, mirrored: bool) -> Vec2 {
        mirror_if(mirrored, self.follower.position + self.offset_at(content, age))
    }

    /// Gives whether the move was a jump.
    pub fn advance(&mut self, content: &Content, age: u32, mirrored: bool, ship: Vec2) -> bool {
        let ship = mirror_if(mirrored, ship) - self.offset_at(content, age);
        self.follower.advance(&content[content[self.wave].path], &content.tuning.enemies, ship)
    }

    pub fn is_leaving(&self, content: &Content, age: u32) -> bool {
        self.follower.is_leaving(&content[content[self.wave].path], self.offset_at(content, age))
    }

    /// Points along its path, as it flies it.
    pub fn outline(&self, content: &Content, age: u32, mirrored: bool) -> impl Iterator<Item = Vec2> {
        let offset = self.offset_at(content, age);
        content[content[self.wave].path].outline().map(move |point| mirror_if(mirrored, point + offset))
    }
}

fn mirror_if(mirrored: bool, point: Vec2) -> Vec2 {
    if mirrored { vec2(FIELD.max.x - point.x, point.y) } else { point }
}
