//! The lasso: tension opens it, and a crack snaps it shut.

use crate::content::{LassoKind, LassoTuning};
use crate::math::{FIELD, Vec2};
use crate::sim::event::{Event, Events};
use crate::sim::target::Target;
use crate::sim::worth::Worth;

/// The lasso's loop, at a place on the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lasso {
    pub kind: LassoKind,
    /// Where the ship is, or was at the crack.
    pub origin: Vec2,
    /// Frames since it opened, or since the crack.
    pub age: u32,
}

impl Lasso {
    /// Whether it would catch a bullet at `point`.
    pub fn contains(&self, point: Vec2) -> bool {
        self.kind.contains(point - self.origin) && FIELD.contains(point)
    }

    /// A closed line: the last point is the first again.
    pub fn outline(&self) -> impl Iterator<Item = Vec2> + Clone + use<> {
        let origin = self.origin;
        self.kind.outline().map(move |offset| origin + offset)
    }

    /// The point that it shuts on.
    pub fn middle(&self) -> Vec2 {
        self.origin + self.kind.middle()
    }

    /// Whether a crack would hurt it: some of it is inside.
    pub(in crate::sim) fn holds(&self, target: &Target) -> bool {
        let (centre, middle) = (target.position, self.middle());
        let ways_in = [middle - centre, Vec2 { x: middle.x - centre.x, y: 0.0 }];
        !target.shielded
            && ways_in.iter().any(|way| self.kind.contains(centre + way.capped(target.radius) - self.origin))
    }
}

/// The gauge, and the loop that it opens.
#[derive(Clone, Copy, Default)]
pub(super) struct Tension {
    /// The lasso is open from 1 on.
    level: f32,
    open_frames: u32,
    /// The loop that was cracked and its worth, until it is shut.
    snap: Option<(Lasso, Worth)>,
}

impl Tension {
    pub fn new(level: f32) -> Self {
        Self { level, ..Self::default() }
    }

    pub fn level(&self) -> f32 {
        self.level
    }

    pub fn snap(&self) -> Option<(Lasso, Worth)> {
        self.snap
    }

    pub fn lasso(&self, kind: LassoKind, origin: Vec2) -> Option<Lasso> {
        (self.level >= 1.0).then_some(Lasso { kind, origin, age: self.open_frames })
    }

    pub fn step(&mut self, rules: &LassoTuning) {
        self.open_frames = if self.level >= 1.0 { self.open_frames.saturating_add(1) } else { 0 };
        let older = self.snap.map(|(snap, worth)| (Lasso { age: snap.age + 1, ..snap }, worth));
        self.snap = older.filter(|(snap, _)| snap.age < rules.snap_frames);
    }

    pub fn fill(&mut self, rules: &LassoTuning, amount: f32, events: &mut Events) {
        let before = self.level;
        self.level = (before + amount).min(1.0 + rules.spare.clamp(0.0, 0.99)).max(0.0);
        if before < 1.0 && self.level >= 1.0 {
            events.push(Event::LassoOpened);
        }
    }

    pub fn crack(&mut self, lasso: Lasso, worth: Worth) {
        *self =
            Self { level: self.level - 1.0, open_frames: 0, snap: Some((Lasso { age: 0, ..lasso }, worth)) };
    }
}
