//! The score panel. It is laid out in field units, from the field's top left corner.

use super::clock::{self, ClockFace};
use super::moment::{Moment, grouped, share};
use crate::content::{Difficulty, OrbMode};
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::sim::{Event, World};
use crate::text::{Message, Text, msg};
use crate::view::{Align, Canvas, Face, Rgba, SpriteStyle, TextStyle, ink};

const LEFT: f32 = 408.0;
const RIGHT: f32 = 588.0;
const MIDDLE: f32 = (LEFT + RIGHT) / 2.0;
const VALUES: f32 = LEFT + 60.0;
const LABEL: TextStyle = TextStyle::new(10.0).face(Face::Bold).spacing(0.1).colour(Rgba::hex(0xd9b46a));
const VALUE: TextStyle = TextStyle::new(17.0).face(Face::Bold).align(Align::Right).shadow();
const GLOW_FRAMES: u32 = 50;

#[derive(Clone, Copy)]
enum Row {
    Score,
    Lives,
    Bombs,
    Power,
    Graze,
}

pub struct Panel {
    pub high_score: u64,
    /// Rolls up toward the real one.
    shown_score: u64,
    /// Frames for which each row still shines, after a change.
    glows: [u32; 5],
    clock: ClockFace,
}

impl Panel {
    pub fn new(world: &World, high_score: u64) -> Self {
        Self { high_score, shown_score: world.score(), glows: [0; 5], clock: ClockFace::new(world) }
    }

    pub fn step(&mut self, world: &World, events: &[Event]) {
        let behind = world.score().saturating_sub(self.shown_score);
        self.shown_score = if world.is_over() { world.score() } else { world.score() - behind / 5 * 4 };
        self.glows = self.glows.map(|frames| frames.saturating_sub(1));
        self.clock.step(world, events);
        for event in events {
            let (row, frames) = match event {
                Event::ExtraLife | Event::Missed { .. } | Event::Continued => (Row::Lives, GLOW_FRAMES),
                Event::ExtraBomb | Event::BombStarted { .. } => (Row::Bombs, GLOW_FRAMES),
                Event::PoweredUp { .. } | Event::OrbsSwitched => (Row::Power, GLOW_FRAMES),
                Event::Cracked { points: 1.., .. } => (Row::Score, GLOW_FRAMES),
                Event::Grazed { .. } => (Row::Graze, GLOW_FRAMES / 3),
                _ => continue,
            };
            self.glows[row as usize] = frames;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment, above_field: bool) {
        if above_field { self.draw_above(canvas, now) } else { self.draw_beside(canvas, now) }
    }

    fn draw_beside(&self, canvas: &mut Canvas, now: Moment) {
        let (world, ship) = (now.world, now.world.ship());
        let difficulty = world.setup().difficulty;
        let heading = TextStyle::new(17.0).face(Face::Bold).align(Align::Centre).spacing(0.16).shadow();
        let colour = difficulty_colour(difficulty);
        canvas.text(
            Text::capitals(difficulty),
            vec2(MIDDLE, 12.0),
            heading.shaded(colour.mix(ink::WHITE, 0.7), colour),
        );
        canvas.sprite("flourish", vec2(MIDDLE, 31.0), SpriteStyle::new().scale(0.9));

        let best = self.high_score.max(self.shown_score);
        let is_record = self.shown_score > self.high_score && self.high_score > 0;
        self.row(canvas, msg!("panel-best"), 58.0, None);
        number(canvas, best, 58.0, VALUE.colour(if is_record { ink::GOLD } else { ink::MIST }));
        self.row(canvas, msg!("panel-score"), 85.0, Some(Row::Score));
        number(
            canvas,
            self.shown_score,
            85.0,
            TextStyle { size: 21.0, ..VALUE }.shaded(ink::WHITE, ink::GOLD),
        );

        let rules = &world.content().tuning.ship;
        self.row(canvas, msg!("panel-lives"), 118.0, Some(Row::Lives));
        icons(canvas, "icon-life", vec2(VALUES + 4.0, 118.0), 110.0, ship.lives, rules.most_lives);
        self.row(canvas, msg!("panel-bombs"), 142.0, Some(Row::Bombs));
        icons(canvas, "icon-bomb", vec2(VALUES + 4.0, 142.0), 110.0, ship.bombs, rules.most_bombs);

        self.row(canvas, msg!("panel-power"), 174.0, Some(Row::Power));
        power_bar(canvas, world, Rect::new(VALUES - 3.0, 170.0, 86.0, 8.0));
        match ship.power >= rules.full_power {
            true => canvas.text(
                msg!("panel-max"),
                vec2(RIGHT, 174.0),
                TextStyle { size: 13.0, ..VALUE }.colour(ink::GOLD),
            ),
            false => canvas.text(ship.power.to_string(), vec2(RIGHT, 174.0), VALUE),
        };
        self.row(canvas, msg!("panel-orbs"), 198.0, None);
        let mode = TextStyle::new(15.0).face(Face::Italic).align(Align::Right).shadow();
        let first_orb =
            world.ship_kind().orbs.iter().flat_map(|orbs| &orbs.places).map(|place| place.power).min();
        match (first_orb, ship.orb_mode) {
            (None, _) => canvas.text(msg!("panel-orbs-none"), vec2(RIGHT, 198.0), mode.colour(ink::MIST)),
            (Some(power), _) if ship.power < power => canvas.text(
                msg!("panel-orbs-locked", power = power),
                vec2(RIGHT, 198.0),
                mode.colour(ink::MIST.faded(0.8)),
            ),
            (_, OrbMode::Homing) => {
                canvas.text(msg!("panel-orbs-homing"), vec2(RIGHT, 198.0), mode.colour(ink::MINT))
            }
            (_, OrbMode::Straight) => {
                canvas.text(msg!("panel-orbs-straight"), vec2(RIGHT, 198.0), mode.colour(ink::SKY))
            }
        };
        self.row(canvas, msg!("panel-point"), 230.0, None);
        number(canvas, world.point_value().into(), 230.0, VALUE.colour(ink::SKY));
        self.row(canvas, msg!("panel-graze"), 254.0, Some(Row::Graze));
        number(canvas, world.graze().into(), 254.0, graze_style(world, VALUE));

        self.clock.draw(canvas, now, vec2(MIDDLE, 346.0), 1.0);
        let place = TextStyle::new(13.0).face(Face::Italic).align(Align::Centre).colour(ink::MIST).shadow();
        let name = canvas.ellipsis(Text::phrase(&world.stage().name), RIGHT - LEFT, place);
        canvas.text(&name, vec2(MIDDLE, 423.0), place);
    }

    fn draw_above(&self, canvas: &mut Canvas, now: Moment) {
        let world = now.world;
        self.clock.draw(canvas, now, vec2(248.0, -29.0), clock::SMALL);
        let (ship, rules, right) = (world.ship(), &world.content().tuning.ship, FIELD.max.x);
        let small = TextStyle { size: 12.0, ..VALUE };
        let label = TextStyle { size: 8.0, ..LABEL };
        for (name, value, y) in [
            (msg!("panel-best"), self.high_score.max(self.shown_score), -42.0),
            (msg!("panel-score"), self.shown_score, -28.0),
        ] {
            canvas.text(name, vec2(0.0, y), label);
            canvas.text(grouped(value), vec2(124.0, y), small);
        }
        let difficulty = world.setup().difficulty;
        canvas.text(
            Text::capitals(difficulty),
            vec2(0.0, -14.0),
            label.colour(difficulty_colour(difficulty)),
        );
        icons(canvas, "icon-life", vec2(140.0, -39.0), 76.0, ship.lives, rules.most_lives);
        icons(canvas, "icon-bomb", vec2(140.0, -20.0), 76.0, ship.bombs, rules.most_bombs);
        for (name, y) in
            [(msg!("panel-power"), -42.0), (msg!("panel-point"), -28.0), (msg!("panel-graze"), -14.0)]
        {
            canvas.text(name, vec2(276.0, y), label);
        }
        power_bar(canvas, world, Rect::new(right - 66.0, -45.0, 66.0, 6.0));
        canvas.text(grouped(world.point_value().into()), vec2(right, -28.0), small.colour(ink::SKY));
        canvas.text(grouped(world.graze().into()), vec2(right, -14.0), graze_style(world, small));
    }

    fn row(&self, canvas: &mut Canvas, label: Message, y: f32, row: Option<Row>) {
        let glow = row.map_or(0.0, |row| share(self.glows[row as usize] as f32, GLOW_FRAMES as f32));
        let plate = Rect::new(LEFT - 8.0, y - 11.0, RIGHT - LEFT + 16.0, 22.0);
        canvas.gradient_across(plate, ink::BLACK.faded(0.42), ink::BLACK.faded(0.12));
        canvas.soft_oval(plate.centre(), vec2(110.0, 0.0), 16.0, ink::GOLD.faded(glow * 0.5).light());
        canvas.gradient_across(
            Rect::new(plate.min.x, plate.max.y, plate.size().x, 0.7),
            ink::BRASS.faded(0.8),
            ink::BRASS.faded(0.1),
        );
        canvas.text(label, vec2(LEFT, y), LABEL.colour(LABEL.colour.mix(ink::WHITE, glow)));
    }
}

/// Dimmed while grazes pay no more.
fn graze_style(world: &World, style: TextStyle) -> TextStyle {
    if world.allowance() > 0.0 { style } else { style.colour(ink::MIST.faded(0.7)) }
}

/// A number too long for its row is set smaller.
fn number(canvas: &mut Canvas, value: u64, y: f32, style: TextStyle) {
    let text = grouped(value);
    let fit = ((RIGHT - VALUES + 14.0) / canvas.text_width(&text, style)).min(1.0);
    canvas.text(&text, vec2(RIGHT, y), TextStyle { size: (style.size * fit).floor(), ..style });
}

fn icons(canvas: &mut Canvas, sprite: &str, first: Vec2, span: f32, count: u8, most: u8) {
    let slots = most.max(count);
    let gap = (span / f32::from(slots.max(2) - 1)).min(16.0);
    for slot in 0..slots {
        let colour = if slot < count { ink::WHITE } else { Rgba::new(0.3, 0.32, 0.6, 0.35) };
        canvas.sprite(sprite, first + vec2(f32::from(slot) * gap, 0.0), SpriteStyle::new().colour(colour));
    }
}

/// With a notch wherever the shot grows.
fn power_bar(canvas: &mut Canvas, world: &World, bar: Rect) {
    let full = world.content().tuning.ship.full_power.max(1) as f32;
    let x = |power: u32| bar.min.x + bar.size().x * share(power as f32, full);
    canvas.rect(bar, ink::BLACK.faded(0.6));
    let filled = Rect { max: vec2(x(world.ship().power), bar.max.y), ..bar };
    let tip = ink::ROSE.mix(ink::GOLD, world.ship().power as f32 / full);
    canvas.gradient_across(filled, Rgba::hex(0xd83060), tip);
    canvas.gradient(filled, ink::WHITE.faded(0.4), ink::WHITE.faded(0.0));
    for step in &world.ship_kind().steps {
        canvas.rect(Rect::new(x(step.power), bar.min.y, 0.7, bar.size().y), ink::BRASS.mix(ink::NIGHT, 0.4));
    }
    canvas.outline(bar.grown(1.0), 0.7, ink::BRASS);
}

fn difficulty_colour(difficulty: Difficulty) -> Rgba {
    match difficulty {
        Difficulty::Easy => ink::MINT,
        Difficulty::Normal => ink::SKY,
        Difficulty::Hard => Rgba::hex(0xffa050),
        Difficulty::Lunatic => Rgba::hex(0xff5cc8),
    }
}
