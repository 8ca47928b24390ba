//! The route search, the pilots, and what they measure. `docs/prove.md` describes the methods.

mod beam;
mod beating;
mod dead_end;
mod goal;
mod human;
mod moves;
mod pilot;
mod progress;
mod proof;
mod rating;
mod refuge;
mod route;
mod spots;
mod survey;
mod task;
#[cfg(test)]
mod tests;
mod threats;

pub use beating::Beating;
pub use dead_end::{Cause, DeadEnd};
pub use pilot::Pilot;
pub use progress::Progress;
pub use proof::{Attempt, Finding, Proof, Request};
pub use rating::Rating;
pub use route::{Margin, Route, find_route};
pub use spots::GRID;
use task::Task;
