//! `check` reports a value past a limit wherever loading can tell.

use super::Desk;

fn problems(text: &str) -> String {
    let desk = Desk::new();
    desk.write("a.xml", text);
    desk.run(&["check", "a.xml"]).stderr
}

#[test]
fn a_parameter_that_pushes_a_value_past_its_limit_is_followed_from_wherever_it_is_given() {
    let laser = r#"<shooter interval="60"><laser length="2 * $1"/></shooter>"#;
    let stage = |attack: &str, wave: &str| {
        format!(
            r#"<stage><enemy id="e"><attack {attack}>{laser}</attack></enemy>
            <timeline><wave enemy="e" {wave}/></timeline></stage>"#
        )
    };
    for level in [
        r#"<bulletml><action label="top"><actionRef label="a"><param>N</param></actionRef><wait>9</wait></action>
        <action label="a"><fire><bulletRef label="b"><param>2 * $1</param></bulletRef></fire></action>
        <bullet label="b"><laser length="$1"/></bullet></bulletml>"#
            .to_owned(),
        format!(r#"<phase params="N * $rank">{laser}</phase>"#),
        format!(r#"<phase><enemy id="e">{laser}</enemy><familiar enemy="e" params="N"/></phase>"#),
        stage(r#"params="N""#, ""),
        stage("", r#"params="N""#),
    ] {
        assert_eq!(problems(&level.replace('N', "1000")), "");
        assert!(problems(&level.replace('N', "1001")).contains("2002, past the limit of 2000"), "{level}");
    }
    assert!(problems(r#"<phase params="300000"><shooter count="$1"/></phase>"#).contains("limit of 250000"));
}

#[test]
fn enemies_that_come_in_one_frame_are_counted_together() {
    let waves = r#"<wave enemy="e" count="N" layout="line" after="5"/>"#.repeat(25);
    let familiars =
        r#"<enemy id="f"><familiar enemy="e" count="24"/></enemy><familiar enemy="f" count="N"/>"#;
    for level in [
        format!(r#"<stage><enemy id="e"/><timeline>{waves}</timeline></stage>"#),
        format!(r#"<phase><enemy id="e"/>{familiars}</phase>"#),
    ] {
        assert_eq!(problems(&level.replace('N', "40")), "");
        assert!(problems(&level.replace('N', "41")).contains("the limit is 1,000 at once"), "{level}");
    }
}
