//! How a worth is written and coloured, wherever it shows.

use crate::sim::{World, Worth};
use crate::text::{Text, msg};
use crate::view::{Align, Face, Rgba, TextStyle, ink};

/// From cold and dim to hot and bright, so that it reads in greyscale too.
const HEAT: [Rgba; 5] =
    [Rgba::hex(0x9aa4d8), ink::SKY, Rgba::hex(0xc4f4d8), Rgba::hex(0xffe49c), Rgba::hex(0xffc23c)];

/// From 0 at x1 to 1 at the most that the rules give.
pub fn heat(world: &World, worth: Worth) -> f32 {
    (worth.steps() / Worth(world.content().tuning.lasso.most_worth).steps().max(1.0)).min(1.0)
}

pub fn colour(heat: f32) -> Rgba {
    let place = heat.clamp(0.0, 1.0) * (HEAT.len() - 1) as f32;
    HEAT[place as usize].mix(HEAT[place.ceil() as usize], place.fract())
}

pub fn times(factor: u8) -> Text {
    msg!("field-times", factor = u32::from(factor))
}

/// Whole sizes only, since each size is rasterised anew.
pub fn style(size: f32, heat: f32) -> TextStyle {
    let colour = colour(heat);
    TextStyle::new(size.round())
        .face(Face::Bold)
        .align(Align::Centre)
        .shaded(colour.mix(ink::WHITE, 0.75), colour)
        .shadow()
}
