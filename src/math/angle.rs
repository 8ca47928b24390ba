//! Trigonometry in degrees, built from operations that IEEE 754 defines exactly.

use std::f32::consts::PI;
use std::hint::select_unpredictable as select;

/// Adding this pushes the fraction out of an `f32`, which rounds it to a whole number.
const ROUNDER: f32 = 12_582_912.0;

/// The sine and cosine of an angle within a million degrees of zero: exact at quarter turns,
/// and within 3e-7 elsewhere. It has no branches, so loops over it vectorise.
#[inline(always)]
pub fn sin_cos(degrees: f32) -> (f32, f32) {
    let shifted = degrees * (1.0 / 90.0) + ROUNDER;
    sin_cos_near_quarter(shifted.to_bits(), (degrees - (shifted - ROUNDER) * 90.0) * (PI / 180.0))
}

/// The sine and cosine of some quarter turns and `x` radians more, where `x` is within an eighth of a turn.
#[inline(always)]
pub fn sin_cos_near_quarter(quarter: u32, x: f32) -> (f32, f32) {
    // Grouped so that few of the products wait for one another.
    let x2 = x * x;
    let x4 = x2 * x2;
    let sine = x + x * x2 * ((-1.0 / 6.0 + x2 * (1.0 / 120.0)) + x4 * (-1.0 / 5089.0));
    let cosine = (1.0 - 0.5 * x2) + x4 * ((1.0 / 24.0 + x2 * (-1.0 / 720.0)) + x4 * (1.0 / 40320.0));
    let (sine, cosine) = if quarter & 1 == 0 { (sine, cosine) } else { (cosine, sine) };
    let negated_in_far_half =
        |value: f32, quarter: u32| f32::from_bits(value.to_bits() ^ (quarter & 2) << 30);
    (negated_in_far_half(sine, quarter), negated_in_far_half(cosine, quarter.wrapping_add(1)))
}

#[inline]
pub fn sin(degrees: f32) -> f32 {
    sin_cos(degrees).0
}

#[inline]
pub fn cos(degrees: f32) -> f32 {
    sin_cos(degrees).1
}

/// The angle in degrees, from -180 to 180, whose tangent is `opposite / adjacent`.
#[inline]
pub fn atan2(opposite: f32, adjacent: f32) -> f32 {
    libm::atan2f(opposite, adjacent) * (180.0 / PI)
}

/// The bits of [`atan2`], by libm's method and constants but with no branches. It is slower for one angle, but
/// loops over it vectorise.
#[inline(always)]
pub fn atan2_branchless(opposite: f32, adjacent: f32) -> f32 {
    /// What `PI` lacks of the true value.
    const PI_ERROR: f32 = -8.742278e-8;
    let (rise, run) = (opposite.abs(), adjacent.abs());
    // The quotient of two zeros, or of two infinities, is not a number.
    let slope = select(rise == run, select(rise == 0.0, 0.0, 1.0), rise / run);
    let acute = atan(slope);
    let radians = select(adjacent.is_sign_negative(), PI - (acute - PI_ERROR), acute);
    let is_steep = (run.to_bits() + (26 << 23) < rise.to_bits()) | (run == 0.0) | (rise == f32::INFINITY);
    let is_upright = is_steep & (slope > 1.0) & (adjacent != 1.0);
    select(is_upright, PI / 2.0, radians).copysign(opposite) * (180.0 / PI)
}

/// In radians, for a slope that is not negative.
#[inline(always)]
fn atan(slope: f32) -> f32 {
    const ALMOST_UPRIGHT: f32 = (PI / 2.0).next_down();
    // It is measured from the nearest of five known angles, each of which is held in two parts.
    let nearest = |first: f32, second: f32, third: f32, fourth: f32, fifth: f32| {
        let low = select(slope >= 0.4375, second, first);
        let high = select(slope >= 2.4375, fifth, select(slope >= 1.1875, fourth, third));
        select(slope >= 0.6875, high, low)
    };
    let high = nearest(0.0, 0.4636476, (PI / 4.0).next_down(), 0.9827937, ALMOST_UPRIGHT);
    let low = nearest(0.0, 5.0121582e-9, 3.7748947e-8, 3.4473217e-8, 7.5497894e-8);
    // The tangent of the difference.
    let x = nearest(slope, 2.0 * slope - 1.0, slope - 1.0, slope - 1.5, -1.0)
        / nearest(1.0, 2.0 + slope, slope + 1.0, 1.0 + 1.5 * slope, slope);
    let x2 = x * x;
    let x4 = x2 * x2;
    let odd = x2 * (0.33333328 + x4 * (0.14253636 + x4 * 0.061687607));
    let even = x4 * (-0.19999158 + x4 * -0.106480174);
    select(slope >= (1 << 26) as f32, ALMOST_UPRIGHT, high - ((x * (odd + even) - low) - x))
}

/// The turn, from -180 to 180 degrees, that leads from one direction to another.
#[inline]
pub fn shorter_turn(from: f32, to: f32) -> f32 {
    let turn = to - from;
    turn - 360.0 * (turn * (1.0 / 360.0) + ROUNDER - ROUNDER)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quarter_turns_are_exact() {
        let found = [0.0, 90.0, 180.0, 270.0, -90.0, 720.0].map(sin_cos);
        assert_eq!(found, [(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0), (-1.0, 0.0), (0.0, 1.0)]);
    }

    #[test]
    fn sine_and_cosine_follow_libm() {
        for step in -20_000..20_000 {
            let degrees = step as f32 * 0.173;
            let (sine, cosine) = libm::sincos(f64::from(degrees).to_radians());
            assert!((f64::from(sin(degrees)) - sine).abs() < 3e-7, "sine of {degrees}");
            assert!((f64::from(cos(degrees)) - cosine).abs() < 3e-7, "cosine of {degrees}");
        }
    }

    #[test]
    fn atan2_has_the_same_bits_without_branches() {
        let check = |y: f32, x: f32| {
            let (ours, theirs) = (atan2_branchless(y, x), atan2(y, x));
            assert!(ours.to_bits() == theirs.to_bits() || ours.is_nan() && theirs.is_nan(), "{y:e} / {x:e}");
        };
        let edges = [
            0.0,
            1e-40,
            0.000_244_140_63,
            0.4375,
            0.6875,
            1.0,
            1.1875,
            2.4375,
            67_108_864.0,
            f32::MAX,
            f32::NAN,
        ];
        let near = edges.map(|edge| [edge.next_down(), edge, edge.next_up()].map(|value| [value, -value]));
        let near = near.as_flattened().as_flattened();
        near.iter().for_each(|&y| near.iter().for_each(|&x| check(y, x)));
        let mut random = crate::math::Random::new(1);
        for _ in 0..200_000 {
            check(random.between(-500.0, 500.0), random.between(-500.0, 500.0));
            check(f32::from_bits(random.bits() as u32), f32::from_bits(random.bits() as u32));
        }
    }

    #[test]
    fn a_turn_takes_the_shorter_way() {
        assert_eq!(shorter_turn(350.0, 40.0), 50.0);
        assert_eq!(shorter_turn(20.0, 250.0), -130.0);
        assert_eq!(shorter_turn(-700.0, 30.0), 10.0);
    }
}
