//! How a run went, with its misses and bombs phase by phase.

use super::dialog::INPUT_DELAY_TICKS;
use super::{Gameplay, Run};
use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, NameEntry, NoticeKind, Prompt, Row, cycle};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::input::{Command, Reading};
use crate::math::{Ease, Rect, vec2};
use crate::sim::{PhaseResult, Section, SectionKind, Status};
use crate::store::Score;
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, SpriteStyle, TextStyle, grouped, ink};

const SUMMARY: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 238.0, 360.0);
const LEDGER: Rect = Rect { min: vec2(SUMMARY.max.x + 10.0, PAGE.min.y), ..PAGE };
const LEDGER_ROWS: usize = 14;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Retry,
    EnterName,
    SaveReplay,
    Leave,
}

pub struct Results {
    run: Run,
    /// The score and its place, if it earned one.
    placed: Option<(Score, usize)>,
    choices: Vec<Choice>,
    menu: Menu,
    /// The ledger, a stage at most to a page.
    pages: Vec<Vec<Section>>,
    page: usize,
    name_entry: Option<NameEntry>,
    is_replay_saved: bool,
    age: u32,
}

impl Results {
    pub(super) fn new(run: Run, game: &mut Game) -> Self {
        let placed = run.keep_score(game);
        run.forget_saved_campaign(game);
        let mut choices = vec![Choice::Retry, Choice::EnterName, Choice::SaveReplay, Choice::Leave];
        choices.retain(|&choice| choice != Choice::EnterName || placed.is_some());
        // After the credits, one press too many must not start again and replace the last run's replay.
        let menu = Menu::at(usize::from(run.ending().is_some()));
        let stages = run.world.sections().chunk_by(|a, b| a.stage == b.stage);
        let pages: Vec<_> = stages.flat_map(|stage| stage.chunks(LEDGER_ROWS)).map(<[_]>::to_vec).collect();
        let page = pages.len() - 1;
        Self { run, placed, choices, menu, pages, page, name_entry: None, is_replay_saved: false, age: 0 }
    }

    fn choose(&mut self, game: &mut Game) -> Transition {
        game.sound(Effect::MenuConfirm);
        match self.choices[self.menu.index()] {
            Choice::Retry => return Gameplay::retry(&self.run, game),
            Choice::EnterName => {
                self.name_entry = Some(NameEntry::new(&game.settings().player, game.controller.device()))
            }
            Choice::SaveReplay if self.is_replay_saved => {}
            Choice::SaveReplay => self.save_replay(game),
            Choice::Leave => return Transition::Pop,
        }
        Transition::Stay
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
            Choice::EnterName if game.settings().player.is_empty() => {
                Row::new(msg!("results-enter-your-name"))
            }
            Choice::EnterName => Row::new(msg!("results-name", name = &game.settings().player)),
            Choice::SaveReplay if self.is_replay_saved => {
                Row::new(msg!("results-replay-saved")).enabled(false)
            }
            Choice::SaveReplay => Row::new(msg!("results-save-replay")),
            Choice::Leave => Row::new(msg!("results-leave")),
        }
    }

    fn draw_summary(&self, canvas: &mut Canvas) {
        let world = &self.run.world;
        let (top, width) = (vec2(SUMMARY.centre().x, SUMMARY.min.y + 25.0), SUMMARY.size().x - 44.0);
        let terms =
            Text::List("  ·  ", vec![world.setup().difficulty.into(), Text::from(&world.ship_kind().name)]);
        let counted =
            world.score() as f64 * f64::from(Ease::Out.apply(self.age as f32 / INPUT_DELAY_TICKS as f32));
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
            .collect();
        style::fitted(canvas, &world.content().name, top, width, SUBHEADING.align(Align::Centre));
        style::fitted(canvas, &terms, top + vec2(0.0, 20.0), width, NOTE.align(Align::Centre));
        canvas.text(grouped(counted as u64), top + vec2(0.0, 54.0), score);
        canvas.text(
            Text::List(" · ", badges),
            top + vec2(0.0, 78.0),
            CAPTION.spacing(0.04).colour(ink::SKY).align(Align::Centre),
        );

        let spells = || world.sections().iter().filter(|entry| entry.spell(world.content()).is_some());
        let captured =
            spells().filter(|entry| matches!(entry.result, Some(PhaseResult::Captured { .. }))).count();
        let facts = [
            (msg!("label-time"), style::duration(world.frame()).into()),
            (msg!("label-misses"), world.misses().into()),
            (msg!("label-bombs"), world.bombs_used().into()),
            (msg!("label-graze"), grouped(world.graze().into()).into()),
            (
                msg!("label-spells-captured"),
                msg!("results-captured", captured = captured, spells = spells().count()),
            ),
        ];
        for (row, (label, value)) in facts.into_iter().enumerate() {
            style::labelled(canvas, label, value, top + vec2(-width / 2.0, 104.0 + 21.0 * row as f32), width);
        }
        style::rule(canvas, top + vec2(-width / 2.0, 208.0), width);
    }

    fn draw_ledger(&self, canvas: &mut Canvas) {
        let (content, entries) = (self.run.world.content(), &self.pages[self.page]);
        let (left, top) = (LEDGER.min.x + 22.0, LEDGER.min.y + 27.0);
        let columns =
            [(LEDGER.max.x - 84.0, msg!("results-misses")), (LEDGER.max.x - 36.0, msg!("results-bombs"))];
        let stage = &content.stages[entries[0].stage].name;
        style::fitted(canvas, stage, vec2(left, top), 180.0, TextStyle { size: 15.0, ..SUBHEADING });
        for (x, name) in columns {
            canvas.text(name, vec2(x, top + 1.0), CAPTION.spacing(0.03).align(Align::Centre));
        }
        for (row, entry) in entries.iter().enumerate() {
            let (y, text) = (top + 27.0 + 20.5 * row as f32, TextStyle { size: 13.0, ..BODY });
            let is_captured = matches!(entry.result, Some(PhaseResult::Captured { .. }));
            let colour = if entry.spell(content).is_some() { ink::PAPER } else { ink::MIST };
            if row % 2 == 0 {
                style::band(
                    canvas,
                    Rect::new(LEDGER.min.x, y - 10.0, LEDGER.size().x, 20.5),
                    ink::MIST.faded(0.08),
                );
            }
            if is_captured {
                canvas.sprite("star", vec2(left - 8.0, y), SpriteStyle::new().scale(0.65).tint(ink::GOLD));
            }
            let name = match entry.kind {
                SectionKind::Waves => msg!("results-waves", number = entry.stretch),
                SectionKind::Phase { .. } => entry.name(content).into(),
            };
            style::fitted(
                canvas,
                name,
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
        if self.pages.len() > 1 {
            let page = msg!("results-page", page = self.page + 1, pages = self.pages.len());
            canvas.text(&page, vec2(LEDGER.centre().x, LEDGER.max.y - 15.0), NOTE.align(Align::Centre));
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
        style::panel(canvas, LEDGER);
        self.draw_summary(canvas);
        let layout = Layout {
            row_height: 26.0,
            text_size: 16.0,
            ..Layout::centred(Rect::new(50.0, 320.0, 210.0, 106.0))
        };
        self.menu.draw(canvas, layout, moment.time, self.choices.len(), |index| {
            self.row(self.choices[index], game)
        });
        match &self.name_entry {
            Some(entry) => entry.draw(canvas, vec2(LEDGER.centre().x, LEDGER.min.y + 80.0)),
            None => self.draw_ledger(canvas),
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        if let Some(entry) = &self.name_entry {
            return entry.prompts();
        }
        let mut prompts: Vec<Prompt> =
            vec![(&[Command::Confirm], msg!("prompt-confirm")), (&[Command::Back], msg!("prompt-leave"))];
        if self.pages.len() > 1 {
            prompts.insert(0, (&[Command::Left, Command::Right], msg!("prompt-stage")));
        }
        prompts
    }

    fn subject(&self) -> Option<Run> {
        Some(self.run.clone())
    }
}
