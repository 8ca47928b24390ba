//! A cheap pilot that looks a quarter of a second ahead, for where there is no route.

use super::moves::Move;
use super::threats::{Forecast, Threats};
use super::{Task, beginner};
use crate::sim::{Buttons, Input, World};

const STRIDE: f32 = 3.0;
const HORIZON: f32 = 16.0;
const MARGIN: f32 = 2.0;
/// Keeps it from dithering between two moves that are nearly as good.
const COST_OF_CHANGE: f32 = 0.05;

/// It fires, collects, cracks and dodges what it sees coming. It never bombs, and it can be cornered.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    threats: Threats,
    last: Move,
}

impl Pilot {
    /// The route's input for this frame, or the pilot's own once the route has ended.
    pub fn follow(&mut self, route: &[Input], world: &World) -> Input {
        route.get(world.frame() as usize).copied().unwrap_or_else(|| self.input(world))
    }

    pub fn input(&mut self, world: &World) -> Input {
        self.threats.gather(world, world.ship_kind().speed * HORIZON + 12.0, HORIZON);
        let goal = beginner::goal(world);
        let cost = |forecast: &Forecast| {
            forecast.danger(MARGIN, 1.0)
                + goal.cost(forecast.end)
                + COST_OF_CHANGE * f32::from(forecast.choice != self.last)
        };
        let forecasts = self.threats.forecasts(world, world.ship().position, STRIDE, HORIZON);
        self.last =
            forecasts.min_by(|a, b| cost(a).total_cmp(&cost(b))).map_or(Move::STAY, |best| best.choice);
        let input = self.last.input(Task::Play, world);
        Input { buttons: input.buttons | Buttons::CRACK.when(beginner::cracks(world, false)), ..input }
    }
}
