//! Starting, moving, looping and stopping patterns.

use super::*;

fn looping(steps: &str) -> Run {
    Run::launched(&file(steps, ""), Launch { repeat: Repeat::Loop, ..Launch::default() })
}

#[test]
fn a_loop_starts_again_as_its_last_wait_ends_with_no_previous_direction() {
    let mut run = looping("<fire><direction type='sequence'>10</direction><bullet/></fire><wait>20</wait>");
    assert_eq!(run.firing_frames(50), [1, 21, 41]);
    run.has_directions(&[90.0; 3]);
}

#[test]
fn a_loop_that_ends_on_a_step_or_vanishes_starts_in_the_next_frame() {
    assert_eq!(looping(&format!("{0}<wait>5</wait>{0}", marker("0"))).firing_frames(12), [1, 6, 7, 12]);
    assert_eq!(
        looping(&format!("{}<wait>5</wait><vanish/><wait>99</wait>", marker("0"))).firing_frames(13),
        [1, 7, 13]
    );
}

#[test]
fn a_loop_that_never_waited_lets_its_scripts_finish_and_a_second_pass() {
    assert_eq!(looping(&marker("0")).firing_frames(130), [1, 61, 121]);
    assert_eq!(looping(&shot(0.0, 1.0, "<wait>30</wait><vanish/>")).firing_frames(130), [1, 92]);
    assert_eq!(
        looping(&shot(0.0, 1.0, &format!("<wait>30</wait>{}", marker("0")))).firing_frames(100),
        [1, 32, 92]
    );
    assert_eq!(looping("<shooter delay='10'/>").firing_frames(100), [11, 81]);
}

#[test]
fn an_emitters_own_motion_adds_to_its_anchor_until_it_starts_again() {
    let mut run = looping(&(pace("absolute", 2.0, 1.0) + "<wait>10</wait>"));
    run.to(3);
    run.runner.place(run.emitter, vec2(10.0, 20.0));
    assert_at(run.to(6).emitter_position().unwrap(), 10.0, 30.0);
    assert_at(run.to(11).emitter_position().unwrap(), 10.0, 20.0);
}

#[test]
fn a_finished_emitter_is_gone_and_its_id_is_harmless() {
    let mut run = Run::launched(&file(&(marker("0") + "<wait>3</wait>"), ""), Launch::default());
    let stale = run.emitter;
    assert!(run.to(3).runner.is_running(stale));
    assert_eq!(run.to(4).runner.position(stale), None);
    let next = run.runner.start(&run.program, run.pattern, Launch::default());
    run.runner.place(stale, SHIP);
    run.runner.hold_fire(stale, true);
    run.runner.stop(stale);
    assert_eq!(run.firing_frames(5), [5]);
    assert_eq!(run.runner.position(next), Some(Vec2::ZERO));
}

#[test]
fn stopping_leaves_the_bullets_flying() {
    let mut run = Run::new("<shooter interval='2'/>");
    run.to(3);
    run.runner.stop(run.emitter);
    run.to(11).has_directions(&[90.0; 2]);
    assert_at(run.first().position, 202.0, 112.0);
}

#[test]
fn holding_fire_drops_shots_and_leaves_the_later_ones_as_they_were() {
    let text = "<shooter direction='$rand*360' interval='1'><action><wait>$rand</wait></action></shooter>";
    let (mut free, mut held) = (Run::new(text), Run::new(text));
    held.runner.hold_fire(held.emitter, true);
    held.to(4);
    held.runner.hold_fire(held.emitter, false);
    assert_eq!(held.to(6).bullets(), free.to(6).bullets()[4..]);
}

#[test]
fn facing_turns_relative_directions() {
    let mut run = Run::new("<shooter direction='parent+10' interval='1'/>");
    run.to(1);
    run.runner.face(run.emitter, -90.0);
    run.to(2).has_directions(&[190.0, 280.0]);
}

#[test]
fn a_mirrored_pattern_is_the_mirror_image_of_the_plain_one() {
    let steps = turn("sequence", 2.0, 30.0)
        + "<accel><horizontal>1</horizontal><term>20</term></accel><bounce walls='right'/><wait>40</wait>\
           <shooter direction='aim+20' radius='9' turn-rate='1'><place x='$x/2'/><offset x='4'/>\
           <action><orbit rate='1' around='50,50'/></action></shooter>";
    let text = file(&shot(60.0, 4.0, &steps), "");
    let (mut plain, mut mirrored) =
        (Run::new(&text), Run::launched(&text, Launch { mirrored: true, ..Launch::default() }));
    mirrored.around.target.x = 384.0 - SHIP.x;
    assert_eq!(mirrored.to(120).runner.len(), 2);
    for (plain, mirrored) in plain.to(120).bullets().iter().zip(mirrored.bullets()) {
        assert_at(mirrored.position, 384.0 - plain.position.x, plain.position.y);
        assert!(shorter_turn(mirrored.direction, -plain.direction).abs() < 0.01);
    }
}

#[test]
fn one_kill_does_not_reshuffle_the_rest() {
    let survivors = |kill: bool| {
        let mut run =
            Run::new("<shooter interval='2' scatter='90'><shooter delay='3' scatter='90'/></shooter>");
        let other = run.runner.start(&run.program, run.pattern, Launch { seed: 5, ..Launch::default() });
        if kill {
            run.to(6);
            run.runner.stop(run.emitter);
        }
        run.to(30).runner.cancel(|_, owner| owner != other, |_| {});
        let mut directions: Vec<u32> =
            run.runner.bullets().map(|bullet| bullet.direction.to_bits()).collect();
        directions.sort_unstable();
        directions
    };
    assert_eq!(survivors(true).len(), 29);
    assert_eq!(survivors(true), survivors(false));
}

#[test]
fn the_seed_chooses_the_random_numbers() {
    let run = |seed| {
        Run::launched("<shooter scatter='90'/>", Launch { seed, ..Launch::default() }).to(1).checksum()
    };
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
}

#[test]
fn one_program_keeps_its_patterns_labels_apart() {
    let (mut compiler, mut report) = (compiler(), Report::default());
    let body = |direction| {
        format!(
            "<action label='top'><actionRef label='a'/></action><action label='a'>{}</action>",
            marker(direction)
        )
    };
    let texts = [
        "<pattern id='broken'><action label='top'><actionRef label='a'/></action></pattern>".to_owned(),
        format!("<pattern id='bare'>{}</pattern>", body("10")),
        format!("<pattern id='wrapped'><bulletml>{}</bulletml></pattern>", body("20")),
    ];
    let ids =
        texts.map(|text| compiler.add(&xml(&text, &mut report).unwrap(), &mut Scope::default(), &mut report));
    assert_eq!((ids[0], report.diagnostics().len()), (None, 1));
    let mut run = Run::of((compiler.finish(&mut report), ids[1].unwrap()), Launch::default());
    run.runner.start(&run.program, ids[2].unwrap(), Launch::default());
    run.to(1).has_directions(&[10.0, 20.0]);
}
