//! The loops that touch every bullet, over blocks of sixteen.
//!
//! Each is compiled for several instruction sets, and the widest one is chosen at run time. They use
//! only operations that IEEE 754 defines exactly, lane by lane, so every version gives the same bits.

use super::course::{Heading, NEVER};
use super::prefetch::prefetch;
use crate::math::{Rect, Vec2};

pub const LANES: usize = 16;
/// How many blocks are tested before the results are gathered.
const BATCH: usize = 64;
/// How early a block of positions is prefetched.
const BLOCKS_AHEAD: usize = 8;

/// For each lane, 1 if it passed a test and 0 if not.
pub type Flags = [u8; LANES];

/// One value for each bullet of a block, in one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Lanes<T>(pub [T; LANES]);

impl<T> std::ops::Index<usize> for Lanes<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, lane: usize) -> &T {
        &self.0[lane]
    }
}

impl<T> std::ops::IndexMut<usize> for Lanes<T> {
    #[inline(always)]
    fn index_mut(&mut self, lane: usize) -> &mut T {
        &mut self.0[lane]
    }
}

/// A vector, and what is added to it in each frame: a position and its velocity, or a drift and its change.
#[derive(Clone, Copy, Debug, Default)]
pub struct Linear {
    pub x: Lanes<f32>,
    pub y: Lanes<f32>,
    pub step_x: Lanes<f32>,
    pub step_y: Lanes<f32>,
}

/// A direction and a speed, and what is added to them in each frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    pub heading: Lanes<Heading>,
    pub turn: Lanes<Heading>,
    pub speed: Lanes<f32>,
    pub acceleration: Lanes<f32>,
}

/// A disc that bullets' edges are tested against.
#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

/// The columns that a move changes. The last two are empty where no bullet needs them.
pub struct Columns<'a> {
    pub positions: &'a mut [Linear],
    pub steerings: &'a mut [Steering],
    pub drifts: &'a mut [Linear],
}

/// Compiles each function for several instruction sets.
macro_rules! vectorised {
    ($($function:item)*) => {$(
        #[multiversion::multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
        $function
    )*};
}
pub(super) use vectorised;

vectorised! {
    /// Marks the bullets that wake at `now`, and gives the frame at which the first of the others does.
    pub fn find_due(alarms: &[u32], now: u32, marked: &mut Vec<u32>) -> u32 {
        // Counted from the next frame, those that are due wrap round to the far future.
        let mut soonest = NEVER - (now + 1);
        for (batch, alarms) in alarms.chunks(BATCH * LANES).enumerate() {
            let mut due = [[0; LANES]; BATCH];
            for (due, alarm) in due.as_flattened_mut().iter_mut().zip(alarms) {
                *due = u8::from(*alarm <= now);
                soonest = soonest.min(alarm.wrapping_sub(now + 1));
            }
            mark(batch, &due[..alarms.len().div_ceil(LANES)], marked);
        }
        soonest + now + 1
    }

    /// Steers and moves every bullet. Marks those whose centre is then outside `bounds`, or may have been inside `disc`.
    pub fn move_all(columns: Columns<'_>, bounds: Rect, disc: Disc, marked: &mut Vec<u32>) {
        let Columns { positions, steerings, drifts } = columns;
        let (mut steerings, mut drifts) = (steerings.iter_mut(), drifts.iter_mut());
        for (batch, positions) in positions.chunks_mut(BATCH).enumerate() {
            // Three short loops keep the processor busier than one long one.
            for (lanes, steering) in positions.iter_mut().zip(&mut steerings) {
                steer(lanes, steering);
            }
            for (lanes, drift) in positions.iter_mut().zip(&mut drifts) {
                advance(drift);
                add(&mut lanes.step_x, &drift.x);
                add(&mut lanes.step_y, &drift.y);
            }
            let mut found = [[0; LANES]; BATCH];
            for (lanes, found) in positions.iter_mut().zip(&mut found) {
                let ahead = std::ptr::from_ref(lanes).wrapping_add(BLOCKS_AHEAD).cast::<Lanes<f32>>();
                (0..4).for_each(|line| prefetch(ahead.wrapping_add(line)));
                // Working on a copy keeps it in registers.
                let mut moved = *lanes;
                advance(&mut moved);
                (lanes.x, lanes.y) = (moved.x, moved.y);
                *found = flags(|lane| {
                    let (x, y) = (moved.x[lane], moved.y[lane]);
                    let outside = (x < bounds.min.x) | (x > bounds.max.x) | (y < bounds.min.y) | (y > bounds.max.y);
                    let reach = disc.radius + stride(&moved, lane);
                    outside | (squared_distance(&moved, lane, disc.centre) < reach * reach)
                });
            }
            mark(batch, &found[..positions.len()], marked);
        }
    }

    /// The first block from `first` on with harmful bullets that touch `disc`, and which they are.
    /// Each bullet counts as larger by `sweep` times its last move.
    pub fn find_near(
        positions: &[Linear],
        radii: &[Lanes<f32>],
        first: usize,
        disc: Disc,
        sweep: f32,
    ) -> Option<(usize, Flags)> {
        for block in first..positions.len() {
            let (lanes, radii) = (&positions[block], &radii[block]);
            let near = flags(|lane| {
                let reach = disc.radius + radii[lane] + sweep * stride(lanes, lane);
                squared_distance(lanes, lane, disc.centre) < signed_square(reach)
            });
            if near != [0; LANES] {
                return Some((block, near));
            }
        }
        None
    }

    /// The distance from `point` to the nearest harmful edge.
    pub fn clearance(positions: &[Linear], radii: &[Lanes<f32>], point: Vec2) -> f32 {
        let mut least = [f32::INFINITY; LANES];
        for (lanes, radii) in positions.iter().zip(radii) {
            for (lane, least) in least.iter_mut().enumerate() {
                let gap = squared_distance(lanes, lane, point).sqrt() - radii[lane];
                *least = if gap < *least { gap } else { *least };
            }
        }
        least.into_iter().fold(f32::INFINITY, f32::min)
    }
}

#[inline(always)]
fn add(values: &mut Lanes<f32>, steps: &Lanes<f32>) {
    for lane in 0..LANES {
        values[lane] += steps[lane];
    }
}

#[inline(always)]
fn advance(lanes: &mut Linear) {
    add(&mut lanes.x, &lanes.step_x);
    add(&mut lanes.y, &lanes.step_y);
}

#[inline(always)]
fn steer(lanes: &mut Linear, steering: &mut Steering) {
    add(&mut steering.speed, &steering.acceleration);
    for lane in 0..LANES {
        steering.heading[lane].0 = steering.heading[lane].0.wrapping_add(steering.turn[lane].0);
        let unit = steering.heading[lane].unit();
        lanes.step_x[lane] = unit.x * steering.speed[lane];
        lanes.step_y[lane] = unit.y * steering.speed[lane];
    }
}

#[inline(always)]
fn squared_distance(lanes: &Linear, lane: usize, point: Vec2) -> f32 {
    let (dx, dy) = (lanes.x[lane] - point.x, lanes.y[lane] - point.y);
    dx * dx + dy * dy
}

/// No less than the length of the last move.
#[inline(always)]
fn stride(lanes: &Linear, lane: usize) -> f32 {
    lanes.step_x[lane].abs() + lanes.step_y[lane].abs()
}

/// Keeping the sign leaves a harmless bullet's reach below every distance.
#[inline(always)]
fn signed_square(length: f32) -> f32 {
    length * length.abs()
}

#[inline(always)]
fn flags(test: impl Fn(usize) -> bool) -> Flags {
    let mut flags = [0; LANES];
    for (lane, flag) in flags.iter_mut().enumerate() {
        *flag = u8::from(test(lane));
    }
    flags
}

/// Lists a batch's flagged bullets. It is a loop of its own so that the vector loops hold no calls.
#[inline(never)]
fn mark(batch: usize, blocks: &[Flags], marked: &mut Vec<u32>) {
    // Which blocks have a flag is hard to predict, so they are picked out without a branch.
    let (mut flagged, mut count) = ([0; BATCH], 0);
    for (block, flags) in blocks.iter().enumerate() {
        flagged[count % BATCH] = block as u8;
        count += usize::from(*flags != [0; LANES]);
    }
    for block in flagged[..count].iter().map(|&block| usize::from(block)) {
        indices(batch * BATCH + block, blocks[block]).for_each(|index| marked.push(index as u32));
    }
}

/// The bullets that a block's flags stand for, in rising order.
#[inline(always)]
pub fn indices(block: usize, flags: Flags) -> impl Iterator<Item = usize> {
    let mut bits = u128::from_le_bytes(flags);
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize / 8)?;
        bits &= bits - 1;
        Some(block * LANES + lane)
    })
}
