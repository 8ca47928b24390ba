//! The ship's guns and orbs, whose shots are ordinary patterns.

use arrayvec::ArrayVec;

use super::World;
use crate::content::{Content, MOST_GUNS, MOST_ORBS, OrbMode, PowerStep};
use crate::math::{Vec2, branch_seed};
use crate::pattern::{EmitterId, Launch, PatternId, Repeat, Surroundings};

/// Every emitter runs all the time and is only muted, so that tapping a button never fires faster.
#[derive(Clone, Default)]
pub(super) struct Weapons {
    guns: ArrayVec<EmitterId, MOST_GUNS>,
    orbs: ArrayVec<Orb, MOST_ORBS>,
}

#[derive(Clone, Copy)]
struct Orb {
    position: Vec2,
    previous: Vec2,
    is_out: bool,
    homing: EmitterId,
    straight: EmitterId,
}

impl World {
    pub(super) fn arm(&mut self, content: &Content) {
        let (kind, at) = (&content.ships[self.ship.kind], self.ship.position);
        let mut seed = self.setup.seed;
        let mut start = |pattern: PatternId| {
            seed = branch_seed(seed, 0);
            let emitter = self.shots.start(
                &content.program,
                pattern,
                Launch { at, seed, repeat: Repeat::Loop, ..Launch::default() },
            );
            self.shots.face(emitter, 0.0);
            emitter
        };
        self.weapons.guns = kind.guns.iter().map(|gun| start(gun.pattern)).collect();
        for orbs in kind.orbs.iter().flat_map(|orbs| orbs.places.iter().map(move |_| orbs)) {
            let (homing, straight) = (start(orbs.homing), start(orbs.straight));
            self.weapons.orbs.push(Orb { position: at, previous: at, is_out: false, homing, straight });
        }
    }

    /// The step of the whip that the ship's power has reached.
    pub fn power_step(&self) -> &PowerStep {
        let steps = &self.ship_kind().steps;
        steps.iter().rfind(|step| step.power <= self.ship.power).unwrap_or(&steps[0])
    }

    /// Each orb that is out, as where it was a step ago and where it is.
    pub fn orbs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.weapons.orbs.iter().filter(|orb| orb.is_out).map(|orb| (orb.previous, orb.position))
    }

    pub(super) fn shoot(&mut self, content: &Content, prey: &[Vec2]) {
        let (kind, ship) = (&content.ships[self.ship.kind], self.ship);
        for (gun, &emitter) in kind.guns.iter().zip(&self.weapons.guns) {
            let is_live = ship.power >= gun.power && gun.focus.is_none_or(|focus| focus == ship.focused);
            self.shots.place(emitter, ship.position + gun.offset);
            self.shots.hold_fire(emitter, !(ship.firing && is_live));
        }
        for (place, orb) in kind.orbs.iter().flat_map(|orbs| &orbs.places).zip(&mut self.weapons.orbs) {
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
        // With no prey, aimed and homing shots fly up.
        let far_above = ship.position + Vec2::UP * 10_000.0;
        let surroundings = Surroundings { target: far_above, enemies: prey, ..self.surroundings() };
        self.shots.step(&content.program, &surroundings, &mut self.shot_outcome);
    }
}
