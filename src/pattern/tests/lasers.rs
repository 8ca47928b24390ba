use super::*;
use crate::math::FIELD;

const BEAM: &str = "<laser length='200' width='16' warning='10' duration='20'/>";

fn beam(steps: &str) -> Run {
    Run::top(&format!("<fire><bullet>{BEAM}<action>{steps}</action></bullet></fire>"))
}

fn phase(run: &mut Run, frame: u32) -> Option<LaserPhase> {
    run.to(frame).runner.lasers().next().map(|laser| laser.phase)
}

#[test]
fn a_laser_warns_burns_and_fades() {
    let mut run = beam("");
    assert_eq!(phase(&mut run, 6), Some(LaserPhase::Warning { progress: 0.5 }));
    assert_eq!(
        run.runner.lasers().next().unwrap().shape,
        LaserShape::Straight { from: START, to: vec2(392.0, 112.0) }
    );
    assert_eq!(phase(&mut run, 11), Some(LaserPhase::Active { frames: 0 }));
    assert_eq!(run.outcome.cues, [Cue { at: START, kind: CueKind::Laser }]);
    assert_eq!(phase(&mut run, 37), Some(LaserPhase::Fading { progress: 0.5 }));
    assert_eq!(phase(&mut run, 43), None);
}

#[test]
fn a_laser_hits_only_while_it_burns_and_grazes_now_and_then() {
    let frames = |y: f32, happened: fn(&Outcome) -> bool| -> Vec<u32> {
        let mut run = beam("");
        run.around.probe =
            Some(Probe { path: Sweep::still(vec2(300.0, y)), hit_radius: 2.0, graze_radius: 20.0 });
        (1..60).filter(|&frame| happened(&run.to(frame).outcome)).collect()
    };
    assert_eq!(frames(117.9, |outcome| outcome.hit.is_some()), Vec::from_iter(11..=30));
    assert!(frames(118.1, |outcome| outcome.hit.is_some()).is_empty());
    assert_eq!(frames(118.1, |outcome| !outcome.grazes.is_empty()), [11, 19, 27]);
}

#[test]
fn pilots_see_a_warning_and_a_sweep() {
    let mut run = beam(&turn("sequence", 1.0, 99.0));
    let mut threats = vec![];
    run.to(3).runner.near(vec2(292.0, 114.0), 10.0, |threat| threats.push(threat));
    assert_eq!((threats.len(), threats[0].delay, threats[0].radius), (1, 8, 4.0));
    // A degree a frame at 100 units is 1.745 units a frame.
    assert_at(threats[0].velocity, -0.03, 1.745);
    assert_eq!(run.clearance(SHIP), f32::INFINITY);
    assert_eq!(run.to(11).clearance(vec2(182.0, 112.0)), 6.0);
}

#[test]
fn a_laser_that_vanishes_fades_unless_it_never_burned() {
    assert_eq!(phase(&mut beam("<wait>14</wait><vanish/>"), 22), Some(LaserPhase::Fading { progress: 0.5 }));
    assert_eq!(phase(&mut beam("<wait>3</wait><vanish/>"), 5), None);
}

#[test]
fn an_attached_laser_moves_with_its_emitter() {
    let mut run = Run::top("<fire><offset radius='10'/><bullet><laser attach='true'/></bullet></fire>");
    run.to(1);
    run.runner.place(run.emitter, vec2(50.0, 60.0));
    assert_at(run.to(5).runner.laser_heads().next().unwrap().position, 60.0, 60.0);
}

#[test]
fn a_trail_is_its_heads_last_frames_and_drains_when_that_vanishes() {
    let mut run = Run::top(
        "<fire><speed>4</speed><bullet><trail length='5' width='8'/><action><wait>9</wait><vanish/></action></bullet></fire>",
    );
    let points = [212.0, 216.0, 220.0, 224.0, 228.0].map(|x| vec2(x, 112.0));
    assert_eq!(run.to(10).runner.lasers().next().unwrap().shape, LaserShape::Curved(&points));
    assert_eq!(run.clearance(vec2(214.0, 117.0)), 3.0);
    assert_eq!(run.to(13).runner.lasers().next().unwrap().shape, LaserShape::Curved(&points[3..]));
    assert!(run.to(15).runner.is_empty());
}

#[test]
fn a_trail_is_removed_when_its_tail_has_left() {
    let mut run = Run::top("<fire><speed>10</speed><bullet><trail length='10'/></bullet></fire>");
    run.around.bounds = Some(FIELD);
    assert_eq!([29, 30].map(|frame| run.to(frame).runner.len()), [1, 0]);
}

#[test]
fn cancelling_any_part_of_a_laser_leaves_pieces_along_it() {
    let (mut run, mut pieces) = (beam(""), vec![]);
    run.to(12).runner.cancel(|at, _| at.x > 350.0, |piece| pieces.push(piece.position.x));
    assert_eq!(pieces, [192.0, 216.0, 240.0, 264.0, 288.0, 312.0, 336.0, 360.0, 384.0]);
    assert!(run.runner.is_empty());
}
