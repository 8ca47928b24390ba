use super::{Canvas, Rgba};
use crate::math::{sin_cos, vec2};
use crate::particles::{Particles, System};

/// Particles swell well past their sprite's own size.
const RESOLUTION: f32 = 1.0;

impl Canvas {
    /// `blend` runs from 0, the step before the last, to 1, the last.
    pub fn particles(&mut self, particles: &Particles, blend: f32) {
        for batch in particles.batches() {
            let (flat_sprite, additive) = (self.flat_sprite(batch.sprite(), RESOLUTION), batch.is_additive());
            for particle in batch.quads(blend) {
                let (sine, cosine) = sin_cos(particle.rotation);
                let (centre, half) =
                    (self.space.pixel(particle.centre), particle.size * (self.space.scale / 2.0));
                let (right, down) = (vec2(cosine, sine) * half.x, vec2(-sine, cosine) * half.y);
                let corners = [
                    centre - right - down,
                    centre + right - down,
                    centre + right + down,
                    centre - right + down,
                ];
                let [r, g, b, a] = particle.colour;
                self.stretch(
                    flat_sprite.patch.part(particle.cell),
                    corners,
                    [Rgba { r, g, b, a, additive }; 2],
                );
            }
        }
    }

    /// Starts rasterising a system's sprites in the background.
    pub fn preload_particles(&mut self, system: &System) {
        for sprite in system.sprites() {
            self.preload_flat(sprite, RESOLUTION);
        }
    }
}
