//! Turns the monitor's frames into ticks at 60 Hz.

use std::collections::VecDeque;
use std::time::Duration;

use crate::math::FRAMES_PER_SECOND;

/// A machine slower than this slows the game down, so that it never skips.
const MOST_TICKS_A_FRAME: f32 = 3.0;
const FRAMES_REMEMBERED: usize = 60;

/// What one drawn frame must do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameTicks {
    pub ticks: u32,
    /// How far to draw from the tick before last, at 0, to the last, at 1.
    pub blend: f32,
}

#[derive(Debug, Default)]
pub struct Clock {
    /// Time that has passed but has not been stepped, in ticks.
    owed: f32,
    /// The latest frames' lengths, in ticks.
    recent: VecDeque<f32>,
}

impl Clock {
    pub fn advance(&mut self, elapsed: Duration) -> FrameTicks {
        let length = (elapsed.as_secs_f32() * FRAMES_PER_SECOND as f32).min(MOST_TICKS_A_FRAME);
        if self.recent.len() == FRAMES_REMEMBERED {
            self.recent.pop_front();
        }
        self.recent.push_back(length);
        self.owed += length;
        if self.is_in_step_with_monitor() {
            // One tick a frame, shown at once. Jitter and a 59.94 Hz drift are forgiven; a dropped frame is not.
            let ticks = (self.owed + 0.25).floor().clamp(1.0, MOST_TICKS_A_FRAME);
            self.owed = (self.owed - ticks) * 0.9;
            return FrameTicks { ticks: ticks as u32, blend: 1.0 };
        }
        let ticks = self.owed.floor().clamp(0.0, MOST_TICKS_A_FRAME);
        self.owed -= ticks;
        FrameTicks { ticks: ticks as u32, blend: self.owed.clamp(0.0, 1.0) }
    }

    fn is_in_step_with_monitor(&self) -> bool {
        let ordinary = || self.recent.iter().filter(|length| (0.5..1.5).contains(*length));
        let count = ordinary().count();
        count > FRAMES_REMEMBERED * 3 / 4 && (ordinary().sum::<f32>() / count as f32 - 1.0).abs() < 0.01
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    /// Ten seconds on a monitor, with each frame up to a millisecond early or late.
    fn frames(hertz: f32) -> Vec<FrameTicks> {
        let (mut clock, mut random, mut late) = (Clock::default(), Random::new(1), 0.0);
        let frame = |_| {
            let before = std::mem::replace(&mut late, random.between(-0.001, 0.001));
            clock.advance(Duration::from_secs_f32(1.0 / hertz + late - before))
        };
        (0..(hertz * 10.0) as u32).map(frame).collect()
    }

    #[test]
    fn the_game_runs_at_one_speed_on_any_monitor() {
        for hertz in [30.0, 50.0, 60.0, 75.0, 120.0, 144.0, 240.0] {
            let ticks: u32 = frames(hertz).iter().map(|frame_ticks| frame_ticks.ticks).sum();
            assert!(ticks.abs_diff(600) <= 1, "{ticks} ticks at {hertz} Hz");
        }
    }

    #[test]
    fn at_sixty_hertz_each_frame_is_one_tick_shown_at_once() {
        for hertz in [59.94, 60.0, 60.05] {
            assert!(
                frames(hertz)[60..]
                    .iter()
                    .all(|&frame_ticks| frame_ticks == FrameTicks { ticks: 1, blend: 1.0 }),
                "{hertz} Hz"
            );
        }
    }

    #[test]
    fn at_other_rates_drawing_moves_evenly_between_ticks() {
        let mut clock = Clock::default();
        let mut ticks = 0;
        for frame in 1..=100 {
            let frame_ticks = clock.advance(Duration::from_secs_f64(1.0 / 75.0));
            ticks += frame_ticks.ticks;
            assert!((ticks as f32 + frame_ticks.blend - frame as f32 * 0.8).abs() < 0.001);
        }
    }

    #[test]
    fn a_stall_costs_three_ticks_and_is_then_forgotten() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(5)).ticks, 3);
        assert_eq!(clock.advance(Duration::from_millis(1)).ticks, 0);
    }
}
