//! Standard BulletML: one test for each rule in the manual.

use super::*;

#[test]
fn a_bullet_is_born_before_its_parent_moves_and_moves_a_frame_later() {
    let mut run = Run::top(&shot(90.0, 2.0, &marker("180")));
    assert_at(run.to(1).first().position, 192.0, 112.0);
    let bullets = run.to(2).bullets();
    assert_at(bullets[0].position, 194.0, 112.0);
    assert_at(bullets[1].position, 192.0, 112.0);
    assert_at(run.to(3).bullets()[1].position, 192.0, 113.0);
}

#[test]
fn every_top_action_runs_with_its_own_sequence() {
    let twice = |step| {
        format!("<fire><direction type='sequence'>{step}</direction><bullet/></fire><wait>1</wait>").repeat(2)
    };
    let rest =
        format!("<action label='topmost'>{}</action><action label='Top3'>{}</action>", twice(-20), twice(1));
    Run::new(&file(&twice(5), &rest)).to(2).has_directions(&[90.0, 90.0, 95.0, 70.0]);
}

#[test]
fn top_actions_share_an_emitter_but_keep_their_own_changes() {
    let drift = |to, term| format!("<accel><horizontal>{to}</horizontal><term>{term}</term></accel>");
    let mut run = Run::new(&file(&drift(4, 4), &format!("<action label='top2'>{}</action>", drift(-2, 2))));
    // The second wins while it lasts (-1, -2), and then the first goes on (3, 4).
    assert_at(run.to(5).emitter_position().unwrap(), 196.0, 112.0);
}

#[test]
fn a_shot_is_aimed_at_speed_one_unless_told_otherwise() {
    let mut run = Run::top(
        "<fire><bullet/></fire><fire><direction>20</direction><speed>3</speed><bullet/></fire><fire><bullet/></fire>\
         <fire><direction type='sequence'>5</direction><speed type='sequence'>1</speed><bullet/></fire>",
    );
    run.to(1).has_directions(&[90.0, 110.0, 90.0, 95.0]);
    run.has_speeds(&[1.0, 3.0, 1.0, 2.0]);
}

#[test]
fn the_bullet_is_worked_out_after_the_fire_and_wins() {
    let mut run = Run::top(
        "<fire><direction type='absolute'>40</direction><speed>3</speed>\
         <bullet><direction type='sequence'>2</direction><speed>0.5</speed></bullet></fire>",
    );
    run.to(1).has_directions(&[42.0]);
    run.has_speeds(&[0.5]);
}

#[test]
fn a_first_sequence_ignores_its_number() {
    let fire =
        "<fire><direction type='sequence'>30</direction><speed type='sequence'>2</speed><bullet/></fire>";
    let mut run = Run::top(&fire.repeat(2));
    run.to(1).has_directions(&[90.0, 120.0]);
    run.has_speeds(&[1.0, 3.0]);
}

#[test]
fn relative_values_start_from_the_parent() {
    let child =
        "<fire><direction type='relative'>-50</direction><speed type='relative'>1</speed><bullet/></fire>";
    let mut run = Run::top(&shot(20.0, 2.0, child));
    run.to(2).has_directions(&[20.0, 330.0]);
    run.has_speeds(&[2.0, 3.0]);
}

#[test]
fn the_target_of_a_change_counts_as_the_previous_value_unless_it_is_a_sequence() {
    let fire =
        "<fire><direction type='sequence'>1</direction><speed type='sequence'>1</speed><bullet/></fire>";
    let targets = turn("absolute", 40.0, 9.0) + &pace("absolute", 4.0, 9.0);
    let mut run = Run::top(&(targets + &turn("sequence", 7.0, 9.0) + &pace("sequence", 7.0, 9.0) + fire));
    run.to(1).has_directions(&[41.0]);
    run.has_speeds(&[5.0]);
}

#[test]
fn a_wait_is_truncated_and_nothing_below_one_pauses() {
    let steps = ["0", "-4", "0.9", "3.9", "1"].map(|frames| format!("<wait>{frames}</wait>{}", marker("0")));
    assert_eq!(Run::top(&steps.concat()).firing_frames(9), [1, 1, 1, 4, 5]);
}

#[test]
fn a_repeat_runs_at_least_once_and_takes_no_time() {
    for (times, expected) in [("-2", 1), ("0", 1), ("3.9", 3)] {
        let steps = format!("<repeat><times>{times}</times><action>{}</action></repeat>", marker("0"));
        assert_eq!(Run::unchecked(&file(&steps, ""), Repeat::Once).firing_frames(3), vec![1; expected]);
    }
}

#[test]
fn a_repeat_runs_every_step_inside_it() {
    let steps =
        format!("<repeat><times>2</times><action>{0}</action><wait>3</wait>{0}</repeat>", marker("0"));
    assert_eq!(Run::top(&steps).firing_frames(9), [1, 4, 4, 7]);
}

#[test]
fn a_parameter_is_worked_out_once_and_a_missing_one_is_one() {
    let rest = format!("<action label='a'>{}{}</action>", marker("10+$1-$1"), marker("$2"));
    Run::unchecked(&file("<actionRef label='a'><param>$rand*99</param></actionRef>", &rest), Repeat::Once)
        .to(1)
        .has_directions(&[10.0, 1.0]);
}

#[test]
fn parameters_go_past_nine_and_come_back_after_a_call() {
    let params: String = (1..=12).map(|number| format!("<param>{number}0</param>")).collect();
    let rest = format!(
        "<action label='a'><actionRef label='b'/>{}</action><action label='b'>{}</action>",
        marker("$12"),
        marker("$12")
    );
    Run::unchecked(&file(&format!("<actionRef label='a'>{params}</actionRef>"), &rest), Repeat::Once)
        .to(1)
        .has_directions(&[1.0, 120.0]);
}

#[test]
fn a_bullet_written_in_place_sees_its_callers_parameters() {
    let inner = shot(0.0, 1.0, &shot(5.0, 1.0, &marker("$1")));
    let rest = inner.replacen("<fire>", "<fire label='f'>", 1);
    Run::new(&file("<fireRef label='f'><param>77</param></fireRef>", &rest))
        .to(3)
        .has_directions(&[0.0, 5.0, 77.0]);
}

#[test]
fn a_label_may_stand_at_any_depth() {
    let steps = format!(
        "<action label='inner'>{}</action><actionRef label='inner'><param>9</param></actionRef>",
        marker("$1")
    );
    Run::top(&steps).to(1).has_directions(&[1.0, 9.0]);
}

#[test]
fn a_change_is_linear_and_outlives_its_action() {
    let mut run = Run::top(&shot(90.0, 1.0, &pace("absolute", 3.0, 4.9)));
    let speeds = [2, 3, 4, 6, 7].map(|frame| run.to(frame).first().speed);
    assert_eq!(speeds, [1.0, 1.5, 2.0, 3.0, 3.0]);
    assert_at(run.first().position, 192.0 + 1.0 + 1.5 + 2.0 + 2.5 + 3.0 + 3.0, 112.0);
}

#[test]
fn a_change_with_no_term_lands_in_the_next_frame() {
    let mut run = Run::top(&shot(90.0, 1.0, &(turn("absolute", 180.0, 0.0) + &pace("relative", 2.0, -5.0))));
    assert_at(run.to(2).first().position, 193.0, 112.0);
    assert_at(run.to(3).first().position, 193.0, 115.0);
}

#[test]
fn a_change_applies_before_the_frames_steps() {
    let steps = turn("sequence", 10.0, 9.0) + "<wait>2</wait>" + &marker("$direction");
    Run::top(&steps).to(3).has_directions(&[200.0]);
}

#[test]
fn a_change_replaces_the_one_before() {
    let steps = pace("absolute", 11.0, 10.0) + "<wait>2</wait>" + &pace("sequence", -1.0, 2.0);
    Run::top(&shot(0.0, 1.0, &steps)).to(20).has_speeds(&[1.0]);
}

#[test]
fn a_turn_takes_the_shorter_way_and_a_half_turn_goes_by_its_sign() {
    for (from, to, halfway) in
        [(340.0, 40.0, 10.0), (10.0, 270.0, 320.0), (0.0, 180.0, 270.0), (270.0, 90.0, 0.0)]
    {
        Run::top(&shot(from, 1.0, &turn("absolute", to, 10.0))).to(7).has_directions(&[halfway]);
    }
}

#[test]
fn a_long_turn_does_not_drift_off_its_course() {
    let mut run = Run::top(&shot(0.0, 2.0, &turn("sequence", 3.0, 99_999.0)));
    // 120 steps of 3 degrees close a circle.
    assert_at(run.to(1 + 120 * 100).first().position, 192.0, 112.0);
    run.has_directions(&[357.0]);
}

#[test]
fn accel_changes_a_second_velocity() {
    let steps = "<accel><vertical>2</vertical><term>2</term></accel><wait>2</wait>\
        <accel><horizontal type='sequence'>-0.5</horizontal><vertical type='relative'>-3</vertical><term>3</term></accel>";
    let mut run = Run::top(&shot(90.0, 1.0, steps));
    assert_at(run.to(4).first().position, 195.0, 115.0);
    assert_at(run.to(5).first().velocity, 0.5, 1.0);
    assert_at(run.to(20).first().velocity, -0.5, -1.0);
    run.has_directions(&[90.0]);
    run.has_speeds(&[1.0]);
}

#[test]
fn a_negative_speed_flies_backward() {
    assert_at(Run::top(&shot(90.0, -2.0, "")).to(6).first().position, 182.0, 112.0);
}

#[test]
fn a_bullets_actions_follow_one_another() {
    let fire = marker("0");
    let actions =
        [format!("{fire}<wait>5</wait>"), fire.clone(), fire.clone(), format!("<wait>4</wait>{fire}")];
    let actions = actions.map(|steps| format!("<action>{steps}</action>")).concat();
    assert_eq!(
        Run::top(&format!("<fire><bullet>{actions}</bullet></fire>")).firing_frames(20),
        [1, 2, 7, 8, 11]
    );
}

#[test]
fn the_rest_of_a_frames_steps_run_after_vanish() {
    let mut run =
        Run::top(&shot(0.0, 1.0, &format!("<vanish/>{}<wait>1</wait>{}", marker("7"), marker("8"))));
    run.to(9).has_directions(&[7.0]);
}

#[test]
fn a_script_that_only_waits_and_vanishes_keeps_the_same_time_as_any_other() {
    for frames in ["4", "4+0*$rand"] {
        let mut run = Run::top(&shot(0.0, 1.0, &format!("<wait>{frames}</wait><vanish/>")));
        assert_eq!([5, 6].map(|frame| run.to(frame).runner.len()), [1, 0], "{frames}");
    }
}

#[test]
fn a_horizontal_pattern_is_turned_a_quarter() {
    let drift = "<accel><horizontal>1</horizontal><vertical>3</vertical><term>1</term></accel>";
    let text = file(&(shot(270.0, 0.0, drift) + "<fire><bullet/></fire>"), "");
    let mut run = Run::new(&text.replace("<bulletml>", "<bulletml type='horizontal'>"));
    run.to(4).has_directions(&[180.0, 90.0]);
    assert_at(run.first().velocity, 3.0, -1.0);
}

#[test]
fn a_bullet_may_fire_itself() {
    let fire = "<fire><bulletRef label='b'/></fire>";
    let rest = format!("<bullet label='b'><action><wait>4</wait>{fire}{fire}<vanish/></action></bullet>");
    assert_eq!(Run::new(&file(fire, &rest)).to(16).runner.len(), 8);
}

#[test]
fn names_and_keywords_take_any_case_and_prefix() {
    let text = "<B:BulletML xmlns:B='x'><B:ACTION LABEL=' TOP '><B:FireRef label='SHOT'/></B:ACTION>\
        <fire label='shot'><Direction Type=' Absolute '>1<!-- x -->&#50;<![CDATA[0]]></Direction><bullet/></fire>\
        </B:BulletML>";
    Run::new(text).to(1).has_directions(&[120.0]);
}
