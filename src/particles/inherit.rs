//! The systems that a script defines, with imports, inheritance and variables worked out.

use std::collections::{BTreeMap, BTreeSet};

use super::syntax::{MAX_DEPTH, Statement, joined, parse};
use crate::files::{File, FileError, FileName, Files};
use crate::source::{Diagnostic, Report, Span};

/// Inheritance can double a script at each level, so the copying has a limit.
const MOST_WORDS: usize = 500_000;
const MOST_PARTS: usize = 64;
const MOST_IMPORTS: usize = 32;

/// One `particle_system`.
pub struct Definition {
    pub name: String,
    pub span: Span,
    pub body: Vec<Statement>,
}

pub fn definitions(file: &File, files: &Files, report: &mut Report) -> Vec<Definition> {
    let mut script = Script { words_left: MOST_WORDS, ..Script::default() };
    let shown = script.gather(file, files, report);
    let mut definitions = Vec::new();
    for (name, statement) in shown {
        let body = script.expanded(&statement, 0).and_then(|body| script.substituted(body, &[]));
        let span = statement.values.last().unwrap_or(&statement.key).clone();
        definitions.extend(report.ok(body).map(|body| Definition { name, span, body }));
        if script.words_left == 0 {
            break;
        }
    }
    definitions
}

#[derive(Default)]
struct Script {
    parents: BTreeMap<String, Statement>,
    globals: Vec<Statement>,
    opened: BTreeSet<FileName>,
    words_left: usize,
}

impl Script {
    /// Notes all that a file defines, and returns its systems that are not abstract.
    fn gather(&mut self, file: &File, files: &Files, report: &mut Report) -> Vec<(String, Statement)> {
        self.opened.insert(file.name.clone());
        let statements = file.text(report).map(|source| parse(&source, report));
        let mut shown = Vec::new();
        for statement in statements.unwrap_or_default() {
            if statement.block.is_none() && statement.is("import") {
                self.import(&statement, file, files, report);
            } else if statement.block.is_none() && statement.is("set") {
                self.globals.push(statement);
            } else if let Some(name) = report.ok(system_name(&statement)) {
                self.parents.entry(name.to_lowercase()).or_insert_with(|| statement.clone());
                if !statement.is("abstract") {
                    shown.push((name, statement));
                }
            }
        }
        shown
    }

    fn import(&mut self, statement: &Statement, from: &File, files: &Files, report: &mut Report) {
        let [_, _, path] = &statement.values[..] else {
            let problem = Diagnostic::error(&statement.key, "this import names no file");
            return report.add(problem.hint("write `import * from \"other.particle\"`"));
        };
        match from.name.sibling(path.text()).ok_or(FileError::Outside).and_then(|name| files.read(&name)) {
            Ok(file) if self.opened.contains(&file.name) => {}
            Ok(_) if self.opened.len() > MOST_IMPORTS => {
                report.add(Diagnostic::error(path, format!("more than {MOST_IMPORTS} files are imported")));
            }
            Ok(file) => drop(self.gather(&file, files, report)),
            Err(error) => report.add(
                Diagnostic::error(path, format!("cannot read `{}`: {error}", path.text()))
                    .hint("the path is relative to this file, and stays inside the mod's folder"),
            ),
        }
    }

    fn spend(&mut self, statement: &Statement, words: usize) -> Result<(), Diagnostic> {
        self.words_left = self.words_left.saturating_sub(words);
        if self.words_left == 0 {
            let message = format!("the script grows past {MOST_WORDS} words here, counting what it inherits");
            return Err(Diagnostic::error(&statement.key, message));
        }
        Ok(())
    }

    /// A block's statements, after those of its parent.
    fn expanded(&mut self, statement: &Statement, depth: usize) -> Result<Vec<Statement>, Diagnostic> {
        let mut body = match &statement.parent {
            Some(name) if depth > MAX_DEPTH => {
                let message =
                    format!("`{}` inherits from itself, or more than {MAX_DEPTH} deep", name.text());
                return Err(Diagnostic::error(name, message));
            }
            Some(name) => {
                let parent = self.parents.get(&name.text().to_lowercase()).cloned().ok_or_else(|| {
                    Diagnostic::error(name, format!("there is no system `{}` to inherit from", name.text()))
                        .suggest(name.text(), self.parents.keys().map(String::as_str))
                })?;
                self.expanded(&parent, depth + 1)?
            }
            None => Vec::new(),
        };
        let mut own = Vec::new();
        for child in statement.block.iter().flatten() {
            self.spend(child, 1 + child.values.len())?;
            let block = child.block.as_ref().map(|_| self.expanded(child, depth + 1)).transpose()?;
            own.push(Statement { key: child.key.clone(), values: child.values.clone(), parent: None, block });
        }
        if let Some(part) = body.iter().chain(&own).filter(|part| part.block.is_some()).nth(MOST_PARTS) {
            let message = format!("a system holds at most {MOST_PARTS} emitters, affectors and layers");
            return Err(Diagnostic::error(&part.key, message));
        }
        overlay(&mut body, own);
        Ok(body)
    }

    /// Replaces each `$name` by what the nearest `set $name` gives.
    fn substituted(
        &mut self,
        body: Vec<Statement>,
        outer: &[&[Statement]],
    ) -> Result<Vec<Statement>, Diagnostic> {
        let (sets, mut body): (Vec<_>, Vec<_>) = body.into_iter().partition(|statement| statement.is("set"));
        let scopes = [outer, &[&sets]].concat();
        for statement in &mut body {
            for word in std::mem::take(&mut statement.values) {
                if !word.text().starts_with('$') {
                    statement.values.push(word);
                    continue;
                }
                let sets = || self.globals.iter().chain(scopes.iter().copied().flatten());
                let set =
                    sets().rfind(|set| set.values.first().is_some_and(|name| name.text() == word.text()));
                let set = set.ok_or_else(|| {
                    Diagnostic::error(&word, format!("`{}` has no value", word.text()))
                        .hint(format!("give it one with `set {} VALUE`", word.text()))
                })?;
                let words = set.values[1..].iter().flat_map(|value| {
                    value.text().split_whitespace().map(|word| value.source().span_of(word))
                });
                statement.values.extend(words);
                let work = statement.values.len() + sets().count();
                self.spend(statement, work)?;
            }
            statement.block =
                statement.block.take().map(|block| self.substituted(block, &scopes)).transpose()?;
        }
        Ok(body)
    }
}

/// Adds a child's statements. A block with the heading of an inherited one adds to that one.
fn overlay(body: &mut Vec<Statement>, own: Vec<Statement>) {
    let mut inherited: Vec<usize> = (0..body.len()).filter(|&index| body[index].block.is_some()).collect();
    for statement in own {
        let can_match = statement.block.is_some() && !statement.values.is_empty();
        let has_same_heading = |&index: &usize| {
            can_match
                && body[index].is(statement.key.text())
                && joined(&body[index].values).eq_ignore_ascii_case(&joined(&statement.values))
        };
        match inherited.iter().position(has_same_heading) {
            Some(found) => {
                let block = body[inherited.remove(found)].block.get_or_insert_default();
                overlay(block, statement.block.unwrap_or_default());
            }
            None => body.push(statement),
        }
    }
}

fn system_name(statement: &Statement) -> Result<String, Diagnostic> {
    let (key, values) = match statement.values.split_first() {
        Some((key, values)) if statement.is("abstract") => (key, values),
        _ => (&statement.key, &statement.values[..]),
    };
    let example = "write `particle_system NAME { ... }`";
    let problem = |message: &str| Diagnostic::error(key, message).hint(example);
    match (key.text().eq_ignore_ascii_case("particle_system"), values, &statement.block) {
        (true, _, None) => Err(problem("this system has no `{`")),
        (true, ..) if joined(values).is_empty() => Err(problem("this system has no name")),
        (true, ..) => Ok(joined(values)),
        // Before OGRE 1.6, a system's heading was its bare name.
        (false, [], Some(_)) => Ok(key.text().to_owned()),
        (false, _, Some(_)) if statement.is("material") => {
            Err(Diagnostic::warning(key, "materials are not read")
                .hint("a system's `material` names a sprite, and its `scene_blend` says how to draw it"))
        }
        (false, ..) => Err(problem(&format!("`{}` cannot stand outside a system", key.text()))),
    }
}
