//! Patterns that would run away.

use super::*;

fn runaway(text: &str) -> Run {
    Run::unchecked(text, Repeat::Linger)
}

/// The line and the message of each warning at load.
fn forecasts(text: &str) -> Vec<(usize, String)> {
    compile(text)
        .1
        .diagnostics()
        .iter()
        .map(|warning| (warning.span.line(), warning.message.clone()))
        .collect()
}

impl Run {
    /// The kind and line of each fault so far.
    fn faults(&self) -> Vec<(FaultKind, usize)> {
        self.faults.iter().map(|fault| (fault.kind, fault.diagnostic(&self.program).span.line())).collect()
    }
}

#[test]
fn a_huge_repeat_is_stopped_at_its_line_and_the_rest_goes_on() {
    let steps =
        format!("\n<repeat><times>1e12</times>\n<repeat><times>3</times>{}</repeat></repeat>", marker("0"));
    let mut run = runaway(&file(&steps, "<shooter interval='2'/>"));
    assert_eq!(run.firing_frames(5), [1, 3, 5]);
    assert_eq!(run.faults(), [(FaultKind::TooManySteps, 2)]);
}

#[test]
fn recursion_with_no_wait_is_stopped_and_does_not_loop() {
    let text = file("\n\n<actionRef label='top'/><vanish/>", "");
    let mut run = Run::unchecked(&text, Repeat::Loop);
    assert_eq!(run.to(300).faults(), [(FaultKind::TooManySteps, 3)]);
    assert!(!run.runner.is_running(run.emitter));
}

#[test]
fn many_runaways_share_one_budget() {
    let spin = "<repeat><times>1e9</times><wait>0</wait></repeat>";
    let mut run = runaway(&format!("<shooter count='5000'><action>{spin}</action></shooter>"));
    assert_eq!(run.to(3).faults(), [(FaultKind::TooManySteps, 1)]);
    assert_eq!(run.runner.len(), 5000);
}

#[test]
fn a_huge_volley_is_stopped() {
    for attributes in ["count='1e9'", "layers='1e9'", "count='1e9' layers='1e9'"] {
        let mut run = runaway(&format!("<shooter {attributes}/>"));
        assert_eq!((run.to(1).faults(), run.runner.len()), (vec![(FaultKind::TooManySteps, 1)], 0));
    }
    assert!(runaway("<shooter count='1e12' layers='0'/>").to(1).runner.is_empty());
}

#[test]
fn calls_that_must_return_have_a_depth_limit() {
    let depth = |calls: u32| {
        let rest = format!(
            "<action label='a'><if><cond>$1 > 1</cond><then>\n<actionRef label='a'><param>$1-1</param></actionRef></then></if>{}</action>",
            marker("0")
        );
        let mut run = runaway(&file(
            &format!("<actionRef label='a'><param>{calls}</param></actionRef><vanish/>"),
            &rest,
        ));
        (run.to(1).faults(), run.runner.len())
    };
    assert_eq!(depth(128), (vec![], 128));
    assert_eq!(depth(129), (vec![(FaultKind::TooDeep, 2)], 0));
}

#[test]
fn endless_actions_run_in_constant_memory() {
    let again = "<actionRef label='top'><param>$1+1</param></actionRef>";
    let shapes = [
        format!("<wait>1</wait>{again}"),
        format!("<wait>1</wait>{again}<vanish/>"),
        format!("<repeat><times>3</times><action><wait>1</wait>{again}</action></repeat>"),
        format!("<wait>1</wait><if><cond>$1</cond><then>{again}</then><else><vanish/></else></if>"),
        "<wait>1</wait><actionRef label='other'/><vanish/>".to_owned(),
    ];
    for steps in shapes {
        let mut run = runaway(&file(&steps, &format!("<action label='other'>{again}<vanish/></action>")));
        let early = run.to(10).runner.script_memory();
        assert_eq!(run.to(20_000).runner.script_memory(), early, "{steps}");
        assert!(run.faults.is_empty() && run.runner.is_running(run.emitter), "{steps}");
    }
}

#[test]
fn shots_past_the_limit_are_dropped_with_one_warning() {
    let mut run = runaway("<shooter count='100000' interval='1'/>");
    assert_eq!(run.to(5).faults(), [(FaultKind::TooManyBullets, 1)]);
    // The emitter takes one place.
    assert_eq!(run.runner.len(), 249_999);
    let mut run = runaway("<shooter count='2001'><laser/></shooter>");
    assert_eq!((run.to(1).faults(), run.runner.len()), (vec![(FaultKind::TooManyLasers, 1)], 2000));
}

#[test]
fn too_many_riders_stop_the_script_that_fires_them() {
    let mut run = runaway(&format!("<shooter count='9000'>{}</shooter>", "<shooter delay='9'/>".repeat(100)));
    assert_eq!((run.to(1).faults(), run.runner.len()), (vec![(FaultKind::OutOfMemory, 1)], 0));
}

#[test]
fn a_number_that_is_not_finite_counts_as_zero_with_a_warning() {
    let mut run =
        Run::top("\n<fire><direction>0/($rank-0.5)</direction><speed>1/($rank-0.5)</speed><bullet/></fire>");
    assert_eq!(run.to(3).faults(), [(FaultKind::NotFinite, 2)]);
    assert!(!run.faults[0].is_limit());
    assert_eq!((run.first().position, run.first().direction), (START, 90.0));
}

#[test]
fn a_script_that_was_stopped_costs_next_to_nothing_on_the_next_bullet() {
    let mut run = runaway(include_str!("../../../tests/faults/forgotten-wait.xml"));
    assert!(run.to(2).outcome.steps > 2_000_000);
    assert!((3..60).all(|frame| run.to(frame).outcome.steps < 1000));
    assert_eq!(run.runner.len(), 5 * 59);
}

#[test]
fn a_limit_that_is_bound_to_be_met_is_told_at_load() {
    let calls: String = (0..130)
        .map(|n| format!("<action label='a{n}'><actionRef label='a{}'/><vanish/></action>", n + 1))
        .collect();
    let cases = [
        (file("<shooter/>\n<actionRef label='top'/>", ""), "calls itself for ever"),
        (
            file(
                "<wait>9</wait><actionRef label='a'/>",
                "<action label='a'><wait>pick(1,1,1,0)</wait><actionRef label='b'/></action><action label='b'>\n<actionRef label='a'/></action>",
            ),
            "calls itself for ever",
        ),
        (
            file(
                "<wait>1</wait>\n<repeat><times>2000</times><repeat><times>2000</times><charge/></repeat></repeat>",
                "",
            ),
            "will be stopped",
        ),
        (file("\n<repeat><times>600</times><shooter count='500'/></repeat>", ""), "250,000 live bullets"),
        (file("\n<shooter count='pick(1, 1, 2001, 1)'><laser/></shooter>", ""), "2,000 live lasers"),
        (file("", &format!("\n{calls}<action label='a130'/>")), "128 deep"),
        (file("\n<shooter scale='20 * $rand + 1'/>", ""), "limit of 16"),
        (file("\n<shooter speed='2e6'/>", ""), "limit of 1000000"),
        (file("\n<shooter><laser width='500'/></shooter>", ""), "limit of 400"),
        (file("\n<shooter><laser length='2500'/></shooter>", ""), "limit of 2000"),
        (file("\n<shooter><trail length='121'/></shooter>", ""), "limit of 120"),
        (file(&format!("\n{}", turn("absolute", 0.0, 2e9)), ""), "limit of 1000000000"),
        (file("\n<shooter speed='1 / $rank'/>", ""), "no finite value"),
    ];
    for (text, expected) in cases {
        let found = forecasts(&text);
        assert!(matches!(&found[..], [(2, message)] if message.contains(expected)), "{expected}: {found:?}");
    }
}

#[test]
fn recursion_that_may_wait_or_end_is_not_warned_of() {
    let again = "<actionRef label='top'/>";
    for steps in [
        format!("<wait>1</wait>{again}"),
        format!("<wait>$age</wait>{again}"),
        format!("<shooter interval='5' volleys='2'/>{again}"),
        format!("<if><cond>$rand > 0.5</cond><then>{again}</then></if>"),
        format!("<if><cond>$age</cond><then/><else><wait>2</wait></else></if>{again}"),
    ] {
        assert_eq!(forecasts(&file(&steps, "")), [], "{steps}");
    }
}
