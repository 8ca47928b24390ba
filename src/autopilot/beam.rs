//! A beam search. Each branch is a copy of the real world, and the branches are kept spread over the field.

use super::goal::Goal;
use super::moves::Move;
use super::style::standing;
use super::threats::Threats;
use super::{Cause, Task};
use crate::math::Vec2;
use crate::sim::{Input, Status, World};

/// How many frames ahead each move is judged.
const HORIZON: f32 = 14.0;
/// Only threats that come this near, plus the margin, are looked at.
const RANGE: f32 = 44.0;
/// A section's search runs this far into the next, so that it never ends just before a hit.
const OVERLAP_FRAMES: u32 = 40;
/// However wide a beam is asked to be, its worlds hold no more bullets than this.
const MOST_BULLETS: usize = 500_000;
/// So many bullets, or so much of [`World::effort`], cost about as much as the rest of a step.
const BULLETS_A_STEP: usize = 1000;
const EFFORT_A_STEP: usize = 1000;
/// Keeps rounding from making a route's clearance a hair less than its margin.
const ROUNDING: f32 = 0.002;
const COST_OF_CHANGE: f32 = 0.06;
/// How much a unit of power lowers a branch's cost, and a unit of a boss's health raises it.
const POWER_WORTH: f32 = 1.5;
const HEALTH_WORTH: f32 = 0.05;
/// In a search for score: how much a unit of [`standing`] lowers the cost, and how much more being behind weighs.
const STANDING_WORTH: f64 = 120.0;
const AMBITION: f32 = 3.0;

#[derive(Clone)]
pub struct Branch {
    pub world: World,
    /// The sum of the dangers and detours of all its moves.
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
pub struct BeamSettings {
    /// How many worlds fly at once, and how many frames they hold each move.
    pub width: usize,
    pub stride: u32,
    /// How much it avoids tight places that still keep the margin. At 1 it hardly ever enters a narrow gap.
    pub caution: f32,
}

#[derive(Clone, Copy)]
struct Candidate {
    parent: usize,
    choice: Move,
    end: Vec2,
    cost: f32,
    /// Its danger, its detour, and how far its branch is behind the best.
    penalty: f32,
    /// The square of the distance to the nearest candidate that was taken.
    distance_squared: f32,
}

pub enum Advance {
    /// The best comes first.
    Alive(Vec<Branch>),
    Arrived(Box<Branch>),
    /// The one that lasted longest, at its last frame.
    Dead(Box<Branch>),
    /// One that met a limit, which ends the whole search.
    Stopped(Box<Branch>, Cause),
}

/// The search through one section of a stage.
pub struct BeamSearch {
    task: Task,
    /// The length of the ledger while the section lasts.
    sections: usize,
    links: Vec<Link>,
    threats: Threats,
    /// Where to head for, in place of the usual goal.
    pub refuge: Option<Vec2>,
    /// Steps of the world so far. One with many bullets or busy scripts counts as several.
    pub steps: u64,
}

impl Branch {
    pub fn new(world: World) -> Self {
        Self { world, cost: 0.0, last: None }
    }

    /// Lower is better.
    fn total_cost(&self, task: Task) -> f64 {
        if task.style().is_some() {
            return f64::from(self.cost) - STANDING_WORTH * standing(&self.world);
        }
        let health = self.world.boss().map_or(0.0, |fight| fight.hp.max(0.0));
        f64::from(self.cost + HEALTH_WORTH * health - POWER_WORTH * self.world.ship().power as f32)
    }
}

impl BeamSearch {
    pub fn new(start: &World, task: Task) -> Self {
        Self {
            task,
            sections: start.sections().len(),
            links: Vec::new(),
            threats: Threats::default(),
            refuge: None,
            steps: 0,
        }
    }

    /// Flies the most promising moves of these branches for one stride. There must be at least one branch.
    pub fn advance(&mut self, branches: Vec<Branch>, settings: BeamSettings, margin: f32) -> Advance {
        let bullets = branches[0].world.bullets().len();
        let width = settings.width.min(MOST_BULLETS / (bullets + 1)).max(1);
        let chosen = choose(self.candidates(&branches, settings, margin), width);
        let weight = 1 + bullets / BULLETS_A_STEP + branches[0].world.effort() / EFFORT_A_STEP;
        self.steps += (chosen.len() * weight) as u64 * u64::from(settings.stride);

        let mut parents: Vec<Option<Branch>> = branches.into_iter().map(Some).collect();
        let (mut alive, mut longest_lived) = (Vec::new(), None::<Branch>);
        for (index, candidate) in chosen.iter().enumerate() {
            // A parent's last child takes its world, and saves a copy.
            let has_more = chosen[index + 1..].iter().any(|other| other.parent == candidate.parent);
            let parent = &mut parents[candidate.parent];
            let Some(mut branch) = (if has_more { parent.clone() } else { parent.take() }) else { continue };
            let is_clear = self.fly(&mut branch, candidate, settings.stride, margin);
            if let Some(cause) = Cause::limits_of(&branch.world) {
                return Advance::Stopped(Box::new(branch), cause);
            } else if !is_clear {
                longest_lived = longest_lived
                    .filter(|other| other.world.frame() >= branch.world.frame())
                    .or(Some(branch));
            } else if self.has_arrived(&branch.world) {
                return Advance::Arrived(Box::new(branch));
            } else {
                alive.push(branch);
            }
        }
        match longest_lived {
            Some(branch) if alive.is_empty() => Advance::Dead(Box::new(branch)),
            _ => Advance::Alive(alive),
        }
    }

    fn candidates(&mut self, branches: &[Branch], settings: BeamSettings, margin: f32) -> Vec<Candidate> {
        let costs: Vec<f64> = branches.iter().map(|branch| branch.total_cost(self.task)).collect();
        let best = costs.iter().copied().fold(f64::INFINITY, f64::min);
        let ambition = if self.task.style().is_some() { AMBITION } else { 1.0 };
        let (stride, mut candidates) = (settings.stride as f32, Vec::new());
        for (parent, branch) in branches.iter().enumerate() {
            let (world, last) = (&branch.world, branch.last.map(|link| self.links[link].choice));
            let (goal, behind) =
                (self.refuge.map_or_else(|| Goal::of(world, self.task), Goal), (costs[parent] - best) as f32);
            self.threats.gather(world, RANGE + margin, HORIZON);
            candidates.extend(self.threats.forecasts(world, world.ship().position, stride, HORIZON).map(
                |forecast| {
                    let (danger, change) =
                        (forecast.danger(margin, settings.caution), f32::from(Some(forecast.choice) != last));
                    let detour = goal.cost(forecast.end) + COST_OF_CHANGE * change;
                    Candidate {
                        parent,
                        choice: forecast.choice,
                        end: forecast.end,
                        cost: branch.cost + (danger + detour) * stride / 4.0,
                        penalty: danger + 0.25 * detour + ambition * behind / (behind + 4.0 * ambition),
                        distance_squared: f32::INFINITY,
                    }
                },
            ));
        }
        candidates
    }

    /// Says whether the branch kept its margin.
    fn fly(&mut self, branch: &mut Branch, candidate: &Candidate, stride: u32, margin: f32) -> bool {
        let (world, choice) = (&mut branch.world, candidate.choice);
        let (start, strikes, mut is_clear) = (world.frame(), world.hits(), true);
        while is_clear && world.frame() < start + stride && !self.has_arrived(world) {
            world.step(choice.input(self.task, world));
            is_clear = world.hits() == strikes
                && world.clearance() >= margin + ROUNDING
                && Cause::limits_of(world).is_none();
        }
        self.links.push(Link { before: branch.last, choice, frames: world.frame() - start });
        (branch.cost, branch.last) = (candidate.cost, Some(self.links.len() - 1));
        is_clear
    }

    fn has_arrived(&self, world: &World) -> bool {
        let next = world.sections().get(self.sections);
        world.status() == Status::Cleared
            || next.is_some_and(|next| world.frame() >= next.start + OVERLAP_FRAMES)
    }

    /// The inputs that brought a branch from the start.
    pub fn inputs(&self, start: &World, branch: &Branch) -> Vec<Input> {
        let links =
            std::iter::successors(branch.last, |&link| self.links[link].before).map(|link| &self.links[link]);
        let moves: Vec<Move> =
            links.flat_map(|link| std::iter::repeat_n(link.choice, link.frames as usize)).collect();
        let mut world = start.clone();
        let play = |choice: Move| {
            let input = choice.input(self.task, &world);
            world.step(input);
            input
        };
        moves.into_iter().rev().map(play).collect()
    }
}

/// Picks greedily: each time the candidate with the best mix of a low penalty and distance from those picked.
fn choose(mut candidates: Vec<Candidate>, width: usize) -> Vec<Candidate> {
    const FAR: f32 = 160.0 * 160.0;
    let mut chosen: Vec<Candidate> = Vec::new();
    while chosen.len() < width && !candidates.is_empty() {
        let (mut best, mut best_merit) = (0, f32::NEG_INFINITY);
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let distance_squared =
                chosen.last().map_or(FAR, |taken| (taken.end - candidate.end).length_squared());
            candidate.distance_squared = candidate.distance_squared.min(distance_squared).min(FAR);
            let merit = 0.5 * candidate.distance_squared.sqrt().sqrt() - candidate.penalty;
            if merit > best_merit {
                (best, best_merit) = (index, merit);
            }
        }
        chosen.push(candidates.swap_remove(best));
    }
    chosen
}
