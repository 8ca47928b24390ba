//! What play and the replay viewer both draw over the play screen.

use crate::app::widgets::style::{self, BODY, CAPTION, NOTE};
use crate::math::{Ease, FIELD, Rect, Vec2, vec2};
use crate::sim::{Buttons, Input, Status, Tally, World};
use crate::text::{Message, Text, Translate, msg};
use crate::view::{Align, Canvas, Face, TextStyle, field_area, grouped, ink};

/// Draws in field units, wherever the field is in the window.
pub fn over_field(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let area = field_area(canvas.viewport());
    canvas.push_whole_window();
    canvas.push(area.min, area.size().x / FIELD.size().x);
    draw(canvas);
    canvas.pop();
    canvas.pop();
}

/// Where prompts are centred over the field, in field units.
pub const PROMPTS: Vec2 = vec2(FIELD.centre().x, FIELD.max.y - 16.0);

/// The tally between two stages, while it lasts.
pub fn draw_stage_tally(canvas: &mut Canvas, world: &World, note: Option<Message>) {
    if let Status::Tally { tally, frames_left } = world.status() {
        let age = world.content().tuning.pace.tally_frames.saturating_sub(frames_left);
        canvas.push_opacity(frames_left as f32 / 20.0);
        draw_tally(canvas, world, tally, age as f32, note);
        canvas.pop();
    }
}

/// When each line of a tally appears.
pub const TALLY_LINE_TICKS: [u32; 9] = [16, 23, 30, 37, 44, 54, 61, 68, 80];

pub fn draw_tally(canvas: &mut Canvas, world: &World, tally: Tally, age: f32, note: Option<Message>) {
    let plate = Rect::new(FIELD.centre().x - 135.0, 56.0, 270.0, 308.0);
    let (middle, left, width) = (plate.centre().x, plate.min.x + 32.0, plate.size().x - 64.0);
    let by = world.stage_score_by();
    let lines = [
        (msg!("tally-kills"), by.kills),
        (msg!("tally-stars"), by.stars),
        (msg!("tally-items"), by.items),
        (msg!("tally-spells"), by.spells),
        (msg!("tally-graze"), by.graze),
        (msg!("tally-bonus"), tally.clear.into()),
        (msg!("tally-lives"), tally.lives.into()),
        (msg!("tally-bombs"), tally.bombs.into()),
    ];
    let sum = lines.iter().fold(0_u64, |sum, line| sum.saturating_add(line.1));
    let most = lines.iter().fold(1, |most, line| line.1.max(most));
    style::slide_in(canvas, style::fade_in(age, 0.0), vec2(0.0, 14.0), |canvas| {
        style::panel(canvas, plate);
        style::heading(canvas, msg!("tally-heading"), vec2(middle, plate.min.y + 32.0));
        style::fitted(
            canvas,
            Text::phrase(&world.stage().name),
            vec2(middle, plate.min.y + 76.0),
            width,
            NOTE.align(Align::Centre),
        );
        for (row, ((label, points), beat)) in lines.into_iter().zip(TALLY_LINE_TICKS).enumerate() {
            style::slide_in(canvas, style::fade_in(age, beat as f32), vec2(-12.0, 0.0), |canvas| {
                let at = vec2(left, plate.min.y + 100.0 + 21.0 * row as f32);
                let share = points as f32 / most as f32 * Ease::Out.apply((age - beat as f32) / 24.0);
                let bar = Rect::new(at.x - 6.0, at.y - 9.0, (width + 12.0) * share, 18.0);
                canvas.gradient_across(bar, ink::GOLD.faded(0.08), ink::GOLD.faded(0.3));
                style::labelled(canvas, label, grouped(points), at, width);
            });
        }
        let since = age - TALLY_LINE_TICKS[lines.len()] as f32;
        let counted = sum as f64 * f64::from(Ease::Out.apply(since / 40.0));
        let total = TextStyle::new(21.0).face(Face::Bold).shaded(ink::PAPER, ink::GOLD).align(Align::Right);
        canvas.push_opacity(style::fade_in(since, 0.0));
        style::rule(canvas, vec2(left, plate.min.y + 263.0), width);
        canvas.text(msg!("tally-total"), vec2(left, plate.min.y + 284.0), CAPTION);
        canvas.text(grouped(counted as u64), vec2(left + width, plate.min.y + 283.0), total);
        canvas.text(
            note.map_or(Text::EMPTY, Text::from),
            vec2(middle, plate.max.y + 18.0),
            NOTE.align(Align::Centre).colour(ink::PAPER).shadow(),
        );
        canvas.pop();
    });
}

/// A word in the field's corner, such as the speed or who is playing.
pub fn draw_badge(canvas: &mut Canvas, text: impl Translate) {
    canvas.text(text, FIELD.max - vec2(20.0, 14.0), CAPTION.align(Align::Right).colour(ink::SKY).shadow());
}

/// The stick and the buttons, in the field's corner.
pub fn draw_input(canvas: &mut Canvas, input: Input) {
    let centre = vec2(28.0, FIELD.max.y - 26.0);
    canvas.disc(centre, 13.0, ink::NIGHT.faded(0.6));
    canvas.ring(centre, 13.0, 0.8, ink::BRASS);
    canvas.disc(centre + input.stick() * 8.5, 4.0, ink::SKY);
    let buttons = [
        (Buttons::FIRE, msg!("input-fire")),
        (Buttons::CRACK, msg!("input-crack")),
        (Buttons::BOMB, msg!("input-bomb")),
        (Buttons::FOCUS, msg!("input-focus")),
        (Buttons::SWITCH, msg!("input-orbs")),
    ];
    for (index, (button, name)) in buttons.into_iter().enumerate() {
        let at = centre + vec2(19.0 + 37.0 * (index % 3) as f32, 12.0 * (index / 3) as f32 - 6.0);
        let colour = if input.buttons.contains(button) { ink::GOLD } else { ink::MIST.faded(0.45) };
        canvas.text(name, at, TextStyle { size: 9.0, ..BODY }.face(Face::Bold).colour(colour).shadow());
    }
}
