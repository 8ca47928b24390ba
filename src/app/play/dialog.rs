//! A short menu over the field.

use super::{Purpose, Run};
use crate::app::Game;
use crate::app::widgets::style::{self, NOTE};
use crate::app::widgets::{Layout, Menu, Prompt, Row, draw_prompts};
use crate::audio::Audio;
use crate::input::Command;
use crate::math::{FIELD, FRAMES_PER_SECOND, Rect, vec2};
use crate::text::{Message, Text, msg};
use crate::view::{Align, Canvas, TextStyle, ink};

/// Input is ignored for this long, since a player who has just lost is still pressing buttons.
pub const INPUT_DELAY_TICKS: u32 = FRAMES_PER_SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Rewind,
    Speed,
    Retry,
    AskRetry,
    Options,
    AskQuit,
    Quit,
    /// Back to the pause menu.
    Stay,
    Continue,
    Results,
    /// These two leave at once.
    SkipLesson,
    BackToMisses,
}

pub struct Dialog {
    title: Message,
    note: Text,
    choices: Vec<Choice>,
    /// What Back means.
    escape: Option<Choice>,
    menu: Menu,
    age: u32,
    /// Ticks before it shows, and before it listens.
    delay: u32,
}

impl Dialog {
    fn new(title: Message, note: impl Into<Text>, choices: Vec<Choice>, escape: Option<Choice>) -> Self {
        Self { title, note: note.into(), choices, escape, menu: Menu::default(), age: 0, delay: 0 }
    }

    pub fn pause(run: &Run, note: Option<Message>) -> Self {
        use Choice::*;
        let choices = match run.plan.purpose {
            Purpose::Game => {
                vec![Resume, if run.is_past_first_stage() { AskRetry } else { Retry }, Options, AskQuit]
            }
            Purpose::Lesson => vec![Resume, Retry, Options, SkipLesson],
            _ if run.plan.is_from_miss => vec![Resume, Retry, Rewind, Speed, Options, BackToMisses],
            _ => vec![Resume, Retry, Rewind, Speed, Options, Results, AskQuit],
        };
        Self::new(msg!("dialog-paused"), note.map_or(Text::EMPTY, Text::from), choices, Some(Resume))
    }

    /// Asks before a choice that ends the run.
    pub fn confirm(choice: Choice, is_resumable: bool) -> Self {
        let title = if choice == Choice::Quit { msg!("dialog-ask-quit") } else { msg!("dialog-ask-retry") };
        let note = match is_resumable {
            true => msg!("dialog-resumable"),
            false => msg!("dialog-not-resumable"),
        };
        Self::new(title, note, vec![Choice::Stay, choice], Some(Choice::Stay))
    }

    pub fn game_over(run: &Run) -> Self {
        use Choice::*;
        let (note, choices) = match (run.plan.purpose, run.world.continues_left()) {
            (Purpose::Game, 0) => (msg!("dialog-no-continues").into(), vec![Results, Retry]),
            (Purpose::Game, left) => {
                (msg!("dialog-continues-left", count = left), vec![Continue, Retry, Results])
            }
            (Purpose::Lesson, _) => (Text::EMPTY, vec![Retry, SkipLesson]),
            _ if run.plan.is_from_miss => (Text::EMPTY, vec![Retry, Rewind, BackToMisses]),
            _ => (Text::EMPTY, vec![Retry, Rewind, Results]),
        };
        let escape =
            choices.iter().copied().find(|choice| matches!(choice, Results | SkipLesson | BackToMisses));
        Self { delay: INPUT_DELAY_TICKS, ..Self::new(msg!("dialog-game-over"), note, choices, escape) }
    }

    /// In place of another dialog, so that the field does not flicker between them.
    #[must_use]
    pub fn at_once(self) -> Self {
        Self { age: FRAMES_PER_SECOND, ..self }
    }

    pub fn age(&self) -> u32 {
        self.age
    }

    pub fn update(&mut self, command: Option<Command>, audio: &mut Audio) -> Option<Choice> {
        self.age = self.age.saturating_add(1);
        let command = command.filter(|_| self.age > self.delay);
        self.menu.steer(command, self.choices.len(), audio);
        let chosen = self.choices[self.menu.index()];
        match command? {
            Command::Confirm => Some(chosen),
            Command::Left | Command::Right if chosen == Choice::Speed => Some(chosen),
            Command::Pause if self.delay > 0 => Some(chosen),
            // Back is also the bomb, and one pressed too late must not give the run up.
            Command::Back if self.delay > 0 && Some(chosen) != self.escape => {
                self.menu.go_to(self.choices.iter().position(|&choice| Some(choice) == self.escape)?);
                None
            }
            Command::Back | Command::Pause => self.escape,
            _ => None,
        }
    }

    /// In field units.
    pub fn draw(&self, canvas: &mut Canvas, run: &Run, game: &Game, time: f32) {
        let fade_in = style::fade_in(self.age as f32 * 1.6, self.delay as f32);
        let note = TextStyle { size: 14.0, ..NOTE }.align(Align::Centre).colour(ink::PAPER.faded(0.8));
        let words = canvas.translate(&self.note);
        let note_height =
            canvas.wrap(&words, 230.0, note).iter().filter(|line| !line.is_empty()).count() as f32 * 19.0;
        let height = 92.0 + note_height + 28.0 * self.choices.len() as f32;
        let plate = Rect::new(FIELD.centre().x - 140.0, 206.0 - height / 2.0, 280.0, height);
        canvas.rect(FIELD, ink::NIGHT.faded(0.55 * fade_in));
        style::slide_in(canvas, fade_in, vec2(0.0, 10.0), |canvas| {
            canvas.rect(plate, ink::NIGHT.faded(0.6));
            style::panel(canvas, plate);
            let back = if self.escape == Some(Choice::Results) {
                msg!("prompt-results")
            } else {
                msg!("prompt-back")
            };
            let prompts: [Prompt; 2] =
                [(&[Command::Confirm], msg!("prompt-confirm")), (&[Command::Back], back)];
            style::band(canvas, Rect::new(plate.min.x, plate.max.y + 5.0, plate.size().x, 26.0), ink::NIGHT);
            draw_prompts(canvas, &prompts, vec2(plate.centre().x, plate.max.y + 18.0), game);
            style::heading(canvas, self.title, vec2(plate.centre().x, plate.min.y + 30.0));
            canvas.paragraph(&self.note, vec2(plate.centre().x, plate.min.y + 76.0), 230.0, note);
            let rows =
                Rect { min: plate.min + vec2(30.0, 76.0 + note_height), max: plate.max - vec2(30.0, 0.0) };
            self.menu.draw(canvas, Layout::centred(rows), time, self.choices.len(), |i| {
                Row::new(self.label(i, run))
            });
        });
    }

    fn label(&self, index: usize, run: &Run) -> Text {
        let is_question = self.choices[0] == Choice::Stay;
        match self.choices[index] {
            Choice::Speed => return msg!("dialog-speed", speed = style::percent(run.plan.speed)),
            Choice::Resume => msg!("dialog-resume"),
            Choice::Rewind => msg!("dialog-rewind"),
            Choice::Retry if is_question => msg!("dialog-confirm-retry"),
            Choice::Retry | Choice::AskRetry => msg!("dialog-retry"),
            Choice::Options => msg!("dialog-options"),
            Choice::AskQuit => msg!("dialog-quit"),
            Choice::Quit => msg!("dialog-confirm-quit"),
            Choice::Stay => msg!("dialog-cancel"),
            Choice::Continue => msg!("dialog-continue"),
            Choice::Results => msg!("dialog-results"),
            Choice::SkipLesson => msg!("dialog-skip-lesson"),
            Choice::BackToMisses => msg!("dialog-back-to-misses"),
        }
        .into()
    }
}
