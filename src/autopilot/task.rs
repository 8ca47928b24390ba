//! What a pilot is asked to do.

use super::style::Style;
use crate::sim::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Stay alive, without firing.
    Dodge,
    /// Fire from the bottom of the field, and collect items.
    Play,
    /// Fire from just below the target, where more shots hit.
    CloseIn,
    /// Stay close, crack the lasso, and take items at their best.
    Score(Style),
}

impl Task {
    pub fn style(self) -> Option<Style> {
        if let Self::Score(style) = self { Some(style) } else { None }
    }

    pub fn fires(self) -> bool {
        self != Self::Dodge
    }

    /// A copy of a world to fly in. If the task never fires, the idle guns go: they take a third of a step's time.
    pub fn prepare(self, world: &World) -> World {
        let mut world = world.clone();
        if !self.fires() {
            world.disarm();
        }
        world
    }
}
