//! Wakes the scripts that wait for a signal.

use super::actor::Script;
use super::bullet::Info;
use super::course::NEVER;
use super::runner::Runner;
use crate::pattern::program::Op;
use crate::pattern::{Program, SignalId};

impl Script {
    /// The signal that it waits for.
    fn awaited(&self, program: &Program) -> Option<SignalId> {
        match (self.clock == NEVER).then(|| program.ops.get(self.at as usize - 1))? {
            Some(&Op::Await(signal)) => Some(signal),
            _ => None,
        }
    }
}

impl Runner {
    /// Wakes, in the next step, every script that waits for this signal.
    pub fn signal(&mut self, signal: SignalId) {
        self.signals.raise(signal, None);
    }

    /// Whether a signal was raised for all to hear since the last step began.
    pub fn is_raised(&self, signal: SignalId) -> bool {
        self.signals.has(signal, None)
    }

    /// The signal of each script that waits for one.
    pub fn awaited_signals(&self, program: &Program) -> impl Iterator<Item = SignalId> {
        let actors = self.infos().filter_map(|info| info.actor);
        let next = |script: &&Script| script.next.map(|slot| &self.memory.side_scripts[slot]);
        let scripts = actors
            .flat_map(move |actor| std::iter::successors(Some(&self.memory.actors[actor].script), next));
        scripts.filter_map(|script| script.awaited(program))
    }

    pub(super) fn deliver_signals(&mut self, program: &Program) {
        let Self { signals, memory, owners, variables, now, .. } = self;
        if signals.is_empty() {
            return;
        }
        let mut wakes = |info: &Info| {
            let family = || variables.family(owners.of(info.owner)?);
            let mut heard = false;
            memory.for_each_script(info.actor, |script| {
                if script
                    .awaited(program)
                    .is_some_and(|signal| signals.has(signal, None) || signals.has(signal, family()))
                {
                    (script.clock, heard) = (*now, true);
                }
            });
            heard
        };
        for pool in [&mut self.straight, &mut self.steered] {
            for index in 0..pool.len() {
                if wakes(&pool.infos[index]) {
                    pool.wake_at(index, *now);
                }
            }
        }
        for info in self
            .lasers
            .iter()
            .map(|laser| &laser.info)
            .chain(self.emitters.iter().map(|emitter| &emitter.info))
        {
            wakes(info);
        }
        signals.clear();
    }
}
