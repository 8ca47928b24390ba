//! Evaluates a running script's formulas, directions and speeds.

use bytemuck::Pod;

use super::emitter::find_emitter;
use super::interpreter::{Fallible, Interpreter};
use super::stack::{Link, StackFrame};
use crate::math::{Vec2, vec2};
use crate::pattern::formula::Variable;
use crate::pattern::program::{
    Amount, AmountType, Direction, DirectionType, FASTEST, LARGEST, Params, Target,
};
use crate::pattern::{FaultKind, Formula, OwnerState};

impl Interpreter<'_, '_> {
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
        self.context.steps += formula.cost();
        let value = formula.compute(|variable| match variable {
            Variable::Param(index) => self.context.memory.stacks.param(self.params, usize::from(index)),
            Variable::Rank => self.context.around.rank,
            Variable::Rand => self.rand(),
            _ => self.observe(variable),
        });
        if value.is_finite() {
            return value;
        }
        self.context.fault(FaultKind::NotFinite, self.op);
        0.0
    }

    #[inline]
    pub fn rand(&mut self) -> f64 {
        self.context.around.fixed_rand.unwrap_or_else(|| self.state.random.unit())
    }

    #[inline(never)]
    fn observe(&self, variable: Variable) -> f64 {
        let (here, around) = (self.body.position, self.context.around);
        let seen = |point: Vec2| self.reflect(point);
        let emitter =
            || find_emitter(self.context.emitters, self.body.info.owner).map_or(here, |it| it.fired_from);
        match variable {
            Variable::Tier => f64::from(self.context.program.ranks.at(around.rank).tier),
            Variable::LoopIndex => f64::from(self.script.round.index()),
            Variable::LoopCount => f64::from(self.script.round.index() + 1),
            Variable::LoopFirst => f64::from(self.script.round.index() == 0),
            Variable::LoopLast => f64::from(self.script.round.is_last()),
            Variable::Passed(index) => f64::from(self.context.memory.stacks.has_param(self.params, index)),
            Variable::Local(local) => {
                self.params.map_or(0.0, |frame| self.context.memory.stacks.variable(frame, local))
            }
            Variable::Index => f64::from(self.state.place.index_and_layer()[0]),
            Variable::Layer => f64::from(self.state.place.index_and_layer()[1]),
            Variable::Direction => match self.carrier().filter(|owner| owner.faces_its_way) {
                Some(owner) => normalised((seen(owner.velocity) - seen(Vec2::ZERO)).direction().into()),
                None => normalised(self.state.direction),
            },
            Variable::Facing => normalised(self.state.direction),
            Variable::Speed => {
                self.carrier().map_or(self.state.speed, |owner| owner.velocity.length().into())
            }
            Variable::Age => f64::from(self.context.now - self.body.info.born),
            Variable::Aim => self.aim(),
            Variable::Distance => f64::from(self.muzzle.distance(self.target_position())),
            Variable::X => f64::from(seen(here).x),
            Variable::Y => f64::from(here.y),
            Variable::ShipX => f64::from(seen(around.target).x),
            Variable::ShipY => f64::from(around.target.y),
            Variable::EmitterX => f64::from(seen(emitter()).x),
            Variable::EmitterY => f64::from(emitter().y),
            _ => self.context.variables.read(variable, self.owner(), &around.fight),
        }
    }

    /// The owner of an emitter that is carried along, and has no speed of its own.
    fn carrier(&self) -> Option<&OwnerState> {
        let owner = self.owner().filter(|_| self.body.is_emitter && self.state.speed == 0.0)?;
        self.context.variables.owner(owner).filter(|owner| owner.velocity != Vec2::ZERO)
    }

    /// The point on the field that is aimed at.
    #[inline]
    fn target_position(&self) -> Vec2 {
        let ahead = || self.muzzle + Vec2::UP;
        self.target.find(self.muzzle, self.context.around).unwrap_or_else(ahead)
    }

    pub fn aim(&self) -> f64 {
        let (from, to) = (self.reflect(self.muzzle), self.reflect(self.target_position()));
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
            DirectionType::Relative => degrees + self.state.direction,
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
            AmountType::Relative => value + self.state.speed,
            AmountType::Sequence if previous.is_nan() => 1.0,
            AmountType::Sequence => value + previous,
        };
        self.script.previous_speed = speed.clamp(-FASTEST, FASTEST);
        self.script.previous_speed
    }

    /// Takes a point from the field to the script's view of it, or back.
    #[inline]
    pub fn reflect(&self, point: Vec2) -> Vec2 {
        self.context.field.mirror(self.state.mirrored).reflect(point)
    }

    /// A point on the field.
    pub fn point(&mut self, [x, y]: &[Formula; 2]) -> Vec2 {
        let point = vec2(self.bounded(x) as f32, self.bounded(y) as f32);
        self.reflect(point)
    }

    pub fn locate(&mut self, target: &Target) -> Target<Vec2> {
        match target {
            Target::Opponent => Target::Opponent,
            Target::Ship => Target::Ship,
            Target::Enemy => Target::Enemy,
            Target::Point(point) => Target::Point(self.point(point)),
        }
    }

    /// A new frame that holds the parameters' values.
    #[inline]
    pub fn open_frame(&mut self, params: &Params, locals: u16, link: Link) -> Fallible<StackFrame> {
        let stacks = &mut self.context.memory.stacks;
        let Params::Given(formulas) = params else {
            return stacks.open_copy(self.params, locals, link).ok_or(FaultKind::OutOfMemory);
        };
        let frame = stacks.open(formulas.len(), locals, link).ok_or(FaultKind::OutOfMemory)?;
        self.context.steps += formulas.len();
        for (index, formula) in formulas.iter().enumerate() {
            let value = self.value(formula);
            self.context.memory.stacks.set_param(frame, index, value);
        }
        Ok(frame)
    }

    #[inline]
    pub fn local<T: Pod>(&mut self, index: u16) -> &mut T {
        let frame = self.script.frame.expect("a routine with locals is always given a frame");
        self.context.memory.stacks.local(frame, index)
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
