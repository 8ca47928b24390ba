//! What one frame does with an actor: its changes, then its scripts, then its guide.

use super::actor::{Actor, ActorState, Script};
use super::context::{Body, Context};
use super::course::{Course, Heading};
use super::emitter::{Emitter, find_emitter};
use super::guide::GuideInput;
use super::interpreter::Interpreter;
use super::slab::Slot;
use crate::math::vec2;

/// What an actor's scripts ask of the frames to come.
struct Plan {
    wake: u32,
    turn: f64,
    acceleration: f64,
    drift_change: [f64; 2],
}

impl Context<'_> {
    /// Runs an actor's scripts for this frame, and gives its course on the field.
    #[inline(always)]
    pub fn run_actor(&mut self, slot: Slot, body: &mut Body) -> Course {
        // Firing adds actors, so this one runs as a copy.
        let actor = &mut { self.memory.actors[slot] };
        let now = self.now;
        let mut plan =
            Plan { wake: actor.state.expires, turn: 0.0, acceleration: 0.0, drift_change: [0.0; 2] };
        body.info.scripted = false;
        self.advance(&mut actor.script, &mut actor.state, body, &mut plan);
        if actor.script.next.is_some() {
            self.advance_side_scripts(actor, body, &mut plan);
        }
        let mut course = Course {
            turn: Heading::new(plan.turn),
            acceleration: plan.acceleration as f32,
            drift_change: vec2(plan.drift_change[0] as f32, plan.drift_change[1] as f32),
            wake: plan.wake,
            ..Course::straight(Heading::new(actor.state.direction), actor.state.speed as f32)
        };
        if let Some(guide) = actor.state.guide {
            let emitter = find_emitter(self.emitters, body.info.owner).map(Emitter::orbit_centre);
            let drift_ramps = actor.script.drift_ramps.map(|ramps| &mut self.memory.drift_ramps[ramps]);
            let input = GuideInput {
                now,
                field: self.field,
                around: self.around,
                emitter,
                drift_ramps,
                to_wall: &mut body.to_wall,
            };
            // Lending a copy lets the course of an unguided bullet stay in registers.
            let mut guided = course;
            body.guided = self.memory.guides[guide].steer(actor, &mut body.position, &mut guided, input);
            (course, body.scripts_wake) = (guided, course.wake);
        }
        self.memory.actors[slot] = *actor;
        if actor.state.mirrored { course.mirrored() } else { course }
    }

    #[inline(always)]
    fn advance(&mut self, script: &mut Script, state: &mut ActorState, body: &mut Body, plan: &mut Plan) {
        let now = self.now;
        script.direction_ramp.apply(&mut state.direction, now);
        script.speed_ramp.apply(&mut state.speed, now);
        if let (Some(ramps), Some(guide)) = (script.drift_ramps, state.guide) {
            let axes = self.memory.drift_ramps[ramps].iter_mut().zip(&mut self.memory.guides[guide].drift);
            axes.for_each(|(ramp, drift)| ramp.apply(drift, now));
        }
        if script.at != Script::FINISHED && script.clock <= now {
            // A change that counts from an earlier frame jumps ahead in the next one.
            if script.clock < now {
                plan.wake = now + 1;
            }
            Interpreter::new(self, script, state, body).run();
        }
        if script.at != Script::FINISHED {
            body.info.scripted = true;
            plan.wake = plan.wake.min(script.clock.max(now + 1));
        }
        plan.turn = script.direction_ramp.plan(now, &mut plan.wake).unwrap_or(plan.turn);
        plan.acceleration = script.speed_ramp.plan(now, &mut plan.wake).unwrap_or(plan.acceleration);
        body.changing |= !script.direction_ramp.is_idle() || !script.speed_ramp.is_idle();
        if let Some(ramps) = script.drift_ramps {
            for (ramp, rate) in self.memory.drift_ramps[ramps].iter().zip(&mut plan.drift_change) {
                *rate = ramp.plan(now, &mut plan.wake).unwrap_or(*rate);
                body.changing |= !ramp.is_idle();
            }
        }
    }

    #[inline(never)]
    fn advance_side_scripts(&mut self, actor: &mut Actor, body: &mut Body, plan: &mut Plan) {
        let mut next = actor.script.next;
        while let Some(slot) = next {
            let mut side_script = self.memory.side_scripts[slot];
            self.advance(&mut side_script, &mut actor.state, body, plan);
            (self.memory.side_scripts[slot], next) = (side_script, side_script.next);
        }
    }
}
