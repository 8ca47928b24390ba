//! One layer of a running system: its particles, and what to draw for them.

use std::sync::Arc;

use super::emitter::{Clock, Emitter, steps};
use super::particle::Particle;
use super::system::{Facing, Layer};
use super::{Colour, STEP, STEPS_PER_SECOND};
use crate::math::{Random, Rect, Vec2, vec2};

/// This many particles stay in the nearest cache from one force to the next.
const CACHEFUL: usize = 256;

/// A running system. Once that is over, using its handle does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub(super) u64);

/// A running emitter.
#[derive(Clone, Debug)]
struct Source {
    emitter: usize,
    clock: Clock,
    /// The particle that it rides on, if it was emitted.
    carrier: Option<Particle>,
}

/// A finished cloud's memory, for the next to use.
#[derive(Clone, Debug, Default)]
pub struct Storage {
    particles: Vec<Particle>,
    sources: Vec<Source>,
}

#[derive(Clone, Debug)]
pub struct Cloud {
    pub handle: Handle,
    layer: Arc<Layer>,
    /// Where the system is on the field.
    at: Vec2,
    scale: f32,
    tint: Colour,
    delay: u32,
    /// Steps until its endless emitters stop.
    pub endless_for: Option<u32>,
    storage: Storage,
}

/// Where and how a system starts.
#[derive(Clone, Copy)]
pub struct Start {
    pub handle: Handle,
    pub at: Vec2,
    pub scale: f32,
    pub tint: Colour,
}

impl Cloud {
    pub fn new(layer: &Arc<Layer>, start: Start, mut storage: Storage, random: &mut Random) -> Self {
        let own = layer.emitters.iter().enumerate().filter(|(_, emitter)| !emitter.is_emitted);
        let source = |(index, emitter): (usize, &Emitter)| Source {
            emitter: index,
            clock: emitter.start(random),
            carrier: None,
        };
        storage.sources.extend(own.map(source));
        Self {
            handle: start.handle,
            layer: Arc::clone(layer),

            at: start.at,
            scale: start.scale,
            tint: if layer.takes_tint { start.tint } else { [1.0, 1.0, 1.0, start.tint[3]] },
            delay: steps(layer.placement.delay),
            endless_for: None,
            storage,
        }
    }

    pub fn count(&self) -> usize {
        self.storage.particles.len() + self.carriers().count()
    }

    pub fn is_over(&self) -> bool {
        self.storage.particles.is_empty() && self.storage.sources.is_empty()
    }

    pub fn into_storage(mut self) -> Storage {
        self.storage.particles.clear();
        self.storage.sources.clear();
        self.storage
    }

    /// Emitters already in flight go on.
    pub fn stop(&mut self) {
        self.storage.sources.retain(|source| source.carrier.is_some());
    }

    fn carriers(&self) -> impl Iterator<Item = &Particle> {
        self.storage.sources.iter().filter_map(|source| source.carrier.as_ref())
    }

    /// `room` is how many more particles the pool can take.
    pub fn step(&mut self, room: &mut usize, random: &mut Random) {
        if self.delay > 0 {
            self.delay -= 1;
            return;
        }
        let (layer, Storage { particles, sources }) = (&*self.layer, &mut self.storage);
        particles.chunks_mut(CACHEFUL).for_each(|chunk| layer.forces.advance(chunk, random));
        // A pass of its own: copying a particle just after writing to it stalls the processor.
        particles.retain(Particle::is_alive);
        let has_time = self.endless_for != Some(0);
        sources.retain_mut(|source| match &mut source.carrier {
            Some(carrier) => {
                layer.forces.advance(std::slice::from_mut(carrier), random);
                carrier.is_alive()
            }
            None => source.clock != Clock::Done && (has_time || !layer.emitters[source.emitter].is_endless()),
        });
        self.endless_for = self.endless_for.map(|left| left.saturating_sub(1));
        self.emit(has_time, room, random);
    }

    fn emit(&mut self, has_time: bool, room: &mut usize, random: &mut Random) {
        let mut carriers = self.carriers().count();

        let (layer, Storage { particles, sources }) = (&*self.layer, &mut self.storage);
        // A different source goes first each time, so that all share a full quota.
        let (count, first) = (sources.len(), random.below(sources.len()));
        for index in (first..count).chain(0..first) {
            let source = &mut sources[index];
            let (emitter, from) =
                (&layer.emitters[source.emitter], source.carrier.map_or(Vec2::ZERO, |on| on.position));
            let is_burst = source.clock == Clock::Bursting;
            let free = match emitter.emits {
                // Emitters that emit one another would never end by themselves.
                Some(_) if !has_time && emitter.is_emitted => 0,
                Some(_) => layer.emitter_quota.saturating_sub(carriers),
                None => layer.quota.saturating_sub(particles.len()),
            };
            let due = emitter.tick(&mut source.clock, random).min(free).min(*room);
            *room -= due;
            for born in 0..due {
                let mut particle = new_particle(layer, emitter, random);
                // A stream is spread over the step, or it would come out in clumps.
                let head_start = if is_burst { 0.0 } else { STEP * born as f32 / due as f32 };
                particle.position += from + particle.velocity * head_start;
                match emitter.emits {
                    Some(emitter) => {
                        let clock = layer.emitters[emitter].start(random);
                        sources.push(Source { emitter, clock, carrier: Some(particle) });
                        carriers += 1;
                    }
                    None => particles.push(particle),
                }
            }
        }
    }

    /// Field units in one of the script's.
    fn unit(&self) -> f32 {
        self.scale * self.layer.placement.scale
    }
}

/// One particle, as it is drawn on the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub centre: Vec2,
    /// Full width and height, whatever the sprite's own size.
    pub size: Vec2,
    /// Degrees clockwise.
    pub rotation: f32,
    /// Multiplies the sprite.
    pub colour: Colour,
    /// The part of the sprite to show, from (0, 0) at its top left to (1, 1).
    pub cell: Rect,
}

/// Particles that share a sprite and a way of blending.
#[derive(Clone, Copy)]
pub struct Batch<'a>(pub(super) &'a Cloud);

impl<'a> Batch<'a> {
    pub fn sprite(self) -> &'a str {
        &self.0.layer.texture.sprite
    }

    pub fn is_additive(self) -> bool {
        self.0.layer.texture.additive
    }

    /// Oldest first. `blend` runs from 0, the step before the last, to 1, the last.
    pub fn quads(self, blend: f32) -> impl Iterator<Item = Quad> + 'a {
        let (cloud, layer) = (self.0, &*self.0.layer);
        let (origin, unit) = (cloud.at + layer.placement.offset * cloud.scale, cloud.unit());
        let (look, cells) = (&layer.look, layer.texture.cells());
        cloud.storage.particles.iter().chain(cloud.carriers()).map(move |particle| {
            let behind = (1.0 - blend).min(particle.age as f32);
            let age = (particle.age as f32 - behind) / STEPS_PER_SECOND;
            let life = particle.life as f32 / STEPS_PER_SECOND;
            let (sway, shown) = look.flutter(age, particle.variation);
            let size = look.size(layer.size * particle.scale, age, life) * unit;
            let size = vec2(size.x * shown, size.y);
            let facing = match layer.facing {
                Facing::Fixed(degrees) => degrees,
                Facing::Forward => particle.velocity.direction(),
            };
            let rotation = facing + particle.rotation + particle.spin * age;
            let position = particle.position - particle.velocity * (behind * STEP) + vec2(sway, 0.0);
            let mut centre = origin + position * unit;
            if layer.anchor != Vec2::ZERO {
                centre += vec2(layer.anchor.x * size.x, layer.anchor.y * size.y).rotated(rotation);
            }
            let colour = look.colour(particle.colour, age, life);
            let cell =
                look.animation.map_or(particle.cell, |film| film.cell(cells, age, life, particle.variation));
            Quad {
                centre,
                size,
                rotation,
                colour: std::array::from_fn(|channel| {
                    (colour[channel] * cloud.tint[channel]).clamp(0.0, 1.0)
                }),
                cell: layer.texture.cell(cell),
            }
        })
    }
}

fn new_particle(layer: &Layer, emitter: &Emitter, random: &mut Random) -> Particle {
    let (position, velocity) = emitter.launch(random);
    Particle {
        position,
        velocity,
        age: 0,
        life: steps(emitter.life.pick(random)).max(1),
        colour: emitter.colour(random),
        scale: layer.look.scale.pick(random),
        rotation: layer.look.rotation.pick(random),
        spin: layer.look.spin.pick(random),
        variation: random.between(0.0, 1.0),
        cell: emitter.cell.unwrap_or(0),
    }
}
