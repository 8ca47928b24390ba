//! The open lasso, its worth, and the gauge of tension round the ship.

use super::moment::{Moment, ease_out, grouped, share};
use super::worth;
use crate::math::{FIELD, Vec2, lerp, sin, vec2};
use crate::sim::{Catch, Status, World};
use crate::view::{Align, Canvas, Face, Rgba, RibbonPoint, Stroke, TextStyle, ink};

const OPENING_FRAMES: f32 = 12.0;
const GAUGE_RADIUS: f32 = 23.0;
/// The gauge climbs this far up each side, from under the ship.
const GAUGE_DEGREES: f32 = 148.0;
/// From one twist of the rope to the next.
const TWIST: f32 = 4.5;
const SWELL_FRAMES: u32 = 8;
/// For each so many bullets, the catch is left uncounted for one more step, up to a limit.
const BULLETS_A_STEP: usize = 8000;
const LONGEST_REST: usize = 9;

#[derive(Default)]
pub struct LassoPainter {
    /// What a crack would take. Finding it looks at every bullet, so that is done at most once a step.
    catch: Option<Catch>,
    /// Follows the worth's heat over a few frames.
    heat: f32,
    /// Frames for which the figure is still larger, after it has risen.
    swell: u32,
}

impl LassoPainter {
    pub fn new(world: &World) -> Self {
        let catch = world.catch();
        Self { catch, heat: catch.map_or(0.0, |catch| worth::heat(world, catch.worth)), swell: 0 }
    }

    pub fn step(&mut self, world: &World) {
        let rest = (world.bullets().len() / BULLETS_A_STEP).min(LONGEST_REST) as u32;
        if self.catch.is_some() && world.lasso().is_some() && !world.frame().is_multiple_of(rest + 1) {
            return;
        }
        let next = Self::new(world);
        let has_risen = next.catch.map(|catch| catch.worth) > self.catch.map(|catch| catch.worth);
        let swell = if has_risen { SWELL_FRAMES } else { self.swell.saturating_sub(1) };
        *self = Self { heat: lerp(self.heat, next.heat, 0.3), swell, ..next };
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment) {
        let Some(lasso) = now.world.lasso().filter(|_| is_in_play(now)) else { return };
        let (ship, age, colour) = (now.ship_position(), now.aged(lasso.age), worth::colour(self.heat));
        // It is thrown out a little too far, and springs back.
        let opened = share(age, OPENING_FRAMES);
        let size = ease_out(opened * 1.4) + 0.09 * sin(opened * 180.0);
        let fresh = 1.0 - share(age, OPENING_FRAMES * 2.5);
        let outline: Vec<Vec2> = lasso.kind.outline().map(|offset| ship + offset * size).collect();
        let tint = now.ship_colour().mix(colour, self.heat).light();
        let fill = [0.03, 0.13 + 0.02 * self.heat + 0.15 * fresh].map(|light| tint.faded(light));
        canvas.fan(ship + lasso.kind.middle() * size, outline.iter().copied(), fill);
        stroke(
            canvas,
            &outline,
            14.0 + 12.0 * fresh,
            colour.faded(0.22 + 0.16 * self.heat + 0.4 * fresh).light(),
            Stroke::Soft,
        );
        draw_rope(canvas, &outline, colour, now.time());
    }

    /// Beside the ship, where the player is looking.
    pub fn draw_worth(&self, canvas: &mut Canvas, now: Moment) {
        let Some(catch) = self.catch.filter(|_| is_in_play(now)) else { return };
        let (ship, heat) = (now.ship_position(), worth::heat(now.world, catch.worth));
        let (side, align) =
            if ship.x > FIELD.max.x - 76.0 { (-1.0, Align::Right) } else { (1.0, Align::Left) };
        let at = vec2(ship.x + side * 33.0, ship.y.clamp(24.0, FIELD.max.y - 16.0) - 4.0);
        let size = 13.0 + 5.0 * heat + (self.swell / 3 * 2) as f32;
        canvas.push_opacity(if catch.is_empty() { 0.55 } else { 1.0 });
        canvas.soft_oval(at + vec2(side * 12.0, 4.0), vec2(34.0, 0.0), 24.0, ink::NIGHT.faded(0.7));
        canvas.text(worth::times(catch.worth.0), at, worth::style(size, heat).align(align));
        if !catch.is_empty() {
            let style = TextStyle::new(9.0).face(Face::Bold).align(align).shadow();
            canvas.text(grouped(now.world.points_for(catch).into()), at + vec2(0.0, 13.0), style);
        }
        canvas.pop();
    }
}

fn is_in_play(now: Moment) -> bool {
    now.world.status() == Status::Playing && now.world.line().is_none()
}

pub fn stroke(canvas: &mut Canvas, points: &[Vec2], width: f32, colour: Rgba, stroke: Stroke) {
    canvas.ribbon(&points.iter().map(|&at| RibbonPoint { at, width, colour }).collect::<Vec<_>>(), stroke);
}

/// A fine cord with a twist that runs round it, unlike the whip's blur or any bullet.
fn draw_rope(canvas: &mut Canvas, outline: &[Vec2], colour: Rgba, time: f32) {
    const MOST_TWISTS: f32 = 160.0;
    stroke(canvas, outline, 4.4, ink::NIGHT.faded(0.6), Stroke::Crisp);
    stroke(canvas, outline, 2.4, colour, Stroke::Crisp);
    stroke(canvas, outline, 0.8, ink::WHITE.faded(0.7), Stroke::Crisp);
    let length: f32 = outline.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let gap = TWIST.max(length / MOST_TWISTS);
    let mut due = (time * 0.5) % gap;
    for pair in outline.windows(2) {
        let (length, along) = (pair[0].distance(pair[1]), (pair[1] - pair[0]).unit_or(Vec2::UP));
        while due < length {
            let (at, slant) = (pair[0] + along * due, along * 1.7 + along.perpendicular() * 1.1);
            canvas.line(at - slant, at + slant, 0.8, colour.mix(ink::NIGHT, 0.6));
            due += gap;
        }
        due -= length;
    }
}

/// Two arcs that climb the ship's sides and turn gold at the top. What is kept for the next lasso lies inside them.
pub fn draw_gauge(canvas: &mut Canvas, now: Moment) {
    if !is_in_play(now) || now.world.content().tuning.lasso.is_off() {
        return;
    }
    let (at, tension) = (now.ship_position(), now.world.tension());
    let arc = |level: f32| 180.0 - GAUGE_DEGREES * level..180.0 + GAUGE_DEGREES * level;
    let (level, is_full) = (tension.min(1.0), tension >= 1.0);
    let colour = if is_full { ink::GOLD } else { now.ship_colour().mix(ink::WHITE, 0.2 + 0.3 * level) };
    canvas.arc(at, GAUGE_RADIUS, 3.8, arc(1.02), ink::NIGHT.faded(0.6));
    canvas.arc(at, GAUGE_RADIUS, 0.8, arc(1.0), ink::MIST.faded(0.55));
    canvas.arc(at, GAUGE_RADIUS, 2.2, arc(level), colour.faded(level * 40.0));
    for side in [-1.0, 1.0] {
        let end = Vec2::toward(180.0 + side * GAUGE_DEGREES);
        canvas.line(at + end * (GAUGE_RADIUS - 2.6), at + end * (GAUGE_RADIUS + 2.6), 1.0, ink::GOLD);
        let tip = at + Vec2::toward(180.0 + side * GAUGE_DEGREES * level) * GAUGE_RADIUS;
        canvas.glow(tip, 3.0 + 4.0 * level, colour.faded(level));
    }
    if is_full {
        canvas.halo(
            at,
            GAUGE_RADIUS,
            11.0,
            ink::GOLD.faded(0.25 + 0.1 * sin(now.time() * 6.0 % 360.0)).light(),
        );
        canvas.arc(
            at,
            GAUGE_RADIUS - 3.2,
            1.0,
            arc(tension - 1.0),
            now.ship_colour().faded((tension - 1.0) * 40.0),
        );
    }
}
