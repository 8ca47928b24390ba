//! How best to show a system by itself, found by running it.

use super::{Particles, Quad, System, WHITE};
use crate::math::{FIELD, Rect, Vec2, vec2};

const LONGEST_RUN: u32 = 600;
const MOST_SAMPLES_A_STEP: usize = 200;
/// The share of particles that may stray beyond each edge.
const STRAYS: f32 = 0.01;
/// A view wider than this many particles would make them too small to see.
const MOST_PARTICLES_ACROSS: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preview {
    /// What it covers when started at (0, 0), strays apart. Never empty.
    pub extent: Rect,
    /// The step at which it has the most to show, in a pool with seed 0.
    pub best_step: u32,
    /// The steps until it is over, unless it is endless or very long.
    pub length: Option<u32>,
}

impl System {
    pub fn preview(&self) -> Preview {
        let (steps, length) = self.sampled();
        let extent = extent(&steps.iter().flatten().map(|&(quad, _)| quad).collect::<Vec<_>>());
        // A short effect is at its best a third of the way through, and an endless one once under way.
        let ideal = if length.is_some() { 0.3 } else { 0.8 };
        let timing = |step: u32| 1.0 - (step as f32 / steps.len() as f32 - ideal).abs() * ideal;
        let scores =
            steps.iter().zip(1..).map(|(samples, step)| (interest(samples, extent) * timing(step), step));
        let best_step = scores.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(1, |(_, step)| step);
        Preview { extent, best_step, length }
    }

    /// Some visible particles of each step, each with how many it stands for; and the length of the run.
    fn sampled(&self) -> (Vec<Vec<(Quad, f32)>>, Option<u32>) {
        let mut particles = Particles::new(0);
        let handle = particles.spawn(self, Vec2::ZERO, 1.0, WHITE);
        let last =
            if self.is_endless() { (self.warm_up() * 3 / 2).clamp(120, LONGEST_RUN) } else { LONGEST_RUN };
        let mut steps = Vec::new();
        for step in 1..=last {
            particles.step();
            if !particles.is_running(handle) {
                return (steps, Some(step));
            }
            let stride = particles.count().div_ceil(MOST_SAMPLES_A_STEP).max(1);
            let quads = particles.batches().flat_map(|batch| batch.quads(1.0).step_by(stride));
            let is_seen =
                |quad: &Quad| brightness(quad) > 0.02 && (quad.centre + quad.size).length().is_finite();
            steps.push(quads.filter(is_seen).map(|quad| (quad, stride as f32)).collect());
        }
        (steps, None)
    }
}

/// Highest for many bright particles, far apart and well inside the view.
fn interest(samples: &[(Quad, f32)], view: Rect) -> f32 {
    let middle =
        samples.iter().fold(Vec2::ZERO, |sum, (quad, _)| sum + quad.centre) / samples.len().max(1) as f32;
    let each = |(quad, weight): &(Quad, f32)| {
        let off_centre = quad.centre.distance(view.centre()) / view.size().x.max(view.size().y);
        let reach = quad.size.length() + quad.centre.distance(middle);
        weight * brightness(quad) * reach * (3.0 - 6.0 * off_centre).clamp(0.0, 1.0)
    };
    samples.iter().map(each).sum()
}

fn brightness(quad: &Quad) -> f32 {
    let [red, green, blue, alpha] = quad.colour;
    red.max(green).max(blue) * alpha
}

fn extent(quads: &[Quad]) -> Rect {
    let rank = |share: f32, measure: &dyn Fn(&Quad) -> f32| {
        let mut values: Vec<f32> = quads.iter().map(measure).collect();
        let index = (values.len().saturating_sub(1) as f32 * share).round() as usize;
        if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(index, f32::total_cmp).1 }
    };
    let side = |quad: &Quad| quad.size.x.max(quad.size.y);
    let widest =
        (rank(0.9, &|quad| (quad.size.x * quad.size.y).sqrt()) * MOST_PARTICLES_ACROSS).max(FIELD.size().y);
    let span = |along: fn(Vec2) -> f32| {
        let low = rank(STRAYS, &|quad| along(quad.centre) - side(quad) / 2.0);
        let high = rank(1.0 - STRAYS, &|quad| along(quad.centre) + side(quad) / 2.0);
        // When it does not all fit, the part nearest the emitter is kept.
        let start = (-widest / 2.0).min(high - widest).max(low);
        (start - 1.0, high.min(start + widest) + 1.0)
    };
    let ((left, right), (top, bottom)) = (span(|point| point.x), span(|point| point.y));
    Rect { min: vec2(left, top), max: vec2(right, bottom) }
}
