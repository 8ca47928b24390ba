use super::*;
use crate::content::Difficulty;

const MOTH: &str = "<enemy id='moth'/>";

fn flying(path: &str) -> World {
    scene(MOTH, &format!("<wave enemy='moth'>{path}</wave>"))
}

fn position_after(world: &mut World, frames: u32) -> Vec2 {
    run(world, frames, IDLE);
    world.enemies()[0].position
}

fn formation(attributes: &str) -> Vec<Vec2> {
    let mut world =
        scene(MOTH, &format!("<wave enemy='moth' {attributes}><path>100,100<hold/></path></wave>"));
    run(&mut world, 1, IDLE);
    positions(&world)
}

/// The frames in which enemies come.
fn arrivals(world: &mut World, frames: u32) -> Vec<u32> {
    let mut seen = Vec::new();
    for _ in 0..frames {
        world.step(IDLE);
        seen.extend(world.enemies().iter().filter(|enemy| enemy.age == 1).map(|_| world.frame));
    }
    seen
}

#[test]
fn a_path_travels_holds_and_flies_on() {
    let mut world = flying(
        "<path speed='2' shape='straight'>0,0 40,0 40,20<hold frames='10'/><move speed='4'>40,60</move></path>",
    );
    assert_near(position_after(&mut world, 25), 40.0, 10.0);
    assert_near(position_after(&mut world, 15), 40.0, 20.0);
    assert_near(position_after(&mut world, 20), 40.0, 100.0);
    run(&mut world, 100, IDLE);
    assert!(world.enemies().is_empty());
}

#[test]
fn a_path_eases_and_changes_speed() {
    assert_near(position_after(&mut flying("<path frames='40' ease='out'>0,0 100,0</path>"), 20), 75.0, 0.0);
    // From 1 to 3 over 50 frames: 25 + 0.04 * 25 * 25 / 2.
    assert_near(position_after(&mut flying("<path speed='1' to-speed='3'>0,0 100,0</path>"), 25), 37.5, 0.0);
}

#[test]
fn a_dive_heads_for_the_ship_even_when_mirrored() {
    let mut world = scene(
        MOTH,
        "<wave enemy='moth' mirror='true' offset='4,0'><path>80,0<dive speed='5'/></path></wave>",
    );
    world.player.ship_mut().position = vec2(150.0, 200.0);
    assert_near(position_after(&mut world, 10), 300.0 - 30.0, 40.0);
}

#[test]
fn waves_are_laid_out_and_mirrored() {
    assert_eq!(
        formation("count='3' layout='line' spacing='20'"),
        [80.0, 100.0, 120.0].map(|x| vec2(x, 100.0))
    );
    assert_eq!(
        formation("count='3' layout='V' spacing='20'"),
        [vec2(80.0, 85.0), vec2(100.0, 100.0), vec2(120.0, 85.0)]
    );
    assert_eq!(formation("count='2' layout='ring' radius='30'"), [vec2(100.0, 70.0), vec2(100.0, 130.0)]);
    assert_eq!(formation("mirror='both'"), [vec2(100.0, 100.0), vec2(284.0, 100.0)]);
    assert_eq!(
        formation("count='2' every='0' mirror='alternate' shift='5,0'"),
        [vec2(100.0, 100.0), vec2(279.0, 100.0)]
    );
}

#[test]
fn only_a_wait_holds_up_the_timeline() {
    let timeline =
        "<wave enemy='moth' count='2' every='10' repeat='2' interval='1s' after='5'/><wave enemy='moth'/>
        <repeat times='2'><wait frames='20'/><wave enemy='moth'/></repeat>";
    assert_eq!(arrivals(&mut scene(MOTH, timeline), 150), [1, 6, 16, 21, 41, 66, 76]);
}

#[test]
fn a_wait_can_end_when_a_wave_is_gone() {
    // The first leaves 37 units past the edge in its 24th frame; the other stays.
    let timeline =
        "<wave enemy='moth'><path>50,50<hold/></path></wave><wave enemy='moth'><path>10,50 0,50</path></wave>
        <wait until='wave'/><wave enemy='moth'/><wait until='cleared' frames='100'/><wave enemy='moth'/>";
    assert_eq!(arrivals(&mut scene(MOTH, timeline), 150), [1, 1, 25, 125]);
}

#[test]
fn difficulty_limits_waves_and_sets_counts() {
    let timeline =
        "<wave enemy='moth' difficulty='hard+'/><wave enemy='moth' every='0' count='1 + 10 * $rank'/>";
    let counts = Difficulty::ALL.map(|difficulty| {
        arrivals(&mut stage_with(MOTH, timeline, Setup { difficulty, ..Setup::default() }), 1).len()
    });
    assert_eq!(counts, [1, 4, 9, 12]);
}

#[test]
fn an_attack_starts_on_time_with_its_parameters() {
    let mut world = post(
        "",
        &format!("<attack after='10' params='90; 3' offset='0,5'>{}</attack>", one_shot("$1", "$2")),
        "50,50",
    );
    assert_eq!(run_until(&mut world, IDLE, |event| *event == Event::EnemiesFired { count: 1 }), 11);
    run(&mut world, 10, IDLE);
    assert_near(world.bullets().bullets().next().unwrap().position, 80.0, 55.0);
}

#[test]
fn a_death_drops_items_and_may_cancel_and_fire() {
    let attacks =
        format!("<attack>{}</attack><attack on='death'>{}</attack>", one_shot("0", "0"), one_shot("90", "1"));
    let mut world = post("hp='1' cancel='true' drop='power*2 bomb'", &attacks, "192,200");
    run_until(&mut world, FIRE, |event| matches!(event, Event::EnemyDestroyed { .. }));
    let speeds: Vec<f32> = world.bullets().bullets().map(|bullet| bullet.speed).collect();
    assert_eq!((speeds, world.items().len()), (vec![1.0], 4));
}

#[test]
fn a_fuse_bursts_an_enemy_for_no_reward() {
    let attack = format!("<attack on='death'>{}</attack>", one_shot("90", "1"));
    let mut world = post("fuse='0.5s' drop='bomb'", &attack, "192,200");
    assert_eq!(run_until(&mut world, IDLE, |event| matches!(event, Event::EnemyDestroyed { .. })), 30);
    run(&mut world, 1, IDLE);
    assert_eq!(
        (world.enemies().len(), world.bullets().len(), world.items().len(), world.score()),
        (0, 1, 0, 0)
    );
}

#[test]
fn an_enemy_can_hold_its_fire_off_screen_and_up_close() {
    for (at, bullets) in [("192,-5", 0), ("192,360", 0), ("192,300", 1)] {
        let mut world = post("hold-fire='50'", &format!("<attack>{}</attack>", one_shot("0", "0")), at);
        run(&mut world, 5, IDLE);
        assert_eq!(world.bullets().len(), bullets, "at {at}");
    }
}

#[test]
fn a_shield_guards_its_neighbours_until_it_falls() {
    let enemies = "<enemy id='guard' shield='80' hp='20'/><enemy id='moth' hp='1'/>";
    let waves = "<wave enemy='moth'><path>192,200<hold/></path></wave><wave enemy='guard'><path>250,180<hold/></path></wave>";
    let mut world = scene(enemies, waves);
    run_until(&mut world, FIRE, |event| matches!(event, Event::EnemyDestroyed { .. }));
    assert_eq!((positions(&world), world.enemies()[0].hp), (vec![vec2(192.0, 200.0)], 1.0));
    run_until(&mut world, FIRE, |event| matches!(event, Event::EnemyDestroyed { .. }));
}

#[test]
fn another_enemys_wave_does_not_reshuffle_this_one() {
    let enemies = "<enemy id='moth'/><enemy id='other'/>";
    let last_position = |before: &str, seed| {
        let timeline = format!("{before}<wave enemy='moth' scatter='100,0'/>");
        let mut world = stage_with(enemies, &timeline, Setup { seed, ..Setup::default() });
        run(&mut world, 1, IDLE);
        positions(&world).pop()
    };
    assert_eq!(last_position("", 1), last_position("<wave enemy='other' scatter='9,9'/>", 1));
    assert_ne!(last_position("", 1), last_position("", 2));
}

#[test]
fn a_run_can_start_at_a_wave_with_its_scenery() {
    let timeline = "<wave enemy='moth'/><music name='stage2'/><wait frames='99'/><wave enemy='moth' count='2' every='0'/>";
    let mut world = stage_with(MOTH, timeline, Setup { start: Start::Wave(1), ..Setup::default() });
    assert_eq!((arrivals(&mut world, 5), world.music()), (vec![1, 1], "stage2"));
}

#[test]
fn a_campaign_carries_the_ship_from_stage_to_stage() {
    let mut location =
        Location::in_memory("trip", "<campaign><level src='a.xml'/><level src='b.xml'/></campaign>");
    location.files = location.files.with("levels/a.xml", "<stage power='30'><timeline/></stage>");
    location.files = location.files.with("levels/b.xml", "<stage power='90'><timeline/></stage>");
    let mut world = world_of(&location, Setup::default());
    let tally = Event::StageCleared(Tally { clear: 1_000_000, lives: 600_000, bombs: 150_000 });
    assert_eq!(run(&mut world, 600, IDLE), [Event::StageStarted, tally, Event::StageStarted, tally]);
    assert_eq!((world.status(), world.ship().power, world.score()), (Status::Cleared, 30, 3_500_000));
}
