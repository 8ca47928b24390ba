//! A field of the host's own size.

use super::*;

const WIDE: Vec2 = vec2(1000.0, 200.0);

/// The first bullet's position after this many moves.
fn after(moves: u32, size: Vec2, direction: f32, steps: &str) -> Option<Vec2> {
    let pattern = Pattern::parse("test.xml", file(&shot(direction, 10.0, steps), "")).unwrap();
    let mut playback = Playback::with_field(&pattern, 0.5, 0, size);
    (0..=moves).for_each(|_| playback.step(SHIP));
    playback.bullets().next().map(|bullet| bullet.position)
}

#[test]
fn the_emitter_and_the_bounds_follow_the_field() {
    assert_eq!(after(0, WIDE, 90.0, ""), Some(vec2(500.0, 50.0)));
    assert_eq!(after(56, WIDE, 90.0, ""), Some(vec2(1060.0, 50.0)));
    assert_eq!(after(57, WIDE, 90.0, ""), None);
    assert_eq!(after(22, WIDE, 180.0, ""), None);
}

#[test]
fn the_walls_are_the_edges_of_the_field() {
    assert_at(after(53, WIDE, 90.0, "<bounce/>").unwrap(), 970.0, 50.0);
    assert_at(after(53, WIDE, 90.0, "<wrap/>").unwrap(), 30.0, 50.0);
    assert_at(after(18, WIDE, 180.0, "<bounce walls='bottom'/>").unwrap(), 500.0, 170.0);
}

#[test]
fn a_mirror_stands_in_the_middle_of_the_field() {
    let (program, pattern) = compile("<shooter speed='$x'/>").0.unwrap();
    let mut runner = Runner::new(WIDE);
    runner.start(&program, pattern, Launch { at: vec2(100.0, 20.0), mirrored: true, ..Launch::default() });
    runner.step(&program, &Surroundings::default(), &mut Outcome::default());
    assert_eq!(runner.bullets().next().unwrap().speed, 900.0);
}

#[test]
fn a_size_that_makes_no_sense_is_clamped() {
    assert_eq!(after(0, vec2(f32::NAN, -5.0), 0.0, ""), Some(vec2(0.5, 0.25)));
    assert_eq!(after(0, vec2(f32::INFINITY, 0.0), 0.0, ""), Some(vec2(500_000.0, 0.25)));
}
