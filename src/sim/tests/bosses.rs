use super::*;

fn boss(phases: &str) -> World {
    stage_with("", &format!("<boss name='Owl'>{phases}</boss>"), Setup::default())
}

/// A lone phase, one step before its patterns start.
fn phase(attributes: &str, inside: &str) -> World {
    let timeline = format!("<boss><phase {attributes}>{inside}</phase></boss>");
    let setup = Setup { start: Start::Phase(0), extent: Extent::Phase, ..Setup::default() };
    let mut world = stage_with("", &timeline, setup);
    run(&mut world, 59, IDLE);
    world
}

fn is_phase_end(event: &Event) -> bool {
    matches!(event, Event::PhaseEnded { .. })
}

fn boss_position(world: &mut World, frames: u32) -> Vec2 {
    run(world, frames, IDLE);
    world.boss.as_ref().unwrap().position
}

#[test]
fn a_phase_ends_by_its_health_or_its_timer() {
    let mut world = boss("<phase hp='10'/><phase hp='9999' seconds='2'/>");
    let first = run_until(&mut world, FIRE, is_phase_end);
    assert_eq!(run_until(&mut world, FIRE, is_phase_end), first + 60 + 119);
    let account: Vec<_> =
        world.sections().iter().map(|entry| (entry.name(&world.content), entry.result.unwrap())).collect();
    assert_eq!(account, [("Owl 1".into(), PhaseResult::Beaten), ("Owl 2".into(), PhaseResult::TimedOut)]);
    run_until(&mut world, IDLE, |event| matches!(event, Event::BossExploded { .. }));
    run_until(&mut world, IDLE, |event| matches!(event, Event::StageCleared(_)));
    assert_eq!(world.status(), Status::Cleared);
}

#[test]
fn a_spells_bonus_falls_with_time_and_is_lost_to_a_bomb() {
    let mut world = phase("spell='Hoot' seconds='10' bonus='1000'", "");
    assert_eq!(world.spell_bonus(), Some(1000));
    run(&mut world, 300, IDLE);
    assert_eq!(world.spell_bonus(), Some(650));
    run(&mut world, 1, BOMB);
    assert_eq!(world.spell_bonus(), None);
}

#[test]
fn a_survival_spell_is_captured_by_lasting_and_its_bullets_become_score() {
    let attack = format!("<attack>{}</attack>", one_shot("0", "0"));
    let mut world =
        phase("spell='Hush' survival='true' hp='1' seconds='2' bonus='1000' drop='none'", &attack);
    assert_eq!(run_until(&mut world, FIRE, is_phase_end), 59 + 120);
    assert_eq!(world.section().result, Some(PhaseResult::Captured { bonus: 1000 }));
    assert_eq!((world.bullets().len(), world.items().len(), world.status()), (0, 1, Status::Cleared));
}

#[test]
fn a_boss_glides_follows_and_takes_a_path() {
    let mut gliding = phase("", "<glide to='92,112 292,112' frames='20' rest='10'/>");
    assert_near(boss_position(&mut gliding, 20), 142.0, 112.0);
    assert_near(boss_position(&mut gliding, 40), 292.0, 112.0);

    let mut following = phase("", "<follow speed='2' range='50'/>");
    following.player.ship_mut().position.x = 8.0;
    assert_near(boss_position(&mut following, 5), 182.0, 112.0);
    assert_near(boss_position(&mut following, 200), 142.0, 112.0);

    let mut looping = phase("", "<path shape='straight' speed='1'>100,50 110,50 100,50</path>");
    assert_near(boss_position(&mut looping, 45), 105.0, 50.0);
}

#[test]
fn a_wandering_boss_keeps_near_home() {
    let mut world = phase("", "<wander range='40,10' frames='5' rest='5'/>");
    let stops: Vec<Vec2> = (0..50).map(|_| boss_position(&mut world, 10) - vec2(192.0, 112.0)).collect();
    assert!(
        stops.iter().all(|stop| (10.0..=40.0).contains(&stop.x.abs()) && stop.y.abs() <= 10.0),
        "{stops:?}"
    );
}

#[test]
fn familiars_orbit_and_leave_with_the_phase() {
    let familiars =
        "<enemy id='wisp'/><familiar enemy='wisp' count='2' radius='50' angle='0' spin='2'/><still/>";
    let mut world = phase("seconds='1'", familiars);
    run(&mut world, 45, IDLE);
    assert_eq!(positions(&world), [vec2(242.0, 112.0), vec2(142.0, 112.0)]);
    let dismissed = run(&mut world, 15, IDLE)
        .into_iter()
        .filter(|event| matches!(event, Event::FamiliarDismissed { .. }));
    assert_eq!((dismissed.count(), world.enemies().len()), (2, 0));
}

#[test]
fn a_familiar_shields_its_owner_and_may_come_back() {
    let familiars = "<enemy id='wisp' hp='20'/><familiar enemy='wisp' offset='80,0' shields='true' respawn='5s'/><still/>";
    let mut world = phase("hp='999'", familiars);
    run_until(&mut world, FIRE, |event| matches!(event, Event::EnemyDestroyed { .. }));
    assert_eq!(world.boss.as_ref().unwrap().hp, 999.0);
    let until_respawn = 59 + 300 - world.frame;
    run(&mut world, until_respawn, FIRE);
    assert!(world.boss.as_ref().unwrap().hp < 999.0 && world.enemies().is_empty());
    run(&mut world, 1, FIRE);
    assert!(world.boss.as_ref().unwrap().shielded);
}

#[test]
fn a_fresh_press_of_fire_skips_a_line() {
    let mut world = boss("<say>Who?</say><say who='ship'>Me.</say><phase/>");
    run(&mut world, 100, FIRE);
    assert_eq!((world.line().unwrap().text.as_str(), world.ship().firing), ("Who?", false));
    run(&mut world, 1, IDLE);
    run(&mut world, 1, FIRE);
    assert_eq!(world.line().unwrap().text, "Me.");
    run(&mut world, 126, FIRE);
    assert_eq!(world.boss.as_ref().unwrap().state, BossState::Opening);
}

#[test]
fn a_midboss_that_runs_out_of_time_flies_off_and_the_next_boss_waits_for_it() {
    let mut world =
        stage_with("", "<midboss><phase seconds='1'/></midboss><boss><phase/></boss>", Setup::default());
    let ended = run_until(&mut world, IDLE, is_phase_end);
    assert_eq!((world.boss.as_ref().unwrap().state, world.music()), (BossState::Leaving, "stage1"));
    assert_eq!(run_until(&mut world, IDLE, |event| *event == Event::BossAppeared), ended + 61);
    assert_eq!((world.score(), world.music()), (0, "boss1"));
}

#[test]
fn a_bare_pattern_fires_from_the_first_frame_for_thirty_seconds() {
    let location = Location::in_memory("bare", &format!("<bulletml>{}</bulletml>", one_shot("0", "0")));
    let mut world = world_of(&location, Setup::default());
    run(&mut world, 1, FIRE);
    assert_near(world.bullets().bullets().next().unwrap().position, 192.0, 112.0);
    assert!(world.is_vulnerable());
    assert_eq!(run_until(&mut world, FIRE, is_phase_end), 1800);
    assert_eq!((world.status(), world.boss.as_ref().unwrap().last_hurt), (Status::Cleared, None));
}

#[test]
fn a_clone_plays_on_exactly_as_its_original() {
    let spray =
        "<action label='top'><fire><direction>$rand*360</direction><bullet/></fire><wait>1</wait></action>";
    let mut world = phase("", &format!("<attack>{spray}</attack>"));
    run(&mut world, 100, FIRE);
    let (mut twin, mut other) = (world.clone(), world.clone());
    assert_eq!(run(&mut world, 300, FIRE), run(&mut twin, 300, FIRE));
    run(&mut other, 300, IDLE);
    assert_eq!(world.checksum(), twin.checksum());
    assert_ne!(world.checksum(), other.checksum());
}

#[test]
fn a_spared_boss_pays_the_same_and_does_not_explode() {
    let fight = |fate| {
        let mut world = scene("", &format!("<boss fate='{fate}'><phase hp='10'/></boss>"));
        let mut has_exploded = false;
        while !world.is_over() {
            world.step(FIRE);
            has_exploded |= world
                .events()
                .iter()
                .any(|event| matches!(event, Event::BossDying { .. } | Event::BossExploded { .. }));
        }
        (has_exploded, (world.score(), world.frame()))
    };
    let (destroyed, spared) = (fight("destroyed"), fight("spared"));
    assert_eq!((destroyed.0, spared.0, spared.1), (true, false, destroyed.1));
}
