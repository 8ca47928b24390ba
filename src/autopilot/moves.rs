//! The seventeen things that direction keys and focus can do.

use crate::pattern::Runner;
use crate::sim::{Buttons, Input, World};

pub const MOVES: usize = 17;

/// Staying still, then the eight directions slowly, and then at full speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move(u8);

/// Whether a pilot shoots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Held,
    Released,
}

impl Trigger {
    /// A copy of a world to fly in. Guns that never fire change nothing, and take a third of a step's time.
    pub fn prepare(self, world: &World) -> World {
        let mut world = world.clone();
        if self == Self::Released {
            world.shots = Runner::default();
        }
        world
    }
}

impl Move {
    pub const STAY: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..MOVES as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn keys(self) -> Input {
        const WAYS: [(i8, i8); 8] = [(-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)];
        let (x, y) = self.index().checked_sub(1).map_or((0, 0), |way| WAYS[way % WAYS.len()]);
        Input::toward(x, y, Buttons::FOCUS.when(self.index() <= WAYS.len()))
    }

    /// The next step's input. A pilot that shoots taps through a boss's lines.
    pub fn input(self, trigger: Trigger, world: &World) -> Input {
        let lets_go = world.line().is_some() && !world.frame.is_multiple_of(20);
        let keys = self.keys();
        Input { buttons: keys.buttons | Buttons::FIRE.when(trigger == Trigger::Held && !lets_go), ..keys }
    }
}
