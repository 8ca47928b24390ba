//! A campaign's last pages, and then its credits. Both turn by themselves.

use super::dialog::INPUT_DELAY_TICKS;
use super::results::Results;
use crate::app::widgets::Prompt;
use crate::app::widgets::style::{self, CAPTION};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::content;
use crate::input::{Command, Reading};
use crate::math::{Ease, Vec2, vec2};
use crate::text::msg;
use crate::view::{Align, Canvas, Face, SpriteStyle, TextStyle, ink};

const FADE_TICKS: f32 = 40.0;
const PROSE: TextStyle =
    TextStyle::new(18.0).face(Face::Italic).colour(ink::PAPER).align(Align::Centre).shadow();
const MEASURE: f32 = 270.0;
const MIDDLE: Vec2 = vec2(166.0, 200.0);

enum Card {
    Page(String),
    Credit { role: String, names: String },
    Farewell,
}

impl Card {
    /// Long enough to read at leisure.
    fn ticks(&self) -> u32 {
        match self {
            Self::Page(text) => 200 + 4 * text.chars().count() as u32,
            Self::Credit { names, .. } => 170 + 2 * names.chars().count() as u32,
            Self::Farewell => 360,
        }
    }

    fn draw(&self, canvas: &mut Canvas, time: f32) {
        match self {
            Self::Page(text) => draw_prose(canvas, "", text),
            Self::Credit { role, names } => draw_prose(canvas, &role.to_uppercase(), names),
            Self::Farewell => {
                canvas.sprite("logo", MIDDLE - vec2(0.0, 36.0), SpriteStyle::new().scale(0.85).time(time));
                canvas.text(msg!("ending-thanks"), MIDDLE + vec2(0.0, 56.0), PROSE);
            }
        }
    }
}

fn draw_prose(canvas: &mut Canvas, caption: &str, text: &str) {
    let height = canvas.wrap(text, MEASURE, PROSE).len() as f32 * PROSE.line_height();
    let top = MIDDLE - vec2(0.0, (height - PROSE.line_height()) / 2.0);
    canvas.text(
        caption,
        top - vec2(0.0, 32.0),
        TextStyle { size: 13.0, ..CAPTION }.align(Align::Centre).shadow(),
    );
    canvas.paragraph(text, top, MEASURE, PROSE);
    canvas.sprite("flourish", top + vec2(0.0, height + 10.0), SpriteStyle::new());
}

pub struct Ending {
    script: content::Ending,
    /// Still to show, the current one last.
    cards: Vec<Card>,
    age: u32,
    results: Option<Results>,
}

impl Ending {
    pub fn new(script: content::Ending, results: Results) -> Self {
        let pages = script.pages.iter().cloned().map(Card::Page);
        let credits = script.credits.iter().cloned().map(|(role, names)| Card::Credit { role, names });
        let cards = pages.chain(credits).chain([Card::Farewell]).rev().collect();
        Self { script, cards, age: 0, results: Some(results) }
    }
}

impl Screen for Ending {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn enter(&mut self, game: &mut Game) {
        game.audio.play_music(&self.script.music);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.age += 1;
        let command = reading.command.filter(|_| self.age > INPUT_DELAY_TICKS);
        if command == Some(Command::Pause) || command == Some(Command::Back) {
            game.sound(Effect::MenuBack);
            self.cards.clear();
        } else if self
            .cards
            .pop_if(|card| command == Some(Command::Confirm) || self.age >= card.ticks())
            .is_some()
        {
            self.age = 0;
        }
        self.results.take_if(|_| self.cards.is_empty()).map_or(Transition::Stay, Transition::replace)
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Game, moment: FrameTime) {
        style::backdrop(canvas, &self.script.background, moment.age, 1.0);
        style::at_left(canvas, |canvas| {
            if let Some(card) = self.cards.last() {
                let age = self.age as f32 + moment.blend;
                canvas.push_opacity(Ease::InOut.apply(age.min(card.ticks() as f32 - age) / FADE_TICKS));
                card.draw(canvas, moment.time);
                canvas.pop();
            }
        });
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("prompt-next")), (&[Command::Back], msg!("prompt-skip"))]
    }
}
