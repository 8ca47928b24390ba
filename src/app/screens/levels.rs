//! Every level found, with a preview of the chosen one or the reason why it is broken.

use super::difficulty::ChooseDifficulty;
use super::level_reader::LevelReader;
use super::practice::Practice;
use crate::app::job::Job;
use crate::app::play::Purpose;
use crate::app::widgets::style::{self, BODY, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, Preview, Prompt, Row, Value, pages_sideways};
use crate::app::{Backdrop, FrameTime, Game, Level, Screen, Transition};
use crate::audio::Effect;
use crate::content::{Entry, Kind};
use crate::input::{Command, Reading};
use crate::math::{FRAMES_PER_SECOND, Rect, vec2};
use crate::sim::Setup;
use crate::source::{Diagnostic, Report};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, TextStyle, ink};

const LIST: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 308.0, 360.0);
const WINDOW: Rect = Rect::new(354.0, PAGE.min.y, 250.0, 292.0);
const PLATE: Rect = Rect { min: vec2(WINDOW.min.x, WINDOW.max.y + 6.0), ..PAGE };
/// The cursor must rest this long before a level is read, so that scrolling stays smooth.
const PREVIEW_DELAY: u32 = 10;

pub struct Levels {
    reader: LevelReader,
    /// `None` until they have been read.
    entries: Option<Vec<Entry>>,
    menu: Menu,
    /// Ticks since the cursor moved.
    idle_ticks: u32,
    /// The chosen level, on its way to a preview.
    loading: Option<Job<(Option<Level>, Report)>>,
    preview: Option<Preview>,
    /// What is amiss in the level of the preview, though it plays.
    warnings: Report,
}

impl Levels {
    pub fn new(game: &Game) -> Self {
        Self {
            reader: LevelReader::new(game.places.clone()),
            entries: None,
            menu: Menu::default(),
            idle_ticks: 0,
            loading: None,
            preview: None,
            warnings: Report::default(),
        }
    }

    fn entries(&self) -> &[Entry] {
        self.entries.as_deref().unwrap_or_default()
    }

    fn chosen(&self) -> Option<&Entry> {
        self.entries().get(self.menu.index())
    }

    fn refresh(&mut self) {
        if self.idle_ticks.is_multiple_of(FRAMES_PER_SECOND) {
            self.reader.check();
        }
        if let Some(entries) = self.reader.poll() {
            let same = |entry: &Entry| self.chosen().is_some_and(|old| old.location.id == entry.location.id);
            self.menu = Menu::at(entries.iter().position(same).unwrap_or(0));
            (self.entries, self.idle_ticks, self.preview) = (Some(entries), 0, None);
        }
    }

    fn start_loading(&mut self) {
        self.loading = self.chosen().map(|entry| entry.location.clone()).map(|location| {
            Job::start(move || {
                let mut warnings = Report::default();
                (Level::load_checked(&location, &mut warnings), warnings)
            })
        });
    }

    fn start_preview_once_loaded(&mut self, game: &mut Game) {
        // What was being loaded before the cursor moved is no longer wanted.
        self.loading.take_if(|_| self.idle_ticks < PREVIEW_DELAY);
        let Some(outcome) = self.loading.as_ref().and_then(Job::poll) else { return };
        self.loading = None;
        if let Ok((Some(level), warnings)) = outcome {
            let setup = Setup { difficulty: game.settings().difficulty, ..Setup::default() };
            game.use_files(&level.files);
            (self.preview, self.warnings) = (Some(Preview::new(&level, setup)), warnings);
        }
    }

    fn open(&self, command: Command, game: &mut Game) -> Option<Transition> {
        let level = game.load(&self.chosen()?.location)?;
        game.sound(Effect::MenuConfirm);
        Some(match command {
            Command::Extra => Transition::push(Practice::new(level, Purpose::Practice, game)),
            _ => Transition::push(ChooseDifficulty::new(level, game)),
        })
    }
}

impl Screen for Levels {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-levels"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
        (self.idle_ticks, self.preview) = (0, None);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.refresh();
        self.idle_ticks += 1;
        if self.menu.steer(pages_sideways(reading.command), self.entries().len(), &mut game.audio) {
            (self.idle_ticks, self.preview) = (1, None);
        }
        if self.idle_ticks == PREVIEW_DELAY {
            self.start_loading();
        }
        self.start_preview_once_loaded(game);
        self.preview.iter_mut().for_each(Preview::tick);
        match reading.command {
            Some(command @ (Command::Confirm | Command::Extra)) => {
                self.open(command, game).unwrap_or(Transition::Stay)
            }
            Some(Command::Back) => game.back(),
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, LIST);
        let entries = self.entries();
        self.menu.draw(canvas, Layout::list(LIST.grown(-12.0)), moment.time, entries.len(), |index| {
            row(&entries[index])
        });
        if self.entries.is_none() {
            canvas.text(msg!("levels-reading"), LIST.centre(), NOTE.align(Align::Centre));
        }
        if let Some(error) = self.chosen().and_then(|entry| entry.error.as_ref()) {
            return draw_error(canvas, error, game);
        }
        style::panel(canvas, PLATE);
        if let Some(entry) = self.chosen() {
            draw_facts(canvas, entry);
        }
        match &mut self.preview {
            Some(preview) => {
                preview.draw(canvas, WINDOW, game, moment.blend);
                draw_warnings(canvas, &self.warnings);
            }
            None => style::panel(canvas, WINDOW),
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![
            (&[Command::Left, Command::Right], msg!("prompt-page")),
            (&[Command::Confirm], msg!("prompt-play")),
            (&[Command::Extra], msg!("prompt-practice")),
            (&[Command::Back], msg!("prompt-back")),
        ]
    }
}

fn row(entry: &Entry) -> Row {
    let (note, colour) = match entry.kind {
        _ if entry.error.is_some() => (msg!("levels-broken"), ink::ROSE),
        Kind::Campaign => (msg!("levels-campaign"), ink::PAPER),
        Kind::Stage => (msg!("levels-stage"), ink::PAPER),
        Kind::Pattern => (msg!("levels-pattern"), ink::PAPER),
    };
    Row { colour, ..Row::new(&entry.name).value(Value::Note(note.into())) }
}

fn draw_facts(canvas: &mut Canvas, entry: &Entry) {
    let (at, width) = (vec2(PLATE.centre().x, PLATE.min.y + 15.0), PLATE.size().x - 36.0);
    let count = entry.spells.len();
    let spells = (count > 0).then(|| msg!("levels-spells", count = count));
    let facts = entry.author.iter().map(|author| msg!("by-author", author = author)).chain(spells).collect();
    let small = TextStyle { size: 12.0, ..NOTE }.align(Align::Centre);
    style::fitted(
        canvas,
        &entry.name,
        at,
        width,
        TextStyle { size: 16.0, ..SUBHEADING }.align(Align::Centre),
    );
    style::fitted(canvas, &entry.location.id, at + vec2(0.0, 18.0), width, small.face(Face::Regular));
    style::fitted(canvas, Text::List("  ·  ", facts), at + vec2(0.0, 33.0), width, small);
}

/// The first, over the top of the preview.
fn draw_warnings(canvas: &mut Canvas, report: &Report) {
    let Some(first) = report.diagnostics().first() else { return };
    let heading = msg!("levels-warnings", count = report.diagnostics().len() + report.left_out());
    let (words, width) = (TextStyle { size: 12.0, ..BODY }, WINDOW.size().x - 32.0);
    let file = first.span.source().path().rsplit(['/', '\\']).next().unwrap_or_default();
    let text = msg!("levels-warning", file = file, line = first.span.line(), message = &first.message);
    let text = canvas.translate(&text);
    let lines: Vec<_> = canvas.wrap(&text, width, words).into_iter().take(4).collect();
    let pen = |row: usize| WINDOW.min + vec2(16.0, 20.0 + words.line_height() * row as f32);
    let plate = Rect { min: WINDOW.min + vec2(8.0, 8.0), max: pen(lines.len()) + vec2(width + 8.0, 12.0) };
    canvas.rect(plate, ink::NIGHT.faded(0.88));
    canvas.text(&heading, pen(0), words.face(Face::Bold).colour(ink::GOLD));
    for (row, line) in lines.into_iter().enumerate() {
        canvas.text(line, pen(row + 1), words);
    }
}

fn draw_error(canvas: &mut Canvas, error: &Diagnostic, game: &Game) {
    let area = Rect { min: WINDOW.min, ..PAGE };
    let (mut pen, width) = (area.min + vec2(16.0, 28.0), area.size().x - 32.0);
    let code = TextStyle::new(10.0).face(Face::Mono);
    let line: String = error.span.line_text().trim().chars().take(160).collect();
    style::panel(canvas, area);
    canvas.push_clip(area.grown(-8.0));
    for (text, style) in [
        (
            &*canvas.translate(&msg!("levels-unreadable")),
            TextStyle { size: 16.0, ..SUBHEADING }.colour(ink::ROSE),
        ),
        (&game.shown(&error.span), code.colour(ink::SKY)),
        (&error.message, BODY),
        (&line, code.colour(ink::MIST)),
        (error.hint.as_deref().unwrap_or_default(), NOTE.colour(ink::GOLD)),
    ] {
        pen.y += canvas.paragraph(text, pen, width, style) + 10.0;
    }
    canvas.pop();
}
