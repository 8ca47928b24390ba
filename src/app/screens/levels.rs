//! Every level found, mod by mod, with a preview of the chosen one or the reason why it is broken.

use super::difficulty::ChooseDifficulty;
use super::level_list::{LevelList, Line};
use super::level_reader::LevelReader;
use super::practice::Practice;
use crate::app::job::Job;
use crate::app::play::Purpose;
use crate::app::widgets::style::{self, BODY, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{NoticeKind, Preview, Prompt, pages_sideways};
use crate::app::{Backdrop, FrameTime, Game, Level, Screen, Transition};
use crate::audio::Effect;
use crate::content::Entry;
use crate::input::{Command, Reading};
use crate::math::{FRAMES_PER_SECOND, Rect, vec2};
use crate::platform::IS_BROWSER;
use crate::sim::Setup;
use crate::source::{Diagnostic, Report};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, TextStyle, ink};

const LIST: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 308.0, 360.0);
const WINDOW: Rect = Rect::new(354.0, PAGE.min.y, 250.0, 292.0);
const PLATE: Rect = Rect { min: vec2(WINDOW.min.x, WINDOW.max.y + 6.0), ..PAGE };
const CODE: TextStyle = TextStyle::new(10.0).face(Face::Mono);
/// The cursor must rest this long before a level is read, so that scrolling stays smooth.
const PREVIEW_DELAY: u32 = 10;

pub struct Levels {
    reader: LevelReader,
    /// `None` until they have been read.
    list: Option<LevelList>,
    /// The id of the level to start at.
    wanted: Option<String>,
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
            list: None,
            wanted: None,
            idle_ticks: 0,
            loading: None,
            preview: None,
            warnings: Report::default(),
        }
    }

    #[must_use]
    pub fn showing(self, id: Option<String>) -> Self {
        Self { wanted: id, ..self }
    }

    fn chosen(&self) -> Option<&Entry> {
        let Line::Level(entry) = self.list.as_ref()?.chosen() else { return None };
        Some(entry)
    }

    fn is_at_folder(&self) -> bool {
        self.list.as_ref().is_some_and(|list| matches!(list.chosen(), Line::Folder))
    }

    fn refresh(&mut self, game: &mut Game) {
        if self.idle_ticks.is_multiple_of(FRAMES_PER_SECOND) {
            self.reader.check();
        }
        if let Some(shelves) = self.reader.poll() {
            game.languages
                .list(shelves.iter().flat_map(|shelf| &shelf.entries).map(|entry| &entry.location.files));
            let id = self.wanted.take().or_else(|| self.chosen().map(|entry| entry.location.id.clone()));
            (self.list, self.idle_ticks, self.preview) =
                (Some(LevelList::new(shelves, id.as_deref(), game.records.get())), 0, None);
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
        // A run may have opened an extra stage.
        self.list.iter_mut().for_each(|list| list.unlock(game.records.get()));
        (self.idle_ticks, self.preview) = (0, None);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.refresh(game);
        self.idle_ticks += 1;
        if self.list.as_mut().is_some_and(|list| list.steer(pages_sideways(reading.command), &mut game.audio))
        {
            (self.idle_ticks, self.preview) = (1, None);
        }
        if self.idle_ticks == PREVIEW_DELAY {
            self.start_loading();
        }
        self.start_preview_once_loaded(game);
        self.preview.iter_mut().for_each(Preview::tick);
        match reading.command {
            Some(Command::Confirm) if self.is_at_folder() => {
                open_folder(game);
                Transition::Stay
            }
            Some(command @ (Command::Confirm | Command::Extra)) => {
                self.open(command, game).unwrap_or(Transition::Stay)
            }
            Some(Command::Back) => game.back(),
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, LIST);
        match &self.list {
            Some(list) => list.draw(canvas, LIST.grown(-12.0), moment.time),
            None => drop(canvas.text(msg!("levels-reading"), LIST.centre(), NOTE.align(Align::Centre))),
        }
        if self.is_at_folder() {
            return draw_folder(canvas, game);
        }
        if let Some(Line::Locked(_, campaign)) = self.list.as_ref().map(LevelList::chosen) {
            return draw_locked(canvas, campaign);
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
        if self.is_at_folder() {
            return vec![(&[Command::Confirm], msg!("prompt-open")), (&[Command::Back], msg!("prompt-back"))];
        }
        if self.chosen().is_none() {
            return vec![(&[Command::Back], msg!("prompt-back"))];
        }
        vec![
            (&[Command::Left, Command::Right], msg!("prompt-page")),
            (&[Command::Confirm], msg!("prompt-play")),
            (&[Command::Extra], msg!("prompt-practice")),
            (&[Command::Back], msg!("prompt-back")),
        ]
    }
}

fn open_folder(game: &mut Game) {
    match game.store.levels_folder() {
        Ok(folder) => {
            game.sound(Effect::MenuConfirm);
            game.folder_to_open = Some(folder);
        }
        Err(error) => game.notify(NoticeKind::Problem, &error),
    }
}

fn draw_folder(canvas: &mut Canvas, game: &Game) {
    if IS_BROWSER {
        let [heading, how] = [msg!("levels-adding"), msg!("levels-adding-in-browser")]
            .map(|text| canvas.translate(&text).to_string());
        return draw_page(canvas, &[(&heading, TextStyle { size: 16.0, ..SUBHEADING }), (&how, BODY)]);
    }
    let folder = game
        .store
        .folder()
        .ok()
        .filter(|_| !game.hides_paths)
        .map(|folder| folder.join("levels").display().to_string());
    let [heading, how, make] = [msg!("levels-adding"), msg!("levels-adding-how"), msg!("levels-making")]
        .map(|text| canvas.translate(&text).to_string());
    draw_page(
        canvas,
        &[
            (&heading, TextStyle { size: 16.0, ..SUBHEADING }),
            (&how, BODY),
            (&folder.unwrap_or_default(), CODE.colour(ink::SKY)),
            (&make, BODY),
            ("starlash new my-mod/stage", CODE.colour(ink::SKY)),
        ],
    );
}

fn draw_locked(canvas: &mut Canvas, campaign: &str) {
    let heading = canvas.translate(&msg!("levels-extra-stage")).to_string();
    let how = canvas.translate(&msg!("levels-opened-by", campaign = Text::phrase(campaign))).to_string();
    draw_page(canvas, &[(&heading, TextStyle { size: 16.0, ..SUBHEADING }), (&how, BODY)]);
}

fn draw_facts(canvas: &mut Canvas, entry: &Entry) {
    let (at, width) = (vec2(PLATE.centre().x, PLATE.min.y + 15.0), PLATE.size().x - 36.0);
    let count = entry.spells.len();
    let spells = (count > 0).then(|| msg!("levels-spells", count = count));
    let facts = entry.author.iter().map(|author| msg!("by-author", author = author)).chain(spells).collect();
    let small = TextStyle { size: 12.0, ..NOTE }.align(Align::Centre);
    style::fitted(
        canvas,
        Text::phrase(&entry.name),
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
    let line: String = error.span.line_text().trim().chars().take(160).collect();
    let heading = canvas.translate(&msg!("levels-unreadable")).to_string();
    draw_page(
        canvas,
        &[
            (&heading, TextStyle { size: 16.0, ..SUBHEADING }.colour(ink::ROSE)),
            (&game.shown(&error.span), CODE.colour(ink::SKY)),
            (&error.message, BODY),
            (&line, CODE.colour(ink::MIST)),
            (error.hint.as_deref().unwrap_or_default(), NOTE.colour(ink::GOLD)),
        ],
    );
}

/// Paragraphs in place of the preview.
fn draw_page(canvas: &mut Canvas, paragraphs: &[(&str, TextStyle)]) {
    let area = Rect { min: WINDOW.min, ..PAGE };
    let (mut pen, width) = (area.min + vec2(16.0, 28.0), area.size().x - 32.0);
    style::panel(canvas, area);
    canvas.push_clip(area.grown(-8.0));
    for &(text, style) in paragraphs {
        pen.y += canvas.paragraph(text, pen, width, style) + 10.0;
    }
    canvas.pop();
}
