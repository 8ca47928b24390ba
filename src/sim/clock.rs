//! The clock, from I to XII. Its hour multiplies the score, and XII strikes the dawn.

use super::event::{Event, Events};
use crate::content::ClockTuning;
use crate::math::FRAMES_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    time: f32,
    /// Frames since it was last wound or kept going.
    idle: u32,
    /// Frames of dawn that are left.
    dawn: Option<u32>,
}

impl Clock {
    pub const FIRST_HOUR: u8 = 1;
    pub const LAST_HOUR: u8 = 12;

    /// At XII, the first step strikes the dawn.
    pub(super) fn at(hour: u8) -> Self {
        Self { time: hour.clamp(Self::FIRST_HOUR, Self::LAST_HOUR).into(), idle: 0, dawn: None }
    }

    /// The multiplier.
    pub fn hour(&self) -> u8 {
        self.time as u8
    }

    /// Where its hand stands, from 1 to 12.
    pub fn time(&self) -> f32 {
        self.time
    }

    /// The frames of dawn that are left, while it lasts.
    pub fn dawn(&self) -> Option<u32> {
        self.dawn
    }

    /// Whether it has been left alone so long that it runs down, as soon as there is something to hit.
    pub fn is_idle(&self, rules: &ClockTuning) -> bool {
        self.idle > rules.idle_frames && self.time > f32::from(Self::FIRST_HOUR)
    }

    /// One frame of play. It is idle only while there is a target to hit.
    pub(super) fn step(&mut self, rules: &ClockTuning, has_target: bool, events: &mut Events) {
        match self.dawn {
            Some(0 | 1) => self.end_dawn(rules, events),
            Some(left) => self.dawn = Some(left - 1),
            None if self.hour() == Self::LAST_HOUR => self.wind(rules, 0.0, events),
            None if has_target => {
                self.idle = self.idle.saturating_add(1);
                if self.is_idle(rules) {
                    self.set(self.time - rules.run_down / FRAMES_PER_SECOND as f32, events);
                }
            }
            None => {}
        }
    }

    pub(super) fn keep_going(&mut self) {
        self.idle = 0;
    }

    pub(super) fn wind(&mut self, rules: &ClockTuning, hours: f32, events: &mut Events) {
        if self.dawn.is_some() {
            return;
        }
        self.keep_going();
        // The early hours come easily, so a beginner gets going and a miss is soon made good.
        let rate = rules.early_winding.max(1.0);
        let early = hours.min((rules.after_dawn - self.time).max(0.0) / rate);
        self.set(self.time + early * rate + (hours - early), events);
        if self.hour() == Self::LAST_HOUR {
            self.dawn = Some(rules.dawn_frames);
            events.push(Event::DawnBegan);
        }
    }

    /// In the dawn, the hours come off what it falls back to.
    pub(super) fn lose(&mut self, rules: &ClockTuning, hours: f32, events: &mut Events) {
        let is_dawn = self.dawn.take().is_some();
        if is_dawn {
            self.keep_going();
            events.push(Event::DawnEnded);
        }
        self.set(if is_dawn { rules.after_dawn } else { self.time } - hours, events);
    }

    fn end_dawn(&mut self, rules: &ClockTuning, events: &mut Events) {
        self.lose(rules, 0.0, events);
    }

    /// Only a whole hour goes on to the next stage, as it does in a saved campaign.
    pub(super) fn end_stage(&mut self, rules: &ClockTuning, events: &mut Events) {
        self.end_dawn(rules, events);
        *self = Self::at(self.hour());
    }

    fn set(&mut self, time: f32, events: &mut Events) {
        let from = self.hour();
        self.time = time.max(Self::FIRST_HOUR.into()).min(Self::LAST_HOUR.into());
        if self.hour() != from {
            events.push(Event::HourChanged { from, to: self.hour() });
        }
    }
}
