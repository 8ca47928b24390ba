//! The real binary in a real window, on a virtual display with a virtual speaker and pad.
#![cfg(target_os = "linux")]
#![allow(clippy::disallowed_methods, reason = "it runs only on a desktop")]

mod display;
mod machines;
mod pad;
mod screen_saver;
mod speaker;

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use display::{Display, Picture};
use serde_json::Value;
use speaker::Speaker;

const GAME: &str = env!("CARGO_BIN_EXE_starlash");
/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// The nearest that the ship's centre comes to the field's left edge.
const LEFT_EDGE: f64 = 8.0;

/// Nothing in it can hit the ship, so a test goes the same way however long it takes.
const CALM_STAGE: &str = r#"<stage name="Calm"><timeline><wait seconds="600"/></timeline></stage>"#;

/// A player's folder in which the title's first entry resumes the calm stage.
fn home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    let saved =
        r#"{"version": 2, "saved_campaigns": [{"mod": {"installed": ""}, "level": "calm", "setup": {}}]}"#;
    std::fs::create_dir_all(home.path().join("levels")).unwrap();
    std::fs::write(home.path().join("levels/calm.xml"), CALM_STAGE).unwrap();
    std::fs::write(home.path().join("records.json"), saved).unwrap();
    home
}

/// A software renderer takes every core, so windows open one at a time.
fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A child process that never outlives its test.
struct Process(Child);

impl Process {
    fn start(command: &mut Command) -> Self {
        let hint = "scripts/test installs what these tests need";
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}; {hint}")))
    }

    fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status().unwrap();
    }

    fn exit_code(&mut self) -> Option<i32> {
        wait_for("the game to end", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that a wrapper can pass it on and Xvfb can tidy up.
        if self.0.try_wait().is_ok_and(|ended| ended.is_none()) {
            self.signal("TERM");
            let start = Instant::now();
            while start.elapsed().as_secs() < 10 && self.0.try_wait().is_ok_and(|ended| ended.is_none()) {
                std::thread::sleep(Duration::from_millis(20));
            }
            self.0.kill().and_then(|()| self.0.wait()).ok();
        }
    }
}

#[track_caller]
fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// A command that sees only this folder, with no sound device and no display.
fn command(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(home).env("STARLASH_HOME", home).env("ALSA_CONFIG_PATH", home.join("alsa.conf"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("DBUS_SESSION_BUS_ADDRESS");
    command.stdin(Stdio::null());
    command
}

fn verify(home: &Path, replay: &Path) -> Value {
    let output = command(GAME, home).arg("replay").arg(replay).args(["--verify", "--json"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The latest whole report, if by then the ship had flown to the field's left edge, and for over a second.
fn report_from_the_edge(home: &Path) -> Option<PathBuf> {
    let folders = std::fs::read_dir(home.join("reports")).ok()?.flatten().map(|entry| entry.path());
    let is_whole =
        |folder: &PathBuf| folder.join("screenshot.png").exists() && folder.join("run.replay").exists();
    let latest = folders.filter(is_whole).max()?;
    let run = verify(home, &latest.join("run.replay"));
    (run["ship_x"] == LEFT_EDGE && run["frames"].as_u64()? > 60).then_some(latest)
}

fn shows_the_logo(picture: &Picture) -> bool {
    picture.share([30, 40, 340, 130], |[r, g, b]| r > 200 && g > 160 && b < r) > 0.03
}

/// The default ship's whip is the only teal thing at the field's lower left.
fn shows_the_whip_at_the_left(picture: &Picture) -> bool {
    picture.share([34, 300, 64, 390], |[r, g, b]| g > 130 && b > 120 && r < g - 30) > 0.01
}

#[test]
fn keys_start_a_run_that_is_seen_heard_paused_and_recorded() {
    let (_turn, home) = (take_turn(), home());
    let (display, speaker) = (Display::start(home.path()), Speaker::start(home.path()));
    let mut game = Process::start(command(GAME, home.path()).env("DISPLAY", &display.name));
    display.focus_the_game();
    wait_for("the title", || shows_the_logo(&display.picture()).then_some(()));
    wait_for("the title's music", || (speaker.take().loudness() > 0.02).then_some(()));

    // Shift ends the demonstration, if the wait was long enough for it to begin.
    display.xdotool(&["key", "Shift_L", "Return", "Return", "Return", "keydown", "Left", "keydown", "z"]);
    wait_for("the whip", || {
        Some(display.picture()).filter(|p| shows_the_whip_at_the_left(p) && !shows_the_logo(p))
    });
    wait_for("a report from the field's edge", || {
        display.xdotool(&["key", "F12"]);
        std::thread::sleep(Duration::from_secs(1));
        report_from_the_edge(home.path())
    });
    let mut play = speaker.take();
    wait_for("two seconds of sound", || (play.extend(speaker.take()) > 2.0).then_some(()));
    assert!(
        play.loudness() > 0.01 && play.peak() < 0.892,
        "loudness {}, peak {}",
        play.loudness(),
        play.peak()
    );

    display.xdotool(&["key", "Escape"]);
    wait_for("a still picture and silence", || {
        let before = display.picture();
        std::thread::sleep(Duration::from_millis(500));
        (speaker.take().peak() < 0.001 && display.picture() == before).then_some(())
    });
    game.signal("TERM");
    assert_eq!(game.exit_code(), Some(0));
    let run = verify(home.path(), &home.path().join("replays/last-run.replay"));
    assert_eq!((run["level"].as_str(), run["ship_x"].as_f64()), (Some("calm"), Some(LEFT_EDGE)));
}

#[test]
fn a_pad_alone_starts_a_run_flies_it_and_saves_a_report() {
    let (_turn, home) = (take_turn(), home());
    let (display, speaker) = (Display::start(home.path()), Speaker::start(home.path()));
    let mut umockdev = command("umockdev-run", home.path());
    umockdev.args(pad::arguments(home.path(), &[(pad::XBOX_360, &pad::a_whole_visit())]));
    let _game = Process::start(umockdev.arg(GAME).env("DISPLAY", &display.name));
    wait_for("the whip", || shows_the_whip_at_the_left(&display.picture()).then_some(()));
    wait_for("sound", || (speaker.take().loudness() > 0.01).then_some(()));

    let report = wait_for("a report from the field's edge", || report_from_the_edge(home.path()));
    let facts: Value = serde_json::from_slice(&std::fs::read(report.join("report.json")).unwrap()).unwrap();
    assert!(facts["pad"].as_str().unwrap().contains("360"), "{facts}");
    assert!(std::fs::read(report.join("screenshot.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn with_no_sound_device_it_plays_on_and_ctrl_c_leaves_the_recording() {
    let (_turn, home) = (take_turn(), home());
    let display = Display::start(home.path());
    let mut play = command(GAME, home.path());
    play.args(["play", "calm", "--record", "out.replay"]).env("DISPLAY", &display.name);
    let mut game = Process::start(&mut play);
    display.focus_the_game();
    wait_for("the whip", || {
        display.xdotool(&["keydown", "Left", "keydown", "z"]);
        shows_the_whip_at_the_left(&display.picture()).then_some(())
    });
    game.signal("INT");
    assert_eq!(game.exit_code(), Some(0));
    assert!(verify(home.path(), Path::new("out.replay"))["ship_x"].as_f64().unwrap() < 192.0);
}

#[test]
fn with_no_display_it_says_so_and_names_what_works() {
    let home = tempfile::tempdir().unwrap();
    let output = command(GAME, home.path()).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains("no display") && message.contains("check") && !message.contains("panicked"),
        "{message}"
    );
}
