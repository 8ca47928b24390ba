//! The state of whatever runs scripts: an emitter, a bullet or a laser.
//!
//! Scripts of a mirrored pattern see a mirrored field, so everything here is in their terms.

use super::NEVER;
use super::frames::{Frame, Frames, Link};
use super::guide::Guide;
use super::slab::{Slab, Slot};
use super::steering::Ramp;
use crate::math::{FIELD, Vec2, vec2};
use crate::pattern::Program;
use crate::pattern::program::{Op, SignalId};

/// It fills exactly two cache lines.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Actor {
    pub motion: Motion,
    pub script: Script,
}

const _: () = assert!(size_of::<Actor>() == 128);

/// What an actor's scripts share.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub direction: f64,
    pub speed: f64,
    pub dice: Dice,
    /// The frame at which its lifetime ends.
    pub expires: u32,
    pub guide: Option<Slot>,
    pub mirrored: bool,
    /// Its next turn is made in one go, which for a laser is a jump.
    pub snaps: bool,
    pub place: VolleyPlace,
}

/// `$index` and `$layer`, in the six bytes that an actor has to spare.
#[derive(Clone, Copy, Debug, Default)]
pub struct VolleyPlace([[u8; 3]; 2]);

impl VolleyPlace {
    /// A script's steps run out long before either number outgrows its three bytes.
    #[inline]
    pub fn new(index: u32, layer: u32) -> Self {
        Self([index, layer].map(u32::to_le_bytes).map(|[low, middle, high, _]| [low, middle, high]))
    }

    pub fn index_and_layer(self) -> [u32; 2] {
        self.0.map(|[low, middle, high]| u32::from_le_bytes([low, middle, high, 0]))
    }
}

impl Motion {
    #[inline]
    pub fn new(direction: f64, speed: f64, dice: Dice, mirrored: bool) -> Self {
        Self {
            direction,
            speed,
            dice,
            expires: NEVER,
            guide: None,
            mirrored,
            snaps: false,
            place: VolleyPlace::default(),
        }
    }

    /// Takes a point from the field to the scripts' terms, or back.
    #[inline]
    pub fn reflect(&self, point: Vec2) -> Vec2 {
        if self.mirrored { vec2(FIELD.max.x - point.x, point.y) } else { point }
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Script {
    /// The next op.
    pub at: u32,
    /// The frame that the script has reached. It runs whenever this is not in the future.
    pub clock: u32,
    pub frame: Option<Frame>,
    pub loop_index: u32,
    /// Its changes to the drift, if it has made any.
    pub push: Option<Slot>,
    /// The next script of the same actor.
    pub next: Option<Slot>,
    /// These two are not numbers until there has been a previous one.
    pub previous_direction: f64,
    pub previous_speed: f64,
    pub turn: Ramp,
    pub pace: Ramp,
}

impl Script {
    pub const FINISHED: u32 = Link::END.resume;

    #[inline]
    pub fn new(at: u32, frame: Option<Frame>, clock: u32, loop_index: u32) -> Self {
        Self {
            at,
            clock,
            frame,
            loop_index,
            push: None,
            next: None,
            previous_direction: f64::NAN,
            previous_speed: f64::NAN,
            turn: Ramp::default(),
            pace: Ramp::default(),
        }
    }

    /// Whether it was waiting for one of the signals, which are sorted.
    fn hear(&mut self, program: &Program, signals: &[SignalId], now: u32) -> bool {
        let last_op = || program.ops.get(self.at as usize - 1);
        let heard = self.clock == NEVER
            && matches!(last_op(), Some(Op::Await(signal)) if signals.binary_search(signal).is_ok());
        if heard {
            self.clock = now;
        }
        heard
    }
}

/// SplitMix64: a random stream small enough for every actor to have its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dice(pub u64);

impl Dice {
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to, but never, 1.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as i64 as f64 / (1_u64 << 53) as f64
    }

    #[inline]
    pub fn branch(&mut self) -> Self {
        Self(self.bits())
    }
}

/// The actors, and those parts of them that vary in size or that most of them lack.
#[derive(Debug, Default)]
pub struct Store {
    pub actors: Slab<Actor>,
    pub frames: Frames,
    /// Every script but the first of each actor.
    pub riders: Slab<Script>,
    pub guides: Slab<Guide>,
    pub pushes: Slab<[Ramp; 2]>,
}

clone_in_place!(Store { actors, frames, riders, guides, pushes });

impl Store {
    /// Chains a script for each routine, with a copy of `params`, or gives `None` if memory is used up.
    pub fn riders(
        &mut self,
        program: &Program,
        routines: &[usize],
        params: Option<Frame>,
        model: Script,
    ) -> Option<Option<Slot>> {
        let mut next = None;
        for &routine in routines.iter().rev() {
            let routine = program.routines[routine];
            let room = self.riders.len() < program.rules.limits.riders.get();
            let Some(frame) =
                room.then(|| self.frames.open_copy(params, routine.locals, Link::END)).flatten()
            else {
                self.release_riders(next);
                return None;
            };
            next = Some(self.riders.insert(Script { at: routine.entry, frame: Some(frame), next, ..model }));
        }
        Some(next)
    }

    /// Frees an actor, if there is one, and all that it holds.
    #[inline]
    pub fn retire(&mut self, slot: Option<Slot>) {
        let Some(slot) = slot else { return };
        let Actor { motion: Motion { guide, .. }, script: Script { frame, push, next, .. } } =
            self.actors[slot];
        self.actors.remove(slot);
        self.release_script(frame, push);
        self.release_riders(next);
        if let Some(guide) = guide {
            self.guides.remove(guide);
        }
    }

    #[inline]
    fn release_riders(&mut self, mut next: Option<Slot>) {
        while let Some(slot) = next {
            self.release_script(self.riders[slot].frame, self.riders[slot].push);
            next = self.riders[slot].next;
            self.riders.remove(slot);
        }
    }

    #[inline]
    fn release_script(&mut self, frame: Option<Frame>, push: Option<Slot>) {
        self.frames.close_all(frame);
        if let Some(push) = push {
            self.pushes.remove(push);
        }
    }

    /// Whether any of the actor's scripts was waiting for one of the signals.
    pub fn hear(&mut self, actor: Slot, program: &Program, signals: &[SignalId], now: u32) -> bool {
        let first = &mut self.actors[actor].script;
        let (mut heard, mut next) = (first.hear(program, signals, now), first.next);
        while let Some(slot) = next {
            heard |= self.riders[slot].hear(program, signals, now);
            next = self.riders[slot].next;
        }
        heard
    }
}
