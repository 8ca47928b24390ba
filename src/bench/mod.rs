//! The one door for `benches/`. It gives out functions and none of the game's types, since the compiler
//! cannot tell that a public type's method is dead.

#![allow(clippy::print_stdout, clippy::print_stderr)]

mod frame;
#[cfg(not(target_family = "wasm"))]
mod memory;
#[cfg(not(target_family = "wasm"))]
mod particles;
#[cfg(not(target_family = "wasm"))]
mod prove;
#[cfg(not(target_family = "wasm"))]
mod runner;
#[cfg(not(target_family = "wasm"))]
mod scoring;
#[cfg(not(target_family = "wasm"))]
mod stalls;

#[cfg(target_family = "wasm")]
pub(crate) use frame::busiest_seconds;
pub use frame::run as frame;
#[cfg(not(target_family = "wasm"))]
pub use memory::run as memory;
#[cfg(not(target_family = "wasm"))]
pub use particles::run as particles;
#[cfg(not(target_family = "wasm"))]
pub use prove::run as prove;
#[cfg(not(target_family = "wasm"))]
pub use runner::RunnerCosts;
#[cfg(not(target_family = "wasm"))]
pub use scoring::run as scoring;
#[cfg(not(target_family = "wasm"))]
pub use stalls::run as stalls;
