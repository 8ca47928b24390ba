//! Constants, variables, named parameters, and what scripts read of the fight.

use super::*;
use crate::content::{Difficulty, with_overrides};

const HERE: &str = "<path>192,100<hold/></path>";

#[test]
fn a_variable_belongs_to_what_declares_it() {
    let count = |name: &str| format!("<set name='{name}' to='${name} + 1'/><log>${name}</log>");
    let steps = format!("<var name='run'/>{}{}{}<wait>10</wait>", count("run"), count("own"), count("all"));
    let enemy = format!(
        "<var name='all' value='100'/><enemy id='e'><var name='own' value='10'/>{}</enemy>",
        attack("loop='true'", &steps)
    );
    let mut world = scene(&enemy, &format!("<wave enemy='e' count='2' every='0'>{HERE}</wave>"));
    assert_eq!(logged(&mut world, 11, IDLE), [1, 11, 101, 1, 11, 102, 1, 12, 103, 1, 12, 104].map(f64::from));
    assert_eq!(world.variables().collect::<Vec<_>>(), [("$all", 104.0)]);
    assert_eq!(world.variables_of(&world.enemies()[1]).collect::<Vec<_>>(), [("$own", 12.0)]);
}

#[test]
fn a_phases_variables_start_afresh_and_a_stages_go_on() {
    let steps = "<set name='own' to='$own + 1'/><set name='all' to='$all + 1'/><log>$own * 10 + $all</log><wait>999</wait>";
    let boss = format!(
        "<boss><phase frames='5'><var name='own'/>{}</phase></boss><wait until='boss'/>",
        attack("", steps)
    );
    let mut world = scene("<var name='all'/>", &format!("<repeat times='2'>{boss}</repeat>"));
    assert_eq!(logged(&mut world, 700, IDLE), [11.0, 12.0]);
}

#[test]
fn a_bullet_keeps_its_actions_variables_and_outlives_its_enemys() {
    let bullet = "<shooter speed='0'><action><wait>200</wait><log>$step * 10 + $own</log></action></shooter>";
    let steps = format!(
        "<repeat times='2'><var name='step' value='$loop.count'/>{bullet}</repeat><set name='own' to='7'/>"
    );
    let enemies = format!(
        "<enemy id='e' fuse='5'><var name='own'/>{}</enemy><enemy id='f' fuse='1'/>",
        attack("", &steps)
    );
    // So many others come and go meanwhile that the forgotten are swept out.
    let mut world =
        scene(&enemies, &format!("<wave enemy='e'>{HERE}</wave><wave enemy='f' count='150' every='1'/>"));
    let mut values = logged(&mut world, 300, IDLE);
    values.sort_by(f64::total_cmp);
    assert_eq!(values, [17.0, 27.0]);
}

#[test]
fn a_constant_is_worked_out_once() {
    let constants = "<const name='arms' value='pick(3, 4, 5, 6)'/><const name='luck' value='$rand'/><const name='Both'>$arms * 2</const>";
    let setup = Setup { difficulty: Difficulty::Hard, ..Setup::default() };
    let values = logged(
        &mut stage_with(constants, "<log>$both</log><log>$luck</log><log>$luck</log>", setup),
        1,
        IDLE,
    );
    assert!(values[0] == 10.0 && values[1] == values[2] && values[1] > 0.0, "{values:?}");
}

#[test]
fn parameters_are_passed_by_name_or_by_place_and_have_defaults() {
    let shared = "<action label='say' takes='a b=pick(1, 2, 3, 4) + 1, c=1s'><log>$a * 10000 + $b * 100 + $c</log></action>
        <bullet label='shot' takes='pace=4'><speed>$pace</speed><action><log>$pace</log></action></bullet>
        <fire label='gun' takes='pace'><bulletRef label='shot' pace='$pace * 2'/></fire>";
    let steps = "<actionRef label='say' a='5'/><actionRef label='say' c='9'><param>6</param><param>7</param></actionRef>
        <fire><bulletRef label='shot'/></fire><wait>1</wait><fireRef label='gun' pace='3'/>";
    let top =
        "<attack params='8'><action label='top' takes='a b=2'><log>$a * 10 + $b</log></action></attack>";
    let mut world = scene(
        &format!("{shared}<enemy id='e'>{}{top}</enemy>", attack("", steps)),
        &format!("<wave enemy='e'>{HERE}</wave>"),
    );
    assert_eq!(logged(&mut world, 3, IDLE), [50360, 60709, 82, 4, 6].map(f64::from));
}

#[test]
fn a_loop_knows_its_first_and_last_round() {
    let steps = "<repeat times='3'><log>$loop.first * 10 + $loop.last</log></repeat>";
    assert_eq!(logged(&mut post("", &attack("", steps), "192,100"), 1, IDLE), [10.0, 0.0, 1.0]);
}

#[test]
fn scripts_read_the_fight() {
    let steps = "<log>$health</log><log>$familiars</log><log>$phase.left</log>
        <await until='$familiars == 0'/><await until='$health &lt; 0.5'/><log>$ship.bombs</log><log>$stage.bombs</log>
        <await until='$ship.focus'/><log>$stage.misses</log><wait>9999</wait>";
    let inside = format!("<still/><familiar enemy='e' count='2'/>{}", attack("", steps));
    let mut world = duel("<enemy id='e' hp='1'/>", "hp='200' frames='2000'", &inside);
    assert_eq!(logged(&mut world, 30, IDLE), [1.0, 2.0, 1999.0]);
    assert_eq!(logged(&mut world, 150, BOMB), [2.0, 1.0]);
    assert_eq!(logged(&mut world, 1, Input::holding(Buttons::FOCUS)), [0.0]);
}

#[test]
fn an_attack_runs_while_its_condition_holds() {
    let steps = "<log>1</log><wait>10</wait>";
    let attacks =
        [attack("if='$health > 0.5'", steps), attack("if='$health &lt;= 0.5'", &steps.replace('1', "2"))]
            .concat();
    let mut world = duel("", "", &attacks);
    assert_eq!(logged(&mut world, 15, IDLE), [1.0, 1.0]);
    world.set_boss_health(0.4);
    world.step(IDLE);
    assert_eq!(logged(&mut world, 40, IDLE), [2.0, 2.0]);
}

#[test]
fn a_wrong_name_is_an_error_that_helps() {
    let cases = [
        ("<var name='heat'/>", "<log>$haet</log>", "did you mean `$heat`?"),
        ("<var name='heat'/>", "<set name='haet' to='1'/>", "did you mean `heat`?"),
        ("<var name='speed'/>", "", "`$speed` is built in"),
        ("<action label='a' takes='health'/>", "", "`$health` is built in"),
        ("<var name='a'/><const name='A' value='1'/>", "", "declared twice"),
        ("<var name='my-var'/>", "", "cannot be a name"),
        ("<const name='a' value='1'/>", "<set name='a' to='2'/>", "cannot be set"),
        ("<enemy id='e'><var name='own'/></enemy>", "<log>$own</log>", "no variable `$own` here"),
        ("", "<log>$age</log>", "only a pattern's own numbers"),
        (
            "<action label='a' takes='count'/><action label='b'><actionRef label='a' cuont='1'/></action>",
            "",
            "did you mean `count`?",
        ),
        ("<var name='a'/>", "<await until='$a'/>", "nothing changes what this condition reads"),
        ("", "<wait frames='1.5'/>", "not a whole number"),
    ];
    for (definitions, timeline, said) in cases {
        let problems = problems_of(definitions, timeline);
        assert!(problems.contains(said), "{said}: {problems}");
    }
}

#[test]
fn a_stages_formula_has_a_limit_on_its_length() {
    let problems = problems_of("", &format!("<cancel if='{}1'/>", "$rand + ".repeat(600)));
    assert!(problems.contains("more than 1,000 numbers and signs"), "{problems}");
}

#[test]
fn constants_made_of_constants_stay_small() {
    let doubled = (1..200).map(|at| format!("<const name='c{at}' value='($c{0} + $c{0}) / 2'/>", at - 1));
    let constants = format!("<const name='c0' value='1 + $rank'/>{}", doubled.collect::<String>());
    assert_eq!(logged(&mut scene(&constants, "<log>$c199</log>"), 1, IDLE), [1.35]);
}

#[test]
fn an_override_takes_the_place_of_a_value() {
    let stage = "<stage><const name='a' value='1'/><var name='b' value='$a'/><timeline><log>$b</log></timeline></stage>";
    let with = |given: &str| with_overrides(Location::in_memory("scene", stage), &[given.to_owned()]);
    assert_eq!(logged(&mut world_of(&with("A=2s"), Setup::default()), 1, IDLE), [120.0]);
    let mut report = Report::default();
    assert!(Content::load(&with("c=1"), &mut report).is_none());
    assert!(report.to_string().contains("no <const> or <var> is called `c`"), "{report}");
}
