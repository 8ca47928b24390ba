//! What holds for any pattern, however odd.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::math::FIELD;

const NUMBERS: [&str; 20] = [
    "0",
    "1",
    "2",
    "3",
    "7.5",
    "-1",
    "45",
    "180",
    "$rand*9",
    "$1",
    "$speed*$speed",
    "$x/$age",
    "$aim",
    "1e308",
    "-1e308",
    "1e-320",
    "1e9",
    "1/$loop.index",
    "sqrt(-$rand)",
    "$distance",
];

/// Each `#` is a number, and each `@` more steps.
const STEPS: [&str; 24] = [
    "<wait>#</wait>",
    "<wait>2</wait>",
    "<vanish/>",
    "<repeat><times>3</times>@</repeat>",
    "<if><cond>#</cond><then>@</then><else>@</else></if>",
    "<wait>5</wait><actionRef label='top'><param>#</param></actionRef>",
    "<fire><direction type='sequence'>#</direction><speed>#</speed><bullet><action>@</action><action>@</action></bullet></fire>",
    "<fire><speed type='relative'>#</speed><offset x='#' radius='#' angle='#'/><bullet lifetime='max(1,#)' scale='#'><action>@</action></bullet></fire>",
    "<fire><place x='#'/><bullet><laser length='#' width='#' warning='#' attach='yes'/><action>@</action></bullet></fire>",
    "<fire><speed>#</speed><bullet><trail length='#'/><action>@</action></bullet></fire>",
    "<changeDirection><direction type='sequence'>#</direction><term>#</term></changeDirection>",
    "<changeDirection><direction>#</direction><term>#</term></changeDirection>",
    "<changeSpeed><speed type='sequence'>#</speed><term>#</term></changeSpeed>",
    "<changeSpeed><speed>#</speed><term>#</term></changeSpeed>",
    "<accel><horizontal type='sequence'>#</horizontal><vertical>#</vertical><term>#</term></accel>",
    "<homing turn-rate='#' target='#,#'/>",
    "<orbit rate='#' turn='true'/>",
    "<orbit rate='#' around='#,#'/>",
    "<bounce times='#'/>",
    "<wrap/>",
    "<signal name='s'/><await signal='s'/>",
    "<changeLook color='red blue' variant='#' visible='false'/>",
    "<shooter count='2' spread='#' speed='#' acceleration='#' max-speed='#' min-speed='#' scatter='#' radius='#'><action>@</action></shooter>",
    "<shooter interval='3' volleys='2' delay='#' spin='#' spin-acceleration='#'><shooter turn-rate='#'/><shooter interval='9'/></shooter>",
];

fn steps(depth: u32) -> BoxedStrategy<String> {
    let inner = if depth == 0 { Just(String::new()).boxed() } else { steps(depth - 1) };
    let step = (select(&STEPS[..]), prop::array::uniform8(select(&NUMBERS[..])), [inner.clone(), inner]);
    let step = step.prop_map(|(shape, numbers, bodies)| {
        let numbered = numbers.iter().fold(shape.to_owned(), |text, number| text.replacen('#', number, 1));
        bodies.iter().fold(numbered, |text, body| text.replacen('@', body, 1))
    });
    prop::collection::vec(step, 1..5).prop_map(|steps| steps.concat()).boxed()
}

fn start(text: &str, mirrored: bool) -> Option<Run> {
    let mut run = Run::of(compile(text).0?, Launch { mirrored, repeat: Repeat::Loop, ..Launch::default() });
    run.around.probe = Some(Probe { path: Sweep::still(SHIP), hit_radius: 2.5, graze_radius: 20.0 });
    run.around.bounds = mirrored.then_some(FIELD);
    Some(run)
}

/// Steps on to `last`, but stops once the pattern is too dense for a quick test.
fn advance(run: &mut Run, last: u32) {
    while run.frame < last && run.runner.len() < 1000 {
        run.to(run.frame + 1);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn everything_stays_finite_and_all_memory_comes_back(steps in steps(2), mirrored: bool) {
        let mut run = start(&file(&steps, ""), mirrored).unwrap();
        advance(&mut run, 40);
        for bullet in run.runner.bullets().chain(run.runner.laser_heads()).chain(run.runner.emitter(run.emitter)) {
            let Bullet { position, velocity, direction, speed, radius, .. } = bullet;
            let numbers = [position.x, position.y, velocity.x, velocity.y, direction, speed, radius];
            prop_assert!(numbers.iter().all(|number| number.is_finite()), "{bullet:?}");
        }
        run.runner.stop(run.emitter);
        run.runner.cancel(|_, _| true, |_| {});
        prop_assert_eq!((run.runner.len(), run.runner.script_memory()), (0, 0));
    }

    #[test]
    fn a_copy_runs_on_like_its_original(steps in steps(2), mirrored: bool) {
        let mut run = start(&file(&steps, ""), mirrored).unwrap();
        let mut copy = run.clone();
        advance(&mut copy, 17);
        advance(&mut run, 8);
        copy.runner.clone_from(&run.runner);
        copy.frame = run.frame;
        advance(&mut run, 25);
        advance(&mut copy, 25);
        prop_assert_eq!((copy.checksum(), copy.bullets()), (run.checksum(), run.bullets()));
    }

    #[test]
    fn near_and_clearance_agree_with_a_plain_search(count in 1..200_u32, x in 0.0..384_f32, range in 0.0..150_f32) {
        let text = format!("<shooter count='{count}' speed='$rand*9' acceleration='$index%2' sprite='orb dot'/>");
        let (mut run, point, mut found) = (Run::new(&text), vec2(x, 150.0), 0);
        let gaps: Vec<f32> = run.to(9).runner.bullets().map(|it| it.position.distance(point) - it.radius).collect();
        run.runner.near(point, range, |_| found += 1);
        prop_assert_eq!(found, gaps.iter().filter(|&&gap| gap < range).count());
        let swept = run.runner.bullets().map(|it| crate::math::distance_to_segment(point, it.position - it.velocity, it.position) - it.radius);
        prop_assert!((run.clearance(point) - swept.fold(f32::INFINITY, f32::min)).abs() < 1e-3);
    }

    #[test]
    fn a_damaged_file_runs_or_says_why_not(steps in steps(1), cuts: [Index; 2], noise in r"[<>/='$a-z0-9 ]{0,3}") {
        let text = file(&steps, "");
        let start_of_cut = cuts[0].index(text.len());
        let end_of_cut = (start_of_cut + cuts[1].index(12)).min(text.len());
        let text = format!("{}{noise}{}", &text[..start_of_cut], &text[end_of_cut..]);
        match start(&text, true) {
            Some(mut run) => advance(&mut run, 10),
            None => prop_assert!(compile(&text).1.has_errors()),
        }
    }
}
