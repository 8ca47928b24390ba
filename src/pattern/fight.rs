//! What scripts can read of the game around them.

use super::formula::Reading;
use crate::math::{FRAMES_PER_SECOND, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Fight {
    /// From 1 to 0. It is 1 with no boss.
    pub boss_health: f32,
    /// Frames left on the phase's timer.
    pub timer: u32,
    pub stage_time: u32,
    pub stage_misses: u32,
    pub stage_bombs: u32,
    pub ship: Vec2,
    pub lives: u8,
    pub bombs: u8,
    pub power: u32,
    pub focused: bool,
    /// Picked up in this stage, stardust aside.
    pub items: u32,
    pub latest_wave: WaveCount,
    pub hour: u8,
    pub cracks: u32,
    pub tension: f32,
}

/// What has become of a wave's members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WaveCount {
    pub killed: u32,
    pub escaped: u32,
}

impl Fight {
    /// What a pattern reads when it runs outside a level.
    pub const UNTOUCHED: Self = Self {
        boss_health: 1.0,
        timer: 30 * FRAMES_PER_SECOND,
        stage_time: 0,
        stage_misses: 0,
        stage_bombs: 0,
        ship: Vec2::ZERO,
        lives: 3,
        bombs: 3,
        power: 0,
        focused: false,
        items: 0,
        latest_wave: WaveCount { killed: 0, escaped: 0 },
        hour: 1,
        cracks: 0,
        tension: 0.0,
    };

    pub(super) fn read(&self, reading: Reading) -> f64 {
        match reading {
            Reading::BossHealth => self.boss_health.into(),
            Reading::Timer => self.timer.into(),
            Reading::StageTime => self.stage_time.into(),
            Reading::StageMisses => self.stage_misses.into(),
            Reading::StageBombs => self.stage_bombs.into(),
            Reading::Lives => self.lives.into(),
            Reading::Bombs => self.bombs.into(),
            Reading::Power => self.power.into(),
            Reading::Focus => self.focused.into(),
            Reading::Items => self.items.into(),
            Reading::WaveKilled => self.latest_wave.killed.into(),
            Reading::WaveEscaped => self.latest_wave.escaped.into(),
            Reading::Clock => self.hour.into(),
            Reading::Cracks => self.cracks.into(),
            Reading::Tension => self.tension.into(),
        }
    }
}

impl Default for Fight {
    fn default() -> Self {
        Self::UNTOUCHED
    }
}
