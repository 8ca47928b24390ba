//! What a running script's formulas, directions and speeds come to.

use bytemuck::Pod;

use super::FaultKind;
use super::emitter::find_emitter;
use super::frames::{Frame, Link};
use super::guide::Quarry;
use super::machine::{Machine, Run};
use crate::math::{Vec2, vec2};
use crate::pattern::Formula;
use crate::pattern::formula::Variable;
use crate::pattern::program::{
    Amount, AmountType, Direction, DirectionType, FASTEST, LARGEST, Params, Target,
};

impl Machine<'_, '_> {
    /// A formula's value, which is always finite.
    #[inline(always)]
    pub fn value(&mut self, formula: &Formula) -> f64 {
        formula.as_constant().unwrap_or_else(|| self.compute(formula))
    }

    #[inline]
    pub fn bounded(&mut self, formula: &Formula) -> f64 {
        self.value(formula).clamp(-LARGEST, LARGEST)
    }

    /// Without its fraction.
    #[inline]
    pub fn whole(&mut self, formula: &Formula) -> f64 {
        f64::from(self.bounded(formula) as i32)
    }

    #[inline(never)]
    fn compute(&mut self, formula: &Formula) -> f64 {
        if self.is_out_of_steps() {
            return 0.0;
        }
        self.scene.steps += formula.cost();
        let value = formula.compute(|variable| match variable {
            Variable::Param(index) => self.scene.store.frames.param(self.params, usize::from(index)),
            Variable::Rank => self.scene.around.rank,
            Variable::Rand => self.rand(),
            _ => self.observe(variable),
        });
        if value.is_finite() {
            return value;
        }
        self.scene.fault(FaultKind::NotFinite, self.op);
        0.0
    }

    #[inline]
    pub fn rand(&mut self) -> f64 {
        self.scene.around.fixed_rand.unwrap_or_else(|| self.motion.dice.unit())
    }

    #[inline(never)]
    fn observe(&self, variable: Variable) -> f64 {
        let (here, around) = (self.body.position, self.scene.around);
        let seen = |point: Vec2| self.motion.reflect(point);
        let emitter =
            || find_emitter(self.scene.emitters, self.body.tag.owner).map_or(here, |it| it.fired_from);
        match variable {
            Variable::Tier => f64::from(self.scene.program.ranks.at(around.rank).tier),
            Variable::LoopIndex => f64::from(self.script.loop_index),
            Variable::Index => f64::from(self.motion.place.index_and_layer()[0]),
            Variable::Layer => f64::from(self.motion.place.index_and_layer()[1]),
            Variable::Direction => normalised(self.motion.direction),
            Variable::Speed => self.motion.speed,
            Variable::Age => f64::from(self.scene.now - self.body.tag.born),
            Variable::Aim => self.aim(),
            Variable::Distance => f64::from(self.muzzle.distance(self.mark())),
            Variable::X => f64::from(seen(here).x),
            Variable::Y => f64::from(here.y),
            Variable::ShipX => f64::from(seen(around.target).x),
            Variable::ShipY => f64::from(around.target.y),
            Variable::EmitterX => f64::from(seen(emitter()).x),
            Variable::EmitterY => f64::from(emitter().y),
            Variable::Param(_) | Variable::Rank | Variable::Rand => 0.0,
        }
    }

    /// The point on the field that is aimed at.
    #[inline]
    fn mark(&self) -> Vec2 {
        let ahead = || self.muzzle + Vec2::UP;
        self.quarry.find(self.muzzle, self.scene.around).unwrap_or_else(ahead)
    }

    pub fn aim(&self) -> f64 {
        let (from, to) = (self.motion.reflect(self.muzzle), self.motion.reflect(self.mark()));
        let radians = libm::atan2(f64::from(to.x) - f64::from(from.x), f64::from(from.y) - f64::from(to.y));
        normalised(radians / (std::f64::consts::PI / 180.0))
    }

    /// A direction, which then counts as the previous one.
    #[inline]
    pub fn direction(&mut self, direction: &Direction) -> f64 {
        let (degrees, previous) = (self.bounded(&direction.degrees), self.script.previous_direction);
        self.script.previous_direction = normalised(match direction.kind {
            DirectionType::Aim => degrees + self.aim(),
            DirectionType::Absolute => degrees,
            DirectionType::Sideways => degrees - 90.0,
            DirectionType::Relative => degrees + self.motion.direction,
            DirectionType::Sequence if previous.is_nan() => self.aim(),
            DirectionType::Sequence => degrees + previous,
        });
        self.script.previous_direction
    }

    /// A speed, which then counts as the previous one.
    #[inline]
    pub fn speed(&mut self, speed: &Amount) -> f64 {
        let (value, previous) = (self.value(&speed.value), self.script.previous_speed);
        let speed = match speed.kind {
            AmountType::Absolute => value,
            AmountType::Relative => value + self.motion.speed,
            AmountType::Sequence if previous.is_nan() => 1.0,
            AmountType::Sequence => value + previous,
        };
        self.script.previous_speed = speed.clamp(-FASTEST, FASTEST);
        self.script.previous_speed
    }

    /// A point on the field.
    pub fn point(&mut self, [x, y]: &[Formula; 2]) -> Vec2 {
        let point = vec2(self.bounded(x) as f32, self.bounded(y) as f32);
        self.motion.reflect(point)
    }

    pub fn locate(&mut self, target: &Target) -> Quarry {
        match target {
            Target::Foe => Quarry::Foe,
            Target::Ship => Quarry::Ship,
            Target::Enemy => Quarry::Enemy,
            Target::Point(point) => Quarry::Point(self.point(point)),
        }
    }

    /// A new frame that holds the parameters' values.
    #[inline]
    pub fn open_frame(&mut self, params: &Params, locals: u16, link: Link) -> Run<Frame> {
        let frames = &mut self.scene.store.frames;
        let Params::Given(formulas) = params else {
            return frames.open_copy(self.params, locals, link).ok_or(FaultKind::OutOfMemory);
        };
        let frame = frames.open(formulas.len(), locals, link).ok_or(FaultKind::OutOfMemory)?;
        self.scene.steps += formulas.len();
        for (index, formula) in formulas.iter().enumerate() {
            let value = self.value(formula);
            self.scene.store.frames.set_param(frame, index, value);
        }
        Ok(frame)
    }

    #[inline]
    pub fn local<T: Pod>(&mut self, index: u16) -> &mut T {
        let frame = self.script.frame.expect("a routine with locals is always given a frame");
        self.scene.store.frames.local(frame, index)
    }
}

/// The same direction from 0 to 360. Like libBulletML, it leaves a whole turn as 360.
#[inline]
fn normalised(degrees: f64) -> f64 {
    let near = if (-360.0..=720.0).contains(&degrees) {
        degrees
    } else {
        let rest = degrees % 360.0;
        if rest == 0.0 && degrees > 0.0 { 360.0 } else { rest }
    };
    if near > 360.0 {
        near - 360.0
    } else if near < 0.0 {
        near + 360.0
    } else {
        near
    }
}
