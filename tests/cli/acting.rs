//! The tools, on levels with variables and branches.

use serde_json::{Value, json};

use super::*;

const BRANCHES: &str = r#"<stage><const name="secret" value="0"/><enemy id="e" harmless="true"/><timeline>
  <wave enemy="e" count="3" every="1"/>
  <wave enemy="e" count="10" every="1" if="$secret"/>
  <boss><phase name="Plain" frames="30"/>
    <phase name="Hidden" frames="30" if="$secret"/></boss></timeline></stage>"#;

#[test]
fn prove_lists_what_its_route_never_reached_and_a_replay_keeps_what_was_set() {
    let desk = Desk::new();
    desk.write("a.xml", BRANCHES);
    let prove =
        |more: &[&str]| desk.succeed(&[&["prove", "a.xml", "--no-spots", "--margin", "1"], more].concat());
    let verdict =
        |more: &[&str]| serde_json::from_str::<Value>(&prove(&[&["--json"], more].concat())).unwrap();
    let plain = verdict(&[]);
    let lines: Vec<&Value> =
        plain["unreached"].as_array().unwrap().iter().map(|part| &part["line"]).collect();
    assert_eq!((lines, &plain["stages"][0]["enemies"]), (vec![&json!(3), &json!(5)], &json!(3)));
    assert!(prove(&[]).contains("never reached: <phase> \"Hidden\" at a.xml:5"));

    let secret = verdict(&["--set", "secret=1", "--record", "a.replay"]);
    assert_eq!((&secret["unreached"], &secret["stages"][0]["enemies"]), (&json!([]), &json!(13)));
    desk.succeed(&["replay", "--verify", "a.replay"]);
    let misspelt = desk.run(&["prove", "a.xml", "--set", "secert=1"]);
    assert!(
        misspelt.status == 1 && misspelt.stderr.contains("did you mean `secret`?"),
        "{}",
        misspelt.stderr
    );
}

#[test]
fn trace_takes_a_phase_and_prints_its_logs() {
    let desk = Desk::new();
    let steps = r#"<action label="top"><moveTo x="92" frames="10" ease="none"/><log>$x</log><wait>99</wait></action>"#;
    desk.write("bare.xml", format!("<bulletml>{steps}</bulletml>"));
    desk.write("phase.xml", format!("<phase><still/><attack>{steps}</attack></phase>"));
    for file in ["bare.xml", "phase.xml"] {
        let Outcome { stdout, stderr, .. } = desk.run(&["trace", file, "--frames", "12", "--every", "6"]);
        assert!(
            stdout.contains("\n6,emitter,142.0000,112.0000,") && stdout.contains("\n12,emitter,92.0000,"),
            "{stdout}"
        );
        assert_eq!(stderr, "frame 11: $x = 92\n");
    }
}
