//! What differs between a desktop and a browser: clocks and threads.
//!
//! The standard library's compile for a browser and then panic there, so other folders use these.

mod worker;

use std::time::Duration;

pub use web_time::Instant;
#[cfg(test)]
pub use worker::forbid_threads;
pub use worker::{Next, Worker, pump};

/// Blocks this thread. A browser cannot, so there it returns at once.
pub fn sleep(time: Duration) {
    if cfg!(not(target_family = "wasm")) {
        std::thread::sleep(time);
    }
}
