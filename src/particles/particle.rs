//! One particle.

use super::Colour;
use super::emitter::{Emitter, steps};
use super::system::Layer;
use crate::math::{Random, Vec2};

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
    pub quirk: f32,
    pub cell: u32,
}

impl Particle {
    pub fn new(layer: &Layer, emitter: &Emitter, random: &mut Random) -> Self {
        let (position, velocity) = emitter.launch(random);
        Self {
            position,
            velocity,
            age: 0,
            life: steps(emitter.life.pick(random)).max(1),
            colour: emitter.colour(random),
            scale: layer.look.scale.pick(random),
            rotation: layer.look.rotation.pick(random),
            spin: layer.look.spin.pick(random),
            quirk: random.between(0.0, 1.0),
            cell: emitter.cell.unwrap_or(0),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.age < self.life
    }
}
