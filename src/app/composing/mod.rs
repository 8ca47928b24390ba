//! A day that is being composed in the background. Dropping it stops the work.

#[cfg(not(target_family = "wasm"))]
mod thread;
#[cfg(target_family = "wasm")]
mod web_worker;

#[cfg(not(target_family = "wasm"))]
pub use thread::Composing;
#[cfg(target_family = "wasm")]
pub use web_worker::Composing;
