//! Patterns that would run away.

use super::*;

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
    let mut run = Run::new(&file(&steps, "<shooter interval='2'/>"));
    assert_eq!(run.firing_frames(5), [1, 3, 5]);
    assert_eq!(run.faults(), [(FaultKind::TooManySteps, 2)]);
}

#[test]
fn recursion_with_no_wait_is_stopped_and_does_not_loop() {
    let text = file("\n\n<actionRef label='top'/><vanish/>", "");
    let mut run = Run::launched(&text, Launch { repeat: Repeat::Loop, ..Launch::default() });
    assert_eq!(run.to(300).faults(), [(FaultKind::TooManySteps, 3)]);
    assert!(!run.runner.is_running(run.emitter));
}

#[test]
fn many_runaways_share_one_budget() {
    let spin = "<repeat><times>1e9</times><wait>0</wait></repeat>";
    let mut run = Run::new(&format!("<shooter count='5000'><action>{spin}</action></shooter>"));
    assert_eq!(run.to(3).faults(), [(FaultKind::TooManySteps, 1)]);
    assert_eq!(run.runner.len(), 5000);
}

#[test]
fn a_huge_volley_is_stopped() {
    for attributes in ["count='1e9'", "layers='1e9'", "count='1e9' layers='1e9'"] {
        let mut run = Run::new(&format!("<shooter {attributes}/>"));
        assert_eq!((run.to(1).faults(), run.runner.len()), (vec![(FaultKind::TooManySteps, 1)], 0));
    }
    assert!(Run::new("<shooter count='1e12' layers='0'/>").to(1).runner.is_empty());
}

#[test]
fn calls_that_must_return_have_a_depth_limit() {
    let depth = |calls: u32| {
        let rest = format!(
            "<action label='a'><if><cond>$1 > 1</cond><then>\n<actionRef label='a'><param>$1-1</param></actionRef></then></if>{}</action>",
            marker("0")
        );
        let mut run = Run::new(&file(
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
        let mut run = Run::new(&file(&steps, &format!("<action label='other'>{again}<vanish/></action>")));
        let early = run.to(10).runner.script_memory();
        assert_eq!(run.to(20_000).runner.script_memory(), early, "{steps}");
        assert!(run.faults.is_empty() && run.runner.is_running(run.emitter), "{steps}");
    }
}

#[test]
fn shots_past_the_limit_are_dropped_with_one_warning() {
    let mut run = Run::new("<shooter count='100000' interval='1'/>");
    assert_eq!(run.to(5).faults(), [(FaultKind::TooManyBullets, 1)]);
    // The emitter takes one place.
    assert_eq!(run.runner.len(), MAX_BULLETS - 1);
    let mut run = Run::new("<shooter count='2001'><laser/></shooter>");
    assert_eq!((run.to(1).faults(), run.runner.len()), (vec![(FaultKind::TooManyLasers, 1)], 2000));
}

#[test]
fn too_many_riders_stop_the_script_that_fires_them() {
    let mut run =
        Run::new(&format!("<shooter count='9000'>{}</shooter>", "<shooter delay='9'/>".repeat(100)));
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
