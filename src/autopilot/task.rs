//! What a pilot is asked to do.

use crate::sim::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Stay alive, without firing.
    Dodge,
    /// Fire from the bottom of the field, and collect items.
    Play,
    /// Fire from just below the target, where more shots hit.
    CloseIn,
}

impl Task {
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
