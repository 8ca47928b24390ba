//! The interpreter: runs an actor's scripts up to their next waits.

use super::actor::{Actor, FASTEST, Motion, Script, Store};
use super::bullet::Tag;
use super::emitter::{Emitter, find_emitter};
use super::fault::{FRAME_STEPS, MAX_CALL_DEPTH, MOST_FAULTS, SCRIPT_STEPS, SPARE_STEPS};
use super::firing::Birth;
use super::frames::{Frame, Link};
use super::guide::{Guide, Homing, Orbiting, Outlook, Quarry, Walls};
use super::steering::{Course, Heading, Ramp};
use super::{CueKind, Fault, FaultKind, NEVER, Outcome, Surroundings, raise};
use crate::math::Vec2;
use crate::pattern::program::{
    Accel, Amount, AmountType, Centre, Direction, DirectionType, Op, Orbit, Params, SignalId,
};
use crate::pattern::{Formula, Program};

/// What all scripts share during one step.
pub struct Scene<'a> {
    pub program: &'a Program,
    pub around: &'a Surroundings<'a>,
    pub now: u32,
    pub emitters: &'a mut [Emitter],
    pub store: &'a mut Store,
    pub births: &'a mut Vec<Birth>,
    pub signals: &'a mut Vec<SignalId>,
    pub reported: &'a mut Vec<Fault>,
    pub outcome: &'a mut Outcome,
    /// How many bullets, and how many lasers, may still be fired.
    pub room: usize,
    pub laser_room: usize,
    pub steps: usize,
}

/// What scripts run on, and what they did to it.
pub struct Body {
    pub position: Vec2,
    pub tag: Tag,
    pub is_emitter: bool,
    pub holds_fire: bool,
    pub vanished: bool,
    /// A script took a step in this frame, beyond leaving its loops and calls.
    pub stepped: bool,
    pub waited: bool,
    /// A script ran into a limit and was stopped.
    pub stopped: bool,
    /// It has a script or a change of direction or speed under way.
    pub busy: bool,
    /// It has a drift that is changing, or it homes, orbits or watches for walls.
    pub guided: bool,
}

impl Body {
    #[inline]
    pub fn new(position: Vec2, tag: Tag) -> Self {
        let [is_emitter, holds_fire, vanished, stepped, waited, stopped, busy, guided] = [false; 8];
        Self { position, tag, is_emitter, holds_fire, vanished, stepped, waited, stopped, busy, guided }
    }
}

/// What an actor's scripts ask of the frames to come.
struct Plan {
    wake: u32,
    turn: f64,
    gain: f64,
}

impl Scene<'_> {
    /// Runs an actor's scripts for this frame, and gives its course on the field.
    #[inline]
    pub fn think(&mut self, actor: &mut Actor, body: &mut Body) -> Course {
        let now = self.now;
        if let Some(guide) = actor.motion.guide {
            let Guide { drift, push, .. } = &mut self.store.guides[guide];
            push.iter_mut().zip(drift).for_each(|(ramp, drift)| ramp.apply(drift, now));
        }
        let mut plan = Plan { wake: actor.motion.expires, turn: 0.0, gain: 0.0 };
        body.tag.scripted = false;
        self.advance(&mut actor.script, &mut actor.motion, body, &mut plan);
        let mut next = actor.script.next;
        while let Some(slot) = next {
            let mut rider = self.store.riders[slot];
            self.advance(&mut rider, &mut actor.motion, body, &mut plan);
            (self.store.riders[slot], next) = (rider, rider.next);
        }
        let mut course = Course {
            turn: Heading::new(plan.turn),
            gain: plan.gain as f32,
            wake: plan.wake,
            ..Course::straight(actor.motion.direction, actor.motion.speed)
        };
        if let Some(guide) = actor.motion.guide {
            let emitter = find_emitter(self.emitters, body.tag.owner).map(|emitter| emitter.fired_from);
            let outlook = Outlook { now, around: self.around, emitter };
            body.guided = self.store.guides[guide].steer(actor, &mut body.position, &mut course, &outlook);
        }
        if actor.motion.mirrored { course.mirrored() } else { course }
    }

    #[inline]
    fn advance(&mut self, script: &mut Script, motion: &mut Motion, body: &mut Body, plan: &mut Plan) {
        let now = self.now;
        script.turn.apply(&mut motion.direction, now);
        script.pace.apply(&mut motion.speed, now);
        if script.at != Script::FINISHED && script.clock <= now {
            // A change that counts from an earlier frame jumps ahead in the next one.
            if script.clock < now {
                plan.wake = now + 1;
            }
            Machine::new(self, script, motion, body).run();
        }
        if script.at != Script::FINISHED {
            body.tag.scripted = true;
            plan.wake = plan.wake.min(script.clock.max(now + 1));
        }
        plan.turn = script.turn.plan(now, &mut plan.wake).unwrap_or(plan.turn);
        plan.gain = script.pace.plan(now, &mut plan.wake).unwrap_or(plan.gain);
        body.busy |= body.tag.scripted || !script.turn.is_idle() || !script.pace.is_idle();
    }

    #[cold]
    pub fn fault(&mut self, kind: FaultKind, op: u32) {
        let fault = Fault { kind, op };
        let of_its_kind = self.reported.iter().filter(|known| known.kind == kind).count();
        if of_its_kind < MOST_FAULTS && !self.reported.contains(&fault) {
            self.reported.push(fault);
            self.outcome.faults.push(fault);
        }
    }
}

/// Why a script must stop for good.
pub type Run<T = ()> = Result<T, FaultKind>;

/// One script, while it runs.
pub struct Machine<'a, 'scene> {
    pub scene: &'a mut Scene<'scene>,
    pub script: &'a mut Script,
    pub motion: &'a mut Motion,
    pub body: &'a mut Body,
    /// The op that is running.
    pub op: u32,
    /// Whose parameters formulas read. It differs from the script's frame only while firing.
    pub params: Option<Frame>,
    /// What is aimed at, and from where on the field.
    pub quarry: Quarry,
    pub muzzle: Vec2,
    /// `$index` and `$layer`.
    pub place_in_volley: [u32; 2],
    /// The first shot that found no room.
    pub dropped: Option<Fault>,
    step_limit: usize,
    /// The loop or call that has gone round the most, and how often: the likely cause of a runaway.
    busiest: (u32, u32),
    calls: u32,
}

impl<'a, 'scene> Machine<'a, 'scene> {
    #[inline]
    fn new(
        scene: &'a mut Scene<'scene>,
        script: &'a mut Script,
        motion: &'a mut Motion,
        body: &'a mut Body,
    ) -> Self {
        Self {
            op: script.at,
            params: script.frame,
            quarry: Quarry::Foe,
            muzzle: body.position,
            place_in_volley: [0; 2],
            dropped: None,
            step_limit: scene.steps + if scene.steps < FRAME_STEPS { SCRIPT_STEPS } else { SPARE_STEPS },
            busiest: (0, 0),
            calls: 0,
            scene,
            script,
            motion,
            body,
        }
    }

    #[inline]
    fn run(&mut self) {
        let births_before = self.scene.births.len();
        match self.interpret() {
            Err(kind) => self.stop(kind, births_before),
            Ok(()) => self.dropped.into_iter().for_each(|fault| self.scene.fault(fault.kind, fault.op)),
        }
    }

    /// Ends a runaway script, and takes back the flood of bullets that it fired in this frame.
    #[cold]
    fn stop(&mut self, kind: FaultKind, births_before: usize) {
        let (rounds, busiest) = self.busiest;
        let blames_loop = kind == FaultKind::TooManySteps && rounds as usize > SPARE_STEPS / 10;
        self.scene.fault(kind, if blames_loop { busiest } else { self.op });
        self.scene.unfire(births_before);
        self.scene.store.frames.close_all(self.script.frame.take());
        (self.script.at, self.body.stopped) = (Script::FINISHED, true);
    }

    #[inline]
    pub fn spend_step(&mut self) -> Run {
        self.scene.steps += 1;
        if self.is_out_of_steps() { Err(FaultKind::TooManySteps) } else { Ok(()) }
    }

    #[inline]
    pub fn is_out_of_steps(&self) -> bool {
        self.scene.steps > self.step_limit
    }

    fn interpret(&mut self) -> Run {
        let (program, now) = (self.scene.program, self.scene.now);
        let mut stepped = false;
        while self.script.clock <= now
            && let Some(op) = program.ops.get(self.script.at as usize)
        {
            self.op = self.script.at;
            self.script.at += 1;
            self.spend_step()?;
            match op {
                Op::Again { back, local } => self.again(*back, *local),
                Op::Skip(skip) => self.script.at += skip,
                Op::Return => {
                    let link =
                        self.script.frame.map_or(Link::END, |frame| self.scene.store.frames.close(frame));
                    self.enter(link.caller, link.resume);
                }
                Op::NextAction if stepped => break,
                Op::NextAction => {}
                _ => {
                    stepped = true;
                    self.perform(op)?;
                }
            }
        }
        self.body.stepped |= stepped;
        // Formulas count as 0 once the steps are used up, so what they gave must not stand.
        if self.is_out_of_steps() { Err(FaultKind::TooManySteps) } else { Ok(()) }
    }

    #[inline]
    fn perform(&mut self, op: &Op) -> Run {
        match op {
            Op::Wait(frames) => self.wait(frames, 0),
            Op::Interval(frames) => self.wait(frames, 1),
            Op::Delay { frames, passed } => {
                let frames = self.value(frames) - f64::from(*passed);
                self.script.clock = self.script.clock.saturating_add(frames as u32);
            }
            Op::Repeat { times, local } => {
                let counts = [self.value(times) as u32, std::mem::take(&mut self.script.loop_index)];
                *self.local(*local) = counts;
            }
            Op::Unless { condition, skip } => {
                if self.value(condition) == 0.0 {
                    self.script.at += skip;
                }
            }
            Op::Call { routine, params, tail } => self.call(*routine, params, *tail)?,
            Op::Fire { fire, params } => self.fire(&self.scene.program.fires[*fire], params)?,
            Op::Volley(volley) => self.volley(volley)?,
            Op::ChangeDirection { direction, term } => self.change_direction(direction, term),
            Op::ChangeSpeed { speed, term } => self.change_speed(speed, term),
            Op::Vanish => self.body.vanished = true,
            _ => self.perform_rarer(op),
        }
        Ok(())
    }

    #[inline(never)]
    fn perform_rarer(&mut self, op: &Op) {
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
            Op::Await(signal) => {
                (self.script.awaiting, self.script.clock, self.body.waited) = (Some(*signal), NEVER, true);
            }
            _ => {}
        }
    }

    #[inline]
    fn wait(&mut self, frames: &Formula, least: u32) {
        let frames = (self.value(frames) as u32).max(least);
        self.script.clock = self.script.clock.saturating_add(frames);
        self.body.waited |= frames > 0;
    }

    #[inline]
    fn again(&mut self, back: u32, local: u16) {
        let [times, outer_index]: [u32; 2] = *self.local(local);
        self.script.loop_index += 1;
        if self.script.loop_index < times {
            self.script.at -= back;
            self.busiest = self.busiest.max((self.script.loop_index, self.op));
        } else {
            self.script.loop_index = outer_index;
        }
    }

    fn call(&mut self, routine: usize, params: &Params, tail: bool) -> Run {
        let (routine, caller) = (self.scene.program.routines[routine], self.script.frame);
        let own = caller.map_or(Link::END, |frame| self.scene.store.frames.link(frame));
        let link = if tail { own } else { Link { caller, resume: self.script.at, depth: own.depth + 1 } };
        if link.depth > MAX_CALL_DEPTH {
            return Err(FaultKind::TooDeep);
        }
        let frame = self.open_frame(params, routine.locals, link)?;
        if let Some(caller) = caller.filter(|_| tail) {
            self.scene.store.frames.close(caller);
        }
        self.calls += u32::from(tail);
        self.busiest = self.busiest.max((self.calls * u32::from(tail), self.op));
        self.enter(Some(frame), routine.entry);
        Ok(())
    }

    #[inline]
    fn enter(&mut self, frame: Option<Frame>, at: u32) {
        (self.script.frame, self.params, self.script.at) = (frame, frame, at);
    }

    #[inline]
    fn change_direction(&mut self, direction: &Direction, term: &Formula) {
        let (first, term) = (self.motion.direction, self.bounded(term).trunc());
        let turn = if direction.kind == DirectionType::Sequence {
            self.bounded(&direction.degrees) * term
        } else {
            // As in libBulletML, only these two ways round are compared, and a tie takes the second.
            let direct = self.direction(direction) - first;
            let round = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
            if direct.abs() < round.abs() { direct } else { round }
        };
        self.script.turn = Ramp::over(first, first + turn, self.script.clock, term);
    }

    #[inline]
    fn change_speed(&mut self, speed: &Amount, term: &Formula) {
        let (first, term) = (self.motion.speed, self.bounded(term).trunc());
        let last = match speed.kind {
            AmountType::Sequence => self.bounded(&speed.value) * term + first,
            _ => self.speed(speed),
        };
        self.script.pace = speed_ramp(first, last, self.script.clock, term);
    }

    fn accel(&mut self, accel: &Accel) {
        let (start, term) = (self.script.clock, self.bounded(&accel.term).trunc());
        for (axis, amount) in accel.axes.iter().enumerate() {
            let Some(amount) = amount else { continue };
            let value = self.bounded(&amount.value) * accel.signs[axis];
            let guide = self.guide();
            let last = match amount.kind {
                AmountType::Absolute => value,
                AmountType::Relative => guide.drift[axis] + value,
                AmountType::Sequence => guide.drift[axis] + value * term,
            };
            guide.push[axis] = speed_ramp(guide.drift[axis], last, start, term);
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
