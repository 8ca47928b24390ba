//! The rules. A run is [`World::new`], then one [`Input`] a step, with the same result everywhere.

mod battery;
mod bomb;
mod boss;
mod checksum;
mod combat;
mod enemy;
mod event;
mod familiar;
mod flight;
mod input;
mod item;
mod ledger;
mod limits;
mod roaming;
mod score;
mod setup;
mod ship;
mod timeline;
mod weapons;
mod whip;
mod world;

pub use bomb::Bomb;
pub use boss::{Act, BossFight, PhaseResult};
pub use enemy::{Enemy, EnemyId, Owner};
pub use event::Event;
pub use input::{Buttons, Input};
pub use item::Item;
pub use ledger::{Entry as LedgerEntry, Section};
pub use score::Tally;
pub use setup::{Carry, Extent, Setup, SetupError, Start};
pub use ship::{Ship, ShipState};
pub use whip::Segment;
pub use world::{Body, Status, World};

#[cfg(test)]
mod tests;
