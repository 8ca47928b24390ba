//! The route search, the pilots, and what they measure. `docs/prove.md` describes the methods.

mod beam;
mod beginner;
mod coverage;
mod dead_end;
mod goal;
#[cfg(test)]
mod kept_routes;
mod kill;
#[cfg(test)]
mod modes;
mod moves;
mod pilot;
#[cfg(test)]
mod pinwheels;
mod player_model;
mod progress;
mod proof;
mod rating;
mod refuge;
mod route;
mod spots;
mod stats;
mod style;
mod task;
#[cfg(test)]
mod tests;
mod threats;
pub mod verdict;

pub use coverage::{Coverage, coverage};
pub use dead_end::{Cause, DeadEnd};
pub use kill::KillResult;
pub use pilot::Pilot;
pub use progress::Progress;
pub use proof::{Attempt, Proof, Request, SectionReport};
pub use rating::{Rating, rate};
pub use route::{Margin, Route, expected_frames, find_bold_route, find_route, find_scoring_route, search};
pub use spots::GRID;
pub use task::Task;
pub use verdict::Verdict;
