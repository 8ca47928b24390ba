//! The seventeen things that direction keys and focus can do.

use super::Task;
use crate::sim::{Buttons, Input, World};

pub const MOVES: usize = 17;

/// Staying still, then the eight directions slowly, and then at full speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move(u8);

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

    /// The next step's input. During a boss's dialogue it taps fire, which skips the lines.
    pub fn input(self, task: Task, world: &World) -> Input {
        let (keys, style) = (self.keys(), task.style());
        let fires = match world.line() {
            Some(_) => world.frame().is_multiple_of(20),
            None => style.is_none_or(|style| style.fires(world)),
        };
        let others = style.map_or(Buttons::NONE, |style| style.buttons(world));
        Input { buttons: keys.buttons | others | Buttons::FIRE.when(task.fires() && fires), ..keys }
    }
}
