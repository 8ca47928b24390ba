//! `starlash prove`, as a modder runs it.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use starlash::{Vec2, vec2};

fn starlash(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starlash"));
    command.args(arguments).current_dir(folder).env("STARLASH_HOME", folder).env_remove("DISPLAY");
    command.output().unwrap()
}

/// How a replay that verifies ends.
fn verified(folder: &Path, replay: &str) -> Value {
    let output = starlash(folder, &["replay", replay, "--verify", "--json"]);
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn scene(name: &str) -> String {
    format!("{}/tests/scenes/{name}.xml", env!("CARGO_MANIFEST_DIR"))
}

fn fault(name: &str) -> String {
    format!("{}/tests/faults/{name}.xml", env!("CARGO_MANIFEST_DIR"))
}

/// The exit status and the text.
fn prove_in_words(folder: &Path, file: &str, options: &[&str]) -> (i32, String) {
    let output = starlash(folder, &[&["prove", file], options].concat());
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// The exit status, and the JSON.
fn prove(folder: &Path, file: &str, options: &[&str]) -> (i32, Value) {
    let output = starlash(folder, &[&["prove", file, "--json"], options].concat());
    let json = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    (output.status.code().unwrap(), json)
}

fn column<'a>(json: &'a Value, list: &str, field: &str) -> Vec<&'a Value> {
    json[list].as_array().unwrap().iter().map(|row| &row[field]).collect()
}

#[test]
fn a_stage_has_a_route_that_keeps_the_clearance_that_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let (status, json) =
        prove(folder.path(), &scene("drill"), &["--record", "a.replay", "--picture", "a.png"]);
    assert_eq!((status, &json["route_found"]), (0, &true.into()));
    assert_eq!(column(&json, "phases", "name"), ["Sergeant 1", "Searchlight"]);
    assert!(column(&json, "phases", "safe_spots").iter().all(|spots| **spots == Value::Array(vec![])));
    // 150 hp at about 30 a second, in ten seconds.
    assert!((0.4..0.6).contains(&json["phases"][0]["falls"]["tulip"].as_f64().unwrap()));

    let end = verified(folder.path(), "a.replay");
    assert_eq!((&end["cleared"], &end["misses"], &end["bombs"]), (&true.into(), &0.into(), &0.into()));
    assert!(json["clearance"].as_f64().unwrap() > 8.0);
    assert!(std::fs::read(folder.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_phase_alone_lasts_its_whole_timer_and_the_verdict_never_varies() {
    let folder = tempfile::tempdir().unwrap();
    let run = |option: &[&str]| prove(folder.path(), &scene("drill"), &[&["--no-spots"], option].concat()).1;
    let (all, second) = (run(&["--alone"]), run(&["--phase", "2"]));
    assert_eq!(column(&second, "phases", "name"), ["Searchlight"]);
    assert!(column(&all, "phases", "seconds").iter().all(|seconds| seconds.as_f64().unwrap() >= 10.0));
    assert_eq!(all["phases"][1]["clearance"], second["clearance"]);
    assert_eq!(all, run(&["--alone"]));
    assert_eq!(column(&all, "phases", "outlasted"), [true, true]);
    assert_eq!((&all["beaten"], &all["phases"][0]["beaten"]), (&true.into(), &true.into()));
}

#[test]
fn the_only_doorway_is_found_and_holds_every_safe_spot() {
    let folder = tempfile::tempdir().unwrap();
    let (status, json) = prove(folder.path(), &scene("doorway"), &[]);
    let spots: Vec<[f32; 2]> = serde_json::from_value(json["phases"][0]["safe_spots"].clone()).unwrap();
    let bearing = |&[x, y]: &[f32; 2]| Vec2::direction(vec2(x, y) - vec2(192.0, 112.0));
    assert!(
        spots.contains(&[320.0, 400.0]) && spots.iter().all(|spot| (150.0..162.0).contains(&bearing(spot)))
    );
    // At the bottom of the field the doorway is 75 units wide, less a bullet and the ship.
    assert!(status == 0 && (20.0..33.0).contains(&json["clearance"].as_f64().unwrap()), "{json}");

    let (status, json) = prove(folder.path(), &scene("doorway"), &["--margin", "40", "--no-spots"]);
    assert!(status == 1 && json["dead_ends"][0]["message"].as_str().unwrap().contains("within 40 units"));
}

#[test]
fn a_closed_ring_has_no_route_and_nothing_is_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        starlash(folder.path(), &["prove", &scene("closed-ring"), "--margin", "0", "--record", "a.replay"]);
    let text = String::from_utf8(output.stdout).unwrap();
    let (_, frame) =
        text.split_once("no route found: every attempt died in phase \"closed-ring\" by frame ").unwrap();
    // The ring reaches the far corners, 376 units off, at 2 units a frame.
    assert!((184..=190).contains(&frame.trim().parse().unwrap()), "{text}");
    assert_eq!((output.status.code(), folder.path().join("a.replay").exists()), (Some(1), false));
}

#[test]
fn a_campaign_is_one_route_through_every_stage() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(scene("drill"), folder.path().join("drill.xml")).unwrap();
    let campaign = r#"<campaign name="Twice"><level src="drill.xml"/><level src="drill.xml"/></campaign>"#;
    std::fs::write(folder.path().join("twice.xml"), campaign).unwrap();
    let options = ["--margin", "3", "--no-spots", "--rating", "--runs", "2", "--record", "a.replay"];
    let (status, json) = prove(folder.path(), "twice.xml", &options);
    assert_eq!((status, &json["rating"]["runs"]), (0, &2.into()));
    assert_eq!(column(&json, "phases", "stage"), [1, 1, 2, 2]);
    assert!(column(&json, "phases", "misses").iter().all(|misses| misses.is_number()));
    assert_eq!(verified(folder.path(), "a.replay")["cleared"], true);
}

#[test]
fn the_longest_empty_time_lies_between_the_first_enemy_and_the_last() {
    let folder = tempfile::tempdir().unwrap();
    // Each crosses the field in one second, so the field is empty for 4, 1, 2 and 5 seconds.
    let wave = r#"<wave enemy="e" count="1"><path speed="6.4">0,40 384,40</path></wave>"#;
    let timeline = [4, 2, 3, 6].map(|seconds| format!(r#"<wait seconds="{seconds}"/>"#)).join(wave);
    let stage = format!(r#"<stage><enemy id="e" hp="9999"/><timeline>{timeline}</timeline></stage>"#);
    std::fs::write(folder.path().join("quiet.xml"), stage).unwrap();
    let (_, json) = prove(folder.path(), "quiet.xml", &["--margin", "0"]);
    let near = |field: &str, seconds: f64| (json["stages"][0][field].as_f64().unwrap() - seconds).abs() < 0.1;
    assert!(near("longest_empty_seconds", 2.0) && near("longest_empty_from", 7.0), "{json}");
}

#[test]
fn wrong_calls_are_refused_before_any_search() {
    let folder = tempfile::tempdir().unwrap();
    let status = |options: &[&str]| {
        starlash(folder.path(), &[&["prove", &scene("drill")], options].concat()).status.code()
    };
    for options in [&["--margin", "nan"][..], &["--picture", "a.jpg"], &["--rating", "--runs", "0"]] {
        assert_eq!(status(options), Some(2), "{options:?}");
    }
    assert_eq!(status(&["--phase", "3"]), Some(1));
}

/// The least that `prove` can be asked.
const QUICK: [&str; 3] = ["--margin", "0", "--no-spots"];

#[track_caller]
fn assert_not_proved(folder: &Path, file: &str, options: &[&str], reason: &str) {
    let (status, json) = prove(folder, file, options);
    assert_eq!(
        (status, &json["route_found"], &json["clearance"]),
        (1, &false.into(), &Value::Null),
        "{json}"
    );
    let message = json["dead_ends"][0]["message"].as_str().unwrap();
    assert!(message.starts_with("not proved") && message.contains(reason), "{message}");
}

#[test]
fn a_stopped_script_is_no_proof_and_its_line_is_named() {
    let folder = tempfile::tempdir().unwrap();
    assert_not_proved(folder.path(), &fault("stopped-script"), &[], "stopped-script.xml:1:");
    let (status, text) = prove_in_words(folder.path(), &fault("stopped-script"), &["--record", "a.replay"]);
    assert!(
        status == 1 && !text.contains("route found") && !folder.path().join("a.replay").exists(),
        "{text}"
    );
}

#[test]
fn a_limit_counts_even_if_the_route_itself_never_meets_it() {
    let folder = tempfile::tempdir().unwrap();
    let deep = r#"<action label="top"><actionRef label="top"/><wait>1</wait></action>"#;
    let late = format!(r#"<phase hp="1" seconds="4"><still/><attack after="200">{deep}</attack></phase>"#);
    std::fs::write(
        folder.path().join("late.xml"),
        format!("<stage><timeline><boss>{late}</boss></timeline></stage>"),
    )
    .unwrap();
    // The route ends the phase before then, and a ship that sits still does not.
    assert_eq!(prove(folder.path(), "late.xml", &QUICK).0, 0);
    assert_not_proved(folder.path(), "late.xml", &["--margin", "0"], "late.xml:1:");

    let on_death = format!(
        r#"<phase seconds="3"><enemy id="e" hp="1"><attack on="death">{deep}</attack></enemy>
        <familiar enemy="e" offset="0,80"/><still/></phase>"#
    );
    std::fs::write(folder.path().join("death.xml"), on_death).unwrap();
    assert_not_proved(folder.path(), "death.xml", &QUICK, "death.xml:1:");
}

#[test]
fn a_pattern_that_fires_nothing_in_its_time_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let (status, text) = prove_in_words(folder.path(), &fault("late-first-shot"), &QUICK);
    assert!(status == 0 && text.contains("nothing was fired in \"late-first-shot\"\nroute found"), "{text}");
    let (_, json) = prove(folder.path(), &scene("doorway"), &QUICK);
    assert!(json["phases"][0]["fired"].as_u64().unwrap() > 0 && json["beaten"].is_null(), "{json}");
}

#[test]
fn a_phase_whose_kill_burns_the_field_is_outlasted_but_not_beaten() {
    let folder = tempfile::tempdir().unwrap();
    let (status, text) = prove_in_words(folder.path(), &fault("escalate-unproved"), &QUICK);
    assert!(status == 0 && text.contains("can be outlasted, but no route beats it"), "{text}");
    assert!(text.contains("every attempt died") && !text.contains('%'), "{text}");
}

#[test]
fn a_phase_that_can_never_fall_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let guarded = |enemy: &str, familiar: &str| {
        format!(
            r#"hp="60"><enemy id="e" {enemy}/><familiar enemy="e" offset="0,70" shields="true" {familiar}/>"#
        )
    };
    for (phase, reason) in [
        (
            guarded(r#"invulnerable="true""#, ""),
            "the boss is shielded by an invulnerable familiar, and 60 of its 60 hp",
        ),
        (guarded(r#"hp="1""#, r#"respawn="1""#), "shielded by a familiar that respawns"),
        (guarded(r#"hp="9000""#, ""), "shielded by a familiar that fire does not destroy in time"),
        (r#"at="192,-60">"#.to_owned(), "for 100% of the timer the boss is outside the field"),
        (r#"hp="9000">"#.to_owned(), "too much health for its timer"),
    ] {
        std::fs::write(folder.path().join("a.xml"), format!(r#"<phase seconds="2" {phase}<still/></phase>"#))
            .unwrap();
        let (status, json) = prove(folder.path(), "a.xml", &QUICK);
        assert_eq!(
            (status, &json["route_found"], &json["beaten"]),
            (0, &true.into(), &false.into()),
            "{json}"
        );
        assert!(json["phases"][0]["why_not_beaten"].as_str().unwrap().contains(reason), "{json}");
    }
}

#[test]
fn fast_aimed_shots_leave_no_safe_spot_but_can_be_dodged() {
    let (status, json) =
        prove(tempfile::tempdir().unwrap().path(), &fault("tunnel-aimed"), &["--margin", "2"]);
    assert_eq!((status, &json["phases"][0]["safe_spots"]), (0, &Value::Array(vec![])), "{json}");
}

#[test]
fn a_fast_wall_with_no_gap_has_no_route() {
    let (status, json) =
        prove(tempfile::tempdir().unwrap().path(), &fault("tunnel-wall"), &["--margin", "0"]);
    assert_eq!((status, &json["phases"][0]["safe_spots"]), (1, &Value::Array(vec![])), "{json}");
    assert!(json["dead_ends"][0]["message"].as_str().unwrap().starts_with("no route found"), "{json}");
}

#[test]
fn enemies_that_never_appear_are_no_proof() {
    let folder = tempfile::tempdir().unwrap();
    assert_not_proved(folder.path(), &fault("1200-enemies"), &[], "the limit is 1,000 at once");
}

#[test]
fn a_number_that_goes_wrong_along_the_route_is_told_once() {
    let folder = tempfile::tempdir().unwrap();
    let attack = r#"<shooter count="2" speed="2/$index" interval="30"/>"#;
    std::fs::write(
        folder.path().join("a.xml"),
        format!(r#"<phase seconds="2" survival="true">{attack}</phase>"#),
    )
    .unwrap();
    let output = starlash(folder.path(), &[&["prove", "a.xml"], &QUICK[..]].concat());
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && said.matches("warning").count() == 1, "{said}");
}

#[test]
fn a_route_for_score_cracks_and_its_replay_has_the_same_score_by_source() {
    let folder = tempfile::tempdir().unwrap();
    let pattern = r#"<phase seconds="4" survival="true"><still/>
        <shooter direction="180" count="2" spread="6" speed="5" interval="2" sprite="dot"/></phase>"#;
    std::fs::write(folder.path().join("rails.xml"), pattern).unwrap();
    let options = ["--for-score", "--no-spots", "--record", "par.replay"];
    let (status, json) = prove(folder.path(), "rails.xml", &options);
    let replay = verified(folder.path(), "par.replay");
    assert!(status == 0 && json["cracks"].as_u64() > Some(0) && replay["misses"] == 0, "{json}");
    for field in ["score", "score_by", "cracks"] {
        assert_eq!(json[field], replay[field]);
    }
    let sources = replay["score_by"].as_object().unwrap().values();
    assert_eq!(sources.map(Value::as_u64).sum::<Option<u64>>(), replay["score"].as_u64());
}
