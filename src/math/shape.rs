use super::{Sweep, Vec2, vec2};

/// An upright rectangle, edges included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// Its width and height.
    pub const fn size(self) -> Vec2 {
        vec2(self.max.x - self.min.x, self.max.y - self.min.y)
    }

    /// The point halfway between its corners.
    pub const fn centre(self) -> Vec2 {
        vec2((self.min.x + self.max.x) / 2.0, (self.min.y + self.max.y) / 2.0)
    }

    /// Larger by `margin` on every side; a negative margin shrinks it.
    pub const fn grown(self, margin: f32) -> Self {
        Self {
            min: vec2(self.min.x - margin, self.min.y - margin),
            max: vec2(self.max.x + margin, self.max.y + margin),
        }
    }

    /// Whether the point is inside it or on an edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// Whether a move does not lie wholly past one of its edges.
    pub(crate) fn may_meet(self, Sweep { from, to }: Sweep) -> bool {
        from.x.max(to.x) >= self.min.x
            && from.x.min(to.x) <= self.max.x
            && from.y.max(to.y) >= self.min.y
            && from.y.min(to.y) <= self.max.y
    }

    /// The point of the rectangle that is nearest to `point`.
    #[inline]
    pub fn clamp(self, point: Vec2) -> Vec2 {
        vec2(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }
}

/// How far `point` is from the nearest point of a line segment.
#[inline]
pub fn distance_to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(1e-12);
    point.distance(from + along * share.clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_segment_is_measured_from_its_side_or_its_end() {
        let (from, to) = (Vec2::ZERO, vec2(10.0, 0.0));
        assert_eq!(distance_to_segment(vec2(5.0, 2.0), from, to), 2.0);
        assert_eq!(distance_to_segment(vec2(13.0, 4.0), from, to), 5.0);
        assert_eq!(distance_to_segment(vec2(3.0, 4.0), from, from), 5.0);
    }
}
