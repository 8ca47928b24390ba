//! Pilots that are not people, and what they measure. `docs/prove.md` describes the methods.

mod beam;
mod hazards;
mod human;
mod jobs;
mod moves;
mod pilot;
mod proof;
mod purpose;
mod rating;
mod refuge;
mod route;
mod spots;
mod survey;
#[cfg(test)]
mod tests;

pub use jobs::{Progress, in_parallel};
use moves::Trigger;
pub use pilot::Pilot;
pub use proof::{Attempt, Finding, Proof, Request};
pub use rating::Rating;
pub use route::{Cause, DeadEnd, Margin, Route, find_route};
pub use spots::GRID;
