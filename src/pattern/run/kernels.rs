//! The loops that touch every bullet, over blocks of sixteen.
//!
//! Each is compiled for several instruction sets, and the widest one is chosen at run time. They use
//! only operations that IEEE 754 defines exactly, lane by lane, so every version gives the same bits.

use multiversion::multiversion;

use super::steering::Heading;
use crate::math::{Rect, Vec2};

pub const LANES: usize = 16;
pub type Lanes<T> = [T; LANES];

/// All that moving and colliding need.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Flight {
    pub x: Lanes<f32>,
    pub y: Lanes<f32>,
    pub velocity_x: Lanes<f32>,
    pub velocity_y: Lanes<f32>,
    pub radius: Lanes<f32>,
}

/// The parts of a velocity, and how each changes in a frame.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Helm {
    pub heading: Lanes<Heading>,
    pub turn: Lanes<Heading>,
    pub speed: Lanes<f32>,
    pub gain: Lanes<f32>,
    pub drift_x: Lanes<f32>,
    pub drift_y: Lanes<f32>,
    pub push_x: Lanes<f32>,
    pub push_y: Lanes<f32>,
}

/// The frame at which each bullet next needs attention.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Alarms(pub Lanes<u32>);

/// A disc that bullets' edges are tested against.
#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

macro_rules! kernel {
    ($($function:item)*) => {$(
        #[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
        $function
    )*};
}

kernel! {
    /// Marks the bullets that wake at `now`.
    pub fn find_due(alarms: &[Alarms], now: u32, marked: &mut Vec<u32>) {
        for (block, alarms) in alarms.iter().enumerate() {
            mark(block, mask(|lane| alarms.0[lane] <= now), marked);
        }
    }

    /// Moves every bullet, steering those that have a helm. Marks those outside `bounds` or in `disc`.
    pub fn fly(flights: &mut [Flight], helms: &mut [Helm], bounds: Rect, disc: Disc, marked: &mut Vec<u32>) {
        for (block, flight) in flights.iter_mut().enumerate() {
            if let Some(helm) = helms.get_mut(block) {
                steer(flight, helm);
            }
            for lane in 0..LANES {
                flight.x[lane] += flight.velocity_x[lane];
                flight.y[lane] += flight.velocity_y[lane];
            }
            let lanes = mask(|lane| {
                let (x, y) = (flight.x[lane], flight.y[lane]);
                let outside = (x < bounds.min.x) | (x > bounds.max.x) | (y < bounds.min.y) | (y > bounds.max.y);
                outside | touches(flight, lane, disc.centre, disc.radius)
            });
            mark(block, lanes, marked);
        }
    }

    /// The first block from `first` on with harmful bullets in `disc`, and which of its lanes they are.
    /// Each bullet counts as larger by `sweep` times its last move.
    pub fn find_near(flights: &[Flight], first: usize, disc: Disc, sweep: f32) -> Option<(usize, u32)> {
        for (block, flight) in flights.iter().enumerate().skip(first) {
            let lanes = mask(|lane| {
                let stride = flight.velocity_x[lane].abs() + flight.velocity_y[lane].abs();
                touches(flight, lane, disc.centre, disc.radius + sweep * stride)
            });
            if lanes != 0 {
                return Some((block, lanes));
            }
        }
        None
    }

    /// The distance from `point` to the nearest harmful edge.
    pub fn clearance(flights: &[Flight], point: Vec2) -> f32 {
        let mut least = [f32::INFINITY; LANES];
        for flight in flights {
            for (lane, least) in least.iter_mut().enumerate() {
                let (dx, dy) = (flight.x[lane] - point.x, flight.y[lane] - point.y);
                let gap = (dx * dx + dy * dy).sqrt() - flight.radius[lane];
                *least = if gap < *least { gap } else { *least };
            }
        }
        least.into_iter().fold(f32::INFINITY, f32::min)
    }
}

#[inline(always)]
fn steer(flight: &mut Flight, helm: &mut Helm) {
    for lane in 0..LANES {
        helm.heading[lane].0 = helm.heading[lane].0.wrapping_add(helm.turn[lane].0);
        helm.speed[lane] += helm.gain[lane];
        helm.drift_x[lane] += helm.push_x[lane];
        helm.drift_y[lane] += helm.push_y[lane];
        let unit = helm.heading[lane].unit();
        flight.velocity_x[lane] = unit.x * helm.speed[lane] + helm.drift_x[lane];
        flight.velocity_y[lane] = unit.y * helm.speed[lane] + helm.drift_y[lane];
    }
}

#[inline(always)]
fn touches(flight: &Flight, lane: usize, centre: Vec2, radius: f32) -> bool {
    let (dx, dy, reach) =
        (flight.x[lane] - centre.x, flight.y[lane] - centre.y, flight.radius[lane] + radius);
    // Keeping the sign leaves a harmless bullet's reach below every distance.
    dx * dx + dy * dy < reach * reach.abs()
}

/// One bit for each lane that passes the test.
#[inline(always)]
fn mask(test: impl Fn(usize) -> bool) -> u32 {
    let mut bits = 0;
    for lane in 0..LANES {
        bits |= u32::from(test(lane)) << lane;
    }
    bits
}

#[inline(always)]
fn mark(block: usize, lanes: u32, marked: &mut Vec<u32>) {
    for index in indices(block, lanes) {
        marked.push(index as u32);
    }
}

/// The bullets that a block's mask stands for, in rising order.
#[inline(always)]
pub fn indices(block: usize, mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(block * LANES + lane)
    })
}
