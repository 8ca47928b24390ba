//! What a report gives away.

use macroquad::input::KeyCode::*;

use super::{Harness, home, write};
use crate::app::Lab;
use crate::sim::Setup;
use crate::view::Viewport;

impl Harness {
    /// The screen names the player's folder, and a report's picture of it has only `rest`.
    #[track_caller]
    fn expect_path_hidden(&mut self, rest: &str) {
        let folder = self.home.file_name().unwrap().to_str().unwrap().to_owned();
        assert!(self.texts().replace('\n', "").contains(&folder), "{}", self.texts());
        self.app.draw_for_report(&mut self.canvas, Viewport::new(160, 120));
        let texts = self.canvas.texts().concat();
        assert!(!texts.contains(&folder) && texts.contains(rest), "{texts}");
    }
}

#[test]
fn a_reports_picture_shows_no_path() {
    let home = home();
    write(home.path(), "levels/bad.xml", "<stage>\n  <timeline>\n</stage>");
    let mut harness = Harness::new(home.path());
    harness.app.report(None, None);
    harness.wait(20);
    harness.expect_path_hidden("Music Room");

    let mut harness = Harness::new(home.path());
    harness.choose(4);
    harness.expect_path_hidden("your replays folder");
    harness.keys(&[Escape, Up, Up, Up, Enter]);
    harness.until("This level cannot be read");
    harness.expect_path_hidden("bad.xml:2:4");

    let location = harness.app.game.places.locate(&home.path().join("levels/bad.xml")).unwrap();
    let lab = Lab::new(location, Setup::default(), &mut harness.app.game);
    harness.app.screens.push(Box::new(lab));
    harness.expect_path_hidden("bad.xml:2:4");
}

#[test]
fn a_crashs_message_keeps_its_files_and_loses_their_folders() {
    let home = home();
    let crash = "panicked at /home/ann lee/.cargo/lib.rs:1:2:\nno \"C:\\Users\\Ann Lee\\a.xml\" here\nsrc/sim/boss.rs";
    Harness::new(home.path()).app.report(None, Some(crash));
    let report = std::fs::read_dir(home.path().join("reports")).unwrap().next().unwrap().unwrap().path();
    let facts: serde_json::Value =
        serde_json::from_slice(&std::fs::read(report.join("report.json")).unwrap()).unwrap();
    assert_eq!(facts["crash"], "panicked at …/lib.rs:1:2:\nno \"C:…\\a.xml\" here\nsrc/sim/boss.rs");
}
