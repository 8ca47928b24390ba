use std::collections::BTreeSet;

use macroquad::input::KeyCode::*;

use super::{Harness, home};

use crate::input::{Control, Mode, PadButton as Pad, PadId, Signal};
use crate::math::{Random, vec2};
use crate::text::Text;

const TITLE_ENTRIES: usize = 9;

impl Harness {
    fn press_at_random(&mut self, random: &mut Random) {
        let keys = [
            Up, Down, Down, Left, Right, Enter, Enter, Z, X, C, V, Escape, PageUp, PageDown, R, A, Space, F11,
        ];
        let buttons = [Pad::South, Pad::East, Pad::West, Pad::North, Pad::Start, Pad::Down, Pad::Other(288)];
        let (pad, at) = (PadId(random.below(2)), vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0)));
        match random.below(40) {
            0 => self.signal(Signal::FocusLost),
            1 => self.signal(Signal::PadLost(pad)),
            2 => self.signal(Signal::Stick { pad, at }),
            3 => self.set(Control::key(keys[random.below(keys.len())]), true),
            4..10 => self.tap(Control::Button(buttons[random.below(buttons.len())])),
            10..13 => self.wait(random.below(200) as u32),
            _ => self.tap(Control::key(keys[random.below(keys.len())])),
        }
    }

    /// Leaves every screen with nothing but the keys that cannot be rebound.
    fn find_the_way_out(&mut self) {
        [Signal::PadLost(PadId(0)), Signal::PadLost(PadId(1)), Signal::FocusLost]
            .into_iter()
            .for_each(|signal| self.signal(signal));
        for _ in 0..100 {
            self.wait(31);
            match self.app.screens.as_slice() {
                [] | [_] => return,
                [.., front] if front.mode() == Mode::Play => {
                    self.keys(&[Escape, Up, Enter]);
                    if self.shows("Quit this run?") {
                        self.keys(&[Down, Enter]);
                    }
                }
                _ => self.keys(&[Escape]),
            }
        }
        panic!("a dead end at:\n{}", self.texts());
    }
}

#[test]
fn random_input_on_every_screen_meets_no_panic_and_no_dead_end() {
    let (home, mut seen) = (home(), BTreeSet::new());
    // One run to its results, so that the lists of replays and records are not empty.
    let mut harness = Harness::new(home.path());
    harness.keys(&[Enter; 3]);
    harness.until("Results");
    let prefixes = (0..TITLE_ENTRIES).map(|entry| [vec![Down; entry], vec![Enter]].concat());
    let deeper = [
        vec![Enter; 3],
        vec![Up, Up, Enter, Left, Down, Enter],
        vec![Down, Down, Down, Down, Enter, Enter],
        vec![Down, Down, Down, Enter, Up, Enter],
        vec![Down, Down, Down, Enter, Enter],
    ];
    for (seed, prefix) in (0..).zip([Vec::new()].into_iter().chain(prefixes).chain(deeper)) {
        let mut random = Random::new(seed);
        harness.app.game.seeds = Random::new(seed);
        harness.keys(&prefix);
        for press in 0..400 {
            if !harness.app.is_running() {
                break;
            }
            seen.extend(harness.app.heading().map(|heading| Text::from(heading).in_english()));
            harness.press_at_random(&mut random);
            if press % 4 == 0 {
                harness.texts();
            }
        }
        harness.find_the_way_out();
        harness.app.close();
        // Without this, the title's entries would shift.
        harness.app.game.records.edit().saved_campaigns.clear();
        harness.app.game.save();
        harness = Harness { canvas: harness.canvas, ..Harness::new(home.path()) };
    }
    let pages = [
        "Daily",
        "Difficulty",
        "How to Play",
        "Keys and Buttons",
        "Levels",
        "Modes",
        "Music Room",
        "Options",
        "Practice",
        "Records",
        "Replays",
        "Results: Cleared",
        "Viewing Mode",
        "Your Ship",
    ];
    assert!(seen.is_superset(&pages.map(str::to_owned).into()), "only {seen:?}");
}
