//! The one door for `benches/`. It gives out functions and none of the game's types, since the compiler
//! cannot tell that a public type's method is dead.

#![allow(clippy::print_stdout, clippy::print_stderr)]

mod frame;
mod memory;
mod particles;
mod prove;
mod runner;
mod scoring;
mod stalls;

pub use frame::run as frame;
pub use memory::run as memory;
pub use particles::run as particles;
pub use prove::run as prove;
pub use runner::RunnerCosts;
pub use scoring::run as scoring;
pub use stalls::run as stalls;
