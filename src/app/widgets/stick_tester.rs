//! A live picture of the stick, its dead zone, and how the ship would move.

use std::collections::VecDeque;

use super::style::{self, BODY, CAPTION, NOTE};
use crate::input::{Controls, Reading};
use crate::math::{Rect, Vec2, vec2};
use crate::text::{Text, msg};
use crate::view::{Align, Canvas, TextStyle, ink};

const RADIUS: f32 = 62.0;
const TRAIL: usize = 30;

#[derive(Default)]
pub struct StickTester {
    /// The latest position first.
    trail: VecDeque<Vec2>,
    movement: Vec2,
}

impl StickTester {
    pub fn update(&mut self, reading: &Reading) {
        self.trail.push_front(reading.stick);
        self.trail.truncate(TRAIL);
        self.movement = reading.movement;
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, controls: &Controls, pad: Option<&str>) {
        let centre = vec2(area.centre().x, area.min.y + RADIUS + 28.0);
        canvas.text(msg!("stick-heading"), vec2(centre.x, area.min.y + 10.0), CAPTION.align(Align::Centre));
        canvas.disc(centre, RADIUS, ink::BLACK.faded(0.4));
        for eighth in 0..8 {
            let border = Vec2::toward(22.5 + 45.0 * eighth as f32) * RADIUS;
            canvas.line(centre + border * controls.dead_zone, centre + border, 0.6, ink::MIST.faded(0.3));
        }
        canvas.disc(centre, RADIUS * controls.dead_zone, ink::ROSE.faded(0.18));
        canvas.ring(centre, RADIUS * controls.dead_zone, 0.8, ink::ROSE.faded(0.7));
        canvas.ring(centre, RADIUS, 1.2, ink::BRASS);
        if self.movement != Vec2::ZERO {
            canvas.line(centre, centre + self.movement * RADIUS, 2.0, ink::GOLD);
        }
        for (age, stick) in self.trail.iter().enumerate().rev() {
            let (radius, opacity) = if age == 0 { (4.0, 1.0) } else { (1.8, 0.5 - age as f32 / 60.0) };
            canvas.disc(centre + stick.capped(1.0) * RADIUS, radius, ink::SKY.faded(opacity));
        }
        let tilt = self.trail.front().map_or(0.0, |stick| stick.length().min(1.0));
        let figures = msg!(
            "stick-figures",
            tilt = style::percent(tilt),
            speed = style::percent(self.movement.length())
        );
        let below = centre + vec2(0.0, RADIUS + 18.0);
        canvas.text(&figures, below, TextStyle { size: 12.0, ..BODY }.align(Align::Centre));
        let name = pad.map_or(msg!("stick-no-pad").into(), Text::from);
        style::fitted(canvas, name, below + vec2(0.0, 18.0), area.size().x, NOTE.align(Align::Centre));
    }
}
