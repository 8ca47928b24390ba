//! The whip, as ribbons of light through its segments.

use super::moment::{Moment, share};
use crate::content::WhipKind;
use crate::math::{Vec2, lerp, sin, vec2};
use crate::sim::Segment;
use crate::view::{Canvas, Rgba, RibbonPoint, Stroke, ink};

/// Neighbours further apart than this many steps of flight have parted, and the ribbon breaks there.
const LONGEST_LINK: f32 = 1.9;
/// Strands that start this close, and parallel, are parts of one lash and share its light.
const LASH_WIDTH: f32 = 17.0;
const POINTS_A_LINK: usize = 3;

/// A point on a ribbon's middle line.
#[derive(Clone, Copy, Debug)]
pub struct WhipPoint {
    pub at: Vec2,
    /// Frames since this part of the ribbon left the ship.
    pub age: f32,
}

/// Buffers that are reused in each frame.
#[derive(Default)]
pub struct WhipPainter {
    points: Vec<WhipPoint>,
    curve: Vec<WhipPoint>,
    ribbon: Vec<RibbonPoint>,
}

/// How one strand is drawn.
#[derive(Clone, Copy)]
struct StrandStyle {
    colour: Rgba,
    width: f32,
    /// Its share of the light of its lash.
    light: f32,
    /// Whether it carries the glow and the braid, which a thick lash needs only a few times.
    leads: bool,
    phase: f32,
    time: f32,
}

impl WhipPainter {
    /// It is broader and whiter as `dawn` goes from 0 to 1.
    pub fn draw(&mut self, canvas: &mut Canvas, now: Moment, dawn: f32) {
        let (world, whip) = (now.world, &now.world.ship_kind().whip);
        if world.is_over() {
            return;
        }
        let mut points = std::mem::take(&mut self.points);
        for (index, strand) in whip.strands.iter().enumerate() {
            let crowd = whip.strands.iter().filter(|other| other.direction == strand.direction);
            let crowd = crowd.filter(|other| other.from.distance(strand.from) <= LASH_WIDTH).count() as f32;
            let look = StrandStyle {
                colour: now.ship_colour().mix(ink::WHITE, 0.1 * dawn),
                width: world.power_step().width * (1.0 + 0.4 * dawn),
                light: (1.6 / crowd).min(1.0),
                leads: crowd < 4.0 || index % 4 == 0,
                phase: index as f32 * 97.0,
                time: now.time(),
            };
            let splay = lerp(1.0, whip.focus_width, world.ship().focus);
            let muzzle = now.ship_position() + vec2(strand.from.x * splay, strand.from.y);
            points.clear();
            if world.ship().firing {
                points.push(WhipPoint { at: muzzle, age: 0.0 });
                canvas.glow(
                    muzzle,
                    9.0 * look.width.sqrt(),
                    look.colour.mix(ink::WHITE, 0.5).faded(0.7 * look.light),
                );
            }
            let segments = world.whip().iter().rev().filter(|segment| usize::from(segment.strand) == index);
            trace(segments, whip, now.lag, &mut points, |ribbon| self.draw_ribbon(canvas, ribbon, look));
        }
        self.points = points;
    }

    fn draw_ribbon(&mut self, canvas: &mut Canvas, points: &[WhipPoint], look: StrandStyle) {
        smooth(points, &mut self.curve);
        let (first, last) = (points[0].age, points[points.len() - 1].age);
        // Thin at its ends, with swellings that run along it.
        let girth = |point: &WhipPoint| {
            let ends = share(point.age - first + if first == 0.0 { 0.7 } else { 0.0 }, 1.6)
                * share(last - point.age, 1.0);
            ends.sqrt() * (1.0 + 0.16 * sin(point.age * 52.0 - look.time * 24.0 % 360.0))
        };
        let pale = look.colour.mix(ink::WHITE, 0.55);
        let glow = if look.leads { 0.22 * look.light.sqrt() } else { 0.0 };
        // It stays well under a bullet's brightness, and has no rim.
        let layers = [
            (17.0, look.colour, glow),
            (8.0, look.colour, 0.36 * look.light),
            (1.9, pale, 0.26 * look.light),
        ];
        for (width, colour, light) in layers.into_iter().filter(|&(_, _, light)| light > 0.0) {
            let ribbon_point = |point: &WhipPoint| RibbonPoint {
                at: point.at,
                width: width * look.width * girth(point),
                colour: colour.faded(light * (0.35 + 0.65 * share(last - point.age, 2.5))).light(),
            };
            self.ribbon.clear();
            self.ribbon.extend(self.curve.iter().map(ribbon_point));
            canvas.ribbon(&self.ribbon, Stroke::Soft);
        }
        for side in [1.0, -1.0].into_iter().filter(|_| look.leads) {
            self.ribbon.clear();
            self.ribbon.extend(self.curve.windows(2).map(|pair| {
                let twist = pair[0].age * 62.0 - look.time * 17.0 % 360.0 + look.phase;
                let across = (pair[1].at - pair[0].at).unit_or(Vec2::UP).perpendicular();
                let at = pair[0].at + across * (side * sin(twist) * 2.9 * look.width * girth(&pair[0]));
                RibbonPoint {
                    at,
                    width: 0.7,
                    colour: pale.faded((0.3 + 0.2 * side * sin(twist + 90.0)) * girth(&pair[0])).light(),
                }
            }));
            canvas.ribbon(&self.ribbon, Stroke::Crisp);
        }
    }
}

/// Joins one strand's segments, youngest first, into unbroken runs. `points` may start with the muzzle.
fn trace<'a>(
    segments: impl Iterator<Item = &'a Segment>,
    whip: &WhipKind,
    lag: f32,
    points: &mut Vec<WhipPoint>,
    mut draw: impl FnMut(&[WhipPoint]),
) {
    let mut finish = |points: &mut Vec<WhipPoint>, heading: Vec2| {
        // The tip reaches on into what it is about to bite.
        if let Some(&last) = points.last() {
            points.push(WhipPoint { at: last.at + heading * whip.speed, age: last.age + 1.0 });
            draw(points);
        }
        points.clear();
    };
    let mut heading = Vec2::UP;
    for segment in segments {
        let point = WhipPoint {
            at: segment.position - segment.heading * (whip.speed * lag),
            age: segment.age as f32 - lag,
        };
        if point.age < 0.4 && !points.is_empty() {
            // It has hardly left the muzzle, and would only put a kink there.
            heading = segment.heading;
            continue;
        }
        if points.last().is_some_and(|last| !are_linked(*last, point, whip.speed)) {
            finish(points, heading);
        }
        points.push(point);
        heading = segment.heading;
    }
    finish(points, heading);
}

fn are_linked(younger: WhipPoint, older: WhipPoint, speed: f32) -> bool {
    older.age - younger.age < 1.5 && younger.at.distance(older.at) <= speed * LONGEST_LINK
}

/// A B-spline through the ends, which irons out the corners that a change of target leaves.
fn smooth(points: &[WhipPoint], curve: &mut Vec<WhipPoint>) {
    let point = |index: usize| points[index.saturating_sub(1).min(points.len() - 1)];
    curve.clear();
    for index in 0..points.len() {
        let [a, b, c] = [index, index + 1, index + 2].map(point);
        curve.extend((0..POINTS_A_LINK).map(|step| {
            let t = step as f32 / POINTS_A_LINK as f32;
            let (from, to) = ((1.0 - t) * (1.0 - t) / 2.0, t * t / 2.0);
            let middle = 1.0 - from - to;
            WhipPoint {
                at: a.at * from + b.at * middle + c.at * to,
                age: a.age * from + b.age * middle + c.age * to,
            }
        }));
    }
    curve.extend(points.last());
}
