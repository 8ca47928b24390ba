//! Parameters: `$1` and its like, the names that `takes` gives them, and those that are not passed.

use std::collections::BTreeSet;

use super::Reader;
use super::labels::{Definition, Label};
use super::scope::Scope;
use super::style::STYLE_ATTRIBUTES;
use crate::pattern::formula::{Binding, Variable, Vocabulary, split_before_names};
use crate::pattern::program::Params;
use crate::pattern::{Formula, split_outside_brackets};
use crate::source::{Attribute, Diagnostic, Element, Report, Span, plain_characters};

const MOST_PARAMS: usize = 255;

/// A named parameter. The first is also `$1`, and so on.
#[derive(Clone, Debug)]
pub struct Take {
    /// With its `$`.
    name: String,
    default: Option<Formula>,
}

/// The parameters, counted from 0, that a definition reads and has no default for.
pub type ParamsRead = BTreeSet<u8>;

/// The parameters that a definition lists in `takes="count pace=2"`.
pub fn takes(definition: &Element, scope: &Scope, report: &mut Report) -> Vec<Take> {
    let Some(Attribute { value, span, .. }) = definition.attribute("takes") else { return Vec::new() };
    let reserved = if definition.is("bullet") { &STYLE_ATTRIBUTES[..] } else { &[] };
    let mut takes: Vec<Take> = Vec::new();
    for item in split_before_names(value) {
        let (typed, default) =
            item.split_once('=').map_or((&*item, None), |(name, default)| (name, Some(default)));
        let Some(name) = report.ok(scope.new_name(typed.trim(), span, scope.names.len())) else { continue };
        if name == "$label" || reserved.contains(&&name[1..]) || takes.iter().any(|take| take.name == name) {
            report.add(
                Diagnostic::error(span, format!("`{}` is taken here", &name[1..]))
                    .hint("choose another name"),
            );
        } else if takes.len() == MOST_PARAMS {
            report
                .add(Diagnostic::error(span, format!("a definition takes at most {MOST_PARAMS} parameters")));
            break;
        }
        let default = default.map(|text| report.ok(scope.formula(text, span)).unwrap_or_default());
        takes.push(Take { name, default });
    }
    takes
}

/// The formulas in `params="1; 2 + $rank"`.
pub fn split(params: &Attribute) -> Result<Vec<String>, Diagnostic> {
    let plain = plain_characters(&params.value);
    if split_outside_brackets(&plain, |c| c == ',').len() > 1 {
        let problem = Diagnostic::error(&params.span, "parameters are parted with `;`, and not with commas");
        return Err(problem.hint("write params=\"5; 2\"; a fraction takes a point, as in 1.5"));
    }
    Ok(plain.split_terminator(';').map(str::to_owned).collect())
}

/// Warns of the parameters that are read, and are not among the first `passed`.
pub fn warn_of_missing(read: &ParamsRead, passed: usize, span: &Span, report: &mut Report) {
    let missing = read.iter().filter(|&&index| usize::from(index) >= passed);
    let names: Vec<String> = missing.map(|index| format!("`${}`", index + 1)).collect();
    let message = match &names[..] {
        [] => return,
        [one] => format!("{one} is not passed here, so it counts as 1"),
        [first @ .., last] => {
            format!("{} and {last} are not passed here, so they count as 1", first.join(", "))
        }
    };
    report.add(Diagnostic::warning(span, message).hint("pass each, or give it a default with `takes`"));
}

impl<'a> Reader<'a> {
    /// Reads a labelled definition with its parameters' names in scope, and notes which it needs.
    pub(super) fn with_takes(&mut self, kind: Definition, label: &Label, read: impl FnOnce(&mut Self)) {
        let outer = self.scope.names.len();
        let bindings = label
            .takes
            .iter()
            .zip(0..)
            .map(|(take, index)| (take.name.clone(), Binding::Constant(Variable::Param(index))));
        self.scope.names.extend(bindings);
        read(self);
        self.scope.names.truncate(outer);
        let mut needed = std::mem::take(&mut self.params_read);
        needed.retain(|&index| label.takes.get(usize::from(index)).is_none_or(|take| take.default.is_none()));
        self.needs.insert((kind, label.id), needed);
    }

    /// What a reference names, and the parameters that it passes. `attributes` are the others that it may have.
    pub(super) fn reference(
        &mut self,
        kind: Definition,
        reference: &'a Element,
        attributes: &[&str],
    ) -> Option<(usize, Params)> {
        if let Some(extra) = reference.children_named("param").nth(MOST_PARAMS) {
            let problem = extra.error(format!("a reference takes at most {MOST_PARAMS} parameters"));
            self.report.add(problem.hint("remove this one and those after it"));
        }
        let mut given: Vec<Formula> =
            reference.children_named("param").map(|param| self.number(param, &[])).collect();
        let label = self.labels.resolve(kind, reference, self.scope, self.report)?;
        let names = label.takes.iter().map(|take| &take.name[1..]);
        self.expect(
            reference,
            &names.chain(["label"]).chain(attributes.iter().copied()).collect::<Vec<_>>(),
            &["param"],
        );
        for (index, Take { name, default }) in label.takes.iter().enumerate() {
            let name = &name[1..];
            match (reference.attribute(name), default) {
                (Some(twice), _) if index < given.len() => {
                    let problem = Diagnostic::error(&twice.name_span, format!("`{name}` is passed twice"));
                    self.report.add(problem.hint(format!("<param> number {} is it too", index + 1)));
                }
                (None, _) if index < given.len() => {}
                (Some(named), _) => given.push(self.formula(&named.value, &named.span, Vocabulary::Pattern)),
                (None, Some(default)) => given.push(default.clone()),
                (None, None) => {
                    let problem = reference.error(format!("this reference does not pass `{name}`"));
                    self.report
                        .add(problem.hint(format!("add {name}=\"...\", or give it a default in `takes`")));
                    given.push(Formula::default());
                }
            }
        }
        self.references.push((kind, label.id, given.len(), reference.span.clone()));
        let params = Params::Given(given.into());
        self.refer_to(kind, label.id, &params);
        Some((label.id, params))
    }

    /// The parameters of a definition that runs where it is written: those around it, or else its defaults.
    pub(super) fn params_in_place(&mut self, element: &Element) -> Params {
        let Some((kind, label)) = Definition::of(element).zip(self.labels.of(element)) else {
            return Params::Inherited;
        };
        self.refer_to(kind, label.id, &Params::Inherited);
        self.param_reads += 1;
        with_defaults(&label.takes).unwrap_or(Params::Inherited)
    }

    pub(super) fn warn_of_missing_params(&mut self) {
        for (kind, id, passed, span) in self.references.drain(..) {
            warn_of_missing(&self.needs[&(kind, id)], passed, &span, self.report);
        }
    }
}

/// The parameters around a definition, filled up with its defaults, if it has any.
pub fn with_defaults(takes: &[Take]) -> Option<Params> {
    let filled = takes
        .iter()
        .zip(0..)
        .map(|(take, index)| take.default.as_ref().unwrap_or(&Formula::constant(1.0)).as_default_of(index));
    takes.iter().any(|take| take.default.is_some()).then(|| Params::Given(filled.collect()))
}
