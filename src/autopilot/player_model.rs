//! A model of a decent casual player: late, imprecise, and able to follow only so many bullets.

use std::collections::VecDeque;

use super::moves::Move;
use super::threats::{Threats, passing_gap};
use super::{Task, beginner};
use crate::math::{Random, Vec2, vec2};
use crate::pattern::Threat;
use crate::sim::{Buttons, Event, Input, World};

/// It acts on what it saw at least this long ago, carried on in straight lines.
const REACTION_FRAMES: u32 = 15;
/// It means to hold each move this long, and holds it up to a frame more or less.
const STRIDE: u32 = 5;
/// The chance that it holds a move for twice as long.
const LAPSE_CHANCE: f64 = 0.05;
const HORIZON: f32 = 24.0;
/// It looks at what will pass within this range, and follows only the most pressing.
const RANGE: f32 = 80.0;
const ATTENTION: usize = 16;
/// How far off it places a threat, as a standard deviation: at best, for each unit of the threat's
/// speed, and for each threat that it follows. Then how far off it places its own ship.
const BLUR: f32 = 1.1;
const BLUR_BY_SPEED: f32 = 0.7;
const BLUR_BY_CROWD: f32 = 0.08;
const SHIP_BLUR: f32 = 1.2;
/// The room that it likes to leave.
const MARGIN: f32 = 4.0;
const COST_OF_CHANGE: f32 = 0.12;
/// The chance of a bomb each time that it sees no way out, and just after a hit.
const PANIC_BOMB_CHANCE: f64 = 0.3;
const RESCUE_BOMB_CHANCE: f64 = 0.15;

pub struct PlayerModel {
    random: Random,
    /// What it saw, and in which frame, oldest first.
    sightings: VecDeque<(u32, Threats)>,
    held: Move,
    next_decision: u32,
}

impl PlayerModel {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), sightings: VecDeque::new(), held: Move::STAY, next_decision: 0 }
    }

    pub fn input(&mut self, world: &World) -> Input {
        if world.frame().is_multiple_of(3) {
            let mut seen = Threats::default();
            seen.gather(world, RANGE, REACTION_FRAMES as f32 + HORIZON);
            self.sightings.push_back((world.frame(), seen));
        }
        let was_hit = world.events().iter().any(|event| matches!(event, Event::ShipHit { .. }));
        let mut bombs = was_hit && self.random.unit() < RESCUE_BOMB_CHANCE;
        let mut cracks = false;
        if world.frame() >= self.next_decision {
            let strides = 1 + u32::from(self.random.unit() < LAPSE_CHANCE);
            self.next_decision = world.frame() + strides * STRIDE - 1 + self.random.below(3) as u32;
            let is_cornered = self.decide(world);
            cracks = beginner::cracks(world, is_cornered);
            bombs |=
                is_cornered && !cracks && world.is_vulnerable() && self.random.unit() < PANIC_BOMB_CHANCE;
        }
        let input = self.held.input(Task::Play, world);
        Input { buttons: input.buttons | Buttons::BOMB.when(bombs) | Buttons::CRACK.when(cracks), ..input }
    }

    /// Picks a move, and says whether even that one seems to end in a hit.
    fn decide(&mut self, world: &World) -> bool {
        let ship = world.ship().position + self.error(SHIP_BLUR);
        let (perceived, goal) = (self.perceived(world.frame(), ship), beginner::goal(world));
        let costed = perceived.forecasts(world, ship, STRIDE as f32, HORIZON).map(|forecast| {
            let change = COST_OF_CHANGE * f32::from(forecast.choice != self.held);
            (forecast.danger(MARGIN, 1.0) + goal.cost(forecast.end) + change, forecast)
        });
        let Some((_, best)) = costed.min_by(|a, b| a.0.total_cmp(&b.0)) else { return false };
        self.held = best.choice;
        best.gap.min(best.gap_after) < 0.0
    }

    /// Where it thinks that the most pressing threats are now.
    fn perceived(&mut self, now: u32, ship: Vec2) -> Threats {
        let is_old_enough = |sighting: &(u32, Threats)| sighting.0 + REACTION_FRAMES <= now + 1;
        while self.sightings.get(1).is_some_and(is_old_enough) {
            self.sightings.pop_front();
        }
        let Some((then, seen)) = self.sightings.front().filter(|sighting| is_old_enough(sighting)) else {
            return Threats::default();
        };
        let carried_on = seen.0.iter().map(|threat| {
            let delay = threat.delay.saturating_sub(now - then);
            let threat = shifted(Threat { delay, ..*threat }, threat.velocity * (now - then) as f32);
            (passing_gap(&threat, ship, HORIZON) + 0.3 * threat.distance(ship), threat)
        });
        let mut threats: Vec<(f32, Threat)> = carried_on.collect();
        threats.sort_by(|a, b| a.0.total_cmp(&b.0));
        threats.truncate(ATTENTION);
        let blur = BLUR + BLUR_BY_CROWD * threats.len() as f32;
        let misplaced = |(_, threat): (f32, Threat)| {
            shifted(threat, self.error(blur + BLUR_BY_SPEED * threat.velocity.length()))
        };
        Threats(threats.into_iter().map(misplaced).collect())
    }

    /// The sum of three uniform numbers is nearly normal.
    fn error(&mut self, deviation: f32) -> Vec2 {
        let mut draw = || (0..3).map(|_| self.random.between(-deviation, deviation)).sum();
        vec2(draw(), draw())
    }
}

fn shifted(threat: Threat, by: Vec2) -> Threat {
    Threat { from: threat.from + by, to: threat.to + by, ..threat }
}
