//! The Daily: a stage that is written from a date, and proved before it is offered. `docs/modes.md` describes it.

mod compose;
mod date;
mod day;
mod draft;
mod grammar;
#[cfg(test)]
mod tests;

pub use compose::{NoRoute, compose};
pub use date::Date;
pub use day::{Day, Request};
pub use draft::Draft;

/// The level whose place a day takes. Its own file is one day, kept as an example.
pub const ID: &str = "modes/daily";
const FILE: &str = "levels/modes/daily.xml";
