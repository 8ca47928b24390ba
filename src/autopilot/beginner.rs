//! A beginner's one sentence: when the lasso opens, get close and crack it.

use super::goal::Goal;
use super::task::Task;
use crate::math::lerp;
use crate::sim::{World, Worth};

/// It notices the open lasso after this long.
const NOTICE_FRAMES: u32 = 30;
/// How close it dares to go: a share of the way from the lasso's `near` to its `far`.
const DISTANCE: f32 = 0.45;
const WANTED_WORTH: Worth = Worth(3);
/// After this long it cracks at whatever the lasso holds.
const PATIENCE_FRAMES: u32 = 210;

fn open_for(world: &World) -> Option<u32> {
    world.lasso()?.age.checked_sub(NOTICE_FRAMES)
}

/// It keeps to the bottom of the field, but for the trip up with an open lasso.
pub fn goal(world: &World) -> Goal {
    let lasso = &world.ship_kind().lasso;
    let trip = open_for(world).and_then(|_| Goal::below_target(world, lerp(lasso.near, lasso.far, DISTANCE)));
    trip.unwrap_or_else(|| Goal::of(world, Task::Play))
}

/// It never waits for a larger catch.
pub fn cracks(world: &World, is_cornered: bool) -> bool {
    let Some((frames, catch)) = open_for(world).zip(world.catch()) else { return false };
    !catch.is_empty() && (is_cornered || catch.worth >= WANTED_WORTH || frames > PATIENCE_FRAMES)
}
