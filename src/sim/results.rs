//! How a phase and a stage end.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseResult {
    /// A spell beaten with no miss and no bomb.
    Captured {
        bonus: u32,
    },
    Beaten,
    TimedOut,
}

/// The bonuses for clearing a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub clear: u32,
    pub lives: u32,
    pub bombs: u32,
}

impl Tally {
    pub fn total(self) -> u32 {
        self.clear.saturating_add(self.lives).saturating_add(self.bombs)
    }
}
