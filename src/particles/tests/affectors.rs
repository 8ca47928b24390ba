use super::*;
use crate::math::{Rect, vec2};

#[test]
fn an_added_force_accelerates_and_up_is_negative_on_the_field() {
    // The velocity grows by 2 a step, so 60 steps cover (2 + 4 + ... + 120) / 60 = 61.
    let quad = lone("velocity 30", "affector LinearForce { force_vector 0 120 0 }", 60);
    assert_at(quad, 30.0, -61.0);
}

#[test]
fn an_averaged_force_halves_the_gap_each_step() {
    // 480, 720 and 840 a second, for a sixtieth each.
    assert_at(
        lone("", "affector LinearForce { force_vector 960 0 0; force_application average }", 3),
        34.0,
        0.0,
    );
}

#[test]
fn forces_apply_in_the_order_written() {
    let (add, average) = (
        "affector LinearForce { force_vector 7200 0 }",
        "affector LinearForce { force_vector 0 0; force_application average }",
    );
    assert_at(lone("", &format!("{add}; {average}"), 1), 1.0, 0.0);
    assert_at(lone("", &format!("{average}; {add}"), 1), 2.0, 0.0);
}

#[test]
fn drag_stops_a_particle_near_velocity_over_rate() {
    // A geometric series: 2 / (e^(1/15) - 1).
    assert_at(lone("velocity 120", "affector Drag { rate 4 }", 290), 29.011, 0.0);
}

#[test]
fn a_plane_reflects_and_damps() {
    // It falls 10 units in 20 steps, then rises at half the speed for 40.
    let floor = "affector DeflectorPlane { plane_point 0 -10 0; bounce 0.5 }";
    assert_at(lone("direction 0 -1 0; velocity 30", floor, 60), 0.0, 0.0);
    assert_at(lone("position 0 -20 0; direction 0 -1 0; velocity 30", floor, 60), 0.0, 50.0);
}

#[test]
fn four_planes_hold_a_jostled_swarm() {
    let walls = [(50, 0), (-50, 0), (0, 50), (0, -50)].map(|(x, y)| {
        format!("affector DeflectorPlane {{ plane_point {x} {y}; plane_normal {} {} }}", -x, -y)
    });
    let swarm = "quota 200; emitter Point { angle 180; velocity 300; duration -1; emission_rate 200 }";
    let quads =
        run(&format!("{swarm}; {}; affector DirectionRandomiser {{ randomness 900 }}", walls.join(";")), 290);
    assert_eq!(quads.len(), 200);
    assert!(quads.iter().all(|quad| Rect::new(-50.1, -50.1, 100.2, 100.2).contains(quad.centre)));
}

#[test]
fn the_randomiser_kicks_within_its_bounds_and_scope() {
    let kicked = |settings: &str| {
        let cloud = "quota 2000; emitter Point { velocity 60; duration -1; emission_rate 2000 }";
        run(&format!("{cloud}; affector DirectionRandomiser {{ randomness 3600; {settings} }}"), 2)
    };
    // A kick of up to 60 a second moves a particle up to one unit in a step.
    let furthest = kicked("").iter().map(|quad| quad.centre.y.abs()).fold(0.0, f32::max);
    assert!((0.99..=1.0).contains(&furthest), "{furthest}");
    let turned = kicked("scope 0.25").iter().filter(|quad| quad.centre.y != 0.0).count();
    assert!((440..560).contains(&turned), "{turned}");
    kicked("keep_velocity true").iter().for_each(|quad| assert_near([quad.centre.length()], [1.0]));
}

#[test]
fn a_fader_stops_at_black_and_at_white() {
    let quad =
        lone("colour 1 0.5 0.5", "affector ColourFader { red -0.25; green -1; blue +1; alpha -0.1 }", 120);
    assert_near(quad.colour, [0.5, 0.0, 1.0, 0.8]);
}

#[test]
fn the_second_fade_starts_by_the_time_that_is_left() {
    // Of 5 seconds, 3 rise, which saturates red, and then 1 falls.
    let fader = "affector ColourFader2 { red1 0.5; green1 0.1; red2 -0.25; green2 -0.2; state_change 2 }";
    assert_near(lone("colour 0 0 0", fader, 240).colour, [0.75, 0.1, 0.0, 1.0]);
}

#[test]
fn colours_blend_between_stages_and_then_to_clear_grey() {
    let stages = "affector ColourInterpolator { time0 0.1; colour0 1 1 0; time1 0.5; colour1 1 0 0 }";
    let colour = |age| lone("time_to_live 10", stages, age).colour;
    assert_near(colour(0), [1.0, 1.0, 0.0, 1.0]);
    assert_near(colour(120), [1.0, 0.75, 0.0, 1.0]);
    assert_near(colour(450), [0.75, 0.25, 0.25, 0.5]);
}

#[test]
fn an_image_gives_colours_from_left_to_right() {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 3, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[255, 0, 0, 0, 255, 0, 0, 0, 255]).unwrap();
    let text =
        script("emitter Point { duration -1; time_to_live 1 }; affector ColourImage { image ramp.png }");
    for place in ["levels/ramp.png", "levels/sprites/ramp.png"] {
        let (library, report) = read_with(&text, &Files::built_in().with(place, &png));
        assert!(report.is_empty(), "{report}");
        assert_near(advance(&mut started(&library), 46)[0].colour, [0.0, 0.5, 0.5, 1.0]);
    }
    let (_, report) = read_with(&text, &Files::built_in().with("levels/ramp.png", &png[..40]));
    assert!(report.first_error().unwrap().message.starts_with("cannot use `ramp.png`"));
}

#[test]
fn sizes_grow_by_units_and_never_turn_inside_out() {
    let size = |affector| {
        lone("time_to_live 4", &format!("particle_width 10; particle_height 30; {affector}"), 120).size
    };
    assert_eq!(size("affector Scaler { rate 5; scale_range 2 2 }"), vec2(30.0, 70.0));
    assert_eq!(size("affector Scaler { rate -10 }"), vec2(0.0, 10.0));
    assert_eq!(size("affector ScaleInterpolator { time0 0; scale0 0; time1 1; scale1 3 }"), vec2(15.0, 45.0));
}

#[test]
fn a_positive_rotation_is_anticlockwise() {
    let rotator = "affector Rotator { rotation_range_start 10; rotation_range_end 10
        rotation_speed_range_start 90; rotation_speed_range_end 90 }";
    assert_near([lone("", rotator, 30).rotation], [-55.0]);
}

#[test]
fn a_flutter_starts_in_place_and_sways_within_its_width() {
    let sway = |age| lone("", "affector Flutter { sway 10; period 1 }", age).centre.x;
    let (low, high) =
        (0..90).step_by(3).map(sway).fold((0.0_f32, 0.0_f32), |(low, high), x| (low.min(x), high.max(x)));
    assert_eq!(sway(0), 0.0);
    assert!((19.5..=20.0).contains(&(high - low)), "{low} {high}");
}

#[test]
fn cells_count_along_rows() {
    let corner = |emitter, animator: &str, age| {
        let cell = lone(emitter, &format!("material glow; stacks 4; slices 3; {animator}"), age).cell;
        assert_near([cell.size().x, cell.size().y], [1.0 / 3.0, 0.25]);
        [cell.min.x * 3.0, cell.min.y * 4.0]
    };
    assert_near(corner("tex_coord_index 10", "", 0), [1.0, 3.0]);
    // 65 steps are 7/12 of a life of 110, and a sixth into the third half second.
    assert_near(corner("time_to_live 1.8333", "affector TextureAnimator { }", 65), [1.0, 2.0]);
    let looped = "affector TextureAnimator { texcoord_start 3; texcoord_count 8; duration 0.5 }";
    assert_near(corner("", looped, 65), [1.0, 1.0]);
}

#[test]
fn billboards_point_along_their_way_and_hang_from_their_origin() {
    let moving = "direction 1 -1 0; velocity 10";
    assert_near([lone(moving, "billboard_type oriented_self", 1).rotation], [135.0]);
    let common = "billboard_type oriented_common; common_direction 1 0 0; billboard_origin bottom_center";
    assert_at(lone("", common, 0), 50.0, 0.0);
}

#[test]
fn drawing_blends_between_steps() {
    let mut particles = started(&library("emitter Point { duration -1; velocity 60 }"));
    advance(&mut particles, 11);
    assert_at(particles.batches().next().unwrap().quads(0.25).next().unwrap(), 9.25, 0.0);
}
