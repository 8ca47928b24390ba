use super::*;

fn news(events: Vec<Event>) -> Vec<Event> {
    let is_news =
        |event: &Event| matches!(event, Event::HourChanged { .. } | Event::DawnBegan | Event::DawnEnded);
    events.into_iter().filter(is_news).collect()
}

fn hours(from: u8, to: u8) -> Event {
    Event::HourChanged { from, to }
}

#[test]
fn only_close_kills_wind_it() {
    for (place, hours) in [("192,100", 0.0), ("192,290", 0.02), ("192,350", 0.1)] {
        let mut world = posts(at_hour(7), "hp='1'", "", &[place]);
        run(&mut world, 60, FIRE);
        assert_about(world.clock().time(), 7.0 + hours);
    }
}

#[test]
fn a_close_crack_winds_it_if_it_catches_something_and_the_early_hours_come_twice_as_fast() {
    let after = |hour, place| {
        let mut world = posts(Carry { hour: Some(hour), ..open_lasso() }, "hp='999'", "", &[place]);
        run(&mut world, 1, CRACK);
        world.clock().time()
    };
    assert_eq!([after(7, "192,350"), after(7, "192,440")], [9.0, 7.0]);
    assert_eq!([after(1, "192,350"), after(4, "192,350")], [5.0, 7.0]);
}

#[test]
fn it_runs_down_only_while_there_is_a_target_and_no_close_hit() {
    let after = |attributes, place, input| {
        let mut world = posts(at_hour(9), attributes, "", &[place]);
        run(&mut world, 478 + 300, input);
        world.clock().time()
    };
    assert_about(after("hp='9999'", "192,250", FIRE), 8.0);
    assert_about(after("hp='9999'", "192,300", IDLE), 8.0);
    assert_eq!(
        [after("hp='9999'", "192,300", FIRE), after("invulnerable='true'", "192,100", IDLE)],
        [9.0; 2]
    );
}

#[test]
fn a_bosss_lines_stop_the_clock_and_the_crack() {
    let timeline = format!("<boss><say>{}</say><phase/></boss>", "la ".repeat(200));
    let carry = Carry { hour: Some(12), ..open_lasso() };
    let mut world = stage_with("", &timeline, Setup { carry, ..Setup::default() });
    run_until(&mut world, IDLE, |event| *event == Event::LineSpoken);
    let before = *world.clock();
    run(&mut world, 600, CRACK);
    assert_eq!((*world.clock(), before.dawn().is_some(), world.cracks()), (before, true, 0));
}

#[test]
fn a_bomb_costs_three_hours_and_a_miss_six_and_in_the_dawn_they_come_off_six() {
    let after = |hour, input| {
        let bullet = if input == BOMB { String::new() } else { standing(1, 192, 400) };
        let mut world = posts(at_hour(hour), "invulnerable='true'", &bullet, &["20,20"]);
        news(run(&mut world, 30, input))
    };
    assert_eq!(
        [after(9, BOMB), after(9, IDLE), after(2, IDLE)],
        [[hours(9, 6)], [hours(9, 3)], [hours(2, 1)]]
    );
    assert_eq!([after(12, BOMB), after(12, IDLE)], [3, 1].map(|to| [Event::DawnEnded, hours(12, to)]));
}

#[test]
fn twelve_strikes_eight_seconds_of_dawn_and_then_it_is_six() {
    let mut world = posts(Carry { hour: Some(11), ..open_lasso() }, "hp='5'", "", &["192,350"]);
    assert_eq!(news(run(&mut world, 1, CRACK)), [hours(11, 12), Event::DawnBegan]);
    assert_eq!(news(run(&mut world, 478, IDLE)), []);
    assert_eq!(news(run(&mut world, 1, IDLE)), [Event::DawnEnded, hours(12, 6)]);
}

#[test]
fn in_the_dawn_the_whip_hits_harder_and_a_kill_turns_nearby_bullets_into_stars() {
    let fight = |hour| {
        let bullets = standing(3, 230, 100) + &standing(1, 300, 100);
        let mut world = posts(at_hour(hour), "hp='40'", &bullets, &["192,100"]);
        run(&mut world, 60, FIRE);
        let damage = 40.0 - world.enemies()[0].hp;
        run(&mut world, 90, FIRE);
        (damage, world.bullets().len(), world.score_by().stars, world.content().tuning.clone())
    };
    let ((plain, 4, 0, _), (strong, 1, stars, rules)) = (fight(11), fight(12)) else {
        panic!("other bullets are left")
    };
    assert_about(strong / plain, rules.clock.dawn_damage);
    assert_eq!(stars, u64::from(3 * 12 * rules.score.star));
}

#[test]
fn the_hour_multiplies_point_items_and_spell_bonuses_but_not_kills_or_tallies() {
    let score_at = |hour| {
        let boss = "<boss><phase spell='s' hp='5' bonus='1000' drop='point'><still/></phase></boss>";
        let mut world = stage_with("", boss, Setup { carry: at_hour(hour), ..Setup::default() });
        run_until(&mut world, FIRE, |event| matches!(event, Event::StageCleared(_)));
        assert_eq!(world.score_by().total(), world.score());
        world.score_by()
    };
    let (plain, late) = (score_at(1), score_at(7));
    assert!(plain.items > 0 && plain.spells > 0 && plain.kills > 0 && plain.tallies > 0, "{plain:?}");
    assert!(late.items.abs_diff(7 * plain.items) < 70, "{late:?} {plain:?}");
    assert_eq!(late, ScoreBy { items: late.items, spells: 7 * plain.spells, ..plain });
}

#[test]
fn a_stages_end_ends_the_dawn_and_the_rest_is_carried_on() {
    let carry = Carry { hour: Some(12), tension: 50, cracks: 2, ..Carry::default() };
    let mut world = stage_with("", "<wait frames='1'/>", Setup { carry, ..Setup::default() });
    run_until(&mut world, IDLE, |event| matches!(event, Event::StageCleared(_)));
    let Carry { hour, tension, cracks, score, score_by, .. } = world.carry();
    assert_eq!((hour, tension, cracks, score_by.tallies), (Some(6), 50, 2, score));
    let next = stage_with("", "<wait frames='1'/>", Setup { carry: world.carry(), ..Setup::default() });
    assert_eq!((next.score_by(), next.stage_score_by()), (score_by, ScoreBy::default()));
}
