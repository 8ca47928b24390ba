//! Where a score came from, as a bar and its key.

use crate::app::widgets::style::{self, BODY};
use crate::math::{Rect, vec2};
use crate::sim::ScoreBy;
use crate::text::msg;
use crate::view::{Align, Canvas, Rgba, TextStyle, grouped, ink};

const TEXT: TextStyle = TextStyle { size: 12.0, ..BODY };
const GUTTER: f32 = 16.0;

/// `grown` is how much of the bar shows, from 0 to 1.
pub fn draw(canvas: &mut Canvas, area: Rect, by: ScoreBy, grown: f32) {
    let sources = [
        (msg!("source-kills"), by.kills, ink::ROSE),
        (msg!("source-stars"), by.stars, ink::GOLD),
        (msg!("source-items"), by.items, ink::SKY),
        (msg!("source-spells"), by.spells, Rgba::hex(0xa884ff)),
        (msg!("source-graze"), by.graze, ink::MINT),
        (msg!("source-tallies"), by.tallies, ink::MIST.faded(0.6)),
    ];
    let total = sources.iter().map(|source| source.1 as f32).sum::<f32>().max(1.0);
    let (mut left, column) = (area.min.x, (area.size().x - GUTTER) / 2.0);
    canvas.rect(Rect::new(left, area.min.y, area.size().x, 8.0), ink::MIST.faded(0.12));
    for (index, (name, points, colour)) in sources.into_iter().enumerate() {
        let width = area.size().x * grown * points as f32 / total;
        canvas.rect(Rect::new(left, area.min.y, (width - 1.0).max(0.0), 8.0), colour);
        left += width;
        let at = area.min + vec2((column + GUTTER) * (index / 3) as f32, 22.0 + 16.0 * (index % 3) as f32);
        canvas.disc(at + vec2(3.0, 0.0), 3.0, colour);
        let taken = 11.0 + canvas.text(name, at + vec2(11.0, 0.0), TEXT.colour(ink::MIST));
        style::fitted(
            canvas,
            grouped(points),
            at + vec2(column, 0.0),
            column - taken,
            TEXT.align(Align::Right),
        );
    }
}
