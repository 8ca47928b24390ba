use std::time::Duration;

use macroquad::input::KeyCode::{Comma, D, Home, M, PageDown, Period, Right, Space, Tab};

use super::*;
use crate::app::{Lab, Pointer};
use crate::math::vec2;
use crate::sim::Setup;

const STAGE: &str = r#"<stage><enemy id="moth"/><timeline>
    <wait frames="20"/><wave enemy="moth"><path speed="9">0,50 -99,50</path></wave><wait frames="40"/>
    <boss><phase src="parts/ring.xml"><still/></phase></boss></timeline></stage>"#;

/// Bullets that stand 100 units from the boss, the first right below it.
fn ring(count: &str) -> String {
    format!(
        "<bulletml>\n<shooter direction='180' count='{count}' radius='100' speed='0' interval='9999'/></bulletml>"
    )
}

fn lab_on(home: &Path, file: &str) -> Harness {
    let mut harness = Harness::new(home);
    let mut game = harness.app.game;
    let location = game.places.locate(&home.join(file)).unwrap();
    let lab = Lab::new(location, Setup::default(), &mut game);
    harness.app = App::new(game, Box::new(lab));
    harness
}

/// Paused at frame 90 of the boss's phase.
fn lab_on_ring(home: &Path) -> Harness {
    write(home, "mod/stage.xml", STAGE);
    write(home, "mod/parts/ring.xml", &ring("pick(1, 3, 5, 7)"));
    let mut lab = lab_on(home, "mod/stage.xml");
    lab.keys(&[Space, PageDown, PageDown, Right, Right, Right]);
    lab
}

#[track_caller]
fn assert_shows(lab: &mut Harness, texts: &[&str]) {
    // The system tells of a save in its own time.
    for _ in 0..500 {
        let shown = lab.texts();
        if texts.iter().all(|text| shown.contains(text)) {
            return;
        }
        crate::platform::sleep(Duration::from_millis(10));
        lab.wait(1);
    }
    panic!("{texts:?} is not in:\n{}", lab.texts());
}

#[test]
fn a_save_by_renaming_shows_at_the_same_moment_and_an_error_keeps_the_last_good_version() {
    let home = home();
    let mut lab = lab_on_ring(home.path());
    assert_shows(&mut lab, &["PHASE 1", "FRAME 90", "Bullets\n3"]);

    write(home.path(), "mod/parts/.draft", &ring("12"));
    fs::rename(home.path().join("mod/parts/.draft"), home.path().join("mod/parts/ring.xml")).unwrap();
    assert_shows(&mut lab, &["FRAME 90", "Bullets\n12"]);

    write(home.path(), "mod/parts/ring.xml", &ring("1,5"));
    assert_shows(&mut lab, &["decimal comma", "ring.xml:2:", "count='1,5'", "FRAME 90", "Bullets\n12"]);

    write(home.path(), "mod/parts/ring.xml", &ring("8"));
    assert_shows(&mut lab, &["FRAME 90", "Bullets\n8"]);
    assert!(!lab.shows("decimal comma"));
}

#[test]
fn a_change_keeps_the_true_moment() {
    let home = home();
    let mut lab = lab_on_ring(home.path());
    lab.keys(&[KeyCode::PageUp, KeyCode::PageUp]);
    // The phase is announced after 60 frames of waiting and 80 of entrance.
    lab.keys(&[Right; 7]);
    assert_shows(&mut lab, &["PHASE 1", "FRAME 210", "Bullets\n3"]);
    lab.keys(&[D]);
    assert_shows(&mut lab, &["PHASE 1", "FRAME 210", "Hard", "Bullets\n5"]);
}

#[test]
fn it_winds_both_ways_to_the_frame() {
    let home = home();
    let mut lab = lab_on_ring(home.path());
    lab.keys(&[KeyCode::Left, Comma]);
    assert_shows(&mut lab, &["FRAME 59", "Bullets\n0"]);
    lab.keys(&[Period]);
    assert_shows(&mut lab, &["FRAME 60", "Bullets\n3"]);
    lab.app.game.pointer = Pointer { at: vec2(529.0, 107.0), is_held: false, was_clicked: true };
    assert_shows(&mut lab, &["FRAME 900"]);
    lab.keys(&[Home]);
    assert_shows(&mut lab, &["PHASE 1", "FRAME 0"]);
}

#[test]
fn a_click_on_a_bullet_shows_the_line_that_fired_it() {
    let home = home();
    let mut lab = lab_on_ring(home.path());
    lab.app.game.pointer =
        Pointer { at: vec2(32.0 + 195.0, 16.0 + 210.0), is_held: false, was_clicked: true };
    assert_shows(&mut lab, &["ring.xml:2:2", "<shooter direction='180'"]);
}

#[test]
fn the_ship_follows_the_mouse_or_the_keys() {
    let home = home();
    // Each shot's count is where the ship was.
    write(home.path(), "probe.xml", "<shooter count='$ship.x' speed='0' delay='30' interval='9999'/>");
    let mut lab = lab_on(home.path(), "probe.xml");
    lab.app.game.pointer.at = vec2(32.0 + 77.0, 400.0);
    lab.keys(&[M]);
    lab.wait(40);
    assert_shows(&mut lab, &["Bullets\n77"]);
    lab.keys(&[Home, Tab]);
    lab.set(Control::Key(Key(KeyCode::Left)), true);
    lab.wait(40);
    assert!(lab.shows("Take the controls\non") && !lab.shows("Bullets\n77") && !lab.shows("Bullets\n192"));
}

#[test]
fn a_broken_particle_script_opens_and_shows_once_it_is_mended() {
    let home = home();
    write(home.path(), "fx.particle", "particle_system drizzle {");
    let mut lab = lab_on(home.path(), "fx.particle");
    assert_shows(&mut lab, &["fx.particle:1:"]);
    write(home.path(), "fx.particle", "particle_system mist {\n emitter Point {\n }\n}");
    assert_shows(&mut lab, &["mist"]);
}

#[test]
fn the_label_names_the_wave_that_was_jumped_to() {
    let home = home();
    write(home.path(), "waves.xml", include_str!("../../../tests/faults/lab-start-label.xml"));
    let mut lab = lab_on(home.path(), "waves.xml");
    lab.keys(&[Space, PageDown, PageDown, PageDown, KeyCode::PageUp]);
    assert_shows(&mut lab, &["WAVE 2", "FRAME 0"]);
}

#[test]
fn it_shows_what_scripts_hold_sets_the_bosss_health_and_kills_what_is_clicked() {
    let phase = r#"<phase><var name="heat" value="2"/><still/><enemy id="e"><var name="own" value="7"/></enemy>
        <part enemy="e" at="-92,88"/><attack><action label="top"><await signal="hurt"/><wait>9999</wait></action></attack>
        <attack><action label="top"><await until="$health &lt; 0.85"/><set name="heat" to="3"/><signal name="hurt"/>
          <await until="$familiars == 0"/><log value="$health * 10">left</log><wait>9999</wait></action></attack></phase>"#;
    let home = home();
    write(home.path(), "phase.xml", phase);
    let mut lab = lab_on(home.path(), "phase.xml");
    lab.keys(&[Space]);
    lab.keys(&[Right; 6]);
    assert_shows(&mut lab, &["$heat = 2", "$own = 7", "1 script waits for hurt", "100%"]);
    lab.keys(&[KeyCode::LeftBracket, KeyCode::LeftBracket, Period]);
    assert_shows(&mut lab, &["$heat = 3", "80%"]);
    lab.app.game.pointer =
        Pointer { at: vec2(32.0 + 100.0, 16.0 + 200.0), is_held: false, was_clicked: true };
    assert_shows(&mut lab, &["left = 8"]);
    assert!(!lab.shows("$own") && !lab.shows("waits for"));
    // The edits are part of the run.
    lab.keys(&[D]);
    assert_shows(&mut lab, &["Hard", "left = 8"]);
}
