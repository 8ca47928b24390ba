//! The screens of a run: playing it, watching it, and what follows it.

mod dialog;
mod drag;
mod ending;
mod gameplay;
mod overlay;
mod pace;
mod plan;
mod progress;
mod replay_viewer;
mod results;
mod run;
mod search;

pub use gameplay::{Gameplay, ship_input};
pub use pace::Pace;
pub use plan::{Plan, Purpose, SPEEDS};
pub use replay_viewer::ReplayViewer;
pub use run::Run;
pub use search::Search;
