//! What differs between a desktop and a browser: clocks, threads, seeds and storage.
//!
//! The standard library's compile for a browser and then panic there, so other folders use these.

#![expect(clippy::disallowed_methods, reason = "this is the one place for them")]

#[cfg(target_family = "wasm")]
mod errand;
pub mod font;
#[cfg(target_family = "wasm")]
pub mod page;
pub mod storage;
mod worker;

use std::time::Duration;

#[cfg(target_family = "wasm")]
pub use errand::{Courier, Errand, as_bytes, pack, unpack};
use jiff::tz::TimeZone;
use rayon::prelude::*;
pub use web_time::Instant;
#[cfg(test)]
pub use worker::forbid_threads;
pub use worker::{Next, Worker, pump};

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Writes a line to the terminal, or to the browser's console.
pub fn log(line: &str) {
    #[cfg(target_family = "wasm")]
    page::log(line);
    #[cfg(not(target_family = "wasm"))]
    std::io::Write::write_all(&mut std::io::stderr(), format!("{line}\n").as_bytes()).ok();
}

/// Blocks this thread. A browser cannot, so there it returns at once.
pub fn sleep(time: Duration) {
    if !IS_BROWSER {
        std::thread::sleep(time);
    }
}

/// The date and time, in seconds since 1970.
pub fn unix_seconds() -> u64 {
    web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// The player's own.
pub fn time_zone() -> TimeZone {
    TimeZone::system()
}

/// A number that differs from call to call, and from launch to launch.
pub fn random_seed() -> u64 {
    #[cfg(target_family = "wasm")]
    return page::random().to_bits();
    #[cfg(not(target_family = "wasm"))]
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0)
}

/// Maps on every core. The results are in the order of the items.
pub fn parallel_map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    Vec::from_iter(items).into_par_iter().map(work).collect()
}
