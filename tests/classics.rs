//! The geometry of the seven classic patterns, at rank 0.5.

use starlash::{Bullet, Pattern, Playback, Vec2, vec2};

const NAMES: [&str; 7] =
    ["aimed", "ring", "fan", "spiral", "accelerating-rotation", "wave-and-particle", "flower"];
const BOSS: Vec2 = Playback::START;
/// Straight below the boss, so that aim is 180.
const SHIP: Vec2 = vec2(192.0, 400.0);

fn playback(name: &str, rank: f64) -> Playback {
    let path = format!("{}/levels/patterns/{name}.xml", env!("CARGO_MANIFEST_DIR"));
    let pattern = Pattern::parse(name, std::fs::read(path).unwrap()).unwrap();
    assert_eq!(pattern.warnings(), [""; 0]);
    let mut playback = Playback::new(&pattern, rank, 0);
    playback.set_bounds(None);
    playback
}

/// Every bullet after each frame. The pattern removes none, so they stay in order of birth.
fn film(name: &str, frames: usize, ship: impl Fn(usize) -> Vec2) -> Vec<Vec<Bullet>> {
    let mut playback = playback(name, 0.5);
    let step = |frame| {
        playback.step(ship(frame));
        playback.bullets().collect()
    };
    (0..frames).map(step).collect()
}

/// The frames in which bullets were born, each with those bullets.
fn volleys(film: &[Vec<Bullet>]) -> Vec<(usize, &[Bullet])> {
    let before = |frame: usize| frame.checked_sub(1).map_or(0, |frame| film[frame].len());
    let born = (0..film.len()).map(|frame| (frame, &film[frame][before(frame)..]));
    born.filter(|(_, bullets)| !bullets.is_empty()).collect()
}

fn pacing(frame: usize) -> Vec2 {
    vec2(40.0 + frame as f32, 400.0)
}

#[track_caller]
fn assert_angle(found: f32, wanted: f64) {
    let wanted = wanted.rem_euclid(360.0) as f32;
    assert!(shorter_turn(found, wanted).abs() < 0.02, "{found} is not {wanted}");
}

#[track_caller]
fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 0.01, "{found} is not {wanted}");
}

/// An arc of bullets that start together at one speed, `gap` degrees apart.
#[track_caller]
fn assert_arc(volley: &[Bullet], count: usize, gap: f64) {
    assert_eq!(volley.len(), count);
    for (index, bullet) in volley.iter().enumerate() {
        assert_angle(bullet.direction, f64::from(volley[0].direction) + gap * index as f64);
        assert_eq!(bullet.speed, volley[0].speed);
        assert_near(bullet.position.distance(BOSS), volley[0].position.distance(BOSS));
    }
}

fn shorter_turn(from: f32, to: f32) -> f32 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

#[test]
fn aimed_bullets_head_for_where_the_ship_was_and_never_correct() {
    let film = film("aimed", 300, pacing);
    let births = volleys(&film).into_iter().flat_map(|(frame, bullets)| bullets.iter().map(move |_| frame));
    assert!(film[299].len() > 30);
    for (bullet, born) in film[299].iter().zip(births) {
        assert_angle((bullet.position - BOSS).direction(), (pacing(born) - BOSS).direction().into());
    }
}

#[test]
fn a_ring_is_36_bullets_10_degrees_apart() {
    let film = film("ring", 200, |_| SHIP);
    let rings = volleys(&film);
    rings.iter().for_each(|(_, ring)| assert_arc(ring, 36, 10.0));
    assert_angle(rings[1].1[0].direction, 185.0);
}

#[test]
fn a_fan_is_an_evenly_spaced_arc() {
    let film = film("fan", 200, |_| SHIP);
    let fans = volleys(&film);
    fans.iter().for_each(|(_, fan)| assert_arc(fan, 13, 8.0));
    assert_angle(fans[0].1[6].direction, 180.0);
}

#[test]
fn the_spirals_bullets_are_born_on_an_archimedean_curve() {
    let film = film("spiral", 300, pacing);
    let (births, start) = (volleys(&film), f64::from((pacing(0) - BOSS).direction()));
    assert_eq!(births.len(), 180);
    for (frame, bullets) in births {
        let [bullet] = bullets else { panic!("there is one muzzle") };
        assert_near(bullet.position.distance(BOSS), 20.0 + 0.65 * frame as f32);
        assert_angle((bullet.position - BOSS).direction(), start + 7.0 * frame as f64);
    }
    assert!(film[299].iter().all(|bullet| bullet.speed > 0.9));
}

/// Four muzzles on a circle fire outward, and the turn between volleys grows by the same amount each time.
fn assert_growing_rotation(film: &[Vec<Bullet>], interval: usize, radius: f32, acceleration: f64) {
    let volleys = volleys(film);
    assert!(volleys.iter().map(|&(frame, _)| frame).eq((0..film.len()).step_by(interval)));
    for (_, volley) in &volleys {
        assert_arc(volley, 4, 90.0);
        for bullet in *volley {
            assert_near(bullet.position.distance(BOSS), radius);
            assert_angle((bullet.position - BOSS).direction(), bullet.direction.into());
        }
    }
    for three in volleys.windows(3) {
        let [a, b, c] = [0, 1, 2].map(|index| three[index].1[0].direction);
        assert_angle((c - b) - (b - a), acceleration * (interval * interval) as f64);
    }
}

#[test]
fn the_rotation_accelerates_uniformly_with_a_volley_every_third_frame() {
    assert_growing_rotation(&film("accelerating-rotation", 900, pacing), 3, 28.0, 0.03);
}

#[test]
fn wave_and_particle_fires_every_frame_at_one_speed_and_seems_to_reverse() {
    let film = film("wave-and-particle", 500, pacing);
    assert_growing_rotation(&film, 1, 16.0, 0.203);
    assert!(film[499].iter().all(|bullet| bullet.speed == 2.5));
    // Near frame 443 the turn is a whole gap between arms, so the eye sees it change sign.
    let volleys = volleys(&film);
    let seen_turn = |frame: usize| {
        shorter_turn(4.0 * volleys[frame].1[0].direction, 4.0 * volleys[frame + 1].1[0].direction)
    };
    assert!(seen_turn(20) > 0.0 && seen_turn(430) < 0.0 && seen_turn(470) > 0.0);
}

#[test]
fn the_flowers_bullets_fly_straight_for_two_seconds_then_turn_and_orbit() {
    let film = film("flower", 700, |frame| if frame == 0 { SHIP } else { pacing(frame) });
    for (number, (born, volley)) in volleys(&film).into_iter().enumerate().take(90) {
        assert_arc(volley, 4, 90.0);
        assert_angle(volley[0].direction, 225.0);
        for (arm, first) in volley.iter().enumerate() {
            let at_age = |age: usize| film[born + age][4 * number + arm];
            let straight = BOSS + Vec2::toward(first.direction) * first.speed * 120.0;
            assert_near(at_age(120).position.distance(straight), 0.0);
            assert_angle(at_age(120).direction, first.direction.into());
            assert!(at_age(122).direction != first.direction);
            for age in [122, 200, 340] {
                assert_angle(at_age(age + 60).direction - at_age(age).direction, -45.0);
                // What is left of a step without the bullet's own motion is half a degree round the boss.
                let (from, to) = (at_age(age), at_age(age + 1));
                let carried = to.position - Vec2::toward(to.direction) * to.speed - BOSS;
                let wanted = (from.position - BOSS).rotated(30.0 / 60.0);
                assert!(carried.distance(wanted) < 0.02, "{carried:?} is not {wanted:?}");
            }
        }
    }
}

#[test]
fn every_pattern_fires_more_at_a_higher_rank() {
    for name in NAMES {
        let fired = [0.0, 0.5, 1.0].map(|rank| {
            let mut playback = playback(name, rank);
            (0..300).for_each(|_| playback.step(SHIP));
            playback.bullets().count()
        });
        assert!(0 < fired[0] && fired[0] < fired[1] && fired[1] < fired[2], "{name}: {fired:?}");
    }
}
