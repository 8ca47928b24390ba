use macroquad::input::KeyCode::*;

use super::{DOOM, Sitting, home, write};
use crate::files::{FileName, Files};
use crate::input::{Control, PadButton};
use crate::replay::Replay;

#[test]
fn the_level_list_shows_errors_and_notices_new_files() {
    let home = home();
    write(home.path(), "levels/bad.xml", "<stage name=\"Bad\">\n  <timeline>\n</stage>");
    let mut sitting = Sitting::new(home.path());
    sitting.choose(1);
    sitting.until("This level cannot be read");
    assert!(sitting.texts().replace('\n', "").contains("bad.xml:2:4"), "{}", sitting.texts());
    sitting.keys(&[Enter]);
    sitting.expect("Levels");
    write(home.path(), "levels/deep/down/arrival.xml", DOOM);
    sitting.until("arrival");
}

#[test]
fn the_level_list_shows_the_warning_of_a_level_that_plays() {
    let home = home();
    write(home.path(), "levels/typo/a.xml", "<stage name=\"Typo\">\n<timeline><wavee/></timeline></stage>");
    let mut sitting = Sitting::new(home.path());
    sitting.choose(1);
    sitting.until("Typo");
    sitting.until("It plays, with");
    assert!(sitting.texts().contains("wavee"), "{}", sitting.texts());
}

#[test]
fn the_level_list_says_when_it_has_stopped_a_preview() {
    let home = home();
    write(home.path(), "levels/a.xml", include_str!("../../../tests/faults/fork.xml"));
    std::fs::remove_dir_all(home.path().join("levels/campaign")).unwrap();
    let mut sitting = Sitting::new(home.path());
    sitting.choose(1);
    sitting.until("Too much happens here");
}

#[test]
fn a_new_binding_is_kept_shown_and_obeyed() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.keys(&[Up, Up, Enter, Left, Down, Enter]);
    sitting.choose(5);
    sitting.keys(&[Q]);
    let mut sitting = sitting.restart();
    sitting.keys(&[Up, Up, Up, Enter]);
    sitting.expect("\nQ\n");
    sitting.keys(&[Q, Down, Down, Down, Enter, Enter, Enter, X]);
    assert_eq!(sitting.run().world.bombs_used, 0);
    sitting.keys(&[Q]);
    assert_eq!(sitting.run().world.bombs_used, 1);
}

#[test]
fn prompts_show_the_device_last_used() {
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.expect("\nZ\nConfirm");
    sitting.tap(Control::Button(PadButton::Down));
    assert!(!sitting.shows("\nZ\n"));
}

#[test]
fn the_player_is_told_of_damaged_settings() {
    let home = home();
    write(home.path(), "settings.json", "{\"version\": 1, \"music");
    assert!(
        Sitting::new(home.path()).texts().replace('\n', " ").contains("set aside as settings.damaged.json")
    );
}

#[test]
fn left_alone_the_title_plays_a_demonstration_that_verifies_until_any_key() {
    let demo = Files::built_in().read(&FileName::new("assets/demo.replay")).unwrap();
    let end = Replay::open(&demo.bytes).unwrap().verify().expect("`starlash prove --record` makes a new one");
    assert_eq!(end.misses, 0);
    let home = home();
    let mut sitting = Sitting::new(home.path());
    sitting.wait(20 * 60 + 1);
    sitting.expect("DEMONSTRATION");
    sitting.keys(&[Space]);
    sitting.expect("Music Room");
}
