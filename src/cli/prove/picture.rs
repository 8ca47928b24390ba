//! A proof as a picture: one field for each section, with its route, its safe spots and its tightest moment.

use resvg::tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke,
    Transform,
};

use crate::autopilot::verdict::{Section, Verdict};
use crate::autopilot::{GRID, Proof, SectionReport};
use crate::cli::Failure;
use crate::math::{FIELD, Vec2, vec2};
use crate::pattern::{LaserPhase, LaserShape};
use crate::sim::World;
use crate::view::{Face, Picture, Rgba, ink};

const GUTTER: f32 = 24.0;
const HEADING: f32 = 78.0;
const CAPTION: f32 = 48.0;
const LEGEND: f32 = 34.0;
const CELL: Vec2 = vec2(FIELD.max.x + GUTTER, FIELD.max.y + CAPTION + GUTTER);
/// A picture of very many sections is scaled down to this many pixels.
const MOST_PIXELS: f32 = 20e6;
const FIELD_COLOUR: Rgba = Rgba::hex(0x12122e);

/// Draws in field units.
struct Sheet {
    pixels: Pixmap,
    scale: f32,
}

pub fn draw(proof: &Proof, verdict: &Verdict) -> Result<Vec<u8>, Failure> {
    let count = proof.reports.len().max(1);
    let columns = if count <= 4 { count } else { (2 * count).isqrt().max(3) };
    let size =
        vec2(GUTTER + CELL.x * columns as f32, HEADING + CELL.y * count.div_ceil(columns) as f32 + LEGEND);
    let scale = (if count <= 2 { 2.0_f32 } else { 1.25 }).min((MOST_PIXELS / (size.x * size.y)).sqrt());
    let mut sheet = Sheet::new(size, scale, ink::NIGHT)?;
    sheet.heading(verdict, size.x - 2.0 * GUTTER);

    // Sections come in the order of their attempts, so each attempt is played through only once.
    let mut playing: Option<(usize, World)> = None;
    for (index, (report, section)) in proof.reports.iter().zip(verdict.sections()).enumerate() {
        let corner =
            vec2(GUTTER + CELL.x * (index % columns) as f32, HEADING + CELL.y * (index / columns) as f32);
        let attempt = &proof.attempts[report.attempt];
        playing.take_if(|(played, _)| *played != report.attempt);
        let (_, world) = playing.get_or_insert_with(|| (report.attempt, attempt.start.clone()));
        let moment = report.flown.as_ref().map_or(0, |flown| flown.closest_frame as usize);
        attempt
            .route
            .inputs
            .iter()
            .take(moment)
            .skip(world.frame() as usize)
            .for_each(|&input| world.step(input));
        let mut field = Sheet::new(FIELD.size(), scale, FIELD_COLOUR)?;
        field.section(report, world);
        sheet.caption(corner, section, verdict);
        sheet.paste(corner + vec2(0.0, CAPTION), &field);
    }
    sheet.legend(vec2(GUTTER, size.y - LEGEND + 6.0));
    let (width, height) = (sheet.pixels.width(), sheet.pixels.height());
    let pixels =
        sheet.pixels.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    Ok(Picture { width, height, pixels }.to_png())
}

fn skia(Rgba { r, g, b, a, .. }: Rgba) -> Color {
    Color::from_rgba(r, g, b, a).unwrap_or(Color::WHITE)
}

fn route_colour(share: f32) -> Rgba {
    ink::SKY.mix(ink::GOLD, share)
}

fn spot_count(count: usize) -> String {
    match count {
        0 => "no safe spot".to_owned(),
        1 => "1 safe spot".to_owned(),
        _ => format!("{count} safe spots"),
    }
}

impl Sheet {
    fn new(size: Vec2, scale: f32, colour: Rgba) -> Result<Self, Failure> {
        let pixels = Pixmap::new((size.x * scale).ceil() as u32, (size.y * scale).ceil() as u32);
        let mut pixels = pixels.ok_or(Failure::new("there are too many phases for one picture"))?;
        pixels.fill(skia(colour));
        Ok(Self { pixels, scale })
    }

    fn heading(&mut self, verdict: &Verdict, width: f32) {
        self.text(&verdict.name, Face::Bold, 28.0, vec2(GUTTER, 42.0), width, ink::PAPER);
        let (outcome, colour) =
            if verdict.route_found { ("Route found", ink::MINT) } else { ("No route found", ink::ROSE) };
        let taken = self.text(outcome, Face::Bold, 16.0, vec2(GUTTER, 64.0), width, colour) + 12.0;
        self.text(
            &verdict.conditions(),
            Face::Italic,
            16.0,
            vec2(GUTTER + taken, 64.0),
            width - taken,
            ink::MIST,
        );
    }

    fn caption(&mut self, corner: Vec2, section: &Section, verdict: &Verdict) {
        let clearance = match (section.clearance, section.seconds) {
            (Some(units), _) => format!("clearance {units:.2}"),
            (None, Some(seconds)) => format!("no route past {seconds:.1} s"),
            (None, None) => "not reached".to_owned(),
        };
        let facts = [
            Some(clearance),
            (section.beaten == Some(false)).then(|| "not beaten".to_owned()),
            section.safe_spots.as_ref().map(|spots| spot_count(spots.len())),
            section.peak_bullets.map(|count| format!("{count} bullets")),
            section.misses.map(|mean| format!("{mean:.2} misses")),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
        let colour = if section.clearance.is_some() { ink::MIST } else { ink::ROSE };
        let is_named_above = verdict.alone && section.name == verdict.name;
        let title = if is_named_above { "Without firing" } else { &section.name };
        self.text(title, Face::Bold, 18.0, corner + vec2(0.0, 20.0), FIELD.max.x, ink::GOLD);
        self.text(&facts, Face::Regular, 15.0, corner + vec2(0.0, 39.0), FIELD.max.x, colour);
    }

    fn legend(&mut self, mut at: Vec2) {
        self.route(&(0..=30).map(|x| at + vec2(x as f32, 0.0)).collect::<Vec<_>>());
        let label = |sheet: &mut Self, text, at: Vec2| {
            sheet.text(text, Face::Regular, 13.0, at + vec2(0.0, 4.0), 200.0, ink::MIST)
        };
        at.x += 38.0;
        at.x += label(self, "route, early to late", at) + 26.0;
        self.spot(at);
        at.x += 12.0;
        at.x += label(self, "safe spot", at) + 26.0;
        self.ring(at, 7.0, 1.2, ink::WHITE);
        self.disc(at, 2.0, ink::WHITE);
        label(self, "tightest moment", at + vec2(13.0, 0.0));
    }

    fn section(&mut self, report: &SectionReport, world: &World) {
        for line in (0..FIELD.max.y as u32).step_by(4 * GRID as usize).map(|line| line as f32) {
            self.line(&[vec2(line, 0.0), vec2(line, FIELD.max.y)], 0.5, ink::MIST.faded(0.12));
            self.line(&[vec2(0.0, line), vec2(FIELD.max.x, line)], 0.5, ink::MIST.faded(0.12));
        }
        report.phase.iter().flat_map(|phase| &phase.safe_spots).flatten().for_each(|&spot| self.spot(spot));
        if let Some(flown) = &report.flown {
            self.threats(world);
            self.route(&flown.path);
            let (at, colour) = (world.ship().position, if report.is_passed { ink::WHITE } else { ink::ROSE });
            let radius = world.ship_kind().hit_radius;
            self.ring(at, radius + flown.clearance.clamp(5.0, 200.0), 1.2, colour);
            self.disc(at, radius + 1.2, ink::NIGHT);
            self.disc(at, radius, colour);
        }
        let Vec2 { x, y } = FIELD.max;
        self.line(&[Vec2::ZERO, vec2(x, 0.0), FIELD.max, vec2(0.0, y), Vec2::ZERO], 2.0, ink::BRASS);
    }

    /// Each at the size at which it hits.
    fn threats(&mut self, world: &World) {
        for body in world.bodies() {
            self.disc(body.position, body.radius, ink::MIST.faded(0.25));
            self.ring(body.position, body.radius, 1.0, ink::MIST);
        }
        for laser in world.bullets().lasers() {
            let is_lit = matches!(laser.phase, LaserPhase::Active { .. });
            let (width, colour) = (
                if is_lit { laser.width / 2.0 } else { 0.6 },
                Rgba::from_bytes(laser.look.colour.0).faded(0.6),
            );
            match laser.shape {
                LaserShape::Straight { from, to } => self.line(&[from, to], width, colour),
                LaserShape::Curved(points) => self.line(points, width, colour),
            }
        }
        for bullet in world.bullets().bullets().filter(|bullet| bullet.radius > 0.0) {
            let (at, colour) = (bullet.position, Rgba::from_bytes(bullet.look.colour.0));
            self.line(&[at - bullet.velocity * 4.0, at], bullet.radius, colour.faded(0.18));
            self.disc(at, bullet.radius, colour.faded(0.7));
        }
    }

    fn route(&mut self, path: &[Vec2]) {
        const SHADES: usize = 48;
        self.line(path, 3.4, ink::NIGHT.faded(0.7));
        let piece = path.len().div_ceil(SHADES).max(1);
        for start in (0..path.len()).step_by(piece) {
            let points = &path[start..path.len().min(start + piece + 1)];
            self.line(points, 1.4, route_colour(start as f32 / path.len() as f32));
        }
        for (end, share) in [(path.first(), 0.0), (path.last(), 1.0)] {
            end.into_iter().for_each(|&end| self.disc(end, 2.6, route_colour(share)));
        }
    }

    fn spot(&mut self, at: Vec2) {
        let half = GRID / 2.0 - 1.0;
        let square = Rect::from_ltrb(at.x - half, at.y - half, at.x + half, at.y + half);
        self.fill(square.map(PathBuilder::from_rect), ink::MINT.faded(0.2));
        self.disc(at, 1.6, ink::MINT);
    }

    fn paste(&mut self, corner: Vec2, other: &Self) {
        let (x, y) = ((corner.x * self.scale) as i32, (corner.y * self.scale) as i32);
        self.pixels.draw_pixmap(
            x,
            y,
            other.pixels.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }

    /// Shrinks it to fit `room`, and gives its width.
    fn text(&mut self, text: &str, face: Face, size: f32, at: Vec2, room: f32, colour: Rgba) -> f32 {
        let Some(shape) = face.outline(text, size) else { return 0.0 };
        let width = shape.bounds().right();
        let fit = (room / width).min(1.0);
        self.fill(shape.transform(Transform::from_row(fit, 0.0, 0.0, fit, at.x, at.y)), colour);
        width * fit
    }

    fn disc(&mut self, at: Vec2, radius: f32, colour: Rgba) {
        self.fill(PathBuilder::from_circle(at.x, at.y, radius), colour);
    }

    fn ring(&mut self, at: Vec2, radius: f32, width: f32, colour: Rgba) {
        self.stroke(PathBuilder::from_circle(at.x, at.y, radius), width, colour);
    }

    fn line(&mut self, points: &[Vec2], width: f32, colour: Rgba) {
        let mut path = PathBuilder::new();
        points.first().into_iter().for_each(|first| path.move_to(first.x, first.y));
        points.iter().for_each(|point| path.line_to(point.x, point.y));
        self.stroke(path.finish(), width, colour);
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgba) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, self.scale)), colour);
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgba) {
        let Some(path) = path else { return };
        let mut paint = Paint::default();
        paint.set_color(skia(colour));
        self.pixels.fill_path(
            &path,
            &paint,
            FillRule::Winding,
            Transform::from_scale(self.scale, self.scale),
            None,
        );
    }
}
