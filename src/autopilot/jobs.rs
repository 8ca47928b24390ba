//! Sharing work between threads, and following it from another.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::thread;

/// How far some work has got, counted in frames of play.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    expected: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// From 0 to 1. It rests on an estimate, so work may end before 1 or go on at it.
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
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

/// Maps `jobs` on every core. The results are in the jobs' order, however many cores there are.
pub fn in_parallel<Job: Sync, Done: Send>(jobs: &[Job], work: impl Fn(&Job) -> Done + Sync) -> Vec<Done> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        taken.map_while(|index| Some((index, work(jobs.get(index)?)))).collect::<Vec<_>>()
    };
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(jobs.len());
    let mut results = thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(worker)).collect();
        let mut results = worker();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, done)| done).collect()
}
