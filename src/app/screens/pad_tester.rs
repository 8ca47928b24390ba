//! Every raw button and axis of the pad beside the stick's picture, where an axis can be inverted.

use crate::app::widgets::style::{self, BODY, CAPTION, NOTE, PAGE};
use crate::app::widgets::{Prompt, StickTester, cycle, draw_control};
use crate::app::{Backdrop, FrameTime, Game, Screen, Transition};
use crate::audio::Effect;
use crate::input::{Command, Control, Device, InvertedAxis, PadButton, PadPart, Reading, Role};
use crate::math::{Rect, Vec2, vec2};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, Face, TextStyle, ink};

const STICK: Rect = Rect::new(PAGE.min.x + 8.0, PAGE.min.y + 14.0, 160.0, 230.0);
const AXES: Rect = Rect::new(212.0, PAGE.min.y + 40.0, 238.0, 306.0);
const BUTTONS: Rect = Rect::new(458.0, AXES.min.y, 134.0, 306.0);
const ROW_HEIGHT: f32 = 32.0;
const NUMBER: TextStyle = TextStyle::new(10.0).face(Face::Mono).colour(ink::MIST);
/// A tap only tests a pad's button, so that every one can be tried.
const HOLD_TICKS: u32 = 40;
/// An axis that moves this far is chosen.
const PUSH: f32 = 0.6;

#[derive(Default)]
pub struct PadTester {
    stick: StickTester,
    chosen: Option<u32>,
    /// Each axis, as it was when it was first seen or last chosen.
    marks: Vec<PadPart>,
    /// A button that is down, what it does once it has been held, and for how many ticks it has.
    holding: Option<(Control, Command, u32)>,
}

fn axes(game: &Game) -> Vec<PadPart> {
    game.controller.pad_parts().copied().filter(|part| part.is_axis).collect()
}

fn entry(code: u32, game: &Game) -> InvertedAxis {
    InvertedAxis { pad: game.controller.pad_name().unwrap_or_default().to_owned(), code }
}

impl PadTester {
    fn choose_pushed_axis(&mut self, axes: &[PadPart]) {
        for &axis in axes {
            let Some(mark) = self.marks.iter_mut().find(|mark| mark.code == axis.code) else {
                self.marks.push(axis);
                continue;
            };
            if (axis.value.unwrap_or(0.0) - mark.value.unwrap_or(0.0)).abs() > PUSH {
                (*mark, self.chosen) = (axis, Some(axis.code));
            }
        }
    }

    /// A key's command at once, and a button's once it has been held.
    fn command(&mut self, reading: &Reading, game: &Game) -> Option<Command> {
        match (reading.control, reading.command) {
            (Some(Control::Key(_) | Control::Touch(_)), command) => return command,
            (Some(button), Some(command @ (Command::Confirm | Command::Back))) => {
                self.holding = Some((button, command, 0));
            }
            _ => {}
        }
        self.holding.take_if(|(button, ..)| !game.controller.is_down(*button));
        let (_, command, ticks) = self.holding.as_mut()?;
        *ticks += 1;
        (*ticks == HOLD_TICKS).then_some(*command)
    }

    fn invert(&self, game: &mut Game) {
        let Some(axis) = self.chosen.map(|code| entry(code, game)) else {
            return game.sound(Effect::MenuDeny);
        };
        let inverted = &mut game.settings.edit().controls.inverted_axes;
        match inverted.iter().position(|other| *other == axis) {
            Some(index) => drop(inverted.remove(index)),
            None => inverted.push(axis),
        }
        game.sound(Effect::MenuConfirm);
    }

    fn draw_axis(&self, canvas: &mut Canvas, axis: PadPart, row: Rect, game: &Game) {
        let at = |x| vec2(row.min.x + x, row.centre().y);
        if self.chosen == Some(axis.code) {
            canvas.rect(row.grown(-1.0), ink::GOLD.faded(0.14));
            canvas.outline(row.grown(-1.0), 0.8, ink::GOLD);
        }
        canvas.text(axis.number().to_string(), at(20.0), NUMBER.align(Align::Right));
        let is_inverted = game.settings().controls.inverted_axes.contains(&entry(axis.code, game));
        let name = TextStyle { size: 12.0, ..BODY }.colour(if axis.role == Role::Unused {
            ink::MIST
        } else {
            ink::PAPER
        });
        style::fitted(canvas, role_name(axis.role), at(27.0), 72.0, name);
        canvas.line(at(103.0), at(151.0), 1.0, ink::MIST.faded(0.4));
        canvas.line(at(127.0) + Vec2::UP * 3.0, at(127.0) + Vec2::DOWN * 3.0, 1.0, ink::MIST.faded(0.6));
        if let Some(value) = axis.value {
            canvas.line(at(127.0), at(127.0 + 24.0 * value), 2.0, ink::SKY.faded(0.6));
            canvas.disc(at(127.0 + 24.0 * value), 3.0, ink::SKY);
            // Adding zero turns -0 into 0.
            canvas.text(
                format!("{:+.2}", value + 0.0),
                at(186.0),
                NUMBER.colour(ink::PAPER).align(Align::Right),
            );
        }
        if is_inverted {
            let tag = TextStyle { size: 12.0, ..NOTE }.colour(ink::ROSE);
            style::fitted(canvas, msg!("pad-inverted"), at(191.0), 44.0, tag);
        }
    }
}

fn role_name(role: Role) -> Text {
    match role {
        Role::StickX => msg!("pad-stick", axis = "X"),
        Role::StickY => msg!("pad-stick", axis = "Y"),
        Role::DPadX => msg!("pad-d-pad", axis = "X"),
        Role::DPadY => msg!("pad-d-pad", axis = "Y"),
        Role::Button(button) | Role::Guessed(button) => button.label(),
        Role::Unused => msg!("pad-unused").into(),
    }
}

fn draw_button(canvas: &mut Canvas, button: PadPart, cell: Rect, game: &Game) {
    let (fill, colour) = match button.is_pressed() {
        true => (ink::GOLD.faded(0.4), ink::PAPER),
        false => (ink::MIST.faded(0.07), ink::MIST),
    };
    let at = |x| vec2(cell.min.x + x, cell.centre().y);
    canvas.rect(cell.grown(-1.0), fill);
    canvas.text(button.number().to_string(), at(22.0), NUMBER.colour(colour).align(Align::Right));
    match button.role {
        Role::Button(PadButton::Other(_)) => {}
        Role::Button(named) => drop(draw_control(canvas, Control::Button(named), at(27.0), game)),
        _ => {}
    }
}

/// Cells down the columns of an area, which shrink if there are very many.
fn cells(area: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(columns);
    let size = vec2(area.size().x / columns as f32, ROW_HEIGHT.min(area.size().y / rows as f32));
    (0..count).map(move |index| {
        let corner = area.min + vec2((index / rows) as f32 * size.x, (index % rows) as f32 * size.y);
        Rect { min: corner, max: corner + size }
    })
}

impl Screen for PadTester {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Page(msg!("pad-heading"))
    }

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition {
        self.stick.update(reading);
        let axes = axes(game);
        self.choose_pushed_axis(&axes);
        let index = axes.iter().position(|axis| Some(axis.code) == self.chosen).unwrap_or(0);
        self.chosen = axes.get(index).map(|axis| axis.code);
        match self.command(reading, game) {
            Some(Command::Back | Command::Pause) => return game.back(),
            Some(Command::Confirm) => self.invert(game),
            Some(way @ (Command::Up | Command::Down)) if !axes.is_empty() => {
                self.chosen = Some(axes[cycle(index, axes.len(), way == Command::Down)].code);
                game.sound(Effect::MenuMove);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, _: FrameTime) {
        style::panel(canvas, PAGE);
        self.stick.draw(canvas, STICK, &game.settings().controls, game.controller.pad_name());
        let note = TextStyle { size: 12.5, ..NOTE }.align(Align::Centre);
        canvas.paragraph(
            msg!("pad-help"),
            vec2(STICK.centre().x, STICK.max.y + 14.0),
            STICK.size().x - 12.0,
            note,
        );
        for (name, area) in [(msg!("pad-axes"), AXES), (msg!("pad-buttons"), BUTTONS)] {
            canvas.text(name, vec2(area.centre().x, STICK.min.y + 10.0), CAPTION.align(Align::Centre));
        }
        let (axes, buttons): (Vec<_>, Vec<_>) = game.controller.pad_parts().partition(|part| part.is_axis);
        for (row, &axis) in cells(AXES, axes.len(), 1).zip(axes) {
            self.draw_axis(canvas, axis, row, game);
        }
        for (cell, &button) in cells(BUTTONS, buttons.len(), 2).zip(buttons) {
            draw_button(canvas, button, cell, game);
        }
        if let Some((.., ticks)) = self.holding.filter(|&(.., ticks)| ticks < HOLD_TICKS) {
            let width = (PAGE.size().x - 16.0) * ticks as f32 / HOLD_TICKS as f32;
            canvas.rect(Rect::new(PAGE.centre().x - width / 2.0, PAGE.max.y - 8.0, width, 2.0), ink::GOLD);
        }
    }

    fn prompts(&self, game: &Game) -> Vec<Prompt> {
        match game.controller.device() {
            Device::Keyboard | Device::Touch => {
                vec![(&[Command::Confirm], msg!("pad-invert")), (&[Command::Back], msg!("prompt-back"))]
            }
            Device::Pad => {
                vec![
                    (&[Command::Confirm], msg!("pad-hold-to-invert")),
                    (&[Command::Back], msg!("pad-hold-to-leave")),
                ]
            }
        }
    }
}
