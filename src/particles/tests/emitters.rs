use super::*;
use crate::math::{Rect, vec2};

fn count(emitter: &str, steps: u32) -> usize {
    run(&format!("quota 5000; emitter Point {{ time_to_live 100; {emitter} }}"), steps).len()
}

fn crowd(shape: &str, settings: &str, steps: u32) -> Vec<Vec2> {
    let body = format!("quota 4000; emitter {shape} {{ duration -1; emission_rate 4000; {settings} }}");
    run(&body, steps).iter().map(|quad| quad.centre).collect()
}

#[track_caller]
fn assert_share(points: &[Vec2], wanted: f32, test: impl Fn(Vec2) -> bool) {
    let share = points.iter().filter(|&&point| test(point)).count() as f32 / points.len() as f32;
    let tolerance = if wanted.fract() == 0.0 { 0.0 } else { 0.03 };
    assert!((share - wanted).abs() <= tolerance, "{share} is not {wanted}");
}

#[test]
fn rates_add_up_exactly() {
    assert_eq!(count("emission_rate 75", 120), 150);
    assert_eq!([119, 120].map(|steps| count("emission_rate 0.5", steps)), [0, 1]);
    assert_eq!(count("emission_rate 1000; duration 0.1", 60), 100);
    assert_eq!(count("emission_rate 7; duration -1", 60), 7);
}

#[test]
fn an_emitter_waits_emits_rests_and_repeats() {
    let cycle = "emission_rate 60; delay 1; duration 0.5; repeat_delay 2";
    assert_eq!([60, 61, 90, 210, 211, 300].map(|steps| count(cycle, steps)), [0, 1, 30, 30, 31, 60]);
}

#[test]
fn a_particle_lives_for_its_time_and_the_system_then_ends() {
    let library = library("emitter Point { duration -1; time_to_live 0.5 }");
    let mut particles = Particles::new(0);
    let handle = particles.spawn(&library.systems()[0], Vec2::ZERO, 1.0, WHITE);
    assert_eq!(advance(&mut particles, 30).len(), 10);
    assert!(advance(&mut particles, 1).is_empty() && !particles.is_running(handle));
    assert_eq!(library.systems()[0].preview().length, Some(31));
}

#[test]
fn emitters_share_a_full_quota() {
    let emitter = |x| {
        format!(
            "emitter Point {{ position {x} 0; emission_rate 60; time_to_live_min 1; time_to_live_max 2 }}"
        )
    };
    let quads = run(&format!("quota 50; {}; {}", emitter(-100), emitter(100)), 600);
    assert!((48..=50).contains(&quads.len()));
    assert!((15..35).contains(&quads.iter().filter(|quad| quad.centre.x > 0.0).count()));
}

#[test]
fn shapes_are_filled_evenly() {
    let in_box = crowd("Box", "width 200; height 20; position 0 50", 1);
    assert_share(&in_box, 1.0, |point| Rect::new(-100.0, -60.0, 200.0, 20.0).contains(point));
    assert_share(&in_box, 0.25, |point| point.x > 50.0);
    for shape in ["Ellipsoid", "Cylinder"] {
        let disc = crowd(shape, "width 200; height 100", 1);
        assert_share(&disc, 1.0, |point| vec2(point.x, point.y * 2.0).length() < 100.01);
        assert_share(&disc, 0.25, |point| vec2(point.x, point.y * 2.0).length() < 50.0);
    }
    for (shape, hole) in [("Ring", 0.6), ("HollowEllipsoid", 60.0)] {
        let ring = crowd(shape, &format!("inner_width {hole}; inner_height {hole}"), 1);
        assert_share(&ring, 1.0, |point| (29.99..50.01).contains(&point.length()));
        assert_share(&ring, 7.0 / 16.0, |point| point.length() < 40.0);
    }
}

#[test]
fn the_angle_is_the_widest_turn_to_either_side() {
    let fan = crowd("Point", "direction 0 5 0; angle 30; velocity_min 100; velocity_max 200", 61);
    assert_share(&fan, 1.0, |point| {
        point.direction().abs() < 30.01 && (99.9..200.1).contains(&point.length())
    });
    assert_share(&fan, 0.25, |point| point.direction() > 15.0);
    assert_share(&fan, 0.5, |point| point.length() > 150.0);
}

#[test]
fn a_reference_point_and_a_negative_velocity_implode() {
    let ring = "inner_width 1; inner_height 1; direction_position_reference 0 0 0 1; velocity -50";
    assert_share(&crowd("Ring", ring, 61), 1.0, |point| point.length() < 0.01);
}

#[test]
fn the_later_of_a_value_and_its_range_wins() {
    assert_at(lone("velocity_min 5; velocity_max 9; velocity 60", "", 60), 60.0, 0.0);
    assert_at(lone("velocity 60; velocity_min 7; velocity_max 7", "", 60), 7.0, 0.0);
}

#[test]
fn an_emitted_emitter_rides_its_particle_and_dies_with_it() {
    let body = "quota 100; emit_emitter_quota 2
        emitter Point { emit_emitter trail; duration -1; direction 0 1 0; velocity 60; time_to_live 1 }
        emitter Point { name trail; emission_rate 2.5; velocity 0 }";
    // Two rockets fly 60 units, and each leaves a mark every 24 steps.
    let heights: Vec<f32> = run(body, 120).iter().map(|quad| quad.centre.y.round()).collect();
    assert_eq!(heights, [-24.0, -24.0, -48.0, -48.0]);
}

#[test]
fn layers_nest_their_place_scale_and_delay() {
    let body =
        "position 10 0; scale 2; layer { position 0 5; scale 3; delay 1; particle_width 4; tinted false
        emitter Point { duration -1; emission_rate 1; velocity 1 } }";
    let mut particles = Particles::new(0);
    particles.spawn(&library(body).systems()[0], vec2(100.0, 100.0), 0.5, [1.0, 0.0, 0.0, 0.5]);
    assert!(advance(&mut particles, 60).is_empty());
    let quad = advance(&mut particles, 61)[0];
    assert_at(quad, 108.0, 95.0);
    assert_eq!((quad.size.x, quad.colour), (12.0, [1.0, 1.0, 1.0, 0.5]));
}

#[test]
fn weather_starts_full_and_a_burst_always_ends() {
    let library = library(
        "quota 500; emitter Point { emission_rate 30; time_to_live 2 }
        emitter Point { emit_emitter chain; duration -1; emission_rate 0 }
        emitter Point chain { emit_emitter chain }",
    );
    let (system, mut particles) = (&library.systems()[0], Particles::new(0));
    particles.spawn_weather(system);
    assert_eq!(particles.count(), 60);
    let mut particles = Particles::new(0);
    let handle = particles.burst(system, Vec2::ZERO, 1.0, WHITE);
    assert_eq!(advance(&mut particles, 100).len(), 12);
    advance(&mut particles, 60);
    assert!(!particles.is_running(handle));
}

#[test]
fn a_system_that_is_not_emitting_shows_nothing() {
    assert!(run("is_emitting false; emitter Point { }; layer { emitter Point { } }", 60).is_empty());
}

#[test]
fn a_preview_frames_what_is_drawn() {
    let body = "particle_width 10; particle_height 10; emitter Point { duration -1; direction 0 1 0; velocity 100; time_to_live 2 }";
    let extent = library(body).systems()[0].preview().extent;
    assert_eq!((extent.min.x, extent.max.x), (-6.0, 6.0));
    assert!((-205.0..-200.0).contains(&extent.min.y) && (3.0..7.0).contains(&extent.max.y), "{extent:?}");
}
