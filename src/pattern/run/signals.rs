//! Signals: raised in one step, and heard in the next.

use super::actor::Script;
use super::bullet::Info;
use super::course::NEVER;
use super::runner::Runner;
use crate::pattern::program::Op;
use crate::pattern::{OwnerId, Program, SignalId};

/// A sorted set. A signal with an owner is for that owner's family alone.
#[derive(Debug, Default)]
pub struct Signals(Vec<(SignalId, Option<OwnerId>)>);

/// The derived `clone_from` would not reuse the list's memory.
impl Clone for Signals {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl Signals {
    pub fn raise(&mut self, signal: SignalId, family: Option<OwnerId>) {
        if let Err(place) = self.0.binary_search(&(signal, family)) {
            self.0.insert(place, (signal, family));
        }
    }

    fn has(&self, signal: SignalId, family: Option<OwnerId>) -> bool {
        self.0.binary_search(&(signal, family)).is_ok()
    }
}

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
        let others = self
            .lasers
            .iter()
            .map(|laser| &laser.info)
            .chain(self.emitters.iter().map(|emitter| &emitter.info));
        let actors =
            self.straight.infos.iter().chain(&self.steered.infos).chain(others).filter_map(|info| info.actor);
        let next = |script: &&Script| script.next.map(|slot| &self.memory.side_scripts[slot]);
        let scripts = actors
            .flat_map(move |actor| std::iter::successors(Some(&self.memory.actors[actor].script), next));
        scripts.filter_map(|script| script.awaited(program))
    }

    pub(super) fn deliver_signals(&mut self, program: &Program) {
        let Self { signals, memory, owners, variables, now, .. } = self;
        if signals.0.is_empty() {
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
        signals.0.clear();
    }
}
