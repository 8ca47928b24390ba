//! Our side of the race in `benches/runner.rs`.

use std::hint::black_box;

use crate::math::{Sweep, Vec2};
use crate::pattern::{Pattern, Playback, Probe};

/// What a pattern costs once its field is full, in the timer's units.
pub struct RunnerCosts {
    pub bullets: usize,
    pub step: f64,
    pub copy: f64,
    pub list: f64,
}

impl RunnerCosts {
    /// `time` calls its work again and again, and gives the cost of one call.
    pub fn measure(pattern: &Pattern, ship: Vec2, warm_up: usize, time: fn(&mut dyn FnMut()) -> f64) -> Self {
        let mut playback = Playback::new(pattern, 0.5, 1);
        playback.set_probe(Probe { path: Sweep::still(ship), hit_radius: 2.5, graze_radius: 20.0 });
        (0..warm_up).for_each(|_| playback.step(ship));
        let step = time(&mut || playback.step(ship));
        let runner = playback.runner();
        let (mut copy, mut list) = (runner.clone(), Vec::new());
        let copy = time(&mut || black_box(&mut copy).clone_from(runner));
        let list = time(&mut || {
            black_box(&mut list).clear();
            runner.bullets().for_each(|bullet| list.push((bullet.position, bullet.facing(), bullet.look)));
        });
        Self { bullets: runner.len(), step, copy, list }
    }
}
