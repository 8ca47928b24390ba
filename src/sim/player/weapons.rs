//! The ship's guns and orbs, whose shots are ordinary patterns.

use arrayvec::ArrayVec;

use super::ship::Ship;
use crate::content::{Content, MOST_GUNS, MOST_ORBS, OrbMode};
use crate::math::{Sweep, Vec2, branch_seed};
use crate::pattern::{EmitterId, Launch, Outcome, PatternId, Repeat, Runner, Surroundings};
use crate::sim::context::Context;
use crate::sim::target::{Hit, Target, Weapon};

/// Every emitter runs all the time and is only muted, so that tapping a button never fires faster.
#[derive(Clone, Default)]
pub(super) struct Weapons {
    guns: ArrayVec<EmitterId, MOST_GUNS>,
    orbs: ArrayVec<Orb, MOST_ORBS>,
    shots: Runner,
    outcome: Outcome,
    /// Where shots can be aimed. Empty between steps, and kept for its memory.
    aim_points: Vec<Vec2>,
}

#[derive(Clone, Copy)]
struct Orb {
    position: Vec2,
    previous: Vec2,
    is_out: bool,
    homing: EmitterId,
    straight: EmitterId,
}

impl Weapons {
    pub fn new(content: &Content, ship: &Ship, mut seed: u64) -> Self {
        let (kind, at, mut shots) = (&content.ships[ship.kind], ship.position, Runner::default());
        let mut start = |pattern: PatternId| {
            seed = branch_seed(seed, 0);
            let launch = Launch { at, seed, repeat: Repeat::Loop, ..Launch::default() };
            let emitter = shots.start(&content.program, pattern, launch);
            shots.face(emitter, 0.0);
            emitter
        };
        let guns = kind.guns.iter().map(|gun| start(gun.pattern)).collect();
        let orbs = kind.orbs.iter().flat_map(|orbs| orbs.places.iter().map(move |_| orbs)).map(|orbs| {
            let (homing, straight) = (start(orbs.homing), start(orbs.straight));
            Orb { position: at, previous: at, is_out: false, homing, straight }
        });
        Self { guns, orbs: orbs.collect(), shots, ..Self::default() }
    }

    pub fn shots(&self) -> &Runner {
        &self.shots
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    pub fn orbs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.orbs.iter().filter(|orb| orb.is_out).map(|orb| (orb.previous, orb.position))
    }

    pub fn step(&mut self, cx: Context, ship: &Ship, targets: &[Target], hits: &mut Vec<Hit>) {
        self.follow(cx.content, ship);
        self.aim_points
            .extend(targets.iter().filter(|target| !target.shielded).map(|target| target.position));
        // With no target, aimed and homing shots fly up.
        let far_above = ship.position + Vec2::UP * 10_000.0;
        let surroundings = Surroundings { target: far_above, enemies: &self.aim_points, ..cx.surroundings() };
        self.shots.step(&cx.content.program, &surroundings, &mut self.outcome);
        self.aim_points.clear();
        for &target in targets {
            let passes = |shot: Sweep, radius: f32| {
                cx.content.tuning.enemies.fire_passes_cover
                    && targets.iter().any(|other| target.covers(other) && other.lies_ahead_of(shot, radius))
            };
            self.shots.strike(target.position, target.radius, passes, |at, damage| {
                hits.push(Hit { target, weapon: Weapon::Shot, damage, at })
            });
        }
    }

    /// Moves the guns and the orbs with the ship, and mutes those that are not to fire.
    fn follow(&mut self, content: &Content, ship: &Ship) {
        let kind = &content.ships[ship.kind];
        for (gun, &emitter) in kind.guns.iter().zip(&self.guns) {
            let is_live = ship.power >= gun.power && gun.focus.is_none_or(|focus| focus == ship.focused);
            self.shots.place(emitter, ship.position + gun.offset);
            self.shots.hold_fire(emitter, !(ship.firing && is_live));
        }
        for (place, orb) in kind.orbs.iter().flat_map(|orbs| &orbs.places).zip(&mut self.orbs) {
            orb.is_out = ship.power >= place.power && ship.is_present();
            orb.previous = orb.position;
            let goal = ship.position + place.at.lerp(place.in_focus, ship.focus);
            orb.position = if orb.is_out {
                orb.position.lerp(goal, content.tuning.ship.orb_rate)
            } else {
                ship.position
            };
            for (emitter, mode) in [(orb.homing, OrbMode::Homing), (orb.straight, OrbMode::Straight)] {
                self.shots.place(emitter, orb.position);
                self.shots.hold_fire(emitter, !(ship.firing && orb.is_out && ship.orb_mode == mode));
            }
        }
    }

    pub fn spend(&mut self, hits: impl FnMut(Sweep, f32, f32) -> bool) {
        self.shots.spend(hits);
    }

    pub fn disarm(&mut self) {
        self.shots = Runner::default();
    }
}
