//! Choosing a day and a difficulty, and waiting for that run to be proved.

use super::ship::ChooseShip;
use crate::app::composing::Composing;
use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE};
use crate::app::widgets::{Layout, Menu, NoticeKind, Preview, Prompt, Row, Value, cycle};
use crate::app::{Backdrop, FrameTime, Game, Level, Screen, Transition};
use crate::audio::Effect;
use crate::content::Difficulty;
use crate::daily::{Day, NoRoute, Request};
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::sim::{Setup, Start};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, TextStyle, grouped};

const PLATE: Rect = Rect::new(21.0, PAGE.min.y, 280.0, 360.0);
const MENU: Layout = Layout::list(Rect::new(PLATE.min.x + 10.0, PLATE.min.y + 14.0, 260.0, 98.0));
/// In the field's own shape.
const WINDOW: Rect = Rect::new(PLATE.max.x + 10.0, PAGE.min.y, 308.0, 360.0);
/// The choice must rest this long before its day is composed.
const COMPOSING_DELAY: u32 = 20;

#[derive(Clone, Copy)]
enum Item {
    Play,
    Difficulty,
    Date,
    SaveAsMod,
}

const ITEMS: [Item; 4] = [Item::Play, Item::Difficulty, Item::Date, Item::SaveAsMod];

enum State {
    Resting { ticks: u32 },
    Composing(Composing),
    Ready(Box<Ready>),
    Failed,
}

struct Ready {
    day: Day,
    level: Level,
    preview: Preview,
    is_saved: bool,
}

impl State {
    fn offering(day: Day, game: &mut Game) -> Self {
        let Some(level) = game.load(&day.draft().location(game.places.files())) else { return Self::Failed };
        let preview = Preview::new(&level, Setup { start: Start::Phase(1), ..day.request.setup() });
        Self::Ready(Box::new(Ready { level: level.of_day(day.request.date), day, preview, is_saved: false }))
    }
}

pub struct Daily {
    request: Request,
    state: State,
    menu: Menu,
}

impl Daily {
    pub fn new(game: &mut Game) -> Self {
        let request = Request { date: (game.today)(), difficulty: game.settings().difficulty };
        Self { request, state: State::Resting { ticks: COMPOSING_DELAY }, menu: Menu::default() }
    }

    fn advance(&mut self, game: &mut Game) {
        match &mut self.state {
            State::Resting { ticks: COMPOSING_DELAY } => {
                self.state = match Day::kept(self.request, &game.store) {
                    Some(day) => State::offering(day, game),
                    None => State::Composing(Composing::start(self.request)),
                }
            }
            State::Resting { ticks } => *ticks += 1,
            State::Composing(composing) => match composing.poll() {
                Some(Ok(day)) => {
                    game.report_once(&day.keep(&game.store).err());
                    game.sound(Effect::Tally);
                    self.state = State::offering(day, game);
                }
                Some(Err(NoRoute)) => self.state = State::Failed,
                None => {}
            },
            State::Ready(ready) => ready.preview.tick(),
            State::Failed => {}
        }
    }

    fn change(&mut self, forward: bool, game: &mut Game) {
        let Request { date, difficulty } = self.request;
        let request = match ITEMS[self.menu.index()] {
            Item::Difficulty => {
                let difficulty = Difficulty::ALL[cycle(difficulty as usize, Difficulty::ALL.len(), forward)];
                game.settings.edit().difficulty = difficulty;
                Request { date, difficulty }
            }
            // For a friend to the east it is tomorrow already.
            Item::Date if forward => Request { date: date.after().min((game.today)().after()), difficulty },
            Item::Date => Request { date: date.before(), difficulty },
            Item::Play | Item::SaveAsMod => return,
        };
        if request == self.request {
            return game.sound(Effect::MenuDeny);
        }
        game.sound(Effect::MenuMove);
        (self.request, self.state) = (request, State::Resting { ticks: 0 });
    }

    fn confirm(&mut self, game: &mut Game) -> Transition {
        match (ITEMS[self.menu.index()], &mut self.state) {
            (Item::SaveAsMod, State::Ready(ready)) if !ready.is_saved => {
                game.sound(Effect::MenuConfirm);
                let saved = ready.day.save_as_mod(&game.store);
                ready.is_saved = saved.is_ok();
                match saved {
                    Ok(folder) => {
                        game.notify_and_log(NoticeKind::Info, msg!("daily-saved-in", folder = &*folder))
                    }
                    Err(error) => game.notify_and_log(NoticeKind::Problem, &error),
                }
            }
            (Item::Play | Item::Difficulty | Item::Date, State::Ready(ready)) => {
                game.sound(Effect::MenuConfirm);
                return Transition::push(ChooseShip::new(ready.level.clone(), game));
            }
            _ => game.sound(Effect::MenuDeny),
        }
        Transition::Stay
    }

    fn row(&self, item: Item) -> Row {
        let ready = if let State::Ready(ready) = &self.state { Some(ready) } else { None };
        match item {
            Item::Play => Row::new(msg!("daily-play")).enabled(ready.is_some()),
            Item::Difficulty => {
                Row::new(msg!("daily-difficulty")).value(Value::Choice(self.request.difficulty.into()))
            }
            Item::Date => {
                Row::new(msg!("daily-date")).value(Value::Choice(self.request.date.to_string().into()))
            }
            Item::SaveAsMod if ready.is_some_and(|ready| ready.is_saved) => {
                Row::new(msg!("daily-saved")).enabled(false)
            }
            Item::SaveAsMod => Row::new(msg!("daily-save")).enabled(ready.is_some()),
        }
    }
}

/// Each boss over its spells, and the best score so far.
fn draw_programme(canvas: &mut Canvas, Ready { day, level, .. }: &Ready, game: &Game) {
    let (content, width) = (&level.content, PLATE.size().x - 40.0);
    let mut at = vec2(PLATE.min.x + 20.0, MENU.area.max.y + 24.0);
    for boss in content.stages[0].bosses().map(|boss| &content[boss]) {
        style::fitted(canvas, Text::capitals(Text::phrase(&boss.name)), at, width, CAPTION);
        for spell in boss.phases.iter().filter_map(|&phase| content[phase].spell.as_ref()) {
            at.y += 18.0;
            style::fitted(canvas, Text::phrase(spell), at, width, TextStyle { size: 12.0, ..BODY });
        }
        at.y += 26.0;
    }
    let tables = (0..content.ships.len()).map(|ship| level.score_table(ship, day.request.difficulty));
    let best = tables.filter_map(|table| game.records.get().best(&table)).max();
    let at = vec2(at.x, PLATE.max.y - 26.0);
    style::rule(canvas, at - vec2(0.0, 18.0), width);
    style::labelled(canvas, msg!("daily-best"), best.map_or("–".to_owned(), grouped), at, width);
}

impl Screen for Daily {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("mode-daily"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.advance(game);
        self.menu.steer(reading.command, ITEMS.len(), &mut game.audio);
        match reading.command {
            Some(way @ (Command::Left | Command::Right)) => self.change(way == Command::Right, game),
            Some(Command::Confirm | Command::Pause) => return self.confirm(game),
            Some(Command::Back) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, PLATE);
        self.menu.draw(canvas, MENU, moment.time, ITEMS.len(), |index| self.row(ITEMS[index]));
        let (below_menu, width) = (vec2(PLATE.min.x + 20.0, MENU.area.max.y + 6.0), PLATE.size().x - 40.0);
        style::rule(canvas, below_menu, width);
        let (done, note) = match &mut self.state {
            State::Ready(ready) => {
                draw_programme(canvas, ready, game);
                return ready.preview.draw(canvas, WINDOW, game, moment.blend);
            }
            State::Resting { .. } => (0.0, msg!("daily-composing")),
            State::Composing(composing) => (composing.fraction(), msg!("daily-composing")),
            State::Failed => (0.0, msg!("daily-failed")),
        };
        canvas.paragraph(msg!("daily-promise"), below_menu + vec2(0.0, 24.0), width, BODY);
        style::panel(canvas, WINDOW);
        style::progress_dial(canvas, WINDOW.centre() - vec2(0.0, 24.0), done, moment.time);
        let look = TextStyle { size: 14.0, ..NOTE }.align(Align::Centre);
        canvas.paragraph(note, vec2(WINDOW.centre().x, WINDOW.max.y - 54.0), WINDOW.size().x - 40.0, look);
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![
            (&[Command::Left, Command::Right], msg!("prompt-change")),
            (&[Command::Confirm], msg!("prompt-confirm")),
            (&[Command::Back], msg!("prompt-back")),
        ]
    }
}
