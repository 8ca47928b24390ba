//! The bomb, in each of its shapes.

use super::moment::{Moment, ease_out, fade_in_out, share};
use crate::content::{BombKind, BombShape};
use crate::math::{FIELD, Vec2, sin, vec2};
use crate::sim::Bomb;
use crate::view::{Canvas, Rgba, RibbonPoint, SpriteStyle, Stroke, ink};

const POINTS: usize = 40;
const BLUSH: Rgba = Rgba::hex(0xff7ccc);
const LILAC: Rgba = Rgba::hex(0xb070ff);
/// The frames over which the light dies away at the end.
const AFTERGLOW: f32 = 34.0;

#[derive(Clone, Copy)]
struct BombPainter<'a> {
    kind: &'a BombKind,
    origin: Vec2,
    age: f32,
    colour: Rgba,
}

/// How far the background is darkened, for the light to show against.
pub fn darkness(now: Moment) -> f32 {
    let frames = now.world.ship_kind().bomb.frames as f32;
    now.world.bomb().map_or(0.0, |bomb| 0.55 * fade_in_out(now.aged(bomb.age), 10.0, AFTERGLOW, frames))
}

pub fn draw(canvas: &mut Canvas, now: Moment) {
    let Some(bomb) = now.world.bomb() else { return };
    let kind = &now.world.ship_kind().bomb;
    let painter =
        BombPainter { kind, origin: bomb.origin, age: now.aged(bomb.age), colour: now.ship_colour() };
    let gentleness = if now.options.flashes { 1.0 } else { 0.55 };
    canvas.push_opacity(gentleness * fade_in_out(painter.age, 3.0, AFTERGLOW, kind.frames as f32));
    let grown = 0.2 + 0.8 * ease_out(painter.age / 40.0);
    let circle = SpriteStyle::new().stretch(grown, grown).time(painter.age * 3.0).tint(painter.colour);
    canvas.sprite("spell-circle", painter.origin, circle.opacity(0.55).additive());
    canvas.glow(painter.origin, 130.0 * grown, painter.colour.faded(0.3));
    match kind.shape {
        BombShape::Bloom => painter.bloom(canvas),
        BombShape::Parting => painter.parting(canvas),
        BombShape::Wheel => painter.wheel(canvas),
    }
    canvas.pop();
}

/// A point on the bomb's front, `along` it from 0 to 1.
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

impl BombPainter<'_> {
    /// A flower of lashes opens behind a ring.
    fn bloom(self, canvas: &mut Canvas) {
        let reach = Bomb::reach(self.kind, self.age);
        let fading = 1.0 - share(self.age, self.kind.sweep as f32).powi(4);
        canvas.halo(self.origin, reach * 0.93, 30.0 + reach * 0.2, self.colour.faded(0.4 * fading).light());
        canvas.halo(self.origin, reach, 9.0, ink::WHITE.faded(fading).light());
        let whorls = [(330.0, self.colour), (235.0, BLUSH), (135.0, ink::GOLD)];
        for (whorl, (length, colour)) in (0_u8..).map(f32::from).zip(whorls) {
            let opened = ease_out((self.age - whorl * 7.0) / self.kind.sweep as f32);
            let length = length * opened * (1.0 + self.age * 0.0016);
            let turned = whorl * 18.0 - 50.0 * (1.0 - opened) + self.age * 0.2 * (1.0 - 2.0 * (whorl % 2.0));
            for index in (0..10).filter(|_| opened > 0.0) {
                petal(canvas, self.origin, Vec2::toward(turned + index as f32 * 36.0) * length, colour);
            }
        }
    }

    /// Two lashes part like curtains, and echoes follow them.
    fn parting(self, canvas: &mut Canvas) {
        let pillar = (20.0 + 90.0 * ease_out(self.age / 30.0))
            * fade_in_out(self.age, 4.0, 70.0, self.kind.frames as f32);
        for (width, colour) in
            [(pillar * 2.0, self.colour.faded(0.55)), (pillar * 0.45, ink::WHITE.faded(0.4))]
        {
            let ends = [(-40.0, 1.0), (self.origin.y - 60.0, 0.8), (self.origin.y, 0.1)];
            let ribbon = ends.map(|(y, girth)| RibbonPoint {
                at: vec2(self.origin.x, y),
                width: width * girth,
                colour: colour.light(),
            });
            canvas.ribbon(&ribbon, Stroke::Soft);
        }
        for echo in 0..(self.kind.frames / 11).min(16) {
            let (age, strength) = (self.age - echo as f32 * 11.0, if echo == 0 { 1.0 } else { 0.75 });
            let reach = Bomb::reach(self.kind, if echo == 0 { age } else { age * 0.55 });
            let colour = if echo % 2 == 0 { self.colour } else { LILAC };
            for side in [-1.0, 1.0].into_iter().filter(|_| age > 0.0 && reach < FIELD.max.x) {
                // Each is tied to the ship, and flies open above it.
                let curve = |t: f32, reach: f32| {
                    let y = FIELD.max.y + 70.0 - t * (FIELD.max.y + 200.0);
                    let open = if echo == 0 { 1.0 } else { ease_out((y - self.origin.y).abs() / 380.0) };
                    let ripple = sin(t * 760.0 - age * 26.0 + echo as f32 * 130.0) * (4.0 + 22.0 * t);
                    vec2(self.origin.x + side * (reach + ripple * share(age, 6.0)) * open, y)
                };
                let wake = reach.min(44.0);
                soft_band(canvas, wake * 2.4, colour.faded(0.42 * strength), |t| {
                    curve(t, reach - wake * 0.5)
                });
                lash(canvas, 18.0 * strength, colour, strength, |t| curve(t, reach));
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
                canvas.soft_oval(
                    self.origin + way * 262.0,
                    way * 110.0,
                    9.0,
                    self.colour.faded(0.25 + 0.6 * shine).light(),
                );
                canvas.glow(self.origin + way * 262.0, 8.0 + 20.0 * shine, ink::GOLD);
            }
        }
        // After the first turn more hands join it, so that one is always in view.
        let joined = share(turned - 360.0, 90.0);
        for (ahead, light, colour) in
            [(0.0, 1.0, self.colour), (120.0, joined, ink::GOLD), (240.0, joined, BLUSH)]
        {
            for echo in (0..5).rev().map(|echo| echo as f32).filter(|echo| light > 0.0 && turned > echo * 9.0)
            {
                let curve = |t: f32| {
                    let ripple = sin(t * 620.0 - self.age * 20.0) * 7.0;
                    self.origin
                        + Vec2::toward(turned + ahead - echo * 9.0 + 22.0 - t * t * 60.0 + ripple)
                            * (t * 560.0)
                };
                if echo == 0.0 {
                    lash(canvas, 20.0, colour, light, curve);
                } else {
                    soft_band(canvas, 110.0, colour.faded(light * 0.34 / echo), curve);
                    lash(canvas, 5.0, colour, light * 0.6 / echo, curve);
                }
            }
        }
    }
}

/// A broad, faint band of light along `curve`, widest at its far end.
fn soft_band(canvas: &mut Canvas, width: f32, colour: Rgba, curve: impl Fn(f32) -> Vec2) {
    let ribbon: [RibbonPoint; POINTS] = std::array::from_fn(|index| {
        let t = index as f32 / (POINTS - 1) as f32;
        RibbonPoint { at: curve(t), width: width * (0.15 + 0.85 * t), colour: colour.light() }
    });
    canvas.ribbon(&ribbon, Stroke::Soft);
}

/// Two lashes that meet at `root + reach`, with light between them.
fn petal(canvas: &mut Canvas, root: Vec2, reach: Vec2, colour: Rgba) {
    let belly = |t: f32| sin(180.0 * t * (0.45 + 0.55 * t)) * (1.0 - 0.35 * t * t * t) * 0.2;
    let ribbon: [RibbonPoint; POINTS] = std::array::from_fn(|index| {
        let t = index as f32 / (POINTS - 1) as f32;
        let shade = colour.mix(ink::INDIGO, 0.95 - t * t).faded(0.25 + 0.4 * t);
        RibbonPoint { at: root + reach * t, width: 2.0 * belly(t) * reach.length(), colour: shade }
    });
    canvas.ribbon(&ribbon, Stroke::Crisp);
    canvas.soft_oval(root + reach * 0.66, reach * 0.33, reach.length() * 0.035, colour.faded(0.6).light());
    for side in [-1.0, 1.0] {
        lash(canvas, 5.0, colour, 0.7, |t| root + reach * t + reach.perpendicular() * (belly(t) * side));
    }
}

/// A tapering stroke of light along `curve`, which runs from 0 to 1.
fn lash(canvas: &mut Canvas, width: f32, colour: Rgba, light: f32, curve: impl Fn(f32) -> Vec2) {
    let points: [(Vec2, f32); POINTS] = std::array::from_fn(|index| {
        let t = index as f32 / (POINTS - 1) as f32;
        (curve(t), (t * 5.0).min(1.0) * (1.0 - t * t * 0.75))
    });
    for (factor, colour) in [(3.6, colour.faded(0.5)), (1.4, colour), (0.55, ink::WHITE)] {
        let colour = colour.faded(light).light();
        canvas.ribbon(
            &points.map(|(at, girth)| RibbonPoint { at, width: width * factor * girth, colour }),
            Stroke::Soft,
        );
    }
}
