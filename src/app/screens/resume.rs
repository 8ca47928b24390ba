//! The saved campaigns, latest first.

use std::cmp::Reverse;

use super::scores::mod_name;
use crate::app::widgets::style::{self, CAPTION, NOTE, PAGE, SUBHEADING};
use crate::app::widgets::{Layout, Menu, Prompt, Row, Value, pages_sideways};
use crate::app::{Backdrop, FrameTime, Game, Gameplay, Level, Plan, Screen, Transition};
use crate::audio::Effect;
use crate::files::{ModId, Places};
use crate::input::{Command, Reading};
use crate::math::{Rect, vec2};
use crate::store::{SavedCampaign, Scoring};
use crate::text::{Message, Text, msg};
use crate::view::{Align, Canvas, Face, TextStyle, grouped, ink};

const LIST: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 308.0, 360.0);
const DETAILS: Rect = Rect { min: vec2(354.0, PAGE.min.y), ..PAGE };
const ANSWERS: [Message; 2] = [msg!("resume-keep"), msg!("resume-discard")];

#[derive(Default)]
pub struct Resume {
    saved: Vec<SavedCampaign>,
    menu: Menu,
    /// Open while it asks whether to discard the chosen one.
    question: Option<Menu>,
}

impl Resume {
    fn refresh(&mut self, game: &Game) {
        self.saved = game.records.get().saved_campaigns.iter().rev().cloned().collect();
        self.saved.sort_by_key(|saved| Reverse(saved.when));
    }

    fn chosen(&self) -> Option<&SavedCampaign> {
        self.saved.get(self.menu.index())
    }

    fn answer(&mut self, is_yes: bool, game: &mut Game) -> Transition {
        self.question = None;
        game.sound(if is_yes { Effect::MenuConfirm } else { Effect::MenuBack });
        if is_yes {
            game.records.edit().saved_campaigns.retain(|saved| Some(saved) != self.chosen());
            game.save();
            self.refresh(game);
        }
        if self.saved.is_empty() { Transition::Pop } else { Transition::Stay }
    }
}

fn plan(saved: &SavedCampaign, game: &mut Game) -> Option<Plan> {
    let Some(location) = game.places.find(&saved.level) else {
        game.refuse(msg!("resume-missing"));
        return None;
    };
    let mut level = game.load(&location)?;
    let ship = saved.setup.ship.as_ref().map_or(Some(0), |id| level.content.ship_index(id));
    if saved.level.mod_id == ModId::BuiltIn && ship.is_none_or(|ship| level.key_with(ship) != saved.level) {
        // It began on the game's own rules, and ends on them.
        level = game.load(&Places::default().find(&saved.level)?)?;
    }
    let mut saved = saved.clone();
    if saved.level.mod_id == ModId::Unknown {
        // Loading the level has just claimed it.
        (saved.level, saved.level_name) = (level.key.clone(), level.content.name.clone());
    }
    if let Err(error) = saved.setup.check(&level.content) {
        game.refuse(msg!("resume-impossible", reason = error.to_string()));
        return None;
    }
    // What was begun on altered files stays out of the built-in tables, even if they have been put right.
    Some(Plan::resuming(Level { key: saved.level.clone(), ..level }, saved))
}

impl Screen for Resume {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-saved-campaigns"))
    }

    fn enter(&mut self, game: &mut Game) {
        self.refresh(game);
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        if let Some(question) = &mut self.question {
            question.steer(reading.command, ANSWERS.len(), &mut game.audio);
            let is_yes = question.index() == 1;
            return match reading.command {
                Some(Command::Confirm) => self.answer(is_yes, game),
                Some(Command::Back) => self.answer(false, game),
                _ => Transition::Stay,
            };
        }
        self.menu.steer(pages_sideways(reading.command), self.saved.len(), &mut game.audio);
        match reading.command {
            Some(Command::Confirm | Command::Pause) => {
                if let Some(plan) = self.chosen().and_then(|saved| plan(saved, game)) {
                    game.sound(Effect::MenuConfirm);
                    return Transition::replace(Gameplay::new(plan, game));
                }
                self.refresh(game);
            }
            Some(Command::Extra) => {
                self.question = Some(Menu::default());
                game.sound(Effect::MenuConfirm);
            }
            Some(Command::Back) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, LIST);
        style::panel(canvas, DETAILS);
        self.menu.draw(canvas, Layout::list(LIST.grown(-12.0)), moment.time, self.saved.len(), |index| {
            let SavedCampaign { level_name, setup, .. } = &self.saved[index];
            let note =
                msg!("resume-row", difficulty = setup.difficulty, stage = setup.stage.saturating_add(1));
            Row::new(Text::phrase(level_name)).value(Value::Note(note))
        });
        if let Some(saved) = self.chosen() {
            draw_details(canvas, saved, game);
        }
        if self.question.is_none() && self.chosen().is_some_and(|saved| saved.scoring != Scoring::Lasso) {
            let top = vec2(DETAILS.centre().x, DETAILS.max.y - 76.0);
            canvas.paragraph(msg!("resume-mixed"), top, 206.0, NOTE.align(Align::Centre));
        }
        if let Some(question) = &self.question {
            let top = vec2(DETAILS.centre().x, DETAILS.max.y - 86.0);
            let style = TextStyle { size: 15.0, ..SUBHEADING }.colour(ink::ROSE).align(Align::Centre);
            canvas.text(msg!("resume-question"), top, style);
            let area = Rect::new(top.x - 105.0, top.y + 14.0, 210.0, 58.0);
            let layout = Layout { text_size: 16.0, ..Layout::centred(area) };
            question.draw(canvas, layout, moment.time, ANSWERS.len(), |index| Row::new(ANSWERS[index]));
        }
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        match self.question {
            Some(_) => {
                vec![(&[Command::Confirm], msg!("prompt-confirm")), (&[Command::Back], msg!("prompt-back"))]
            }
            None => {
                vec![
                    (&[Command::Confirm], msg!("prompt-resume")),
                    (&[Command::Extra], msg!("prompt-discard")),
                    (&[Command::Back], msg!("prompt-back")),
                ]
            }
        }
    }
}

fn draw_details(canvas: &mut Canvas, saved: &SavedCampaign, game: &Game) {
    let (top, width) = (vec2(DETAILS.centre().x, DETAILS.min.y + 30.0), DETAILS.size().x - 44.0);
    let (setup, carry) = (&saved.setup, saved.setup.carry);
    let score = TextStyle::new(26.0).face(Face::Bold).shaded(ink::PAPER, ink::GOLD).align(Align::Centre);
    let mod_name = mod_name(&saved.level.mod_id, game).unwrap_or(Text::EMPTY);
    style::fitted(canvas, Text::phrase(&saved.level_name), top, width, SUBHEADING.align(Align::Centre));
    style::fitted(canvas, &mod_name, top + vec2(0.0, 19.0), width, NOTE.align(Align::Centre));
    style::fitted(canvas, grouped(carry.score), top + vec2(0.0, 46.0), width, score);
    let assisted = (!saved.assists.is_empty()).then_some(msg!("badge-assisted"));
    let badges = assisted.into_iter().chain(style::scoring_badge(saved.scoring.resumed())).map(Text::from);
    let badge = CAPTION.spacing(0.04).colour(ink::SKY).align(Align::Centre);
    canvas.text(Text::List(" · ", badges.collect()), top + vec2(0.0, 69.0), badge);
    let count = |count: Option<u8>| count.map_or("–".into(), Text::from);
    let facts = [
        (msg!("label-stage"), setup.stage.saturating_add(1).into()),
        (msg!("label-difficulty"), setup.difficulty.into()),
        (msg!("label-ship"), style::ship_name(setup.ship.as_deref())),
        (msg!("label-lives"), count(carry.lives)),
        (msg!("label-bombs"), count(carry.bombs)),
        (msg!("label-saved"), saved.when.date().into()),
    ];
    for (row, (label, value)) in facts.into_iter().enumerate() {
        style::labelled(canvas, label, value, top + vec2(-width / 2.0, 94.0 + 23.0 * row as f32), width);
    }
}
