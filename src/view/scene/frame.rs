//! Where the field stands on the screen, and the ornament around it.

use super::Moment;
use crate::math::{FIELD, Random, Rect, Vec2, sin, vec2};
use crate::view::{Canvas, Rgba, SCREEN, SpriteStyle, Viewport, ink};

/// The field's place in a window that is not much taller than wide, with the score panel to its right.
pub const FIELD_AREA: Rect = Rect::new(32.0, 16.0, 384.0, 448.0);
/// In a tall window, the field units that the scores take above the field, and the margins beside and below it.
const TALL_MARGINS: Rect = Rect { min: vec2(8.0, 54.0), max: vec2(8.0, 16.0) };
const CORNER_SCALE: f32 = 0.5;
const CLOTH: [Rgba; 2] = [Rgba::hex(0x0b0c26), Rgba::hex(0x221640)];

/// The field's place, in layout units. A tall window has the scores above a larger field.
pub fn field_area(viewport: Viewport) -> Rect {
    let (visible, needed) = (viewport.visible(), FIELD.size() + TALL_MARGINS.min + TALL_MARGINS.max);
    let scale = (visible.size().x / needed.x).min(visible.size().y / needed.y);
    if scale < 1.15 {
        return FIELD_AREA;
    }
    let min = visible.centre() + (TALL_MARGINS.min - needed / 2.0) * scale;
    Rect { min, max: min + FIELD.size() * scale }
}

/// All of the window but the field, which will cover its own place.
pub fn draw_surround(canvas: &mut Canvas, field: Rect, now: Moment) {
    let window = canvas.viewport().visible();
    let shade = |y: f32| CLOTH[0].mix(CLOTH[1], (y - window.min.y) / window.size().y);
    for (min, max) in [
        (window.min, vec2(window.max.x, field.min.y)),
        (vec2(window.min.x, field.min.y), vec2(field.min.x, field.max.y)),
        (vec2(field.max.x, field.min.y), vec2(window.max.x, field.max.y)),
        (vec2(window.min.x, field.max.y), window.max),
    ] {
        canvas.gradient(Rect { min, max }, shade(min.y), shade(max.y));
    }
    draw_dial(canvas, vec2(SCREEN.max.x - 40.0, SCREEN.max.y - 30.0), 190.0, now.time() * 0.02);
    draw_dial(canvas, vec2(-30.0, 40.0), 150.0, now.time() * -0.03);
    let mut random = Random::new(7);
    for _ in 0..(window.size().x * window.size().y / 1800.0).min(600.0) as u32 {
        let at = vec2(random.between(window.min.x, window.max.x), random.between(window.min.y, window.max.y));
        let (size, twinkle) = (random.between(0.9, 1.9), sin(now.time() * random.between(0.5, 1.5) % 360.0));
        if !field.contains(at) {
            canvas.glow(at, size, ink::MIST.faded(0.45 + 0.2 * twinkle));
        }
    }
}

/// An astrolabe's rings, engraved faintly.
fn draw_dial(canvas: &mut Canvas, centre: Vec2, radius: f32, turned: f32) {
    let line = ink::BRASS.faded(0.16);
    for share in [1.0, 0.94, 0.72, 0.69] {
        canvas.ring(centre, radius * share, 0.7, line);
    }
    for tick in 0..72 {
        let way = Vec2::toward(turned + tick as f32 * 5.0) * radius;
        canvas.line(centre + way * if tick % 6 == 0 { 0.72 } else { 0.94 }, centre + way, 0.7, line);
    }
}

/// In field units.
pub fn draw_border(canvas: &mut Canvas) {
    canvas.outline(FIELD.grown(5.0), 5.0, Rgba::hex(0x07061a));
    canvas.outline(FIELD.grown(1.4), 1.4, Rgba::hex(0xe0b660));
    canvas.outline(FIELD.grown(5.0), 0.8, ink::BRASS.faded(0.8));
    for (x, y) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
        let corner = FIELD.centre() - vec2(x * (FIELD.centre().x + 4.6), y * (FIELD.centre().y + 4.6));
        canvas.sprite(
            "corner",
            corner + vec2(x, y) * (22.0 * CORNER_SCALE),
            SpriteStyle::new().scale(CORNER_SCALE).stretch(x, y),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screen_on_its_side_gets_a_field_as_wide_as_itself() {
        assert_eq!(field_area(Viewport::new(1920, 1080)), FIELD_AREA);
        let (tall, area) = (Viewport::new(1080, 1920), field_area(Viewport::new(1080, 1920)));
        assert!(
            area.size().x > 600.0 && tall.visible().contains(area.min) && tall.visible().contains(area.max)
        );
    }
}
