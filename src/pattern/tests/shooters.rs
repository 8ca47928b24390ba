use super::*;

fn shooter(attributes: &str) -> Run {
    Run::new(&format!("<shooter {attributes}/>"))
}

#[test]
fn with_no_attributes_it_fires_one_aimed_bullet() {
    let mut run = shooter("");
    assert_eq!(run.firing_frames(200), [1]);
    run.has_directions(&[90.0]);
    run.has_speeds(&[1.0]);
}

#[test]
fn a_direction_is_degrees_aim_or_relative() {
    for (direction, expected) in
        [("30", 30.0), ("AIM", 90.0), ("aim - 20*$rank", 80.0), ("parent+5", 185.0), ("relative", 180.0)]
    {
        shooter(&format!("direction='{direction}'")).to(1).has_directions(&[expected]);
    }
    shooter("target='192,0'").to(1).has_directions(&[0.0]);
}

#[test]
fn a_ring_is_closed_and_a_fan_reaches_both_edges() {
    shooter("count='4'").to(1).has_directions(&[90.0, 180.0, 270.0, 0.0]);
    shooter("count='4' spread='60'").to(1).has_directions(&[60.0, 80.0, 100.0, 120.0]);
    shooter("count='1' spread='60'").to(1).has_directions(&[90.0]);
    shooter("count='$rank'").to(1).has_directions(&[]);
}

#[test]
fn scatter_fills_its_arc_and_no_more() {
    let bullets = shooter("count='500' spread='0' scatter='20'").to(1).bullets();
    let within =
        |low: f32, high: f32| bullets.iter().filter(|it| (low..high).contains(&it.direction)).count();
    assert_eq!(within(80.0, 100.0), 500);
    assert!(within(80.0, 82.0) > 25 && within(98.0, 100.0) > 25);
}

#[test]
fn volleys_follow_the_delay_and_the_interval() {
    assert_eq!(shooter("delay='5' interval='3' volleys='3'").firing_frames(40), [6, 9, 12]);
    assert_eq!(shooter("interval='$rank'").firing_frames(3), [1, 2, 3]);
}

#[test]
fn spin_and_its_acceleration_are_degrees_a_frame() {
    shooter("direction='0' interval='5' spin='2'").to(11).has_directions(&[0.0, 10.0, 20.0]);
    // 1 * t + 0.5 * t^2 / 2, at 0, 4, 8 and 12 frames.
    let mut run = shooter("direction='0' delay='7' interval='4' spin='1' spin-acceleration='0.5'");
    run.to(20).has_directions(&[0.0, 8.0, 24.0, 48.0]);
}

#[test]
fn bullets_start_on_the_radius_and_may_twist() {
    let mut run = shooter("count='2' radius='30' twist='90'");
    run.to(1).has_directions(&[180.0, 0.0]);
    assert_at(run.bullets()[0].position, 222.0, 112.0);
    assert_at(run.bullets()[1].position, 162.0, 112.0);
}

#[test]
fn layers_step_in_speed_and_each_bullet_knows_its_place() {
    shooter("count='2' layers='2' speed='1+$index*10' speed-step='0.25'")
        .to(1)
        .has_speeds(&[1.0, 1.25, 11.0, 11.25]);
    shooter("layers='2' speed='3-$layer' speed-step='0'").to(1).has_speeds(&[3.0, 2.0]);
}

#[test]
fn acceleration_keeps_its_rate_up_to_its_limit() {
    let mut run = shooter("speed='1' acceleration='0.4' max-speed='2'");
    for (frame, speed) in [(2, 1.0), (3, 1.4), (4, 1.8), (5, 2.0), (50, 2.0)] {
        run.to(frame).has_speeds(&[speed]);
    }
    shooter("speed='1' acceleration='-0.3'").to(50).has_speeds(&[0.0]);
    shooter("speed='1' acceleration='-0.3' min-speed='-2'").to(50).has_speeds(&[-2.0]);
    shooter("speed='1' acceleration='0.01'").to(102).has_speeds(&[2.0]);
    shooter("speed='5' max-speed='2'").to(2).has_speeds(&[2.0]);
}

#[test]
fn a_turn_rate_homes_and_zero_does_not() {
    shooter("direction='0' speed='0' turn-rate='2'").to(11).has_directions(&[20.0]);
    shooter("direction='0' speed='0' turn-rate='0'").to(11).has_directions(&[0.0]);
}

#[test]
fn a_rider_fires_from_its_delay_until_its_bullet_dies() {
    let mut run = Run::new(
        "<shooter speed='2' lifetime='25' delay='4'><shooter delay='5' interval='10' speed='0'/></shooter>",
    );
    assert_eq!(run.firing_frames(90), [5, 10, 20]);
    assert_at(run.bullets()[0].position, 200.0, 112.0);
    assert_at(run.bullets()[1].position, 220.0, 112.0);
}

#[test]
fn a_rider_may_fire_in_its_bullets_last_frame() {
    assert_eq!(Run::new("<shooter lifetime='9'><shooter delay='8'/></shooter>").firing_frames(20), [1, 9]);
}

#[test]
fn shooters_on_bullets_nest_and_run_side_by_side() {
    let text = "<shooter direction='10'><shooter direction='parent+1' delay='2'>\
        <shooter direction='parent+1' delay='2'/></shooter><shooter direction='parent-5' delay='3'/></shooter>";
    Run::new(text).to(9).has_directions(&[10.0, 11.0, 5.0, 12.0]);
}

#[test]
fn a_rider_that_can_never_fire_is_an_error() {
    let nested =
        |delay: &str| compile(&format!("<shooter lifetime='60'><shooter delay='{delay}'/></shooter>"));
    let (compiled, report) = nested("60");
    assert!(compiled.is_none());
    assert!(report.to_string().contains("delay of 60 frames is not shorter than the lifetime of 60"));
    assert!(nested("70+$rand").0.is_none());
    let (compiled, report) = nested("30+40*$rank");
    assert!(compiled.is_some() && report.to_string().contains("at some `$rank`"));
    assert!(nested("59").1.is_empty());
}

#[test]
fn a_shooter_is_also_a_step_and_sees_the_loop_and_parameters() {
    let steps = "<repeat><times>2</times><shooter direction='$1+$loop.index'/></repeat>\
        <shooter direction='7' interval='2' volleys='2'><shooter direction='$1*2' delay='9'/></shooter><shooter direction='9'/>";
    let mut run = Run::launched(&file(steps, ""), Launch { params: &[40.0], ..Launch::default() });
    assert_eq!(run.firing_frames(20), [1, 1, 1, 3, 5, 10, 12]);
    run.has_directions(&[40.0, 41.0, 7.0, 7.0, 9.0, 80.0, 80.0]);
}
