//! The clock strikes XII: a dial in the sky, and the sunrise.

use super::moment::{Moment, ease_out, fade_in_out, share};
use super::worth;
use crate::math::{Ease, FIELD, Vec2, lerp, sin, vec2};
use crate::sim::{Status, World};
use crate::text::msg;
use crate::view::{Canvas, Rgba, RibbonPoint, SpriteStyle, Stroke, ink};

/// What the scenery's red, green and blue are multiplied by in full daylight.
const DAYLIGHT: [f32; 3] = [1.95, 1.55, 1.2];
const SUN: Vec2 = vec2(FIELD.centre().x, -26.0);
const DIAL: Vec2 = vec2(FIELD.centre().x, 190.0);
const AMBER: Rgba = Rgba::hex(0xffb058);
const BLUSH: Rgba = Rgba::hex(0xe0587c);
const CROWD: f32 = 250.0;
const RAYS: u8 = 9;
const STRIKE_FRAMES: f32 = 110.0;
const SETTING_FRAMES: u32 = 50;
/// Its light sinks over its last frames, as a warning.
const WANING_FRAMES: f32 = 90.0;
const RING_RADIUS: f32 = 29.5;

#[derive(Clone, Copy, Default)]
pub struct Dawn {
    /// Frames since the clock struck, for as long as any light is left.
    age: Option<u32>,
    /// Frames since the dawn ended.
    setting: u32,
}

impl Dawn {
    pub fn new(world: &World) -> Self {
        let frames = world.content().tuning.clock.dawn_frames;
        Self { age: world.clock().dawn().map(|left| frames.saturating_sub(left)), setting: 0 }
    }

    pub fn step(&mut self, world: &World) {
        *self = match world.clock().dawn() {
            Some(_) => Self::new(world),
            None if self.setting >= SETTING_FRAMES || self.age.is_none() => Self::default(),
            None => Self { setting: self.setting + 1, ..*self },
        };
    }

    /// From 0 at night to 1.
    pub fn level(self, now: Moment) -> f32 {
        let Some(age) = self.age else { return 0.0 };
        let left = now.world.content().tuning.clock.dawn_frames as f32 - age as f32;
        let risen = ease_out(age as f32 / if now.options.flashes { 36.0 } else { 150.0 });
        let set = Ease::InOut.apply(self.setting as f32 / SETTING_FRAMES as f32);
        risen * lerp(0.55, 1.0, share(left, WANING_FRAMES)) * (1.0 - set)
    }

    pub fn light(self, now: Moment) -> [f32; 3] {
        DAYLIGHT.map(|day| lerp(1.0, day, self.level(now)))
    }

    /// Over the scenery, and under all else.
    pub fn draw_sky(self, canvas: &mut Canvas, now: Moment) {
        let Some(age) = self.age.map(|age| now.aged(age + self.setting)) else { return };
        canvas.push_opacity(self.level(now));
        canvas.gradient(FIELD, AMBER.faded(0.11).light(), BLUSH.faded(0.05).light());
        canvas.glow(SUN, 230.0, AMBER.faded(0.45));
        for ray in 0..RAYS {
            let place = (f32::from(ray) / f32::from(RAYS) + age / 2400.0).fract();
            let (way, light) = (Vec2::toward(lerp(110.0, 250.0, place)), sin(place * 180.0));
            let width = 90.0 + 40.0 * sin(f32::from(ray) * 137.5);
            let ribbon: [RibbonPoint; 9] = std::array::from_fn(|index| {
                let along = index as f32 / 8.0;
                let colour = ink::GOLD.faded(0.24 * light * (1.0 - along)).light();
                RibbonPoint { at: SUN + way * (520.0 * along), width: 14.0 + width * along, colour }
            });
            canvas.ribbon(&ribbon, Stroke::Soft);
        }
        canvas.pop();
        if age < STRIKE_FRAMES {
            // It gives way to a crowded field.
            canvas.push_opacity(lerp(1.0, 0.35, share(now.world.bullets().len() as f32, CROWD)));
            draw_strike(canvas, age);
            canvas.pop();
        }
    }

    pub fn draw_name(self, canvas: &mut Canvas, now: Moment) {
        let Some(age) = self.age.map(|age| now.aged(age + self.setting)).filter(|&age| age < STRIKE_FRAMES)
        else {
            return;
        };
        canvas.push_opacity(fade_in_out(age, 6.0, 30.0, STRIKE_FRAMES));
        let at = vec2(DIAL.x, 64.0);
        canvas.soft_oval(at, vec2(150.0, 0.0), 34.0, Rgba::hex(0x381028).faded(0.85));
        canvas.text(
            msg!("field-dawn"),
            at,
            worth::style(26.0, 1.0).spacing(lerp(0.4, 0.14, ease_out(age / 40.0))),
        );
        canvas.pop();
    }
}

/// The hand leaps to XII and quivers, and the bell's rings spread.
fn draw_strike(canvas: &mut Canvas, age: f32) {
    let size = lerp(0.8, 1.0, ease_out(age / 16.0)) + age * 0.001;
    let style = SpriteStyle::new()
        .stretch(size, size)
        .opacity(fade_in_out(age, 4.0, 70.0, STRIKE_FRAMES) * 0.75)
        .additive();
    let quiver = -30.0 * sin(90.0 + age * 28.0) * (1.0 - share(age, 30.0)).powi(3);
    canvas.sprite("dawn-dial", DIAL, style.time(age));
    canvas.sprite("dawn-hand", DIAL, style.angle(quiver).opacity(0.6));
    for delay in [0.0, 18.0, 36.0] {
        let passed = share(age - delay, 44.0);
        if passed > 0.0 && passed < 1.0 {
            let light = ink::GOLD.faded(0.4 * (1.0 - passed) * share(passed, 0.1)).light();
            canvas.halo(DIAL, lerp(140.0, 340.0, ease_out(passed)), 34.0, light);
        }
    }
}

/// What is left of the dawn, round the ship.
pub fn draw_time_left(canvas: &mut Canvas, now: Moment) {
    let Some(left) = now.world.clock().dawn().filter(|_| now.world.status() == Status::Playing) else {
        return;
    };
    let (at, left) =
        (now.ship_position(), share(left as f32, now.world.content().tuning.clock.dawn_frames.max(1) as f32));
    for ray in 0..(24.0 * left).ceil() as u8 {
        let (way, length) = (Vec2::toward(f32::from(ray) * 15.0), if ray % 2 == 0 { 5.0 } else { 2.5 });
        canvas.line(
            at + way * (RING_RADIUS - 3.0),
            at + way * (RING_RADIUS - 3.0 + length),
            1.2,
            ink::GOLD.faded(0.9),
        );
    }
}
