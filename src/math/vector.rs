use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{atan2, sin_cos};

/// A point or a displacement on the field, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize))]
pub struct Vec2 {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

/// Short for `Vec2 { x, y }`.
#[inline]
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// No displacement, and the field's top left corner.
    pub const ZERO: Self = vec2(0.0, 0.0);
    /// The unit vector of direction 0.
    pub const UP: Self = vec2(0.0, -1.0);
    /// The unit vector of direction 180.
    pub const DOWN: Self = vec2(0.0, 1.0);

    /// The unit vector of a direction in degrees, clockwise from up.
    #[inline]
    pub fn toward(degrees: f32) -> Self {
        let (sine, cosine) = sin_cos(degrees);
        vec2(sine, -cosine)
    }

    /// Degrees clockwise from up, from -180 to 180.
    #[inline]
    pub fn direction(self) -> f32 {
        atan2(self.x, -self.y)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Cheaper than [`Self::length`], for comparing.
    #[inline]
    pub fn length_squared(self) -> f32 {
        self.dot(self)
    }

    /// The Euclidean length.
    #[inline]
    pub fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    /// The length of the line between two points.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The same direction at length 1, or `fallback` for a vector too short to have one.
    #[inline]
    pub fn unit_or(self, fallback: Self) -> Self {
        let length = self.length();
        if length > 1e-6 { self / length } else { fallback }
    }

    /// This vector, shortened to `limit` if it is longer.
    #[inline]
    pub fn capped(self, limit: f32) -> Self {
        let length = self.length();
        if length > limit { self * (limit / length) } else { self }
    }

    /// Turned clockwise.
    #[inline]
    pub fn rotated(self, degrees: f32) -> Self {
        let (sine, cosine) = sin_cos(degrees);
        vec2(self.x * cosine - self.y * sine, self.x * sine + self.y * cosine)
    }

    /// Turned a quarter clockwise.
    #[inline]
    pub fn perpendicular(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// The point `amount` of the way to `to`. It is not clamped.
    #[inline]
    pub fn lerp(self, to: Self, amount: f32) -> Self {
        self + (to - self) * amount
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        vec2(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        vec2(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        vec2(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f32) -> Self {
        vec2(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign<f32> for Vec2 {
    #[inline]
    fn mul_assign(&mut self, factor: f32) {
        *self = *self * factor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_run_clockwise_from_up() {
        assert_eq!(Vec2::toward(0.0), Vec2::UP);
        assert_eq!(Vec2::toward(90.0), vec2(1.0, 0.0));
        assert_eq!(vec2(-3.0, 0.0).direction(), -90.0);
        assert_eq!(Vec2::UP.rotated(90.0), vec2(1.0, 0.0));
        assert_eq!(Vec2::UP.perpendicular(), vec2(1.0, 0.0));
    }
}
