//! Steers homing and orbiting bullets sixteen at a time, while their scripts sleep.
//!
//! It gives the same bits as [`Guide::steer`], which every frame of any other guide goes through.

use std::hint::select_unpredictable as select;

use super::actor::{Actor, ActorState};
use super::bullet::EmitterId;
use super::course::{Course, Heading, Ramp, whole_turns};
use super::guide::{Guide, Homing, Orbiting, homing_turn, orbit_move};
use super::kernels::{LANES, Linear, vectorised};
use super::slab::{Slab, Slot};
use super::surroundings::{Field, Surroundings};
use crate::math::{Vec2, atan2_branchless, vec2};
use crate::pattern::program::Target;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Off,
    HomesOnOpponent,
    HomesOnShip,
    HomesOnEnemy,
    HomesOnPoint,
    OrbitsPoint,
    OrbitsEmitter,
}

impl Mode {
    #[inline(always)]
    fn orbits(self) -> bool {
        matches!(self, Self::OrbitsPoint | Self::OrbitsEmitter)
    }

    #[inline(always)]
    fn target(self, point: Vec2) -> Option<Target<Vec2>> {
        match self {
            Self::HomesOnOpponent => Some(Target::Opponent),
            Self::HomesOnShip => Some(Target::Ship),
            Self::HomesOnEnemy => Some(Target::Enemy),
            Self::HomesOnPoint => Some(Target::Point(point)),
            Self::Off | Self::OrbitsPoint | Self::OrbitsEmitter => None,
        }
    }
}

/// Defines [`Guided`], and [`Block`] with an array for each of its fields.
macro_rules! lanes {
    ($($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        /// One bullet's guide, with all else that steering it takes.
        #[derive(Clone, Copy, Debug, Default)]
        pub struct Guided {
            $($(#[$doc])* $field: $type,)*
        }

        #[derive(Clone, Copy, Debug, Default)]
        #[repr(align(64))]
        struct Block {
            $($field: [$type; LANES],)*
        }

        impl Block {
            #[inline]
            fn get(&self, lane: usize) -> Guided {
                Guided { $($field: self.$field[lane],)* }
            }

            #[inline]
            fn set(&mut self, lane: usize, guided: Guided) {
                $(self.$field[lane] = guided.$field;)*
            }
        }
    };
}

lanes! {
    mode: Mode,
    mirrored: bool,
    turns_heading: bool,
    accelerates: bool,
    /// As the bullet's scripts see it.
    direction: f64,
    speed: f32,
    /// A copy of its script's. The bullet wakes before it ends.
    speed_ramp: Ramp,
    rate: f64,
    until: u32,
    /// The point that it homes on, or the centre of its orbit.
    x: f32,
    y: f32,
    owner: EmitterId,
}

impl Guided {
    /// `None` unless the guide does one thing alone, homing or orbiting, and nothing else changes but the speed.
    /// `is_changing` says whether any of the actor's scripts has a change under way.
    pub fn new(guide: &Guide, actor: &Actor, is_changing: bool, owner: EmitterId) -> Option<Self> {
        let &Actor { state: ActorState { direction, speed, mirrored, .. }, script } = actor;
        let only_speed_changes =
            script.next.is_none() && script.direction_ramp.is_idle() && script.drift_ramps.is_none();
        if is_changing && !only_speed_changes {
            return None;
        }
        if guide.drift.map(f64::to_bits) != [0; 2]
            || guide.walls.is_some()
            || direction.abs() >= Heading::SMALL
        {
            return None;
        }
        let common = Self {
            direction,
            speed: speed as f32,
            speed_ramp: script.speed_ramp,
            accelerates: !script.speed_ramp.is_idle(),
            mirrored,
            owner,
            ..Self::default()
        };
        match (guide.homing, guide.orbit) {
            (Some(Homing { rate, until, target }), None) => {
                let (mode, Vec2 { x, y }) = match target {
                    Target::Opponent => (Mode::HomesOnOpponent, Vec2::ZERO),
                    Target::Ship => (Mode::HomesOnShip, Vec2::ZERO),
                    Target::Enemy => (Mode::HomesOnEnemy, Vec2::ZERO),
                    Target::Point(point) => (Mode::HomesOnPoint, point),
                };
                Some(Self { mode, rate: f64::from(rate), until, x, y, ..common })
            }
            (None, Some(Orbiting { rate, until, centre, follows_emitter, turns_heading }))
                if rate.abs() < 360.0 =>
            {
                let mode = if follows_emitter { Mode::OrbitsEmitter } else { Mode::OrbitsPoint };
                Some(Self { mode, rate, until, x: centre.x, y: centre.y, turns_heading, ..common })
            }
            _ => None,
        }
    }

    /// The frame at which its guide ends.
    pub fn until(&self) -> u32 {
        self.until
    }

    /// The guide and the direction that its actor must have again before it runs.
    pub fn into_parts(self) -> (Guide, f64) {
        let Self { mode, rate, until, turns_heading, .. } = self;
        let (centre, follows_emitter) = (vec2(self.x, self.y), mode == Mode::OrbitsEmitter);
        let homing = mode.target(centre).map(|target| Homing { rate: rate as f32, until, target });
        let orbit = mode.orbits().then_some(Orbiting { rate, until, centre, follows_emitter, turns_heading });
        (Guide { homing, orbit, ..Guide::default() }, self.direction)
    }
}

/// The guides of a pool's bullets, by their indices in it.
#[derive(Debug, Default)]
pub struct GuideLanes {
    /// For each block of the pool, up to the last that has a guide.
    slots: Vec<Option<Slot>>,
    blocks: Slab<Block>,
}

copy_fields!(GuideLanes { blocks; slots });

impl GuideLanes {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    #[inline]
    fn find(&self, index: usize) -> Option<(Slot, usize)> {
        let (slot, lane) = ((*self.slots.get(index / LANES)?)?, index % LANES);
        (self.blocks[slot].mode[lane] != Mode::Off).then_some((slot, lane))
    }

    /// A guided bullet's present heading on the field, and its speed.
    #[inline]
    pub fn course(&self, index: usize) -> Option<Course> {
        self.find(index).map(|(slot, lane)| self.blocks[slot].course(lane, Vec2::ZERO))
    }

    pub fn insert(&mut self, index: usize, guided: Guided) {
        self.slots.resize(self.slots.len().max(index / LANES + 1), None);
        let slot = *self.slots[index / LANES].get_or_insert_with(|| self.blocks.insert(Block::default()));
        self.blocks[slot].set(index % LANES, guided);
    }

    #[inline]
    pub fn take(&mut self, index: usize) -> Option<Guided> {
        let (slot, lane) = self.find(index)?;
        let guided = self.blocks[slot].get(lane);
        self.blocks[slot].mode[lane] = Mode::Off;
        Some(guided)
    }

    /// Drops the guide at `index`, and moves the one at `last` into its place.
    #[inline(never)]
    pub fn swap_remove(&mut self, index: usize, last: usize) {
        self.take(index);
        if let Some(guided) = self.take(last) {
            self.insert(index, guided);
        }
    }

    /// Sets every guided bullet's velocity for this frame. `emitter` gives where one is, and whether it jumped there.
    pub fn steer(
        &mut self,
        positions: &mut [Linear],
        now: u32,
        field: Field,
        around: &Surroundings,
        emitter: impl Fn(EmitterId) -> Option<(Vec2, bool)>,
    ) {
        let mut known = (EmitterId::default(), emitter(EmitterId::default()));
        for (index, entry) in self.slots.iter_mut().enumerate() {
            let Some(slot) = *entry else { continue };
            let block = &mut self.blocks[slot];
            if block.mode == [Mode::Off; LANES] {
                self.blocks.remove(slot);
                *entry = None;
                continue;
            }
            let (bullets, mut points) = (&mut positions[index], Points::default());
            for (lane, &mode) in block.mode.iter().enumerate() {
                let (here, mut point) =
                    (vec2(bullets.x[lane], bullets.y[lane]), vec2(block.x[lane], block.y[lane]));
                if let Some(target) = mode.target(point) {
                    point = target.find(here, around).unwrap_or(here);
                    points.homes[lane] = point != here;
                } else if mode == Mode::OrbitsEmitter {
                    if known.0 != block.owner[lane] {
                        known = (block.owner[lane], emitter(block.owner[lane]));
                    }
                    if let Some((at, jumped)) = known.1 {
                        (point, points.jumped[lane]) =
                            (field.mirror(block.mirrored[lane]).reflect(at), jumped);
                    }
                }
                (points.x[lane], points.y[lane]) = (point.x, point.y);
            }
            if block.accelerates != [false; LANES] {
                block.accelerate(now);
            }
            steer_block(block, bullets, &points, field);
        }
        while self.slots.pop_if(|entry| entry.is_none()).is_some() {}
    }
}

/// For each lane, this frame's target on the field, or its centre as the scripts see it.
#[derive(Default)]
struct Points {
    x: [f32; LANES],
    y: [f32; LANES],
    /// It has a target, and is not on it.
    homes: [bool; LANES],
    jumped: [bool; LANES],
}

impl Block {
    fn accelerate(&mut self, now: u32) {
        for (ramp, speed) in self.speed_ramp.iter_mut().zip(&mut self.speed) {
            let mut exact = f64::from(*speed);
            ramp.apply(&mut exact, now);
            *speed = exact as f32;
        }
    }

    #[inline(always)]
    fn turn_if(&mut self, turns: bool, lane: usize, degrees: f64) {
        let direction = self.direction[lane] + degrees;
        self.direction[lane] = select(turns, direction - whole_turns(direction), self.direction[lane]);
    }

    #[inline(always)]
    fn course(&self, lane: usize, drift: Vec2) -> Course {
        let course =
            Course { drift, ..Course::straight(Heading::of_small(self.direction[lane]), self.speed[lane]) };
        if self.mirrored[lane] { course.mirrored() } else { course }
    }
}

vectorised! {
    /// Every lane is worked out, and `select` keeps the results that count.
    fn steer_block(block: &mut Block, bullets: &mut Linear, points: &Points, field: Field) {
        if points.homes != [false; LANES] {
            for lane in 0..LANES {
                let mirror = field.mirror(block.mirrored[lane]);
                let to_target = mirror.reflect(vec2(points.x[lane], points.y[lane]))
                    - mirror.reflect(vec2(bullets.x[lane], bullets.y[lane]));
                let wanted = atan2_branchless(to_target.x, -to_target.y);
                let turn = homing_turn(Heading::of_small(block.direction[lane]), wanted, block.rate[lane] as f32);
                block.turn_if(points.homes[lane], lane, turn);
            }
        }
        let (mut drift_x, mut drift_y) = ([0.0; LANES], [0.0; LANES]);
        if block.mode.iter().fold(false, |any, mode| any | mode.orbits()) {
            for lane in 0..LANES {
                let (mirror, orbits) = (field.mirror(block.mirrored[lane]), block.mode[lane].orbits());
                let (centre, jumped) = (vec2(points.x[lane], points.y[lane]), points.jumped[lane]);
                let before = mirror.reflect(vec2(bullets.x[lane], bullets.y[lane]));
                let arm = before - vec2(block.x[lane], block.y[lane]);
                let carried = centre + arm;
                let position = vec2(select(jumped, carried.x, before.x), select(jumped, carried.y, before.y));
                bullets.x[lane] = select(jumped, mirror.reflect(carried).x, bullets.x[lane]);
                bullets.y[lane] = position.y;
                let drift = Vec2::ZERO + orbit_move(centre, arm, block.rate[lane] as f32, position);
                (drift_x[lane], drift_y[lane]) = (select(orbits, drift.x, 0.0), select(orbits, drift.y, 0.0));
                block.x[lane] = select(orbits, centre.x, block.x[lane]);
                block.y[lane] = select(orbits, centre.y, block.y[lane]);
                block.turn_if(block.turns_heading[lane], lane, block.rate[lane]);
            }
        }
        for lane in 0..LANES {
            let velocity = block.course(lane, vec2(drift_x[lane], drift_y[lane])).velocity();
            let is_on = block.mode[lane] != Mode::Off;
            bullets.step_x[lane] = select(is_on, velocity.x, bullets.step_x[lane]);
            bullets.step_y[lane] = select(is_on, velocity.y, bullets.step_y[lane]);
        }
    }
}
