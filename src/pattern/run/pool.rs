//! Bullets, packed with no gaps into the blocks that the kernels work on.

use super::bullet::{Bullet, HARMLESS, Info};
use super::course::{Course, Heading, NEVER};
use super::guide_lanes::GuideLanes;
use super::kernels::{self, Columns, Disc, LANES, Lanes, Linear, Steering};
use super::prefetch::prefetch;
use super::slab::make_room;
use crate::math::{Rect, Vec2, vec2};

/// Either all of its bullets are steered or none is. Lanes past the last bullet are harmless.
#[derive(Debug, Default)]
pub struct Pool {
    pub positions: Vec<Linear>,
    /// Empty unless the bullets are steered.
    steerings: Vec<Steering>,
    /// It reaches only as far as the last steered bullet that has had a drift.
    drifts: Vec<Linear>,
    /// Empty if the bullets are steered.
    pub guides: GuideLanes,
    radii: Vec<Lanes<f32>>,
    /// The frame at which each bullet next needs attention.
    alarms: Vec<u32>,
    pub grazed: Vec<bool>,
    pub infos: Vec<Info>,
    /// No alarm is earlier, and no radius larger. With these, most frames read neither column.
    first_alarm: u32,
    widest: f32,
}

copy_fields!(Pool { positions, steerings, drifts, guides, radii, alarms, grazed, infos; first_alarm, widest });

#[inline]
fn split(index: usize) -> (usize, usize) {
    (index / LANES, index % LANES)
}

impl Linear {
    /// The vector and its step.
    #[inline]
    fn get(&self, lane: usize) -> (Vec2, Vec2) {
        (vec2(self.x[lane], self.y[lane]), vec2(self.step_x[lane], self.step_y[lane]))
    }

    #[inline]
    fn set(&mut self, lane: usize, (vector, step): (Vec2, Vec2)) {
        (self.x[lane], self.y[lane], self.step_x[lane], self.step_y[lane]) =
            (vector.x, vector.y, step.x, step.y);
    }
}

impl Pool {
    #[inline]
    pub fn len(&self) -> usize {
        self.infos.len()
    }

    /// Makes room for a bullet, which [`Self::set`] must then place.
    #[inline]
    pub fn push(&mut self, info: Info, steered: bool) -> usize {
        let index = self.len();
        if index.is_multiple_of(LANES) {
            self.add_block(steered);
        }
        make_room(&mut self.infos, 1);
        self.infos.push(info);
        self.alarms.push(NEVER);
        self.grazed.push(false);
        index
    }

    #[inline(never)]
    fn add_block(&mut self, steered: bool) {
        if self.positions.is_empty() {
            self.widest = 0.0;
        }
        make_room(&mut self.positions, LANES);
        make_room(&mut self.steerings, LANES);
        make_room(&mut self.radii, LANES);
        self.positions.push(Linear::default());
        self.steerings.extend(steered.then(Steering::default));
        self.radii.push(Lanes([HARMLESS; LANES]));
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, position: Vec2, radius: f32, course: &Course) {
        let (block, lane) = split(index);
        (self.radii[block][lane], self.widest) = (radius, self.widest.max(radius));
        self.wake_at(index, course.wake);
        let Some(steering) = self.steerings.get_mut(block) else {
            let info = &mut self.infos[index];
            (info.direction, info.speed) = (course.heading.degrees(), course.speed);
            return self.positions[block].set(lane, (position, course.velocity()));
        };
        (self.positions[block].x[lane], self.positions[block].y[lane]) = (position.x, position.y);
        // The kernel steers before it moves, so the steering starts a frame early.
        steering.heading[lane] = Heading(course.heading.0.wrapping_sub(course.turn.0));
        steering.speed[lane] = course.speed - course.acceleration;
        (steering.turn[lane], steering.acceleration[lane]) = (course.turn, course.acceleration);
        self.set_drift(index, (course.drift - course.drift_change, course.drift_change));
    }

    #[inline]
    fn set_drift(&mut self, index: usize, drift: (Vec2, Vec2)) {
        let (block, lane) = split(index);
        if block >= self.drifts.len() && drift != Default::default() {
            self.drifts.resize(block + 1, Linear::default());
        }
        if let Some(drifts) = self.drifts.get_mut(block) {
            drifts.set(lane, drift);
        }
    }

    #[inline]
    pub fn wake_at(&mut self, index: usize, frame: u32) {
        (self.alarms[index], self.first_alarm) = (frame, self.first_alarm.min(frame));
    }

    /// Removes a bullet by moving the last into its place, so only later indices change.
    #[inline]
    pub fn remove(&mut self, index: usize) -> Info {
        let info = self.infos.swap_remove(index);
        self.alarms.swap_remove(index);
        self.grazed.swap_remove(index);
        let ((block, lane), (last_block, last_lane)) = (split(index), split(self.len()));
        let position_lanes = self.positions[last_block].get(last_lane);
        self.positions[block].set(lane, position_lanes);
        self.radii[block][lane] = self.radii[last_block][last_lane];
        self.radii[last_block][last_lane] = HARMLESS;
        if let Some(last) = self.steerings.get(last_block) {
            let moved = (
                last.heading[last_lane],
                last.turn[last_lane],
                last.speed[last_lane],
                last.acceleration[last_lane],
            );
            let steering = &mut self.steerings[block];
            (
                steering.heading[lane],
                steering.turn[lane],
                steering.speed[lane],
                steering.acceleration[lane],
            ) = moved;
            self.set_drift(
                index,
                self.drifts.get(last_block).map(|last| last.get(last_lane)).unwrap_or_default(),
            );
        }
        if !self.guides.is_empty() {
            self.guides.swap_remove(index, self.len());
        }
        if last_lane == 0 {
            self.positions.truncate(last_block);
            self.steerings.truncate(last_block);
            self.drifts.truncate(last_block);
            self.radii.truncate(last_block);
        }
        info
    }

    #[inline]
    pub fn position(&self, index: usize) -> Vec2 {
        let (block, lane) = split(index);
        self.positions[block].get(lane).0
    }

    #[inline]
    pub fn velocity(&self, index: usize) -> Vec2 {
        let (block, lane) = split(index);
        self.positions[block].get(lane).1
    }

    #[inline]
    pub fn radius(&self, index: usize) -> f32 {
        let (block, lane) = split(index);
        self.radii[block][lane]
    }

    #[inline]
    pub fn bullet(&self, index: usize, now: u32) -> Bullet {
        let (block, lane) = split(index);
        let (position, velocity) = self.positions[block].get(lane);
        let bullet = self.infos[index].bullet(position, velocity, self.radii[block][lane], now);
        match self.steerings.get(block) {
            Some(steering) => {
                Bullet { direction: steering.heading[lane].degrees(), speed: steering.speed[lane], ..bullet }
            }
            None => self.guides.course(index).map_or(bullet, |course| Bullet {
                direction: course.heading.degrees(),
                speed: course.speed,
                ..bullet
            }),
        }
    }

    /// Asks for the cache lines that waking a bullet reads and writes.
    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        let (block, _) = split(index);
        let (position_lanes, info) = (&self.positions[block], &self.infos[index]);
        for line in [&position_lanes.x, &position_lanes.y, &self.radii[block]] {
            prefetch(line);
        }
        if let Some(steering) = self.steerings.get(block) {
            prefetch(&steering.heading);
            prefetch(&steering.turn);
            prefetch(&steering.speed);
            prefetch(&steering.acceleration);
        } else {
            prefetch(&position_lanes.step_x);
            prefetch(&position_lanes.step_y);
        }
        prefetch(info);
        prefetch(&info.scripted);
    }

    /// Adds, in rising order, the bullets that wake at `now`. Each must then be set again or removed.
    pub fn find_due(&mut self, now: u32, marked: &mut Vec<u32>) {
        if self.first_alarm <= now {
            self.first_alarm = kernels::find_due(&self.alarms, now, marked);
        }
    }

    /// Moves every bullet. Adds, in rising order, those that then are outside `bounds` or may touch `disc`.
    pub fn move_all(&mut self, bounds: Rect, disc: Disc, marked: &mut Vec<u32>) {
        let columns = Columns {
            positions: &mut self.positions,
            steerings: &mut self.steerings,
            drifts: &mut self.drifts,
        };
        kernels::move_all(columns, bounds, Disc { radius: disc.radius + self.widest, ..disc }, marked);
        while marked.pop_if(|index| *index as usize >= self.len()).is_some() {}
    }

    /// The harmful bullets that touch `disc`, each grown by `sweep` times its last move, in rising order.
    pub fn near(&self, disc: Disc, sweep: f32) -> impl Iterator<Item = usize> {
        let from = move |block| kernels::find_near(&self.positions, &self.radii, block, disc, sweep);
        std::iter::successors(from(0), move |&(block, _)| from(block + 1))
            .flat_map(|(block, lanes)| kernels::indices(block, lanes))
    }

    pub fn clearance(&self, point: Vec2) -> f32 {
        kernels::clearance(&self.positions, &self.radii, point)
    }
}
