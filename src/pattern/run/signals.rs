//! The signals that have been raised in a step, to be heard in the next.

use crate::pattern::{OwnerId, SignalId};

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

    pub fn has(&self, signal: SignalId, family: Option<OwnerId>) -> bool {
        self.0.binary_search(&(signal, family)).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
