//! What players' machines bring: other layouts, odd pads, Steam and screen savers.

use serde_json::json;
use x11rb::protocol::xproto::{self, ConnectionExt};

use crate::pad::{Event, Model, START, STICK_X, STICK_Y, SWITCH_2_PRO, XBOX_360, push, tap};
use crate::screen_saver::ScreenSaver;
use crate::*;

/// X's code for the key beside the left Shift.
const BOTTOM_LEFT_KEY: &str = "52";

fn play_with_pads(home: &Path, display: &Display, pads: &[(Model, &[Event])]) -> Command {
    let mut umockdev = command("umockdev-run", home);
    umockdev.args(pad::arguments(home, pads)).args([GAME, "play", "calm"]).env("DISPLAY", &display.name);
    umockdev
}

#[test]
fn start_on_a_pad_that_is_seen_twice_pauses_and_stays_paused() {
    let (_turn, home) = (take_turn(), home());
    let display = Display::start(home.path());
    let mut events = tap(3.0, START).to_vec();
    events.insert(0, push(0.2, STICK_X, -1));
    let mut game = Process::start(&mut play_with_pads(
        home.path(),
        &display,
        &[(XBOX_360, &events), (XBOX_360, &events)],
    ));
    let dark = display.picture();
    wait_for("a still picture", || {
        let before = display.picture();
        std::thread::sleep(Duration::from_secs(2));
        (before != dark
            && before.share([0, 0, 640, 480], |[r, ..]| r > 200) > 0.001
            && display.picture() == before)
            .then_some(())
    });
    game.signal("TERM");
    game.exit_code();
}

#[test]
fn axes_turn_round_as_the_mapping_and_the_player_say_and_a_pad_that_steam_took_is_left_alone() {
    let (_turn, home) = (take_turn(), home());
    let display = Display::start(home.path());
    let axis = json!({"pad": "Nintendo Switch 2 Pro Controller", "code": 3 << 16 | u32::from(STICK_X)});
    let settings = json!({"version": 2, "controls": {"inverted_axes": [axis]}});
    std::fs::write(home.path().join("settings.json"), settings.to_string()).unwrap();
    let down_and_right = |time| [push(time, STICK_X, 1), push(time, STICK_Y, 1)];
    let pads = [(SWITCH_2_PRO, &down_and_right(0.2)[..]), (XBOX_360, &down_and_right(0.5))];
    let mut play = play_with_pads(home.path(), &display, &pads);
    let _game = Process::start(play.env("SDL_GAMECONTROLLER_IGNORE_DEVICES", "0x054c/0x09cc,0x045e/0x028e"));
    display.focus_the_game();
    let report = wait_for("a report from the field's edge", || {
        display.xdotool(&["key", "F12"]);
        std::thread::sleep(Duration::from_secs(1));
        report_from_the_edge(home.path())
    });
    let run = verify(home.path(), &report.join("run.replay"));
    assert!(run["ship_y"].as_f64().unwrap() < 320.0, "{run}");
}

#[test]
fn a_pad_keeps_the_screen_savers_away() {
    let (_turn, home) = (take_turn(), home());
    let (display, mut desktop) = (Display::start(home.path()), ScreenSaver::start(home.path()));
    let pushes =
        (1..PATIENCE.as_secs() as i32).map(|second| push(second.into(), STICK_X, second % 2 * 2 - 1));
    let mut play = play_with_pads(home.path(), &display, &[(XBOX_360, &Vec::from_iter(pushes))]);
    let _game = Process::start(play.env("DBUS_SESSION_BUS_ADDRESS", &desktop.bus_address));
    assert_eq!(desktop.next_call(), ("Inhibit".into(), "Starlash".into()));

    let (server, _) = x11rb::connect(Some(&display.name)).unwrap();
    server.set_screen_saver(-1, 0, xproto::Blanking::NOT_PREFERRED, xproto::Exposures::ALLOWED).unwrap();
    server.force_screen_saver(xproto::ScreenSaver::ACTIVE).unwrap().check().unwrap();
    // The X server's own saver has no colours.
    let is_game = || display.picture().share([0, 0, 640, 480], |[r, _, b]| b > r + 10) > 0.1;
    wait_for("the game to show again", || is_game().then_some(()));
}

#[test]
fn the_bottom_left_key_fires_and_lets_go_in_any_layout() {
    let (_turn, home) = (take_turn(), home());
    let display = Display::start(home.path());
    let _game =
        Process::start(command(GAME, home.path()).args(["play", "calm"]).env("DISPLAY", &display.name));
    display.focus_the_game();
    for layout in ["de", "fr", "ru"] {
        let mut setxkbmap = command("setxkbmap", home.path());
        assert!(setxkbmap.arg(layout).env("DISPLAY", &display.name).status().unwrap().success());
        wait_for(&format!("the whip, in {layout}"), || {
            display.xdotool(&["keydown", "Left", "keydown", BOTTOM_LEFT_KEY]);
            shows_the_whip_at_the_left(&display.picture()).then_some(())
        });
        display.xdotool(&["keyup", BOTTOM_LEFT_KEY]);
        wait_for("the whip to go", || (!shows_the_whip_at_the_left(&display.picture())).then_some(()));
    }
}

#[test]
fn the_window_opens_at_the_size_that_it_had() {
    let (_turn, home) = (take_turn(), home());
    let display = Display::start(home.path());
    let start = || Process::start(command(GAME, home.path()).env("DISPLAY", &display.name));
    let mut game = start();
    let window = display.focus_the_game();
    wait_for("the title", || shows_the_logo(&display.picture()).then_some(()));
    display.xdotool(&["windowsize", "--sync", &window, "500", "400"]);
    wait_for("a report, which comes a frame later", || {
        display.xdotool(&["key", "F12"]);
        home.path().join("reports").exists().then_some(())
    });
    game.signal("TERM");
    assert_eq!(game.exit_code(), Some(0));

    let _game = start();
    let geometry = display.xdotool(&["getwindowgeometry", &display.focus_the_game()]);
    assert!(geometry.contains("500x400"), "{geometry}");
}
