//! Moves that take one frame, and how near two of them come.

use super::Vec2;

/// A straight move at an even speed. Times along it run from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sweep {
    pub from: Vec2,
    pub to: Vec2,
}

impl Sweep {
    #[inline]
    pub const fn still(at: Vec2) -> Self {
        Self { from: at, to: at }
    }

    #[inline]
    pub fn step(self) -> Vec2 {
        self.to - self.from
    }

    #[inline]
    pub fn at(self, time: f32) -> Vec2 {
        self.from.lerp(self.to, time)
    }

    /// The time at which it passes nearest to a point.
    #[inline]
    pub fn time_nearest(self, point: Vec2) -> f32 {
        let step = self.step();
        ((point - self.from).dot(step) / step.length_squared().max(1e-12)).clamp(0.0, 1.0)
    }

    /// The least distance to something that makes its own move in the same time, and when that is.
    #[inline]
    pub fn approach(self, other: Self) -> (f32, f32) {
        // Counted back from the end, two things that keep still are exactly as far apart as their places.
        let back = Self { from: self.to - other.to, to: self.from - other.from };
        let earlier = back.time_nearest(Vec2::ZERO);
        (back.at(earlier).length(), 1.0 - earlier)
    }

    /// The time on each of two tracks at which they lie nearest, whenever each is passed.
    pub fn nearest_times(self, other: Self) -> (f32, f32) {
        let cross = |one: Vec2, other: Vec2| one.perpendicular().dot(other);
        let (between, slant) = (other.from - self.from, cross(self.step(), other.step()));
        let crossing = (cross(between, other.step()) / slant, cross(between, self.step()) / slant);
        let gap = |(own, others): (f32, f32)| (self.at(own) - other.at(others)).length_squared();
        let candidates = [
            (0.0, other.time_nearest(self.from)),
            (self.time_nearest(other.from), 0.0),
            (self.time_nearest(other.to), 1.0),
            crossing,
        ];
        let on_both = |(own, others): &(f32, f32)| (0.0..=1.0).contains(own) && (0.0..=1.0).contains(others);
        let end = (1.0, other.time_nearest(self.to));
        candidates
            .into_iter()
            .filter(on_both)
            .fold(end, |best, next| if gap(next) < gap(best) { next } else { best })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    const ACROSS: Sweep = Sweep { from: vec2(0.0, 0.0), to: vec2(20.0, 0.0) };

    #[test]
    fn two_moves_meet_only_if_they_are_there_at_once() {
        assert_eq!(ACROSS.approach(Sweep { from: vec2(10.0, -8.0), to: vec2(10.0, 8.0) }), (0.0, 0.5));
        assert_eq!(ACROSS.approach(Sweep { from: vec2(5.0, 0.0), to: vec2(25.0, 0.0) }).0, 5.0);
        assert_eq!(ACROSS.approach(Sweep::still(vec2(15.0, 3.0))), (3.0, 0.75));
    }

    #[test]
    fn tracks_are_nearest_where_they_cross_or_end() {
        assert_eq!(ACROSS.nearest_times(Sweep { from: vec2(5.0, -6.0), to: vec2(5.0, 2.0) }), (0.25, 0.75));
        assert_eq!(ACROSS.nearest_times(Sweep { from: vec2(5.0, 2.0), to: vec2(5.0, 9.0) }), (0.25, 0.0));
        assert_eq!(ACROSS.nearest_times(Sweep::still(vec2(30.0, 0.0))).0, 1.0);
    }
}
