//! The stars that bullets become. Their points are paid at once, so a crack's take a showier way to the ship than the rules'.

use super::items;
use super::moment::{Moment, ease_out, share};
use crate::content::ItemKind;
use crate::math::{FIELD, Random, Vec2, lerp};
use crate::sim::{Item, Lasso, World};
use crate::view::{Canvas, RibbonPoint, SpriteStyle, Stroke, ink};

/// More would only add up to white.
const MOST_STARS: usize = 90;
const FLING_FRAMES: f32 = 13.0;
/// From the burst, the first sets off for the ship after this long, and the last after that.
const DEPARTURES: (f32, f32) = (5.0, 18.0);
const FLIGHT_FRAMES: f32 = 13.0;

struct Star {
    caught_at: Vec2,
    flung_to: Vec2,
    departure: f32,
    size: f32,
}

/// The stars of one crack: swept together by the loop, flung wide by its burst, and then streaming to the ship.
pub struct Shower {
    middle: Vec2,
    stars: Vec<Star>,
}

/// The loop's size as `shut` goes from 0 to 1. It gathers speed.
pub fn loop_size(shut: f32) -> f32 {
    1.0 - shut * (0.45 + 0.55 * shut)
}

impl Shower {
    /// In the step of a crack that was worth `count` stars.
    pub fn new(world: &World, lasso: Lasso, count: u32, reach: f32) -> Self {
        let new = world.items().iter().filter(|item| item.kind == ItemKind::Star && item.age <= 1);
        let (places, middle): (Vec<Vec2>, _) = (new.map(|star| star.position).collect(), lasso.middle());
        let (count, mut random) = ((count as usize).min(MOST_STARS), Random::new(world.frame().into()));
        let star = |index: usize| {
            // As the seeds of a sunflower lie, so that they spread evenly.
            let out = Vec2::toward(index as f32 * 137.5)
                * (reach * ((index as f32 + 2.0) / (count as f32 + 2.0)).sqrt());
            Star {
                caught_at: places.get(index * places.len() / count).copied().unwrap_or(middle),
                flung_to: FIELD.clamp(middle + out * random.between(0.85, 1.1)),
                departure: random.between(DEPARTURES.0, DEPARTURES.1),
                size: random.between(0.7, 1.25),
            }
        };
        Self { middle, stars: (0..count).map(star).collect() }
    }

    /// `age` counts from the crack, and the loop is shut after `shutting`.
    pub fn draw(&self, canvas: &mut Canvas, now: Moment, age: f32, shutting: f32) {
        let ship = now.ship_position();
        // Their light adds up, so each has less while they are packed together.
        canvas.push_opacity(0.15 + share((age - shutting).abs(), 7.0));
        for star in self.stars.iter().filter(|star| age - shutting - star.departure < FLIGHT_FRAMES) {
            let place = |behind: f32| {
                let since = age - behind - shutting;
                if since < 0.0 {
                    return self.middle.lerp(star.caught_at, loop_size(share(age - behind, shutting)));
                }
                let flown = share(since - star.departure, FLIGHT_FRAMES).powi(2);
                let way = self.middle.lerp(star.flung_to, ease_out(since / FLING_FRAMES)) - ship;
                // It swings out to its own side on the way.
                let swing = (star.flung_to.x - self.middle.x).clamp(-60.0, 60.0) * flown;
                ship + way.rotated(swing) * (1.0 - flown)
            };
            draw_star(canvas, now, place, age + star.departure * 7.0, star.size);
        }
        canvas.pop();
    }
}

/// One that the rules move, such as a kill makes in the dawn.
pub fn draw_item(canvas: &mut Canvas, now: Moment, star: &Item) {
    let age = now.aged(star.age);
    draw_star(
        canvas,
        now,
        |behind| star.position - star.velocity * (now.lag + behind),
        age,
        lerp(1.2, 0.8, share(age, 8.0)),
    );
}

/// All light and no rim, with a tail in the ship's colour: nothing like a bullet. `place` is so many frames ago.
fn draw_star(canvas: &mut Canvas, now: Moment, place: impl Fn(f32) -> Vec2, time: f32, size: f32) {
    let tail = [(0.0, 5.0, 0.7), (0.8, 4.0, 0.45), (1.8, 2.5, 0.2), (3.0, 1.0, 0.0)].map(
        |(behind, width, light)| RibbonPoint {
            at: place(behind),
            width: width * size,
            colour: now.ship_colour().mix(ink::GOLD, light * 1.4).faded(light).light(),
        },
    );
    // Round the ship, only bullets may be bright.
    canvas.push_opacity(0.25 + share(tail[0].at.distance(now.ship_position()) - 16.0, 70.0));
    canvas.ribbon(&tail, Stroke::Soft);
    canvas.sprite(
        items::look(ItemKind::Star).0,
        tail[0].at,
        SpriteStyle::new().time(time).stretch(size, size),
    );
    canvas.pop();
}
