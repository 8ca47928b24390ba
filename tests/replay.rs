//! `starlash replay --verify`, on the replays of earlier releases and on fresh ones.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

/// Recorded by release 0.1, from `scenes/drill.xml`.
const DRILL: &[u8] = include_bytes!("scenes/drill.replay");

fn starlash(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starlash"));
    command.args(arguments).current_dir(folder).env("STARLASH_HOME", folder).env_remove("DISPLAY");
    command.output().unwrap()
}

/// Also shows that opening a replay writes nothing.
fn verify(bytes: &[u8]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.replay"), bytes).unwrap();
    let output = starlash(folder.path(), &["replay", "a.replay", "--verify", "--json"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    output
}

fn verified(bytes: &[u8]) -> Value {
    let output = verify(bytes);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_committed_replay_still_plays_as_it_was_recorded() {
    let json = verified(DRILL);
    assert_eq!((&json["cleared"], &json["misses"], &json["bombs"]), (&true.into(), &0.into(), &0.into()));
    assert!(["frames", "score", "ship_x", "ship_y"].iter().all(|field| json[field].as_f64().unwrap() > 0.0));
}

#[test]
fn a_replay_outlives_its_mod() {
    let folder = tempfile::tempdir().unwrap();
    let stage =
        r#"<stage><timeline><boss name="B"><phase src="rain.xml" seconds="3"/></boss></timeline></stage>"#;
    fs::write(folder.path().join("stage.xml"), stage).unwrap();
    fs::write(folder.path().join("rain.xml"), r#"<shooter direction="aim" speed="4" interval="9"/>"#)
        .unwrap();
    let output = starlash(folder.path(), &["prove", "stage.xml", "--no-spots", "--record", "a.replay"]);
    let bytes = fs::read(folder.path().join("a.replay")).unwrap_or_else(|_| panic!("{output:?}"));
    folder.close().unwrap();
    assert_eq!(verified(&bytes)["cleared"], true);
}

#[test]
fn a_damaged_file_fails_with_its_name_and_the_cause() {
    let changed = |at: usize| [&DRILL[..at], &[DRILL[at] ^ 2], &DRILL[at + 1..]].concat();
    let cases = [
        (DRILL[..DRILL.len() / 2].to_vec(), "cut short"),
        (changed(DRILL.len() / 2), "altered"),
        (changed(16), "newer Starlash"),
        (b"<stage/>".to_vec(), "not a Starlash replay"),
    ];
    for (bytes, cause) in cases {
        let output = verify(&bytes);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("a.replay") && message.contains(cause), "{message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}

#[test]
fn every_released_replay_verifies_with_its_stated_result() {
    for folder in ["released/0.1/replays", "scenes/0.1"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
        let stated: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
        assert!(stated.as_object().unwrap().len() >= 8);
        for (name, expected) in stated.as_object().unwrap() {
            let found = verified(&fs::read(folder.join(name)).unwrap());
            expected
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(field, value)| assert_eq!(&found[field], value, "{name}: {field}"));
            assert_eq!(found["official"], false, "{name}");
        }
    }
    verified(include_bytes!("released/0.1/player/replays/2026-12-25-121623-campaign.replay"));
}

#[test]
fn verifying_says_where_a_run_began_and_whether_it_is_official() {
    let folder = tempfile::tempdir().unwrap();
    let campaign = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/faults/skip-stage/campaign.xml");
    starlash(
        folder.path(),
        &[
            "prove",
            campaign,
            "--stage",
            "2",
            "--ship",
            "lance",
            "--difficulty",
            "hard",
            "--record",
            "a.replay",
        ],
    );
    let said =
        String::from_utf8(starlash(folder.path(), &["replay", "a.replay", "--verify"]).stdout).unwrap();
    assert!(
        ["on Hard", "ship Lance", "began at stage 2", "not official"].iter().all(|part| said.contains(part)),
        "{said}"
    );
    let json = verified(&fs::read(folder.path().join("a.replay")).unwrap());
    assert_eq!([&json["difficulty"], &json["ship"], &json["began"]], ["hard", "lance", "stage 2"]);
}

#[test]
fn check_names_the_line_of_what_is_bound_to_meet_a_limit() {
    let faults = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults");
    for (place, cause) in [
        ("stopped-script.xml:1:", "no wait"),
        ("forgotten-wait.xml:5:", "no wait"),
        ("1200-enemies.xml:1:", "1,000 at once"),
    ] {
        let output = starlash(&faults, &["check", "--strict", place.split(':').next().unwrap()]);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(place) && said.contains(cause), "{said}");
    }
}
