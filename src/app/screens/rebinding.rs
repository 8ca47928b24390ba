//! Choosing the keys and buttons for each action.

use crate::app::widgets::style::{self, CAPTION, NOTE, PAGE};
use crate::app::widgets::{Layout, Menu, NoticeKind, Prompt, Row, draw_control};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::input::{Action, Bindings, Command, Control, Device, Reading};
use crate::math::{FRAMES_PER_SECOND, Rect, vec2};
use crate::text::{Message, msg};
use crate::view::{Canvas, ink};

const LIST: Layout =
    Layout { row_height: 24.0, ..Layout::list(Rect::new(PAGE.min.x + 14.0, 114.0, 540.0, 314.0)) };
const COLUMNS: [(Device, Message, f32); 2] =
    [(Device::Keyboard, msg!("bindings-keys"), 210.0), (Device::Pad, msg!("bindings-pad"), 420.0)];
/// Any control can be bound, so the only way to cancel is to wait this long.
const TIMEOUT_TICKS: u32 = 5 * FRAMES_PER_SECOND;

pub fn action_name(action: Action) -> Message {
    match action {
        Action::Up => msg!("action-up"),
        Action::Down => msg!("action-down"),
        Action::Left => msg!("action-left"),
        Action::Right => msg!("action-right"),
        Action::Fire => msg!("action-fire"),
        Action::Crack => msg!("action-crack"),
        Action::Bomb => msg!("action-bomb"),
        Action::Focus => msg!("action-focus"),
        Action::Switch => msg!("action-orbs"),
        Action::Pause => msg!("action-pause"),
        Action::Rewind => msg!("action-rewind"),
        Action::Retry => msg!("action-retry"),
    }
}

#[derive(Default)]
pub struct Rebinding {
    menu: Menu,
    question: Option<Question>,
}

#[derive(Clone, Copy)]
struct Question {
    action: Action,
    bind: fn(&mut Bindings, Action, Control),
    ticks_left: u32,
}

impl Question {
    /// Gives the question back if it is still open.
    fn listen(self, reading: &Reading, game: &mut Game) -> Option<Self> {
        match reading.control {
            None if self.ticks_left > 0 => return Some(Self { ticks_left: self.ticks_left - 1, ..self }),
            None => game.sound(Effect::MenuBack),
            Some(control) if Bindings::is_reserved(control) => {
                let control = control.label(game.controller.layout());
                game.notify(NoticeKind::Info, msg!("bindings-reserved", control = control));
                game.sound(Effect::MenuBack);
            }
            Some(control) => {
                (self.bind)(&mut game.settings.edit().controls.bindings, self.action, control);
                game.sound(Effect::MenuConfirm);
            }
        }
        None
    }
}

impl Screen for Rebinding {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("heading-keys-and-buttons"))
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        let command = reading.command.filter(|_| self.question.is_none());
        self.menu.steer(command, Action::ALL.len() + 1, &mut game.audio);
        if let Some(question) = self.question {
            self.question = question.listen(reading, game);
            game.controller.stop_repeating();
            return Transition::Stay;
        }

        match (reading.command, Action::ALL.get(self.menu.index())) {
            (Some(command @ (Command::Confirm | Command::Extra)), Some(&action)) => {
                let bind = if command == Command::Confirm { Bindings::replace } else { Bindings::add };
                self.question = Some(Question { action, bind, ticks_left: TIMEOUT_TICKS });
                game.sound(Effect::MenuConfirm);
            }
            (Some(Command::Confirm), None) => {
                game.settings.edit().controls.bindings = Bindings::default();
                game.sound(Effect::MenuConfirm);
            }
            (Some(Command::Back), _) => return game.back(),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime) {
        let bindings = &game.settings().controls.bindings;
        style::panel(canvas, PAGE);
        for (_, name, x) in COLUMNS {
            canvas.text(name, vec2(x, 103.0), CAPTION);
        }
        self.menu.draw_with(canvas, LIST, moment.time, Action::ALL.len() + 1, |canvas, index, rect| {
            let action = Action::ALL.get(index).copied();
            let label = action.map_or(msg!("bindings-restore"), action_name);
            self.menu.draw_row(canvas, LIST, index, rect, &Row::new(label));
            let Some(action) = action else { return };
            if let Some(question) = self.question.filter(|question| question.action == action) {
                let seconds = question.ticks_left.div_ceil(FRAMES_PER_SECOND);
                let text = msg!("bindings-question", seconds = seconds);
                canvas.text(&text, vec2(COLUMNS[0].2, rect.centre().y), NOTE.colour(ink::SKY));
                return;
            }
            for (device, _, x) in COLUMNS {
                let mut pen = vec2(x, rect.centre().y);
                for control in bindings.controls(action, device) {
                    pen.x += draw_control(canvas, control, pen, game);
                }
                if pen.x == x {
                    canvas.text(msg!("bindings-none"), pen, NOTE.colour(ink::ROSE));
                }
            }
        });
    }

    fn prompts(&self, _: &Game) -> Vec<Prompt> {
        match self.question {
            Some(_) => Vec::new(),
            None => vec![
                (&[Command::Confirm], msg!("prompt-change")),
                (&[Command::Extra], msg!("prompt-add-another")),
                (&[Command::Back], msg!("prompt-back")),
            ],
        }
    }
}
