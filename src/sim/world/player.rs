//! What can be read of the player.

use super::World;
use crate::content::{PowerStep, ShipKind};
use crate::math::Vec2;
use crate::pattern::{Bullet, Runner};
use crate::sim::input::Input;
use crate::sim::player::{Bomb, Segment, Ship};

impl World {
    pub fn ship(&self) -> &Ship {
        self.player.ship()
    }

    pub fn ship_kind(&self) -> &ShipKind {
        &self.content.ships[self.ship().kind]
    }

    /// The step of the whip that the ship's power has reached.
    pub fn power_step(&self) -> &PowerStep {
        self.ship().power_step(&self.content)
    }

    /// Where one step of `input` takes a ship that is at `from`.
    pub fn ship_destination(&self, from: Vec2, input: Input) -> Vec2 {
        self.ship().destination(&self.content, from, input)
    }

    /// Whether a bullet or a body would hit the ship now.
    pub fn is_vulnerable(&self) -> bool {
        self.player.is_vulnerable()
    }

    /// In order of birth.
    pub fn whip(&self) -> &[Segment] {
        self.player.whip()
    }

    /// The player's fire, but for the whip.
    pub fn shots(&self) -> &Runner {
        self.player.shots()
    }

    /// Each orb that is out, as where it was a step ago and where it is.
    pub fn orbs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.player.orbs()
    }

    pub fn bomb(&self) -> Option<Bomb> {
        self.player.bomb()
    }

    /// Times that the ship was hit, whether or not a bomb then saved it.
    pub fn hits(&self) -> u32 {
        self.player.counts().hits
    }

    /// The bullet that last hit the ship, if it was a bullet.
    pub fn hit_by(&self) -> Option<Bullet> {
        self.player.hit_by()
    }

    pub fn misses(&self) -> u32 {
        self.player.counts().misses
    }

    pub fn bombs_used(&self) -> u32 {
        self.player.counts().bombs
    }

    pub fn continues_used(&self) -> u8 {
        self.player.counts().continues
    }

    pub fn continues_left(&self) -> u8 {
        self.player.continues_left(&self.content)
    }
}
