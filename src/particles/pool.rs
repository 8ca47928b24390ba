//! All the particles of one scene.

use super::cloud::{Batch, Cloud, Handle, Start, Storage};
use super::system::System;
use super::{Colour, WHITE};
use crate::math::{FIELD, Random, Vec2};

const MOST_PARTICLES: usize = 100_000;
const MOST_CLOUDS: usize = 2048;
/// How long an endless system emits when it marks a single event, in steps.
const BURST_STEPS: u32 = 24;

#[derive(Clone, Debug)]
pub struct Particles {
    clouds: Vec<Cloud>,
    spare: Vec<Storage>,
    started: u64,
    random: Random,
}

impl Particles {
    pub fn new(seed: u64) -> Self {
        Self { clouds: Vec::new(), spare: Vec::new(), started: 0, random: Random::new(seed) }
    }

    /// Starts a system. Its first particles appear in the next step.
    pub fn spawn(&mut self, system: &System, at: Vec2, scale: f32, tint: Colour) -> Handle {
        self.started += 1;
        let start = Start { handle: Handle(self.started), at, scale, tint };
        for layer in system.layers.iter().take(MOST_CLOUDS - self.clouds.len()) {
            let storage = self.spare.pop().unwrap_or_default();
            self.clouds.push(Cloud::new(layer, start, storage, &mut self.random));
        }
        start.handle
    }

    /// Starts a system for a single event, such as a death: even an endless one soon stops.
    pub fn burst(&mut self, system: &System, at: Vec2, scale: f32, tint: Colour) -> Handle {
        let handle = self.spawn(system, at, scale, tint);
        self.clouds_of(handle).for_each(|cloud| cloud.endless_for = Some(BURST_STEPS));
        handle
    }

    /// Starts a system at the middle of the field, as if it had long been running.
    pub fn spawn_weather(&mut self, system: &System) -> Handle {
        let handle = self.spawn(system, FIELD.centre(), 1.0, WHITE);
        if system.is_endless() {
            self.prewarm(handle, system.warm_up());
        }
        handle
    }

    /// Runs one system ahead by some steps.
    pub fn prewarm(&mut self, handle: Handle, steps: u32) {
        for _ in 0..steps {
            self.step_where(|cloud| cloud.handle == handle);
        }
    }

    /// Stops a system's emitters, and lets its particles live out their time.
    pub fn stop(&mut self, handle: Handle) {
        for cloud in self.clouds_of(handle) {
            cloud.endless_for = Some(0);
            cloud.stop();
        }
    }

    pub fn is_running(&self, handle: Handle) -> bool {
        self.clouds.iter().any(|cloud| cloud.handle == handle)
    }

    /// Advances a sixtieth of a second.
    pub fn step(&mut self) {
        self.step_where(|_| true);
    }

    /// How many particles are alive.
    pub fn count(&self) -> usize {
        self.clouds.iter().map(Cloud::count).sum()
    }

    /// What to draw, in the order of painting.
    pub fn batches(&self) -> impl Iterator<Item = Batch<'_>> {
        self.clouds.iter().filter(|cloud| cloud.count() > 0).map(Batch)
    }

    fn step_where(&mut self, is_chosen: impl Fn(&Cloud) -> bool) {
        let mut room = MOST_PARTICLES.saturating_sub(self.count());
        for cloud in self.clouds.iter_mut().filter(|cloud| is_chosen(cloud)) {
            cloud.step(&mut room, &mut self.random);
        }
        self.spare.extend(self.clouds.extract_if(.., |cloud| cloud.is_over()).map(Cloud::into_storage));
    }

    fn clouds_of(&mut self, handle: Handle) -> impl Iterator<Item = &mut Cloud> {
        self.clouds.iter_mut().filter(move |cloud| cloud.handle == handle)
    }
}
