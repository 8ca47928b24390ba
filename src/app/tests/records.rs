//! Whose records a run enters, and that none is lost.

use std::fs;
use std::path::{Path, PathBuf};

use macroquad::input::KeyCode::*;
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::{CAMPAIGN, Harness, home, stage, write};
use crate::app::{Gameplay, Level, Plan};
use crate::content::Difficulty;
use crate::files::ModId;
use crate::input::{Action, Control, PadButton};
use crate::sim::{Carry, Setup};
use crate::store::{Records, Scoring, Store, Tries, read_replay};

fn sample(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn copy(from: &str, to: &Path) {
    for file in WalkDir::new(sample(from)).into_iter().flatten().filter(|entry| entry.path().is_file()) {
        let copy = to.join(file.path().strip_prefix(sample(from)).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read(file.path()).unwrap()).unwrap();
    }
}

impl Harness {
    fn plan(&self, file: impl AsRef<Path>, setup: Setup) -> Plan {
        let level = Level::load(&self.app.game.places.locate(file.as_ref()).unwrap()).unwrap();
        Plan { keeps_seed: true, ..Plan::new(level, setup) }
    }

    /// As `starlash play` would.
    fn start(&mut self, plan: Plan) {
        let gameplay = Gameplay::new(plan, &mut self.app.game);
        self.app.screens.push(Box::new(gameplay));
    }

    /// Plays until a text shows, and then starts the game again.
    fn play_until(mut self, file: impl AsRef<Path>, setup: Setup, text: &str) -> Self {
        self.start(self.plan(file, setup));
        self.until(text);
        self.restart()
    }

    /// What a game that was killed now would find.
    fn on_disk(&self) -> Records {
        Store::new(Some(self.home.clone())).open::<Records>(&mut Vec::new()).get().clone()
    }

    /// Resumes a row of the list, and gives the name of the stage that it is in.
    fn resume(&mut self, row: usize) -> String {
        self.keys(&[Enter]);
        self.choose(row);
        self.run().world.stage().name.clone()
    }
}

#[test]
fn two_mods_with_one_id_have_their_own_tables_and_saved_campaigns() {
    let home = home();
    let mut harness = Harness::new(home.path());
    for name in ["alice", "bob"] {
        let campaign = sample(&format!("tests/faults/same-id/{name}/campaign.xml"));
        harness = harness.play_until(campaign, Setup::default(), "Stage Clear");
    }
    let records = harness.on_disk();
    let [alice, bob] = records.scores() else { panic!("{records:?}") };
    assert_ne!(alice.table(), bob.table());
    assert_eq!(harness.resume(1), "Alice two");
    assert_eq!(harness.restart().resume(0), "Bob two");
}

#[test]
fn a_mod_in_the_campaigns_folder_takes_neither_its_place_nor_its_records() {
    let home = tempfile::tempdir().unwrap();
    copy("tests/released/0.1/player", home.path());
    copy("tests/faults/same-id/alice", &home.path().join("levels/campaign"));
    let harness = Harness::as_released(home.path());
    let before = harness.on_disk();
    let mut harness = harness.play_until("local:campaign/campaign", Setup::default(), "Stage Clear");
    let after = harness.on_disk();
    let own = after.scores().iter().filter(|score| score.level.mod_id == ModId::BuiltIn);
    assert!(own.eq(before.scores()) && after.scores().len() == before.scores().len() + 1);
    assert_eq!((&after.saved_campaigns[0], after.saved_campaigns.len()), (&before.saved_campaigns[0], 2));
    harness.keys(&[Down]);
    harness.start_campaign();
    assert_eq!(harness.run().world.content().name, "Starlash");
}

#[test]
fn only_faithful_copies_of_the_built_in_files_enter_its_tables() {
    let home = tempfile::tempdir().unwrap();
    copy("levels/patterns", &home.path().join("levels/patterns"));
    let (harness, ring) = (Harness::as_released(home.path()), home.path().join("levels/patterns/ring.xml"));
    let mods = || {
        [&ring, Path::new("patterns/ring")].map(|file| harness.plan(file, Setup::default()).level.key.mod_id)
    };
    let alter = |name: &str| write(home.path(), name, &(fs::read_to_string(sample(name)).unwrap() + "\n"));
    let copy = ModId::Installed("patterns".into());
    assert_eq!(mods(), [ModId::BuiltIn, ModId::BuiltIn]);
    alter("levels/patterns/ring.xml");
    assert_eq!(mods(), [copy.clone(), ModId::BuiltIn]);
    alter("assets/rules.toml");
    assert_eq!(mods(), [copy, ModId::Altered]);
}

#[test]
fn an_added_or_altered_ship_keeps_only_its_own_runs_out_of_the_built_in_tables() {
    let home = tempfile::tempdir().unwrap();
    let lance = fs::read_to_string(sample("assets/ships/lance.xml")).unwrap();
    write(home.path(), "assets/ships/kite.xml", &lance);
    write(home.path(), "assets/ships/lance.xml", &(lance + "\n"));
    let level = Harness::as_released(home.path()).plan("patterns/ring", Setup::default()).level;
    let mod_of = |ship| level.score_table(level.ship(Some(ship)), Difficulty::Normal).level.mod_id;
    assert_eq!(["tulip", "kite", "lance"].map(mod_of), [ModId::BuiltIn, ModId::Altered, ModId::Altered]);
}

#[test]
fn an_assisted_score_never_pushes_out_an_honest_one() {
    let home = home();
    fs::write(
        home.path().join("records.json"),
        include_str!("../../../tests/faults/records-ten-honest.json"),
    )
    .unwrap();
    let setup = Setup { invincible: true, ..Setup::default() };
    let harness =
        Harness::new(home.path()).play_until(sample("tests/faults/leak/quick.xml"), setup, "Results");
    let records = harness.on_disk();
    let (assisted, honest): (Vec<_>, Vec<_>) = records.scores().iter().partition(|score| score.assisted);
    assert_eq!((assisted.len(), honest.len(), honest[9].player.as_str()), (1, 10, "ME9"));
    assert_eq!(assisted[0].level, honest[9].level);
}

#[test]
fn slowed_play_chosen_power_and_a_late_start_are_kept_apart_with_their_captures() {
    let powered = Setup { carry: Carry { power: Some(9), ..Carry::default() }, ..Setup::default() };
    for (speed, setup) in
        [(0.9, Setup::default()), (1.0, powered), (1.0, Setup { stage: 1, ..Setup::default() })]
    {
        let home = home();
        let mut harness = Harness::new(home.path());
        harness.app.game.settings.edit().game_speed = speed;
        harness.start(harness.plan("campaign/little", setup));
        harness.wait(1);
        harness.set(Control::key(Z), true);
        harness.until("Dawn came.");
        let records = harness.on_disk();
        assert!(matches!(records.scores(), [score] if score.assisted && score.cleared));
        let tries = [false, true].map(|assisted| records.spells()[0].tries(Difficulty::Normal, assisted));
        assert_eq!(tries, [Tries::default(), Tries { attempts: 1, captures: 1 }]);
    }
}

#[test]
fn a_new_run_replaces_no_saved_campaign_and_a_resumed_one_is_honest() {
    let home = home();
    let mut harness = Harness::new(home.path());
    for difficulty in [Difficulty::Easy, Difficulty::Hard] {
        harness =
            harness.play_until("campaign/little", Setup { difficulty, ..Setup::default() }, "Stage Clear");
    }
    harness.expect("2 saved");
    assert_eq!(
        (harness.resume(1).as_str(), harness.run().world.setup().difficulty),
        ("Second", Difficulty::Easy)
    );
    harness.until("Dawn came.");
    let records = harness.on_disk();
    let scores = records.scores().iter().map(|score| (score.difficulty, score.cleared, score.assisted));
    let mut scores = Vec::from_iter(scores);
    scores.sort();
    assert_eq!(scores, [(Difficulty::Easy, true, false), (Difficulty::Hard, false, false)]);
    assert!(matches!(&records.saved_campaigns[..], [left] if left.setup.difficulty == Difficulty::Hard));
    assert!(!read_replay(&home.path().join("replays/last-run.replay")).unwrap().header.is_assisted());
}

#[test]
fn a_saved_campaign_outlasts_its_files_and_is_discarded_only_after_a_question() {
    let home = home();
    let mut harness =
        Harness::new(home.path()).play_until("campaign/little", Setup::default(), "Stage Clear");
    fs::remove_file(home.path().join("levels/campaign/little.xml")).unwrap();
    harness.keys(&[Enter, Enter]);
    harness.expect("no longer where it was");
    harness.keys(&[C, Enter]);
    assert_eq!(harness.on_disk().saved_campaigns.len(), 1);
    harness.keys(&[C, Down, Enter]);
    assert!(harness.on_disk().saved_campaigns.is_empty() && harness.shows("Music Room"));
}

#[test]
fn a_score_is_on_disk_at_a_game_over_and_after_quitting() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.lose_doom();
    let lost = harness.run().world.score();
    assert_eq!(harness.on_disk().scores()[0].points, lost);
    harness.wait(31);
    harness.keys(&[Enter]);
    while harness.run().world.score() == 0 {
        harness.wait(1);
    }
    let quit = harness.run().world.score();
    harness.app.close();
    let records = harness.on_disk();
    assert_eq!(
        Vec::from_iter(records.scores().iter().map(|s| (s.points, s.continues))),
        [(lost, 0), (quit, 1)]
    );
}

#[test]
fn neither_practice_nor_an_abandoned_retry_replaces_the_last_run() {
    let home = home();
    let frames = |name: &str| read_replay(&home.path().join("replays").join(name)).unwrap().inputs().len();
    let mut harness = Harness::new(home.path());
    harness.lose_doom();
    let lost = harness.run().world.frame() as usize;
    harness.wait(31);
    harness.choose(1);
    harness.wait(70);
    let mut harness = harness.restart();
    harness.choose(2);
    harness.keys(&[Enter, Enter]);
    harness.wait(99);
    harness.app.close();
    assert_eq!(["last-run.replay", "last-practice.replay"].map(frames), [lost, 100]);
}

#[test]
fn a_retry_is_recorded_beside_a_finished_recording() {
    let home = home();
    write(home.path(), "out-2.replay", "from another day");
    let mut harness = Harness::new(home.path());
    harness.start(Plan {
        record: Some(home.path().join("out.replay")),
        ..harness.plan("doom", Setup::default())
    });
    harness.until("Game Over");
    harness.wait(31);
    harness.choose(1);
    harness.wait(9);
    harness.app.close();
    let end = |name: &str| read_replay(&home.path().join(name)).unwrap().verify().unwrap();
    assert_eq!((end("out.replay").is_over(), end("out-3.replay").frame()), (true, 10));
    assert_eq!(fs::read(home.path().join("out-2.replay")).unwrap(), b"from another day");
}

#[test]
fn what_release_0_1_stored_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    copy("tests/released/0.1/player", home.path());
    let mut harness = Harness::as_released(home.path());
    assert!(!harness.shows("set aside"));
    harness.choose(7);
    harness.expect("61,234,560");
    harness.expect("VERSION 0.1");
    harness.keys(&[Right]);
    harness.expect("Festoon Sign: Lighting-Up Time\n–\n2 / 5");
    let mut harness = harness.restart();
    harness.choose(4);
    harness.expect("Festoon Sign");
    let mut harness = harness.restart();
    harness.resume(0);
    harness.keys(&[V]);
    let run = harness.run();
    assert_eq!(
        (run.world.stage_index(), run.world.bombs_used(), run.world.setup().carry.score),
        (2, 1, 12_345_670)
    );
    assert!(run.recording.notes.assists.is_empty() && run.plan.level.key.mod_id == ModId::BuiltIn);
}

#[test]
fn a_campaign_of_0_1_ends_in_neither_the_old_tables_nor_the_new() {
    let home = home();
    write(
        home.path(),
        "levels/campaign/little.xml",
        &CAMPAIGN.replace("<ending>", "<level src='one.xml'/><ending>"),
    );
    let saved = json!({"setup": {"stage": 1, "carry": {"score": 9_000_000}}});
    write(
        home.path(),
        "records.json",
        &json!({"version": 1, "voyages": {"campaign/little": saved}}).to_string(),
    );
    let mut harness = Harness::new(home.path());
    for end in ["Stage Clear", "Results: Cleared"] {
        harness = harness.restart();
        harness.resume(0);
        harness.until(end);
    }
    harness.expect("BEGUN IN 0.1");
    let records = harness.on_disk();
    let [score] = records.scores() else { panic!("{records:?}") };
    assert!(score.scoring == Scoring::Mixed && score.points > 9_000_000 && score.cleared && !score.assisted);
}

#[test]
fn a_mods_records_of_0_1_go_to_that_mod_alone() {
    let home = home();
    copy("tests/faults/same-id", &home.path().join("levels"));
    write(home.path(), "elsewhere/owl.xml", &stage("Owl"));
    let score = |level: &str, name: &str, assisted: bool| {
        json!({"level": level, "level_name": name, "ship": "tulip", "difficulty": "normal", "player": "OLD",
            "points": 7, "stage": 0, "cleared": false, "continues": 0, "assisted": assisted, "when": 1})
    };
    let saved = json!({"setup": {"stage": 1}, "assists": ["slowed"], "when": 4_000_000_000_u64});
    let tries = json!({"attempts": 3, "captures": 2});
    let old = json!({"version": 1,
        "scores": [score("owl", "Owl", false), score("owl", "Owl", true), score("owl", "Another owl", false),
            score("campaign/campaign", "Bob's campaign", false)],
        "spells": [{"stage": "levels/.mod/owl.xml", "name": "Owl Spell", "tries": [tries, tries, tries, tries]}],
        "stages_reached": ["levels/.mod/owl.xml"],
        "voyages": {"alice/campaign": saved, "bob/campaign": saved}});
    write(home.path(), "records.json", &old.to_string());
    let owl = home.path().join("elsewhere/owl.xml");
    let mut harness = Harness::new(home.path()).play_until(&owl, Setup::default(), "Results");
    let (records, key) = (harness.on_disk(), harness.plan(&owl, Setup::default()).level.key);
    let old_scores = records.scores().iter().filter(|score| score.player == "OLD");
    let mut mods = Vec::from_iter(old_scores.map(|score| score.level.mod_id.clone()));
    mods.sort();
    assert_eq!(mods, [key.mod_id.clone(), key.mod_id, ModId::Unknown, ModId::Unknown]);
    assert!(matches!(records.spells(), [spell] if spell.tries[1] == Tries { attempts: 4, captures: 2 }));
    assert_eq!(harness.resume(1), "Alice two");
    assert!(harness.run().is_resumable(&harness.app.game) && harness.run().is_assisted());
}

#[test]
fn one_bad_setting_or_binding_leaves_the_others() {
    let home = home();
    let mut settings: Value =
        serde_json::from_str(include_str!("../../../tests/released/0.1/player/settings.json")).unwrap();
    settings["view"]["shake"] = json!("no");
    settings["controls"]["bindings"]["bomb"][0]["key"] = json!("Vee");
    settings["controls"]["bindings"]["jump"] = json!([{"key": "J"}]);
    write(home.path(), "settings.json", &settings.to_string());
    let harness = Harness::new(home.path()).restart();
    let kept = harness.app.game.settings();
    assert_eq!((kept.music_volume, kept.player.as_str()), (0.6, "ABL"));
    assert_eq!(json!(kept.view.palette), "deuteranopia");
    assert_eq!(kept.controls.bindings.action(Control::Button(PadButton::North)), Some(Action::Bomb));
    assert_eq!(fs::read_to_string(home.path().join("settings.damaged.json")).unwrap(), settings.to_string());
}

#[test]
fn an_extra_stage_is_locked_until_its_campaign_is_cleared_with_no_assist() {
    let home = home();
    write(
        home.path(),
        "levels/campaign/little.xml",
        "<campaign><level src='one.xml'/><extra src='zenith.xml'/></campaign>",
    );
    write(home.path(), "levels/campaign/zenith.xml", &stage("Zenith"));
    let is_locked = |mut harness: Harness| {
        harness.choose(1);
        harness.until("Zenith");
        let texts = harness.texts();
        (texts.lines().zip(texts.lines().skip(1)).any(|rows| rows == ("locked", "Zenith")), harness.restart())
    };
    let assisted = Setup { invincible: true, ..Setup::default() };
    let (was_locked, harness) =
        is_locked(Harness::new(home.path()).play_until("campaign/little", assisted, "Stage Clear"));
    let (is_still_locked, _) =
        is_locked(harness.play_until("campaign/little", Setup::default(), "Stage Clear"));
    assert_eq!((was_locked, is_still_locked), (true, false));
}

#[test]
fn a_clear_that_0_1_recorded_opens_the_extra_stage_from_the_title() {
    let home = tempfile::tempdir().unwrap();
    let records = |continues| {
        let score = json!({"level": "campaign/campaign", "level_name": "Starlash", "ship": "tulip", "difficulty": "easy",
            "points": 9, "cleared": true, "continues": continues, "assisted": false});
        write(home.path(), "records.json", &json!({"version": 1, "scores": [score]}).to_string());
        Harness::as_released(home.path())
    };
    assert!(!records(1).shows("Extra Stage"));
    let mut harness = records(0);
    harness.choose(1);
    harness.keys(&[Enter, Enter]);
    assert_eq!(harness.run().plan.level.key.level, "campaign/extra-far-side/stage");
}
