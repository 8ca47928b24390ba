//! Timelines that branch, wait for the fight, and stage it.

use super::*;
use crate::content::{Difficulty, Speaker};

#[test]
fn a_step_or_a_group_is_skipped_unless_its_condition_holds() {
    let timeline = "<log if='$a'>1</log><set name='a' to='1'/><log if='$a'>2</log>
        <repeat if='$a'><set name='a' to='0'/><log>3</log></repeat><repeat times='2' if='$a'><log>4</log></repeat>
        <repeat><times>pick(0, 2, 3, 4)</times><log>5</log></repeat>";
    let mut world = scene("<var name='a'/>", timeline);
    assert_eq!(logged(&mut world, 1, IDLE), [2.0, 3.0, 5.0, 5.0]);
    assert_eq!(world.unreached_steps().collect::<Vec<_>>(), [0, 6, 7, 8]);
}

#[test]
fn a_timeline_counts_who_was_killed_and_who_escaped() {
    let timeline = "<wave id='scouts' enemy='e' count='2' every='0'><path>192,300<hold/></path></wave>
        <await until='$wave.killed == 2'/><wave id='scouts' enemy='e'><path speed='9'>-20,0 -90,0</path></wave>
        <log>$wave.killed</log><wait until='wave'/><log>$wave.escaped</log><log>$scouts.killed * 10 + $scouts.escaped</log>";
    assert_eq!(logged(&mut scene("<enemy id='e' hp='1'/>", timeline), 100, FIRE), [0.0, 1.0, 21.0]);
}

#[test]
fn a_timeline_and_a_pattern_signal_one_another() {
    let enemy = format!(
        "<enemy id='e'>{}</enemy>",
        attack("", "<await signal='go'/><wait>10</wait><signal name='done'/>")
    );
    let timeline =
        "<wave enemy='e'/><wait>5</wait><signal name='go'/><await signal='done'/><log>$stage.time</log>";
    assert_eq!(logged(&mut scene(&enemy, timeline), 100, IDLE), [17.0]);
}

#[test]
fn a_wait_that_nothing_can_end_is_given_up_with_a_message() {
    let mut world = scene("<var name='a'/>", "\n<await until='$a'/><log>1</log><set name='a' to='1'/>");
    assert!(logged(&mut world, 600, IDLE).is_empty());
    assert_eq!(world.waiting_at().map(|step| step.span.line()), Some(2));
    assert_eq!(logged(&mut world, 1, IDLE), [1.0]);
    assert!(
        world.problems().any(|problem| problem.span.line() == 2 && problem.message.contains("never ended"))
    );

    let mut for_the_player = scene("", "<await until='$ship.focus'/><log>1</log>");
    assert!(logged(&mut for_the_player, 2000, IDLE).is_empty());
    assert_eq!(logged(&mut for_the_player, 1, Input::holding(Buttons::FOCUS)), [1.0]);
}

#[test]
fn a_late_start_has_the_variables_and_the_scenery_of_the_steps_before_it() {
    let timeline = "<set name='a' to='5'/><scroll speed='3' frames='9s'/><light color='#ff0000' frames='9s'/><wave enemy='e'/>
        <wait>99</wait><wave enemy='e' if='0'/><log>$a</log><wait>99</wait>";
    let mut world = stage_with(
        "<var name='a'/><enemy id='e'/>",
        timeline,
        Setup { start: Start::Wave(1), ..Setup::default() },
    );
    assert_eq!(logged(&mut world, 1, IDLE), [5.0]);
    assert_eq!(
        (world.enemies().len(), world.staging().speed(), world.staging().light()),
        (1, 3.0, [1.0, 0.0, 0.0])
    );
}

#[test]
fn a_boss_skips_what_does_not_hold_and_changes_its_music() {
    let boss = "<boss music='boss1'><phase spell='A' frames='5'/><music name='boss2'/><say if='$stage.misses'>No</say>
        <say difficulty='lunatic'>No</say><phase spell='B' frames='5' if='$stage.misses'/><phase spell='C' frames='5' if='not $stage.misses'/></boss>";
    let mut world = stage_with("", boss, Setup { difficulty: Difficulty::Easy, ..Setup::default() });
    run(&mut world, 100, IDLE);
    assert_eq!((world.music(), world.phases_left().count()), ("boss1", 0));
    assert!(!run(&mut world, 100, IDLE).contains(&Event::LineSpoken));
    let spells: Vec<_> =
        world.sections().iter().filter_map(|section| section.spell(world.content())).collect();
    assert_eq!((world.music(), spells), ("boss2", vec!["A", "C"]));
}

#[test]
fn lines_in_a_stage_are_said_in_turn_while_the_ship_fights_on() {
    let timeline = "<say>Hello</say><say who='Owl' expression='Cross'>Go</say>";
    let mut world = stage_with("<speaker id='owl' name='The Owl'/>", timeline, Setup::default());
    run(&mut world, 100, FIRE);
    assert!(world.ship().firing && world.staging().line().unwrap().0.speaker == Speaker::Ship);
    run(&mut world, 100, FIRE);
    assert_eq!(world.staging().line().unwrap().0.face("owl").as_deref(), Some("owl-cross"));
    assert!(run_until(&mut world, IDLE, |event| matches!(event, Event::StageCleared(_))) > 130 + 124);
}

#[test]
fn a_landmark_passes_at_its_share_of_the_grounds_speed() {
    let mut world = scene("", "<scroll speed='2'/><landmark sprite='scout' x='90' speed='0.5'/>");
    run(&mut world, 11, IDLE);
    let landmark = &world.staging().landmarks[0];
    assert_eq!((landmark.x, landmark.travelled), (90.0, 10.0));
}

#[test]
fn points_take_formulas() {
    let timeline = "<wave enemy='e' offset='$w / 2, 0'><path shape='straight' frames='2 * 5'>$w,20 -10 + 20,min(30, 40) <hold/></path></wave>";
    let mut world = scene("<const name='w' value='100'/><enemy id='e' size='$w / 10 + $rand'/>", timeline);
    run(&mut world, 10, IDLE);
    assert_near(positions(&world)[0], 60.0, 30.0);
    assert!((10.0..11.0).contains(&world.enemies()[0].hull.size));
}

#[test]
fn a_start_at_a_later_wave_finds_the_scenery_where_it_would_be() {
    let timeline = "<wave enemy='a'/><wait frames='100'/><scroll speed='3'/><landmark sprite='scout'/><wait frames='50'/><wave enemy='a'/>";
    let world = stage_with("<enemy id='a'/>", timeline, Setup { start: Start::Wave(1), ..Setup::default() });
    assert_eq!((world.staging().scrolled, world.staging().landmarks[0].travelled), (250.0, 150.0));
}
