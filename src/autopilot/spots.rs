//! The places where a ship can sit out a phase.

use super::dead_end::step_within_limits;
use super::route::expected_frames;
use super::{DeadEnd, Progress, Task};
use crate::math::{FIELD, Vec2, vec2};
use crate::platform::parallel_map;
use crate::sim::{Input, World};

pub const GRID: f32 = 16.0;
const COLUMNS: usize = (FIELD.max.x / GRID) as usize + 1;
const ROWS: usize = (FIELD.max.y / GRID) as usize + 1;

/// The points of the grid, row by row, at which a still ship that does not fire is never hit.
///
/// `start` is a run of one phase. A point on the field's edge stands for the nearest place in reach.
pub fn safe_spots(start: &World, progress: &Progress) -> Result<Vec<Vec2>, DeadEnd> {
    let start = &Task::Dodge.prepare(start);
    let share = expected_frames(start).div_ceil((COLUMNS * ROWS) as u64);
    let try_point = |point: Vec2| {
        let is_safe = survives_at(start, point);
        progress.advance(share);
        is_safe.map(|is_safe| is_safe.then_some(point)).transpose()
    };
    // Row by row, so that a limit ends it soon, and which one is reported does not depend on the threads.
    let row = |row: usize| parallel_map((row * COLUMNS..(row + 1) * COLUMNS).map(point), try_point);
    (0..ROWS).flat_map(row).flatten().collect()
}

fn point(index: usize) -> Vec2 {
    vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * GRID
}

fn survives_at(start: &World, point: Vec2) -> Result<bool, DeadEnd> {
    let mut world = start.clone();
    world.place_ship(point);
    while world.hits() == 0 && !world.is_over() {
        step_within_limits(&mut world, Input::default())?;
    }
    Ok(world.hits() == 0)
}
