//! The interpreter: runs one script up to its next wait.

use bytemuck::{Pod, Zeroable};

use super::actor::{ActorState, Round, Script};
use super::context::{Body, Context};
use super::stack::{Link, StackFrame};
use crate::math::Vec2;
use crate::pattern::program::{Op, Params, Target};
use crate::pattern::{Fault, FaultKind, Formula};

/// An error stops the script for good.
pub type Fallible<T = ()> = Result<T, FaultKind>;

/// What a running loop keeps in its local.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Loop {
    times: u32,
    outer: Round,
}

/// One script, while it runs.
pub struct Interpreter<'a, 'step> {
    pub context: &'a mut Context<'step>,
    pub script: &'a mut Script,
    pub state: &'a mut ActorState,
    pub body: &'a mut Body,
    /// The op that is running.
    pub op: u32,
    /// Whose parameters formulas read. It differs from the script's frame only while firing.
    pub params: Option<StackFrame>,
    /// What is aimed at, and from where on the field.
    pub target: Target<Vec2>,
    pub muzzle: Vec2,
    /// The place of the bullet that a shooter is firing.
    pub index_in_volley: u32,
    /// The first shot that found no room.
    pub dropped: Option<Fault>,
    step_limit: usize,
    /// The loop or call that has gone round the most, and how often: the likely cause of a runaway.
    busiest: (u32, u32),
    calls: u32,
}

impl<'a, 'step> Interpreter<'a, 'step> {
    #[inline]
    pub fn new(
        context: &'a mut Context<'step>,
        script: &'a mut Script,
        state: &'a mut ActorState,
        body: &'a mut Body,
    ) -> Self {
        Self {
            op: script.at,
            params: script.frame,
            target: Target::Opponent,
            muzzle: body.position,
            index_in_volley: 0,
            dropped: None,
            step_limit: context.steps + context.budget_from(script.at),
            busiest: (0, 0),
            calls: 0,
            context,
            script,
            state,
            body,
        }
    }

    #[inline]
    pub fn run(&mut self) {
        let (spawns_before, start) = (self.context.spawns.len(), self.script.at);
        let requests_before = self.context.outcome.requests.len();
        match self.interpret() {
            Err(kind) => {
                self.context.outcome.requests.truncate(requests_before);
                self.stop(kind, start, spawns_before);
            }
            Ok(()) => self.dropped.into_iter().for_each(|fault| self.context.fault(fault.kind, fault.op)),
        }
    }

    /// Ends a runaway script, and takes back the flood of bullets that it fired in this frame.
    #[cold]
    fn stop(&mut self, kind: FaultKind, start: u32, spawns_before: usize) {
        let (rounds, busiest) = self.busiest;
        let blames_loop = kind == FaultKind::TooManySteps
            && rounds as usize > self.context.program.rules.limits.spare_steps.get() / 10;
        self.context.fault(kind, if blames_loop { busiest } else { self.op });
        self.context.remember_runaway(start);
        self.context.undo_spawns(spawns_before);
        self.context.memory.stacks.close_all(self.script.frame.take());
        (self.script.at, self.body.stopped) = (Script::FINISHED, true);
    }

    #[inline]
    pub fn spend_step(&mut self) -> Fallible {
        self.context.steps += 1;
        if self.is_out_of_steps() { Err(FaultKind::TooManySteps) } else { Ok(()) }
    }

    #[inline]
    pub fn is_out_of_steps(&self) -> bool {
        self.context.steps > self.step_limit
    }

    fn interpret(&mut self) -> Fallible {
        let (program, now) = (self.context.program, self.context.now);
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
                        self.script.frame.map_or(Link::END, |frame| self.context.memory.stacks.close(frame));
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
    fn perform(&mut self, op: &Op) -> Fallible {
        match op {
            Op::Wait(frames) => self.wait(frames, 0),
            Op::Interval(frames) => self.wait(frames, 1),
            Op::Delay { frames, passed } => {
                let frames = self.value(frames) - f64::from(*passed);
                self.script.clock = self.script.clock.saturating_add(frames as u32);
            }
            Op::Repeat { times, local } => {
                let times = self.value(times) as u32;
                let outer = std::mem::replace(&mut self.script.round, Round::new(0, times));
                *self.local(*local) = Loop { times, outer };
            }
            Op::Unless { condition, skip } => {
                if self.value(condition) == 0.0 {
                    self.script.at += skip;
                }
            }
            Op::Call { routine, params, tail } => self.call(*routine, params, *tail)?,
            Op::Fire { fire, params } => self.fire(&self.context.program.fires[*fire], params)?,
            Op::Volley(volley) => self.volley(volley)?,
            Op::ChangeDirection { direction, term } => self.change_direction(direction, term),
            Op::ChangeSpeed { speed, term } => self.change_speed(speed, term),
            Op::Vanish => self.body.vanished = true,
            _ => self.perform_rare(op)?,
        }
        Ok(())
    }

    #[inline]
    fn wait(&mut self, frames: &Formula, least: u32) {
        let frames = (self.value(frames) as u32).max(least);
        self.script.clock = self.script.clock.saturating_add(frames);
        self.body.waited |= frames > 0;
    }

    #[inline]
    fn again(&mut self, back: u32, local: u16) {
        let Loop { times, outer } = *self.local(local);
        if self.script.round.is_last() {
            self.script.round = outer;
        } else {
            self.script.round = Round::new(self.script.round.index() + 1, times);
            self.script.at -= back;
            self.busiest = self.busiest.max((self.script.round.index(), self.op));
        }
    }

    fn call(&mut self, routine: usize, params: &Params, tail: bool) -> Fallible {
        let (routine, caller) = (self.context.program.routines[routine], self.script.frame);
        let own = caller.map_or(Link::END, |frame| self.context.memory.stacks.link(frame));
        let link = if tail { own } else { Link { caller, resume: self.script.at, depth: own.depth + 1 } };
        if link.depth as usize > self.context.program.rules.limits.call_depth.get() {
            return Err(FaultKind::TooDeep);
        }
        let frame = self.open_frame(params, routine.locals, link)?;
        if let Some(caller) = caller.filter(|_| tail) {
            self.context.memory.stacks.close(caller);
        }
        self.calls += u32::from(tail);
        self.busiest = self.busiest.max((self.calls * u32::from(tail), self.op));
        self.enter(Some(frame), routine.entry);
        Ok(())
    }

    #[inline]
    fn enter(&mut self, frame: Option<StackFrame>, at: u32) {
        (self.script.frame, self.params, self.script.at) = (frame, frame, at);
    }
}
