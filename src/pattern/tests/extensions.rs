//! Our own additions to BulletML, and those of the dialects.

use super::*;
use crate::math::FIELD;

fn colour(name: &str) -> Colour {
    LOOKS.colour_named(name).unwrap()
}

fn muzzle(direction: f32, element: &str) -> Vec2 {
    let fire = format!("<fire><direction type='absolute'>{direction}</direction>{element}<bullet/></fire>");
    Run::top(&fire).to(1).first().position
}

#[test]
fn each_definition_gets_its_own_small_look() {
    let bullets = Run::top(&marker("0").repeat(40)).to(1).bullets();
    for (index, bullet) in bullets.iter().enumerate() {
        assert!(bullets[..index].iter().all(|earlier| earlier.look != bullet.look));
        assert!((2.0..3.0).contains(&bullet.radius));
    }
}

#[test]
fn a_look_sets_the_radius_and_can_change_in_flight() {
    let mut run = Run::top(
        "<fire><bullet sprite='orb' color='#102030' scale='2'>\
         <action><wait>2</wait><changeLook color='red' scale='0.25'/></action></bullet></fire>",
    );
    let kind = LOOKS.kind_named("orb").unwrap();
    assert_eq!(run.to(3).first().look, Look { kind, colour: Colour([16, 32, 48]), scale: 2.0 });
    assert_eq!(run.first().radius, 14.0);
    assert_eq!(run.to(4).first().look, Look { kind, colour: colour("red"), scale: 0.25 });
    assert_eq!(run.first().radius, 2.0);
}

#[test]
fn a_list_of_colours_cycles_and_a_reference_wins() {
    let steps = "<repeat><times>3</times><fire><bulletRef label='b'/></fire></repeat>\
        <fire><bulletRef label='b' color='lime teal' variant='-1'><param>0</param></bulletRef></fire>\
        <fire><bulletRef label='b'/><appearance>green</appearance></fire>";
    let bullets = Run::new(&file(steps, "<bullet label='b' color='red blue'/>")).to(1).bullets();
    let colours: Vec<Colour> = bullets.iter().map(|bullet| bullet.look.colour).collect();
    assert_eq!(colours, ["red", "blue", "red", "teal", "green"].map(colour));
}

#[test]
fn offsets_turn_with_the_shot_unless_they_are_absolute() {
    assert_at(muzzle(90.0, "<offset x='3' y='-10'/>"), 202.0, 115.0);
    assert_at(
        muzzle(90.0, "<py:offset xmlns:py='x'><py:x>3</py:x><py:y>-10</py:y></py:offset>"),
        202.0,
        115.0,
    );
    assert_at(muzzle(90.0, "<offset type='absolute' x='3' y='-10'/>"), 195.0, 102.0);
    assert_at(muzzle(90.0, "<offset radius='20' angle='90'/>"), 192.0, 132.0);
    assert_at(muzzle(90.0, "<offset type='absolute' radius='20' angle='270'/>"), 172.0, 112.0);
    assert_at(muzzle(90.0, "<place y='5'/><offset radius='8'/>"), 200.0, 5.0);
}

#[test]
fn a_placed_shot_aims_from_its_place() {
    Run::top("<fire><place x='292' y='12'/><bullet/></fire><fire><bullet/></fire>")
        .to(1)
        .has_directions(&[180.0, 90.0]);
}

#[test]
fn homing_turns_at_its_rate_for_its_term() {
    let mut run = Run::top(&shot(0.0, 0.0, "<homing turn-rate='4' term='10'/>"));
    run.to(4).has_directions(&[12.0]);
    run.to(60).has_directions(&[40.0]);
    Run::top(&shot(0.0, 0.0, "<homing turn-rate='4'/>")).to(60).has_directions(&[90.0]);
    Run::top(&shot(0.0, 0.0, "<homing turn-rate='-4'/>")).to(3).has_directions(&[352.0]);
    Run::top(&shot(0.0, 0.0, "<homing turn-rate='9' target='min(0, 5), $y'/>"))
        .to(60)
        .has_directions(&[270.0]);
}

#[test]
fn the_players_shots_go_for_the_nearest_enemy() {
    const TARGETS: [Vec2; 2] = [vec2(192.0, 400.0), vec2(100.0, 112.0)];
    let homing = |target: &str, enemies| {
        let mut run = Run::top(&shot(10.0, 0.0, &format!("<homing turn-rate='30' {target}/>")));
        run.around.enemies = enemies;
        run.to(20).clone()
    };
    homing("", &TARGETS).has_directions(&[270.0]);
    homing("target='ship'", &TARGETS).has_directions(&[90.0]);
    homing("target='enemy'", &[]).has_directions(&[10.0]);
}

#[test]
fn an_orbit_circles_its_emitter_and_follows_it() {
    let fire = "<fire><direction type='absolute'>0</direction><speed>0</speed><offset radius='50'/>\
        <bullet><action><orbit rate='3' term='60'/></action></bullet></fire>";
    let mut run = Run::top(fire);
    run.to(1);
    run.runner.place(run.emitter, vec2(100.0, 100.0));
    assert_at(run.to(31).first().position, 150.0, 100.0);
    run.runner.stop(run.emitter);
    assert_at(run.to(99).first().position, 100.0, 150.0);
    run.has_directions(&[0.0]);
}

#[test]
fn an_orbit_may_turn_its_bullet_round_a_fixed_point() {
    let mut run = Run::top(&shot(0.0, 0.0, "<orbit rate='-9' around='192,212' turn='true'/>"));
    assert_at(run.to(11).first().position, 92.0, 212.0);
    run.has_directions(&[270.0]);
}

#[test]
fn a_bounce_mirrors_the_path_as_many_times_as_asked() {
    let mut run = Run::top(&shot(90.0, 10.0, "<bounce times='2'/>"));
    assert_at(run.to(21).first().position, 376.0, 112.0);
    run.has_directions(&[270.0]);
    // 1,000 units: 192 to the right wall, 384 to the left one, and 424 back and out.
    assert_at(run.to(101).first().position, 424.0, 112.0);
}

#[test]
fn a_bounce_holds_bullets_that_turn_and_drift() {
    let steps = turn("sequence", 0.7, 400.0) + "<accel><vertical>3</vertical><term>200</term></accel>";
    let mut run = Run::top(&shot(33.0, 7.0, &(steps + "<bounce walls='left right top bottom'/>")));
    assert!((1..2000).all(|frame| FIELD.grown(0.01).contains(run.to(frame).first().position)));
}

#[test]
fn a_wrap_comes_in_from_the_other_side() {
    assert_at(Run::top(&shot(270.0, 10.0, "<wrap/>")).to(21).first().position, 376.0, 112.0);
    assert_at(Run::top(&shot(0.0, 10.0, "<wrap/>")).to(21).first().position, 192.0, -88.0);
    assert_at(Run::top(&shot(0.0, 10.0, "<wrap walls='top'/>")).to(21).first().position, 192.0, 360.0);
}

#[test]
fn a_lifetime_ends_a_bullet_and_keeps_it_alive_off_screen() {
    let mut run = Run::top(
        "<fire><speed>50</speed><bullet lifetime='20'/></fire><fire><speed>50</speed><bullet/></fire>",
    );
    run.around.bounds = Some(FIELD);
    assert_eq!([4, 5, 20, 21].map(|frame| run.to(frame).runner.len()), [2, 1, 1, 0]);
}

#[test]
fn a_signal_wakes_those_that_wait_for_it_in_the_next_frame() {
    let waiter =
        |name: &str| shot(0.0, 1.0, &format!("<await signal='{name}'/><wait>2</wait>{}", marker("0")));
    let mut run = Run::top(
        &(waiter("go")
            + &waiter("later")
            + "<wait>9</wait><signal name='GO'/><wait>10</wait><signal name='Later'/>"),
    );
    assert_eq!(run.firing_frames(20), [1, 1, 13]);
    assert_eq!(run.firing_frames(30), [23]);
}

#[test]
fn sounds_and_charges_are_cued_where_they_happen() {
    let mut run = Run::top("<charge/><wait>1</wait><sound name='Chime'/>");
    assert_eq!(run.to(1).outcome.cues, [Cue { at: START, kind: CueKind::Charge }]);
    let [Cue { kind: CueKind::Sound(sound), .. }] = run.to(2).outcome.cues[..] else { panic!("no sound") };
    assert_eq!(run.program.sound_name(sound), "chime");
}

#[test]
fn variables_describe_the_running_bullet() {
    let names =
        ["$x", "$y", "$age", "$aim", "$distance", "$direction", "$speed", "$ship.x", "$ship.y", "$emitter.x"];
    let mut run = Run::top(&shot(90.0, 2.0, &format!("<wait>5</wait>{}", names.map(marker).concat())));
    run.to(7).has_directions(&[90.0, 202.0, 112.0, 6.0, 90.0, 90.0, 90.0, 2.0, 292.0, 112.0, 192.0]);
}

#[test]
fn the_loop_index_is_that_of_the_innermost_repeat() {
    let index = marker("$loop.index");
    let steps = format!("<repeat><times>2</times><repeat><times>3</times>{index}</repeat>{index}</repeat>");
    Run::top(&steps).to(1).has_directions(&[0.0, 1.0, 2.0, 0.0, 0.0, 1.0, 2.0, 1.0]);
}

#[test]
fn an_if_takes_one_branch() {
    let steps = format!(
        "<repeat><times>3</times><if><cond>$loop.index == 1</cond><then>{}</then><else>{}</else></if>\
         <if><cond>$loop.index > 1</cond><then>{}<tag>a</tag></then></if></repeat>",
        marker("10"),
        marker("20"),
        marker("30")
    );
    Run::top(&steps).to(1).has_directions(&[20.0, 10.0, 20.0, 30.0]);
}
