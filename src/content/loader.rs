//! What the readers share: the files, the tables being filled, and the ids in scope.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::{AssetUse, Character, EnemyKind, Id, Parts, Path, Tuning, vocabulary};
use crate::files::{File, FileName, Files};
use crate::pattern::{self, Compiler, Looks, PatternId, VariableId};
use crate::source::{Attribute, Diagnostic, Element, Report, Span};

const MOST_DEFINITIONS: usize = 1000;
const DEEPEST_INCLUDE: usize = 16;

pub(super) struct Loader<'a> {
    pub files: &'a Files,
    pub report: &'a mut Report,
    pub tuning: &'a Tuning,
    pub compiler: Compiler,
    pub parts: Parts,
    pub assets: Vec<AssetUse>,
    pub scope: Scope,
    /// How many phases the stage being read has so far.
    pub stage_phases: u64,
    /// Counts the numbers read that are not constant.
    pub varying_numbers: usize,
    /// While a phase's own file is read: where its stage names it, and the names there.
    pub outer_names: Option<(Span, pattern::Scope)>,
    /// The file being read, after those that led to it.
    trail: Vec<FileName>,
    pattern_files: BTreeMap<FileName, Option<PatternId>>,
    libraries: BTreeMap<FileName, Scope>,
    opened: BTreeSet<FileName>,
}

#[derive(Clone, Default)]
pub(super) struct Scope {
    pub patterns: Names<PatternId>,
    pub paths: Names<Id<Path>>,
    pub enemies: Names<Id<EnemyKind>>,
    pub speakers: Names<Id<Character>>,
    pub waves: Names<[VariableId; 2]>,
    /// Constants, variables and labels.
    pub script: pattern::Scope,
}

/// Definitions by id. A broken one is `None`, so that its users add no errors of their own.
#[derive(Clone)]
pub(super) struct Names<T>(BTreeMap<String, Option<T>>);

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Copy> Names<T> {
    /// The definition that an attribute, such as `enemy="moth"`, names.
    pub fn find(&self, given: &Attribute, report: &mut Report) -> Option<T> {
        self.find_as(&given.name, given, report)
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.contains_key(&id.to_lowercase())
    }

    pub fn insert(&mut self, id: &str, definition: Option<T>) {
        self.0.insert(id.to_lowercase(), definition);
    }

    /// The same, where the attribute is not called after the element `what`.
    pub fn find_as(&self, what: &str, given: &Attribute, report: &mut Report) -> Option<T> {
        let id = &given.value;
        let found = self.0.get(&id.to_lowercase()).ok_or_else(|| {
            Diagnostic::error(&given.span, format!("no {what} has the id `{id}`"))
                .hint(format!("define <{what} id=\"{id}\">, or include the file that does"))
                .suggest(id, self.0.keys().map(String::as_str))
        });
        *report.ok(found)?
    }
}

impl<'a> Loader<'a> {
    pub fn new(files: &'a Files, tuning: &'a Tuning, report: &'a mut Report) -> Self {
        let compiler = Compiler::new(Looks::load(files, report), tuning.ranks, tuning.patterns);
        let (parts, assets, scope, trail, pattern_files, libraries, opened) = Default::default();
        Self {
            files,
            report,
            compiler,
            parts,
            assets,
            scope,
            stage_phases: 0,
            varying_numbers: 0,
            outer_names: None,
            trail,
            pattern_files,
            libraries,
            opened,
            tuning,
        }
    }

    /// A file's root element, with its unknown elements and attributes reported.
    pub fn root(&mut self, file: &File) -> Option<Element> {
        self.opened.insert(file.name.clone());
        file.xml(self.report).inspect(|root| vocabulary::check(root, self.report))
    }

    /// The files that what was read since the last call depends on.
    pub fn take_files_used(&mut self) -> BTreeSet<FileName> {
        self.pattern_files.clear();
        mem::take(&mut self.opened).into_iter().chain(self.compiler.take_look_files()).collect()
    }

    /// The file that `src` names, relative to the one being read.
    pub fn follow(&mut self, src: &Attribute) -> Option<File> {
        let file = self.files.follow(self.trail.last()?, src, self.report)?;
        if self.trail.contains(&file.name) || self.trail.len() > DEEPEST_INCLUDE {
            let message =
                format!("`{}` leads back here, or files nest deeper than {DEEPEST_INCLUDE}", src.value);
            self.report
                .add(Diagnostic::error(&src.span, message).hint("move what is shared into a <library> file"));
            return None;
        }
        Some(file)
    }

    /// Reads another file. It sees only the ids that it defines or includes itself.
    pub fn within<T>(&mut self, file: &FileName, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = mem::take(&mut self.scope);
        self.trail.push(file.clone());
        let result = self.with_spawns(read);
        self.trail.pop();
        self.scope = outer;
        result
    }

    /// Whether `root` is one of the elements that `src` may lead to.
    pub fn expect_root(&mut self, src: &Attribute, root: &Element, names: &[&str]) -> bool {
        let expected = names.iter().any(|name| root.is(name));
        if !expected {
            let problem = Diagnostic::error(&src.span, format!("`{}` holds a <{}>", src.value, root.name));
            self.report.add(problem.hint(format!("name a file that starts with <{}>", names.join("> or <"))));
        }
        expected
    }

    /// Brings the includes and the definitions directly inside `parent` into scope.
    pub fn define(&mut self, parent: &Element) {
        self.with_spawns(|loader| loader.read_definitions(parent));
    }

    fn read_definitions(&mut self, parent: &Element) {
        let mut included = BTreeSet::new();
        for include in parent.children_named("include") {
            let src = include.required_attribute("src", self.report);
            if let Some(library) =
                src.filter(|src| included.insert(&src.value)).and_then(|src| self.library(src))
            {
                self.scope.patterns.0.extend(library.patterns.0);
                self.scope.paths.0.extend(library.paths.0);
                self.scope.enemies.0.extend(library.enemies.0);
                self.scope.speakers.0.extend(library.speakers.0);
                self.scope.script.include(library.script);
            }
        }
        self.compiler.declare(parent, &mut self.scope.script, self.report);
        self.compiler.share(parent, &mut self.scope.script, self.report);
        for (id, element) in self.definitions(parent, &["speaker"]) {
            let character = self.character(element);
            self.scope.speakers.0.insert(id, Some(character));
        }
        for (id, element) in self.definitions(parent, &["pattern", "shooter"]) {
            let pattern = self.pattern(element);
            self.scope.patterns.0.insert(id, pattern);
        }
        for (id, element) in self.definitions(parent, &["path"]) {
            let path = self.path(element);
            self.scope.paths.0.insert(id, path);
        }
        for (id, element) in self.definitions(parent, &["enemy"]) {
            let enemy = self.enemy(element, &id);
            self.scope.enemies.0.insert(id, Some(enemy));
        }
    }

    fn definitions<'e>(&mut self, parent: &'e Element, names: &[&str]) -> Vec<(String, &'e Element)> {
        let mut found: Vec<(String, &Element)> = Vec::new();
        for element in parent.children.iter().filter(|child| names.contains(&child.name.as_str())) {
            // In a phase, a pattern with no id is an attack, and a path is the boss's own.
            let is_used_in_place = parent.is("phase") && !element.is("enemy") && !element.is("speaker");
            if is_used_in_place && (element.is("path") || element.attribute("id").is_none()) {
                continue;
            }
            let Some(id) = element.required_attribute("id", self.report) else { continue };
            let key = id.value.to_lowercase();
            if let Some((_, first)) = found.iter().find(|(known, _)| *known == key) {
                let problem = Diagnostic::error(&id.span, format!("the id `{}` is taken", id.value));
                self.report.add(problem.hint(format!("line {} has it too", first.span.line())));
            } else if found.len() == MOST_DEFINITIONS {
                self.report
                    .add(element.error(format!("more than {MOST_DEFINITIONS} definitions of one kind")));
                break;
            } else {
                found.push((key, element));
            }
        }
        found
    }

    fn library(&mut self, src: &Attribute) -> Option<Scope> {
        let file = self.follow(src)?;
        if !self.libraries.contains_key(&file.name) {
            let root = self.root(&file).filter(|root| self.expect_root(src, root, &["library", "stage"]));
            let scope = self.within(&file.name, |loader| {
                root.inspect(|root| loader.declare_waves(root)).inspect(|root| loader.define(root));
                mem::take(&mut loader.scope)
            });
            self.libraries.insert(file.name.clone(), scope);
        }
        self.libraries.get(&file.name).cloned()
    }

    /// The pattern that an element is, holds, or names with `src` or `pattern`.
    pub fn pattern(&mut self, element: &Element) -> Option<PatternId> {
        if element.is("shooter") || element.is("bulletml") {
            let mut unnamed = element.clone();
            unnamed.attributes.retain(|attribute| attribute.name != "id");
            return self.compiler.add(&unnamed, &mut self.scope.script, self.report);
        }
        let is_empty = element.children.is_empty();
        match (element.attribute("pattern"), element.attribute("src"), is_empty) {
            (None, None, false) => return self.compiler.add(element, &mut self.scope.script, self.report),
            (Some(id), None, true) => {
                element.expect_no_text(self.report);
                return self.scope.patterns.find(id, self.report);
            }
            (None, Some(src), true) => {
                element.expect_no_text(self.report);
                return self.pattern_file(src);
            }
            _ => {}
        }
        let problem = element.error(format!("<{}> needs exactly one pattern", element.name));
        self.report.add(problem.hint("name it in an attribute, or write BulletML or a <shooter> inside"));
        None
    }

    pub fn pattern_file(&mut self, src: &Attribute) -> Option<PatternId> {
        let file = self.follow(src)?;
        if let Some(&known) = self.pattern_files.get(&file.name) {
            return known;
        }
        let root =
            self.root(&file).filter(|root| self.expect_root(src, root, &["bulletml", "shooter", "pattern"]));
        let pattern = root.and_then(|root| self.within(&file.name, |loader| loader.pattern(&root)));
        self.pattern_files.insert(file.name, pattern);
        pattern
    }

    /// The one child among `names`. A second is an error, since only one could take effect.
    pub fn only_child<'e>(&mut self, parent: &'e Element, names: &[&str]) -> Option<&'e Element> {
        let mut children = parent.children.iter().filter(|child| names.contains(&child.name.as_str()));
        let first = children.next()?;
        for extra in children {
            let problem = extra.error(format!("<{}> takes one <{}>", parent.name, names.join("> or <")));
            self.report.add(problem.hint(format!("line {} has one already", first.span.line())));
        }
        Some(first)
    }

    /// Like [`Self::only_child`], for one that has to be there.
    pub fn required_child<'e>(&mut self, parent: &'e Element, name: &str) -> Option<&'e Element> {
        let child = self.only_child(parent, &[name]);
        let missing = || parent.error(format!("<{}> has no <{name}>", parent.name)).hint("add one inside it");
        self.report.ok(child.ok_or_else(missing))
    }
}
