//! The bomb: the whip, cracked across the whole field.

use super::moment::{Moment, settle, share, swell};
use crate::content::{BombKind, BombShape};
use crate::math::{FIELD, Rect, Vec2, sin, vec2};
use crate::sim::Bomb;
use crate::view::{Canvas, Knot, Rgba, SpriteStyle, Stroke, ink};

const KNOTS: usize = 40;
/// The frames over which the light dies away at the end.
const AFTERGLOW: f32 = 34.0;

#[derive(Clone, Copy)]
struct Crack<'a> {
    kind: &'a BombKind,
    origin: Vec2,
    age: f32,
    colour: Rgba,
}

/// How far the background is darkened, for the light to show against.
pub fn darkness(now: Moment) -> f32 {
    let frames = now.world.ship_kind().bomb.frames as f32;
    now.world.bomb.map_or(0.0, |bomb| 0.55 * swell(now.aged(bomb.age), 10.0, AFTERGLOW, frames))
}

pub fn draw(canvas: &mut Canvas, now: Moment) {
    let Some(bomb) = now.world.bomb else { return };
    let kind = &now.world.ship_kind().bomb;
    let crack = Crack { kind, origin: bomb.origin, age: now.aged(bomb.age), colour: now.ship_colour() };
    let gentleness = if now.options.flashes { 1.0 } else { 0.55 };
    canvas.push_opacity(gentleness * swell(crack.age, 3.0, AFTERGLOW, kind.frames as f32));
    let grown = 0.2 + 0.8 * settle(crack.age / 40.0);
    let circle = SpriteStyle::new().stretch(grown, grown).time(crack.age * 3.0).tint(crack.colour);
    canvas.sprite("spell-circle", crack.origin, circle.opacity(0.55).additive());
    canvas.glow(crack.origin, 130.0 * grown, crack.colour.faded(0.3));
    match kind.shape {
        BombShape::Bloom => crack.bloom(canvas),
        BombShape::Parting => crack.parting(canvas),
        BombShape::Wheel => crack.wheel(canvas),
    }
    canvas.pop();
}

/// A point on the crack's front, `along` it from 0 to 1.
pub fn front(bomb: Bomb, kind: &BombKind, along: f32) -> Vec2 {
    let reach = Bomb::reach(kind, bomb.age as f32);
    match kind.shape {
        BombShape::Bloom => bomb.origin + Vec2::toward(along * 360.0) * reach,
        BombShape::Parting => vec2(
            bomb.origin.x + if along < 0.5 { -reach } else { reach },
            (along * 2.0).fract() * FIELD.max.y,
        ),
        BombShape::Wheel => bomb.origin + Vec2::toward(reach) * (along * FIELD.max.y),
    }
}

impl Crack<'_> {
    /// A flower of lashes opens behind a ring.
    fn bloom(self, canvas: &mut Canvas) {
        let reach = Bomb::reach(self.kind, self.age);
        let fading = 1.0 - share(self.age, self.kind.sweep as f32).powi(4);
        canvas.halo(self.origin, reach * 0.93, 30.0 + reach * 0.2, self.colour.faded(0.4 * fading).light());
        canvas.halo(self.origin, reach, 9.0, ink::WHITE.faded(fading).light());
        let blush = self.colour.mix(Rgba::hex(0xff8ad8), 0.85);
        for (whorl, (length, colour)) in
            [(400.0, self.colour), (265.0, blush), (140.0, ink::GOLD)].into_iter().enumerate()
        {
            let whorl = whorl as f32;
            let opened = settle((self.age - whorl * 7.0) / self.kind.sweep as f32);
            let length = length * opened * (1.0 + self.age * 0.0012);
            let turned =
                whorl * 22.5 + (1.0 - opened) * -60.0 + self.age * 0.22 * (1.0 - 2.0 * (whorl % 2.0));
            for petal in (0..8).filter(|_| opened > 0.0) {
                let way = Vec2::toward(turned + petal as f32 * 45.0);
                canvas.smudge(
                    self.origin + way * (length * 0.6),
                    way * (length * 0.42),
                    length * 0.19,
                    colour.faded(0.3).light(),
                );
                for side in [-1.0, 1.0] {
                    lash(canvas, 6.0 - whorl, colour, 0.8, |t| {
                        let belly = sin(180.0 * t) * (0.35 + 0.65 * sin(170.0 * t)) * 0.2;
                        self.origin + (way * t + way.perpendicular() * (belly * side)) * length
                    });
                }
            }
        }
    }

    /// Two lashes part like curtains, and echoes follow them.
    fn parting(self, canvas: &mut Canvas) {
        let pillar =
            (20.0 + 90.0 * settle(self.age / 30.0)) * swell(self.age, 4.0, 70.0, self.kind.frames as f32);
        for (width, colour) in
            [(pillar * 2.0, self.colour.faded(0.55)), (pillar * 0.45, ink::WHITE.faded(0.7))]
        {
            let ends = [(-40.0, 1.0), (self.origin.y - 60.0, 0.8), (self.origin.y, 0.1)];
            let knots = ends.map(|(y, girth)| Knot {
                at: vec2(self.origin.x, y),
                width: width * girth,
                colour: colour.light(),
            });
            canvas.ribbon(&knots, Stroke::Soft);
        }
        for echo in 0..(self.kind.frames / 11).min(16) {
            let (age, strength) = (self.age - echo as f32 * 11.0, if echo == 0 { 1.0 } else { 0.6 });
            let reach = Bomb::reach(self.kind, age / (1.0 + echo.min(1) as f32 * 0.6));
            let colour = self.colour.mix(Rgba::hex(0xc890ff), (echo % 2) as f32);
            for side in [-1.0, 1.0_f32].into_iter().filter(|_| age > 0.0 && reach < FIELD.max.x) {
                let (x, wake) = (self.origin.x + side * reach, reach.min(70.0));
                let (lit, clear) = (colour.faded(0.3 * strength).light(), colour.faded(0.0).light());
                let (left, colours) = if side < 0.0 { (x, [lit, clear]) } else { (x - wake, [clear, lit]) };
                if echo == 0 {
                    canvas.gradient_across(
                        Rect::new(left, -20.0, wake, FIELD.max.y + 40.0),
                        colours[0],
                        colours[1],
                    );
                }
                lash(canvas, 13.0 * strength, colour, strength, |t| {
                    let ripple = sin(t * 760.0 - age * 26.0 + echo as f32 * 130.0)
                        * (4.0 + 20.0 * t)
                        * share(age, 6.0);
                    vec2(x + side * ripple, FIELD.max.y + 70.0 - t * (FIELD.max.y + 200.0))
                });
            }
        }
    }

    /// One long lash goes round like the hand of a clock, and lights each hour that it passes.
    fn wheel(self, canvas: &mut Canvas) {
        let turned = 360.0 * self.age / self.kind.sweep as f32;
        for (radius, width) in [(118.0, 1.0), (150.0, 2.2), (156.0, 0.8), (262.0, 1.4)] {
            canvas.arc(self.origin, radius, width, 0.0..turned.min(360.0), ink::GOLD.faded(0.7).light());
        }
        for minute in (0..60).filter(|minute| *minute as f32 * 6.0 <= turned) {
            let (way, since) = (Vec2::toward(minute as f32 * 6.0), (turned - minute as f32 * 6.0) % 360.0);
            let (inner, shine) = (if minute % 5 == 0 { 118.0 } else { 142.0 }, 1.0 - share(since, 240.0));
            canvas.line(
                self.origin + way * inner,
                self.origin + way * 150.0,
                1.4,
                ink::GOLD.faded(0.5 + 0.5 * shine).light(),
            );
            if minute % 5 == 0 {
                canvas.smudge(
                    self.origin + way * 262.0,
                    way * 110.0,
                    9.0,
                    self.colour.faded(0.25 + 0.6 * shine).light(),
                );
                canvas.glow(self.origin + way * 262.0, 8.0 + 20.0 * shine, ink::GOLD);
            }
        }
        for echo in (0..7).rev() {
            let (angle, strength) =
                (turned - echo as f32 * 8.0, if echo == 0 { 1.0 } else { 0.5 - echo as f32 * 0.065 });
            if angle > 0.0 {
                lash(canvas, 17.0, self.colour, strength, |t| {
                    let ripple = sin(t * 620.0 - self.age * 20.0) * 7.0;
                    self.origin + Vec2::toward(angle + 22.0 - t * t * 60.0 + ripple) * (t * 560.0)
                });
            }
        }
    }
}

/// A tapering stroke of light along `curve`, which runs from 0 to 1.
fn lash(canvas: &mut Canvas, width: f32, colour: Rgba, light: f32, curve: impl Fn(f32) -> Vec2) {
    let points: [(Vec2, f32); KNOTS] = std::array::from_fn(|index| {
        let t = index as f32 / (KNOTS - 1) as f32;
        (curve(t), (t * 5.0).min(1.0) * (1.0 - t * t * 0.75))
    });
    for (factor, colour) in [(3.6, colour.faded(0.5)), (1.4, colour), (0.55, ink::WHITE)] {
        let colour = colour.faded(light).light();
        canvas.ribbon(
            &points.map(|(at, girth)| Knot { at, width: width * factor * girth, colour }),
            Stroke::Soft,
        );
    }
}
