//! Copies of a world along its run, so that any frame can be reached in a few steps.

use crate::sim::{Input, World};

const FIRST_SPACING: u32 = 60;
const MOST_SNAPSHOTS: usize = 256;
/// Bullets and enemies, over all snapshots. They are most of a world's memory.
const MOST_BODIES: usize = 250_000;

/// When they pass a limit, every second one is dropped.
#[derive(Clone)]
pub struct Snapshots {
    /// By rising frame, and never empty.
    worlds: Vec<World>,
    spacing: u32,
}

impl Snapshots {
    pub fn new(start: &World) -> Self {
        Self { worlds: vec![start.clone()], spacing: FIRST_SPACING }
    }

    /// Call it after each step. It copies the world only now and then.
    pub fn note(&mut self, world: &World) {
        if world.frame() < self.before(u32::MAX).frame().saturating_add(self.spacing) {
            return;
        }
        self.worlds.push(world.clone());
        while self.worlds.len() > MOST_SNAPSHOTS || self.worlds.len() > 2 && self.bodies() > MOST_BODIES {
            self.worlds = std::mem::take(&mut self.worlds).into_iter().step_by(2).collect();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    /// The latest snapshot that is not past `frame`, or else the first.
    pub fn before(&self, frame: u32) -> &World {
        &self.worlds[self.count_until(frame) - 1]
    }

    /// The world at `frame`, or as near as `inputs` reach. They count from the run's first step.
    pub fn world_at(&self, frame: u32, inputs: &[Input]) -> World {
        let mut world = self.before(frame).clone();
        inputs.iter().take(frame as usize).skip(world.frame() as usize).for_each(|&input| world.step(input));
        world
    }

    /// Forgets what came after `frame`, for a run that will now go another way.
    pub fn truncate(&mut self, frame: u32) {
        self.worlds.truncate(self.count_until(frame));
    }

    fn count_until(&self, frame: u32) -> usize {
        self.worlds.partition_point(|world| world.frame() <= frame).max(1)
    }

    fn bodies(&self) -> usize {
        self.worlds
            .iter()
            .map(|world| world.bullets().len() + world.shots().len() + world.enemies().len())
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::tests::start;

    #[test]
    fn a_long_run_keeps_few_snapshots_and_spreads_them_evenly() {
        let mut world = start();
        let mut snapshots = Snapshots::new(&world);
        for _ in 0..100_000 {
            world.step(Input::default());
            snapshots.note(&world);
        }
        assert!(snapshots.worlds.len() <= MOST_SNAPSHOTS);
        assert!((0..=100_000).all(|frame| frame - snapshots.before(frame).frame() < 480));
    }
}
