use super::*;
use crate::sim::score::Score;
use crate::sim::target::{Kill, Weapon};

use crate::content::ItemKind;

fn under_fire() -> World {
    post("", &format!("<attack>{}</attack>", one_shot("180", "2")), "192,300")
}

fn is_strike(event: &Event) -> bool {
    matches!(event, Event::ShipHit { .. })
}

#[test]
fn focus_halves_the_speed_and_diagonals_are_no_faster() {
    let mut world = scene("", "");
    run(&mut world, 10, Input::toward(1, 0, Buttons::NONE));
    assert_near(world.ship().position, 237.0, 400.0);
    run(&mut world, 10, Input::toward(-1, 0, Buttons::FOCUS));
    assert_near(world.ship().position, 214.5, 400.0);
    run(&mut world, 10, Input::toward(-1, -1, Buttons::NONE));
    assert_near(world.ship().position, 214.5 - 31.82, 400.0 - 31.82);
}

#[test]
fn the_ship_stays_inside_the_field() {
    let mut world = scene("", "");
    run(&mut world, 200, Input { x: i8::MIN, y: i8::MAX, buttons: Buttons::NONE });
    assert_near(world.ship().position, 8.0, 440.0);
    assert_eq!(world.ship().lean, -1.0);
}

#[test]
fn a_bullet_grazes_once() {
    let mut world = post("", &format!("<attack>{}</attack>", one_shot("180", "1")), "204,300");
    run(&mut world, 200, IDLE);
    assert_eq!((world.graze(), world.hits(), world.score(), world.point_value()), (1, 0, 1000, 6000));
}

#[test]
fn a_miss_costs_a_life_and_power_and_refills_the_bombs() {
    let mut world = under_fire();
    let ship = world.player.ship_mut();
    (ship.power, ship.bombs) = (40, 1);
    let struck = run_until(&mut world, IDLE, is_strike);
    assert_eq!(run_until(&mut world, IDLE, |event| matches!(event, Event::Missed { .. })), struck + 12);
    assert_eq!((world.ship().lives, world.ship().bombs, world.ship().power), (2, 3, 24));
    assert_eq!((world.bullets().len(), world.items().len(), world.section().misses), (0, 8, 1));
    run(&mut world, 30, IDLE);
    assert_near(world.ship().position, 192.0, 400.0);
    assert_eq!((world.ship().state, world.ship().safe_frames), (ShipState::Flying, 210));
}

#[test]
fn a_bomb_saves_the_ship_for_twelve_frames_after_a_hit() {
    for (delay, misses) in [(11, 0), (12, 1)] {
        let mut world = under_fire();
        run_until(&mut world, IDLE, is_strike);
        run(&mut world, delay, IDLE);
        run(&mut world, 20, BOMB);
        assert_eq!((world.misses(), world.bombs_used()), (misses, 1 - misses));
    }
}

#[test]
fn every_ships_bomb_turns_the_fields_bullets_into_score() {
    for ship in ["tulip", "lance", "halo"] {
        let enemy = format!("<enemy id='post' hp='999'><attack>{}</attack></enemy>", one_shot("0", "0"));
        let waves = "<wave enemy='post' count='2' every='0' shift='360,420'><path>10,10<hold/></path></wave>";
        let mut world = stage_with(&enemy, waves, Setup { ship: Some(ship.into()), ..Setup::default() });
        run(&mut world, 5, IDLE);
        assert_eq!(world.bullets().len(), 2);
        run(&mut world, 1, BOMB);
        assert_eq!((world.ship().bombs, world.ship().safe_frames), (2, 180));
        run(&mut world, 300, BOMB);
        assert_eq!(
            (world.bullets().len(), world.score_by().stars, world.bombs_used()),
            (0, 100, 1),
            "{ship}"
        );
    }
}

#[test]
fn touching_an_enemy_is_a_miss_unless_it_is_harmless() {
    for (attributes, strikes) in [("", 1), ("harmless='true'", 0)] {
        let mut world = post(attributes, "", "192,395");
        run(&mut world, 5, IDLE);
        assert_eq!(world.hits(), strikes);
    }
}

#[test]
fn the_last_miss_ends_the_game_until_a_continue() {
    let mut world = post("", "", "192,400");
    run_until(&mut world, IDLE, |event| *event == Event::GameOver);
    world.score = Score::new(Carry { score: 777, ..Carry::default() });
    run(&mut world, 50, FIRE);
    assert_eq!((world.status(), world.misses(), world.score()), (Status::GameOver, 3, 777));
    assert_eq!(run(&mut world, 1, Input::holding(Buttons::CONTINUE)), [Event::Continued]);
    assert_eq!(
        (world.status(), world.ship().lives, world.score(), world.continues_left()),
        (Status::Playing, 3, 0, 2)
    );
}

fn drop_items(world: &mut World, at: Vec2, kinds: &[ItemKind]) {
    let content = world.content.clone();
    world.items.drop(world.context(&content), at, kinds, &mut world.events);
}

#[test]
fn above_the_line_items_fly_in_at_full_worth() {
    let mut world = scene("", "");
    drop_items(
        &mut world,
        vec2(20.0, 300.0),
        &[ItemKind::Point, ItemKind::BigPower, ItemKind::Power, ItemKind::Power],
    );
    world.player.ship_mut().position = vec2(300.0, 127.0);
    let events = run(&mut world, 60, IDLE);
    assert_eq!((world.score(), world.ship().power, world.orbs().count()), (6300, 10, 2));
    assert!(events.contains(&Event::PoweredUp { full: false }));
}

#[test]
fn a_point_item_is_worth_less_low_down() {
    let mut world = scene("", "");
    drop_items(&mut world, vec2(192.0, 300.0), &[ItemKind::Point]);
    run(&mut world, 200, IDLE);
    // Taken 18 units above the ship, or up to one move of 4 nearer.
    assert!((3090..=3150).contains(&world.score()), "{}", world.score());
}

#[test]
fn a_kill_is_told_with_its_weapon_and_distance_and_its_score_earns_a_life() {
    let needed = scene("", "").content().tuning.score.extra_lives[0];
    // The whip's kill is worth x3 from here, and the bomb's x1.
    for (input, weapon, lives) in [(FIRE, Weapon::Whip, 4), (BOMB, Weapon::Bomb, 3)] {
        let mut world = post(&format!("hp='1' size='10' score='{}' drop='none'", needed / 2), "", "192,300");
        let kills: Vec<_> = run(&mut world, 100, input)
            .into_iter()
            .filter_map(|event| if let Event::EnemyDestroyed { kill, .. } = event { kill } else { None })
            .collect();
        assert_eq!(kills, [Kill { weapon, distance: 90.0 }]);
        assert_eq!(world.ship().lives, lives);
    }
}
