//! The cap on all that could be milked for ever: grazes, bullets that are shot down, and enemies that are spawned or come back.

use crate::content::{Content, Phase};

/// How much more tension such things may give. While any is left, they also score.
#[derive(Clone, Copy)]
pub(super) struct Allowance(f32);

impl Allowance {
    /// What a phase starts with, or with none a stretch of waves.
    pub fn new(content: &Content, phase: Option<&Phase>) -> Self {
        let rules = &content.tuning.allowance;
        Self(phase.map_or(rules.wave, |phase| if phase.survival { rules.survival } else { rules.phase }))
    }

    pub fn left(self) -> f32 {
        self.0.max(0.0)
    }

    /// A new wave may bring a carrier.
    pub fn renew_for_wave(&mut self, content: &Content) {
        self.0 = self.0.max(content.tuning.allowance.wave);
    }

    /// Whether there was any left to take it from.
    pub fn take(&mut self, tension: f32) -> bool {
        let has_some = self.0 > 0.0;
        if has_some {
            self.0 -= tension;
        }
        has_some
    }
}
