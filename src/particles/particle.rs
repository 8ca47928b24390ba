//! One particle.

use super::Colour;
use crate::math::Vec2;

/// Positions are in the script's units, from the cloud's origin. Times are in steps.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub position: Vec2,
    pub velocity: Vec2,
    pub age: u32,
    pub life: u32,
    pub colour: Colour,
    pub scale: f32,
    pub rotation: f32,
    pub spin: f32,
    /// A random number from 0 to 1 that the particle keeps.
    pub variation: f32,
    pub cell: u32,
}

impl Particle {
    pub fn is_alive(&self) -> bool {
        self.age < self.life
    }
}
