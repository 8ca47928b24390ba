//! Patterns that move their owner and launch enemies, large hulls, and the ground.

use super::*;

fn boss_at(world: &World) -> Vec2 {
    world.boss().unwrap().position
}

fn pace(speed: f32) -> String {
    format!("<changeSpeed term='1'><speed>{speed}</speed></changeSpeed>")
}

#[test]
fn a_move_waits_until_it_arrives_and_outranks_the_phases_movement() {
    let steps = "<moveTo x='100' y='200' frames='20' ease='none'/><log>$x</log><log>$y</log><wait>999</wait>";
    let mut world = duel("", "", &format!("<follow speed='1'/>{}", attack("", steps)));
    run(&mut world, 11, IDLE);
    assert_near(boss_at(&world), 146.0, 156.0);
    assert_eq!(logged(&mut world, 10, IDLE), [100.0, 200.0]);
    run(&mut world, 10, IDLE);
    assert_near(boss_at(&world), 110.0, 200.0);
}

#[test]
fn the_latest_move_wins() {
    let first = attack("loop='false'", "<moveTo x='0' frames='100'/>");
    let second = attack("loop='false' after='10'", "<moveTo x='300' frames='10'/>");
    let mut world = duel("", "", &format!("<still/>{first}{second}"));
    run(&mut world, 200, IDLE);
    assert_near(boss_at(&world), 300.0, 112.0);
}

#[test]
fn a_move_pauses_a_path_and_is_mirrored_with_its_enemy() {
    let enemy = format!("<enemy id='e'>{}</enemy>", attack("after='9'", "<moveTo x='50' frames='10'/>"));
    let mut world =
        scene(&enemy, "<wave enemy='e' mirror='both'><path speed='1'>100,0 100,300</path></wave>");
    run(&mut world, 25, IDLE);
    assert_near(positions(&world)[0], 50.0, 15.0);
    assert_near(positions(&world)[1], 334.0, 15.0);
}

#[test]
fn a_free_muzzle_leaves_its_owner_where_it_is() {
    let steps = format!("{}<wait>11</wait><log>$y</log><wait>999</wait>", pace(2.0));
    for (muzzle, boss_y) in [("owner", 132.0), ("free", 112.0)] {
        let mut world = duel("", "", &format!("<still/>{}", attack(&format!("muzzle='{muzzle}'"), &steps)));
        assert_eq!(logged(&mut world, 12, IDLE), [132.0]);
        assert_near(boss_at(&world), 192.0, boss_y);
    }
}

#[test]
fn a_boss_stays_where_a_looping_pattern_took_it_unless_that_is_off_the_field() {
    let mut world = duel(
        "",
        "survival='true' at='20,100'",
        &format!("<still/>{}", attack("", &format!("{}<wait>51</wait>", pace(2.0)))),
    );
    let depths: Vec<f32> = (0..400).map(|_| (world.step(IDLE), boss_at(&world).y).1).collect();
    assert_eq!([depths[51], depths[102], depths[153]], [200.0, 300.0, 400.0]);
    assert!(depths.iter().all(|&y| y <= 500.0) && depths[210] < 120.0, "{depths:?}");
}

#[test]
fn a_steered_enemy_flies_on_after_its_pattern_and_leaves() {
    let mut world = post("", &attack("", &pace(3.0)), "20,100");
    run(&mut world, 12, IDLE);
    assert_near(positions(&world)[0], 20.0, 130.0);
    run(&mut world, 200, IDLE);
    assert!(world.enemies().is_empty());
}

fn launcher(child: &str, attributes: &str, steps: &str) -> World {
    let definitions = format!(
        "<path id='hook' speed='2'>0,0 40,0<hold/></path><enemy id='parent' {attributes}>{}</enemy><enemy id='child'>{child}</enemy>",
        attack("", steps)
    );
    stage_with(&definitions, "<wave enemy='parent'><path>100,100<hold/></path></wave>", Setup::default())
}

#[test]
fn a_spawn_flies_its_direction_or_its_path_with_its_parameters() {
    let steps = "<spawn enemy='child' direction='90' speed='3' params='4; 5'/>
        <spawn enemy='child' path='hook' params='6; 7'><offset type='absolute' y='50'/></spawn><wait>1</wait><log>$spawned</log>";
    let mut world = launcher(&attack("", "<log>$1 * 10 + $2</log>"), "", steps);
    assert_eq!(logged(&mut world, 11, IDLE), [2.0, 45.0, 67.0]);
    assert_near(positions(&world)[1], 130.0, 100.0);
    assert_near(positions(&world)[2], 120.0, 150.0);
}

#[test]
fn a_spawns_pattern_takes_over_its_flight() {
    let steps = format!(
        "{}<wait>10</wait><changeDirection term='1'><direction type='relative'>90</direction></changeDirection>",
        pace(1.0)
    );
    let mut world = launcher(&attack("", &steps), "", "<spawn enemy='child' direction='90' speed='3'/>");
    run(&mut world, 23, IDLE);
    assert_near(positions(&world)[1], 116.0, 110.0);
}

#[test]
fn a_spawn_outlives_its_parent_unless_it_is_told_not_to_and_the_stage_waits_for_it() {
    let steps = "<spawn enemy='child' speed='0'/><spawn enemy='child' speed='0' outlives='false'/>";
    let mut world = launcher("", "fuse='5'", steps);
    run(&mut world, 400, IDLE);
    assert_eq!((world.enemies().len(), world.enemies()[0].id.0, world.status()), (1, 2, Status::Playing));
}

#[test]
fn what_a_phase_has_spawned_leaves_with_it() {
    let mut world = duel(
        "<enemy id='child'/>",
        "frames='20'",
        &attack("", "<spawn enemy='child' speed='0'/><wait>5</wait>"),
    );
    run(&mut world, 19, IDLE);
    assert_eq!(world.enemies().len(), 4);
    run(&mut world, 1, IDLE);
    assert!(world.enemies().is_empty());
}

#[test]
fn spawning_without_end_meets_the_limit_at_its_line() {
    let definitions = format!(
        "<enemy id='e' harmless='true'>\n{}</enemy>",
        attack("", &"<spawn enemy='e' speed='0'/>".repeat(2))
    );
    let mut world = scene(&definitions, "<wave enemy='e'><path>100,100<hold/></path></wave>");
    let problems: Vec<_> =
        (0..30).flat_map(|_| (world.step(IDLE), world.problems().collect::<Vec<_>>()).1).collect();
    assert_eq!((world.enemies().len(), problems[0].span.line()), (1000, 2));
    assert!(problems[0].message.contains("1,000 at once"));
}

#[test]
fn bullets_with_health_are_shot_down_by_the_thousand() {
    let bullets = "<shooter count='2000' spread='0' speed='0' hp='0.01'><place x='192' y='200'/></shooter>
        <shooter speed='0'><place x='192' y='200'/></shooter>";
    let mut world = post("invulnerable='true'", bullets, "20,20");
    run(&mut world, 1, IDLE);
    assert_eq!(world.bullets().len(), 2001);
    run(&mut world, 2100, FIRE);
    assert_eq!(world.bullets().len(), 1);
    assert!(world.score() > 0);
}

#[test]
fn a_bullet_lasts_until_its_health_is_spent() {
    let mut world = post(
        "invulnerable='true'",
        "<shooter speed='0' sprite='bubble' hp='5'><place x='192' y='380'/></shooter>",
        "20,20",
    );
    run(&mut world, 6, FIRE);
    assert_eq!(world.bullets().len(), 1);
    run(&mut world, 40, FIRE);
    assert_eq!(world.bullets().len(), 0);
}

#[test]
fn every_hitbox_can_be_hit_and_hurts_but_a_bomb_hits_the_hull_once() {
    let boxes = "<hitbox at='92,100' size='20'/><hitbox at='-40,0' size='5'/>";
    let lost = |inside: &str| {
        let mut world = post("hp='9000'", inside, "100,100");
        run(&mut world, 200, BOMB);
        9000.0 - world.enemies()[0].hp
    };
    assert!((lost(boxes) / lost("") - 1.0).abs() < 0.2);
    let mut world = post("hp='9000'", boxes, "100,100");
    let hit = run(&mut world, 60, FIRE)
        .into_iter()
        .find_map(|event| if let Event::WhipHit { at, .. } = event { Some(at) } else { None });
    assert!(hit.unwrap().distance(vec2(192.0, 200.0)) < 30.0);
    world.place_ship(vec2(192.0, 200.0));
    run(&mut world, 1, IDLE);
    assert_eq!(world.hits(), 1);
}

#[test]
fn a_part_is_fixed_to_its_hull_tracks_the_ship_and_goes_with_its_owner() {
    let gun = "<enemy id='gun' turns='aim'><attack offset='0,10'><shooter direction='relative' speed='0'/></attack></enemy>";
    let hull = "<enemy id='hull' fuse='20'><part enemy='gun' at='-50,0'/></enemy>";
    let mut world = scene(&[gun, hull].concat(), "<wave enemy='hull'><path>142,400<hold/></path></wave>");
    run(&mut world, 1, IDLE);
    assert_near(positions(&world)[1], 92.0, 400.0);
    let shot = world.bullets().bullets().next().unwrap();
    assert_near(shot.position, 102.0, 400.0);
    assert!((shot.direction - 90.0).abs() < 0.01);
    let explosions =
        run(&mut world, 30, IDLE).into_iter().filter(|event| matches!(event, Event::EnemyDestroyed { .. }));
    assert_eq!((explosions.count(), world.score()), (2, 0));
}

#[test]
fn a_ground_enemy_moves_with_the_scenery_and_does_not_hurt_by_touch() {
    let timeline = "<scroll speed='2'/><wave enemy='e' ground='192' count='2' layout='line' spacing='200' offset='100,0'/>
        <wait>50</wait><scroll speed='0'/><wait>50</wait><scroll speed='4' frames='1s'/><wait until='cleared'/><log>1</log>";
    let mut world = scene("<enemy id='e'/>", timeline);
    run(&mut world, 60, IDLE);
    assert_near(positions(&world)[0], 192.0, 70.0);
    run(&mut world, 30, IDLE);
    assert_near(positions(&world)[1], 392.0, 70.0);
    assert_eq!((logged(&mut world, 200, IDLE), world.hits()), (vec![1.0], 0));
}

#[test]
fn the_duellist_plays_through_to_its_encore() {
    let location = Location::in_memory("acting", include_str!("../../../tests/scenes/acting.xml"));
    let mut world = world_of(&location, Setup { invincible: true, ..Setup::default() });
    let (mut kinds, mut lowest, mut shakes) = (std::collections::BTreeSet::new(), 0.0_f32, 0);
    while !world.is_over() {
        world.step(FIRE);
        kinds.extend(world.enemies().iter().map(|enemy| world.content()[enemy.kind].id.clone()));
        lowest = lowest
            .max(world.boss().filter(|fight| fight.is_fighting()).map_or(0.0, |fight| fight.position.y));
        shakes += world.events().iter().filter(|event| matches!(event, Event::Shake { .. })).count();
    }
    assert_eq!(kinds.into_iter().collect::<Vec<_>>(), ["carrier", "missile", "turret"]);
    assert_eq!((lowest, shakes), (200.0, 1));
    assert_eq!(world.section().name(world.content()), "Blade Sign: Encore");
}
