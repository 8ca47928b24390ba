//! The player's replays, newest first.

use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, Prompt, Row, Value, pages_sideways};
use crate::app::{Backdrop, FrameTime, Game, ReplayViewer, Screen, Transition};
use crate::audio::Effect;
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::platform::IS_BROWSER;
use crate::replay::{Header, ReplayError};
use crate::store::{LastReplay, ReplayFile};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, TextStyle, grouped, ink};

const LIST: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 308.0, 360.0);
const DETAILS: Rect = Rect { min: vec2(354.0, PAGE.min.y), ..PAGE };

#[derive(Default)]
pub struct Replays {
    files: Vec<ReplayFile>,
    menu: Menu,
}

impl Screen for Replays {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-replays"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
        let chosen = self.files.get(self.menu.index()).map(|file| file.path.clone());
        self.files = game.store.replays();
        self.menu =
            Menu::at(self.files.iter().position(|file| Some(&file.path) == chosen.as_ref()).unwrap_or(0));
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.menu.steer(pages_sideways(reading.command), self.files.len(), &mut game.audio);
        match (reading.command, self.files.get(self.menu.index())) {
            (Some(Command::Confirm), Some(file)) => match file.open() {
                Ok(replay) => {
                    game.sound(Effect::MenuConfirm);
                    return Transition::push(ReplayViewer::new(replay, game));
                }
                Err(error) => game.refuse(msg!("replays-unplayable", reason = error.text())),
            },
            (Some(Command::Back), _) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let Some(chosen) = self.files.get(self.menu.index()) else {
            let folder = game.store.folder().ok().filter(|_| !game.hides_paths);
            let words = match folder {
                _ if IS_BROWSER => msg!("replays-none-in-browser").into(),
                Some(folder) => msg!("replays-none", folder = &*folder.join("replays")),
                None => msg!("replays-none-no-path").into(),
            };
            style::panel(canvas, PAGE);
            canvas.paragraph(
                &words,
                PAGE.centre(),
                500.0,
                TextStyle { size: 15.0, ..NOTE }.align(Align::Centre),
            );
            return;
        };
        style::panel(canvas, LIST);
        style::panel(canvas, DETAILS);
        self.menu.draw(canvas, Layout::list(LIST.grown(-12.0)), moment.time, self.files.len(), |index| {
            row(&self.files[index])
        });
        draw_details(canvas, chosen, chosen.header());
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("prompt-watch")), (&[Command::Back], msg!("prompt-back"))]
    }
}

fn row(file: &ReplayFile) -> Row {
    match file.header() {
        Ok(header) => {
            let note = match header.notes.mark {
                Some(_) => msg!("replays-report").into(),
                None if file.is(LastReplay::Run) => msg!("replays-last-run").into(),
                None if file.is(LastReplay::Practice) => msg!("replays-last-practice").into(),
                None => file.saved.date().into(),
            };
            Row::new(Text::phrase(&header.name)).value(Value::Note(note))
        }
        Err(_) => Row {
            colour: ink::ROSE,
            ..Row::new(file.name()).value(Value::Note(msg!("replays-broken").into()))
        },
    }
}

fn draw_details(canvas: &mut Canvas, file: &ReplayFile, header: &Result<Header, ReplayError>) {
    let (top, width) = (vec2(DETAILS.centre().x, DETAILS.min.y + 30.0), DETAILS.size().x - 44.0);
    let name = TextStyle { size: 11.0, ..NOTE }.align(Align::Centre);
    style::fitted(canvas, file.name(), vec2(top.x, DETAILS.max.y - 24.0), width, name);
    let header = match header {
        Ok(header) => header,
        Err(error) => {
            canvas.paragraph(error.text(), top, width, BODY.align(Align::Centre));
            return;
        }
    };
    let (summary, setup) = (&header.summary, &header.setup);
    let score = TextStyle::new(26.0).face(Face::Bold).shaded(ink::PAPER, ink::GOLD).align(Align::Centre);
    style::fitted(canvas, Text::phrase(&header.name), top, width, SUBHEADING.align(Align::Centre));
    style::fitted(canvas, grouped(summary.score), top + vec2(0.0, 36.0), width, score);
    if header.is_assisted() {
        canvas.text(
            msg!("badge-assisted"),
            top + vec2(0.0, 60.0),
            CAPTION.colour(ink::SKY).align(Align::Centre),
        );
    }
    let end = if summary.cleared {
        msg!("replays-cleared").into()
    } else {
        msg!("replays-ended-in", number = summary.stage.saturating_add(1))
    };
    let facts = [
        (msg!("label-player"), Text::from(header.notes.player.as_deref().unwrap_or("–"))),
        (msg!("label-difficulty"), setup.difficulty.into()),
        (msg!("label-ship"), style::ship_name(setup.ship.as_deref())),
        (msg!("label-ended"), end),
        (msg!("label-length"), style::duration(summary.frames).into()),
        (msg!("label-misses"), summary.misses.into()),
        (msg!("label-bombs"), summary.bombs.into()),
        (msg!("label-continues"), summary.continues.into()),
        (msg!("label-saved"), file.saved.date().into()),
    ];
    for (row, (label, value)) in facts.into_iter().enumerate() {
        style::labelled(canvas, label, value, top + vec2(-width / 2.0, 88.0 + 23.0 * row as f32), width);
    }
}
