//! The steps that change a running bullet's motion or look, or tell the world something.

use super::emitter::find_emitter;
use super::guide::{Guide, Homing, Orbiting, Walls};
use super::machine::Machine;
use super::steering::Ramp;
use super::{CueKind, NEVER, raise};
use crate::pattern::Formula;
use crate::pattern::program::{
    Accel, Amount, AmountType, Centre, Direction, DirectionType, FASTEST, Op, Orbit,
};

impl Machine<'_, '_> {
    /// The steps that dense patterns seldom run, kept out of the interpreter's own loop.
    #[inline(never)]
    pub fn perform_rarer(&mut self, op: &Op) {
        match op {
            Op::Accel(accel) => self.accel(accel),
            Op::Accelerate(settings) => self.accelerate(settings),
            Op::ChangeLook(style) => {
                let mut tag = self.body.tag;
                self.restyle(style, &mut tag);
                self.body.tag = tag;
            }
            Op::Home { rate, term, target } => {
                let (rate, until, quarry) =
                    (self.bounded(rate) as f32, self.until(term), self.locate(target));
                self.guide().homing = (rate != 0.0).then_some(Homing { rate, until, quarry });
            }
            Op::Orbit(orbit) => self.orbit(orbit),
            &Op::Walls { rebound, sides, ref times } => {
                let times = times.as_ref().map_or(u32::MAX, |times| self.value(times) as u32);
                self.guide().walls = (times > 0).then_some(Walls { rebound, sides, times });
            }
            Op::Sound(sound) => self.cue(CueKind::Sound(*sound)),
            Op::Charge => self.cue(CueKind::Charge),
            Op::Signal(signal) => raise(self.scene.signals, *signal),
            Op::Await(_) => (self.script.clock, self.body.waited) = (NEVER, true),
            _ => {}
        }
    }

    #[inline]
    pub fn change_direction(&mut self, direction: &Direction, term: &Formula) {
        let (first, term) = (self.motion.direction, self.whole(term));
        let turn = if direction.kind == DirectionType::Sequence {
            self.bounded(&direction.degrees) * term
        } else {
            // As in libBulletML, only these two ways round are compared, and a tie takes the second.
            let direct = self.direction(direction) - first;
            let round = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
            if direct.abs() < round.abs() { direct } else { round }
        };
        self.motion.snaps = term <= 1.0 && direction.kind != DirectionType::Sequence;
        self.script.turn = Ramp::over(first, first + turn, self.script.clock, term);
    }

    #[inline]
    pub fn change_speed(&mut self, speed: &Amount, term: &Formula) {
        let (first, term) = (self.motion.speed, self.whole(term));
        let last = match speed.kind {
            AmountType::Sequence => self.bounded(&speed.value) * term + first,
            _ => self.speed(speed),
        };
        self.script.pace = speed_ramp(first, last, self.script.clock, term);
    }

    fn accel(&mut self, accel: &Accel) {
        let (start, term) = (self.script.clock, self.whole(&accel.term));
        for (axis, amount) in accel.axes.iter().enumerate() {
            let Some(amount) = amount else { continue };
            let value = self.bounded(&amount.value) * accel.signs[axis];
            let first = self.guide().drift[axis];
            let last = match amount.kind {
                AmountType::Absolute => value,
                AmountType::Relative => first + value,
                AmountType::Sequence => first + value * term,
            };
            let pushes = &mut self.scene.store.pushes;
            let slot = *self.script.push.get_or_insert_with(|| pushes.insert(Default::default()));
            pushes[slot][axis] = speed_ramp(first, last, start, term);
        }
    }

    fn accelerate(&mut self, settings: &[Formula; 3]) {
        let [rate, least, most] =
            settings.each_ref().map(|setting| self.value(setting).clamp(-FASTEST, FASTEST));
        self.motion.speed = self.motion.speed.min(most);
        let (first, last) = (self.motion.speed, if rate > 0.0 { most } else { least });
        if (last - first) * rate > 0.0 {
            self.script.pace = Ramp::at_rate(first, last, self.script.clock, rate);
        }
    }

    fn orbit(&mut self, orbit: &Orbit) {
        let emitter = find_emitter(self.scene.emitters, self.body.tag.owner);
        let on_field = match &orbit.centre {
            Centre::Emitter => emitter.map_or(self.body.position, |emitter| emitter.fired_from_before),
            Centre::Here => self.body.position,
            Centre::Point(point) => self.point(point),
        };
        self.guide().orbit = Some(Orbiting {
            rate: self.bounded(&orbit.rate),
            until: self.until(&orbit.term),
            centre: self.motion.reflect(on_field),
            // An emitter that followed itself would run away.
            follows_emitter: matches!(orbit.centre, Centre::Emitter) && !self.body.is_emitter,
            turns_heading: orbit.turns_heading,
        });
    }

    fn until(&mut self, term: &Option<Formula>) -> u32 {
        term.as_ref().map_or(NEVER, |term| self.scene.now.saturating_add(self.value(term) as u32))
    }

    fn guide(&mut self) -> &mut Guide {
        let guides = &mut self.scene.store.guides;
        let slot = *self.motion.guide.get_or_insert_with(|| guides.insert(Guide::default()));
        &mut guides[slot]
    }

    fn cue(&mut self, kind: CueKind) {
        if !self.body.holds_fire {
            self.scene.outcome.cue(self.body.position, kind);
        }
    }
}

/// A ramp that keeps its rate, but stops at the greatest speed.
#[inline]
fn speed_ramp(first: f64, last: f64, start: u32, term: f64) -> Ramp {
    let capped = last.clamp(-FASTEST, FASTEST);
    if capped == last || term < 1.0 {
        return Ramp::over(first, capped, start, term);
    }
    Ramp::at_rate(first, capped, start, ((last - first) / term).clamp(-FASTEST, FASTEST))
}
