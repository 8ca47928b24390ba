use super::Vec2;

const PIECES_PER_SPAN: usize = 16;

/// A line through points that can be walked at an even speed.
#[derive(Clone, Debug)]
pub struct Curve {
    /// Each point, with its distance from the start. Never empty.
    points: Vec<(f32, Vec2)>,
}

impl Curve {
    /// Straight pieces from `start` through each of `rest`.
    pub fn straight(start: Vec2, rest: impl IntoIterator<Item = Vec2>) -> Self {
        let mut points = vec![(0.0, start)];
        for point in rest {
            let (distance, last) = points[points.len() - 1];
            if last != point {
                points.push((distance + last.distance(point), point));
            }
        }
        Self { points }
    }

    /// A Catmull-Rom spline from `start` through each of `rest`.
    pub fn smooth(start: Vec2, rest: &[Vec2]) -> Self {
        let knot = |index: usize| index.min(rest.len()).checked_sub(1).map_or(start, |index| rest[index]);
        let pieces = (0..rest.len()).flat_map(|span| {
            let knots = [knot(span.saturating_sub(1)), knot(span), knot(span + 1), knot(span + 2)];
            (1..=PIECES_PER_SPAN).map(move |piece| catmull_rom(knots, piece as f32 / PIECES_PER_SPAN as f32))
        });
        Self::straight(start, pieces)
    }

    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        self.points.iter().map(|&(_, point)| point)
    }

    pub fn length(&self) -> f32 {
        self.points[self.points.len() - 1].0
    }

    /// The point that lies `distance` along the curve, stopping at its ends.
    pub fn at(&self, distance: f32) -> Vec2 {
        let next = self.points.partition_point(|&(reached, _)| reached <= distance);
        let (start, from) = self.points[next.saturating_sub(1)];
        match self.points.get(next) {
            Some(&(end, to)) if next > 0 => from.lerp(to, (distance - start) / (end - start)),
            _ => from,
        }
    }
}

fn catmull_rom([before, from, to, after]: [Vec2; 4], t: f32) -> Vec2 {
    let (leaving, arriving, span) = ((to - before) * 0.5, (after - from) * 0.5, to - from);
    let square = span * 3.0 - leaving * 2.0 - arriving;
    let cube = leaving + arriving - span * 2.0;
    from + (leaving + (square + cube * t) * t) * t
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    #[test]
    fn a_straight_curve_is_walked_by_distance() {
        let curve = Curve::straight(Vec2::ZERO, [vec2(30.0, 40.0), vec2(30.0, 40.0), vec2(30.0, 50.0)]);
        assert_eq!(curve.length(), 60.0);
        let walked = [-5.0, 25.0, 55.0, 99.0].map(|distance| curve.at(distance));
        assert_eq!(walked, [Vec2::ZERO, vec2(15.0, 20.0), vec2(30.0, 45.0), vec2(30.0, 50.0)]);
    }

    #[test]
    fn a_smooth_curve_passes_through_its_points_without_a_corner() {
        let curve = Curve::smooth(Vec2::ZERO, &[vec2(100.0, 100.0), vec2(200.0, 0.0)]);
        let middle = curve.length() / 2.0;
        assert!(curve.at(middle).distance(vec2(100.0, 100.0)) < 0.01);
        assert!(curve.at(middle + 3.0).y > 99.0);
        assert!(curve.at(curve.length()).distance(vec2(200.0, 0.0)) < 0.01);
    }
}
