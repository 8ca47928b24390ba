//! Where the state of all running scripts is kept.

use super::actor::{Actor, ActorState, Script};
use super::course::Ramp;
use super::guide::Guide;
use super::slab::{Slab, Slot};
use super::stack::{StackFrame, Stacks};
use crate::pattern::Program;

/// The actors, and those parts of them that vary in size or that most of them lack.
#[derive(Debug, Default)]
pub struct ScriptMemory {
    pub actors: Slab<Actor>,
    pub stacks: Stacks,
    /// Every script but the first of each actor.
    pub side_scripts: Slab<Script>,
    pub guides: Slab<Guide>,
    pub drift_ramps: Slab<[Ramp; 2]>,
}

copy_fields!(ScriptMemory { actors, stacks, side_scripts, guides, drift_ramps; });

impl ScriptMemory {
    /// Chains a script for each routine, with a copy of `params`, or gives `None` if memory is used up.
    pub fn side_scripts(
        &mut self,
        program: &Program,
        routines: &[usize],
        params: Option<StackFrame>,
        model: Script,
    ) -> Option<Option<Slot>> {
        let mut next = None;
        for &routine in routines.iter().rev() {
            let routine = program.routines[routine];
            let room = self.side_scripts.len() < program.rules.limits.riders.get();
            let Some(frame) = room.then(|| self.stacks.open_routine(params, routine)).flatten() else {
                self.release_side_scripts(next);
                return None;
            };
            next = Some(self.side_scripts.insert(Script {
                at: routine.entry,
                frame: Some(frame),
                next,
                ..model
            }));
        }
        Some(next)
    }

    /// Frees an actor, if there is one, and all that it holds.
    #[inline]
    pub fn retire(&mut self, slot: Option<Slot>) {
        let Some(slot) = slot else { return };
        let Actor { state: ActorState { guide, .. }, script: Script { frame, drift_ramps, next, .. } } =
            self.actors[slot];
        self.actors.remove(slot);
        self.release_script(frame, drift_ramps);
        self.release_side_scripts(next);
        if let Some(guide) = guide {
            self.guides.remove(guide);
        }
    }

    #[inline]
    fn release_side_scripts(&mut self, mut next: Option<Slot>) {
        while let Some(slot) = next {
            self.release_script(self.side_scripts[slot].frame, self.side_scripts[slot].drift_ramps);
            next = self.side_scripts[slot].next;
            self.side_scripts.remove(slot);
        }
    }

    #[inline]
    fn release_script(&mut self, frame: Option<StackFrame>, drift_ramps: Option<Slot>) {
        self.stacks.close_all(frame);
        if let Some(drift_ramps) = drift_ramps {
            self.drift_ramps.remove(drift_ramps);
        }
    }

    pub fn for_each_script(&mut self, actor: Option<Slot>, mut visit: impl FnMut(&mut Script)) {
        let Some(actor) = actor else { return };
        visit(&mut self.actors[actor].script);
        let mut next = self.actors[actor].script.next;
        while let Some(slot) = next {
            visit(&mut self.side_scripts[slot]);
            next = self.side_scripts[slot].next;
        }
    }
}
