//! What authors are told about their mistakes.

use super::*;
use crate::source::Severity;

#[track_caller]
fn assert_only(text: &str, severity: Severity, marked: &str, said: &str) {
    let (compiled, report) = compile(text);
    let [problem] = report.diagnostics() else { panic!("{text} gave:\n{report}") };
    assert_eq!((problem.severity, problem.span.text()), (severity, marked), "{problem}");
    assert!(problem.to_string().contains(said) && problem.hint.is_some(), "{problem}");
    assert_eq!(compiled.is_none(), severity == Severity::Error);
}

#[test]
fn a_bullets_index_in_what_a_whole_volley_shares_is_a_warning() {
    for shooter in ["<shooter direction='$index'/>", "<shooter><place x='$index'/></shooter>"] {
        assert_only(shooter, Severity::Warning, "$index", "once a volley");
    }
}

#[test]
fn errors_mark_their_place_and_give_a_hint() {
    let cases = [
        ("<actionRef label='tpo'/>", "tpo", "did you mean `top`?"),
        ("<fireRef label='top'/>", "top", "use <actionRef>"),
        ("<actionRef/>", "actionRef", "needs `label`"),
        ("<fire/>", "fire", "needs a <bullet>"),
        ("<repeat><action/></repeat>", "repeat", "needs a <times>"),
        ("<changeSpeed><speed>1</speed></changeSpeed>", "changeSpeed", "needs a <term>"),
        ("<wait/>", "wait", "a number is missing"),
        ("<wait>1,5</wait>", ",", "decimal comma"),
        ("<wait>$0</wait>", "$0", "from $1"),
        (
            "<fire><direction type='absolut'>1</direction><bullet/></fire>",
            "absolut",
            "did you mean `absolute`?",
        ),
        ("<shooter color='#12'/>", "#12", "#rrggbb"),
        ("<shooter direction='aimed'/>", "aimed", "did you mean `aim`?"),
        ("<shooter interval='0'/>", "0", "at least 1"),
        ("<shooter target='boss'/>", "boss", "ship or enemy"),
        ("<shooter><laser/><trail/></shooter>", "trail", "cannot be both"),
        ("<bounce walls='left roof'/>", "left roof", "`roof`"),
        ("<homing/>", "homing", "needs `turn-rate`"),
    ];
    for (steps, marked, said) in cases {
        assert_only(&file(steps, ""), Severity::Error, marked, said);
    }
    assert_only(
        "<bulletml><action label='main'/></bulletml>",
        Severity::Error,
        "bulletml",
        "no `top` action",
    );
}

#[test]
fn nothing_is_ignored_in_silence() {
    let cases = [
        ("<wiat>3</wiat>", "wiat", "did you mean `wait`?"),
        ("<shooter sped='2'/>", "sped", "did you mean `speed`?"),
        ("<shooter sprite='rise'/>", "rise", "did you mean `rice`?"),
        ("<shooter color='bleu'/>", "bleu", "did you mean `blue`?"),
        ("<shooter spin='2'/>", "spin", "without `interval`"),
        ("<shooter spread='20'/>", "spread", "without `count`"),
        ("<shooter sprite=''/>", "", "is empty"),
        ("<wait>1/0</wait>", "1/0", "division by zero"),
        ("<fire><speed>1</speed><SPEED>2</SPEED><bullet/></fire>", "SPEED", "already"),
        ("<vanish>now</vanish>", "now", "takes no text"),
        ("<action label='a'/><action label='a'/>", "a", "a second <action>"),
        ("<action label='top2'/>", "action", "does not start by itself"),
        (
            "<fire><bullet><actionRef label='top'/><action/></bullet></fire>",
            "action",
            "before the <actionRef>",
        ),
    ];
    for (steps, marked, said) in cases {
        assert_only(&file(steps, ""), Severity::Warning, marked, said);
    }
    assert_only(&file("", "<bullet/>"), Severity::Warning, "bullet", "never runs");
}

#[test]
fn one_run_reports_every_problem() {
    let (_, report) =
        compile(&file("<wait>x</wait><fire/><actionRef label='no'/>", "<bullet label='b' scale='1+'/>"));
    assert_eq!(report.error_count(), 4);
}

#[test]
fn the_deepest_nesting_compiles_and_runs() {
    let depth = crate::source::MAX_DEPTH - 1;
    let mut run = Run::new(&("<shooter>".repeat(depth) + &"</shooter>".repeat(depth)));
    assert_eq!(run.to(200).runner.len(), depth);
}
