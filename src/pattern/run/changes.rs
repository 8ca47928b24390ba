//! The steps that change a running bullet's motion or look, or tell the world something.

use super::course::{NEVER, Ramp};
use super::emitter::find_emitter;
use super::guide::{Guide, Homing, Orbiting, Walls};
use super::interpreter::{Fallible, Interpreter};
use super::outcome::CueKind;
use crate::pattern::Formula;
use crate::pattern::program::{
    Accel, Amount, AmountType, Centre, Direction, DirectionType, FASTEST, Op, Orbit,
};

impl Interpreter<'_, '_> {
    /// The steps that dense patterns seldom run, kept out of the interpreter's own loop.
    #[inline(never)]
    pub fn perform_rare(&mut self, op: &Op) -> Fallible {
        match op {
            Op::Accel(accel) => self.accel(accel),
            Op::Accelerate(settings) => self.accelerate(settings),
            Op::ChangeLook(style) => {
                let mut info = self.body.info;
                self.restyle(style, &mut info);
                self.body.info = info;
            }
            Op::Home { rate, term, target } => {
                let (rate, until, target) =
                    (self.bounded(rate) as f32, self.until(term), self.locate(target));
                self.guide().homing = (rate != 0.0).then_some(Homing { rate, until, target });
            }
            Op::Orbit(orbit) => self.orbit(orbit),
            &Op::Walls { rebound, sides, ref times } => {
                let times = times.as_ref().map_or(u32::MAX, |times| self.value(times) as u32);
                self.guide().walls = (times > 0).then_some(Walls { rebound, sides, times });
            }
            Op::Sound(sound) => self.cue(CueKind::Sound(*sound)),
            Op::Charge => self.cue(CueKind::Charge),
            Op::Await(_) => (self.script.clock, self.body.waited) = (NEVER, true),
            _ => self.act(op)?,
        }
        Ok(())
    }

    #[inline]
    pub fn change_direction(&mut self, direction: &Direction, term: &Formula) {
        let (first, term) = (self.state.direction, self.whole(term));
        let turn = if direction.kind == DirectionType::Sequence {
            self.bounded(&direction.degrees) * term
        } else {
            // As in libBulletML, only these two ways round are compared, and a tie takes the second.
            let direct = self.direction(direction) - first;
            let round = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
            if direct.abs() < round.abs() { direct } else { round }
        };
        self.state.snaps = term <= 1.0 && direction.kind != DirectionType::Sequence;
        self.script.direction_ramp = Ramp::over(first, first + turn, self.script.clock, term);
    }

    #[inline]
    pub fn change_speed(&mut self, speed: &Amount, term: &Formula) {
        let (first, term) = (self.state.speed, self.whole(term));
        let last = match speed.kind {
            AmountType::Sequence => self.bounded(&speed.value) * term + first,
            _ => self.speed(speed),
        };
        self.script.speed_ramp = capped_ramp(first, last, self.script.clock, term);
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
            let drift_ramps = &mut self.context.memory.drift_ramps;
            let slot = *self.script.drift_ramps.get_or_insert_with(|| drift_ramps.insert(Default::default()));
            drift_ramps[slot][axis] = capped_ramp(first, last, start, term);
        }
    }

    fn accelerate(&mut self, settings: &[Formula; 3]) {
        let [rate, least, most] =
            settings.each_ref().map(|setting| self.value(setting).clamp(-FASTEST, FASTEST));
        self.state.speed = self.state.speed.min(most);
        let (first, last) = (self.state.speed, if rate > 0.0 { most } else { least });
        if (last - first) * rate > 0.0 {
            self.script.speed_ramp = Ramp::at_rate(first, last, self.script.clock, rate);
        }
    }

    fn orbit(&mut self, orbit: &Orbit) {
        let emitter = find_emitter(self.context.emitters, self.body.info.owner);
        let on_field = match &orbit.centre {
            Centre::Emitter => emitter.map_or(self.body.position, |emitter| emitter.fired_from_before),
            Centre::Here => self.body.position,
            Centre::Point(point) => self.point(point),
        };
        self.guide().orbit = Some(Orbiting {
            rate: self.bounded(&orbit.rate),
            until: self.until(&orbit.term),
            centre: self.reflect(on_field),
            // An emitter that followed itself would run away.
            follows_emitter: matches!(orbit.centre, Centre::Emitter) && !self.body.is_emitter,
            turns_heading: orbit.turns_heading,
        });
    }

    fn until(&mut self, term: &Option<Formula>) -> u32 {
        term.as_ref().map_or(NEVER, |term| self.context.now.saturating_add(self.value(term) as u32))
    }

    fn guide(&mut self) -> &mut Guide {
        let guides = &mut self.context.memory.guides;
        let slot = *self.state.guide.get_or_insert_with(|| guides.insert(Guide::default()));
        &mut guides[slot]
    }

    fn cue(&mut self, kind: CueKind) {
        if !self.body.holds_fire {
            self.context.outcome.cue(self.body.position, kind);
        }
    }
}

/// A ramp that keeps its rate, but stops at the greatest speed.
#[inline]
fn capped_ramp(first: f64, last: f64, start: u32, term: f64) -> Ramp {
    let capped = last.clamp(-FASTEST, FASTEST);
    if capped == last || term < 1.0 {
        return Ramp::over(first, capped, start, term);
    }
    Ramp::at_rate(first, capped, start, ((last - first) / term).clamp(-FASTEST, FASTEST))
}
