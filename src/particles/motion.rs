//! The affectors that change how particles move.

use super::STEP;
use super::fields::{Fields, Value, Vector};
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
    Random {
        kick: f32,
        scope: f32,
        keeps_speed: bool,
    },
}

#[derive(Clone, Copy, Debug)]
struct Plane {
    point: Vec2,
    normal: Vec2,
    bounce: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Motion {
    forces: Vec<Force>,
    planes: Vec<Plane>,
}

impl Motion {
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
        self.forces.push(Force::Random {
            kick: fields.number("randomness", 1.0) * STEP,
            scope: fields.amount("scope", 1.0),
            keeps_speed: fields.get("keep_velocity").unwrap_or(false),
        });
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

    /// Moves one particle through one step.
    #[inline(always)]
    pub fn advance(&self, position: &mut Vec2, velocity: &mut Vec2, random: &mut Random) {
        let (from, mut moving) = (*position, *velocity);
        for force in &self.forces {
            match *force {
                Force::Linear { keep, gain } => moving = moving * keep + gain,
                Force::Random { kick, scope, keeps_speed } => {
                    // One draw is cut into three numbers.
                    let bits = random.bits();
                    let unit = |shift: u32| f32::from((bits >> shift) as u16) / 65536.0;
                    if unit(0) < scope {
                        let kicked = moving + vec2(unit(16) - 0.5, unit(32) - 0.5) * (2.0 * kick);
                        moving =
                            if keeps_speed { kicked.unit_or(Vec2::ZERO) * moving.length() } else { kicked };
                    }
                }
            }
        }
        let mut to = from + moving * STEP;
        for &Plane { point, normal, bounce } in &self.planes {
            let height = (to - point).dot(normal);
            if height < 0.0 && (from - point).dot(normal) > -PLANE_TOLERANCE {
                to -= normal * (height * (1.0 + bounce));
                moving = (moving - normal * (2.0 * moving.dot(normal).min(0.0))) * bounce;
            }
        }
        (*position, *velocity) = (to, moving);
    }
}
