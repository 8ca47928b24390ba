//! The player's replays, newest first.

use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, Prompt, Row, Value, pages_sideways};
use crate::app::{Backdrop, FrameTime, Game, ReplayViewer, Screen, Transition};
use crate::audio::Effect;
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::replay::{Header, ReplayError};
use crate::store::{Latest, ReplayFile};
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
        Backdrop::Page("Replays")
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
                Err(error) => game.refuse(format!("It cannot be played: {error}.")),
            },
            (Some(Command::Back), _) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let Some(chosen) = self.files.get(self.menu.index()) else {
            let folder = game.store.folder().ok().filter(|_| !game.hides_paths);
            let folder =
                folder.map_or("your replays folder".into(), |f| f.join("replays").display().to_string());
            let words = format!("Save a replay from the results screen, or put a friend's in\n{folder}");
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
        vec![(&[Command::Confirm], "Watch"), (&[Command::Back], "Back")]
    }
}

fn row(file: &ReplayFile) -> Row {
    match file.header() {
        Ok(header) => {
            let note = match header.notes.mark {
                Some(_) => "report".to_owned(),
                None if file.is(Latest::Run) => "last run".to_owned(),
                None if file.is(Latest::Practice) => "last practice".to_owned(),
                None => file.saved.date(),
            };
            Row::new(&header.name).value(Value::Note(note))
        }
        Err(_) => Row { colour: ink::ROSE, ..Row::new(file.name()).value(Value::Note("broken".to_owned())) },
    }
}

fn draw_details(canvas: &mut Canvas, file: &ReplayFile, header: &Result<Header, ReplayError>) {
    let (top, width) = (vec2(DETAILS.centre().x, DETAILS.min.y + 30.0), DETAILS.size().x - 44.0);
    let name = TextStyle { size: 11.0, ..NOTE }.align(Align::Centre);
    style::fitted(canvas, &file.name(), vec2(top.x, DETAILS.max.y - 24.0), width, name);
    let header = match header {
        Ok(header) => header,
        Err(error) => {
            canvas.paragraph(&error.to_string(), top, width, BODY.align(Align::Centre));
            return;
        }
    };
    let (summary, setup) = (&header.summary, &header.setup);
    let score = TextStyle::new(26.0).face(Face::Bold).shaded(ink::PAPER, ink::GOLD).align(Align::Centre);
    style::fitted(canvas, &header.name, top, width, SUBHEADING.align(Align::Centre));
    style::fitted(canvas, &grouped(summary.score), top + vec2(0.0, 36.0), width, score);
    if header.is_assisted() {
        canvas.text("ASSISTED", top + vec2(0.0, 60.0), CAPTION.colour(ink::SKY).align(Align::Centre));
    }
    let end = if summary.cleared {
        "Cleared".to_owned()
    } else {
        format!("In stage {}", summary.stage.saturating_add(1))
    };
    let facts = [
        ("Player", header.notes.player.clone().unwrap_or_else(|| "–".to_owned())),
        ("Difficulty", setup.difficulty.name().to_owned()),
        ("Ship", style::capitalised(setup.ship.as_deref().unwrap_or("the first"))),
        ("Ended", end),
        ("Length", style::duration(summary.frames)),
        ("Misses", summary.misses.to_string()),
        ("Bombs", summary.bombs.to_string()),
        ("Continues", summary.continues.to_string()),
        ("Saved", file.saved.date()),
    ];
    for (row, (label, value)) in facts.iter().enumerate() {
        style::labelled(canvas, label, value, top + vec2(-width / 2.0, 88.0 + 23.0 * row as f32), width);
    }
}
