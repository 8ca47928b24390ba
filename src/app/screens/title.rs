//! The first screen.

use std::path::Path;

use super::Options;
use super::difficulty::ChooseDifficulty;
use super::guide::Guide;
use super::levels::Levels;
use super::music_room::MusicRoom;
use super::practice::Practice;
use super::replays::Replays;
use super::scores::Scores;
use crate::app::play::Purpose;
use crate::app::widgets::style::{self, NOTE};
use crate::app::widgets::{Layout, Menu, Prompt, Row};
use crate::app::{Backdrop, Flight, Game, Go, Level, Moment, Screen, Watch};
use crate::audio::Effect;
use crate::files::FileName;
use crate::input::{Command, Reading};
use crate::math::{FRAMES_PER_SECOND, Rect, vec2};
use crate::replay::Replay;
use crate::view::{Canvas, SCREEN, SpriteStyle, TextStyle};

const CAMPAIGN: &str = "campaign/campaign";
const DEMO: &str = "assets/demo.replay";
const DEMO_DELAY: u32 = 20 * FRAMES_PER_SECOND;
const MENU: Layout =
    Layout { row_height: 24.0, text_size: 18.0, ..Layout::list(Rect::new(52.0, 166.0, 220.0, 270.0)) };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Resume,
    Start,
    Levels,
    Practice,
    Viewing,
    Replays,
    Scores,
    MusicRoom,
    Guide,
    Options,
    Quit,
}

const ITEMS: [(Item, &str); 11] = [
    (Item::Resume, "Resume Voyage"),
    (Item::Start, "Start"),
    (Item::Levels, "Levels"),
    (Item::Practice, "Practice"),
    (Item::Viewing, "Viewing Mode"),
    (Item::Replays, "Replays"),
    (Item::Scores, "Records"),
    (Item::MusicRoom, "Music Room"),
    (Item::Guide, "How to Play"),
    (Item::Options, "Options"),
    (Item::Quit, "Quit"),
];

pub struct Title {
    items: &'static [(Item, &'static str)],
    menu: Menu,
    /// Ticks since the player did anything.
    idle: u32,
}

impl Default for Title {
    fn default() -> Self {
        Self { items: &ITEMS[1..], menu: Menu::default(), idle: 0 }
    }
}

impl Title {
    fn choose(item: Item, game: &mut Game) -> Option<Go> {
        Some(match item {
            Item::Resume => {
                let voyages = &game.records.get().voyages;
                let (id, voyage) = voyages.iter().max_by_key(|(_, voyage)| voyage.when)?;
                let (id, voyage) = (id.clone(), voyage.clone());
                Go::into(Flight::resume(load(&id, game)?, voyage, game)?)
            }
            Item::Start => Go::into(ChooseDifficulty::new(load(CAMPAIGN, game)?, game)),
            Item::Levels => Go::into(Levels::new(game)),
            Item::Practice => Go::into(Practice::new(load(CAMPAIGN, game)?, Purpose::Practice, game)),
            Item::Viewing => Go::into(Practice::new(load(CAMPAIGN, game)?, Purpose::Viewing, game)),
            Item::Replays => Go::into(Replays::default()),
            Item::Scores => Go::into(Scores::new(game)),
            Item::MusicRoom => Go::into(MusicRoom::new(game)),
            Item::Guide => Go::into(Guide),
            Item::Options => Go::into(Options::default()),
            Item::Quit => Go::Back,
        })
    }
}

fn demo(game: &Game) -> Option<Replay> {
    Replay::open(&game.files().read(&FileName::new(DEMO)).ok()?.bytes).ok()
}

fn load(id: &str, game: &mut Game) -> Option<Level> {
    let location = game.places.locate(Path::new(id)).map_err(|error| game.refuse(error.to_string())).ok()?;
    game.load(&location)
}

impl Screen for Title {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Sky
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
        self.idle = 0;
        let items = &ITEMS[usize::from(game.records.get().voyages.is_empty())..];
        if items.len() != self.items.len() {
            (self.items, self.menu) = (items, Menu::default());
        }
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Go {
        self.idle = if reading.command.is_some() { 0 } else { self.idle.saturating_add(1) };
        if self.idle == DEMO_DELAY
            && let Some(replay) = demo(game)
        {
            return Go::into(Watch::demo(replay, game));
        }
        self.menu.steer(reading.command, self.items.len(), &mut game.audio);
        match reading.command {
            Some(Command::Confirm | Command::Pause) => {
                let go = Self::choose(self.items[self.menu.index()].0, game);
                return go.inspect(|_| game.sound(Effect::MenuConfirm)).unwrap_or(Go::Nowhere);
            }
            Some(Command::Back) => {
                self.menu.go_to(self.items.len() - 1);
                game.sound(Effect::MenuBack);
            }
            _ => {}
        }
        Go::Nowhere
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Game, moment: Moment) {
        style::at_left(canvas, |canvas| {
            style::arriving(canvas, style::arrival(moment.age, 0.0), vec2(0.0, -10.0), |canvas| {
                canvas.sprite("logo", vec2(176.0, 88.0), SpriteStyle::new().time(moment.time));
            });
            self.menu.draw_with(canvas, MENU, moment.time, self.items.len(), |canvas, index, rect| {
                style::arriving(
                    canvas,
                    style::arrival(moment.age, index as f32 * 1.5),
                    vec2(-18.0, 0.0),
                    |canvas| {
                        self.menu.draw_row(canvas, MENU, index, rect, &Row::new(self.items[index].1));
                    },
                );
            });
            let version = concat!("version ", env!("CARGO_PKG_VERSION"));
            canvas.text(version, vec2(12.0, SCREEN.max.y - 12.0), TextStyle { size: 11.0, ..NOTE }.shadow());
        });
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Up, Command::Down], "Choose"), (&[Command::Confirm], "Confirm")]
    }
}
