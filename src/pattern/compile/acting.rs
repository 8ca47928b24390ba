//! The steps that reach beyond bullets: variables, signals, moves, spawns and staging.

use super::Reader;
use super::code::Code;
use super::scope::value_of;
use crate::math::Ease;
use crate::pattern::formula::{Variable, Vocabulary};
use crate::pattern::program::{FASTEST, MoveTo, Op, SpawnEnemy};
use crate::pattern::request::MOST_SPAWN_PARAMS;
use crate::pattern::{Formula, LogId, Program};
use crate::source::{Attribute, Element, Span};

/// The names in a `<spawn>`, which only the level can look up.
#[derive(Clone)]
pub struct SpawnStep {
    pub enemy: Attribute,
    pub path: Option<Attribute>,
    pub outlives_parent: bool,
    pub params: usize,
}

impl<'a> Reader<'a> {
    /// `None` for a step that is unknown or broken.
    pub(super) fn acting_step(&mut self, step: &'a Element) -> Option<Op> {
        Some(match step.name.as_str() {
            "set" => {
                step.expect_attributes(&["name", "to"], self.report);
                let (name, value) =
                    (step.required_attribute("name", self.report), value_of(step, "to", self.report));
                let value = value.map(|(text, span)| self.formula(text, span, Vocabulary::Pattern));
                let variable = self.report.ok(self.scope.settable(name?))?.0;
                self.uses.set.insert(variable);
                Op::Set { variable, value: value? }
            }
            "signal" => {
                self.expect(step, &["name", "to"], &[]);
                let stays_in_family =
                    step.keyword("to", &[("all", false), ("family", true)], self.report) == Some(true);
                let name = step.required_attribute("name", self.report)?;
                Op::Signal { signal: self.uses.raise(self.program, name, self.report)?, stays_in_family }
            }
            "await" => self.await_step(step)?,
            "moveto" => Op::MoveTo(Box::new(self.move_to(step))),
            "spawn" => Op::SpawnEnemy(Box::new(self.spawn(step)?)),
            "shake" => {
                self.expect(step, &["strength", "frames", "seconds"], &[]);
                let usual = self.program.rules.acting;
                let frames = self.frames(step).unwrap_or(Formula::constant(usual.shake_frames.into()));
                Op::Shake(Box::new([self.setting_or(step, "strength", usual.shake_strength), frames]))
            }
            "music" => {
                self.expect(step, &["name"], &[]);
                let name = step.required_attribute("name", self.report)?;
                Op::Music(self.uses.music(self.program, name, self.report)?)
            }
            "log" => {
                step.expect_attributes(&["value"], self.report);
                step.expect_children(&[], self.report);
                let (log, text, span) = log(step, self.program);
                Op::Log(log, self.formula(text, span, Vocabulary::Pattern))
            }
            _ => return None,
        })
    }

    /// A `<const>` or a `<var>`, which holds for the rest of its action. Its names start at `first`.
    pub(super) fn declare_local(&mut self, step: &Element, first: usize, code: &mut Code) -> Option<()> {
        step.expect_attributes(&["name", "value"], self.report);
        let value = value_of(step, "value", self.report);
        let value =
            value.map(|(text, span)| self.formula(text, span, Vocabulary::Pattern)).unwrap_or_default();
        let name = step.required_attribute("name", self.report)?;
        let name = self.report.ok(self.scope.new_name(&name.value, &name.span, first))?;
        let home = |_: &_| Some(Variable::Local(code.new_local()));
        let assignment = self.scope.bind(step, name, value, home)?;
        code.push(Op::Set { variable: assignment.variable.0, value: assignment.value }, &step.span);
        Some(())
    }

    fn await_step(&mut self, step: &Element) -> Option<Op> {
        self.expect(step, &["signal", "until"], &[]);
        match (step.attribute("signal"), step.attribute("until")) {
            (Some(name), None) => self.uses.wait_for(self.program, name, self.report).map(Op::Await),
            (None, Some(until)) => {
                let condition = self.formula(&until.value, &until.span, Vocabulary::Pattern);
                self.uses.conditions.push((condition.clone(), until.span.clone()));
                Some(Op::AwaitUntil(condition))
            }
            _ => {
                let problem = step.error("<await> needs either `signal` or `until`");
                self.report.add(
                    problem.hint("write signal=\"name\", or a condition such as until=\"$health == 0\""),
                );
                None
            }
        }
    }

    fn move_to(&mut self, step: &Element) -> MoveTo {
        self.expect(step, &["x", "y", "frames", "seconds", "ease"], &[]);
        let to = ["x", "y"].map(|name| self.measure(step, name));
        if to == [None, None] {
            self.report.add(step.error("<moveTo> needs `x` or `y`").hint("add x=\"192\" y=\"112\""));
        }
        if self.in_bullet {
            self.warn(
                step,
                "a bullet cannot <moveTo>; it only waits here",
                "use <changeSpeed> and <changeDirection>",
            );
        }
        let usual_frames = Formula::constant(self.program.rules.acting.move_frames.into());
        let ease = step.keyword("ease", &Ease::NAMES, self.report).unwrap_or(Ease::InOut);
        MoveTo { to, frames: self.frames(step).unwrap_or(usual_frames), ease }
    }

    fn spawn(&mut self, step: &'a Element) -> Option<SpawnEnemy> {
        self.expect(
            step,
            &["enemy", "direction", "speed", "path", "params", "outlives"],
            &["offset", "place"],
        );
        let path = step.attribute("path").cloned();
        if path.is_some() && step.attribute("direction").or(step.attribute("speed")).is_some() {
            self.report.add(
                step.error("a spawned enemy flies a `path`, or a `direction` at a `speed`").hint("keep one"),
            );
        }
        let (text, span) =
            step.attribute("direction").map_or(("aim", &step.span), |given| (&given.value, &given.span));
        let direction = self.formula(text, span, Vocabulary::Heading);
        let speed = self.capped(step, "speed", -FASTEST..=FASTEST);
        let given = step.attribute("params");
        let texts = given.and_then(|given| self.report.ok(super::params::split(given))).unwrap_or_default();
        if texts.len() > MOST_SPAWN_PARAMS {
            self.report.add(step.error(format!("<spawn> passes at most {MOST_SPAWN_PARAMS} parameters")));
        }
        let params = texts
            .iter()
            .map(|text| self.formula(text, given.map_or(span, |given| &given.span), Vocabulary::Pattern));
        let params: Vec<Formula> = params.collect();
        let outlives_parent = step.get("outlives", self.report).unwrap_or(true);
        let enemy = step.required_attribute("enemy", self.report)?.clone();
        self.spawns.push(SpawnStep { enemy, path, outlives_parent, params: params.len() });
        Some(SpawnEnemy {
            spawn: self.spawns.len() - 1,
            direction,
            speed: speed.unwrap_or(Formula::constant(self.program.rules.acting.spawn_speed)),
            params,
            muzzle: self.muzzle(step),
        })
    }
}

/// Numbers a `<log>`, and gives the text of its formula. With a `value`, its own text is the label.
pub(super) fn log<'e>(step: &'e Element, program: &mut Program) -> (LogId, &'e str, &'e Span) {
    let (text, span) =
        step.attribute("value").map_or((&step.text, &step.text_span), |given| (&given.value, &given.span));
    let label = if step.text.is_empty() { text } else { &step.text };
    program.logs.push((label.split_whitespace().collect::<Vec<_>>().join(" "), step.span.clone()));
    (LogId(program.logs.len() as u32 - 1), text, span)
}
