//! The rules. A run is [`World::new`], then one [`Input`] a step, with the same result everywhere.
//!
//! Each part keeps its own state and knows nothing of the [`World`]. `step` alone carries news between them.

mod allowance;
mod attacks;
mod body;
mod boss;
mod bullets;
mod checksum;
mod clock;
mod context;
mod enemies;
mod event;
mod hull;
mod input;
mod items;
mod limits;
mod operations;
mod path_follower;
mod player;
mod results;
mod score;
mod sections;
mod setup;
mod spawner;
mod staging;
mod steering;
mod step;
mod target;
mod timeline;
mod world;
mod worth;

pub use body::Body;
pub use boss::{BossFight, BossState};
pub use clock::Clock;
pub use enemies::Enemy;
pub use event::Event;
pub use hull::Hull;
pub use input::{Buttons, Input};
pub use items::Item;
pub use player::{Bomb, Lasso, Segment, ShipState};
pub use results::{PhaseResult, ScoreBy, Tally};
pub use sections::{Section, SectionKind};
pub use setup::{Carry, Extent, Setup, SetupError, Start};
pub use target::Foe;
pub use world::{Status, World};
pub use worth::{Catch, Worth};

#[cfg(test)]
mod tests;
