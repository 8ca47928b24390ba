//! What one frame does with an actor: its changes, then its scripts, then its guide.

use super::actor::{Actor, Motion, Script, Store};
use super::bullet::Tag;
use super::emitter::{Emitter, find_emitter};
use super::fault::MOST_FAULTS;
use super::firing::Birth;
use super::guide::Outlook;
use super::machine::Machine;
use super::slab::Slot;
use super::steering::{Course, Heading};
use super::sweep::WallMove;
use super::{Fault, FaultKind, Outcome, Surroundings};
use crate::math::{Vec2, vec2};
use crate::pattern::Program;
use crate::pattern::program::SignalId;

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
    pub runaways: &'a mut Vec<u32>,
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
    /// It has a script or a change under way.
    pub busy: bool,
    /// It homes, orbits or watches for walls.
    pub guided: bool,
    /// The part of this frame's move that came before a wall.
    pub to_wall: Option<WallMove>,
}

impl Body {
    #[inline]
    pub fn new(position: Vec2, tag: Tag) -> Self {
        let [is_emitter, holds_fire, vanished, stepped, waited, stopped, busy, guided] = [false; 8];
        Self {
            position,
            tag,
            is_emitter,
            holds_fire,
            vanished,
            stepped,
            waited,
            stopped,
            busy,
            guided,
            to_wall: None,
        }
    }
}

/// What an actor's scripts ask of the frames to come.
struct Plan {
    wake: u32,
    turn: f64,
    gain: f64,
    push: [f64; 2],
}

impl Scene<'_> {
    /// Runs an actor's scripts for this frame, and gives its course on the field.
    #[inline(always)]
    pub fn think(&mut self, slot: Slot, body: &mut Body) -> Course {
        // Firing adds actors, so this one runs as a copy.
        let actor = &mut { self.store.actors[slot] };
        let now = self.now;
        let mut plan = Plan { wake: actor.motion.expires, turn: 0.0, gain: 0.0, push: [0.0; 2] };
        body.tag.scripted = false;
        self.advance(&mut actor.script, &mut actor.motion, body, &mut plan);
        if actor.script.next.is_some() {
            self.advance_riders(actor, body, &mut plan);
        }
        let mut course = Course {
            turn: Heading::new(plan.turn),
            gain: plan.gain as f32,
            push: vec2(plan.push[0] as f32, plan.push[1] as f32),
            wake: plan.wake,
            ..Course::straight(Heading::new(actor.motion.direction), actor.motion.speed as f32)
        };
        if let Some(guide) = actor.motion.guide {
            let emitter = find_emitter(self.emitters, body.tag.owner)
                .map(|emitter| (emitter.fired_from, emitter.jumped));
            let push = actor.script.push.map(|push| &mut self.store.pushes[push]);
            let outlook = Outlook { now, around: self.around, emitter, push, to_wall: &mut body.to_wall };
            // Lending a copy lets the course of an unguided bullet stay in registers.
            let mut guided = course;
            body.guided = self.store.guides[guide].steer(actor, &mut body.position, &mut guided, outlook);
            course = guided;
        }
        self.store.actors[slot] = *actor;
        if actor.motion.mirrored { course.mirrored() } else { course }
    }

    #[inline(always)]
    fn advance(&mut self, script: &mut Script, motion: &mut Motion, body: &mut Body, plan: &mut Plan) {
        let now = self.now;
        script.turn.apply(&mut motion.direction, now);
        script.pace.apply(&mut motion.speed, now);
        if let (Some(push), Some(guide)) = (script.push, motion.guide) {
            let axes = self.store.pushes[push].iter_mut().zip(&mut self.store.guides[guide].drift);
            axes.for_each(|(ramp, drift)| ramp.apply(drift, now));
        }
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
        if let Some(push) = script.push {
            for (ramp, rate) in self.store.pushes[push].iter().zip(&mut plan.push) {
                *rate = ramp.plan(now, &mut plan.wake).unwrap_or(*rate);
                body.busy |= !ramp.is_idle();
            }
        }
    }

    #[inline(never)]
    fn advance_riders(&mut self, actor: &mut Actor, body: &mut Body, plan: &mut Plan) {
        let mut next = actor.script.next;
        while let Some(slot) = next {
            let mut rider = self.store.riders[slot];
            self.advance(&mut rider, &mut actor.motion, body, plan);
            (self.store.riders[slot], next) = (rider, rider.next);
        }
    }

    /// How many steps a script that goes on from this op may take in this frame.
    #[inline]
    pub fn budget_from(&self, op: u32) -> usize {
        let limits = &self.program.rules.limits;
        let is_suspect = !self.runaways.is_empty() && self.runaways.binary_search(&op).is_ok();
        if is_suspect || self.steps >= limits.frame_steps.get() {
            limits.spare_steps.get()
        } else {
            limits.script_steps.get()
        }
    }

    #[cold]
    pub fn remember_runaway(&mut self, op: u32) {
        if let (Err(place), true) = (self.runaways.binary_search(&op), self.program.rules.remember_runaways) {
            self.runaways.insert(place, op);
        }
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
