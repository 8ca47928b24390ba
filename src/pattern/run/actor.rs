//! The state of whatever runs scripts: an emitter, a bullet or a laser.
//!
//! Scripts of a mirrored pattern see a mirrored field, so directions and points here are as they see them.

use bytemuck::{Pod, Zeroable};

use super::course::{NEVER, Ramp, whole_turns};
use super::slab::Slot;
use super::stack::{Link, StackFrame};

/// It fills exactly two cache lines.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Actor {
    pub state: ActorState,
    pub script: Script,
}

const _: () = assert!(size_of::<Actor>() == 128);

impl Actor {
    /// Maps its direction by `direction * sign + shift`, along with any turn under way.
    pub fn redirect(&mut self, sign: f64, shift: f64) {
        let direction = self.state.direction * sign + shift;
        let whole_turns = whole_turns(direction);
        self.state.direction = direction - whole_turns;
        self.script.direction_ramp.transform(sign, shift - whole_turns);
    }
}

/// What an actor's scripts share.
#[derive(Clone, Copy, Debug)]
pub struct ActorState {
    pub direction: f64,
    pub speed: f64,
    pub random: SplitMix,
    /// The frame at which its lifetime ends.
    pub expires: u32,
    /// While the pool's guide lanes steer the bullet, they have its guide and its direction.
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

impl ActorState {
    #[inline]
    pub fn new(direction: f64, speed: f64, random: SplitMix, mirrored: bool) -> Self {
        Self {
            direction,
            speed,
            random,
            expires: NEVER,
            guide: None,
            mirrored,
            snaps: false,
            place: VolleyPlace::default(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Script {
    /// The next op.
    pub at: u32,
    /// The frame that the script has reached. It runs whenever this is not in the future.
    pub clock: u32,
    pub frame: Option<StackFrame>,
    pub round: Round,
    /// Its changes to the drift, if it has made any.
    pub drift_ramps: Option<Slot>,
    /// The next script of the same actor.
    pub next: Option<Slot>,
    /// These two are not numbers until there has been a previous one.
    pub previous_direction: f64,
    pub previous_speed: f64,
    pub direction_ramp: Ramp,
    pub speed_ramp: Ramp,
}

impl Script {
    pub const FINISHED: u32 = Link::END.resume;

    #[inline]
    pub fn new(at: u32, frame: Option<StackFrame>, clock: u32, round: Round) -> Self {
        Self {
            at,
            clock,
            frame,
            round,
            drift_ramps: None,
            next: None,
            previous_direction: f64::NAN,
            previous_speed: f64::NAN,
            direction_ramp: Ramp::default(),
            speed_ramp: Ramp::default(),
        }
    }
}

/// Which round of its innermost loop a script is in. The top bit says that more follow.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Round(u32);

impl Round {
    const MORE: u32 = 1 << 31;

    #[inline]
    pub fn new(index: u32, times: u32) -> Self {
        Self(index & !Self::MORE | if index + 1 < times { Self::MORE } else { 0 })
    }

    #[inline]
    pub fn index(self) -> u32 {
        self.0 & !Self::MORE
    }

    #[inline]
    pub fn is_last(self) -> bool {
        self.0 & Self::MORE == 0
    }
}

/// SplitMix64: a random stream small enough for every actor to have its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct SplitMix(pub u64);

impl SplitMix {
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
