//! The lab's panel: its readings, its rows of commands, and its two timelines.

use super::command::{Direction, LabCommand};
use super::{Driver, Lab, SPEEDS};
use crate::app::widgets::style::{self, BODY, CAPTION, SUBHEADING};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::Start;
use crate::text::{Message, Text, msg};
use crate::view::{Align, Canvas, Face, TextStyle, grouped, ink};

const LEFT: f32 = 430.0;
const WIDTH: f32 = 198.0;
const PARTS: Rect = Rect::new(LEFT, 66.0, WIDTH, 12.0);
const TIMELINE: Rect = Rect::new(LEFT, 100.0, WIDTH, 14.0);
const FIRST_ROW: f32 = 126.0;
const ROW_HEIGHT: f32 = 15.2;
const READINGS: f32 = 412.0;
const SMALL: TextStyle = TextStyle { size: 12.0, ..BODY };
const KEY: TextStyle = TextStyle::new(8.0).face(Face::Mono).colour(ink::GOLD);

struct Row {
    keys: &'static str,
    label: Message,
    value: Text,
    /// What a click on it does.
    command: LabCommand,
}

pub fn is_on_timeline(point: Vec2) -> bool {
    TIMELINE.grown(3.0).contains(point)
}

pub fn frame_at(point: Vec2, length: u32) -> u32 {
    (((point.x - LEFT) / WIDTH).clamp(0.0, 1.0) * length as f32).round() as u32
}

fn row_area(index: usize) -> Rect {
    Rect::new(LEFT - 4.0, FIRST_ROW + index as f32 * ROW_HEIGHT, WIDTH + 8.0, ROW_HEIGHT)
}

fn part_name(part: Start) -> Text {
    match part {
        Start::Beginning => msg!("lab-start").into(),
        Start::Wave(wave) => msg!("lab-wave", number = wave + 1),
        Start::Phase(phase) => msg!("lab-phase", number = phase + 1),
    }
}

impl Lab {
    fn rows(&self) -> Vec<Row> {
        let row = |keys, label, value, command| Row { keys, label, value, command };
        let switch = |is_on: bool| Text::from(if is_on { msg!("lab-on") } else { msg!("lab-off") });
        let mut rows = vec![
            row(
                "Space",
                if self.is_paused { msg!("lab-play") } else { msg!("lab-pause") },
                Text::EMPTY,
                LabCommand::Pause,
            ),
            row(", .", msg!("lab-step"), Text::EMPTY, LabCommand::Step(Direction::Forward)),
            row("← →", msg!("lab-seek"), Text::EMPTY, LabCommand::Skip(Direction::Forward)),
            row(
                "↓ ↑",
                msg!("lab-speed"),
                format!("{}×", SPEEDS[self.speed]).into(),
                LabCommand::Speed(Direction::Back),
            ),
            row("Home", msg!("lab-restart"), Text::EMPTY, LabCommand::Restart),
        ];
        if let Some(world) = self.subject.run().map(|run| &run.world) {
            let health = world.boss().map(|fight| Text::from(format!("{:.0}%", fight.health() * 100.0)));
            rows.extend([
                row("PgUp/Dn", msg!("lab-part"), Text::EMPTY, LabCommand::Part(Direction::Forward)),
                row("D", msg!("label-difficulty"), world.setup().difficulty.into(), LabCommand::Difficulty),
                row(
                    "- =",
                    msg!("lab-rank"),
                    format!("{:.2}", world.rank().value).into(),
                    LabCommand::Rank(Direction::Forward),
                ),
                row("S", msg!("lab-seed"), world.setup().seed.into(), LabCommand::Seed),
                row("V", msg!("label-ship"), Text::phrase(&world.ship_kind().name), LabCommand::Ship),
                row("W", msg!("label-power"), world.ship().power.into(), LabCommand::Power),
                row("F", msg!("lab-fire"), switch(self.fires), LabCommand::Fire),
                row("M", msg!("lab-mouse"), switch(self.driver == Driver::Mouse), LabCommand::Mouse),
                row("Tab", msg!("lab-drive"), switch(self.driver == Driver::Player), LabCommand::Fly),
                row("H", msg!("lab-hit-circles"), switch(self.shows_hit_circles), LabCommand::HitCircles),
                row("P", msg!("lab-paths"), switch(self.shows_paths), LabCommand::Paths),
                row("I", msg!("lab-scripts"), switch(self.shows_scripts), LabCommand::Scripts),
                row(
                    "[ ]",
                    msg!("lab-boss-health"),
                    health.unwrap_or(Text::EMPTY),
                    LabCommand::BossHealth(Direction::Back),
                ),
            ]);
        }
        rows
    }

    pub(super) fn command_at(&self, point: Vec2) -> Option<LabCommand> {
        self.rows()
            .iter()
            .enumerate()
            .find(|(index, _)| row_area(*index).contains(point))
            .map(|(_, row)| row.command)
    }

    pub(super) fn part_at(&self, point: Vec2) -> Option<Start> {
        let parts = self.subject.run().filter(|_| PARTS.contains(point))?.parts();
        parts.get(((point.x - LEFT) / WIDTH * parts.len() as f32) as usize).copied()
    }

    pub(super) fn draw_panel(&self, canvas: &mut Canvas, pointer: Vec2) {
        let name = self.subject.run().map_or(self.location.name.stem(), |run| &run.world.stage().name);
        style::fitted(canvas, Text::phrase(name), vec2(LEFT, 28.0), WIDTH, SUBHEADING);
        self.draw_parts(canvas, pointer);
        self.draw_timeline(canvas);
        for (index, Row { keys, label, value, .. }) in self.rows().iter().enumerate() {
            let area = row_area(index);
            if area.contains(pointer) {
                canvas.rect(area, ink::MIST.faded(0.14));
            }
            let at = vec2(LEFT, area.centre().y);
            canvas.text(keys, at, KEY);
            canvas.text(label, at + vec2(42.0, 0.0), SMALL.colour(ink::MIST));
            style::fitted(canvas, value, at + vec2(WIDTH, 0.0), 76.0, SMALL.align(Align::Right));
        }
        style::rule(canvas, vec2(LEFT, READINGS - 9.0), WIDTH);
        let cost = format!("{:.2} ms", (self.step_cost + self.draw_cost).as_secs_f32() * 1000.0);
        style::labelled(canvas, msg!("lab-cost"), &cost, vec2(LEFT, READINGS + 4.0), WIDTH);
        if let Some(run) = self.subject.run() {
            style::labelled(
                canvas,
                msg!("lab-bullets"),
                grouped(run.world.bullets().len() as u64),
                vec2(LEFT, READINGS + 22.0),
                WIDTH,
            );
            canvas.text(msg!("lab-hint"), vec2(LEFT, READINGS + 43.0), style::NOTE);
        }
    }

    fn draw_parts(&self, canvas: &mut Canvas, pointer: Vec2) {
        let Some(run) = self.subject.run() else { return };
        let (parts, current) = (run.parts(), run.part());
        let shown = self.part_at(pointer).unwrap_or(current);
        canvas.text(Text::capitals(part_name(shown)), vec2(LEFT, PARTS.min.y - 9.0), CAPTION);
        let width = WIDTH / parts.len() as f32;
        for (index, &part) in parts.iter().enumerate() {
            let colour = if matches!(part, Start::Phase(_)) { ink::ROSE } else { ink::SKY };
            let cell =
                Rect::new(LEFT + width * index as f32, PARTS.min.y, (width - 1.0).max(0.5), PARTS.size().y);
            canvas.rect(cell, colour.faded(if part == current || part == shown { 1.0 } else { 0.3 }));
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas) {
        let (frame, length) = (self.frame(), self.subject.length());
        let place =
            |frame: u32| vec2(LEFT + WIDTH * (frame as f32 / length as f32).min(1.0), TIMELINE.centre().y);
        let above = vec2(0.0, -15.0);
        canvas.text(msg!("lab-frame", frame = frame), place(0) + above, CAPTION);
        let time = format!("{} / {}", style::duration(frame), style::duration(length));
        canvas.text(&time, place(length) + above, SMALL.align(Align::Right));
        canvas.line(place(0), place(length), 2.0, ink::MIST.faded(0.35));
        canvas.line(place(0), place(frame), 2.0, ink::GOLD);
        for frame in self.subject.run().into_iter().flat_map(|run| run.part_starts()) {
            canvas.line(place(frame) - vec2(0.0, 4.0), place(frame) + vec2(0.0, 4.0), 0.7, ink::SKY);
        }
        canvas.disc(place(frame), 4.0, ink::PAPER);
    }
}
