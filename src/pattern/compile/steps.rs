//! The steps of an action.

use super::Reader;
use super::code::Code;
use super::labels::Definition;
use super::scope::is_declaration;
use crate::pattern::Formula;
use crate::pattern::program::{Accel, Op};
use crate::source::Element;

/// What may stand in an action. A repeat also takes the first.
const TIMES_AND_STEPS: &[&str] = &[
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
    "const",
    "var",
    "set",
    "moveTo",
    "spawn",
    "shake",
    "music",
    "log",
    "appearance",
    "tag",
    "untag",
];
const STEPS: &[&str] = TIMES_AND_STEPS.split_at(1).1;

impl<'a> Reader<'a> {
    pub(super) fn action_body(&mut self, action: &'a Element, code: &mut Code) {
        self.expect_definition(action, &[], STEPS);
        let before = code.ops().len();
        self.steps(action, code);
        if code.ops().len() == before {
            code.push(Op::Nothing, &action.span);
        }
    }

    fn steps(&mut self, parent: &'a Element, code: &mut Code) {
        let first_name = self.scope.names.len();
        code.with_locals(0, |code, _| {
            for step in &parent.children {
                if is_declaration(step) {
                    self.declare_local(step, first_name, code);
                } else {
                    self.step(step, code);
                }
            }
        });
        self.scope.names.truncate(first_name);
        self.warn_of_unreached(parent);
    }

    fn warn_of_unreached(&mut self, parent: &Element) {
        let is_endless = |step: &Element| {
            step.is("shooter") && step.attribute("interval").is_some() && step.attribute("volleys").is_none()
        };
        let mut steps = parent.children.iter().filter(|step| !step.is("times"));
        if let Some((shooter, next)) = steps.find(|step| is_endless(step)).zip(steps.next()) {
            let line = shooter.span.line();
            let message = format!(
                "this <{}> is never reached: the shooter on line {line} fires for ever",
                next.span.text()
            );
            self.warn(next, message, "give that shooter `volleys`, or put each in a top action of its own");
        }
    }

    /// As in libBulletML, a repeat runs at least once.
    fn warn_of_no_rounds(&mut self, repeat: &Element, times: &Formula) {
        let Some(samples) = times.samples(&self.program.ranks) else { return };
        let cases = samples.as_chunks::<2>().0.iter().zip(["Easy", "Normal", "Hard", "Lunatic"]);
        let is_none = |ends: &[f64; 2]| ends.iter().all(|&times| times < 1.0);
        let names: Vec<&str> = cases.filter(|(ends, _)| is_none(ends)).map(|(_, name)| name).collect();
        let cases = match &names[..] {
            [] => return,
            [one] => (*one).to_owned(),
            [first @ .., last] => format!("{} and {last}", first.join(", ")),
        };
        let message = format!("on {cases} this comes to less than 1, but a <repeat> still runs once");
        self.warn(repeat, message, "to skip it, put it inside an <if>");
    }

    pub(super) fn step(&mut self, step: &'a Element, code: &mut Code) {
        match step.name.as_str() {
            "action" if self.labels.id(step).is_none() => self.action_body(step, code),
            "repeat" => {
                self.expect(step, &["times"], TIMES_AND_STEPS);
                let times = self.required_number(step, "times");
                self.warn_of_no_rounds(step, &times);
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
                Op::Call { routine, params: self.params_in_place(step), tail: false }
            }
            "actionref" => {
                let (routine, params) = self.reference(Definition::Action, step, &[])?;
                Op::Call { routine, params, tail: false }
            }
            "fire" => Op::Fire { fire: self.fire(step), params: self.params_in_place(step) },
            "fireref" => {
                let (fire, params) = self.reference(Definition::Fire, step, &[])?;
                Op::Fire { fire, params }
            }
            "wait" => Op::Wait(self.wait(step)),
            "vanish" => {
                self.expect(step, &[], &[]);
                Op::Vanish
            }
            "changedirection" => {
                self.expect(step, &["term"], &["direction", "term"]);
                let term = self.term(step);
                let direction = self.required_child(step, "direction")?;
                Op::ChangeDirection { direction: self.direction(direction), term }
            }
            "changespeed" => {
                self.expect(step, &["term"], &["speed", "term"]);
                let term = self.term(step);
                let speed = self.required_child(step, "speed")?;
                Op::ChangeSpeed { speed: self.amount(speed), term }
            }
            "accel" => Op::Accel(Box::new(self.accel(step))),
            _ => self.extension(step)?,
        })
    }

    fn wait(&mut self, step: &Element) -> Formula {
        let Some(frames) = self.frames(step) else { return self.number(step, &["frames", "seconds"]) };
        step.expect_attributes(&["frames", "seconds"], self.report);
        step.expect_children(&[], self.report);
        if !step.text.is_empty() {
            self.report
                .add(step.error("the wait says twice how long it is").hint("keep the attribute or the text"));
        }
        frames
    }

    fn accel(&mut self, accel: &'a Element) -> Accel {
        self.expect(accel, &["term"], &["horizontal", "vertical", "term"]);
        let (names, signs) = if self.sideways {
            (["vertical", "horizontal"], [1.0, -1.0])
        } else {
            (["horizontal", "vertical"], [1.0, 1.0])
        };
        let axes = names.map(|name| self.child(accel, name).map(|axis| self.amount(axis)));
        Accel { axes, signs, term: self.term(accel) }
    }

    fn branches(&mut self, step: &'a Element, code: &mut Code) {
        self.expect(step, &["cond"], &["cond", "then", "else"]);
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
