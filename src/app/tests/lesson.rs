use macroquad::input::KeyCode::*;

use super::{Harness, home};
use crate::content::HintControl;
use crate::input::{Action, Control, PadButton};
use crate::math::{FRAMES_PER_SECOND, Random, vec2};
use crate::sim::{Buttons, Carry, Input, Setup, Status, World};

const TWO_MINUTES: u32 = 120 * FRAMES_PER_SECOND;

fn in_lesson(home: &std::path::Path) -> Harness {
    let mut harness = Harness::untaught(home);
    harness.keys(&[Enter, Enter]);
    harness
}

/// The control that the hint on the field names.
fn asked(world: &World) -> Option<HintControl> {
    let (hint, _) = world.staging().hint.as_ref()?;
    hint.controls().first().copied()
}

/// The lesson's end for each ship, with the controls that it named on the way.
fn flown(mut fly: impl FnMut(&World) -> Input) -> Vec<(World, Vec<HintControl>)> {
    let start = in_lesson(home().path()).run().world;
    let ends = start.content().ships.iter().map(|ship| {
        let setup = Setup { ship: Some(ship.id.clone()), ..start.setup().clone() };
        let (mut world, mut named) = (World::new(start.content().clone(), setup), Vec::new());
        while !world.is_over() && world.frame() < TWO_MINUTES {
            world.step(fly(&world));
            named.extend(asked(&world).filter(|control| !named.contains(control)));
        }
        assert_eq!(world.status(), Status::Cleared, "{}", ship.id);
        (world, named)
    });
    ends.collect()
}

#[test]
fn the_first_start_offers_it_and_skipping_leads_to_the_campaign() {
    for keys in [&[Down, Enter][..], &[Enter, Escape, Up, Enter]] {
        let home = home();
        let mut harness = Harness::untaught(home.path());
        harness.keys(&[Enter]);
        harness.expect("Take the lesson");
        harness.keys(keys);
        harness.expect("Difficulty");
        harness.app.close();
        let mut harness = Harness::untaught(home.path());
        harness.keys(&[Enter]);
        harness.expect("Difficulty");
        harness.keys(&[Escape, Up, Up, Up, Enter, Enter]);
        harness.expect("LESSON");
    }
}

#[test]
fn left_alone_it_ends_in_the_campaign_and_leaves_no_record() {
    let home = home();
    let mut harness = in_lesson(home.path());
    harness.wait(TWO_MINUTES);
    harness.expect("Difficulty");
    assert!(
        *harness.app.game.records.get() == Default::default() && harness.app.game.store.replays().is_empty()
    );
}

#[test]
fn its_hints_show_the_players_own_keys_or_buttons() {
    let home = home();
    let mut harness = in_lesson(home.path());
    harness.app.game.settings.edit().controls.bindings.replace(Action::Focus, Control::key(Q));
    harness.until("\nQ\n");
    harness.tap(Control::Button(PadButton::Left));
    assert!(harness.shows("\nL1\n") && !harness.shows("\nQ\n"));
}

#[test]
fn one_who_does_as_it_says_cracks_from_close_by_and_never_misses() {
    use HintControl::*;
    let pupil = |world: &World| {
        let (ship, asked) = (world.ship(), asked(world));
        let is_slow = world.staging().hint.as_ref().is_some_and(|(_, since)| world.frame() < since + 90);
        let goal = match world.target() {
            _ if !world.items().is_empty() && world.bombs_used() > 0 => vec2(192.0, 110.0),
            Some((target, radius)) if radius > 20.0 => target + vec2(0.0, radius + 70.0),
            _ if asked == Some(Move) && !is_slow => vec2(90.0, 400.0),
            _ => vec2(192.0, 400.0),
        };
        let way = (goal - ship.position).capped(5.0) * 25.0;
        let asks = |control| asked == Some(control) && !is_slow;
        let buttons = Buttons::FIRE | Buttons::FOCUS.when(asks(Focus)) | Buttons::CRACK.when(asks(Crack));
        Input { x: way.x as i8, y: way.y as i8, buttons: buttons | Buttons::BOMB.when(asks(Bomb)) }
    };
    for (end, named) in flown(pupil) {
        assert_eq!(named, [Move, Fire, Focus, Crack, Bomb]);
        assert_eq!((end.cracks(), end.bombs_used(), end.misses()), (1, 1, 0));
        assert!(end.score_by().stars > 0 && end.score_by().items > 0);
    }
}

#[test]
fn one_who_does_nothing_or_anything_is_still_told_everything() {
    let (mut random, mut input) = (Random::new(1), Input::default());
    let wild = |world: &World| {
        if world.frame().is_multiple_of(20) {
            let [x, y] = [(); 2].map(|()| random.below(3) as i8 - 1);
            input = Input::toward(x, y, Buttons(random.below(64) as u8));
        }
        input
    };
    for (_, named) in flown(|_| Input::default()).into_iter().chain(flown(wild)) {
        assert_eq!(named.len(), 5, "{named:?}");
    }
}

#[test]
fn one_who_skipped_it_is_told_of_the_crack_until_they_use_it() {
    let home = home();
    let mut harness = Harness::new(home.path());
    let open = Setup { carry: Carry { tension: 100, ..Carry::default() }, ..Setup::default() };
    for is_told in [true, false] {
        harness.play(open.clone());
        assert_eq!(harness.shows("lasso: \nV"), is_told);
        harness.keys(&[V]);
        harness = harness.restart();
    }
}
