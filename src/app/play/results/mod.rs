//! How a run went, where its score came from, and its misses and bombs phase by phase.

mod line;
mod sources;

use super::dialog::INPUT_DELAY_TICKS;
use super::run::Miss;
use super::{Gameplay, Purpose, Run};
use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, NameEntry, NoticeKind, Prompt, Row, Value, cycle};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::daily::Date;
use crate::input::{Command, Reading};
use crate::math::{Ease, Rect, vec2};
use crate::sim::{PhaseResult, Section, SectionKind, Status};
use crate::store::Score;
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, SpriteStyle, TextStyle, grouped, ink};

const SUMMARY: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 238.0, 360.0);
const DETAILS: Rect = Rect { min: vec2(SUMMARY.max.x + 10.0, PAGE.min.y), ..PAGE };
const LEDGER: Rect = Rect { max: vec2(PAGE.max.x, PAGE.max.y - 94.0), ..DETAILS };
const SOURCES: Rect = Rect { min: vec2(LEDGER.min.x, LEDGER.max.y + 6.0), ..DETAILS };
const LEDGER_ROWS: usize = 12;
const ROW_HEIGHT: f32 = 17.0;

enum Page {
    /// Of one stage at most.
    Ledger(Vec<Section>),
    Misses,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Retry,
    CopyResult(Date),
    EnterName,
    SaveReplay,
    GoToMiss,
    Leave,
}

pub struct Results {
    run: Run,
    /// The score and its place, if it earned one.
    placed: Option<(Score, usize)>,
    choices: Vec<Choice>,
    menu: Menu,
    pages: Vec<Page>,
    page: usize,
    /// The cursor among the misses, while it is there.
    miss: Option<Menu>,
    name_entry: Option<NameEntry>,
    is_replay_saved: bool,
    age: u32,
}

impl Results {
    pub(super) fn new(run: Run, game: &mut Game) -> Self {
        let placed = run.keep_score(game);
        run.forget_saved_campaign(game);
        let mut choices =
            vec![Choice::Retry, Choice::EnterName, Choice::SaveReplay, Choice::GoToMiss, Choice::Leave];
        choices.retain(|&choice| choice != Choice::GoToMiss || !run.misses.is_empty());
        choices.retain(|&choice| choice != Choice::EnterName || placed.is_some());
        if let Some(date) = run.plan.level.day() {
            choices.insert(1, Choice::CopyResult(date));
        }
        // After the credits, one press too many must not start again and replace the last run's replay.
        let menu = Menu::at(usize::from(run.ending().is_some()));
        let stages = run.world.sections().chunk_by(|a, b| a.stage == b.stage);
        let ledger =
            stages.flat_map(|stage| stage.chunks(LEDGER_ROWS)).map(|rows| Page::Ledger(rows.to_vec()));
        let mut pages = Vec::from_iter(ledger);
        let last_stage = pages.len() - 1;
        pages.extend((!run.misses.is_empty()).then_some(Page::Misses));
        let page = if run.plan.purpose == Purpose::Game { last_stage } else { pages.len() - 1 };
        let (miss, name_entry) = (None, None);
        Self { run, placed, choices, menu, pages, page, miss, name_entry, is_replay_saved: false, age: 0 }
    }

    fn choose(&mut self, game: &mut Game) -> Transition {
        game.sound(Effect::MenuConfirm);
        match self.choices[self.menu.index()] {
            Choice::Retry => return Gameplay::retry(&self.run, game),
            Choice::CopyResult(date) => {
                let line = line::result_line(&self.run, date);
                game.notify_and_log(NoticeKind::Info, msg!("daily-copied", line = line.clone()));
                game.text_to_copy = Some(line);
            }
            Choice::EnterName => {
                self.name_entry = Some(NameEntry::new(&game.settings().player, game.controller.device()))
            }
            Choice::SaveReplay if self.is_replay_saved => {}
            Choice::SaveReplay => self.save_replay(game),
            Choice::GoToMiss => (self.page, self.miss) = (self.pages.len() - 1, Some(Menu::default())),
            Choice::Leave => return Transition::Pop,
        }
        Transition::Stay
    }

    fn choose_miss(&mut self, mut menu: Menu, command: Option<Command>, game: &mut Game) -> Transition {
        menu.steer(command, self.run.misses.len(), &mut game.audio);
        let miss = self.run.misses[menu.index()];
        self.miss = Some(menu);
        match command {
            Some(Command::Confirm | Command::Pause) => {
                game.sound(Effect::MenuConfirm);
                return Transition::push(Gameplay::before_miss(self.run.before(miss), game));
            }
            Some(Command::Back) => {
                self.miss = None;
                game.sound(Effect::MenuBack);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn section_name(&self, section: &Section) -> Text {
        match section.kind {
            SectionKind::Waves => msg!("results-waves", number = section.stretch),
            SectionKind::Phase { .. } => Text::phrase(section.name(self.run.world.content())),
        }
    }

    fn save_replay(&mut self, game: &mut Game) {
        let bytes = self
            .run
            .recording
            .to_bytes()
            .map_err(|error| msg!("notice-replay-unsaved", reason = error.text()));
        let level = &self.run.world.content().id;
        let saved =
            bytes.and_then(|bytes| game.store.add_replay(level, &bytes).map_err(|error| Text::from(&error)));
        self.is_replay_saved = saved.is_ok();
        match saved {
            Ok(path) => game.notify_and_log(NoticeKind::Info, msg!("notice-replay-saved", file = &*path)),
            Err(problem) => game.notify_and_log(NoticeKind::Problem, problem),
        }
    }

    fn set_player(&mut self, name: &str, game: &mut Game) {
        if let Some((score, _)) = &mut self.placed {
            game.records.edit().set_player(score, name);
        }
        self.run.recording.notes.player = Some(name.to_owned()).filter(|name| !name.is_empty());
        name.clone_into(&mut game.settings.edit().player);
        game.sound(Effect::MenuConfirm);
        game.save();
    }

    fn row(&self, choice: Choice, game: &Game) -> Row {
        match choice {
            Choice::Retry => Row::new(msg!("results-retry")),
            Choice::CopyResult(_) => Row::new(msg!("results-copy")),
            Choice::EnterName if game.settings().player.is_empty() => {
                Row::new(msg!("results-enter-your-name"))
            }
            Choice::EnterName => Row::new(msg!("results-name", name = &game.settings().player)),
            Choice::SaveReplay if self.is_replay_saved => {
                Row::new(msg!("results-replay-saved")).enabled(false)
            }
            Choice::SaveReplay => Row::new(msg!("results-save-replay")),
            Choice::GoToMiss => Row::new(msg!("results-go-to-miss")),
            Choice::Leave => Row::new(msg!("results-leave")),
        }
    }

    /// How much of the score has been counted up, from 0 to 1.
    fn counted(&self) -> f32 {
        Ease::Out.apply(self.age as f32 / INPUT_DELAY_TICKS as f32)
    }

    fn draw_summary(&self, canvas: &mut Canvas) {
        let world = &self.run.world;
        let (top, width) = (vec2(SUMMARY.centre().x, SUMMARY.min.y + 25.0), SUMMARY.size().x - 44.0);
        let terms =
            Text::List("  ·  ", vec![world.setup().difficulty.into(), Text::phrase(&world.ship_kind().name)]);
        let counted = world.score() as f64 * f64::from(self.counted());
        let score = TextStyle::new(30.0).face(Face::Bold).shaded(ink::PAPER, ink::GOLD).align(Align::Centre);
        let place = self.placed.as_ref().map(|&(_, place)| match place {
            0 => msg!("results-new-best").into(),
            _ => msg!("results-place", number = place + 1),
        });
        let badges = [
            (world.continues_used() > 0, msg!("badge-continued")),
            (self.run.is_assisted(), msg!("badge-assisted")),
        ];
        let badges: Vec<_> = place
            .into_iter()
            .chain(badges.iter().filter(|badge| badge.0).map(|badge| badge.1.into()))
            .chain(style::scoring_badge(self.run.scoring()).map(Text::from))
            .collect();
        style::fitted(
            canvas,
            Text::phrase(&world.content().name),
            top,
            width,
            SUBHEADING.align(Align::Centre),
        );
        style::fitted(canvas, &terms, top + vec2(0.0, 20.0), width, NOTE.align(Align::Centre));
        canvas.text(grouped(counted as u64), top + vec2(0.0, 54.0), score);
        style::fitted(
            canvas,
            Text::List(" · ", badges),
            top + vec2(0.0, 76.0),
            width + 32.0,
            CAPTION.spacing(0.04).colour(ink::SKY).align(Align::Centre),
        );

        let spells = || world.sections().iter().filter(|entry| entry.spell(world.content()).is_some());
        let captured =
            spells().filter(|entry| matches!(entry.result, Some(PhaseResult::Captured { .. }))).count();
        let facts = [
            (msg!("label-time"), style::duration(world.frame()).into()),
            (msg!("label-misses"), world.misses().into()),
            (msg!("label-bombs"), world.bombs_used().into()),
            (msg!("label-cracks"), world.cracks().into()),
            (msg!("label-graze"), grouped(world.graze().into()).into()),
            (
                msg!("label-spells-captured"),
                msg!("results-captured", captured = captured, spells = spells().count()),
            ),
        ];
        for (row, (label, value)) in facts.into_iter().enumerate() {
            style::labelled(canvas, label, value, top + vec2(-width / 2.0, 97.0 + 18.5 * row as f32), width);
        }
        style::rule(canvas, top + vec2(-width / 2.0, 204.0), width);
    }

    fn draw_misses(&self, canvas: &mut Canvas, time: f32) {
        let (misses, top) = (&self.run.misses, LEDGER.min + vec2(22.0, 22.0));
        canvas.text(msg!("results-miss-list"), top, TextStyle { size: 15.0, ..SUBHEADING });
        let area = Rect { min: LEDGER.min + vec2(8.0, 38.0), max: LEDGER.max - vec2(8.0, 26.0) };
        let layout = Layout { row_height: 20.0, text_size: 13.5, ..Layout::list(area) };
        let row = |index: usize| {
            let Miss { frame, section, .. } = &misses[index];
            let is_of_stages = self.run.world.stage_index() > self.run.world.setup().stage;
            let stage = is_of_stages.then(|| msg!("stage-number", number = section.stage + 1));
            let when =
                Text::List("  ·  ", stage.into_iter().chain([style::duration(*frame).into()]).collect());
            Row::new(self.section_name(section)).value(Value::Note(when))
        };
        match &self.miss {
            Some(menu) => menu.draw(canvas, layout, time, misses.len(), row),
            None => Menu::draw_at_rest(canvas, layout, misses.len(), row),
        }
    }

    fn draw_ledger(&self, canvas: &mut Canvas, entries: &[Section]) {
        let content = self.run.world.content();
        let (left, top) = (LEDGER.min.x + 22.0, LEDGER.min.y + 22.0);
        let columns =
            [(LEDGER.max.x - 84.0, msg!("results-misses")), (LEDGER.max.x - 36.0, msg!("results-bombs"))];
        let stage = Text::phrase(&content.stages[entries[0].stage].name);
        style::fitted(canvas, stage, vec2(left, top), 180.0, TextStyle { size: 15.0, ..SUBHEADING });
        for (x, name) in columns {
            canvas.text(name, vec2(x, top + 1.0), CAPTION.spacing(0.03).align(Align::Centre));
        }
        for (row, entry) in entries.iter().enumerate() {
            let (y, text) = (top + 22.0 + ROW_HEIGHT * row as f32, TextStyle { size: 13.0, ..BODY });
            let is_captured = matches!(entry.result, Some(PhaseResult::Captured { .. }));
            let colour = if entry.spell(content).is_some() { ink::PAPER } else { ink::MIST };
            if row % 2 == 0 {
                style::band(
                    canvas,
                    Rect::new(LEDGER.min.x, y - ROW_HEIGHT / 2.0, LEDGER.size().x, ROW_HEIGHT),
                    ink::MIST.faded(0.08),
                );
            }
            if is_captured {
                canvas.sprite("star", vec2(left - 8.0, y), SpriteStyle::new().scale(0.65).tint(ink::GOLD));
            }
            style::fitted(
                canvas,
                self.section_name(entry),
                vec2(left, y),
                196.0,
                text.colour(if is_captured { ink::GOLD } else { colour }),
            );
            for ((x, _), (count, colour)) in
                columns.into_iter().zip([(entry.misses, ink::ROSE), (entry.bombs, ink::MINT)])
            {
                let (figure, colour) =
                    if count == 0 { ("·".to_owned(), ink::MIST) } else { (count.to_string(), colour) };
                canvas.text(&figure, vec2(x, y), text.face(Face::Bold).align(Align::Centre).colour(colour));
            }
        }
    }
}

impl Screen for Results {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(if self.run.world.status() == Status::Cleared {
            msg!("heading-results-cleared")
        } else {
            msg!("heading-results")
        })
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.age = self.age.saturating_add(1);
        let command = reading.command.filter(|_| self.age > INPUT_DELAY_TICKS);
        if let Some(menu) = self.miss.take() {
            return self.choose_miss(menu, command, game);
        }
        self.menu.steer(command.filter(|_| self.name_entry.is_none()), self.choices.len(), &mut game.audio);
        if self.name_entry.is_some() {
            if let Some(entry) = self.name_entry.take_if(|entry| entry.update(reading, &mut game.audio)) {
                self.set_player(entry.name(), game);
            }
            return Transition::Stay;
        }

        match command {
            Some(Command::Confirm | Command::Pause) => return self.choose(game),
            Some(Command::Back) => return game.back(),
            Some(way @ (Command::Left | Command::Right)) if self.pages.len() > 1 => {
                self.page = cycle(self.page, self.pages.len(), way == Command::Right);
                game.sound(Effect::MenuMove);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, SUMMARY);
        self.draw_summary(canvas);
        let area = Rect::new(50.0, 314.0, 210.0, 116.0);
        let layout = Layout {
            row_height: (115 / self.choices.len().max(5)) as f32,
            text_size: 16.0,
            ..Layout::centred(area)
        };
        canvas.push_opacity(if self.miss.is_some() { 0.35 } else { 1.0 });
        self.menu.draw(canvas, layout, moment.time, self.choices.len(), |index| {
            self.row(self.choices[index], game)
        });
        canvas.pop();
        if let Some(entry) = &self.name_entry {
            style::panel(canvas, DETAILS);
            return entry.draw(canvas, vec2(DETAILS.centre().x, DETAILS.min.y + 80.0));
        }
        style::panel(canvas, LEDGER);
        match &self.pages[self.page] {
            Page::Ledger(entries) => self.draw_ledger(canvas, entries),
            Page::Misses => self.draw_misses(canvas, moment.time),
        }
        if self.pages.len() > 1 {
            let page = msg!("results-page", page = self.page + 1, pages = self.pages.len());
            let note = TextStyle { size: 11.5, ..NOTE }.align(Align::Centre);
            canvas.text(&page, vec2(LEDGER.centre().x, LEDGER.max.y - 13.0), note);
        }
        style::panel(canvas, SOURCES);
        let area = Rect { min: SOURCES.min + vec2(22.0, 15.0), max: SOURCES.max - vec2(22.0, 0.0) };
        sources::draw(canvas, area, self.run.world.score_by(), self.counted());
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        if let Some(entry) = &self.name_entry {
            return entry.prompts();
        }
        if self.miss.is_some() {
            return vec![
                (&[Command::Confirm], msg!("prompt-fly-from-before")),
                (&[Command::Back], msg!("prompt-back")),
            ];
        }
        let mut prompts: Vec<Prompt> =
            vec![(&[Command::Confirm], msg!("prompt-confirm")), (&[Command::Back], msg!("prompt-leave"))];
        if self.pages.len() > 1 {
            prompts.insert(0, (&[Command::Left, Command::Right], msg!("prompt-page")));
        }
        prompts
    }

    fn subject(&self) -> Option<Run> {
        Some(self.run.clone())
    }
}
