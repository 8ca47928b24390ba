/// Steps a world more or less often than once a tick, and keeps its picture smooth.
#[derive(Debug, Default)]
pub struct Pace {
    /// How far the world is ahead of the time, in steps.
    lead: f32,
    speed: f32,
}

impl Pace {
    /// How many steps this tick has, at a speed where 1 is one a tick.
    pub fn steps(&mut self, speed: f32) -> u32 {
        let steps = (speed - self.lead).ceil().max(0.0);
        (self.lead, self.speed) = (self.lead + steps - speed, speed);
        steps as u32
    }

    /// The blend between the world's last two steps, from the blend between the last two ticks.
    pub fn blend(&self, ticks: f32) -> f32 {
        (1.0 - self.lead - (1.0 - ticks) * self.speed).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_speed_steps_every_other_tick_and_draws_between() {
        let mut pace = Pace::default();
        let ticks = [(); 4].map(|()| (pace.steps(0.5), pace.blend(1.0)));
        assert_eq!(ticks, [(1, 0.5), (0, 1.0), (1, 0.5), (0, 1.0)]);
        assert_eq!((pace.steps(1.0), pace.blend(0.25), pace.steps(4.0)), (1, 0.25, 4));
    }
}
