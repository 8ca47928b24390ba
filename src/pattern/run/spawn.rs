//! Bullets and lasers that were fired in this step, and join the field at its end.

use super::bullet::Info;
use super::course::Heading;
use crate::math::Vec2;
use crate::pattern::rules::LaserRules;

#[derive(Clone, Copy, Debug)]
pub struct Spawn {
    pub position: Vec2,
    pub heading: Heading,
    pub speed: f32,
    pub wake: u32,
    pub info: Info,
    pub laser: Option<LaserSettings>,
}

/// The size and timing that a laser is fired with.
#[derive(Clone, Copy, Debug)]
pub struct LaserSettings {
    pub curved: bool,
    pub length: f32,
    pub width: f32,
    pub radius: f32,
    pub fade_frames: u32,
    /// The ages at which it starts and stops being harmful.
    pub active_from: u32,
    pub active_until: u32,
}

impl LaserSettings {
    pub fn new(
        rules: &LaserRules,
        curved: bool,
        length: f64,
        width: f64,
        warning: f64,
        duration: f64,
    ) -> Self {
        let [length, width] = [(length, rules.lengths(curved)), (width, rules.widths())]
            .map(|(value, allowed)| value.max(*allowed.start()).min(*allowed.end()) as f32);
        let active_from = if curved { 0 } else { warning as u32 };
        let active_until =
            if curved { u32::MAX } else { active_from.saturating_add((duration as u32).max(1)) };
        Self {
            curved,
            length,
            width,
            radius: width * rules.hit_share / 2.0,
            fade_frames: rules.fade_frames,
            active_from,
            active_until,
        }
    }
}
