//! A few copies of the real world, each flown its own way, and kept spread over the field.

use super::Trigger;
use super::hazards::Hazards;
use super::moves::Move;
use super::purpose::Goal;
use crate::math::Vec2;
use crate::sim::{Input, Status, World};

const HORIZON: f32 = 14.0;
/// Prospects are sought among the threats that come this near, besides the margin.
const RANGE: f32 = 44.0;
/// A leg runs this far into the next section, so that it never ends on the brink of a hit.
const OVERLAP_FRAMES: u32 = 40;
/// However wide a beam is asked to be, its worlds hold no more bullets than this.
const MOST_BULLETS: usize = 500_000;
/// Keeps rounding from making a route's clearance a hair less than its margin.
const ROUNDING: f32 = 0.002;
const COST_OF_CHANGE: f32 = 0.06;
/// What a unit of power is worth, and a unit of a boss's health.
const POWER_WORTH: f32 = 1.5;
const HEALTH_WORTH: f32 = 0.05;

#[derive(Clone)]
pub struct Flier {
    pub world: World,
    /// The danger and the detours of its whole way.
    cost: f32,
    last: Option<usize>,
}

/// A move that was made, after the one at `before`.
struct Link {
    before: Option<usize>,
    choice: Move,
    frames: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// How many worlds fly at once, and how many frames they hold each move.
    pub width: usize,
    pub stride: u32,
    /// How much it shuns tight places that still keep the margin. At 1 it will hardly thread a narrow gap.
    pub caution: f32,
}

#[derive(Clone, Copy)]
struct Candidate {
    parent: usize,
    choice: Move,
    end: Vec2,
    cost: f32,
    /// How much speaks against it, wherever the others are.
    doubt: f32,
    /// The square of the distance to the nearest candidate that was taken.
    room: f32,
}

pub enum Advance {
    /// The best comes first.
    Alive(Vec<Flier>),
    Arrived(Box<Flier>),
    /// The one that lasted longest, at its last frame.
    Dead(Box<Flier>),
}

/// The search through one section of a stage.
pub struct Beam {
    trigger: Trigger,
    /// The length of the ledger while the section lasts.
    sections: usize,
    links: Vec<Link>,
    hazards: Hazards,
    /// Where to head for, in place of the usual goal.
    pub refuge: Option<Vec2>,
    /// Steps of the world so far. One with many bullets counts as several.
    pub steps: u64,
}

impl Flier {
    pub fn new(world: World) -> Self {
        Self { world, cost: 0.0, last: None }
    }

    /// Lower is better.
    fn standing(&self) -> f32 {
        let health = self.world.boss.as_ref().map_or(0.0, |fight| fight.hp.max(0.0));
        self.cost + HEALTH_WORTH * health - POWER_WORTH * self.world.ship.power as f32
    }
}

impl Beam {
    pub fn new(start: &World, trigger: Trigger) -> Self {
        Self {
            trigger,
            sections: start.ledger.len(),
            links: Vec::new(),
            hazards: Hazards::default(),
            refuge: None,
            steps: 0,
        }
    }

    /// Flies the most promising moves of these fliers for one stride. There must be at least one flier.
    pub fn advance(&mut self, fliers: Vec<Flier>, breadth: Breadth, margin: f32) -> Advance {
        let bullets = fliers[0].world.bullets.len();
        let width = breadth.width.min(MOST_BULLETS / (bullets + 1)).max(1);
        let chosen = choose(self.candidates(&fliers, breadth, margin), width);
        self.steps += (chosen.len() * (1 + bullets / 1000)) as u64 * u64::from(breadth.stride);

        let mut parents: Vec<Option<Flier>> = fliers.into_iter().map(Some).collect();
        let (mut alive, mut longest_lived) = (Vec::new(), None::<Flier>);
        for (index, candidate) in chosen.iter().enumerate() {
            // A parent's last child takes its world, and saves a copy.
            let has_more = chosen[index + 1..].iter().any(|other| other.parent == candidate.parent);
            let parent = &mut parents[candidate.parent];
            let Some(mut flier) = (if has_more { parent.clone() } else { parent.take() }) else { continue };
            if !self.fly(&mut flier, candidate, breadth.stride, margin) {
                longest_lived =
                    longest_lived.filter(|other| other.world.frame >= flier.world.frame).or(Some(flier));
            } else if self.has_arrived(&flier.world) {
                return Advance::Arrived(Box::new(flier));
            } else {
                alive.push(flier);
            }
        }
        match longest_lived {
            Some(flier) if alive.is_empty() => Advance::Dead(Box::new(flier)),
            _ => Advance::Alive(alive),
        }
    }

    fn candidates(&mut self, fliers: &[Flier], breadth: Breadth, margin: f32) -> Vec<Candidate> {
        let best = fliers.iter().map(Flier::standing).fold(f32::INFINITY, f32::min);
        let (stride, mut candidates) = (breadth.stride as f32, Vec::new());
        for (parent, flier) in fliers.iter().enumerate() {
            let (world, last) = (&flier.world, flier.last.map(|link| self.links[link].choice));
            let (goal, regret) =
                (self.refuge.map_or_else(|| Goal::of(world, self.trigger), Goal), flier.standing() - best);
            self.hazards.gather(world, RANGE + margin, HORIZON);
            candidates.extend(self.hazards.prospects(world, world.ship.position, stride, HORIZON).map(
                |prospect| {
                    let (danger, change) =
                        (prospect.danger(margin, breadth.caution), f32::from(Some(prospect.choice) != last));
                    let detour = goal.cost(prospect.end) + COST_OF_CHANGE * change;
                    Candidate {
                        parent,
                        choice: prospect.choice,
                        end: prospect.end,
                        cost: flier.cost + (danger + detour) * stride / 4.0,
                        doubt: danger + 0.25 * detour + regret / (regret + 4.0),
                        room: f32::INFINITY,
                    }
                },
            ));
        }
        candidates
    }

    /// Says whether the flier kept its margin.
    fn fly(&mut self, flier: &mut Flier, candidate: &Candidate, stride: u32, margin: f32) -> bool {
        let (world, choice) = (&mut flier.world, candidate.choice);
        let (start, strikes, mut is_clear) = (world.frame, world.strikes, true);
        while is_clear && world.frame < start + stride && !self.has_arrived(world) {
            world.step(choice.input(self.trigger, world));
            is_clear = world.strikes == strikes && keeps(world, margin + ROUNDING);
        }
        self.links.push(Link { before: flier.last, choice, frames: world.frame - start });
        (flier.cost, flier.last) = (candidate.cost, Some(self.links.len() - 1));
        is_clear
    }

    fn has_arrived(&self, world: &World) -> bool {
        let next = world.ledger.get(self.sections);
        world.status() == Status::Cleared
            || next.is_some_and(|next| world.frame >= next.start + OVERLAP_FRAMES)
    }

    /// The inputs that brought a flier from the start.
    pub fn inputs(&self, start: &World, flier: &Flier) -> Vec<Input> {
        let links =
            std::iter::successors(flier.last, |&link| self.links[link].before).map(|link| &self.links[link]);
        let moves: Vec<Move> =
            links.flat_map(|link| std::iter::repeat_n(link.choice, link.frames as usize)).collect();
        let mut world = start.clone();
        let play = |choice: Move| {
            let input = choice.input(self.trigger, &world);
            world.step(input);
            input
        };
        moves.into_iter().rev().map(play).collect()
    }
}

/// The same as comparing with [`World::clearance`], with no root to take for each bullet.
fn keeps(world: &World, margin: f32) -> bool {
    let (ship, reach) = (world.ship.position, margin + world.ship_kind().hit_radius);
    let mut is_clear = world.bodies().all(|body| body.position.distance(ship) - body.radius >= reach);
    world.bullets.near(ship, reach, |threat| is_clear &= threat.delay > 0);
    is_clear
}

/// The least doubtful, and then again and again whichever best joins little doubt with room of its own.
fn choose(mut candidates: Vec<Candidate>, width: usize) -> Vec<Candidate> {
    const FAR: f32 = 160.0 * 160.0;
    let mut chosen: Vec<Candidate> = Vec::new();
    while chosen.len() < width && !candidates.is_empty() {
        let (mut best, mut best_merit) = (0, f32::NEG_INFINITY);
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let room = chosen.last().map_or(FAR, |taken| (taken.end - candidate.end).length_squared());
            candidate.room = candidate.room.min(room).min(FAR);
            let merit = 0.5 * candidate.room.sqrt().sqrt() - candidate.doubt;
            if merit > best_merit {
                (best, best_merit) = (index, merit);
            }
        }
        chosen.push(candidates.swap_remove(best));
    }
    chosen
}
