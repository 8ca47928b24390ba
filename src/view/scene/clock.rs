//! The clock on the score panel.

use super::moment::{Moment, share};
use super::worth;
use crate::math::{Vec2, lerp, sin, vec2};
use crate::sim::{Clock, Event, World};
use crate::view::{Align, Canvas, Face, Rgba, SpriteStyle, TextStyle, ink};

const NUMERALS: [&str; 12] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
const DEGREES_AN_HOUR: f32 = 30.0;
/// On the `clock-face` sprite.
const TRACK_RADIUS: f32 = 51.0;
const NUMERAL_RADIUS: f32 = 39.5;
const WOUND: Rgba = Rgba::hex(0x58d8f8);
const GLOW_FRAMES: u32 = 36;
/// In a tall window it is this small, and has no numerals.
pub const SMALL: f32 = 0.36;

pub fn numeral(hour: u8) -> &'static str {
    NUMERALS[usize::from(hour.clamp(Clock::FIRST_HOUR, Clock::LAST_HOUR) - 1)]
}

pub struct ClockFace {
    /// Where its hand stands: it swings after the real time.
    hand: f32,
    swing: f32,
    /// After the hour has changed: the frames for which it still shines, and in what colour.
    glow: (u32, Rgba),
}

impl ClockFace {
    pub fn new(world: &World) -> Self {
        Self { hand: world.clock().time(), swing: 0.0, glow: (0, ink::GOLD) }
    }

    pub fn step(&mut self, world: &World, events: &[Event]) {
        self.swing = self.swing * 0.68 + (world.clock().time() - self.hand) * 0.09;
        self.hand += self.swing;
        self.glow.0 = self.glow.0.saturating_sub(1);
        for event in events {
            if let Event::HourChanged { from, to } = event {
                self.glow = (GLOW_FRAMES, if to > from { ink::GOLD } else { ink::ROSE });
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Moment, at: Vec2, scale: f32) {
        let (clock, rules) = (now.world.clock(), &now.world.content().tuning.clock);
        let (hour, glow) = (clock.hour(), share(self.glow.0 as f32, GLOW_FRAMES as f32));
        let heat = f32::from(hour - Clock::FIRST_HOUR) / f32::from(Clock::LAST_HOUR - Clock::FIRST_HOUR);
        let (style, angle) = (SpriteStyle::new().time(now.time()), self.hand * DEGREES_AN_HOUR);
        // In the dawn the track shows what is left of it.
        let (wound, colour) = match clock.dawn() {
            Some(left) => (0.0..360.0 * share(left as f32, rules.dawn_frames.max(1) as f32), ink::WHITE),
            None if clock.is_idle(rules) => {
                (DEGREES_AN_HOUR..angle, ink::ROSE.faded(0.8 + 0.2 * sin(now.time() * 6.0 % 360.0)))
            }
            None => (DEGREES_AN_HOUR..angle, WOUND),
        };
        canvas.push(at, scale);
        if clock.dawn().is_some() {
            canvas.sprite("clock-sun", Vec2::ZERO, style);
        }
        canvas.glow(Vec2::ZERO, 96.0, self.glow.1.faded(glow));
        canvas.sprite("clock-face", Vec2::ZERO, style);
        canvas.glow(
            Vec2::ZERO,
            66.0,
            Rgba::hex(0xff9040).faded(if clock.dawn().is_some() { 0.7 } else { 0.3 * heat * heat }),
        );
        canvas.arc(Vec2::ZERO, TRACK_RADIUS, 3.4 / scale.sqrt(), wound, colour);
        if scale > SMALL {
            draw_numerals(canvas, hour);
        }
        canvas.sprite("clock-pointer", Vec2::ZERO, style.angle(angle).flash(glow * 0.5));
        canvas.pop();
        let size = if scale > SMALL { 15.0 + (self.glow.0 / 13 * 2) as f32 } else { 11.0 };
        canvas.text(worth::times(hour), at, worth::style(size, lerp(0.25, 1.0, heat)));
    }
}

fn draw_numerals(canvas: &mut Canvas, hour: u8) {
    for shown in Clock::FIRST_HOUR..=Clock::LAST_HOUR {
        let way = Vec2::toward(f32::from(shown) * DEGREES_AN_HOUR);
        // A wide numeral at the side stands further in.
        let inset = (numeral(shown).len() as f32 - 1.0) * way.x.abs() * 1.1;
        let at = way * (NUMERAL_RADIUS - inset) + vec2(0.0, 0.2);
        let colour = match shown.cmp(&hour) {
            std::cmp::Ordering::Less => ink::GOLD,
            std::cmp::Ordering::Equal => ink::WHITE,
            std::cmp::Ordering::Greater => ink::MIST.faded(0.75),
        };
        canvas.glow(at, 14.0, ink::GOLD.faded(if shown == hour { 0.55 } else { 0.0 }));
        canvas.text(
            numeral(shown),
            at,
            TextStyle::new(10.0).face(Face::Bold).align(Align::Centre).spacing(-0.04).colour(colour),
        );
    }
}
