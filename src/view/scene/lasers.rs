//! Straight and curved lasers, and their warning lines. Like a bullet, each has a bright core and a dark rim.

use super::moment::{Moment, ease_out, share};
use crate::math::{Vec2, sin};
use crate::pattern::{Laser, LaserPhase, LaserShape, Runner};
use crate::view::{Canvas, Rgba, RibbonPoint, Stroke, ink};

/// Where a straight beam's ends are rounded, in widths from the end, with the share of the width there.
const CAP: [(f32, f32); 4] = [(-0.3, 0.0), (-0.2, 0.55), (0.05, 0.88), (0.5, 1.0)];

/// About how far apart the points of a curved laser are.
const SPACING: f32 = 8.0;

/// A straight beam wider than this is drawn exactly as wide as it hits, since the margin would be room to fly in.
const WIDE: f32 = 24.0;
const RIM: f32 = 2.2;

/// The width that hits.
fn hit_width(now: Moment, laser: &Laser) -> f32 {
    laser.width * now.world.content().tuning.patterns.laser.hit_share
}

pub fn draw(canvas: &mut Canvas, now: Moment, runner: &Runner) {
    let (mut spine, mut ribbon) = (Vec::new(), Vec::new());
    for laser in runner.lasers() {
        if let LaserPhase::Warning { progress } = laser.phase {
            draw_warning(canvas, now, &laser, progress);
        }
    }
    for laser in runner.lasers() {
        let colour = now.options.palette.apply(laser.look.colour.0);
        let (girth, opacity) = match laser.phase {
            LaserPhase::Warning { .. } => continue,
            LaserPhase::Active { frames } => (0.55 + 0.45 * ease_out(now.aged(frames) / 5.0), 1.0),
            LaserPhase::Fading { progress } => (1.0 - progress, 1.0 - progress * 0.6),
        };
        if let LaserShape::Straight { from, to } = laser.shape
            && laser.width > WIDE
        {
            let is_active = matches!(laser.phase, LaserPhase::Active { .. });
            canvas.push_opacity(if is_active { 1.0 } else { girth });
            let radius = hit_width(now, &laser) / 2.0 * if is_active { 1.0 } else { girth };
            draw_wide(canvas, [from, to], radius, colour, now.aged(laser.age));
            canvas.pop();
            continue;
        }
        let width = laser.width * girth;
        trace(laser.shape, width, now.lag, &mut spine);
        let shimmer = 1.0 + 0.1 * sin(now.aged(laser.age) * 33.0 % 360.0);
        let layers = [
            (2.5, colour.faded(0.5).light(), Stroke::Soft),
            (0.86, colour.mix(ink::BLACK, 0.8).faded(0.75), Stroke::Crisp),
            (0.7, colour, Stroke::Crisp),
            (0.85 * shimmer, ink::WHITE.faded(0.9), Stroke::Soft),
            (0.26 * shimmer, ink::WHITE, Stroke::Crisp),
        ];
        for (factor, colour, stroke) in layers {
            ribbon.clear();
            ribbon.extend(spine.iter().map(|&(at, share)| RibbonPoint {
                at,
                width: width * factor * share,
                colour: colour.faded(opacity),
            }));
            canvas.ribbon(&ribbon, stroke);
        }
        if let LaserShape::Straight { from, .. } = laser.shape {
            canvas.soft_oval(from, Vec2::UP * (width * 1.6), width * 1.6, colour.faded(opacity));
            canvas.soft_oval(from, Vec2::UP * (width * shimmer), width * shimmer, ink::WHITE.faded(opacity));
        }
    }
}

/// The closed line that lies `radius` from a straight beam's middle line.
fn capsule([from, to]: [Vec2; 2], radius: f32) -> impl Iterator<Item = Vec2> + Clone {
    const STEPS: u8 = 20;
    let across = (to - from).unit_or(Vec2::DOWN).direction() + 90.0;
    let end = move |centre: Vec2, start: f32| {
        (0..=STEPS).map(move |step| {
            centre + Vec2::toward(start + 180.0 * f32::from(step) / f32::from(STEPS)) * radius
        })
    };
    end(from, across).chain(end(to, across + 180.0)).chain(end(from, across).take(1))
}

fn draw_wide(canvas: &mut Canvas, ends @ [from, to]: [Vec2; 2], radius: f32, colour: Rgba, age: f32) {
    let stroke = |canvas: &mut Canvas, points: &mut dyn Iterator<Item = Vec2>, width, colour, stroke| {
        canvas.ribbon(&points.map(|at| RibbonPoint { at, width, colour }).collect::<Vec<_>>(), stroke);
    };
    let along = (to - from).unit_or(Vec2::DOWN);
    stroke(
        canvas,
        &mut capsule(ends, radius),
        radius.min(24.0) * 2.0,
        colour.faded(0.45).light(),
        Stroke::Soft,
    );
    canvas.fan(from.lerp(to, 0.5), capsule(ends, radius), [colour.mix(ink::BLACK, 0.15).faded(0.85); 2]);
    let shimmer = 1.0 + 0.06 * sin(age * 33.0 % 360.0);
    canvas.soft_oval(from, along * radius, radius, ink::WHITE);
    let core = [(from - along * (radius * 0.6), 0.0), (from + along * (radius * 0.4), 0.9), (to, 0.9)];
    let core = core.map(|(at, light)| RibbonPoint {
        at,
        width: radius * 1.8 * shimmer,
        colour: ink::WHITE.faded(light),
    });
    canvas.ribbon(&core, Stroke::Soft);
    // Streaks that race along it.
    let length = from.distance(to);
    for streak in 0..(radius / 4.0) as u32 {
        let (side, start) =
            (sin(streak as f32 * 137.5), (streak as f32 * 0.37 + age * 14.0 / length.max(1.0)).fract());
        let at = from.lerp(to, start) + along.perpendicular() * (side * radius * 0.85);
        canvas.soft_oval(at, along * (length * start.min(1.0 - start)).min(70.0), 2.0, ink::WHITE.faded(0.5));
    }
    stroke(canvas, &mut capsule(ends, radius + RIM / 2.0), RIM, colour.mix(ink::BLACK, 0.85), Stroke::Crisp);
    stroke(canvas, &mut capsule(ends, radius - 0.7), 1.4, ink::WHITE, Stroke::Crisp);
}

/// The middle line, with the share of the width at each point.
fn trace(shape: LaserShape, width: f32, lag: f32, spine: &mut Vec<(Vec2, f32)>) {
    spine.clear();
    match shape {
        LaserShape::Straight { from, to } => {
            let along = (to - from).unit_or(Vec2::DOWN) * width.min(from.distance(to));
            spine.extend(CAP.iter().map(|&(inset, share)| (from + along * inset, share)));
            spine.extend(CAP.iter().rev().map(|&(inset, share)| (to - along * inset, share)));
        }
        LaserShape::Curved(points) => {
            let last = points.len().saturating_sub(1).max(1) as f32;
            // Points are a frame apart, which on a slow laser is far closer than its curve needs.
            let pace = points
                .last()
                .zip(points.iter().nth_back(1))
                .map_or(SPACING, |(head, neck)| head.distance(*neck));
            let stride = ((SPACING / pace) as usize).clamp(1, 4);
            let is_kept = |index: usize| {
                let from_head = points.len() - 1 - index;
                index == 0 || from_head <= 1 || from_head.is_multiple_of(stride)
            };
            spine.extend(points.iter().enumerate().filter(|&(index, _)| is_kept(index)).map(
                |(index, &point)| {
                    // It never draws thinner than the middle half that hits, until its very ends.
                    let (from_tail, from_head) = (index as f32, last - index as f32);
                    let girth = (0.6 + 0.4 * share(from_tail, last * 0.5))
                        * (share(from_tail, 2.0) * share(from_head + 0.6, 2.5)).sqrt();
                    (point.lerp(points[index.saturating_sub(1)], lag), girth)
                },
            ));
            if let [.., (neck, _), (head, _)] = spine[..] {
                spine.push((head + (head - neck).unit_or(Vec2::ZERO) * (width * 0.35), 0.0));
            }
        }
    }
}

/// A thin line, over a faint band that widens to the beam's own width as it comes due.
fn draw_warning(canvas: &mut Canvas, now: Moment, laser: &Laser, progress: f32) {
    let LaserShape::Straight { from, to } = laser.shape else { return };
    let (colour, shown) =
        (now.options.palette.apply(laser.look.colour.0), share(now.aged(laser.age) + 1.0, 6.0));
    let band = colour.faded(shown * (0.08 + 0.16 * progress)).light();
    if laser.width > WIDE {
        // Its whole reach shows from the start, for there is far to go.
        let edge = capsule([from, to], hit_width(now, laser) / 2.0);
        canvas.fan(from.lerp(to, 0.5), edge.clone(), [band; 2]);
        let colour = colour.mix(ink::WHITE, 0.4).faded(shown * (0.4 + 0.5 * progress));
        canvas.ribbon(
            &edge.map(|at| RibbonPoint { at, width: 0.9, colour }).collect::<Vec<_>>(),
            Stroke::Crisp,
        );
    } else {
        canvas.line(from, to, laser.width * 0.7 * progress, band);
    }
    canvas.line(from, to, 2.4, ink::NIGHT.faded(shown * 0.45));
    canvas.line(from, to, 0.9, colour.mix(ink::WHITE, 0.25 + 0.5 * progress).faded(shown * 0.9));
    canvas.glow(from, laser.width.min(WIDE * 2.0) * (0.5 + progress), colour.faded(shown * 0.5));
}

/// The edges of what hits.
pub fn draw_hit_edges(canvas: &mut Canvas, now: Moment) {
    for laser in now.world.bullets().lasers().filter(|laser| matches!(laser.phase, LaserPhase::Active { .. }))
    {
        let mut edges = |from: Vec2, to: Vec2| {
            let across = (to - from).unit_or(Vec2::UP).perpendicular() * (hit_width(now, &laser) / 2.0);
            canvas.line(from + across, to + across, 0.8, Rgba::hex(0xff3048));
            canvas.line(from - across, to - across, 0.8, Rgba::hex(0xff3048));
        };
        match laser.shape {
            LaserShape::Straight { from, to } => edges(from, to),
            LaserShape::Curved(points) => points.windows(2).for_each(|pair| edges(pair[0], pair[1])),
        }
    }
}
