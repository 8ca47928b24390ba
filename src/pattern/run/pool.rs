//! Bullets, packed with no gaps into the blocks that the kernels work on.

use super::NEVER;
use super::bullet::{Bullet, HARMLESS, Tag};
use super::fetch::prefetch;
use super::kernels::{self, Disc, Glide, Helm, LANES, Lanes, Moving};
use super::slab::make_room;
use super::steering::{Course, Heading};
use crate::math::{Rect, Vec2, vec2};

/// Either all of its bullets are steered or none is. Lanes past the last bullet are harmless.
#[derive(Debug, Default)]
pub struct Pool {
    flights: Vec<Glide>,
    /// Empty unless the bullets are steered.
    helms: Vec<Helm>,
    /// It reaches only as far as the last steered bullet that has had a drift.
    drifts: Vec<Glide>,
    radii: Vec<Lanes<f32>>,
    /// The frame at which each bullet next needs attention.
    alarms: Vec<u32>,
    pub grazed: Vec<bool>,
    pub tags: Vec<Tag>,
    /// No alarm is earlier, and no radius larger. With these, most frames read neither column.
    first_alarm: u32,
    widest: f32,
}

clone_in_place!(Pool { flights, helms, drifts, radii, alarms, grazed, tags, first_alarm, widest });

#[inline]
fn split(index: usize) -> (usize, usize) {
    (index / LANES, index % LANES)
}

impl Glide {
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
        self.tags.len()
    }

    /// Makes room for a bullet, which [`Self::set`] must then place.
    #[inline]
    pub fn push(&mut self, tag: Tag, steered: bool) -> usize {
        let index = self.len();
        if index.is_multiple_of(LANES) {
            self.add_block(steered);
        }
        make_room(&mut self.tags, 1);
        self.tags.push(tag);
        self.alarms.push(NEVER);
        self.grazed.push(false);
        index
    }

    #[inline(never)]
    fn add_block(&mut self, steered: bool) {
        if self.flights.is_empty() {
            self.widest = 0.0;
        }
        make_room(&mut self.flights, LANES);
        make_room(&mut self.helms, LANES);
        make_room(&mut self.radii, LANES);
        self.flights.push(Glide::default());
        self.helms.extend(steered.then(Helm::default));
        self.radii.push(Lanes([HARMLESS; LANES]));
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, position: Vec2, radius: f32, course: &Course) {
        let (block, lane) = split(index);
        (self.radii[block][lane], self.widest) = (radius, self.widest.max(radius));
        self.wake_at(index, course.wake);
        let Some(helm) = self.helms.get_mut(block) else {
            let tag = &mut self.tags[index];
            (tag.direction, tag.speed) = (course.heading.degrees(), course.speed);
            return self.flights[block].set(lane, (position, course.velocity()));
        };
        (self.flights[block].x[lane], self.flights[block].y[lane]) = (position.x, position.y);
        // The kernel steers before it moves, so the helm starts a frame early.
        helm.heading[lane] = Heading(course.heading.0.wrapping_sub(course.turn.0));
        helm.speed[lane] = course.speed - course.gain;
        (helm.turn[lane], helm.gain[lane]) = (course.turn, course.gain);
        self.set_drift(index, (course.drift - course.push, course.push));
    }

    #[inline]
    fn set_drift(&mut self, index: usize, drift: (Vec2, Vec2)) {
        let (block, lane) = split(index);
        if block >= self.drifts.len() && drift != Default::default() {
            self.drifts.resize(block + 1, Glide::default());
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
    pub fn remove(&mut self, index: usize) -> Tag {
        let tag = self.tags.swap_remove(index);
        self.alarms.swap_remove(index);
        self.grazed.swap_remove(index);
        let ((block, lane), (last_block, last_lane)) = (split(index), split(self.len()));
        let flight = self.flights[last_block].get(last_lane);
        self.flights[block].set(lane, flight);
        self.radii[block][lane] = self.radii[last_block][last_lane];
        self.radii[last_block][last_lane] = HARMLESS;
        if let Some(last) = self.helms.get(last_block) {
            let moved =
                (last.heading[last_lane], last.turn[last_lane], last.speed[last_lane], last.gain[last_lane]);
            let helm = &mut self.helms[block];
            (helm.heading[lane], helm.turn[lane], helm.speed[lane], helm.gain[lane]) = moved;
            self.set_drift(
                index,
                self.drifts.get(last_block).map(|last| last.get(last_lane)).unwrap_or_default(),
            );
        }
        if last_lane == 0 {
            self.flights.truncate(last_block);
            self.helms.truncate(last_block);
            self.drifts.truncate(last_block);
            self.radii.truncate(last_block);
        }
        tag
    }

    #[inline]
    pub fn position(&self, index: usize) -> Vec2 {
        let (block, lane) = split(index);
        self.flights[block].get(lane).0
    }

    #[inline]
    pub fn velocity(&self, index: usize) -> Vec2 {
        let (block, lane) = split(index);
        self.flights[block].get(lane).1
    }

    #[inline]
    pub fn radius(&self, index: usize) -> f32 {
        let (block, lane) = split(index);
        self.radii[block][lane]
    }

    #[inline]
    pub fn bullet(&self, index: usize, now: u32) -> Bullet {
        let (block, lane) = split(index);
        let (position, velocity) = self.flights[block].get(lane);
        let bullet = self.tags[index].bullet(position, velocity, self.radii[block][lane], now);
        match self.helms.get(block) {
            Some(helm) => {
                Bullet { direction: helm.heading[lane].degrees(), speed: helm.speed[lane], ..bullet }
            }
            None => bullet,
        }
    }

    /// Asks for the cache lines that waking a bullet reads and writes.
    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        let (block, _) = split(index);
        let (flight, tag) = (&self.flights[block], &self.tags[index]);
        for line in [&flight.x, &flight.y, &self.radii[block]] {
            prefetch(line);
        }
        if let Some(helm) = self.helms.get(block) {
            prefetch(&helm.heading);
            prefetch(&helm.turn);
            prefetch(&helm.speed);
            prefetch(&helm.gain);
        } else {
            prefetch(&flight.step_x);
            prefetch(&flight.step_y);
        }
        prefetch(tag);
        prefetch(&tag.scripted);
    }

    /// Adds, in rising order, the bullets that wake at `now`. Each must then be set again or removed.
    pub fn find_due(&mut self, now: u32, marked: &mut Vec<u32>) {
        if self.first_alarm <= now {
            self.first_alarm = kernels::find_due(&self.alarms, now, marked);
        }
    }

    /// Moves every bullet. Adds, in rising order, those that then are outside `bounds` or may touch `disc`.
    pub fn fly(&mut self, bounds: Rect, disc: Disc, marked: &mut Vec<u32>) {
        let moving = Moving { flights: &mut self.flights, helms: &mut self.helms, drifts: &mut self.drifts };
        kernels::fly(moving, bounds, Disc { radius: disc.radius + self.widest, ..disc }, marked);
        while marked.pop_if(|index| *index as usize >= self.len()).is_some() {}
    }

    /// The harmful bullets that touch `disc`, each grown by `sweep` times its last move, in rising order.
    pub fn near(&self, disc: Disc, sweep: f32) -> impl Iterator<Item = usize> {
        let from = move |block| kernels::find_near(&self.flights, &self.radii, block, disc, sweep);
        std::iter::successors(from(0), move |&(block, _)| from(block + 1))
            .flat_map(|(block, lanes)| kernels::indices(block, lanes))
    }

    pub fn clearance(&self, point: Vec2) -> f32 {
        kernels::clearance(&self.flights, &self.radii, point)
    }
}
