//! Other keyboard layouts, and the pad tester.

use KeyCode::*;

use super::*;
use crate::input::{Action, Device, InvertedAxis, KeyLayout, PadPart, Role};

fn german() -> Signal {
    Signal::Layout(KeyLayout::from_iter([(Key(Z), 'y'), (Key(Y), 'z')]))
}

impl Harness {
    fn in_pad_tester(home: &Path) -> Self {
        let mut harness = Self::new(home);
        harness.signal(Signal::PadFound { pad: PadId(0), name: "Flight Stick".into() });
        harness.keys(&[Up, Up, Enter, PageUp, Up, Enter]);
        harness.expect("Pad Tester");
        harness
    }

    fn move_axis(&mut self, code: u32, role: Role, value: f32) {
        self.signal(Signal::Part {
            pad: PadId(0),
            part: PadPart { code, is_axis: true, role, value: Some(value) },
        });
    }

    fn hold(&mut self, button: PadButton) {
        self.set(Control::Button(button), true);
        self.wait(100);
        self.set(Control::Button(button), false);
    }

    fn inverted_axes(&self) -> &[InvertedAxis] {
        &self.app.game.settings().controls.inverted_axes
    }
}

#[test]
fn a_prompt_shows_what_is_printed_on_the_key() {
    let home = home();
    let mut harness = Harness::new(home.path());
    harness.keys(&[Enter]);
    let caps = |harness: &mut Harness| ["Z", "Y"].map(|cap| harness.texts().lines().any(|text| text == cap));
    assert_eq!(caps(&mut harness), [true, false]);
    harness.signal(german());
    assert_eq!(caps(&mut harness), [false, true]);
}

#[test]
#[cfg(target_os = "linux")]
fn keys_that_a_player_of_0_1_chose_by_their_letters_stay_where_they_were() {
    for (fire, place) in
        [(r#"[{"key": "Y"}]"#, Z), (r#"[{"key": "Z"}]"#, Y), (r#"[{"key": "Z"}, {"key": "LeftControl"}]"#, Z)]
    {
        let home = home();
        write(
            home.path(),
            "settings.json",
            &format!(r#"{{"version": 1, "controls": {{"bindings": {{"fire": {fire}}}}}}}"#),
        );
        // The second launch must not move them again.
        for _ in 0..2 {
            let places = Places::new([home.path().to_owned()]);
            let mut game =
                Game::new(Audio::silent(&places.files()), places, Store::new(Some(home.path().into())));
            game.controller.feed(german());
            let mut app = App::new(game, Box::new(Title::default()));
            let first = app.game.settings().controls.bindings.controls(Action::Fire, Device::Keyboard).next();
            assert_eq!(first, Some(Control::key(place)), "{fire}");
            app.close();
        }
    }
}

#[test]
fn the_tester_shows_raw_axes_and_inverts_the_one_that_moved_for_good() {
    let home = home();
    let mut harness = Harness::in_pad_tester(home.path());
    harness.move_axis(0x3_0001, Role::StickY, 0.0);
    harness.move_axis(0x3_0028, Role::Unused, -0.25);
    harness.move_axis(0x3_0001, Role::StickY, 0.75);
    ["Stick Y\n+0.75", "40\nunused\n-0.25"].into_iter().for_each(|text| harness.expect(text));
    harness.hold(PadButton::South);
    harness.expect("+0.75\ninverted");
    let harness = harness.restart();
    assert_eq!(harness.inverted_axes(), [InvertedAxis { pad: "Flight Stick".into(), code: 0x3_0001 }]);
}

#[test]
fn in_the_tester_a_tap_only_tests_a_button() {
    let home = home();
    let mut harness = Harness::in_pad_tester(home.path());
    harness.move_axis(0x3_0000, Role::StickX, 1.0);
    harness.buttons(&[PadButton::South, PadButton::East, PadButton::Start]);
    harness.wait(100);
    assert!(harness.shows("Pad Tester") && harness.inverted_axes().is_empty());
    harness.hold(PadButton::East);
    assert!(!harness.shows("Pad Tester"));
}
