//! What only a desktop has: signals, a window with a size, dropped files and a file manager.

mod awake;
#[cfg(windows)]
mod hotkeys;
mod size;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use awake::Waker;
use macroquad::prelude::{is_quit_requested, prevent_quit};
use size::Sizer;

use super::widgets::NoticeKind;
use super::window::{Error, Host, Window};
use super::{App, Game, Screen};
use crate::audio::Audio;
use crate::files::{Places, player_folder};
use crate::input::{KeyLayout, Signal};
use crate::platform;
use crate::store::Store;
use crate::text::{Tag, msg};
use crate::view::open_window;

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
    game.controller.feed(Signal::Layout(KeyLayout::of_system()));
    let options = size::window_options(game.settings());
    stop_on_signals();
    let main = async move {
        prevent_quit();
        game.audio = Audio::new(game.files());
        let screen = first(&mut game);
        let desktop = Desktop {
            sizer: Sizer::new(options),
            waker: Waker::start(),
            #[cfg(windows)]
            messages: windows::Messages::intercept(),
        };
        Window::new(App::new(game, screen), desktop).run().await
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
    sizer: Sizer,
    waker: Waker,
    #[cfg(windows)]
    messages: windows::Messages,
}

impl Desktop {
    fn take_dropped(&mut self) -> Vec<PathBuf> {
        #[cfg(windows)]
        return self.messages.take_dropped();
        #[cfg(not(windows))]
        macroquad::prelude::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
    }
}

impl Host for Desktop {
    const CAN_SLEEP: bool = true;

    fn wants_to_stop(&self) -> bool {
        is_quit_requested() || ASKED_TO_STOP.load(Ordering::Relaxed)
    }

    fn begin_frame(&mut self, app: &mut App) -> bool {
        let dropped = self.take_dropped();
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
        self.sizer.follow(game.settings.edit());
        self.waker.follow(game.controller.pad_uses());
    }
}
