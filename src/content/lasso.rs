//! A ship's lasso: its shape, and how near the ship has to be for it to pay.

use serde::Deserialize;

use super::values::positive;
use crate::math::{Vec2, cos, vec2};
use crate::source::{Element, Report};

const POINTS_A_SIDE: u16 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LassoKind {
    pub shape: LassoShape,
    pub width: f32,
    pub length: f32,
    /// How much of its length lies behind the ship.
    pub behind: f32,
    /// From the ship to its target's edge: the worth is highest within `near`, and x1 beyond `far`.
    pub near: f32,
    pub far: f32,
    /// To each thing that it holds, at x1.
    pub damage: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LassoShape {
    /// Its point is at the ship.
    Teardrop,
    /// Straight sides and round ends.
    Lane,
    Ring,
}

impl LassoKind {
    pub(super) fn read(element: &Element, usual: &Self, report: &mut Report) -> Self {
        let shapes =
            [("teardrop", LassoShape::Teardrop), ("lane", LassoShape::Lane), ("ring", LassoShape::Ring)];
        let lasso = Self {
            shape: element.keyword("shape", &shapes, report).unwrap_or(usual.shape),
            width: positive(element, "width", report).unwrap_or(usual.width),
            length: positive(element, "length", report).unwrap_or(usual.length),
            behind: element.get("behind", report).unwrap_or(usual.behind),
            near: positive(element, "near", report).unwrap_or(usual.near),
            far: positive(element, "far", report).unwrap_or(usual.far),
            damage: element.get("damage", report).map_or(usual.damage, f32::abs),
        };
        if lasso.far <= lasso.near {
            let Self { near, far, .. } = lasso;
            report.add(element.error(format!("`far`, {far}, has to be more than `near`, {near}")));
        }
        lasso
    }

    /// Half of its width, at a share of the way from its tail to its tip.
    fn half_width(&self, along: f32) -> f32 {
        let share = match self.shape {
            // The factor makes its widest place, two thirds of the way along, 1.
            LassoShape::Teardrop => 2.598 * along * (1.0 - along).sqrt(),
            LassoShape::Lane => {
                let out_of_end = (along.min(1.0 - along) * self.length / self.width).min(0.5);
                2.0 * (out_of_end * (1.0 - out_of_end)).sqrt()
            }
            LassoShape::Ring => 2.0 * (along * (1.0 - along)).sqrt(),
        };
        share * self.width / 2.0
    }

    /// Whether it holds the point at this offset from the ship.
    pub fn contains(&self, offset: Vec2) -> bool {
        let along = (self.behind - offset.y) / self.length;
        (0.0..=1.0).contains(&along) && offset.x.abs() <= self.half_width(along)
    }

    /// Offsets from the ship, from the tail up the left side and down the right. The last is the first again.
    pub fn outline(self) -> impl Iterator<Item = Vec2> + Clone {
        (0..=2 * POINTS_A_SIDE).map(move |point| {
            // Closest together at the ends, where it bends most.
            let along =
                (0.5 - cos(180.0 * f32::from(point) / f32::from(POINTS_A_SIDE)) / 2.0).clamp(0.0, 1.0);
            let side = if point < POINTS_A_SIDE { -1.0 } else { 1.0 };
            vec2(side * self.half_width(along), self.behind - along * self.length)
        })
    }

    /// The offset from the ship that it shuts on.
    pub fn middle(&self) -> Vec2 {
        let along = if self.shape == LassoShape::Teardrop { 0.57 } else { 0.5 };
        vec2(0.0, self.behind - along * self.length)
    }

    /// 0 at `far` from the target's edge or beyond, and 1 within `near`.
    pub fn nearness(&self, distance: f32) -> f32 {
        ((self.far - distance) / (self.far - self.near).max(1.0)).clamp(0.0, 1.0)
    }
}
