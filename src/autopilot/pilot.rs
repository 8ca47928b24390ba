//! A pilot with quick eyes and no plan, for previews.

use super::Trigger;
use super::hazards::{Hazards, Prospect};
use super::moves::Move;
use super::purpose::Goal;
use crate::sim::{Input, World};

const STRIDE: f32 = 3.0;
const HORIZON: f32 = 16.0;
const MARGIN: f32 = 2.0;
/// Keeps it from dithering between two moves that are nearly as good.
const COST_OF_CHANGE: f32 = 0.05;

/// It fires, collects and dodges what it sees coming. It never bombs, and it can be cornered.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    hazards: Hazards,
    last: Move,
}

impl Pilot {
    /// The route's input for this frame, or the pilot's own once the route has ended.
    pub fn follow(&mut self, route: &[Input], world: &World) -> Input {
        route.get(world.frame as usize).copied().unwrap_or_else(|| self.input(world))
    }

    pub fn input(&mut self, world: &World) -> Input {
        self.hazards.gather(world, world.ship_kind().speed * HORIZON + 12.0, HORIZON);
        let goal = Goal::of(world, Trigger::Held);
        let cost = |prospect: &Prospect| {
            prospect.danger(MARGIN, 1.0)
                + goal.cost(prospect.end)
                + COST_OF_CHANGE * f32::from(prospect.choice != self.last)
        };
        let prospects = self.hazards.prospects(world, world.ship.position, STRIDE, HORIZON);
        self.last =
            prospects.min_by(|a, b| cost(a).total_cmp(&cost(b))).map_or(Move::STAY, |best| best.choice);
        self.last.input(Trigger::Held, world)
    }
}
