//! Advice over the field, with pictures of the player's own controls among its words.

use super::prompts::{control_width, draw_control};
use super::style::{self, BODY};
use crate::app::Game;
use crate::content::{Hint, HintControl, HintPart};
use crate::input::{Action, Control, Device, TouchButton};
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::sim::World;
use crate::text::{Message, msg};
use crate::view::{Canvas, TextStyle, ink};

const TEXT: TextStyle = TextStyle { size: 15.0, ..BODY }.shadow();
const MEASURE: f32 = 330.0;
const LINE_HEIGHT: f32 = 20.0;
const MOST_LINES: usize = 5;
/// Its top edge, and the same below a boss's health and timer.
const TOP: f32 = 14.0;
const TOP_UNDER_BOSS: f32 = 46.0;

/// What no line break divides, each piece with its width.
type Word = Vec<(Piece, f32)>;

enum Piece {
    Letters(String),
    Control(Control),
}

/// The level's hint, if it has one up. In field units.
pub fn draw_level_hint(canvas: &mut Canvas, world: &World, game: &Game) {
    if let Some((hint, since)) = &world.staging().hint {
        draw(canvas, hint, world.frame() - since, world, game);
    }
}

/// Says how to crack the lasso, if it is open and the level has nothing to say.
pub fn draw_crack_hint(canvas: &mut Canvas, world: &World, game: &Game) {
    if let Some(lasso) = world.lasso().filter(|_| world.staging().hint.is_none()) {
        let words = format!("{} ", canvas.translate(&msg!("hint-crack")));
        let hint = Hint(vec![HintPart::Words(words), HintPart::Control(HintControl::Crack)]);
        draw(canvas, &hint, lasso.age, world, game);
    }
}

fn draw(canvas: &mut Canvas, hint: &Hint, age: u32, world: &World, game: &Game) {
    let space = canvas.text_width("n", TEXT) / 2.0;
    let lines = lines(words(canvas, hint, game), space);
    let width = lines.iter().map(|line| line.1).fold(0.0, f32::max) + 24.0;
    let top = if world.boss().is_some() { TOP_UNDER_BOSS } else { TOP };
    let plate =
        Rect::new(FIELD.centre().x - width / 2.0, top, width, LINE_HEIGHT * lines.len() as f32 + 12.0);
    // Neither the ship nor a bullet may be lost behind it.
    let shown = ((world.ship().position.y - plate.max.y) / 40.0).clamp(0.3, 1.0);
    canvas.push_opacity(shown);
    style::slide_in(canvas, style::fade_in(age as f32, 0.0), vec2(0.0, -8.0), |canvas| {
        canvas.gradient(plate, ink::INDIGO.faded(0.55), ink::NIGHT.faded(0.55));
        canvas.outline(plate, 1.0, ink::PAPER.mix(ink::BRASS, style::fade_in(age as f32, 20.0)));
        for (row, (words, width)) in lines.iter().enumerate() {
            let y = top + 6.0 + LINE_HEIGHT * (row as f32 + 0.5);
            let mut pen = vec2(plate.centre().x - width / 2.0, y);
            for word in words {
                pen.x += draw_word(canvas, word, pen) + space;
            }
        }
    });
    canvas.pop();
}

fn draw_word(canvas: &mut Canvas, word: &Word, from: Vec2) -> f32 {
    word.iter().fold(0.0, |taken, (piece, width)| {
        match piece {
            Piece::Letters(letters) => canvas.text(letters, from + vec2(taken, 0.0), TEXT),
            Piece::Control(control) => draw_control(canvas, *control, from + vec2(taken + 1.5, 0.0)),
        };
        taken + width
    })
}

/// The lines, each with its width.
fn lines(words: Vec<Word>, space: f32) -> Vec<(Vec<Word>, f32)> {
    let mut lines: Vec<(Vec<Word>, f32)> = Vec::new();
    for word in words.into_iter().filter(|word| !word.is_empty()) {
        let width: f32 = word.iter().map(|(_, width)| width).sum();
        match lines.last_mut() {
            Some((line, taken)) if *taken + space + width <= MEASURE => {
                line.push(word);
                *taken += space + width;
            }
            _ => lines.push((vec![word], width)),
        }
    }
    lines.truncate(MOST_LINES);
    lines
}

fn words(canvas: &mut Canvas, hint: &Hint, game: &Game) -> Vec<Word> {
    let (mut words, mut word) = (Vec::new(), Word::new());
    for part in &hint.0 {
        let text = match part {
            HintPart::Words(text) => text.into(),
            HintPart::Control(control) => match controls(*control, game) {
                Ok(controls) => {
                    word.extend(controls.into_iter().map(|c| (Piece::Control(c), control_width(canvas, c))));
                    continue;
                }
                Err(instead) => canvas.translate(&instead).into_owned(),
            },
        };
        // Only a script that has no spaces is broken within a run of letters.
        for (index, run) in text.split(' ').enumerate() {
            for (row, letters) in
                canvas.wrap(run, MEASURE, TEXT).into_iter().chain(run.is_empty().then_some("")).enumerate()
            {
                if index + row > 0 {
                    words.push(std::mem::take(&mut word));
                }
                if !letters.is_empty() {
                    word.push((Piece::Letters(letters.to_owned()), canvas.text_width(letters, TEXT)));
                }
            }
        }
    }
    words.push(word);
    words
}

/// On the device last used, or else the words that stand for them.
fn controls(control: HintControl, game: &Game) -> Result<Vec<Control>, Message> {
    let (bindings, device) = (&game.settings().controls.bindings, game.controller.device());
    let actions: &[Action] = match control {
        HintControl::Move if device == Device::Pad => return Err(msg!("hint-stick")),
        HintControl::Move if device == Device::Touch => return Err(msg!("touch-drag")),
        HintControl::Fire if device == Device::Touch => return Err(TouchButton::Field.label()),
        HintControl::Move => &[Action::Up, Action::Left, Action::Down, Action::Right],
        HintControl::Fire => &[Action::Fire],
        HintControl::Crack => &[Action::Crack],
        HintControl::Bomb => &[Action::Bomb],
        HintControl::Focus => &[Action::Focus],
        HintControl::Orbs => &[Action::Switch],
        HintControl::Pause => &[Action::Pause],
    };
    let firsts = actions.iter().map(|&action| bindings.controls(action, device).next());
    firsts.collect::<Option<_>>().ok_or(msg!("hint-unbound"))
}
