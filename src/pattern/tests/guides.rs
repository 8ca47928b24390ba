//! Guides that the pool runs, against the same ones run bullet by bullet.

use super::*;

/// Every frame's checksum, and all that can be seen of its bullets.
fn history(steps: &str, mirrored: bool) -> Vec<(u64, Vec<Bullet>)> {
    let fire = format!(
        "<fire><direction type='sequence'>37</direction><speed>$rand*2</speed>\
         <bullet lifetime='40+$rand*60'><action>{steps}</action></bullet></fire>"
    );
    let text = file(&format!("<repeat><times>40</times><action>{fire}<wait>1</wait></action></repeat>"), "");
    let mut run = Run::launched(&text, Launch { mirrored, repeat: Repeat::Linger, ..Launch::default() });
    let frames = (1..120).map(|frame| {
        run.runner.place(run.emitter, START + vec2(frame as f32, 0.0));
        if frame % 30 == 0 {
            run.runner.jump(run.emitter);
        }
        run.around.enemies = if frame % 40 < 20 { &[START, Vec2::ZERO] } else { &[] };
        (run.to(frame).checksum(), run.bullets())
    });
    frames.collect()
}

#[test]
fn a_guide_gives_the_same_bits_whether_or_not_its_script_sleeps() {
    let guides = [
        "<homing turn-rate='$rand*9'/>",
        "<homing turn-rate='-2' term='25' target='ship'/>",
        "<homing turn-rate='3' target='enemy'/>",
        "<homing turn-rate='400' target='100,150'/>",
        "<orbit rate='$rand*9-4' turn='true'/>",
        "<orbit rate='2' term='25' around='100,150'/>",
        "<if><cond>$rand > 0.5</cond><then><orbit rate='3'/></then><else><homing turn-rate='1'/></else></if>",
    ];
    let changes = [String::new(), pace("absolute", 3.0, 20.0), turn("relative", 50.0, 10.0)];
    for (guide, change) in guides.iter().flat_map(|guide| changes.iter().map(move |change| (guide, change))) {
        let asleep =
            format!("{guide}{change}<repeat><times>9</times><action><wait>17</wait></action></repeat>");
        let awake =
            format!("{guide}{change}<repeat><times>999</times><action><wait>1</wait></action></repeat>");
        for mirrored in [false, true] {
            assert!(history(&asleep, mirrored) == history(&awake, mirrored), "{guide}{change}");
        }
    }
}
