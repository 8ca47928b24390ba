use super::crack::Crack;
use super::moment::{Moment, ease_out, share};
use crate::content::ItemKind;
use crate::math::{FIELD, Vec2, sin, vec2};
use crate::sim::Item;
use crate::view::{Canvas, Rgba, RibbonPoint, SpriteStyle, Stroke, ink};

pub const KINDS: [ItemKind; 7] = [
    ItemKind::Power,
    ItemKind::BigPower,
    ItemKind::Point,
    ItemKind::Bomb,
    ItemKind::Life,
    ItemKind::Stardust,
    ItemKind::Star,
];
/// How many degrees in a frame the stars wheel about the ship as they stream in.
const WHIRL: f32 = 3.2;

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
    for item in now.world.items() {
        if item.kind == ItemKind::Star {
            draw_star(canvas, now, item, crack);
            continue;
        }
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

/// All light and no rim, with a tail in the ship's colour: nothing like a bullet.
fn draw_star(canvas: &mut Canvas, now: Moment, star: &Item, crack: Option<&Crack>) {
    let (ship, delay) = (now.ship_position(), now.world.content().tuning.items.stardust_delay as f32);
    let place = |behind: f32| {
        let age = (star.age as f32 - behind).max(1.0);
        // Before it set off, it hung nearly still.
        let flown = if star.attracted { behind.min(star.age as f32 - delay) } else { behind };
        let at = star.position - star.velocity * flown;
        let at = crack.map_or(at, |crack| crack.star_position(star, at, age));
        ship + (at - ship).rotated(((age - delay).max(0.0) * WHIRL).min(70.0))
    };
    let (at, age) = (place(now.lag), now.aged(star.age));
    let tail =
        [(0.0, 5.0, 0.8), (1.5, 3.5, 0.4), (3.5, 1.0, 0.0)].map(|(behind, width, light)| RibbonPoint {
            at: place(now.lag + behind),
            width,
            colour: now.ship_colour().mix(ink::GOLD, light).faded(light).light(),
        });
    canvas.ribbon(&tail, Stroke::Soft);
    let size = 1.0 + 0.8 * (1.0 - share(age, 6.0));
    let style = SpriteStyle::new().time(age + star.position.x % 16.0).stretch(size, size);
    canvas.sprite(look(star.kind).0, at, style);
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
