use proptest::prelude::*;

use super::*;
use crate::math::Random;
use crate::pattern::tests::seeded;
use crate::pattern::{Numbers, Scope, built_in_rules};
use crate::source::Source;

fn read(text: &str) -> Result<Formula, Diagnostic> {
    Scope::default().formula(text, &Source::new("test", text).span(0..text.len()))
}

fn value(text: &str, rank: f64) -> f64 {
    Numbers { random: Random::new(1), ..Numbers::plain(built_in_rules().0.at(rank)) }
        .value(&read(text).unwrap())
}

fn problem(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let cases = [
        (".5", 0.5),
        ("5.", 5.0),
        ("+3", 3.0),
        ("1e2", 100.0),
        ("25E-1", 2.5),
        ("2*-3", -6.0),
        ("--3", 3.0),
        ("-(-3)", 3.0),
        ("- 30", -30.0),
        ("007", 7.0),
        ("１２．５＊２", 25.0),
        ("3\u{3000}×\u{a0}−2", -6.0),
    ];
    for (text, expected) in cases {
        assert_eq!(value(text, 0.0), expected, "{text}");
    }
}

#[test]
fn signs_bind_as_in_arithmetic() {
    let cases = [
        ("2+3*4", 14.0),
        ("10-4-3", 3.0),
        ("24/4/2", 3.0),
        ("7%4*2", 6.0),
        ("-7%4", -3.0),
        ("10-$rank-(2-$RANK*4)", 9.5),
        ("1/$rank/4", 0.5),
        ("1+1 == 2", 1.0),
        ("$rank > 0.5", 0.0),
        ("$rank >= 0.5 and 1 != 2", 1.0),
        ("1 or 1 and 0", 1.0),
        ("not $rank || 2 < 1", 0.0),
    ];
    for (text, expected) in cases {
        assert_eq!(value(text, 0.5), expected, "{text}");
    }
}

#[test]
fn functions_work_in_degrees() {
    let cases = [
        ("sin(30)", 0.5),
        ("cos(120*$rank)", 0.5),
        ("sign(sin(540))", 0.0),
        ("atan2(1, -1)", 135.0),
        ("min(3, $rank) + max(3, $rank)", 3.5),
        ("floor(-$rank) + ceil($rank)*10 + round(2.5)*100", 309.0),
        ("sqrt(abs(-16)) + pow(2, 5)", 36.0),
        ("if($rank, 4, 5) + if(0, 10, 20)", 24.0),
    ];
    for (text, expected) in cases {
        assert!((value(text, 0.5) - expected).abs() < 1e-12, "{text}");
    }
}

#[test]
fn pick_takes_the_nearest_difficulty() {
    let picked = [0.0, 0.17, 0.18, 0.5, 0.53, 0.84, 0.86, 1.0].map(|rank| value("1+pick(0,10,20,30)", rank));
    assert_eq!(picked, [1.0, 1.0, 11.0, 11.0, 21.0, 21.0, 31.0, 31.0]);
}

#[test]
fn constant_parts_are_folded() {
    assert_eq!(read("360/8 - sqrt(25)").unwrap().as_constant(), Some(40.0));
    assert_eq!(read("$rank * (2+3)").unwrap().cost(), 2);
}

#[test]
fn each_rand_is_a_new_number() {
    assert_ne!(value("$rand - $rand", 0.0), 0.0);
}

#[test]
fn what_is_not_finite_counts_as_zero() {
    assert_eq!(["1/$rank", "$rank/$rank", "sqrt($rank-1)", "1%$rank"].map(|text| value(text, 0.0)), [0.0; 4]);
}

#[test]
fn mistakes_name_their_cause() {
    let cases = [
        ("1,5", "decimal comma"),
        ("2*(1,5)", "decimal comma"),
        ("sin(1,5)", "decimal comma"),
        ("", "missing"),
        ("1+", "ends too early"),
        ("(1", "never closed"),
        ("1)", "never opened"),
        ("1 2", "expected a sign"),
        ("30deg", "the only unit is s"),
        ("1.2.3", "not a number"),
        ("1e999", "too large"),
        ("$rnak", "did you mean `$rank`?"),
        ("rank", "did you mean `$rank`?"),
        ("$1", "no variable `$1` here"),
        ("min(1)", "takes 2"),
        ("sin 3", "needs brackets"),
        ("NaN", "not a number"),
    ];
    for (text, cause) in cases {
        assert!(problem(text).contains(cause), "{text}: {}", problem(text));
    }
}

#[test]
fn a_mistake_is_marked_where_it_was_typed() {
    assert_eq!(read("１＋２ * $spede").unwrap_err().span.text(), "$spede");
}

#[test]
fn brackets_nest_128_deep_and_no_deeper() {
    let nested = |depth: usize| format!("{}$rank{}", "1+2*(".repeat(depth), ")/2".repeat(depth));
    assert_eq!(value(&nested(128), 1.0), 129.0);
    assert!(problem(&nested(129)).contains("128"));
    assert!(problem(&"(".repeat(1_000_000)).contains("128"));
    assert!(
        problem(&format!("{}1{}", "pick(1,1,1,1+2*".repeat(128), ")".repeat(128))).contains("too deeply")
    );
}

#[test]
fn long_chains_need_no_deep_stack() {
    assert_eq!(value(&format!("{}1", "-".repeat(200_000)), 0.0), 1.0);
    assert_eq!(value(&format!("{}0", "$rank+".repeat(200_000)), 1.0), 200_000.0);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_a_finite_number_or_an_error(
        text in r"(\$rank|\$rand|\$|min\(|pick\(|if\(|sqrt\(|not |[-+*/%(),.<=!e ]|[0-9]{1,3}|\PC){0,16}"
    ) {
        match read(&text) {
            Ok(formula) => prop_assert!(Numbers::plain(built_in_rules().0.at(0.0)).value(&formula).is_finite()),
            Err(problem) => prop_assert!(problem.to_string().contains("help:")),
        }
    }

    #[test]
    fn folding_does_not_change_a_value(text in r"-?[1-9X]([-+*/%<]-?(\([1-9X][-+*/][1-9X]\)|[1-9X])){0,6}") {
        prop_assert_eq!(value(&text.replace('X', "$rank"), 0.3), value(&text.replace('X', "0.3"), 0.0));
    }
}
