//! How to play: the rules in brief, beside the player's own controls.

use super::lesson::take_lesson;
use super::rebinding::action_name;
use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE};
use crate::app::widgets::{Prompt, draw_control};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::input::{Action, Command, Control, Device, Reading};
use crate::math::{Rect, Vec2, vec2};
use crate::text::{Message, msg};
use crate::view::{Canvas, Face, SpriteStyle, TextStyle, ink};

const RULES: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 290.0, 360.0);
const CONTROLS: Rect = Rect::new(336.0, PAGE.min.y, 268.0, 360.0);

/// A sprite, its scale, a heading and its text.
const TOPICS: [(&str, f32, Message, Message); 7] = [
    ("tulip", 0.95, msg!("guide-whip"), msg!("guide-whip-text")),
    ("hit-point", 1.7, msg!("guide-hit-point"), msg!("guide-hit-point-text")),
    ("caught-star", 1.6, msg!("guide-lasso"), msg!("guide-lasso-text")),
    ("clock-face", 0.27, msg!("guide-clock"), msg!("guide-clock-text")),
    ("bomb", 1.3, msg!("guide-bomb"), msg!("guide-bomb-text")),
    ("power", 1.5, msg!("guide-items"), msg!("guide-items-text")),
    ("spell-circle", 0.17, msg!("guide-spells"), msg!("guide-spells-text")),
];

pub struct HowToPlay;

impl Screen for HowToPlay {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-how-to-play"))
    }

    fn enter(&mut self, game: &mut Game) {
        game.return_to_menus();
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        match reading.command {
            Some(Command::Confirm) => take_lesson(game),
            Some(Command::Back) => game.back(),
            _ => Transition::Stay,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        style::panel(canvas, RULES);
        for (row, (sprite, scale, heading, text)) in TOPICS.into_iter().enumerate() {
            let at = RULES.min + vec2(62.0, 21.0 + row as f32 * 48.0);
            let icon = SpriteStyle::new().scale(scale).time(moment.time).tint(ink::GOLD);
            canvas.sprite(sprite, at + vec2(-28.0, 15.0), icon);
            canvas.text(heading, at, BODY.face(Face::Bold).colour(ink::GOLD));
            canvas.paragraph(text, at + vec2(0.0, 14.5), 222.0, TextStyle { size: 11.5, ..BODY });
        }
        style::panel(canvas, CONTROLS);
        draw_controls(canvas, game);
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        vec![(&[Command::Confirm], msg!("guide-take-lesson")), (&[Command::Back], msg!("prompt-back"))]
    }
}

fn draw_controls(canvas: &mut Canvas, game: &Game) {
    let bindings = &game.settings().controls.bindings;
    let line = |row: usize| CONTROLS.min + vec2(18.0, 24.0 + row as f32 * 26.5);
    let (moves, singles) = Action::ALL.split_at(4);
    let names = singles.iter().map(|&action| action_name(action));
    for (row, name) in [msg!("guide-move")].into_iter().chain(names).chain([msg!("guide-report")]).enumerate()
    {
        canvas.text(name, line(row + 1), BODY);
    }
    for (device, name, x) in
        [(Device::Keyboard, msg!("bindings-keys"), 60.0), (Device::Pad, msg!("bindings-pad"), 162.0)]
    {
        let cell = |row| line(row) + vec2(x, 0.0);
        let first = |&action| bindings.controls(action, device).next();
        canvas.text(name, cell(0), CAPTION);
        draw_run(canvas, moves.iter().filter_map(first), cell(1), game);
        for (row, &action) in singles.iter().enumerate() {
            draw_run(canvas, bindings.controls(action, device).take(2), cell(row + 2), game);
        }
        draw_run(canvas, bindings.prompt(Command::Report, device).into_iter(), cell(singles.len() + 2), game);
    }
    style::rule(canvas, line(11) - vec2(0.0, 8.0), 232.0);
    let note = msg!("guide-controls");
    canvas.paragraph(note, line(11) + vec2(0.0, 8.0), 236.0, TextStyle { size: 12.0, ..NOTE });
}

fn draw_run(canvas: &mut Canvas, controls: impl Iterator<Item = Control>, mut pen: Vec2, game: &Game) {
    for control in controls {
        pen.x += draw_control(canvas, control, pen, game);
    }
}
