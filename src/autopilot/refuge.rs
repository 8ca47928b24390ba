//! A refuge is a place that nothing crosses for a while, such as a distant gap in a wall of bullets.
//! The beam is unlikely to find one by chance.

use super::threats::threat_of;
use crate::math::{FIELD, Vec2, vec2};
use crate::pattern::Threat;
use crate::sim::{Input, World};

const SPACING: f32 = 4.0;

/// Points all over the part of the field that a ship can reach.
struct Grid {
    corner: Vec2,
    columns: usize,
    rows: usize,
    is_open: Vec<bool>,
}

/// The nearest point that keeps `margin` up to the frame `until`. It is only a hint, since aimed fire
/// goes to where the ship is now.
pub fn find_refuge(from: &World, until: u32, margin: f32) -> Option<Vec2> {
    let (mut world, ship) = (from.clone(), from.ship().position);
    let (field, reach) =
        (FIELD.grown(-world.content().tuning.ship.margin), margin + world.ship_kind().hit_radius);
    let [columns, rows] = [field.size().x, field.size().y].map(|length| (length / SPACING) as usize + 1);
    let mut grid = Grid { corner: field.min, columns, rows, is_open: vec![true; columns * rows] };
    world.protect_ship(u32::MAX);
    while world.frame() < until && grid.is_open.contains(&true) {
        world.step(Input::default());
        world.bullets().near(FIELD.centre(), FIELD.size().y, |threat| grid.close(&threat, reach));
        world.bodies().for_each(|body| grid.close(&threat_of(body), reach));
    }
    let open = (0..grid.is_open.len()).filter(|&index| grid.is_open[index]).map(|index| grid.point(index));
    open.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)))
}

impl Grid {
    fn point(&self, index: usize) -> Vec2 {
        self.corner + vec2((index % self.columns) as f32, (index / self.columns) as f32) * SPACING
    }

    fn close(&mut self, threat: &Threat, reach: f32) {
        if threat.delay > 0 {
            return;
        }
        // A bullet or a body also closes all that it crossed in its last move.
        let from = if threat.from == threat.to { threat.from - threat.velocity } else { threat.from };
        let threat = Threat { from, ..*threat };
        let (from, to, radius) = (threat.from - self.corner, threat.to - self.corner, threat.radius + reach);
        let span = |one: f32, other: f32, count: usize| {
            let [first, end] =
                [one.min(other) - radius, one.max(other) + radius].map(|edge| edge / SPACING + 1.0);
            first as usize..(end as usize).min(count)
        };
        for row in span(from.y, to.y, self.rows) {
            for column in span(from.x, to.x, self.columns) {
                let index = row * self.columns + column;
                self.is_open[index] = self.is_open[index] && threat.distance(self.point(index)) >= reach;
            }
        }
    }
}
