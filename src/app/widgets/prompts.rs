//! Pictures of keys and buttons, and the line that says what they do.

use macroquad::input::KeyCode;

use super::style::chevron;
use crate::app::Game;
use crate::input::{Command, Control, Key, PadButton, TouchButton};
use crate::math::{Rect, Vec2, vec2};
use crate::text::{Message, Text};
use crate::view::{Align, Canvas, Face, TextStyle, ink};

const CAP_HEIGHT: f32 = 16.0;
const CAP_TEXT: TextStyle = TextStyle::new(11.0).face(Face::Bold).colour(ink::PAPER).align(Align::Centre);
const LABEL: TextStyle = TextStyle::new(12.5).colour(ink::PAPER.faded(0.85)).shadow();

/// Commands, and what they do on a screen.
pub type Prompt = (&'static [Command], Message);

enum Glyph {
    Arrow(Vec2),
    /// One of four buttons in a diamond, which is the same on every make of pad.
    Diamond(Vec2),
    Name(Text),
}

impl Glyph {
    fn of(control: Control, game: &Game) -> Self {
        use Control::{Button, Touch};
        let (left, right) = (vec2(-1.0, 0.0), vec2(1.0, 0.0));
        match control {
            Control::Key(Key(KeyCode::Up)) | Button(PadButton::Up) | Touch(TouchButton::Up) => {
                Self::Arrow(Vec2::UP)
            }
            Control::Key(Key(KeyCode::Down)) | Button(PadButton::Down) | Touch(TouchButton::Down) => {
                Self::Arrow(Vec2::DOWN)
            }
            Control::Key(Key(KeyCode::Left)) | Button(PadButton::Left) | Touch(TouchButton::Left) => {
                Self::Arrow(left)
            }
            Control::Key(Key(KeyCode::Right)) | Button(PadButton::Right) | Touch(TouchButton::Right) => {
                Self::Arrow(right)
            }
            Button(PadButton::North) => Self::Diamond(Vec2::UP),
            Button(PadButton::South) => Self::Diamond(Vec2::DOWN),
            Button(PadButton::West) => Self::Diamond(left),
            Button(PadButton::East) => Self::Diamond(right),
            other => Self::Name(other.label(game.controller.layout())),
        }
    }

    fn width(&self, canvas: &mut Canvas) -> f32 {
        match self {
            Self::Name(name) => (canvas.text_width(name, CAP_TEXT) + 8.0).max(CAP_HEIGHT),
            _ => CAP_HEIGHT,
        }
    }
}

/// The room that [`draw_control`] takes.
pub(super) fn control_width(canvas: &mut Canvas, control: Control, game: &Game) -> f32 {
    Glyph::of(control, game).width(canvas) + 3.0
}

/// Draws a control rightward from `from`, and gives the room that it took.
pub fn draw_control(canvas: &mut Canvas, control: Control, from: Vec2, game: &Game) -> f32 {
    let glyph = Glyph::of(control, game);
    let width = glyph.width(canvas);
    let cap = Rect::new(from.x, from.y - CAP_HEIGHT / 2.0, width, CAP_HEIGHT);
    if !matches!(glyph, Glyph::Diamond(_)) {
        canvas.gradient(cap, ink::INDIGO.mix(ink::MIST, 0.25), ink::INDIGO);
        canvas.outline(cap, 0.8, ink::BRASS);
    }
    match glyph {
        Glyph::Arrow(way) => chevron(canvas, cap.centre(), way, ink::PAPER),
        Glyph::Name(name) => drop(canvas.text(&name, cap.centre(), CAP_TEXT)),
        Glyph::Diamond(way) => {
            canvas.disc(cap.centre() + way * 5.2, 3.4, ink::GOLD);
            for other in [-way, way.perpendicular(), -way.perpendicular()] {
                canvas.ring(cap.centre() + other * 5.2, 2.4, 0.9, ink::MIST);
            }
        }
    }
    width + 3.0
}

/// Draws the prompts in one line, with the controls of the device last used.
pub fn draw_prompts(canvas: &mut Canvas, prompts: &[Prompt], middle: Vec2, game: &Game) {
    const GAP: f32 = 16.0;
    let (bindings, device) = (&game.settings().controls.bindings, game.controller.device());
    let controls = |commands: &'static [Command]| {
        commands.iter().filter_map(|&command| bindings.prompt(command, device))
    };
    let mut width = -GAP;
    for &(commands, label) in prompts {
        width += controls(commands).map(|control| control_width(canvas, control, game)).sum::<f32>();
        width += 3.0 + canvas.text_width(label, LABEL) + GAP;
    }
    let mut pen = middle - vec2(width / 2.0, 0.0);
    for &(commands, label) in prompts {
        for control in controls(commands) {
            pen.x += draw_control(canvas, control, pen, game);
        }
        pen.x += 3.0 + canvas.text(label, pen + vec2(3.0, 0.0), LABEL) + GAP;
    }
}
