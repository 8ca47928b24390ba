//! The labelled definitions of one pattern.

use std::collections::BTreeMap;

use super::reserve;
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

/// An id is a place in the program's routines, designs or fires.
#[derive(Default)]
pub struct Labels<'a> {
    all: Vec<(Definition, &'a Element, usize)>,
    by_name: BTreeMap<(Definition, &'a str), usize>,
    by_lower_case: BTreeMap<(Definition, String), usize>,
    by_element: BTreeMap<*const Element, usize>,
    suggestions: usize,
}

impl<'a> Labels<'a> {
    /// Finds the labels at any depth, and reserves a place in the program for each.
    pub fn gather(root: &'a Element, program: &mut Program, report: &mut Report) -> Self {
        let mut labels = Self::default();
        let mut unvisited: Vec<&Element> = root.children.iter().rev().collect();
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
            labels.all.push((definition, element, id));
            labels.by_element.insert(element, id);
            labels.by_lower_case.insert((definition, label.value.to_lowercase()), id);
            if labels.by_name.insert((definition, &label.value), id).is_some() {
                let message = format!("a second <{}> has the label `{}`", definition.name(), label.value);
                let hint = "references go to the last one; rename one of them";
                report.add(Diagnostic::warning(&label.span, message).hint(hint));
            }
        }
        labels
    }

    pub fn all(&self) -> Vec<(Definition, &'a Element, usize)> {
        self.all.clone()
    }

    /// The id of an element that has a label.
    pub fn id(&self, element: &Element) -> Option<usize> {
        self.by_element.get(&std::ptr::from_ref(element)).copied()
    }

    /// What an `<actionRef>`, `<bulletRef>` or `<fireRef>` names. The exact letter case wins.
    pub fn resolve(&mut self, kind: Definition, reference: &Element, report: &mut Report) -> Option<usize> {
        let label = reference.required_attribute("label", report)?;
        let name = label.value.as_str();
        let exact = self.by_name.get(&(kind, name));
        if let Some(&id) = exact.or_else(|| self.by_lower_case.get(&(kind, name.to_lowercase()))) {
            return Some(id);
        }
        let mut problem =
            Diagnostic::error(&label.span, format!("no <{}> has the label `{name}`", kind.name()))
                .hint(format!("define it with <{} label=\"{name}\">", kind.name()));
        self.suggestions += 1;
        if self.suggestions <= MOST_SUGGESTIONS {
            let known = self.by_name.keys().filter(|(other, _)| *other == kind);
            problem = problem.suggest(name, known.map(|&(_, name)| name));
            if let Some((other, _)) = self.by_name.keys().find(|&&(_, known)| known == name) {
                problem = problem.hint(format!("that label is on a <{0}>; use <{0}Ref>", other.name()));
            }
        }
        report.add(problem);
        None
    }

    /// The actions directly in `root` whose label starts with `top`; failing any, in any letter case.
    pub fn tops(&self, root: &Element, report: &mut Report) -> Vec<usize> {
        let label = |action: &Element| action.attribute("label").map(|label| label.value.clone());
        let starting = |fold: fn(&str) -> String| -> Vec<usize> {
            let is_top = |action: &&Element| label(action).is_some_and(|name| fold(&name).starts_with("top"));
            root.children_named("action").filter(is_top).filter_map(|action| self.id(action)).collect()
        };
        let tops = starting(str::to_owned);
        for &(definition, action, id) in &self.all {
            if definition == Definition::Action
                && label(action).is_some_and(|name| name.starts_with("top"))
                && tops.binary_search(&id).is_err()
            {
                let problem =
                    Diagnostic::warning(&action.span, "a nested `top` action does not start by itself");
                report.add(problem.hint("move it to the top level, or rename it"));
            }
        }
        if tops.is_empty() { starting(str::to_lowercase) } else { tops }
    }
}
