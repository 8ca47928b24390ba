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
/// A narrow letter, which no neighbour kerns.
const FILLER: &str = "l";
/// Its top edge, and the same below a boss's health and timer.
const TOP: f32 = 14.0;
const TOP_UNDER_BOSS: f32 = 46.0;

type Line = Vec<Piece>;

enum Piece {
    Letters(String),
    Control(Control),
}

/// The level's hint, if it has one up. In field units.
pub fn draw_level_hint(canvas: &mut Canvas, world: &World, game: &Game) {
    if let Some((hint, since)) = &world.staging().hint {
        draw(canvas, &Hint::new(&canvas.phrase(hint.text())), world.frame() - since, world, game);
    }
}

/// Says how to crack the lasso, if it is open and the level has nothing to say.
pub fn draw_crack_hint(canvas: &mut Canvas, world: &World, game: &Game) {
    if let Some(lasso) = world.lasso().filter(|_| world.staging().hint.is_none()) {
        let hint = Hint::new(&format!("{} {{crack}}", canvas.translate(&msg!("hint-crack"))));
        draw(canvas, &hint, lasso.age, world, game);
    }
}

fn draw(canvas: &mut Canvas, hint: &Hint, age: u32, world: &World, game: &Game) {
    let lines = lines(canvas, hint, game);
    let widths = Vec::from_iter(lines.iter().map(|line| width(canvas, line, game)));
    let width = widths.iter().copied().fold(0.0, f32::max) + 24.0;
    let top = if world.boss().is_some() { TOP_UNDER_BOSS } else { TOP };
    let plate =
        Rect::new(FIELD.centre().x - width / 2.0, top, width, LINE_HEIGHT * lines.len() as f32 + 12.0);
    // Neither the ship nor a bullet may be lost behind it.
    let shown = ((world.ship().position.y - plate.max.y) / 40.0).clamp(0.3, 1.0);
    canvas.push_opacity(shown);
    style::slide_in(canvas, style::fade_in(age as f32, 0.0), vec2(0.0, -8.0), |canvas| {
        canvas.gradient(plate, ink::INDIGO.faded(0.55), ink::NIGHT.faded(0.55));
        canvas.outline(plate, 1.0, ink::PAPER.mix(ink::BRASS, style::fade_in(age as f32, 20.0)));
        for (row, (line, width)) in lines.iter().zip(widths).enumerate() {
            let y = top + 6.0 + LINE_HEIGHT * (row as f32 + 0.5);
            draw_line(canvas, line, vec2(plate.centre().x - width / 2.0, y), game);
        }
    });
    canvas.pop();
}

fn draw_line(canvas: &mut Canvas, line: &Line, mut pen: Vec2, game: &Game) {
    for piece in line {
        pen.x += match piece {
            Piece::Letters(letters) => canvas.text(letters, pen, TEXT),
            Piece::Control(control) => draw_control(canvas, *control, pen + vec2(1.5, 0.0), game),
        };
    }
}

fn width(canvas: &mut Canvas, line: &Line, game: &Game) -> f32 {
    let width = |piece: &Piece| match piece {
        Piece::Letters(letters) => canvas.text_width(letters, TEXT),
        Piece::Control(control) => control_width(canvas, *control, game),
    };
    line.iter().map(width).sum()
}

/// The hint is wrapped as plain text, in which a word as wide as each control stands for it.
fn lines(canvas: &mut Canvas, hint: &Hint, game: &Game) -> Vec<Line> {
    let (mut text, mut pictures) = (String::new(), Vec::new());
    for part in hint.parts() {
        match part {
            HintPart::Words(words) => text += words,
            HintPart::Control(control) => match controls(control, game) {
                Ok(controls) => {
                    for control in controls {
                        let (start, count) = (
                            text.len(),
                            control_width(canvas, control, game) / canvas.text_width(FILLER, TEXT),
                        );
                        text += &FILLER.repeat(count.ceil() as usize);
                        pictures.push((start..text.len(), control));
                    }
                }
                Err(instead) => text += &canvas.translate(&instead),
            },
        }
    }
    let line = |row: &str| {
        let mut start = row.as_ptr().addr() - text.as_ptr().addr();
        let (row, mut line) = (start..start + row.len(), Line::new());
        for (place, control) in pictures.iter().filter(|(place, _)| row.contains(&place.start)) {
            line.extend([Piece::Letters(text[start..place.start].to_owned()), Piece::Control(*control)]);
            start = place.end.min(row.end);
        }
        line.push(Piece::Letters(text[start..row.end].to_owned()));
        line
    };
    canvas
        .wrap(&text, MEASURE, TEXT)
        .into_iter()
        .filter(|row| !row.is_empty())
        .take(MOST_LINES)
        .map(line)
        .collect()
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
