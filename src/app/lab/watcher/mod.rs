//! Noticing that a file was saved.

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(target_family = "wasm")]
mod memory;

#[cfg(not(target_family = "wasm"))]
pub use disk::Watcher;
#[cfg(target_family = "wasm")]
pub use memory::Watcher;

/// What has to be read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Rules,
    /// Art or sound too, which takes longer.
    Everything,
}
