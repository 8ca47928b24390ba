//! Hits along the whole of a move.

use proptest::prelude::*;

use super::*;
use crate::math::FIELD;

const BELOW: Vec2 = vec2(192.0, 312.0);

impl Run {
    /// The frames up to `last` in which a ship that makes this move every time is hit, and its grazes.
    fn hits(&mut self, path: Sweep, last: u32) -> (Vec<u32>, usize) {
        self.around.probe = Some(Probe { path, hit_radius: 2.5, graze_radius: 20.0 });
        self.around.bounds = Some(FIELD.grown(64.0));
        let (mut hits, mut grazes) = (Vec::new(), 0);
        for frame in self.frame + 1..=last {
            let is_hit = self.to(frame).outcome.hit.is_some();
            assert_eq!(is_hit, self.runner.clearance(&self.program, path) < 2.5, "frame {frame}");
            hits.extend(is_hit.then_some(frame));
            grazes += self.outcome.grazes.len();
        }
        (hits, grazes)
    }
}

fn beam(direction: f32, steps: &str) -> Run {
    Run::new(&format!(
        "<shooter direction='{direction}'><laser width='4' warning='1'/><action>{steps}</action></shooter>"
    ))
}

#[test]
fn a_fast_bullet_hits_or_grazes_what_it_passes_even_on_its_way_out() {
    for (speed, frame) in [(60.0, 5), (900.0, 2)] {
        assert_eq!(Run::top(&shot(180.0, speed, "")).hits(Sweep::still(BELOW), 9).0, [frame]);
        assert_eq!(
            Run::top(&shot(180.0, speed, "")).hits(Sweep::still(BELOW + vec2(15.0, 0.0)), 9),
            (vec![], 1)
        );
    }
}

#[test]
fn a_fast_ship_hits_what_it_passes_but_not_what_appears_behind_it() {
    let across = Sweep { from: START - vec2(30.0, 0.0), to: START + vec2(30.0, 0.0) };
    assert_eq!(Run::top(&shot(0.0, 0.0, "")).hits(across, 2).0, [2]);
    assert_eq!(
        beam(180.0, "").hits(Sweep { from: BELOW - vec2(9.0, 0.0), to: BELOW + vec2(9.0, 0.0) }, 3).0,
        [3]
    );
    assert_eq!(Run::top(&shot(180.0, 90.0, "")).hits(Sweep::still(START - vec2(0.0, 40.0)), 9).0, [0; 0]);
}

#[test]
fn a_wall_is_swept_up_to_and_from_but_a_wrap_sweeps_nothing_between() {
    let at = |x: f32| Sweep::still(vec2(x, 112.0));
    // It flies 192, 262, 332, and then meets the wall at 384.
    assert_eq!(Run::top(&shot(90.0, 70.0, "<bounce times='1'/>")).hits(at(350.0), 4).0, [4]);
    assert_eq!(Run::top(&shot(90.0, 70.0, "<wrap times='1'/>")).hits(at(360.0), 4).0, [4]);
    assert_eq!(Run::top(&shot(90.0, 70.0, "<wrap times='1'/>")).hits(at(9.0), 4).0, [4]);
    assert_eq!(Run::top(&shot(90.0, 70.0, "<wrap times='1'/>")).hits(at(100.0), 4).0, [0; 0]);
}

#[test]
fn a_beam_hits_what_it_swings_or_slides_over_but_not_what_it_snaps_past() {
    let ship = Sweep::still(BELOW);
    assert_eq!(beam(130.0, &turn("sequence", 20.0, 5.0)).hits(ship, 20).0, [5]);
    assert_eq!(beam(130.0, &turn("absolute", 230.0, 1.0)).hits(ship, 20).0, [0; 0]);
    let slide = "<accel><horizontal>40</horizontal><term>1</term></accel>";
    assert_eq!(beam(180.0, slide).hits(Sweep::still(BELOW + vec2(60.0, 0.0)), 20).0, [4]);
}

#[test]
fn a_trail_hits_a_ship_that_crosses_behind_its_head_and_not_ahead() {
    let trail = || Run::new("<shooter direction='180' speed='100'><trail width='4'/></shooter>");
    let crossing = |y: f32| Sweep { from: vec2(152.0, y), to: vec2(232.0, y) };
    assert_eq!(trail().hits(crossing(125.0), 3).0, [2, 3]);
    assert_eq!(trail().hits(crossing(200.0), 3).0, [3]);
}

#[test]
fn a_bullet_that_is_pinned_to_a_jumping_emitter_jumps_with_it() {
    for (jumps, hits) in [(true, vec![]), (false, vec![4])] {
        let mut run = Run::top(&shot(0.0, 0.0, "<orbit rate='0'/>"));
        let emitter = run.to(3).emitter;
        run.runner.place(emitter, vec2(192.0, 400.0));
        if jumps {
            run.runner.jump(emitter);
        }
        assert_eq!(run.hits(Sweep::still(BELOW), 6).0, hits);
        assert_at(run.first().position, 192.0, 400.0);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_clearance_is_the_least_gap_at_any_instant(
        direction in 0.0_f32..360.0, speed in 0.0_f32..150.0, (x, y) in (-80.0_f32..80.0, -80.0_f32..80.0), way in 0.0_f32..360.0,
    ) {
        let mut run = Run::top(&shot(direction, speed, ""));
        let bullet = run.to(2).first();
        let ship = Sweep { from: START + vec2(x, y), to: START + vec2(x, y) + Vec2::toward(way) * 30.0 };
        let gap = |instant: u32| START.lerp(bullet.position, instant as f32 / 4000.0).distance(ship.at(instant as f32 / 4000.0));
        let least = (0..=4000).map(gap).fold(f32::INFINITY, f32::min) - bullet.radius;
        prop_assert!((run.runner.clearance(&run.program, ship) - least).abs() < 0.05);
    }
}
