//! Following and cancelling a search from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// How far some work has got, counted in frames of play.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    expected: AtomicU64,
    cancelled: AtomicBool,
    listener: Option<fn(f32)>,
}

impl Progress {
    /// Where no other thread can look, the work itself passes on each new fraction.
    #[cfg(target_family = "wasm")]
    pub fn told_to(listener: fn(f32)) -> Self {
        Self { listener: Some(listener), ..Self::default() }
    }

    /// From 0 to 1. It is an estimate, so the work may end before 1, or go on after it.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.expected.load(Relaxed).max(1) as f32).min(1.0)
    }

    /// Makes a search give up soon.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn expect(&self, frames: u64) {
        self.expected.fetch_add(frames, Relaxed);
    }

    pub(super) fn advance(&self, frames: u64) {
        self.done.fetch_add(frames, Relaxed);
        self.listener.inspect(|listener| listener(self.fraction()));
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
