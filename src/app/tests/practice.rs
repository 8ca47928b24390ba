use macroquad::input::KeyCode::*;

use super::{DOOM, Harness, home, write};
use crate::input::Control;
use crate::replay::Assist;
use crate::sim::{PhaseResult, SectionKind};
use crate::store::read_replay;

/// Its parts are the stage, waves, the Owl, its three phases, and waves.
const STAGE: &str = r#"<stage name="Night"><enemy id="moth" harmless="true"/><path id="by" speed="9">0,50 -99,50</path>
    <timeline><wave enemy="moth" path="by"/><wave enemy="moth" path="by"/><wait frames="50"/>
    <wave enemy="moth" path="by"/><wait frames="50"/>
    <boss name="Owl"><phase name="Preening" hp="5" seconds="2"/><phase spell="Hoot" hp="5" seconds="2"/>
    <phase name="Swooping" hp="5" seconds="2"/></boss><wait until="boss"/>
    <wave enemy="moth" path="by"/></timeline></stage>"#;

fn with_stage(stage: &str) -> (tempfile::TempDir, Harness) {
    let home = home();
    write(home.path(), "levels/campaign/one.xml", stage);
    let harness = Harness::new(home.path());
    (home, harness)
}

#[test]
fn each_stretch_boss_and_phase_plays_alone() {
    let parts: [&[&str]; 6] =
        [&["waves"], &["Preening", "Hoot", "Swooping"], &["Preening"], &["Hoot"], &["Swooping"], &["waves"]];
    let (_home, mut harness) = with_stage(STAGE);
    harness.choose(3);
    harness.keys(&[Up, Enter]);
    for expected in parts {
        harness.keys(&[Down, Enter, Enter]);
        harness.until("Results: Cleared");
        let world = harness.run().world;
        let played = world.sections().iter().map(|section| match section.kind {
            SectionKind::Waves => "waves".to_owned(),
            SectionKind::Phase { .. } => section.name(world.content()),
        });
        assert_eq!(Vec::from_iter(played), expected);
        harness.wait(31);
        harness.keys(&[Escape, Escape]);
    }
}

#[test]
fn a_stretch_starts_from_the_chosen_wave() {
    let (_home, mut harness) = with_stage(STAGE);
    harness.choose(2);
    harness.keys(&[Down, Enter, Down, Right]);
    harness.expect("2 of 2");
    harness.keys(&[Enter]);
    assert_eq!(harness.run().world.latest_wave(), Some(2));
}

#[test]
fn what_follows_a_spell_opens_once_that_is_met() {
    let (_home, mut harness) = with_stage(STAGE);
    let names = ["Waves before Owl", "Preening", "Hoot", "Swooping", "The last waves"];
    harness.choose(2);
    assert_eq!(names.map(|name| harness.shows(name)), [true, true, false, false, false]);
    harness.keys(&[Enter, Enter]);
    harness.until("Hoot");
    harness.wait(10);
    harness.keys(&[Escape, Up, Enter, Down, Enter, Escape]);
    assert_eq!(names.map(|name| harness.shows(name)), [true; 5]);
}

#[test]
fn held_health_and_a_set_clock_are_assists_that_a_replay_keeps() {
    let (home, mut harness) = with_stage(STAGE);
    harness.choose(2);
    harness.keys(&[Down, Down, Down, Enter, Down, Left, Left, Down, Down, Down, Left, Left, Enter]);
    assert_eq!(harness.run().world.clock().hour(), 11);
    harness.set(Control::key(Z), true);
    harness.until("Results");
    let replay = read_replay(&home.path().join("replays/last-practice.replay")).unwrap();
    let end = replay.verify().unwrap();
    assert_eq!((end.boss().unwrap().health(), end.section().result), (0.5, Some(PhaseResult::TimedOut)));
    assert!(end.score_by().kills > 0);
    assert!(replay.header.notes.assists.is_superset(&[Assist::HeldHealth, Assist::ChosenHour].into()));
}

/// Loses a practice to closed rings, and chooses the last miss in its results. Gives the frame of each.
fn at_last_miss(interval: &str) -> (tempfile::TempDir, Harness, Vec<u32>) {
    let rings = DOOM.replace("60", interval);
    let (home, mut harness) =
        with_stage(&format!("<stage><timeline><boss><phase>{rings}</phase></boss></timeline></stage>"));
    harness.choose(2);
    harness.keys(&[Enter, Enter]);
    let mut misses = Vec::new();
    while !harness.run().world.is_over() {
        harness.wait(1);
        let world = harness.run().world;
        misses.extend((world.misses() as usize > misses.len()).then_some(world.frame()));
    }
    harness.wait(31);
    harness.choose(2);
    misses.iter().for_each(|frame| harness.expect(&format!("\n0:{:02}\n", frame / 60)));
    harness.wait(31);
    harness.choose(2);
    harness.choose(2);
    (home, harness, misses)
}

#[test]
fn a_miss_is_never_flown_again_from_before_the_one_before_it() {
    let (_home, harness, misses) = at_last_miss("30");
    assert!(misses[2] - misses[1] < 300);
    assert_eq!(harness.run().world.frame(), misses[1]);
}

#[test]
fn each_miss_is_listed_and_can_be_flown_again_from_five_seconds_before() {
    let (home, mut harness, misses) = at_last_miss("400");
    assert_eq!(harness.run().world.frame(), misses[2] - 300);
    harness.keys(&[Enter]);
    harness.wait(100);
    harness.set(Control::key(R), true);
    assert_eq!(harness.run().world.frame(), misses[2] - 300);
    harness.keys(&[Escape, Up, Enter, Up, Up, Enter]);
    assert_eq!(harness.run().world.frame(), misses[0].saturating_sub(300));
    harness.app.close();
    let kept = read_replay(&home.path().join("replays/last-practice.replay")).unwrap();
    assert_eq!(kept.header.summary.frames, misses[2]);
}
