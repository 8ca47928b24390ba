//! Playing with nothing but a touch screen.

use super::*;
use crate::input::TouchButton::{self, Bomb, Confirm, Crack, Field, Pause};
use crate::math::vec2;

fn touch(harness: &mut Harness, button: TouchButton) {
    harness.tap(Control::Touch(button));
    harness.wait(30);
}

#[test]
fn a_finger_starts_a_run_flies_fires_bombs_and_pauses() {
    let home = home();
    let mut harness = Harness::new(home.path());
    [Confirm; 3].into_iter().for_each(|button| touch(&mut harness, button));
    let before = *harness.run().world.ship();
    harness.set(Control::Touch(Field), true);
    harness.signal(Signal::Drag(vec2(-40.0, -10.0)));
    touch(&mut harness, Bomb);
    let after = *harness.run().world.ship();
    assert!((after.position - before.position - vec2(-40.0, -10.0)).length() < 0.1);
    assert_eq!((after.firing, after.bombs), (true, before.bombs - 1));
    [Pause, Field, Crack, Bomb].into_iter().for_each(|button| touch(&mut harness, button));
    harness.expect("Resume");
}
