//! The steps of an action.

use super::Reader;
use super::code::Code;
use super::labels::Definition;
use crate::pattern::program::{Accel, Op};
use crate::source::Element;

/// What may stand in an action. A repeat also takes the first.
const TIMES_AND_STEPS: [&str; 25] = [
    "times",
    "action",
    "actionRef",
    "fire",
    "fireRef",
    "repeat",
    "wait",
    "vanish",
    "changeDirection",
    "changeSpeed",
    "accel",
    "if",
    "shooter",
    "changeLook",
    "homing",
    "orbit",
    "bounce",
    "wrap",
    "sound",
    "charge",
    "signal",
    "await",
    "appearance",
    "tag",
    "untag",
];
const STEPS: &[&str] = TIMES_AND_STEPS.split_at(1).1;

impl<'a> Reader<'a> {
    pub(super) fn action_body(&mut self, action: &'a Element, code: &mut Code) {
        self.expect(action, &["label"], STEPS);
        let before = code.ops().len();
        self.steps(action, code);
        if code.ops().len() == before {
            code.push(Op::Nothing, &action.span);
        }
    }

    fn steps(&mut self, parent: &'a Element, code: &mut Code) {
        parent.children.iter().for_each(|step| self.step(step, code));
    }

    pub(super) fn step(&mut self, step: &'a Element, code: &mut Code) {
        match step.name.as_str() {
            "action" if self.labels.id(step).is_none() => self.action_body(step, code),
            "repeat" => {
                self.expect(step, &[], &TIMES_AND_STEPS);
                let times = self.required_number(step, "times");
                if step.children.iter().all(|child| child.is("times")) {
                    self.warn(step, "this <repeat> has nothing to repeat", "put an <action> inside it");
                }
                code.repeat(times, &step.span, |code| self.steps(step, code));
            }
            "if" => self.branches(step, code),
            "shooter" => self.shooter(step, None, code),
            _ => {
                if let Some(op) = self.single_op(step) {
                    code.push(op, &step.span);
                }
            }
        }
    }

    fn single_op(&mut self, step: &'a Element) -> Option<Op> {
        Some(match step.name.as_str() {
            "action" => {
                let routine = self.labels.id(step)?;
                Op::Call { routine, params: self.inherited_params(Definition::Action, routine), tail: false }
            }
            "actionref" => {
                self.expect(step, &["label"], &["param"]);
                let params = self.params(step);
                let routine = self.labels.resolve(Definition::Action, step, self.report)?;
                self.refer_to(Definition::Action, routine, &params);
                Op::Call { routine, params, tail: false }
            }
            "fire" => Op::Fire { fire: self.fire(step), params: self.params_in_place(step) },
            "fireref" => {
                self.expect(step, &["label"], &["param"]);
                let params = self.params(step);
                let fire = self.labels.resolve(Definition::Fire, step, self.report)?;
                self.refer_to(Definition::Fire, fire, &params);
                Op::Fire { fire, params }
            }
            "wait" => Op::Wait(self.number(step, &[])),
            "vanish" => {
                self.expect(step, &[], &[]);
                Op::Vanish
            }
            "changedirection" => {
                self.expect(step, &[], &["direction", "term"]);
                let term = self.term(step);
                let direction = self.required_child(step, "direction")?;
                Op::ChangeDirection { direction: self.direction(direction), term }
            }
            "changespeed" => {
                self.expect(step, &[], &["speed", "term"]);
                let term = self.term(step);
                let speed = self.required_child(step, "speed")?;
                Op::ChangeSpeed { speed: self.amount(speed), term }
            }
            "accel" => Op::Accel(Box::new(self.accel(step))),
            _ => self.extension(step)?,
        })
    }

    fn accel(&mut self, accel: &'a Element) -> Accel {
        self.expect(accel, &[], &["horizontal", "vertical", "term"]);
        let (names, signs) = if self.sideways {
            (["vertical", "horizontal"], [1.0, -1.0])
        } else {
            (["horizontal", "vertical"], [1.0, 1.0])
        };
        let axes = names.map(|name| self.child(accel, name).map(|axis| self.amount(axis)));
        Accel { axes, signs, term: self.term(accel) }
    }

    fn branches(&mut self, step: &'a Element, code: &mut Code) {
        self.expect(step, &[], &["cond", "then", "else"]);
        let condition = self.required_number(step, "cond");
        let past_then = code.jump(&step.span);
        if let Some(then) = self.required_child(step, "then") {
            self.action_body(then, code);
        }
        let otherwise = self.child(step, "else").map(|otherwise| (otherwise, code.jump(&step.span)));
        code.land(past_then, Some(condition));
        if let Some((otherwise, past_else)) = otherwise {
            self.action_body(otherwise, code);
            code.land(past_else, None);
        }
    }
}
