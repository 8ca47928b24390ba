use macroquad::input::KeyCode::*;

use super::{DOOM, Harness, home, write};
use crate::files::{FileName, Files};
use crate::input::{Control, PadButton};
use crate::replay::Replay;

#[test]
fn the_level_list_shows_errors_and_notices_new_files() {
    let home = home();
    write(home.path(), "levels/bad.xml", "<stage name=\"Bad\">\n  <timeline>\n</stage>");
    let mut harness = Harness::new(home.path());
    harness.choose(1);
    harness.until("This level cannot be read");
    assert!(harness.texts().replace('\n', "").contains("bad.xml:2:4"), "{}", harness.texts());
    harness.keys(&[Enter]);
    harness.expect("Levels");
    write(home.path(), "levels/deep/down/arrival.xml", DOOM);
    harness.until("arrival");
}

#[test]
fn the_level_list_shows_the_warning_of_a_level_that_plays() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "levels/typo/a.xml", "<stage name=\"Typo\">\n<timeline><wavee/></timeline></stage>");
    let mut harness = Harness::new(home.path());
    harness.choose(1);
    harness.until("Typo");
    harness.until("It plays, with");
    assert!(harness.texts().contains("wavee"), "{}", harness.texts());
}

#[test]
fn the_level_list_says_when_it_has_stopped_a_preview() {
    let home = home();
    write(home.path(), "levels/a.xml", include_str!("../../../tests/faults/fork.xml"));
    std::fs::remove_dir_all(home.path().join("levels/campaign")).unwrap();
    let mut harness = Harness::new(home.path());
    harness.choose(1);
    harness.until("Too much happens here");
}

#[test]
fn with_no_thread_the_level_list_is_read_between_frames_and_its_preview_runs() {
    crate::platform::forbid_threads();
    let home = home();
    write(home.path(), "levels/a.xml", include_str!("../../../tests/faults/fork.xml"));
    std::fs::remove_dir_all(home.path().join("levels/campaign")).unwrap();
    let mut harness = Harness::new(home.path());
    harness.choose(1);
    harness.wait(5);
    harness.expect("Reading the levels");
    harness.until("Too much happens here");
}

#[test]
fn a_new_binding_is_kept_shown_and_obeyed() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.keys(&[Up, Up, Enter, Left, Down, Enter]);
    harness.choose(6);
    harness.keys(&[Q]);
    let mut harness = harness.restart();
    harness.keys(&[Up, Up, Up, Enter]);
    harness.expect("\nQ\n");
    harness.keys(&[Q, Down, Down, Down, Enter, Enter, Enter, X]);
    assert_eq!(harness.run().world.bombs_used(), 0);
    harness.keys(&[Q]);
    assert_eq!(harness.run().world.bombs_used(), 1);
}

#[test]
fn prompts_show_the_device_last_used() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.expect("\nZ\nConfirm");
    harness.tap(Control::Button(PadButton::Down));
    assert!(!harness.shows("\nZ\n"));
}

#[test]
fn the_player_is_told_of_damaged_settings() {
    let home = home();
    write(home.path(), "settings.json", "{\"version\": 1, \"music");
    assert!(
        Harness::new(home.path()).texts().replace('\n', " ").contains("set aside as settings.damaged.json")
    );
}

#[test]
fn left_alone_the_title_plays_a_demonstration_that_verifies_until_any_key() {
    let demo = Files::built_in().read(&FileName::new("assets/demo.replay")).unwrap();
    let end = Replay::open(&demo.bytes).unwrap().verify().expect("`starlash prove --record` makes a new one");
    assert!(end.misses() == 0 && end.cracks() > 0);
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.wait(20 * 60 + 1);
    harness.expect("DEMONSTRATION");
    harness.keys(&[Space]);
    harness.expect("Music Room");
}

#[test]
fn a_player_of_0_1_is_told_once_where_the_crack_is() {
    let home = home();
    write(home.path(), "settings.json", include_str!("../../../tests/released/0.1/player/settings.json"));
    let mut harness = Harness::new(home.path());
    assert!(harness.texts().replace('\n', " ").contains("The crack is on X, or R1 on a pad."));
    assert!(harness.restart().app.game.notices.is_empty());
}
