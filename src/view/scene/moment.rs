use super::ViewOptions;
use crate::math::{Ease, Vec2};
use crate::sim::World;
use crate::view::Rgba;

/// The instant that is being drawn, somewhere between the world's last two steps.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    pub options: &'a ViewOptions,
    /// From 0, the step before the last, to 1, the last.
    pub blend: f32,
    /// In frames, how far this lies before the world's present. A world that is over stands still.
    pub lag: f32,
}

impl<'a> Moment<'a> {
    pub fn new(world: &'a World, blend: f32, options: &'a ViewOptions) -> Self {
        let blend = blend.clamp(0.0, 1.0);
        Self { world, options, blend, lag: if world.is_over() { 0.0 } else { 1.0 - blend } }
    }

    pub fn between(self, previous: Vec2, position: Vec2) -> Vec2 {
        position.lerp(previous, self.lag)
    }

    /// An age that the world keeps, as it is at this instant.
    pub fn aged(self, age: u32) -> f32 {
        (age as f32 - self.lag).max(0.0)
    }

    /// An age that the scene keeps, which goes on when the world is over.
    pub fn effect_age(self, age: u32) -> f32 {
        (age as f32 - 1.0 + self.blend).max(0.0)
    }

    /// Frames since the stage began.
    pub fn time(self) -> f32 {
        self.aged(self.world.stage_frame())
    }

    pub fn ship_position(self) -> Vec2 {
        self.between(self.world.ship().previous, self.world.ship().position)
    }

    pub fn ship_colour(self) -> Rgba {
        Rgba::from_bytes(self.world.ship_kind().color)
    }

    /// From 1 at a hit to 0 a few frames on. Steady fire holds it steady, so nothing strobes.
    pub fn hurt_flash(self, last_hurt: Option<u32>) -> f32 {
        last_hurt
            .map_or(0.0, |frame| 1.0 - share(self.aged(self.world.frame().saturating_sub(frame)) - 1.0, 6.0))
    }
}

/// How much of `whole` has passed, from 0 to 1.
pub fn share(passed: f32, whole: f32) -> f32 {
    (passed / whole).clamp(0.0, 1.0)
}

/// Rises from 0 to 1 over `rise`, and falls back over the `fall` that ends at `length`.
pub fn fade_in_out(time: f32, rise: f32, fall: f32, length: f32) -> f32 {
    Ease::InOut.apply(time / rise) * Ease::InOut.apply((length - time) / fall)
}

/// Starts fast and comes slowly to rest at 1.
pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// `1,234,567`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([0, 999, 1000, 12_000_340].map(grouped), ["0", "999", "1,000", "12,000,340"]);
    }
}
