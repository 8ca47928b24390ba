//! The names that a part of a level can see, and the `<const>`, `<var>` and `<set>` that use them.

use std::collections::BTreeMap;

use super::labels::{Definition, Label};
use crate::pattern::formula::{Binding, Names, Variable, Vocabulary, find_name};
use crate::pattern::{Assignment, Formula, VariableId};
use crate::source::{Attribute, Diagnostic, Element, Report, Span, plain_characters};

const MOST_NAMES: usize = 1000;
/// A longer constant is kept in a variable, so that constants made of constants stay small.
const LONGEST_INLINE: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub(super) names: Names,
    /// The labelled actions, bullets and fires that a stage, a library or a phase shares, in lower case.
    pub(super) labels: BTreeMap<(Definition, String), Label>,
    /// The variables that were declared since this stage, phase or enemy began.
    pub(super) declared: Vec<Assignment>,
    pub(super) is_in_enemy: bool,
}

impl Scope {
    /// The scope inside a boss or a phase.
    pub fn inner(&self) -> Self {
        Self { declared: Vec::new(), ..self.clone() }
    }

    /// The scope inside an enemy, where each enemy has variables of its own.
    pub fn in_enemy(&self) -> Self {
        Self { is_in_enemy: true, ..self.inner() }
    }

    pub fn into_declared(self) -> Vec<Assignment> {
        self.declared
    }

    /// Brings in all that a library declares.
    pub fn include(&mut self, library: Self) {
        self.names.retain(|(name, _)| find_name(&library.names, name).is_none());
        self.names.extend(library.names);
        self.labels.extend(library.labels);
    }

    /// Reads one of a stage's own numbers.
    pub fn formula(&self, text: &str, span: &Span) -> Result<Formula, Diagnostic> {
        Formula::parse(text, span, Vocabulary::Stage, &self.names)
    }

    /// Reads a number of seconds, and gives its frames.
    pub fn seconds(&self, text: &str, span: &Span) -> Result<Formula, Diagnostic> {
        Formula::parse(text, span, Vocabulary::StageSeconds, &self.names)
            .map(|seconds| seconds.seconds_to_frames())
    }

    /// The formulas in `params="1; 2 + $rank"`.
    pub fn params(&self, params: &Attribute) -> Result<Vec<Formula>, Diagnostic> {
        super::params::split(params)?.iter().map(|text| self.formula(text, &params.span)).collect()
    }

    /// The name in a declaration, with its `$`, unless it is taken among the names from `first` on.
    pub(super) fn new_name(&self, typed: &str, span: &Span, first: usize) -> Result<String, Diagnostic> {
        let name = key(typed);
        let error = |message: String, hint: &str| Err(Diagnostic::error(span, message).hint(hint));
        let is_word = name[1..].chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_word || name[1..].chars().next().is_none_or(char::is_numeric) {
            error(format!("`{typed}` cannot be a name"), "use letters, digits and _, and start with a letter")
        } else if Vocabulary::Pattern.variables().any(|(built_in, _)| built_in == name) {
            error(format!("`{name}` is built in"), "choose another name")
        } else if self.names[first..].iter().any(|(known, _)| *known == name) {
            error(format!("`{name}` is declared twice"), "rename one; <set> changes a variable")
        } else if self.names.len() >= MOST_NAMES {
            error(format!("more than {MOST_NAMES} names are in scope"), "declare each inside what uses it")
        } else {
            Ok(name)
        }
    }

    /// The variable that a `<set>` names.
    pub(super) fn settable(&self, name: &Attribute) -> Result<VariableId, Diagnostic> {
        let (wanted, error) = (key(&name.value), |message| Diagnostic::error(&name.span, message));
        let is_built_in = Vocabulary::Pattern.variables().any(|(built_in, _)| built_in == wanted);
        match find_name(&self.names, &wanted) {
            Some(&Binding::Variable(variable)) => Ok(VariableId(variable)),
            None if !is_built_in => Err(error(format!("there is no variable `{wanted}` here"))
                .hint(format!("declare it with <var name=\"{}\" value=\"0\"/>", &wanted[1..]))
                .suggest(&wanted[1..], self.names.iter().rev().map(|(name, _)| &name[1..]))),
            _ => Err(error(format!("`{wanted}` cannot be set")).hint("only a <var> can")),
        }
    }

    /// Declares a `<const>` or a `<var>`. One that needs a home gets it from `home`, and is given back.
    pub(super) fn bind(
        &mut self,
        element: &Element,
        name: String,
        value: Formula,
        home: impl FnOnce(&Self) -> Option<Variable>,
    ) -> Option<Assignment> {
        let is_plain = value.variables().all(|read| read == Variable::Rank) && value.cost() <= LONGEST_INLINE;
        if element.is("const") && is_plain {
            self.names.push((name, Binding::Inline(value)));
            return None;
        }
        let variable = home(self)?;
        let binding =
            if element.is("const") { Binding::Constant(variable) } else { Binding::Variable(variable) };
        self.names.push((name.clone(), binding));
        Some(Assignment { name, variable: VariableId(variable), value })
    }

    /// How many of the running action's locals its variables reach to.
    pub(super) fn locals(&self) -> u16 {
        let local = |(_, binding): &(String, Binding)| match *binding {
            Binding::Constant(Variable::Local(local)) | Binding::Variable(Variable::Local(local)) => {
                Some(local + 1)
            }
            _ => None,
        };
        self.names.iter().rev().find_map(local).unwrap_or(0)
    }
}

/// A name as formulas spell it, however it was typed.
pub(super) fn key(typed: &str) -> String {
    format!("${}", plain_characters(typed).trim().trim_start_matches('$').to_ascii_lowercase())
}

pub(super) fn is_declaration(element: &Element) -> bool {
    element.is("const") || element.is("var")
}

/// The text of a declaration's or a `<set>`'s value: in the attribute, or between its tags.
pub(super) fn value_of<'e>(
    element: &'e Element,
    attribute: &str,
    report: &mut Report,
) -> Option<(&'e str, &'e Span)> {
    element.expect_children(&[], report);
    match element.attribute(attribute) {
        Some(given) => {
            element.expect_no_text(report);
            Some((&given.value, &given.span))
        }
        None if !element.text.is_empty() => Some((&element.text, &element.text_span)),
        None if element.is("var") => Some(("0", &element.span)),
        None => element.required_attribute(attribute, report).and(None),
    }
}
