//! Trigonometry in degrees, built from operations that IEEE 754 defines exactly.

/// Adding this pushes the fraction out of an `f32`, which rounds it to a whole number.
const ROUNDER: f32 = 12_582_912.0;

/// The sine and cosine of an angle within a million degrees of zero: exact at quarter turns,
/// and within 3e-7 elsewhere. It has no branches, so loops over it vectorise.
#[inline(always)]
pub fn sin_cos(degrees: f32) -> (f32, f32) {
    let shifted = degrees * (1.0 / 90.0) + ROUNDER;
    sin_cos_near_quarter(
        shifted.to_bits(),
        (degrees - (shifted - ROUNDER) * 90.0) * (std::f32::consts::PI / 180.0),
    )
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
    libm::atan2f(opposite, adjacent) * (180.0 / std::f32::consts::PI)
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
    fn a_turn_takes_the_shorter_way() {
        assert_eq!(shorter_turn(350.0, 40.0), 50.0);
        assert_eq!(shorter_turn(20.0, 250.0), -130.0);
        assert_eq!(shorter_turn(-700.0, 30.0), 10.0);
    }
}
