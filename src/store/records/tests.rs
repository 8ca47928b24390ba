use std::fs;

use serde_json::{Value, json};

use super::*;
use crate::content::{Content, Difficulty};
use crate::files::{FileName, LevelKey, Location, ModId};
use crate::sim::Setup;
use crate::source::Report;
use crate::store::{Saved, Store, Timestamp};

const RELEASED: &str = include_str!("../../../tests/released/0.1/player/records.json");

fn score(ship: &str, points: u64) -> Score {
    Score {
        level: LevelKey { mod_id: ModId::Installed("mine".into()), level: "one".into() },
        ship: ship.into(),
        difficulty: Difficulty::Hard,
        level_name: "One".into(),
        player: String::new(),
        points,
        scoring: Scoring::Lasso,
        stage: 0,
        cleared: false,
        continues: 0,
        assisted: false,
        when: Timestamp::default(),
        run: None,
    }
}

fn open(store: &Store) -> Saved<Records> {
    store.open(&mut Vec::new())
}

/// The records in a file, and whether it was set aside.
fn read(json: &Value) -> (Records, bool) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("records.json"), json.to_string()).unwrap();
    let records = open(&Store::new(Some(folder.path().to_owned()))).get().clone();
    (records, folder.path().join("records.damaged.json").exists())
}

#[test]
fn each_table_keeps_its_best_ten() {
    let mut records = Records::default();
    let mut place = |score| records.add_score(score).map(|(_, place)| place);
    (1..=10).for_each(|points| assert_eq!(place(score("tulip", points * 10)), Some(0)));
    assert_eq!(place(score("tulip", 5)), None);
    assert_eq!(place(score("lance", 5)), Some(0));
    assert_eq!(place(Score { assisted: true, ..score("tulip", 999) }), Some(0));
    assert_eq!(place(score("tulip", 85)), Some(2));
    assert_eq!(records.table(&score("tulip", 0).table()).last().unwrap().points, 20);
}

#[test]
fn a_run_has_one_entry_between_continues_and_it_is_its_best() {
    let (mut records, run) = (Records::default(), Some(RunId::fresh()));
    for (points, continues) in [(10, 0), (30, 0), (20, 0), (5, 1)] {
        records.add_score(Score { run, continues, ..score("tulip", points) });
    }
    assert_eq!(Vec::from_iter(records.scores.iter().map(|score| score.points)), [30, 5]);
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the copies must really run at once")]
fn copies_that_save_at_the_same_time_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().to_owned()));
    let stage = StageKey { mod_id: ModId::BuiltIn, file: FileName::new("levels/one.xml") };
    let spell = SpellKey { stage, id: "Spell".into() };
    let play = |ship: &str| {
        let mut records = open(&store);
        for points in 1..=5 {
            let (mut score, _) = records.edit().add_score(score(ship, points)).unwrap();
            records.edit().spell_mut(&spell, "Spell").add(
                Difficulty::Hard,
                false,
                Tries { attempts: 1, captures: 0 },
            );
            assert!(records.save().is_empty());
            records.edit().set_player(&mut score, ship);
        }
        let setup = Setup { seed: u64::MAX, ship: Some(ship.into()), ..Setup::default() };
        let (level_name, scoring, assists, when, run) = Default::default();
        let saved =
            SavedCampaign { level: score(ship, 0).level, level_name, setup, scoring, assists, when, run };
        records.edit().saved_campaigns.push(saved);
        assert!(records.save().is_empty());
    };
    std::thread::scope(|scope| drop(["tulip", "lance", "halo"].map(|ship| scope.spawn(move || play(ship)))));
    let records = open(&store).get().clone();
    assert_eq!((records.scores.len(), records.saved_campaigns.len()), (15, 3));
    assert!(records.scores.iter().all(|score| score.player == score.ship));
    assert_eq!(records.spell(&spell).unwrap().tries[2].attempts, 15);
}

fn is_within(old: &Value, new: &Value) -> bool {
    old.as_object().map_or(old == new, |fields| fields.iter().all(|(name, old)| is_within(old, &new[name])))
}

#[test]
fn every_value_of_version_1_is_in_the_upgraded_records() {
    let old: Value = serde_json::from_str(RELEASED).unwrap();
    let (records, is_set_aside) = read(&old);
    let new = json!(records);
    let lists = [
        (old["scores"].clone(), &new["scores"]),
        (old["spells"].clone(), &new["spells"]),
        (json!([old["voyages"]["campaign/campaign"]]), &new["saved_campaigns"]),
        (
            old["stages_reached"].as_array().unwrap().iter().map(|s| json!({"stage": s})).collect(),
            &new["stages_reached"],
        ),
    ];
    for (old, new) in &lists {
        let (old, new) = (old.as_array().unwrap(), new.as_array().unwrap());
        assert_eq!(old.len(), new.len());
        for (old, new) in old.iter().zip(new) {
            assert!(is_within(old, new), "{old} {new}");
            assert_eq!(new["mod"], "builtin");
        }
    }
    assert_eq!((is_set_aside, read(&new).0), (false, records));
}

#[test]
fn scores_of_0_1_keep_tables_of_their_own() {
    let mut records = read(&serde_json::from_str(RELEASED).unwrap()).0;
    let (old, best) = (records.scores.clone(), records.scores[0].clone());
    for points in 1..=10 {
        let placed = records.add_score(Score { points, scoring: Scoring::Lasso, ..best.clone() });
        assert_eq!(placed.map(|(_, place)| place), Some(0));
    }
    let mut saved = json!(records);
    saved["version"] = json!(Records::VERSION);
    let records = read(&saved).0;
    assert!(records.scores.iter().filter(|score| score.scoring == Scoring::First).eq(&old));
    assert_eq!(records.best(&Table { scoring: Scoring::Lasso, ..best.table() }), Some(10));
}

#[test]
fn a_bad_value_costs_that_value_or_at_most_its_entry() {
    let old: Value = serde_json::from_str(RELEASED).unwrap();
    let whole = read(&old).0;
    type Loss = fn(&mut Records);
    let cases: [(&str, Loss); 10] = [
        ("/version", |_| {}),
        ("/scores/0/when", |records| records.scores[0].when = Timestamp::default()),
        ("/scores/0/assisted", |records| records.scores[0].assisted = true),
        ("/scores/1/points", |records| drop(records.scores.remove(1))),
        ("/scores/1/difficulty", |records| drop(records.scores.remove(1))),
        ("/scores/2", |records| drop(records.scores.remove(2))),
        ("/spells/3/tries/0", |_| {}),
        ("/spells/3/tries/1/captures", |records| records.spells[3].tries[1].captures = 0),
        ("/stages_reached", |records| records.stages_reached.clear()),
        ("/voyages/campaign~1campaign/setup/carry/lives", |r| r.saved_campaigns[0].setup.carry.lives = None),
    ];
    for (pointer, lose) in cases {
        let (mut damaged, mut expected) = (old.clone(), whole.clone());
        *damaged.pointer_mut(pointer).unwrap() = json!("lots");
        lose(&mut expected);
        assert_eq!(read(&damaged), (expected, true), "{pointer}");
    }
}

#[test]
fn a_mods_old_records_find_their_level_once_it_has_ids() {
    let spell =
        |name| json!({"stage": "levels/mine/one.xml", "name": name, "tries": [{}, {}, {"attempts": 3}, {}]});
    let score =
        json!({"level": "mine/one", "level_name": "One", "ship": "tulip", "difficulty": "hard", "points": 9});
    let mut records =
        read(&json!({"version": 1, "scores": [score], "spells": [spell("Rain"), spell("Hail")]})).0;
    let phases = r#"<phase id="Rain" spell="Drizzle"/><phase id="second" spell="Hail"/>"#;
    let text = format!(r#"<stage id="One" name="Uno"><timeline><boss>{phases}</boss></timeline></stage>"#);
    let content = Content::load(&Location::in_memory("mine/one", &text), &mut Report::default()).unwrap();
    let level = LevelKey { mod_id: ModId::Installed("mine".into()), level: "one".into() };
    records.claim(&level, &content);
    let stage = StageKey { mod_id: level.mod_id.clone(), file: content.stages[0].file.clone() };
    let attempts = |id: &str| {
        records.spell(&SpellKey { stage: stage.clone(), id: id.into() }).unwrap().tries[2].attempts
    };
    assert_eq!((["Rain", "second"].map(attempts), &records.scores[0].level), ([3, 3], &level));
}
