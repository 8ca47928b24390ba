use super::limits::{Overflow, Overflows};
use super::results::{PhaseResult, Tally};
use super::target::Kill;
use super::worth::{Catch, Worth};
use crate::content::{EnemyKind, Id, ItemKind, Phase, Shake};
use crate::math::Vec2;
use crate::pattern::{Cue, LogId, Look, Numbers};

/// Something that happened in the last step. Sight and sound only observe these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    StageStarted,
    StageCleared(Tally),
    GameOver,
    Continued,

    /// The whip or a shot hurt something. `low` says that it is a boss with little health left.
    WhipHit {
        at: Vec2,
        low: bool,
    },
    ShotHit {
        at: Vec2,
        low: bool,
    },
    /// The whip or a shot met a shield.
    Deflected {
        at: Vec2,
    },
    OrbsSwitched,
    BombStarted {
        at: Vec2,
    },
    Grazed {
        at: Vec2,
    },
    /// The ship was hit, and a bomb can still save it. [`super::World::hit_by`] has the bullet.
    ShipHit {
        at: Vec2,
    },
    Missed {
        at: Vec2,
    },

    /// The tension is full.
    LassoOpened,
    /// `at` is the point that the lasso shuts on, and `points` what its stars paid.
    Cracked {
        at: Vec2,
        catch: Catch,
        points: u32,
    },
    HourChanged {
        from: u8,
        to: u8,
    },
    /// The clock struck XII.
    DawnBegan,
    DawnEnded,
    /// What a kill paid. One that is past the allowance has no such event.
    KillScored {
        at: Vec2,
        worth: Worth,
        points: u32,
    },

    EnemiesFired {
        count: u32,
    },
    /// A pattern's sound, charge or laser.
    Cue(Cue),
    BulletCancelled {
        at: Vec2,
        direction: f32,
        look: Look,
    },
    BulletShotDown {
        at: Vec2,
        look: Look,
    },
    /// `kill` is `None` for one whose fuse ran out, and for a part that goes with its owner.
    EnemyDestroyed {
        at: Vec2,
        kind: Id<EnemyKind>,
        size: f32,
        kill: Option<Kill>,
    },
    /// A familiar left with its owner or its phase.
    FamiliarDismissed {
        at: Vec2,
    },

    /// `full_worth` is for a point item taken at its best.
    ItemCollected {
        at: Vec2,
        kind: ItemKind,
        score: u32,
        full_worth: bool,
    },
    /// The shot grew by a step.
    PoweredUp {
        full: bool,
    },
    ExtraLife,
    ExtraBomb,

    /// `strength` is in field units.
    Shake {
        strength: f32,
        frames: u32,
    },
    /// [`Program::log`](crate::pattern::Program::log) has its label and its place.
    Logged(LogId, f64),

    BossAppeared,
    LineSpoken,
    /// A phase is announced. Its patterns start after the pause.
    PhaseStarted(Id<Phase>),
    /// Once a second, in a phase's last ten.
    TimerTick,
    PhaseEnded {
        at: Vec2,
        phase: Id<Phase>,
        result: PhaseResult,
    },
    BossDying {
        at: Vec2,
    },
    BossExploded {
        at: Vec2,
    },
    /// These two take the place of those, for a boss whose fate is to be spared.
    BossFading {
        at: Vec2,
    },
    BossFaded {
        at: Vec2,
    },
}

impl Event {
    pub(super) fn shake(shake: &Shake, numbers: &mut Numbers) -> Self {
        Self::Shake { strength: numbers.float(&shake.strength), frames: numbers.whole(&shake.frames) }
    }
}

/// Where the parts tell what happened in a step, and what they had to leave out.
#[derive(Clone, Default)]
pub(super) struct Events {
    list: Vec<Event>,
    overflows: Overflows,
}

impl Events {
    pub fn begin_step(&mut self) {
        self.list.clear();
        self.overflows.begin_step();
    }

    pub fn push(&mut self, event: Event) {
        self.list.push(event);
    }

    pub fn overflow(&mut self, overflow: Overflow) {
        self.overflows.note(overflow);
    }

    pub fn list(&self) -> &[Event] {
        &self.list
    }

    pub fn overflows(&self) -> &[Overflow] {
        self.overflows.latest()
    }
}
