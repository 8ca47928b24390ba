//! Flying by touch. The ship follows the finger as fast as it can fly and no faster, so the rules see only a stick.

use crate::math::Vec2;
use crate::sim::{Input, World};

/// After a swipe the ship must not fly on for long by itself.
const MOST_OWED: f32 = 96.0;

/// How far the finger has moved that the ship has not, in the field's units.
#[derive(Debug, Default)]
pub struct Drag(Vec2);

impl Drag {
    pub fn add(&mut self, moved: Vec2) {
        self.0 = (self.0 + moved).capped(MOST_OWED);
    }

    /// The input for the next step: as it is, unless the ship has some way to go.
    pub fn steer(&mut self, input: Input, world: &World) -> Input {
        if self.0 == Vec2::ZERO {
            return input;
        }
        let speed = world.ship().speed(world.content(), input).max(f32::EPSILON);
        let steered = Input::tilted((self.0 / speed).capped(1.0), input.buttons);
        self.0 = if self.0.length() > speed { self.0 - steered.stick() * speed } else { Vec2::ZERO };
        steered
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::files::Location;
    use crate::math::vec2;
    use crate::sim::{Buttons, Setup};
    use crate::source::Report;

    /// How far the ship goes, and in how many steps.
    fn follow(moved: Vec2, buttons: Buttons) -> (Vec2, usize) {
        let level = Location::in_memory("calm", r#"<stage><timeline><wait seconds="9"/></timeline></stage>"#);
        let mut world = World::new(Content::load(&level, &mut Report::default()).unwrap(), Setup::default());
        let (start, mut drag) = (world.ship().position, Drag::default());
        drag.add(moved);
        let step = |_: &u32| {
            let input = drag.steer(Input::holding(buttons), &world);
            world.step(input);
            input.stick() != Vec2::ZERO
        };
        let steps = (0..100).take_while(step).count();
        (world.ship().position - start, steps)
    }

    #[test]
    fn the_ship_ends_where_the_finger_did_at_its_own_speed() {
        for (moved, buttons, steps) in [
            (vec2(0.7, -0.3), Buttons::NONE, 1),
            (vec2(30.0, -40.0), Buttons::NONE, 12),
            (vec2(30.0, -40.0), Buttons::FOCUS, 23),
        ] {
            let (went, took) = follow(moved, buttons);
            assert!((went - moved).length() < 0.05 && took == steps, "{went:?} in {took}");
        }
    }

    #[test]
    fn a_long_swipe_is_cut_short() {
        assert!((follow(vec2(0.0, -900.0), Buttons::NONE).0.length() - MOST_OWED).abs() < 0.05);
    }
}
