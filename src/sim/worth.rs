//! What a kill or a crack is worth.

use crate::content::{LassoTuning, ScoreTuning};

/// What nerve multiplies a kill or a crack by: 1 from afar, and the rules' `most_worth` from close by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(pub u8);

impl Worth {
    pub const LEAST: Self = Self(1);

    /// x2 begins at `far`, and the highest at `near`.
    pub(super) fn at(distance: f32, near: f32, far: f32, rules: &LassoTuning) -> Self {
        let most = rules.most_worth.max(1);
        let steps = (far - distance) / (far - near).max(1.0) * f32::from(most.saturating_sub(2));
        if distance > far { Self::LEAST } else { Self((steps as u8).saturating_add(2).min(most)) }
    }

    /// How far it is above x1.
    pub fn steps(self) -> f32 {
        f32::from(self.0.saturating_sub(1))
    }
}

/// What a crack takes, or would take now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    pub bullets: u32,
    /// The enemies inside, the boss among them.
    pub foes: u32,
    pub worth: Worth,
}

impl Catch {
    pub fn stars(self, rules: &ScoreTuning) -> u32 {
        self.bullets.saturating_add(self.foes.saturating_mul(rules.stars_per_foe))
    }

    pub fn is_empty(self) -> bool {
        self.bullets + self.foes == 0
    }
}
