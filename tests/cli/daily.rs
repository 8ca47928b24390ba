//! The Daily, by its id.

use serde_json::Value;

use super::*;

#[test]
fn the_seed_picks_the_day_which_is_then_kept() {
    let desk = Desk::new();
    let arguments =
        "prove modes/daily --seed 20270214 --difficulty easy --phase 2 --margin 8 --no-spots --json";
    let proof: Value = serde_json::from_str(&desk.succeed(&Vec::from_iter(arguments.split(' ')))).unwrap();
    assert_eq!(
        (proof["name"].as_str(), proof["seed"].as_u64()),
        (Some("Daily 2027-02-14"), Some(20_270_214))
    );
    assert!(desk.path("home/days/daily-2027-02-14-easy.json").is_file());
}

#[test]
fn a_seed_that_is_no_date_is_refused() {
    let desk = Desk::new();
    for command in [&["play"][..], &["prove"], &["lab"], &["render", "--out", "a.png"]] {
        let Outcome { status, stderr, .. } =
            desk.run(&[command, &["modes/daily", "--seed", "20270230"]].concat());
        assert!(status != 0 && stderr.contains("YYYYMMDD"), "{command:?}: {stderr}");
    }
}
