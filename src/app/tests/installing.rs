//! Files that are dropped on the window, and the list that shows them.

use super::*;
use crate::files::zip;

fn drop_file(harness: &mut Harness, name: &str, bytes: impl AsRef<[u8]>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    harness.app.take_dropped(&folder.path().join(name));
}

fn installed(harness: &Harness) -> Vec<String> {
    let files = fs::read_dir(harness.home.join("levels")).into_iter().flatten();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn a_dropped_zip_is_installed_and_shown_under_its_name_and_author() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = Harness::as_released(home.path());
    let (about, level) = (r#"<mod name="Tides" author="Ann" version="2"/>"#, stage("Ebb"));
    let bytes =
        zip([("mod.xml".to_owned(), about.as_bytes()), ("one.xml".to_owned(), level.as_bytes())]).unwrap();
    drop_file(&mut harness, "tides.zip", &bytes);
    harness.until("tides/one");
    ["Tides 2", "by Ann", "Built in"].into_iter().for_each(|text| harness.expect(text));
    drop_file(&mut harness, "tides (1).zip", &bytes);
    harness.until("installed already");
    assert_eq!((installed(&harness), harness.app.screens.len()), (vec!["tides.zip".to_owned()], 2));
}

#[test]
fn a_dropped_file_never_overwrites_and_one_that_would_not_work_is_refused() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), "levels/mine.xml", &stage("Mine"));
    let mut harness = Harness::as_released(home.path());
    drop_file(&mut harness, "mine.xml", stage("Theirs"));
    harness.until("mine-2");
    assert_eq!(fs::read_to_string(home.path().join("levels/mine.xml")).unwrap(), stage("Mine"));
    drop_file(&mut harness, "mod.rar", "Rar!");
    harness.until("RAR archive");
    drop_file(&mut harness, "cut.zip", "PK");
    let elsewhere = tempfile::tempdir().unwrap();
    write(elsewhere.path(), "ring.xml", "<shooter/>");
    write(elsewhere.path(), "spell.xml", "<phase><attack src='ring.xml'/></phase>");
    harness.app.take_dropped(&elsewhere.path().join("spell.xml"));
    harness.until("needs other files");
    assert_eq!(installed(&harness), ["mine-2.xml", "mine.xml"]);
}

#[test]
fn the_row_above_the_first_level_opens_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = Harness::as_released(home.path());
    harness.choose(1);
    harness.until("Built in");
    harness.keys(&[KeyCode::Up, Enter]);
    let folder = home.path().join("levels");
    assert!(folder.is_dir() && harness.app.game.folder_to_open == Some(folder));
}

#[test]
fn a_dropped_replay_is_kept_once_and_takes_the_place_of_one_being_watched() {
    let home = tempfile::tempdir().unwrap();
    let mut harness = Harness::as_released(home.path());
    let replay = include_bytes!("../../../tests/scenes/drill.replay");
    for name in ["friend.replay", "friend (1).REPLAY"] {
        drop_file(&mut harness, name, replay);
        assert_eq!((harness.run().world.frame(), harness.app.screens.len()), (0, 2));
        harness.wait(30);
    }
    drop_file(&mut harness, "cut.replay", &replay[..replay.len() / 2]);
    harness.expect("cut short");
    let kept = Vec::from_iter(harness.app.game.store.replays().iter().map(|file| file.name()));
    assert_eq!(kept, ["friend.replay"]);
}
