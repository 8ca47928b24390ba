//! The scenes in `tests/faults`, and others of their kinds.

use super::*;
use crate::content::Difficulty;
use crate::files::Places;

fn location_of(name: &str) -> Location {
    let path = format!("{}/tests/faults/{name}.xml", env!("CARGO_MANIFEST_DIR"));
    Places::default().locate(path.as_ref()).unwrap()
}

fn fault(name: &str, setup: Setup) -> World {
    World::new(Content::load(&location_of(name), &mut Report::default()).unwrap(), setup)
}

fn watched(name: &str) -> World {
    fault(name, Setup { invincible: true, ..Setup::default() })
}

fn peak_bullets(mut world: World) -> usize {
    (0..1800).map(|_| (world.step(IDLE), world.bullets().len()).1).max().unwrap()
}

fn is_kill(event: &Event) -> bool {
    matches!(event, Event::EnemyDestroyed { .. })
}

#[test]
fn a_fast_aimed_shot_hits_a_ship_that_sits_still() {
    for y in [393.0, 397.0, 400.0, 404.0] {
        let mut world = fault("tunnel-aimed", Setup::default());
        world.place_ship(vec2(192.0, y));
        run(&mut world, 25, IDLE);
        assert_eq!(world.hits(), 1, "{y}");
    }
}

#[test]
fn a_body_hits_what_it_flies_over_but_not_what_it_jumps_over() {
    for (leg, strikes) in [("speed='90'", 1), ("frames='2'", 1), ("speed='900'", 1), ("frames='1'", 0)] {
        let wave = format!(
            "<wave enemy='ram'><path>-80,400<hold frames='3'/><move {leg}>500,400</move></path></wave>"
        );
        let mut world = scene("<enemy id='ram' size='4'/>", &wave);
        run(&mut world, 12, IDLE);
        assert_eq!(world.hits(), strikes, "{leg}");
    }
}

#[test]
fn a_boss_that_blinks_sweeps_nothing_and_nor_does_what_it_carries() {
    let boss = |frames: u32| {
        let beam = "<shooter direction='180'><laser warning='1' duration='900' attach='true'/></shooter>";
        let phase = format!(
            "<phase at='60,400'><familiar enemy='e' offset='0,0'/><glide to='324,400 60,400' frames='{frames}' rest='50'/>{beam}</phase>"
        );
        let mut world = scene("<enemy id='e'/>", &format!("<boss>{phase}</boss>"));
        run(&mut world, 300, IDLE);
        world.hits()
    };
    assert_eq!((boss(1), boss(3)), (0, 1));
}

#[test]
fn a_shield_inside_its_boss_can_be_shot_by_every_ship() {
    for ship in ["tulip", "lance", "halo"] {
        let mut world =
            fault("shield-deadlock", Setup { ship: Some(ship.into()), invincible: true, ..Setup::default() });
        assert!(run_until(&mut world, FIRE, is_kill) < 300, "{ship}");
        run_until(&mut world, FIRE, |event| {
            matches!(event, Event::PhaseEnded { result: PhaseResult::Beaten, .. })
        });
    }
}

#[test]
fn a_familiar_inside_an_owner_with_no_shield_can_be_shot_too() {
    let definitions = "<enemy id='gun' hp='5' size='5'/><enemy id='hull' hp='9999' size='50'><familiar enemy='gun' offset='0,10'/></enemy>";
    let mut world = scene(definitions, "<wave enemy='hull'><path>192,150<hold/></path></wave>");
    assert!(run_until(&mut world, FIRE, is_kill) < 120);
}

#[test]
fn the_257th_enemy_dies_to_the_whip() {
    let mut world = watched("crowd");
    assert!(run_until(&mut world, FIRE, is_kill) < 60);
    assert_eq!(world.enemies().len(), 256);
}

#[test]
fn enemies_past_the_limit_are_a_problem_that_is_told_once() {
    let mut world = watched("1200-enemies");
    let problems: Vec<String> = (0..50)
        .flat_map(|_| (world.step(IDLE), Vec::from_iter(world.problems())).1)
        .map(|problem| problem.message)
        .collect();
    assert_eq!(problems, ["enemies were dropped: the limit is 1,000 at once"]);
}

#[test]
fn a_wait_after_vanishing_changes_nothing() {
    let text = include_str!("../../../tests/faults/vanish-then-wait.xml").replace("<wait>120</wait>", "");
    let without =
        world_of(&Location::in_memory("scene", &text), Setup { invincible: true, ..Setup::default() });
    let peak = peak_bullets(watched("vanish-then-wait"));
    assert!((90..140).contains(&peak) && peak == peak_bullets(without), "{peak}");
}

#[test]
fn a_bare_pattern_lets_its_bullets_finish_firing_and_then_starts_again() {
    assert!(peak_bullets(watched("short-wait-seed")) < 200);
    let fired = run(&mut watched("short-wait-seed"), 1300, IDLE)
        .into_iter()
        .filter(|event| matches!(event, Event::EnemiesFired { .. }));
    assert!((320..330).contains(&fired.count()));
}

#[test]
fn a_bullets_own_script_knows_its_index() {
    let mut world = watched("index-in-accel");
    run(&mut world, 12, IDLE);
    let mut speeds: Vec<f32> =
        world.bullets().bullets().map(|bullet| (bullet.speed * 10.0).round() / 10.0).collect();
    speeds.sort_by(f32::total_cmp);
    assert_eq!(speeds, [1.0, 2.0, 3.0]);
}

#[test]
fn a_boss_comes_back_from_a_dive_and_dives_again() {
    let mut world = watched("dive-sticks");
    let mut height_after =
        |frames| (run(&mut world, frames, IDLE), world.boss.as_ref().unwrap().position.y).1;
    assert_eq!([259, 60, 120].map(|frames| height_after(frames).round()), [472.0, 112.0, 472.0]);
}

#[test]
fn rewording_a_name_keeps_the_random_numbers_of_its_id() {
    let checksum = |stage: &str, phase: &str| {
        let text = format!(
            "<stage {stage}><timeline><boss><phase {phase}><shooter scatter='90' interval='5'/></phase></boss></timeline></stage>"
        );
        let mut world = world_of(&Location::in_memory("scene", &text), Setup::default());
        (run(&mut world, 200, IDLE), world.checksum()).1
    };
    let first = checksum("name='One'", "spell='Rain'");
    assert_eq!(checksum("id='One' name='Uno'", "id='Rain' spell='Drizzle'"), first);
    assert_ne!(checksum("name='Uno'", "spell='Rain'"), first);
    assert_ne!(checksum("name='One'", "spell='Drizzle'"), first);
}

#[test]
fn a_pattern_moves_the_boss_in_a_phase_as_it_does_alone() {
    let drops = ["dash-bare", "dash-in-phase"].map(|name| {
        let mut world = watched(name);
        while !world.boss().is_some_and(|fight| fight.is_fighting() && fight.time == 50) {
            world.step(IDLE);
        }
        world.boss().unwrap().position
    });
    drops.into_iter().for_each(|at| assert_near(at, 192.0, 208.0));
}

#[test]
fn a_top_action_reads_the_speed_and_direction_of_its_boss() {
    let mut world = watched("emitter-speed");
    run(&mut world, 80 + 60 + 69, IDLE);
    assert_eq!(world.bullets().len(), 0);
    run(&mut world, 60, IDLE);
    let along = vec2(224.0, 40.0).direction();
    assert!((28..=30).contains(&world.bullets().len()), "{}", world.bullets().len());
    assert!(world.bullets().bullets().all(|bullet| (bullet.direction - along).abs() < 0.1));
}

#[test]
fn a_phases_params_are_rolled_once_for_all_its_attacks() {
    let mut world = watched("params-rand");
    run(&mut world, 200, IDLE);
    let columns: Vec<f32> = world.bullets().bullets().map(|bullet| bullet.position.x).collect();
    assert!(columns.len() > 4 && columns.iter().all(|x| (x - columns[0]).abs() < 0.01), "{columns:?}");
}

#[test]
fn a_signal_can_be_kept_within_a_family() {
    let for_all = include_str!("../../../tests/faults/signal-crosstalk.xml");
    let for_family = for_all.replace(r#"<signal name="down"/>"#, r#"<signal name="down" to="family"/>"#);
    let bullets = [for_all, &for_family].map(|text| {
        let mut world = world_of(&Location::in_memory("hulls", text), Setup::default());
        run(&mut world, 150, IDLE);
        world.bullets().len()
    });
    assert_eq!(bullets, [80, 40]);
}

#[test]
fn every_number_and_time_has_one_grammar() {
    for (difficulty, speed, timer) in [(Difficulty::Easy, 2.0, 1800), (Difficulty::Lunatic, 3.0, 2400)] {
        let mut world = fault("units", Setup { difficulty, invincible: true, ..Setup::default() });
        run(&mut world, 10, IDLE);
        let first = &world.enemies()[0];
        assert!((first.position.distance(first.previous) - speed).abs() < 0.02);
        run(&mut world, 90, IDLE);
        assert_eq!(world.phase_timer(), Some(timer));
    }
}

#[test]
fn an_empty_direction_aims_and_a_loop_counts_from_one() {
    let fired = |name| {
        let mut world = watched(name);
        run(&mut world, 1, IDLE);
        world.bullets().bullets().map(|bullet| (bullet.direction, bullet.speed)).collect::<Vec<_>>()
    };
    assert_eq!(fired("empty-direction"), [(180.0, 2.0)]);
    assert_eq!(fired("loop-count"), [(180.0, 1.0), (180.0, 2.0), (180.0, 3.0)]);
}

#[test]
fn what_would_go_wrong_in_silence_is_named() {
    let cases = [
        ("params-comma", "parted with `;`"),
        ("look-as-children", "write <bullet sprite=\"...\">"),
        ("look-as-children", "write <bullet lifetime=\"...\">"),
        ("look-as-children", "attributes: type, x, y"),
        ("signal-typo", "nothing raises the signal `thaw`"),
        ("signal-typo", "`thwa`"),
        ("missing-param", "`$2` and `$3` are not passed"),
        ("endless-shooter-step", "<shooter> is never reached"),
        ("repeat-zero", "on Easy and Normal"),
    ];
    for (name, said) in cases {
        let mut report = Report::default();
        Content::load(&location_of(name), &mut report);
        assert!(report.to_string().contains(said), "{name}: {report}");
    }
}
