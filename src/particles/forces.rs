//! The affectors that change how particles move.

use super::STEP;
use super::fields::{Fields, Value, Vector};
use super::particle::Particle;
use crate::math::{Random, Vec2, vec2};

/// Rounding may leave a resting particle this far behind a plane.
const PLANE_TOLERANCE: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
enum Force {
    /// Each step, the velocity is multiplied by `keep`, and `gain` is added.
    Linear {
        keep: f32,
        gain: Vec2,
    },
    Random(RandomKick),
}

#[derive(Clone, Copy, Debug)]
struct RandomKick {
    kick: f32,
    scope: f32,
    keeps_speed: bool,
}

#[derive(Clone, Copy, Debug)]
struct Plane {
    point: Vec2,
    normal: Vec2,
    bounce: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Forces {
    forces: Vec<Force>,
    planes: Vec<Plane>,
}

impl Forces {
    pub fn read_linear_force(&mut self, fields: &mut Fields) {
        let force = fields.heading("force_vector", Vec2::DOWN * 100.0);
        match fields.choice("force_application", &[("add", false), ("average", true)]) {
            Some((true, _)) => self.add_linear(0.5, force * 0.5),
            _ => self.add_linear(1.0, force * STEP),
        }
    }

    pub fn read_drag(&mut self, fields: &mut Fields) {
        self.add_linear(libm::expf(-fields.amount("rate", 1.0) * STEP), Vec2::ZERO);
    }

    /// Linear forces in a row fold into one.
    fn add_linear(&mut self, keep: f32, gain: Vec2) {
        match self.forces.last_mut() {
            Some(Force::Linear { keep: kept, gain: gained }) => {
                (*kept, *gained) = (*kept * keep, *gained * keep + gain);
            }
            _ => self.forces.push(Force::Linear { keep, gain }),
        }
    }

    pub fn read_randomiser(&mut self, fields: &mut Fields) {
        self.forces.push(Force::Random(RandomKick {
            kick: fields.number("randomness", 1.0) * STEP,
            scope: fields.amount("scope", 1.0),
            keeps_speed: fields.get("keep_velocity").unwrap_or(false),
        }));
    }

    pub fn read_plane(&mut self, fields: &mut Fields) {
        let (point, bounce) = (fields.custom("plane_point", Vector::read), fields.number("bounce", 1.0));
        let normal = match fields.custom("plane_normal", Vector::read) {
            Some((normal, key)) if normal.flat == Vec2::ZERO => {
                return fields
                    .warn(key, "a plane with no x or y in its normal has no meaning in 2D, and is ignored");
            }
            Some((normal, key)) => fields.flattened(normal, key).unit_or(Vec2::UP),
            None => Vec2::UP,
        };
        let point = point.map_or(Vec2::ZERO, |(point, key)| fields.flattened(point, key));
        self.planes.push(Plane { point, normal, bounce });
    }

    /// Moves particles through one step, a force at a time, and ages them.
    pub fn advance(&self, particles: &mut [Particle], random: &mut Random) {
        for &force in &self.forces {
            let velocities = particles.iter_mut().map(|particle| &mut particle.velocity);
            match force {
                Force::Linear { keep, gain } => velocities.for_each(|moving| *moving = *moving * keep + gain),
                Force::Random(kick) => {
                    // A copy of the stream can stay in registers.
                    let mut stream = random.clone();
                    velocities.for_each(|moving| *moving = kick.apply(*moving, stream.bits()));
                    *random = stream;
                }
            }
        }
        for Particle { position, velocity, age, .. } in particles {
            *age += 1;
            let from = *position;
            *position += *velocity * STEP;
            self.planes.iter().for_each(|plane| plane.deflect(from, position, velocity));
        }
    }
}

impl RandomKick {
    /// One random draw is cut into three numbers.
    #[inline]
    fn apply(self, velocity: Vec2, bits: u64) -> Vec2 {
        let unit = |shift: u32| f32::from((bits >> shift) as u16) / 65536.0;
        if unit(0) >= self.scope {
            return velocity;
        }
        let kicked = velocity + vec2(unit(16) - 0.5, unit(32) - 0.5) * (2.0 * self.kick);
        if self.keeps_speed { kicked.unit_or(Vec2::ZERO) * velocity.length() } else { kicked }
    }
}

impl Plane {
    #[inline]
    fn deflect(self, from: Vec2, to: &mut Vec2, velocity: &mut Vec2) {
        let Self { point, normal, bounce } = self;
        let height = (*to - point).dot(normal);
        if height < 0.0 && (from - point).dot(normal) > -PLANE_TOLERANCE {
            *to -= normal * (height * (1.0 + bounce));
            *velocity = (*velocity - normal * (2.0 * velocity.dot(normal).min(0.0))) * bounce;
        }
    }
}
