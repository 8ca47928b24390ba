use super::rating::rate;
use super::spots::safe_spots;
use super::*;
use crate::content::Content;
use crate::files::Location;
use crate::math::vec2;
use crate::sim::{Carry, Extent, Setup, Start, World};
use crate::source::Report;

fn start(level: &str, setup: Setup) -> World {
    let mut report = Report::default();
    let content = Content::load(&Location::in_memory("scene", level), &mut report);
    World::new(content.unwrap_or_else(|| panic!("{report}")), setup)
}

fn phase(seconds: u32, attacks: &str) -> World {
    let level = format!(r#"<phase seconds="{seconds}" survival="true"><still/>{attacks}</phase>"#);
    start(&level, Setup { start: Start::Phase(0), extent: Extent::Phase, ..Setup::default() })
}

fn rings(count: u32, speed: f32, interval: u32) -> String {
    format!(
        r#"<shooter direction="360*$rand" count="{count}" spread="360" speed="{speed}" interval="{interval}"/>"#
    )
}

#[test]
fn the_model_player_is_hit_more_as_fire_gets_denser_and_faster() {
    let patterns = [rings(12, 1.5, 50), rings(36, 2.5, 20), rings(48, 3.0, 12), rings(72, 4.0, 8)];
    let misses =
        patterns.map(|rings| rate(&phase(20, &rings), 8, &Progress::default()).unwrap().sections[0].misses);
    assert!(misses[0] == 0.0 && misses.is_sorted() && misses[2] > 0.0 && misses[3] > 1.5, "{misses:?}");
}

#[test]
fn the_model_player_cannot_dodge_what_arrives_within_its_reaction_time() {
    let sniper = |speed: u32| {
        phase(3, &format!(r#"<shooter direction="aim" speed="{speed}" interval="999" scale="3"/>"#))
    };
    let troubles = |speed| {
        let rated = rate(&sniper(speed), 6, &Progress::default()).unwrap().sections[0];
        rated.misses + rated.bombs
    };
    assert!(troubles(4) == 0.0 && troubles(20) > 0.9, "{} {}", troubles(4), troubles(20));
}

#[test]
fn the_quick_pilot_dodges_aimed_fire_and_lasers() {
    let laser = r#"<shooter direction="aim" interval="70"><laser warning="30" duration="30"/></shooter>"#;
    let aimed = r#"<shooter direction="aim" count="5" spread="50" speed="3" interval="15"/>"#;
    let (mut world, mut pilot) = (phase(15, &[laser, aimed].concat()), Pilot::default());
    while !world.is_over() {
        world.step(pilot.input(&world));
    }
    assert_eq!(world.hits(), 0);
}

#[test]
fn one_aimed_shot_at_the_very_end_closes_every_spot() {
    let fixed = r#"<shooter direction="180" speed="4" interval="10"/>"#;
    let spots = |attacks: &str| safe_spots(&phase(6, attacks), &Progress::default()).unwrap();
    let open = spots(fixed);
    assert!(
        open.contains(&vec2(0.0, 0.0))
            && open.contains(&vec2(176.0, 400.0))
            && open.contains(&vec2(192.0, 48.0))
    );
    assert!(!open.contains(&vec2(192.0, 400.0)) && !open.contains(&vec2(208.0, 112.0)));
    let late = r#"<attack after="250"><shooter direction="aim" speed="4" interval="999"/></attack>"#;
    assert_eq!(spots(&[fixed, late].concat()), []);
}

#[test]
fn a_narrow_doorway_far_from_the_start_is_found() {
    for (bearing, width) in [(90, 8), (130, 4), (250, 6)] {
        let wall = format!(
            r#"<shooter direction="{bearing}+180" count="240" spread="360-{width}" speed="1.5" interval="150"/>"#
        );
        let route = route::search(&phase(7, &wall), Task::Dodge, Margin::exactly(1.0), &Progress::default());
        assert_eq!(route.dead_end, None, "{bearing}");
    }
}

#[test]
fn a_cancelled_search_says_so() {
    let progress = Progress::default();
    progress.cancel();
    let route = find_route(&phase(5, &rings(8, 2.0, 30)), Margin::WIDEST, &progress);
    assert_eq!(route.dead_end.map(|end| end.cause), Some(Cause::Cancelled));
}

#[test]
fn the_quick_pilot_sees_a_fast_shot_coming_from_afar() {
    let (mut world, mut pilot) =
        (phase(5, r#"<shooter direction="aim" speed="60" interval="40" scale="2"/>"#), Pilot::default());
    while !world.is_over() {
        world.step(pilot.input(&world));
    }
    assert_eq!(world.hits(), 0);
}

#[test]
fn a_margin_is_kept_between_frames_too() {
    let start = phase(4, r#"<shooter direction="aim" count="3" spread="24" speed="24" interval="25"/>"#);
    let route = route::search(&start, Task::Dodge, Margin::exactly(10.0), &Progress::default());
    let mut world = start;
    let gaps = route.inputs.iter().map(|&input| (world.step(input), world.clearance()).1);
    let least = gaps.fold(f32::INFINITY, f32::min);
    assert!(route.dead_end.is_none() && least >= 10.0, "{least} {:?}", route.dead_end);
}

#[test]
fn the_clearance_that_a_proof_reports_is_the_one_that_its_route_keeps() {
    let mut world = start(include_str!("../../tests/scenes/drill.xml"), Setup::default());
    let request = Request {
        for_score: false,
        margin: Margin::COMFORTABLE,
        alone: false,
        spots: false,
        rating_runs: None,
    };
    let proof = Proof::find(world.content(), Setup::default(), request, &Progress::default());
    let gaps = proof.attempts[0].route.inputs.iter().map(|&input| {
        world.step(input);
        world.clearance()
    });
    assert_eq!(proof.clearance(), Some(gaps.fold(f32::INFINITY, f32::min)));
    assert_eq!(world.hits(), 0);
}

fn fly(start: &World, route: &Route) -> World {
    assert_eq!(route.dead_end, None);
    let mut world = start.clone();
    route.inputs.iter().for_each(|&input| world.step(input));
    world
}

/// A short fight in which the lasso is soon open.
fn duel() -> World {
    let level = format!(r#"<phase hp="250" seconds="20"><still/>{}</phase>"#, rings(16, 1.5, 20));
    let carry = Carry { tension: 90, ..Carry::default() };
    start(&level, Setup { start: Start::Phase(0), extent: Extent::Phase, carry, ..Setup::default() })
}

#[test]
fn a_plain_route_never_cracks_and_one_for_score_earns_far_more() {
    let (start, progress) = (duel(), &Progress::default());
    let plain = fly(&start, &find_route(&start, Margin::COMFORTABLE, progress));
    let scoring = fly(&start, &find_scoring_route(&start, Margin::DARING, progress));
    let watched = fly(&start, &find_bold_route(&start, progress));
    assert_eq!(
        [&plain, &scoring, &watched].map(|end| (end.hits(), end.bombs_used(), end.cracks())),
        [(0, 0, 0), (0, 0, 1), (0, 0, 1)]
    );
    assert!(scoring.score() > 3 * plain.score(), "{} {}", scoring.score(), plain.score());
}

#[test]
fn a_search_for_score_plays_safe_where_closing_in_is_death() {
    let wall = r#"<shooter direction="0" count="90" spread="360" speed="6" lifetime="42" interval="2"/>"#;
    let level = format!(r#"<phase hp="60" seconds="9"><still/><attack after="50">{wall}</attack></phase>"#);
    let start = start(&level, Setup { start: Start::Phase(0), extent: Extent::Phase, ..Setup::default() });
    let end = fly(&start, &find_bold_route(&start, &Progress::default()));
    assert!(end.is_over() && end.hits() == 0);
}

#[test]
fn the_model_player_and_the_quick_pilot_go_up_to_crack() {
    let (mut world, mut pilot) = (duel(), Pilot::default());
    assert_eq!(rate(&world, 2, &Progress::default()).unwrap().stages[0].cracks, 1.0);
    while world.cracks() == 0 && !world.is_over() {
        world.step(pilot.input(&world));
    }
    assert!(world.cracks() == 1 && world.clock().hour() > 1, "{:?}", world.clock());
}
