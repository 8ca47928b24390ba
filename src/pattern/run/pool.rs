//! Bullets, packed with no gaps into the blocks that the kernels work on.

use super::NEVER;
use super::bullet::{Bullet, HARMLESS, Tag};
use super::kernels::{self, Alarms, Disc, Flight, Helm, LANES};
use super::steering::{Course, Heading};
use crate::math::{Rect, Vec2, vec2};

/// Either all of its bullets are steered or none is. Lanes past the last bullet are harmless and never wake.
#[derive(Debug, Default)]
pub struct Pool {
    flights: Vec<Flight>,
    helms: Vec<Helm>,
    alarms: Vec<Alarms>,
    pub tags: Vec<Tag>,
}

clone_in_place!(Pool { flights, helms, alarms, tags });

#[inline]
fn split(index: usize) -> (usize, usize) {
    (index / LANES, index % LANES)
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
            self.flights.push(Flight { radius: [HARMLESS; LANES], ..Flight::default() });
            self.alarms.push(Alarms([NEVER; LANES]));
            if steered {
                self.helms.push(Helm::default());
            }
        }
        self.tags.push(tag);
        index
    }

    #[inline]
    pub fn set(&mut self, index: usize, position: Vec2, radius: f32, course: &Course) {
        let (block, lane) = split(index);
        let (flight, tag) = (&mut self.flights[block], &mut self.tags[index]);
        (tag.direction, tag.speed) = (course.heading.degrees(), course.speed);
        (flight.x[lane], flight.y[lane], flight.radius[lane]) = (position.x, position.y, radius);
        self.alarms[block].0[lane] = course.wake;
        if let Some(helm) = self.helms.get_mut(block) {
            // The kernel steers before it moves, so the helm starts a frame early.
            helm.heading[lane] = Heading(course.heading.0.wrapping_sub(course.turn.0));
            helm.speed[lane] = course.speed - course.gain;
            helm.drift_x[lane] = course.drift.x - course.push.x;
            helm.drift_y[lane] = course.drift.y - course.push.y;
            (helm.turn[lane], helm.gain[lane]) = (course.turn, course.gain);
            (helm.push_x[lane], helm.push_y[lane]) = (course.push.x, course.push.y);
        } else {
            Vec2 { x: flight.velocity_x[lane], y: flight.velocity_y[lane] } = course.velocity();
        }
    }

    /// Removes a bullet by moving the last into its place, so only later indices change.
    #[inline]
    pub fn remove(&mut self, index: usize) -> Tag {
        let tag = self.tags.swap_remove(index);
        let ((block, lane), (last_block, last_lane)) = (split(index), split(self.len()));
        macro_rules! move_lane {
            ($blocks:expr, $($column:tt),*) => {
                let blocks = &mut $blocks[..];
                $(blocks[block].$column[lane] = blocks[last_block].$column[last_lane];)*
            };
        }
        move_lane!(self.flights, x, y, velocity_x, velocity_y, radius);
        move_lane!(self.alarms, 0);
        if !self.helms.is_empty() {
            move_lane!(self.helms, heading, turn, speed, gain, drift_x, drift_y, push_x, push_y);
        }
        self.flights[last_block].radius[last_lane] = HARMLESS;
        self.alarms[last_block].0[last_lane] = NEVER;
        if last_lane == 0 {
            self.flights.pop();
            self.alarms.pop();
            self.helms.pop();
        }
        tag
    }

    #[inline]
    pub fn position(&self, index: usize) -> Vec2 {
        let (block, lane) = split(index);
        vec2(self.flights[block].x[lane], self.flights[block].y[lane])
    }

    #[inline]
    pub fn radius(&self, index: usize) -> f32 {
        let (block, lane) = split(index);
        self.flights[block].radius[lane]
    }

    #[inline]
    pub fn velocity(&self, index: usize) -> Vec2 {
        let (block, lane) = split(index);
        vec2(self.flights[block].velocity_x[lane], self.flights[block].velocity_y[lane])
    }

    #[inline]
    pub fn bullet(&self, index: usize, now: u32) -> Bullet {
        let (block, lane) = split(index);
        let bullet =
            self.tags[index].bullet(self.position(index), self.velocity(index), self.radius(index), now);
        match self.helms.get(block) {
            Some(helm) => {
                Bullet { direction: helm.heading[lane].degrees(), speed: helm.speed[lane], ..bullet }
            }
            None => bullet,
        }
    }

    pub fn wake_at(&mut self, index: usize, frame: u32) {
        let (block, lane) = split(index);
        self.alarms[block].0[lane] = frame;
    }

    /// Adds, in rising order, the bullets that wake at `now`.
    pub fn find_due(&self, now: u32, marked: &mut Vec<u32>) {
        kernels::find_due(&self.alarms, now, marked);
    }

    /// Moves every bullet. Adds, in rising order, those that are then outside `bounds` or touch `disc`.
    pub fn fly(&mut self, bounds: Rect, disc: Disc, marked: &mut Vec<u32>) {
        kernels::fly(&mut self.flights, &mut self.helms, bounds, disc, marked);
        while marked.pop_if(|index| *index as usize >= self.len()).is_some() {}
    }

    /// The harmful bullets that touch `disc`, each grown by `sweep` times its last move, in rising order.
    pub fn near(&self, disc: Disc, sweep: f32) -> impl Iterator<Item = usize> {
        let from = move |block| kernels::find_near(&self.flights, block, disc, sweep);
        std::iter::successors(from(0), move |&(block, _)| from(block + 1))
            .flat_map(|(block, lanes)| kernels::indices(block, lanes))
    }

    pub fn clearance(&self, point: Vec2) -> f32 {
        kernels::clearance(&self.flights, point)
    }
}
