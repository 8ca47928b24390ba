use super::*;

fn damage_from(ship: Vec2, target: &str) -> f32 {
    let mut world = post("hp='10000'", "", target);
    world.player.ship_mut().position = ship;
    run(&mut world, 100, FIRE);
    let before = world.enemies()[0].hp;
    run(&mut world, 60, FIRE);
    before - world.enemies()[0].hp
}

#[test]
fn a_segment_leaves_on_each_strand_in_every_frame() {
    let mut world = scene("", "");
    run(&mut world, 4, FIRE);
    run(&mut world, 1, IDLE);
    let middle: Vec<_> =
        world.whip().iter().filter(|segment| segment.strand == 1).map(|segment| segment.position).collect();
    assert_eq!(world.whip().len(), 12);
    assert_eq!(middle, [328.0, 340.0, 352.0, 364.0].map(|y| vec2(192.0, y)));
    run(&mut world, 60, IDLE);
    assert!(world.whip().is_empty());
}

#[test]
fn a_segment_adds_the_pull_to_its_heading() {
    // The target is straight to the right of the middle strand and far off, so the gain is 0.2.
    let mut world = post("", "", "380,388");
    run(&mut world, 1, FIRE);
    assert_near(world.whip()[1].heading, 0.196, -0.981);
}

#[test]
fn the_whip_takes_the_nearest_enemy_that_can_be_hurt() {
    let enemies = "<enemy id='soft' hp='999'/><enemy id='hard' invulnerable='true'/>";
    let waves = [("hard", "192,300"), ("soft", "120,200"), ("soft", "340,20"), ("soft", "-30,380")]
        .map(|(enemy, at)| format!("<wave enemy='{enemy}'><path>{at}<hold/></path></wave>"));
    let mut world = scene(enemies, &waves.concat());
    run(&mut world, 120, Input::holding(Buttons::FIRE | Buttons::FOCUS));
    let hurt: Vec<bool> = world.enemies().iter().map(|enemy| enemy.last_hurt.is_some()).collect();
    assert_eq!(hurt, [false, true, false, false]);
}

#[test]
fn a_target_straight_behind_is_still_reached() {
    let mut world = post("hp='999'", "", "192,400");
    world.player.ship_mut().position = vec2(192.0, 200.0);
    run(&mut world, 1, Input::holding(Buttons::FIRE));
    let hits = run(&mut world, 60, IDLE).into_iter().filter(|event| matches!(event, Event::WhipHit { .. }));
    assert_eq!(hits.count(), 3);
}

#[test]
fn position_pays() {
    let below = damage_from(vec2(192.0, 400.0), "192,112");
    assert!((below - 29.0).abs() < 0.1, "{below}");
    for (ship, target) in [(vec2(8.0, 400.0), "192,112"), (vec2(8.0, 440.0), "370,60")] {
        let across = damage_from(ship, target);
        assert!(across > 5.0 && across <= below / 2.0, "{across}");
    }
}

#[test]
fn focus_draws_the_strands_and_orbs_in() {
    let widths = [Buttons::FIRE, Buttons::FIRE | Buttons::FOCUS].map(|buttons| {
        let mut world = scene("", "");
        world.player.ship_mut().power = 50;
        run(&mut world, 90, Input::holding(buttons));
        let whip = world.whip().iter().map(|segment| segment.position.x - 192.0).fold(0.0, f32::max);
        (whip, world.orbs().map(|(_, orb)| (orb.x - 192.0).round()).fold(0.0, f32::max))
    });
    assert!(widths[1].0 < widths[0].0 / 2.0, "{widths:?}");
    assert_eq!([widths[0].1, widths[1].1], [35.0, 21.0]);
}

#[test]
fn fast_shots_never_pass_through_a_small_enemy() {
    for y in 200..216 {
        let mut world = post("hp='999' size='0.5'", "", &format!("170,{y}"));
        world.player.ship_mut().power = 10;
        run(&mut world, 30, Input::holding(Buttons::SWITCH));
        let mut events = run(&mut world, 60, FIRE);
        events.extend(run(&mut world, 60, IDLE));
        assert_eq!(
            events.iter().filter(|event| matches!(event, Event::ShotHit { .. })).count(),
            10,
            "at {y}"
        );
        assert_eq!(
            events.iter().filter(|event| matches!(event, Event::WhipHit { .. })).count(),
            180,
            "at {y}"
        );
    }
}
