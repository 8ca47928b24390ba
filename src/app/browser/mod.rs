//! The game on a web page. The page sends [`Event`]s and is told [`News`]; `web/src/messages.ts` has the same shapes.

mod labels;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use macroquad::miniquad::window::screen_size;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::lab::playground::{Order, Playground};
use super::widgets::NoticeKind;
use super::window::{Host, Window};
use super::{App, Game, Screen, Title};
use crate::audio::Relay;
use crate::files::{MOST_UNPACKED_BYTES, Places, player_folder};
use crate::input::{Mode, Signal, TouchButton};
use crate::math::{FIELD, Vec2};
use crate::platform::{page, storage};
use crate::store::Store;
use crate::text::{Tag, Text, msg};
use crate::view::{Viewport, WindowOptions, field_area, open_window};

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum Event {
    Touch {
        button: TouchButton,
        down: bool,
    },
    /// In the canvas's pixels.
    Drag {
        by: Vec2,
    },
    /// The page has put it in storage, outside the player's folder.
    Dropped {
        path: PathBuf,
    },
    Refused {
        name: String,
        why: Refusal,
    },
    Unsaved {
        why: StorageFault,
    },
    FullScreen {
        is_on: bool,
    },
    /// No frames will come until it is shown again.
    Hidden,
    Leaving,
    Lab {
        order: Order,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Refusal {
    TooLarge,
    Folder,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StorageFault {
    Full,
    Forbidden,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum News {
    /// The first of these comes with the first frame.
    Screen {
        is_playing: bool,
    },
    Labels {
        language: String,
        labels: BTreeMap<&'static str, String>,
    },
    FullScreen {
        is_on: bool,
    },
    ShowFiles,
}

#[wasm_bindgen]
pub fn send_event(json: &str) -> Result<(), JsError> {
    let event = serde_json::from_str(json)?;
    EVENTS.with_borrow_mut(|events| events.push(event));
    Ok(())
}

#[wasm_bindgen]
pub fn start_game() -> Result<(), JsError> {
    start(None, |_| Box::new(Title::default()))
}

/// Opens the lab on a file that the page has put in storage.
#[wasm_bindgen]
pub fn start_lab(path: &str) -> Result<(), JsError> {
    let (location, (orders, inbox)) = (Places::default().locate(Path::new(path))?, channel());
    start(Some(orders), |game| Box::new(Playground::new(location, inbox, game)))
}

fn start(
    lab: Option<Sender<Order>>,
    first: impl FnOnce(&mut Game) -> Box<dyn Screen> + 'static,
) -> Result<(), JsError> {
    let places = Places::usual();
    let (audio, relay) = Relay::open(&places.files());
    let mut game = Game::new(audio, places, Store::new(player_folder()));
    // Only a press can fill the screen.
    game.settings.edit().full_screen = false;
    let host = Browser { relay, lab, full_screen: false, is_playing: None, language: None };
    let main = async move {
        let screen = first(&mut game);
        Window::new(App::new(game, screen), host).run().await
    };
    Ok(open_window(WindowOptions::default(), main).map(drop)?)
}

struct Browser {
    relay: Relay,
    lab: Option<Sender<Order>>,
    /// What the page was last told.
    full_screen: bool,
    is_playing: Option<bool>,
    language: Option<Tag>,
}

impl Browser {
    fn take(&mut self, event: Event, app: &mut App) {
        match event {
            Event::Touch { button, down } => drop(app.feed(Signal::Touch { button, down })),
            Event::Drag { by } => drop(app.feed(Signal::Drag(on_field(by, &app.game)))),
            Event::Dropped { path } => {
                app.take_dropped(&path);
                storage::mirror(&path, None, Duration::ZERO);
            }
            Event::Refused { name, why } => {
                let reason: Text = match why {
                    Refusal::TooLarge => msg!("install-too-large", limit = MOST_UNPACKED_BYTES >> 20),
                    Refusal::Folder => msg!("install-folder-in-browser").into(),
                };
                app.game.notify(NoticeKind::Problem, msg!("install-refused", file = name, reason = reason));
            }
            Event::Unsaved { why: StorageFault::Full } => app.game.report_once([msg!("storage-full")]),
            Event::Unsaved { why: StorageFault::Forbidden } => {
                app.game.report_once([msg!("storage-forbidden")])
            }
            Event::FullScreen { is_on } => {
                // The browser keeps the Escape that leaves the full screen, which was meant to pause.
                if std::mem::replace(&mut self.full_screen, is_on) && !is_on {
                    app.feed(Signal::FocusLost);
                }
                app.game.settings.edit().full_screen = is_on;
            }
            Event::Hidden => {
                app.feed(Signal::FocusLost);
                app.tick();
                app.game.save();
            }
            Event::Leaving => app.close(),
            Event::Lab { order } => drop(self.lab.as_ref().map(|lab| lab.send(order))),
        }
    }
}

impl Host for Browser {
    const CAN_SLEEP: bool = false;

    fn wants_to_stop(&self) -> bool {
        false
    }

    fn begin_frame(&mut self, app: &mut App) -> bool {
        EVENTS.take().into_iter().map(|event| self.take(event, app)).count() > 0
    }

    fn end_frame(&mut self, app: &mut App) {
        self.relay.pass_on();
        let language = app.game.language();
        if self.language.as_ref() != Some(language.tag()) {
            self.language = Some(language.tag().clone());
            let labels = labels::in_language(language);
            page::tell(&News::Labels { language: language.tag().to_string(), labels });
        }
        let is_playing = app.screens.last().is_some_and(|screen| screen.mode() == Mode::Play);
        if self.is_playing.replace(is_playing) != Some(is_playing) {
            page::tell(&News::Screen { is_playing });
        }
        if app.game.folder_to_open.take().is_some() {
            page::tell(&News::ShowFiles);
        }
        if self.full_screen != app.game.settings().full_screen {
            self.full_screen = !self.full_screen;
            page::tell(&News::FullScreen { is_on: self.full_screen });
        }
    }
}

/// A move across the canvas, in the field's units.
fn on_field(pixels: Vec2, game: &Game) -> Vec2 {
    let (width, height) = screen_size();
    let viewport =
        Viewport { rotation: game.settings().rotation, ..Viewport::new(width as u32, height as u32) };
    (viewport.to_layout(pixels) - viewport.to_layout(Vec2::ZERO))
        * (FIELD.size().x / field_area(viewport).size().x)
}
