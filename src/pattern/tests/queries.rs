//! Collisions, and what else is asked of a runner.

use super::*;

fn probed(text: &str, at: Vec2) -> Run {
    let mut run = Run::new(text);
    run.around.probe = Some(Probe { path: Sweep::still(at), hit_radius: 2.5, graze_radius: 20.0 });
    run
}

#[test]
fn a_bullet_hits_edge_to_edge_from_its_first_frame() {
    let mut run = probed("<shooter sprite='orb' speed='1'/>", SHIP);
    assert_eq!((1..200).find(|&frame| run.to(frame).outcome.hit.is_some()), Some(92));
    assert!(probed("<shooter/>", START).to(1).outcome.hit.is_some());
}

#[test]
fn each_bullet_grazes_once_even_if_it_changes_pace() {
    let steps = format!("<repeat><times>50</times>{}<wait>6</wait></repeat>", pace("sequence", 0.001, 3.0));
    let text = format!("<shooter direction='90' interval='9' volleys='3'><action>{steps}</action></shooter>");
    let mut run = probed(&text, SHIP + vec2(0.0, 10.0));
    assert_eq!((1..200).map(|frame| run.to(frame).outcome.grazes.len()).sum::<usize>(), 3);
}

#[test]
fn harmless_and_invisible_bullets_touch_nothing() {
    for (attribute, drawn) in [("collision='harmless'", 1), ("visible='false'", 0)] {
        let mut run = probed(&format!("<shooter speed='0' {attribute}/>"), START);
        assert!(run.to(2).outcome.hit.is_none() && run.outcome.grazes.is_empty());
        assert_eq!((run.runner.len(), run.bullets().len(), run.clearance(START)), (1, drawn, f32::INFINITY));
        run.runner.near(START, 50.0, |_| panic!("it is no threat"));
        run.runner.strike(START, 50.0, |_, _| false, |_, _| panic!("it does no damage"));
        let mut removed = 0;
        run.runner.cancel(|_, _| true, |_| removed += 1);
        assert_eq!((removed, run.runner.len()), (drawn, 0));
    }
}

#[test]
fn a_fast_shot_does_not_pass_through_a_small_enemy() {
    let damage = |collision: &str, y: f32| {
        let mut run =
            Run::new(&format!("<shooter speed='70' sprite='rice' damage='2.5' collision='{collision}'/>"));
        let mut total = 0.0;
        (1..6).for_each(|frame| {
            run.to(frame).runner.strike(vec2(300.0, y), 3.0, |_, _| false, |_, damage| total += damage)
        });
        (total, run.runner.len())
    };
    assert_eq!(damage("spent", 116.9), (2.5, 0));
    assert_eq!(damage("piercing", 116.9), (2.5, 1));
    assert_eq!(damage("spent", 117.1), (0.0, 1));
}

#[test]
fn a_new_shot_does_not_strike_behind_its_muzzle() {
    Run::new("<shooter speed='70'/>").to(1).runner.strike(
        vec2(150.0, 112.0),
        3.0,
        |_, _| false,
        |_, _| panic!("it is behind"),
    );
}

#[test]
fn a_bullet_knows_the_line_that_fired_it() {
    let mut run = Run::new(
        "<bulletml>\n<action label='top'>\n<fireRef label='f'/></action>\n<fire label='f'>\n<bullet/></fire></bulletml>",
    );
    let origin = run.to(1).first().origin;
    assert_eq!(run.program.origin(origin).line(), 4);
}

#[test]
fn a_crowd_keeps_each_bullets_own_course_as_others_leave() {
    let steps = "<wait>$1%7</wait><changeDirection><direction type='sequence'>$1%5-2</direction><term>$1%40</term></changeDirection>\
        <if><cond>$1%3</cond><then><accel><vertical>1</vertical><term>30</term></accel></then></if>\
        <wait>$1%61</wait><if><cond>$1%2</cond><then><vanish/></then></if>";
    let rest = format!("<bullet label='b' scale='1+$1/8192'><action>{steps}</action></bullet>");
    let fire =
        |number: &str| format!("<fire><bulletRef label='b'><param>{number}</param></bulletRef></fire>");
    let crowd =
        Run::new(&file(&format!("<repeat><times>4000</times>{}</repeat>", fire("$loop.index")), &rest))
            .to(50)
            .bullets();
    assert!((2100..3900).contains(&crowd.len()));
    for bullet in crowd.iter().step_by(37) {
        let number = (bullet.look.scale - 1.0) * 8192.0;
        assert_eq!(Run::new(&file(&fire(&number.to_string()), &rest)).to(50).first(), *bullet);
    }
}

#[test]
fn the_arithmetic_is_pinned_on_every_platform() {
    let steps = turn("sequence", 1.7, 50.0)
        + &pace("relative", 0.9, 33.0)
        + "<wait>20+$rand*9</wait><homing turn-rate='0.4'/>";
    let mut run = Run::new(&format!(
        "<shooter count='7' scatter='30' interval='9' spin='1.3'><action>{steps}</action></shooter>"
    ));
    let bits = run
        .to(200)
        .runner
        .bullets()
        .flat_map(|bullet| [bullet.position.x, bullet.position.y].map(f32::to_bits));
    assert_eq!(bits.fold(0, u32::wrapping_add), 3_525_020_060, "a change here breaks every stored replay");
}
