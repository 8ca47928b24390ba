//! What a stage's own elements share with patterns: variables, signals and logs.

use super::Compiler;
use super::scope::{Scope, is_declaration, key, value_of};
use crate::pattern::formula::{Binding, Variable};
use crate::pattern::variables::MOST_OWN_VARIABLES;
use crate::pattern::{Assignment, Formula, LogId, SignalId, VariableId};
use crate::source::{Attribute, Diagnostic, Element, Report, Span};

/// A value that takes the place of a `<const>`'s or a `<var>`'s own.
pub(super) struct Override {
    name: String,
    value: Span,
    is_used: bool,
}

impl Compiler {
    /// Gives every constant and variable of this name another value, unless an action declares it.
    pub fn set(&mut self, name: &str, value: Span) {
        self.overrides.push(Override { name: key(name), value, is_used: false });
    }

    pub(super) fn check_overrides(&self, report: &mut Report) {
        for Override { name, value, .. } in self.overrides.iter().filter(|given| !given.is_used) {
            let problem = Diagnostic::error(value, format!("no <const> or <var> is called `{}`", &name[1..]));
            report.add(problem.suggest(&name[1..], self.declared_names.iter().map(|name| &name[1..])));
        }
    }

    /// Brings the constants and variables directly inside `parent` into scope.
    pub fn declare(&mut self, parent: &Element, scope: &mut Scope, report: &mut Report) {
        let first = scope.names.len();
        for element in parent.children.iter().filter(|child| is_declaration(child)) {
            element.expect_attributes(&["name", "value"], report);
            let (name, own) =
                (element.required_attribute("name", report), value_of(element, "value", report));
            let Some(name) = name.and_then(|name| report.ok(scope.new_name(&name.value, &name.span, first)))
            else {
                continue;
            };
            let overrides = self.overrides.iter_mut().filter(|given| given.name == name);
            let given = overrides.map(|given| (given.is_used = true, &given.value).1).last();
            let value = given.map(|span| (span.text(), span)).or(own);
            let value =
                value.and_then(|(text, span)| report.ok(scope.formula(text, span))).unwrap_or_default();
            self.check_length(&value, &element.span, report);
            self.declared_names.insert(name.clone());
            let home = |scope: &Scope| report.ok(self.home(scope, &element.span));
            if let Some(assignment) = scope.bind(element, name, value, home) {
                self.program.shared.extend((!scope.is_in_enemy).then(|| assignment.clone()));
                scope.declared.push(assignment);
            }
        }
    }

    /// Refuses one of a stage's own formulas if it is too long to work out for every enemy in every frame.
    pub fn check_length(&self, formula: &Formula, span: &Span, report: &mut Report) {
        let most = self.program.rules.limits.stage_formula;
        if formula.cost() > most.get() {
            let problem =
                Diagnostic::error(span, format!("this formula has more than {most} numbers and signs"));
            report.add(problem.hint("keep a part of it in a <var>"));
        }
    }

    fn home(&self, scope: &Scope, span: &Span) -> Result<Variable, Diagnostic> {
        let too_many = |message: String| Diagnostic::error(span, message).hint("an action can have its own");
        if !scope.is_in_enemy {
            let slot = u16::try_from(self.program.shared.len());
            slot.map(Variable::Shared)
                .map_err(|_| too_many("a level has at most 65,536 variables".to_owned()))
        } else if scope.declared.len() < MOST_OWN_VARIABLES {
            Ok(Variable::Own(scope.declared.len() as u8))
        } else {
            Err(too_many(format!("an enemy has at most {MOST_OWN_VARIABLES} variables")))
        }
    }

    /// Declares `$ID.PART` for each of `parts`: counts that the rules keep and scripts read.
    pub fn counters<const N: usize>(
        &mut self,
        id: &Attribute,
        parts: [&str; N],
        scope: &mut Scope,
    ) -> Result<[VariableId; N], Diagnostic> {
        let stem = scope.new_name(&id.value, &id.span, scope.names.len())?;
        if stem == "$wave" {
            return Err(Diagnostic::error(&id.span, "`$wave` is built in").hint("choose another id"));
        }
        let mut ids = [VariableId(Variable::Rank); N];
        for (part, counter) in parts.into_iter().zip(&mut ids) {
            let (name, variable) = (format!("{stem}.{part}"), self.home(scope, &id.span)?);
            *counter = VariableId(variable);
            scope.names.push((name.clone(), Binding::Constant(variable)));
            self.uses.set.insert(variable);
            self.program.shared.push(Assignment { name, variable: *counter, value: Formula::default() });
        }
        Ok(ids)
    }

    /// A timeline's `<set>`.
    pub fn assignment(&mut self, step: &Element, scope: &Scope, report: &mut Report) -> Option<Assignment> {
        let (name, value) = (step.required_attribute("name", report), value_of(step, "to", report));
        let value = value.and_then(|(text, span)| report.ok(scope.formula(text, span)));
        let variable = report.ok(scope.settable(name?))?;
        self.uses.set.insert(variable.0);
        Some(Assignment { name: key(&name?.value), variable, value: value? })
    }

    /// A signal that a timeline raises.
    pub fn raised_signal(&mut self, name: &Attribute, report: &mut Report) -> Option<SignalId> {
        self.uses.raise(&mut self.program, name, report)
    }

    /// A signal that a timeline waits for.
    pub fn awaited_signal(&mut self, name: &Attribute, report: &mut Report) -> Option<SignalId> {
        self.uses.wait_for(&mut self.program, name, report)
    }

    /// Notes a condition that a timeline waits for.
    pub fn awaited_condition(&mut self, condition: &Formula, span: &Span) {
        self.uses.conditions.push((condition.clone(), span.clone()));
    }

    /// A timeline's `<log>`.
    pub fn log(&mut self, step: &Element, scope: &Scope, report: &mut Report) -> Option<(LogId, Formula)> {
        let (log, text, span) = super::acting::log(step, &mut self.program);
        Some((log, report.ok(scope.formula(text, span))?))
    }
}
