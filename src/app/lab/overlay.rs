//! The subject, and what the lab draws over it.

use super::{Lab, Subject, scripts};
use crate::app::Game;
use crate::app::widgets::{draw_level_hint, style};
use crate::math::{FIELD, Rect, Vec2, distance_to_segment, vec2};
use crate::pattern::{LaserShape, Origin};
use crate::sim::{BossFight, World};
use crate::source::{Severity, Span};
use crate::text::msg;
use crate::view::{Canvas, FIELD_AREA, Face, Rgba, SCREEN, TextStyle, ViewOptions, ink};

pub const CODE: TextStyle = TextStyle::new(8.5).face(Face::Mono).colour(ink::PAPER);
const PICKING_REACH: f32 = 14.0;

/// A bullet that was clicked.
pub struct Pick {
    at: Vec2,
    pub source: Span,
}

impl Pick {
    pub fn at(world: &World, point: Vec2) -> Option<Self> {
        let bullets = world
            .bullets()
            .bullets()
            .map(|bullet| (bullet.position.distance(point), bullet.position, bullet.origin));
        let lasers = world.bullets().lasers().map(|laser| {
            let distance = match laser.shape {
                LaserShape::Straight { from, to } => distance_to_segment(point, from, to),
                LaserShape::Curved(points) => {
                    points.iter().map(|at| at.distance(point)).fold(f32::MAX, f32::min)
                }
            };
            (distance, point, laser.origin)
        });
        let nearest: Option<(f32, Vec2, Origin)> = bullets.chain(lasers).min_by(|a, b| a.0.total_cmp(&b.0));
        let (_, at, origin) =
            nearest.filter(|&(distance, ..)| distance <= PICKING_REACH && FIELD.contains(point))?;
        Some(Self { at, source: world.content().program.origin(origin) })
    }
}

impl Lab {
    pub(super) fn draw_subject(&mut self, canvas: &mut Canvas, game: &Game, blend: f32) {
        style::darken(canvas, 1.0);
        canvas.gradient(SCREEN, ink::NIGHT, ink::INDIGO);
        canvas.rect(FIELD_AREA, ink::BLACK);
        canvas.push(FIELD_AREA.min, 1.0);
        canvas.push_clip(FIELD);
        match &mut self.subject {
            Subject::Nothing => {}
            Subject::Level { run, scene } => {
                let options =
                    ViewOptions { hit_circles: self.shows_hit_circles, shake: false, ..game.settings().view };
                scene.draw_field(canvas, &run.world, blend, &options);
                draw_level_hint(canvas, &run.world, game);
                if self.shows_paths {
                    draw_paths(canvas, &run.world);
                }
                if self.shows_scripts {
                    scripts::draw(canvas, run);
                }
                if run.world.clearance() < 0.0 {
                    canvas.ring(run.world.ship().position, 16.0, 2.5, ink::ROSE);
                }
            }
            Subject::Asset(asset) => {
                let size = asset.viewer.size();
                let scale = FIELD.size().x / size.x;
                canvas.push(FIELD.centre() - size * (scale / 2.0), scale);
                asset.viewer.draw(canvas);
                canvas.pop();
            }
        }
        if let Some(Pick { at, source }) = &self.pick {
            canvas.ring(*at, 11.0, 1.5, ink::MINT);
            let text = format!("{}\n{}", game.shown(source), source.line_text().trim());
            draw_note(canvas, &text, ink::MINT, if at.y > FIELD.centre().y { 0.0 } else { 1.0 });
        } else if let Some(problem) = self.problem() {
            let more = self.report.diagnostics().len() - 1;
            let rest = msg!("lab-more-problems", count = more);
            let rest = if more == 0 { String::new() } else { format!("\n{}", canvas.translate(&rest)) };
            let hint = problem.hint.as_ref().map(|hint| format!("\n{hint}")).unwrap_or_default();
            let (span, colour) =
                (&problem.span, if problem.severity == Severity::Error { ink::ROSE } else { ink::GOLD });
            let text =
                format!("{}\n{}\n{}{hint}{rest}", problem.message, game.shown(span), span.line_text().trim());
            draw_note(canvas, &text, colour, if problem.severity == Severity::Error { 0.5 } else { 1.0 });
        }
        canvas.pop();
        canvas.pop();
        canvas.outline(FIELD_AREA.grown(1.0), 1.0, ink::BRASS);
    }
}

fn draw_paths(canvas: &mut Canvas, world: &World) {
    let mut drawn: Vec<Vec<Vec2>> = Vec::new();
    let boss = world.boss().map(BossFight::course);
    for course in
        world.enemies().iter().map(|enemy| enemy.course(world.staging().scrolled).collect()).chain(boss)
    {
        if !drawn.contains(&course) {
            drawn.push(course);
        }
    }
    for piece in drawn.iter().flat_map(|course| course.windows(2)) {
        canvas.line(piece[0], piece[1], 0.8, ink::MINT.faded(0.55));
    }
}

/// A plate of text across the field, whose first line is its heading. `height` is 0 at the top, 1 at the bottom.
fn draw_note(canvas: &mut Canvas, text: &str, colour: Rgba, height: f32) {
    const PADDING: f32 = 8.0;
    const MOST_ROWS_A_LINE: usize = 4;
    let width = FIELD.size().x - 4.0 * PADDING;
    let lines: Vec<String> =
        text.lines().map(|line| line.chars().take(400).collect::<String>().replace('\t', " ")).collect();
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let style = if index == 0 { CODE.colour(colour) } else { CODE };
        rows.extend(
            canvas.wrap(line, width, style).into_iter().take(MOST_ROWS_A_LINE).map(|row| (row, style)),
        );
    }
    let size = vec2(width, rows.len() as f32 * CODE.line_height()) + vec2(PADDING, PADDING) * 2.0;
    let plate =
        Rect::new(PADDING, PADDING + (FIELD.size().y - size.y - 2.0 * PADDING) * height, size.x, size.y);
    canvas.rect(plate, ink::NIGHT.faded(0.92));
    canvas.outline(plate, 1.0, colour);
    for (index, (row, style)) in rows.into_iter().enumerate() {
        canvas.text(
            row,
            plate.min + vec2(PADDING, PADDING + (index as f32 + 0.5) * CODE.line_height()),
            style,
        );
    }
}
