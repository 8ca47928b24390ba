//! The loops that touch every bullet, over blocks of sixteen.
//!
//! Each is compiled for several instruction sets, and the widest one is chosen at run time. They use
//! only operations that IEEE 754 defines exactly, lane by lane, so every version gives the same bits.

use multiversion::multiversion;

use super::NEVER;
use super::steering::Heading;
use crate::math::{Rect, Vec2};

pub const LANES: usize = 16;
/// How many blocks are tested before the results are gathered.
const BATCH: usize = 64;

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

/// A vector, and what is added to it in each frame: a position and its velocity, or a drift and its push.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glide {
    pub x: Lanes<f32>,
    pub y: Lanes<f32>,
    pub step_x: Lanes<f32>,
    pub step_y: Lanes<f32>,
}

/// A direction and a speed, and what is added to them in each frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Helm {
    pub heading: Lanes<Heading>,
    pub turn: Lanes<Heading>,
    pub speed: Lanes<f32>,
    pub gain: Lanes<f32>,
}

/// A disc that bullets' edges are tested against.
#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

/// The columns that a move changes. The last two are empty where no bullet needs them.
pub struct Moving<'a> {
    pub flights: &'a mut [Glide],
    pub helms: &'a mut [Helm],
    pub drifts: &'a mut [Glide],
}

macro_rules! kernels {
    ($($function:item)*) => {$(
        #[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
        $function
    )*};
}

kernels! {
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
    pub fn fly(moving: Moving<'_>, bounds: Rect, disc: Disc, marked: &mut Vec<u32>) {
        let Moving { flights, helms, drifts } = moving;
        let (mut helms, mut drifts) = (helms.iter_mut(), drifts.iter_mut());
        for (batch, flights) in flights.chunks_mut(BATCH).enumerate() {
            // Three short loops keep the processor busier than one long one.
            for (flight, helm) in flights.iter_mut().zip(&mut helms) {
                steer(flight, helm);
            }
            for (flight, drift) in flights.iter_mut().zip(&mut drifts) {
                glide(drift);
                add(&mut flight.step_x, &drift.x);
                add(&mut flight.step_y, &drift.y);
            }
            let mut found = [[0; LANES]; BATCH];
            for (flight, found) in flights.iter_mut().zip(&mut found) {
                // Working on a copy keeps it in registers.
                let mut moved = *flight;
                glide(&mut moved);
                (flight.x, flight.y) = (moved.x, moved.y);
                *found = flags(|lane| {
                    let (x, y) = (moved.x[lane], moved.y[lane]);
                    let outside = (x < bounds.min.x) | (x > bounds.max.x) | (y < bounds.min.y) | (y > bounds.max.y);
                    let reach = disc.radius + stride(&moved, lane);
                    outside | (squared_distance(&moved, lane, disc.centre) < reach * reach)
                });
            }
            mark(batch, &found[..flights.len()], marked);
        }
    }

    /// The first block from `first` on with harmful bullets that touch `disc`, and which they are.
    /// Each bullet counts as larger by `sweep` times its last move.
    pub fn find_near(
        flights: &[Glide],
        radii: &[Lanes<f32>],
        first: usize,
        disc: Disc,
        sweep: f32,
    ) -> Option<(usize, Flags)> {
        for block in first..flights.len() {
            let (flight, radii) = (&flights[block], &radii[block]);
            let lanes = flags(|lane| {
                let reach = disc.radius + radii[lane] + sweep * stride(flight, lane);
                squared_distance(flight, lane, disc.centre) < signed_square(reach)
            });
            if lanes != [0; LANES] {
                return Some((block, lanes));
            }
        }
        None
    }

    /// The distance from `point` to the nearest harmful edge.
    pub fn clearance(flights: &[Glide], radii: &[Lanes<f32>], point: Vec2) -> f32 {
        let mut least = [f32::INFINITY; LANES];
        for (flight, radii) in flights.iter().zip(radii) {
            for (lane, least) in least.iter_mut().enumerate() {
                let gap = squared_distance(flight, lane, point).sqrt() - radii[lane];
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
fn glide(glide: &mut Glide) {
    add(&mut glide.x, &glide.step_x);
    add(&mut glide.y, &glide.step_y);
}

#[inline(always)]
fn steer(flight: &mut Glide, helm: &mut Helm) {
    add(&mut helm.speed, &helm.gain);
    for lane in 0..LANES {
        helm.heading[lane].0 = helm.heading[lane].0.wrapping_add(helm.turn[lane].0);
        let unit = helm.heading[lane].unit();
        flight.step_x[lane] = unit.x * helm.speed[lane];
        flight.step_y[lane] = unit.y * helm.speed[lane];
    }
}

#[inline(always)]
fn squared_distance(flight: &Glide, lane: usize, point: Vec2) -> f32 {
    let (dx, dy) = (flight.x[lane] - point.x, flight.y[lane] - point.y);
    dx * dx + dy * dy
}

/// No less than the length of the last move.
#[inline(always)]
fn stride(flight: &Glide, lane: usize) -> f32 {
    flight.step_x[lane].abs() + flight.step_y[lane].abs()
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
