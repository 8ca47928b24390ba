use super::*;

fn cracked(events: &[Event]) -> Option<(Catch, u32)> {
    events.iter().find_map(|event| match *event {
        Event::Cracked { catch, points, .. } => Some((catch, points)),
        _ => None,
    })
}

#[test]
fn damage_and_kills_fill_the_tension_and_time_and_overkill_do_not() {
    let mut world = posts(Carry::default(), "hp='50'", "", &["192,100"]);
    run(&mut world, 300, IDLE);
    assert_eq!(world.tension(), 0.0);
    run(&mut world, 300, FIRE);
    let rules = &world.content().tuning.lasso;
    assert_about(world.tension(), 50.0 * rules.per_damage + rules.per_kill);
}

#[test]
fn a_bomb_and_a_crack_fill_nothing() {
    for input in [BOMB, CRACK] {
        let mut world = posts(open_lasso(), "hp='10'", "", &["192,300"]);
        run(&mut world, 100, input);
        assert_eq!((world.enemies().len(), world.tension()), (0, f32::from(input == BOMB)));
    }
}

#[test]
fn the_lasso_opens_once_at_full_tension_and_keeps_only_so_much_more() {
    let mut world = posts(Carry { tension: 98, ..Carry::default() }, "hp='9999'", "", &["192,100"]);
    assert_eq!((world.lasso(), cracked(&run(&mut world, 1, CRACK))), (None, None));
    let events = run(&mut world, 900, FIRE);
    assert_eq!(events.iter().filter(|&&event| event == Event::LassoOpened).count(), 1);
    run(&mut world, 1, CRACK);
    assert!((0.4..0.41).contains(&world.tension()) && world.lasso().is_none(), "{}", world.tension());
}

#[test]
fn a_crack_that_is_held_down_waits_for_a_fresh_press() {
    let mut world = posts(Carry { tension: 98, ..Carry::default() }, "hp='9999'", "", &["192,100"]);
    run(&mut world, 200, Input::holding(Buttons::FIRE | Buttons::CRACK));
    assert!(world.lasso().is_some() && world.cracks() == 0);
}

#[test]
fn the_worth_rises_with_nearness_to_the_targets_edge() {
    let worth = |gap: u32| {
        let world = posts(open_lasso(), "", "", &[&format!("192,{}", 390 - gap)]);
        world.catch().unwrap().worth.0
    };
    assert_eq!([10, 48, 49, 85, 86, 122, 123, 160, 161, 300].map(worth), [5, 5, 4, 4, 3, 3, 2, 2, 1, 1]);
}

#[test]
fn with_no_target_the_worth_goes_by_the_nearest_bullet_inside() {
    let worth = |y| {
        let beside = standing(1, 204, 400);
        let world =
            posts(open_lasso(), "invulnerable='true'", &(standing(1, 192, y) + &beside), &["192,380"]);
        world.catch().unwrap().worth.0
    };
    assert_eq!([388, 370, 300].map(worth), [5, 3, 1]);
}

#[test]
fn a_ship_that_cannot_be_hit_is_worth_x1_and_winds_nothing() {
    let mut world = posts(open_lasso(), "hp='5'", "", &["192,370"]);
    world.protect_ship(100);
    let (catch, _) = cracked(&run(&mut world, 1, CRACK)).unwrap();
    assert_eq!((catch.worth, world.enemies().len(), world.clock().time()), (Worth(1), 0, 1.0));
}

#[test]
fn a_crack_turns_its_catch_into_stars_and_hurts_what_it_holds() {
    let bullets = standing(3, 192, 300) + &standing(2, 40, 300);
    let mut world =
        posts(Carry { hour: Some(2), ..open_lasso() }, "hp='100'", &bullets, &["192,350", "40,100"]);
    let catch = Catch { bullets: 6, foes: 1, worth: Worth(5) };
    let points = (6 + 4) * world.content().tuning.score.star * 5 * 2;
    assert_eq!((world.catch(), world.points_for(catch)), (Some(catch), points));
    assert_eq!(cracked(&run(&mut world, 1, CRACK)), Some((catch, points)));
    assert_eq!(world.enemies().iter().map(|enemy| enemy.hp).collect::<Vec<_>>(), [60.0, 100.0]);
    assert_eq!((world.bullets().len(), world.items().len(), world.ship().safe_frames), (4, 7, 0));
    assert_eq!((world.cracks(), world.snapping_lasso().map(|lasso| lasso.age)), (1, Some(0)));
    run(&mut world, 60, IDLE);
    assert_eq!(
        (world.items().len(), world.snapping_lasso(), world.score_by().stars),
        (0, None, points.into())
    );
}

#[test]
fn stars_past_a_full_catch_pay_less() {
    let world = posts(open_lasso(), "", "", &[]);
    let points = |bullets| world.points_for(Catch { bullets, foes: 0, worth: Worth(1) });
    let rules = &world.content().tuning.score;
    assert_eq!(points(rules.full_catch + 10), rules.full_catch * rules.star + 10 * rules.spare_star);
    assert_eq!(points(u32::MAX), u32::MAX);
}

#[test]
fn all_that_a_crack_kills_has_its_worth() {
    let mut world = posts(open_lasso(), "hp='1' score='100'", "", &["192,360", "192,250"]);
    let paid = run(&mut world, 1, CRACK).into_iter().filter_map(|event| match event {
        Event::KillScored { points, .. } => Some(points),
        _ => None,
    });
    assert_eq!(paid.collect::<Vec<_>>(), [500, 500]);
}

#[test]
fn a_crack_leaves_lasers_and_unseen_bullets_alone() {
    let laser = "<shooter direction='90' interval='9999'><place x='150' y='300'/><laser warning='1' duration='99'/></shooter>";
    let unseen = standing(1, 192, 300).replace("sprite='dot'", "visible='false'");
    let mut world = posts(open_lasso(), "hp='999'", &(unseen + laser), &["20,20"]);
    let (catch, points) = cracked(&run(&mut world, 1, CRACK)).unwrap();
    assert_eq!((catch.is_empty(), points, world.bullets().len()), (true, 0, 2));
}

#[test]
fn a_crack_spoils_no_capture() {
    let setup = Setup { start: Start::Phase(0), carry: open_lasso(), ..Setup::default() };
    let mut world =
        stage_with("", "<boss><phase spell='s' hp='5' at='192,300'><still/></phase></boss>", setup);
    run(&mut world, 70, IDLE);
    run(&mut world, 1, CRACK);
    assert!(matches!(world.sections()[0].result, Some(PhaseResult::Captured { .. })));
}

#[test]
fn grazes_open_the_lasso_on_a_bare_pattern() {
    let pattern = format!("<pattern>{}</pattern>", standing(60, 192, 386));
    let mut world = world_of(&Location::in_memory("bare", &pattern), Setup::default());
    run_until(&mut world, IDLE, |event| *event == Event::LassoOpened);
    assert_eq!(
        cracked(&run(&mut world, 1, CRACK)).unwrap().0,
        Catch { bullets: 60, foes: 0, worth: Worth(5) }
    );
    assert!(world.clock().hour() > 1);
}

#[test]
fn the_whip_hits_harder_from_close_by() {
    let damage = |place| {
        let mut world = posts(Carry::default(), "hp='999'", "", &[place]);
        run(&mut world, 60, FIRE);
        let before = world.enemies()[0].hp;
        run(&mut world, 60, FIRE);
        before - world.enemies()[0].hp
    };
    assert_about(damage("192,350") / damage("192,100"), 1.25);
}

#[test]
fn damage_ticks_the_score_in_whole_tens_times_the_worth() {
    for (place, worth) in [("192,100", 1), ("192,350", 5)] {
        let mut world = posts(Carry::default(), "hp='20' score='0'", "", &[place]);
        run(&mut world, 120, FIRE);
        let full = 20 * u64::from(world.content().tuning.score.damage) * worth;
        assert!([full - 10, full].contains(&world.score_by().kills), "{:?}", world.score_by());
    }
}

#[test]
fn each_ship_has_its_own_shape_of_about_the_same_area_and_the_outline_is_its_edge() {
    let content = posts(Carry::default(), "", "", &[]).content().clone();
    let shapes: Vec<_> = content.ships.iter().map(|ship| ship.lasso.shape).collect();
    assert!(shapes[0] != shapes[1] && shapes[1] != shapes[2] && shapes[0] != shapes[2]);
    for lasso in content.ships.iter().map(|ship| ship.lasso) {
        let points: Vec<Vec2> = lasso.outline().collect();
        assert!(points[0].distance(points[points.len() - 1]) < 0.01);
        let area: f32 = points.windows(2).map(|pair| pair[0].x * pair[1].y - pair[1].x * pair[0].y).sum();
        assert!((18_000.0..22_000.0).contains(&(area.abs() / 2.0)), "{lasso:?}: {area}");
        for point in points {
            let holds = |share| lasso.contains(lasso.middle().lerp(point, share));
            assert!(holds(0.97) && !holds(1.03), "{lasso:?}: {point:?}");
        }
    }
}
