//! Three hours of autopilot through the real screens, with no window, printing the memory in use.
//!
//! - `cargo bench --bench memory [-- LEVEL]`

#![allow(clippy::disallowed_methods, reason = "it runs only on a desktop")]

use std::path::Path;
use std::time::Duration;

use crate::app::{App, Game, Level, Plan, Search};
use crate::audio::Audio;
use crate::files::Places;
use crate::input::{PadButton, PadId, Signal};
use crate::math::FRAMES_PER_SECOND;
use crate::sim::Setup;
use crate::store::Store;
use crate::text::msg;
use crate::view::{Canvas, Viewport};

const MINUTES: u32 = 180;
const TICKS_A_PICTURE: u32 = 6;

/// Prints the figures.
pub fn run() {
    let id = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let (places, home) = (Places::default(), tempfile::tempdir().expect("a folder for the player's files"));
    let location = places.locate(Path::new(id.as_deref().unwrap_or("campaign/campaign"))).expect("the level");
    let level = Level::load(&location).unwrap_or_else(|report| panic!("{report}"));
    let mut game =
        Game::new(Audio::silent(&places.files()), places, Store::new(Some(home.path().to_owned())));
    let mut canvas = Canvas::new(game.files());

    let search = Search::new(Plan::new(level, Setup::default()), &mut game);
    let mut app = App::new(game, Box::new(search));
    let show = |app: &mut App, canvas: &mut Canvas| app.draw(canvas, Viewport::new(960, 720), 1.0);

    let is_at = |app: &App, heading| app.heading() == Some(heading);
    let has_results =
        |app: &App| is_at(app, msg!("heading-results")) || is_at(app, msg!("heading-results-cleared"));
    while is_at(&app, msg!("heading-autopilot")) {
        crate::platform::sleep(Duration::from_millis(200));
        app.tick();
        show(&mut app, &mut canvas);
    }
    let mut runs = 1;
    for minute in 1..=MINUTES {
        for _ in 0..60 * FRAMES_PER_SECOND / TICKS_A_PICTURE {
            (0..TICKS_A_PICTURE).for_each(|_| app.tick());
            app.game.audio.end_frame();
            show(&mut app, &mut canvas);
            if has_results(&app) {
                // After a clear the cursor is on the row below Retry.
                [PadButton::Up, PadButton::South].into_iter().for_each(|button| press(&mut app, button));
                show(&mut app, &mut canvas);
                runs += usize::from(!has_results(&app));
            }
        }
        if minute % 10 == 0 {
            println!("minute {minute:3}, run {runs}: {}", resident_memory());
        }
    }
}

fn press(app: &mut App, button: PadButton) {
    for down in [true, false] {
        app.feed(Signal::Button { pad: PadId(0), button, down });
        app.tick();
    }
}

fn resident_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let size = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    size.map_or("not known on this system", str::trim).to_owned()
}
