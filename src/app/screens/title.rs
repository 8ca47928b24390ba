//! The first screen.

use super::Options;
use super::difficulty::ChooseDifficulty;
use super::how_to_play::HowToPlay;
use super::lesson::LessonOffer;
use super::levels::Levels;
use super::modes::Modes;
use super::music_room::MusicRoom;
use super::practice::Practice;
use super::replays::Replays;
use super::resume::Resume;
use super::scores::Scores;
use crate::app::play::Purpose;
use crate::app::widgets::style::{self, NOTE};
use crate::app::widgets::{Layout, Menu, Prompt, Row, Value};
use crate::app::{Backdrop, FrameTime, Game, Level, ReplayViewer, Screen, Transition};
use crate::audio::Effect;
use crate::files::FileName;
use crate::input::{Command, Reading};
use crate::math::{FRAMES_PER_SECOND, Rect, vec2};
use crate::platform::IS_BROWSER;
use crate::replay::Replay;
use crate::source::Report;
use crate::text::{Message, Text, msg};
use crate::view::{Canvas, SCREEN, SpriteStyle, TextStyle};

const DEMO: &str = "assets/demo.replay";
const DEMO_DELAY: u32 = 20 * FRAMES_PER_SECOND;
const MENU: Layout =
    Layout { row_height: 24.0, text_size: 18.0, ..Layout::list(Rect::new(52.0, 166.0, 236.0, 270.0)) };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Resume,
    Start,
    Extra,
    Levels,
    Practice,
    Modes,
    Replays,
    Scores,
    MusicRoom,
    HowToPlay,
    Options,
    Quit,
}

const ITEMS: [(Item, Message); 12] = [
    (Item::Resume, msg!("title-resume")),
    (Item::Start, msg!("title-start")),
    (Item::Extra, msg!("title-extra")),
    (Item::Levels, msg!("title-levels")),
    (Item::Practice, msg!("title-practice")),
    (Item::Modes, msg!("title-modes")),
    (Item::Replays, msg!("title-replays")),
    (Item::Scores, msg!("title-records")),
    (Item::MusicRoom, msg!("title-music-room")),
    (Item::HowToPlay, msg!("title-how-to-play")),
    (Item::Options, msg!("title-options")),
    (Item::Quit, msg!("title-quit")),
];

#[derive(Default)]
pub struct Title {
    /// What is saved, in a few words.
    saved: Option<Text>,
    is_extra_open: bool,
    menu: Menu,
    /// Ticks since the player did anything.
    idle: u32,
}

impl Title {
    fn items(&self) -> Vec<(Item, Message)> {
        let is_offered = |(item, _): &(Item, Message)| match item {
            Item::Resume => self.saved.is_some(),
            Item::Extra => self.is_extra_open,
            Item::Quit => !IS_BROWSER,
            _ => true,
        };
        ITEMS.into_iter().filter(is_offered).collect()
    }

    fn row(&self, index: usize) -> Row {
        let (item, label) = self.items()[index];
        let note = self.saved.clone().filter(|_| item == Item::Resume);
        Row::new(label).value(note.map_or(Value::None, Value::Note))
    }

    fn choose(&self, game: &mut Game) -> Option<Transition> {
        Some(match self.items()[self.menu.index()].0 {
            Item::Resume => Transition::push(Resume::default()),
            Item::Start if !game.settings().known.lesson => {
                Transition::push(LessonOffer::new(campaign(game)?))
            }
            Item::Start => Transition::push(ChooseDifficulty::new(campaign(game)?, game)),
            Item::Extra => Transition::push(ChooseDifficulty::new(extra_stage(game)?, game)),
            Item::Levels => Transition::push(Levels::new(game)),
            Item::Practice => Transition::push(Practice::new(campaign(game)?, Purpose::Practice, game)),
            Item::Modes => Transition::push(Modes::default()),
            Item::Replays => Transition::push(Replays::default()),
            Item::Scores => Transition::push(Scores::new(game)),
            Item::MusicRoom => Transition::push(MusicRoom::new(game)),
            Item::HowToPlay => Transition::push(HowToPlay),
            Item::Options => Transition::push(Options::default()),
            Item::Quit => Transition::Pop,
        })
    }
}

fn demo(game: &Game) -> Option<Replay> {
    Replay::open(&game.files().read(&FileName::new(DEMO)).ok()?.bytes).ok()
}

fn saved_note(game: &Game) -> Option<Text> {
    match game.records.get().saved_campaigns.as_slice() {
        [] => None,
        [only] => Some(msg!("stage-number", number = only.setup.stage.saturating_add(1))),
        several => Some(msg!("title-saved", count = several.len())),
    }
}

fn campaign(game: &mut Game) -> Option<Level> {
    game.load_by_id(game.campaign)
}

fn extra_stage(game: &mut Game) -> Option<Level> {
    let campaign = campaign(game)?;
    let file = campaign.content.extra_stage(&campaign.files, &mut Report::default())?;
    game.load(&campaign.files.location(file))
}

impl Screen for Title {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Sky
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
        self.idle = 0;
        self.is_extra_open = game.has_cleared_campaign();
        let before = std::mem::replace(&mut self.saved, saved_note(game));
        if before.is_some() != self.saved.is_some() {
            self.menu = Menu::default();
        }
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.idle = if reading.is_active() { 0 } else { self.idle.saturating_add(1) };
        if self.idle == DEMO_DELAY
            && let Some(replay) = demo(game)
        {
            return Transition::push(ReplayViewer::demo(replay, game));
        }
        self.menu.steer(reading.command, self.items().len(), &mut game.audio);
        match reading.command {
            Some(Command::Confirm | Command::Pause) => {
                return self
                    .choose(game)
                    .inspect(|_| game.sound(Effect::MenuConfirm))
                    .unwrap_or(Transition::Stay);
            }
            Some(Command::Back) if !IS_BROWSER => {
                self.menu.go_to(self.items().len() - 1);
                game.sound(Effect::MenuBack);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Game, moment: FrameTime) {
        style::at_left(canvas, |canvas| {
            style::slide_in(canvas, style::fade_in(moment.age, 0.0), vec2(0.0, -10.0), |canvas| {
                canvas.sprite("logo", vec2(176.0, 88.0), SpriteStyle::new().time(moment.time));
            });
            let count = self.items().len();
            let layout = Layout {
                row_height: MENU.row_height.min((MENU.area.size().y / count as f32).floor()),
                ..MENU
            };
            self.menu.draw_with(canvas, layout, moment.time, count, |canvas, index, rect| {
                let fade_in = style::fade_in(moment.age, index as f32 * 1.5);
                style::slide_in(canvas, fade_in, vec2(-18.0, 0.0), |canvas| {
                    self.menu.draw_row(canvas, layout, index, rect, &self.row(index));
                });
            });
            let version = msg!("title-version", version = env!("CARGO_PKG_VERSION"));
            canvas.text(version, vec2(12.0, SCREEN.max.y - 12.0), TextStyle { size: 11.0, ..NOTE }.shadow());
        });
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![
            (&[Command::Up, Command::Down], msg!("prompt-choose")),
            (&[Command::Confirm], msg!("prompt-confirm")),
        ]
    }
}
