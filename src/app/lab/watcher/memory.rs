use std::convert::Infallible;

use super::Change;
use crate::files::Files;
use crate::platform::storage;

/// In a browser only the editor's text can change, so any write counts as that.
pub struct Watcher {
    seen: u32,
}

impl Watcher {
    pub fn new() -> Result<Self, Infallible> {
        Ok(Self { seen: storage::revision() })
    }

    pub fn cover(&mut self, _: &Files) -> Result<(), Infallible> {
        Ok(())
    }

    pub fn poll(&mut self) -> Option<Change> {
        (std::mem::replace(&mut self.seen, storage::revision()) != self.seen).then_some(Change::Rules)
    }
}
