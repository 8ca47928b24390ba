//! The labelled definitions of one pattern.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::params::{Take, takes};
use super::reserve;
use super::scope::Scope;
use crate::pattern::Program;
use crate::source::{Diagnostic, Element, Report};

/// Looking for the nearest label is slow, so a file full of missing ones gets this many hints.
const MOST_SUGGESTIONS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Definition {
    Action,
    Bullet,
    Fire,
}

impl Definition {
    pub fn of(element: &Element) -> Option<Self> {
        [Self::Action, Self::Bullet, Self::Fire].into_iter().find(|definition| element.is(definition.name()))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Action => "action",
            Self::Bullet => "bullet",
            Self::Fire => "fire",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    /// A place in the program's routines, designs or fires.
    pub id: usize,
    pub takes: Arc<[Take]>,
}

/// The maps lead to places in `all`.
#[derive(Default)]
pub struct Labels<'a> {
    all: Vec<(Definition, &'a Element, Label)>,
    by_name: BTreeMap<(Definition, &'a str), usize>,
    by_lower_case: BTreeMap<(Definition, String), usize>,
    by_element: BTreeMap<*const Element, usize>,
    suggestions: usize,
}

impl<'a> Labels<'a> {
    /// Finds the labels at any depth in `elements`, and reserves a place in the program for each.
    pub fn gather(
        elements: impl DoubleEndedIterator<Item = &'a Element>,
        scope: &Scope,
        program: &mut Program,
        report: &mut Report,
    ) -> Self {
        let mut labels = Self::default();
        let mut unvisited: Vec<&Element> = elements.rev().collect();
        while let Some(element) = unvisited.pop() {
            unvisited.extend(element.children.iter().rev());
            let (Some(definition), Some(label)) = (Definition::of(element), element.attribute("label"))
            else {
                continue;
            };
            let id = match definition {
                Definition::Action => reserve(&mut program.routines),
                Definition::Bullet => reserve(&mut program.designs),
                Definition::Fire => reserve(&mut program.fires),
            };
            let place = labels.all.len();
            labels.all.push((definition, element, Label { id, takes: takes(element, scope, report).into() }));
            labels.by_element.insert(element, place);
            labels.by_lower_case.insert((definition, label.value.to_lowercase()), place);
            if labels.by_name.insert((definition, &label.value), place).is_some() {
                let message = format!("a second <{}> has the label `{}`", definition.name(), label.value);
                let hint = "references go to the last one; rename one of them";
                report.add(Diagnostic::warning(&label.span, message).hint(hint));
            }
        }
        labels
    }

    pub fn all(&self) -> Vec<(Definition, &'a Element, Label)> {
        self.all.clone()
    }

    /// Lets the other patterns of a scope refer to these.
    pub fn share(&self, scope: &mut Scope) {
        scope
            .labels
            .extend(self.by_lower_case.iter().map(|(key, &place)| (key.clone(), self.all[place].2.clone())));
    }

    pub fn of(&self, element: &Element) -> Option<Label> {
        self.by_element.get(&std::ptr::from_ref(element)).map(|&place| self.all[place].2.clone())
    }

    /// The id of an element that has a label.
    pub fn id(&self, element: &Element) -> Option<usize> {
        self.of(element).map(|label| label.id)
    }

    /// What an `<actionRef>`, `<bulletRef>` or `<fireRef>` names. The pattern's own win, and of those the exact letter case.
    pub fn resolve(
        &mut self,
        kind: Definition,
        reference: &Element,
        scope: &Scope,
        report: &mut Report,
    ) -> Option<Label> {
        let label = reference.required_attribute("label", report)?;
        let name = label.value.as_str();
        let key = (kind, name.to_lowercase());
        let own = self.by_name.get(&(kind, name)).or_else(|| self.by_lower_case.get(&key));
        if let Some(label) = own.map(|&place| &self.all[place].2).or_else(|| scope.labels.get(&key)) {
            return Some(label.clone());
        }
        let mut problem =
            Diagnostic::error(&label.span, format!("no <{}> has the label `{name}`", kind.name()))
                .hint(format!("define it with <{} label=\"{name}\">", kind.name()));
        self.suggestions += 1;
        if self.suggestions <= MOST_SUGGESTIONS {
            let shared = scope.labels.keys().map(|(kind, name)| (*kind, name.as_str()));
            let known = self.by_name.keys().copied().chain(shared).filter(|(other, _)| *other == kind);
            problem = problem.suggest(name, known.map(|(_, name)| name));
            if let Some((other, _)) = self.by_name.keys().find(|&&(_, known)| known == name) {
                problem = problem.hint(format!("that label is on a <{0}>; use <{0}Ref>", other.name()));
            }
        }
        report.add(problem);
        None
    }

    /// The actions directly in `root` whose label starts with `top`; failing any, in any letter case.
    pub fn tops(&self, root: &Element, report: &mut Report) -> Vec<Label> {
        let label = |action: &Element| action.attribute("label").map(|label| label.value.clone());
        let starting = |fold: fn(&str) -> String| -> Vec<Label> {
            let is_top = |action: &&Element| label(action).is_some_and(|name| fold(&name).starts_with("top"));
            root.children_named("action").filter(is_top).filter_map(|action| self.of(action)).collect()
        };
        let tops = starting(str::to_owned);
        for &(definition, action, Label { id, .. }) in &self.all {
            if definition == Definition::Action
                && label(action).is_some_and(|name| name.starts_with("top"))
                && tops.binary_search_by_key(&id, |top| top.id).is_err()
            {
                let problem =
                    Diagnostic::warning(&action.span, "a nested `top` action does not start by itself");
                report.add(problem.hint("move it to the top level, or rename it"));
            }
        }
        if tops.is_empty() { starting(str::to_lowercase) } else { tops }
    }
}
