//! The offer of the lesson, which stands between the first Start and the campaign.

use super::difficulty::ChooseDifficulty;
use crate::app::play::Purpose;
use crate::app::widgets::style::{self, BODY, NOTE};
use crate::app::widgets::{Layout, Menu, Prompt, Row, either_axis};
use crate::app::{Backdrop, FrameTime, Game, Gameplay, Level, Plan, Screen, Transition};
use crate::audio::Effect;
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::sim::{Carry, Setup};
use crate::text::{Message, msg};
use crate::view::{Align, Canvas, Rgba, SpriteStyle, TextStyle};

const LESSON: &str = "lesson/lesson";
const PLATE: Rect = Rect::new(150.0, 90.0, 340.0, 334.0);
const ANSWERS: [Message; 2] = [msg!("lesson-take"), msg!("lesson-skip")];

pub struct LessonOffer {
    campaign: Level,
    menu: Menu,
    /// The lesson is over, so the campaign follows.
    is_taken: bool,
}

impl LessonOffer {
    pub fn new(campaign: Level) -> Self {
        Self { campaign, menu: Menu::default(), is_taken: false }
    }
}

/// Opens the lesson over the screen in front.
pub(super) fn take_lesson(game: &mut Game) -> Transition {
    let Some(level) = game.load_by_id(LESSON) else { return Transition::Stay };
    game.settings.edit().known.lesson = true;
    game.sound(Effect::MenuConfirm);
    let carry = Carry { lives: Some(level.content.tuning.ship.most_lives), ..Carry::default() };
    let ship = Some(level.content.ships[level.ship(game.settings().ship.as_deref())].id.clone());
    let plan = Plan::new(level, Setup { ship, carry, ..Setup::default() });
    Transition::push(Gameplay::new(Plan { purpose: Purpose::Lesson, ..plan }, game))
}

impl Screen for LessonOffer {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-lesson"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        if self.is_taken {
            return Transition::replace(ChooseDifficulty::new(self.campaign.clone(), game));
        }
        self.menu.steer(either_axis(reading.command), ANSWERS.len(), &mut game.audio);
        match reading.command {
            Some(Command::Confirm | Command::Pause) if self.menu.index() == 0 => {
                self.is_taken = true;
                take_lesson(game)
            }
            Some(Command::Confirm | Command::Pause) => {
                game.settings.edit().known.lesson = true;
                game.sound(Effect::MenuConfirm);
                Transition::replace(ChooseDifficulty::new(self.campaign.clone(), game))
            }
            Some(Command::Back) => game.back(),
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let (middle, width) = (PLATE.centre().x, PLATE.size().x - 56.0);
        let ship = &self.campaign.content.ships[self.campaign.ship(game.settings().ship.as_deref())];
        let portrait = vec2(middle, PLATE.min.y + 62.0);
        style::panel(canvas, PLATE);
        canvas.glow(portrait, 56.0, Rgba::from_bytes(ship.color).faded(0.4).light());
        canvas.sprite(&ship.sprite, portrait, SpriteStyle::new().scale(1.7).time(moment.time));
        let words = TextStyle { size: 15.0, ..BODY }.align(Align::Centre);
        canvas.paragraph(msg!("lesson-offer"), vec2(middle, PLATE.min.y + 126.0), width, words);
        let rows = Rect::new(middle - 110.0, PLATE.min.y + 198.0, 220.0, 58.0);
        self.menu.draw(canvas, Layout::centred(rows), moment.time, ANSWERS.len(), |i| Row::new(ANSWERS[i]));
        let note = vec2(middle, PLATE.max.y - 48.0);
        canvas.paragraph(msg!("lesson-length"), note, width, NOTE.align(Align::Centre));
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("prompt-confirm")), (&[Command::Back], msg!("prompt-back"))]
    }
}
