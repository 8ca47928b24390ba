//! What only a desktop has: signals, a window with a size, dropped files and a file manager.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::miniquad::window::set_fullscreen;
use macroquad::prelude::{get_dropped_files, is_quit_requested, prevent_quit};

use super::widgets::NoticeKind;
use super::window::{Error, Host, Window};
use super::{App, Game, Screen};
use crate::audio::Audio;
use crate::files::{Places, player_folder};
use crate::platform;
use crate::store::Store;
use crate::text::{Tag, msg};
use crate::view::{WindowOptions, open_window};

/// Set by Ctrl-C or SIGTERM.
static ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

/// Opens the window on a first screen, and returns when the last one has closed.
pub fn run(
    language: Option<Tag>,
    first: impl FnOnce(&mut Game) -> Box<dyn Screen> + 'static,
) -> Result<(), Error> {
    let places = Places::usual();
    let mut game = Game::new(Audio::silent(&places.files()), places, Store::new(player_folder()));
    game.ask_for_language(language);
    let options = WindowOptions { fullscreen: game.settings().full_screen, ..WindowOptions::default() };
    stop_on_signals();
    let main = async move {
        prevent_quit();
        game.audio = Audio::new(game.files());
        let screen = first(&mut game);
        Window::new(App::new(game, screen), Desktop { full_screen: options.fullscreen }).run().await
    };
    open_window(options, main)?.unwrap_or(Ok(()))
}

/// A second signal ends a game that is too busy to answer the first. Without a handler, the first does.
fn stop_on_signals() {
    let on_signal = || {
        if ASKED_TO_STOP.swap(true, Ordering::Relaxed) {
            platform::sleep(Duration::from_secs(3));
            std::process::exit(130);
        }
    };
    ctrlc::set_handler(on_signal).ok();
}

struct Desktop {
    full_screen: bool,
}

impl Host for Desktop {
    const CAN_SLEEP: bool = true;

    fn wants_to_stop(&self) -> bool {
        is_quit_requested() || ASKED_TO_STOP.load(Ordering::Relaxed)
    }

    fn begin_frame(&mut self, app: &mut App) -> bool {
        let dropped = Vec::from_iter(get_dropped_files().into_iter().filter_map(|file| file.path));
        dropped.iter().for_each(|path| app.take_dropped(path));
        !dropped.is_empty()
    }

    fn end_frame(&mut self, app: &mut App) {
        let game = &mut app.game;
        if let Some(folder) = game.folder_to_open.take()
            && open::that_detached(&folder).is_err()
        {
            game.notify_and_log(
                NoticeKind::Problem,
                msg!("notice-cannot-open", folder = folder.display().to_string()),
            );
        }
        if self.full_screen != game.settings().full_screen {
            self.full_screen = !self.full_screen;
            set_fullscreen(self.full_screen);
        }
    }
}
