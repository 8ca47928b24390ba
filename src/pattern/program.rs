//! What patterns compile to: flat code, and the definitions that it refers to.

use super::formula::Variable;
use super::{Assignment, Colour, Formula, KindId, Look, Looks, PatternRules, Ranks};
use crate::math::Ease;
use crate::source::Span;

/// No speed or drift is greater, so that positions stay finite.
pub(super) const FASTEST: f64 = 1e6;
/// No length, angle or time needs more, and arithmetic on such numbers stays finite.
pub(super) const LARGEST: f64 = 1e9;

/// One of a program's patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PatternId(pub(super) u32);

/// A sound that a pattern names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundId(pub(super) u16);

/// The `<fire>` or `<shooter>` that a bullet came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SignalId(pub(super) u16);

/// A track that a pattern cues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MusicId(pub(super) u16);

/// One `<log>` step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogId(pub(super) u32);

/// What a bullet does to what it touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Collision {
    /// It hits once and is gone.
    #[default]
    Spent,
    Piercing,
    Harmless,
}

/// Every pattern of a level, compiled. It never changes while they run.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) looks: Looks,
    pub(super) ranks: Ranks,
    pub(super) rules: PatternRules,
    pub(super) ops: Vec<Op>,
    /// Where each op was written.
    pub(super) places: Vec<Span>,
    pub(super) routines: Vec<Routine>,
    pub(super) fires: Vec<Fire>,
    pub(super) designs: Vec<Design>,
    /// For each pattern, the routines that run side by side on its emitter.
    pub(super) patterns: Vec<Vec<usize>>,
    pub(super) origins: Vec<Span>,
    /// For each origin, whether its bullets have scripts that fire.
    pub(super) origins_that_fire: Vec<bool>,
    pub(super) sounds: Vec<(String, Span)>,
    pub(super) music: Vec<(String, Span)>,
    pub(super) signals: Vec<(String, Span)>,
    /// What each `<log>` calls its value.
    pub(super) logs: Vec<(String, Span)>,
    /// The variables of files, stages and phases, in the order in which they get their first values.
    pub(super) shared: Vec<Assignment>,
    pub(super) has_shootable_bullets: bool,
}

impl Program {
    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    /// The hit radius of a bullet that looks so.
    #[inline]
    pub fn radius(&self, look: Look) -> f32 {
        (self.looks.kind(look.kind).radius * look.scale).max(self.rules.least_radius)
    }

    pub fn origin(&self, origin: Origin) -> Span {
        self.origins[origin.0 as usize].clone()
    }

    /// A routine's ops, up to its return.
    pub(super) fn body(&self, routine: usize) -> &[Op] {
        let rest = &self.ops[self.routines[routine].entry as usize..];
        &rest[..rest.iter().position(|op| matches!(op, Op::Return)).unwrap_or(rest.len())]
    }

    pub fn sound_name(&self, sound: SoundId) -> &str {
        &self.sounds[usize::from(sound.0)].0
    }

    /// Each sound that the patterns name, and where it is first named.
    pub fn sounds(&self) -> impl Iterator<Item = (&str, &Span)> {
        self.sounds.iter().map(|(name, span)| (name.as_str(), span))
    }

    pub fn music_name(&self, music: MusicId) -> &str {
        &self.music[usize::from(music.0)].0
    }

    /// Each track that the patterns cue, and where it is first named.
    pub fn music(&self) -> impl Iterator<Item = (&str, &Span)> {
        self.music.iter().map(|(name, span)| (name.as_str(), span))
    }

    /// In lower case.
    pub fn signal_name(&self, signal: SignalId) -> &str {
        &self.signals[usize::from(signal.0)].0
    }

    /// What a `<log>` calls its value, and where it was written.
    pub fn log(&self, log: LogId) -> (&str, &Span) {
        let (label, span) = &self.logs[log.0 as usize];
        (label, span)
    }

    pub fn shared_variables(&self) -> &[Assignment] {
        &self.shared
    }

    /// Whether a pattern's top actions can change their emitter's motion.
    pub fn steers(&self, pattern: PatternId) -> bool {
        let (mut unvisited, mut seen) =
            (self.patterns[pattern.0 as usize].clone(), std::collections::BTreeSet::new());
        while let Some(routine) = unvisited.pop() {
            for op in self.body(routine) {
                match *op {
                    Op::Call { routine, .. } if seen.insert(routine) => unvisited.push(routine),
                    Op::ChangeDirection { .. } | Op::ChangeSpeed { .. } | Op::Accel(_) => return true,
                    Op::Home { .. } | Op::Orbit(_) | Op::Walls { .. } => return true,
                    _ => {}
                }
            }
        }
        false
    }
}

/// A stretch of ops that ends in [`Op::Return`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Routine {
    pub entry: u32,
    /// How many values its variables, loops and shooters keep while it runs.
    pub locals: u16,
    /// How many of those a bullet's script copies from the action that it is written in.
    pub captured: u16,
}

/// One step of a script. Jumps count ops from the one after the jump.
#[derive(Clone, Debug)]
pub(super) enum Op {
    /// An empty action, which still takes its turn among a bullet's actions.
    Nothing,
    Wait(Formula),
    /// A shooter's pause before its first volley, less the frames that have passed already.
    Delay {
        frames: Formula,
        passed: u8,
    },
    /// A shooter's pause between volleys: a frame at least.
    Interval(Formula),
    Repeat {
        times: Formula,
        local: u16,
    },
    Again {
        back: u32,
        local: u16,
    },
    Unless {
        condition: Formula,
        skip: u32,
    },
    Skip(u32),
    /// A tail call takes over its caller's frame, so endless recursion needs no more memory.
    Call {
        routine: usize,
        params: Params,
        tail: bool,
    },
    Return,
    /// The gap between two of a bullet's actions.
    NextAction,
    Fire {
        fire: usize,
        params: Params,
    },
    Volley(Box<Volley>),
    ChangeDirection {
        direction: Direction,
        term: Formula,
    },
    ChangeSpeed {
        speed: Amount,
        term: Formula,
    },
    Accel(Box<Accel>),
    /// A shooter's steady change of speed, between two limits.
    Accelerate(Box<[Formula; 3]>),
    Vanish,
    ChangeLook(Box<Style>),
    Home {
        rate: Formula,
        term: Option<Formula>,
        target: Box<Target>,
    },
    Orbit(Box<Orbit>),
    Walls {
        rebound: Rebound,
        sides: Sides,
        times: Option<Formula>,
    },
    Sound(SoundId),
    Charge,
    Signal {
        signal: SignalId,
        /// Only the owner's family hears it.
        stays_in_family: bool,
    },
    Await(SignalId),
    AwaitUntil(Formula),
    Set {
        variable: Variable,
        value: Formula,
    },
    MoveTo(Box<MoveTo>),
    SpawnEnemy(Box<SpawnEnemy>),
    /// Its strength and its frames.
    Shake(Box<[Formula; 2]>),
    Music(MusicId),
    Log(LogId, Formula),
}

#[derive(Clone, Debug)]
pub(super) struct MoveTo {
    pub to: [Option<Formula>; 2],
    pub frames: Formula,
    pub ease: Ease,
}

#[derive(Clone, Debug)]
pub(super) struct SpawnEnemy {
    /// Its place among the level's `<spawn>`s.
    pub spawn: usize,
    pub direction: Formula,
    pub speed: Formula,
    pub params: Vec<Formula>,
    pub muzzle: Option<Box<Muzzle>>,
}

/// The `$1`, `$2` and so on that a definition runs with.
#[derive(Clone, Debug)]
pub(super) enum Params {
    /// It is written in place, and sees those around it.
    Inherited,
    Given(Box<[Formula]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DirectionType {
    Aim,
    Absolute,
    /// Absolute, in a pattern for a game that scrolls sideways.
    Sideways,
    Relative,
    Sequence,
}

#[derive(Clone, Debug)]
pub(super) struct Direction {
    pub kind: DirectionType,
    pub degrees: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AmountType {
    Absolute,
    Relative,
    Sequence,
}

/// A speed, or one axis of a drift.
#[derive(Clone, Debug)]
pub(super) struct Amount {
    pub kind: AmountType,
    pub value: Formula,
}

#[derive(Clone, Debug)]
pub(super) struct Accel {
    /// For x and for y.
    pub axes: [Option<Amount>; 2],
    /// What each amount is multiplied by.
    pub signs: [f64; 2],
    pub term: Formula,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fire {
    pub direction: Option<Direction>,
    pub speed: Option<Amount>,
    pub muzzle: Option<Box<Muzzle>>,
    pub shots: Vec<Shot>,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(super) struct Shot {
    pub design: usize,
    pub params: Params,
    /// Wins over the design's own.
    pub style: Option<Box<Style>>,
}

/// Where a shot starts, if not at its parent.
#[derive(Clone, Debug, Default)]
pub(super) struct Muzzle {
    /// A place on the field. A missing coordinate is the parent's.
    pub place: [Option<Formula>; 2],
    pub offset: [Formula; 2],
    pub radius: Formula,
    pub angle: Formula,
    pub turns_with_shot: bool,
}

/// A `<bullet>`, or the bullet half of a `<shooter>`.
#[derive(Clone, Debug, Default)]
pub(super) struct Design {
    pub direction: Option<Direction>,
    pub speed: Option<Amount>,
    pub look: Look,
    pub style: Option<Box<Style>>,
    pub lifetime: Option<Formula>,
    pub damage: Option<Formula>,
    pub hp: Option<Formula>,
    pub laser: Option<Box<LaserDesign>>,
    /// The routines that run side by side on each such bullet.
    pub scripts: Vec<usize>,
    /// The age at which it vanishes, in place of a script that only waits and vanishes.
    pub vanish_age: Option<u32>,
    /// Whether its scripts need the parameters that it was fired with.
    pub keeps_params: bool,
}

impl Design {
    /// Whether it uses nothing beyond standard BulletML.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.style.is_none()
            && self.lifetime.is_none()
            && self.damage.is_none()
            && self.hp.is_none()
            && self.laser.is_none()
    }
}

/// A change to how a bullet looks and collides. What is empty stays as it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Style {
    pub kinds: Vec<KindId>,
    pub colours: Vec<Colour>,
    /// Chooses among several kinds or colours.
    pub variant: Option<Formula>,
    pub scale: Option<Formula>,
    pub collision: Option<Collision>,
    pub visible: Option<bool>,
}

#[derive(Clone, Debug)]
pub(super) struct LaserDesign {
    pub curved: bool,
    /// Field units if straight; frames of the head's path if curved.
    pub length: Formula,
    pub width: Formula,
    pub warning: Formula,
    pub duration: Formula,
}

/// The emitter half of a `<shooter>`.
#[derive(Clone, Debug)]
pub(super) struct Volley {
    pub design: usize,
    pub origin: Origin,
    pub target: Target,
    pub direction: Formula,
    pub count: Formula,
    pub spread: Formula,
    pub scatter: Formula,
    pub speed: Formula,
    pub layers: Formula,
    pub speed_step: Formula,
    pub radius: Formula,
    pub twist: Formula,
    pub spin: Option<Spin>,
    pub muzzle: Option<Box<Muzzle>>,
}

#[derive(Clone, Debug)]
pub(super) struct Spin {
    pub rate: Formula,
    pub acceleration: Formula,
    /// The first of the locals that hold its angle, the rate it has gained and its last volley's time.
    pub local: u16,
}

impl Spin {
    pub const LOCALS: u16 = 3;
}

/// What is aimed at or homed on. A running script has worked its point out to a `Vec2`.
#[derive(Clone, Copy, Debug, Default)]
pub enum Target<Point = [Formula; 2]> {
    /// The nearest enemy for the player's shots, and otherwise the ship.
    #[default]
    Opponent,
    Ship,
    Enemy,
    Point(Point),
}

#[derive(Clone, Debug)]
pub(super) struct Orbit {
    pub rate: Formula,
    pub term: Option<Formula>,
    pub centre: Centre,
    pub turns_heading: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Centre {
    /// Followed as it moves.
    Emitter,
    Here,
    Point([Formula; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rebound {
    Bounce,
    Wrap,
}

/// For x and for y, whether the wall at the low end and at the high end takes part.
pub(super) type Sides = [[bool; 2]; 2];
