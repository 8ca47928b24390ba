use super::crack::Crack;
use super::moment::{Moment, ease_out, share};
use super::stars;
use crate::content::ItemKind;
use crate::math::{FIELD, Vec2, sin, vec2};
use crate::view::{Canvas, Rgba, SpriteStyle, ink};

pub const KINDS: [ItemKind; 7] = [
    ItemKind::Power,
    ItemKind::BigPower,
    ItemKind::Point,
    ItemKind::Bomb,
    ItemKind::Life,
    ItemKind::Stardust,
    ItemKind::Star,
];

/// An item's sprite, and the colour of its light.
pub fn look(kind: ItemKind) -> (&'static str, Rgba) {
    match kind {
        ItemKind::Power => ("power", ink::ROSE),
        ItemKind::BigPower => ("big-power", ink::ROSE),
        ItemKind::Point => ("point", ink::SKY),
        ItemKind::Bomb => ("bomb", ink::MINT),
        ItemKind::Life => ("life", Rgba::hex(0xff8ad8)),
        ItemKind::Stardust => ("stardust", ink::GOLD),
        ItemKind::Star => ("caught-star", ink::GOLD),
    }
}

pub fn draw(canvas: &mut Canvas, now: Moment, crack: Option<&Crack>) {
    let stars = now.world.items().iter().filter(|item| item.kind == ItemKind::Star);
    for star in stars.filter(|star| !crack.is_some_and(|crack| crack.made(star))) {
        stars::draw_item(canvas, now, star);
    }
    for item in now.world.items().iter().filter(|item| item.kind != ItemKind::Star) {
        let ((sprite, colour), age) = (look(item.kind), now.aged(item.age));
        let at = item.position - item.velocity * now.lag;
        if item.attracted {
            canvas.soft_oval(at - item.velocity * 1.2, item.velocity * 2.0, 3.5, colour.faded(0.2).light());
        }
        let style = SpriteStyle::new().time(age);
        if item.kind == ItemKind::Stardust {
            let grown = share(age, 12.0);
            canvas.sprite(sprite, at, style.stretch(grown, grown).opacity(0.8));
        } else if at.y < FIELD.min.y - 4.0 {
            // One that was tossed out of sight shows where it will fall.
            let tip = vec2(at.x, 3.0);
            canvas.line(tip, tip + vec2(-3.5, 4.5), 1.4, colour.faded(0.8));
            canvas.line(tip, tip + vec2(3.5, 4.5), 1.4, colour.faded(0.8));
        } else {
            if matches!(item.kind, ItemKind::Life | ItemKind::Bomb) {
                canvas.soft_oval(at, Vec2::UP * 24.0, 24.0, colour.faded(0.5 + 0.2 * sin(age * 6.0)).light());
            }
            let tossed = ease_out(age / 26.0);
            canvas.sprite(
                sprite,
                at,
                style.angle(tossed * 360.0).stretch(0.4 + 0.6 * tossed, 0.4 + 0.6 * tossed),
            );
        }
    }
    draw_collection_line(canvas, now);
}

/// The line above which all items fly to the ship shows as the ship nears it.
fn draw_collection_line(canvas: &mut Canvas, now: Moment) {
    let (world, ship) = (now.world, now.ship_position());
    let y = world.content().tuning.items.collect_line;
    let has_items = world
        .items()
        .iter()
        .any(|item| !item.attracted && !matches!(item.kind, ItemKind::Stardust | ItemKind::Star));
    let nearness = if has_items && ship.y > y { 1.0 - share(ship.y - y, 90.0) } else { 0.0 };
    canvas.soft_oval(vec2(ship.x, y), vec2(150.0, 0.0), 1.5, ink::SKY.faded(nearness * 0.7).light());
}
