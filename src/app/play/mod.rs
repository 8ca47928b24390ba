//! The screens of a run: flying it, watching it, and what follows it.

mod dialog;
mod ending;
mod flight;
mod overlay;
mod pace;
mod plan;
mod progress;
mod results;
mod run;
mod search;
mod watch;

pub use flight::{Flight, ship_input};
pub use pace::Pace;
pub use plan::{Plan, Purpose, SPEEDS};
pub use run::Run;
pub use search::Search;
pub use watch::Watch;
