//! The places where a ship can sit out a phase.

use super::route::expected_frames;
use super::{Progress, Trigger, in_parallel};
use crate::math::{FIELD, Vec2, vec2};
use crate::sim::{Input, World};

pub const GRID: f32 = 16.0;
const COLUMNS: usize = (FIELD.max.x / GRID) as usize + 1;
const ROWS: usize = (FIELD.max.y / GRID) as usize + 1;

/// The points of the grid, row by row, at which a still ship that does not fire is never hit.
///
/// `start` is a run of one phase. A point on the field's edge stands for the nearest place in reach.
pub fn safe_spots(start: &World, progress: &Progress) -> Vec<Vec2> {
    let start = &Trigger::Released.prepare(start);
    let points: Vec<Vec2> = (0..COLUMNS * ROWS).map(point).collect();
    let share = expected_frames(start).div_ceil(points.len() as u64);
    let verdicts = in_parallel(&points, |&point| {
        let is_safe = survives_at(start, point);
        progress.advance(share);
        is_safe
    });
    points.into_iter().zip(verdicts).filter_map(|(point, is_safe)| is_safe.then_some(point)).collect()
}

fn point(index: usize) -> Vec2 {
    vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * GRID
}

fn survives_at(start: &World, point: Vec2) -> bool {
    let mut world = start.clone();
    world.ship.position = point;
    while world.strikes == 0 && !world.is_over() {
        world.step(Input::default());
    }
    world.strikes == 0
}
