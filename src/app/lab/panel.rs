//! The lab's panel: its readings, its rows of commands, and its two timelines.

use super::command::{Direction, LabCommand};
use super::{Driver, Lab, SPEEDS};
use crate::app::widgets::style::{self, BODY, CAPTION, SUBHEADING};
use crate::math::{Rect, Vec2, vec2};
use crate::sim::Start;
use crate::view::{Align, Canvas, Face, TextStyle, grouped, ink};

const LEFT: f32 = 430.0;
const WIDTH: f32 = 198.0;
const PARTS: Rect = Rect::new(LEFT, 66.0, WIDTH, 12.0);
const TIMELINE: Rect = Rect::new(LEFT, 100.0, WIDTH, 14.0);
const FIRST_ROW: f32 = 126.0;
const ROW_HEIGHT: f32 = 17.0;
const READINGS: f32 = 412.0;
const SMALL: TextStyle = TextStyle { size: 12.0, ..BODY };
const KEY: TextStyle = TextStyle::new(8.0).face(Face::Mono).colour(ink::GOLD);

struct Row {
    keys: &'static str,
    label: &'static str,
    value: String,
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

fn part_name(part: Start) -> String {
    match part {
        Start::Beginning => "Start".to_owned(),
        Start::Wave(wave) => format!("Wave {}", wave + 1),
        Start::Phase(phase) => format!("Phase {}", phase + 1),
    }
}

impl Lab {
    fn rows(&self) -> Vec<Row> {
        let row = |keys, label, value: &dyn ToString, command| Row {
            keys,
            label,
            value: value.to_string(),
            command,
        };
        let switch = |is_on: bool| if is_on { "on" } else { "off" };
        let mut rows = vec![
            row("Space", if self.is_paused { "Play" } else { "Pause" }, &"", LabCommand::Pause),
            row(", .", "Step a frame", &"", LabCommand::Step(Direction::Forward)),
            row("← →", "Wind", &"", LabCommand::Skip(Direction::Forward)),
            row("↓ ↑", "Speed", &format!("{}×", SPEEDS[self.speed]), LabCommand::Speed(Direction::Back)),
            row("Home", "Restart this part", &"", LabCommand::Restart),
        ];
        if let Some(world) = self.subject.run().map(|run| &run.world) {
            rows.extend([
                row("PgUp/Dn", "Wave or phase", &"", LabCommand::Part(Direction::Forward)),
                row("D", "Difficulty", &world.setup.difficulty.name(), LabCommand::Difficulty),
                row("- =", "Rank", &format!("{:.2}", world.rank.value), LabCommand::Rank(Direction::Forward)),
                row("S", "Seed", &world.setup.seed, LabCommand::Seed),
                row("V", "Ship", &world.ship_kind().name, LabCommand::Ship),
                row("W", "Power", &world.ship.power, LabCommand::Power),
                row("F", "Hold fire button", &switch(self.fires), LabCommand::Fire),
                row("M", "Follow the mouse", &switch(self.driver == Driver::Mouse), LabCommand::Mouse),
                row("Tab", "Take the controls", &switch(self.driver == Driver::Player), LabCommand::Fly),
                row("H", "Hit circles", &switch(self.shows_hit_circles), LabCommand::HitCircles),
                row("P", "Paths", &switch(self.shows_paths), LabCommand::Paths),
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
        style::fitted(canvas, name, vec2(LEFT, 28.0), WIDTH, SUBHEADING);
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
            style::fitted(canvas, value, at + vec2(WIDTH, 0.0), 70.0, SMALL.align(Align::Right));
        }
        style::rule(canvas, vec2(LEFT, READINGS - 9.0), WIDTH);
        let cost = format!("{:.2} ms", (self.step_cost + self.draw_cost).as_secs_f32() * 1000.0);
        style::labelled(canvas, "Step and draw", &cost, vec2(LEFT, READINGS + 4.0), WIDTH);
        if let Some(run) = self.subject.run() {
            style::labelled(
                canvas,
                "Bullets",
                &grouped(run.world.bullets.len() as u64),
                vec2(LEFT, READINGS + 22.0),
                WIDTH,
            );
            canvas.text("Click a bullet to see its line.", vec2(LEFT, READINGS + 43.0), style::NOTE);
        }
    }

    fn draw_parts(&self, canvas: &mut Canvas, pointer: Vec2) {
        let Some(run) = self.subject.run() else { return };
        let (parts, current) = (run.parts(), run.part());
        let shown = self.part_at(pointer).unwrap_or(current);
        canvas.text(&part_name(shown).to_uppercase(), vec2(LEFT, PARTS.min.y - 9.0), CAPTION);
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
        canvas.text(&format!("FRAME {frame}"), place(0) + above, CAPTION);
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
