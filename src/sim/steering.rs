//! How an owner's own patterns move it, on top of its path or its phase's movement.

use crate::math::Vec2;
use crate::pattern::{Glide, Move};

/// What an owner's attacks did to it in the last step.
#[derive(Clone, Copy, Default)]
pub(super) struct Push {
    pub step: Vec2,
    pub is_jump: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Steering {
    /// How far it is from where it would be with no pattern.
    shift: Vec2,
    glide: Option<Glide>,
}

impl Steering {
    /// The latest `<moveTo>` wins.
    pub fn move_to(&mut self, from: Vec2, goal: Move) {
        self.glide = Some(Glide::new(from, goal));
    }

    /// Where a `<moveTo>` takes it in this step, and whether in a jump. While one does, nothing else moves it.
    pub fn glide(&mut self) -> Option<(Vec2, bool)> {
        let next = self.glide.as_mut().and_then(|glide| Some((glide.advance()?, glide.is_jump())));
        self.glide.take_if(|_| next.is_none());
        next
    }

    /// Its place, given where it would be with no pattern.
    pub fn place(&mut self, base: Vec2, glide_to: Option<Vec2>, push: Push) -> Vec2 {
        self.shift = glide_to.map_or(self.shift + push.step, |to| to - base);
        if self.has_moved() { glide_to.unwrap_or(base + self.shift) } else { base }
    }

    pub fn has_moved(&self) -> bool {
        self.shift != Vec2::ZERO
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    pub fn shift(&self) -> Vec2 {
        self.shift
    }

    pub fn take_shift(&mut self) -> Vec2 {
        std::mem::take(&mut self.shift)
    }
}
