//! Reads BulletML and shooters from an XML tree, and reports all that is wrong with them.

mod code;
mod extensions;
mod labels;
mod limits;
mod params;
mod shooter;
mod shots;
mod steps;
mod style;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use super::program::{LARGEST, Origin, Params, PatternId, Program};
use super::{Formula, Looks, PatternRules, Ranks};
use crate::files::FileName;
use crate::source::{Diagnostic, Element, Report};
use code::Code;
use labels::{Definition, Labels};
use params::{ParamUses, Scope};

const TOP_LEVEL: [&str; 4] = ["action", "bullet", "fire", "shooter"];

/// Gathers the patterns of one level into a [`Program`].
pub struct Compiler {
    program: Program,
    names: Names,
    param_uses: ParamUses,
}

/// The number that each sound and signal was given, by its name in lower case.
#[derive(Default)]
struct Names {
    sounds: BTreeMap<String, u16>,
    signals: BTreeMap<String, u16>,
    /// The files of bullet kinds and colours that were named.
    look_files: BTreeSet<FileName>,
}

impl Compiler {
    pub fn new(looks: Looks, ranks: Ranks, rules: PatternRules) -> Self {
        let program = Program {
            looks,
            ranks,
            rules,
            origins_that_fire: vec![],
            ops: vec![],
            places: vec![],
            routines: vec![],
            fires: vec![],
            designs: vec![],
            patterns: vec![],
            origins: vec![],
            sounds: vec![],
        };
        Self { program, names: Names::default(), param_uses: ParamUses::default() }
    }

    /// Compiles `<bulletml>`, `<shooter>`, or any other element that holds one `<bulletml>` or what
    /// that would hold. The attributes of such a holder are the caller's to read.
    pub fn add(&mut self, element: &Element, report: &mut Report) -> Option<PatternId> {
        let errors_before = report.error_count();
        let root = match &element.children[..] {
            [only] if only.is("bulletml") && !element.is("shooter") => {
                element.expect_no_text(report);
                only
            }
            _ => element,
        };
        let (first_design, first_routine) = (self.program.designs.len(), self.program.routines.len());
        let labels = Labels::gather(root, &mut self.program, report);
        let top = Scope::Top(self.program.patterns.len());
        let mut reader = Reader {
            program: &mut self.program,
            names: &mut self.names,
            report,
            labels,
            first_design,
            sideways: false,
            param_reads: 0,
            param_uses: &mut self.param_uses,
            scope: top,
            on_emitter: false,
        };
        let tops = reader.pattern(root);
        code::mark_tail_calls(&mut self.program, first_routine);
        limits::check(&self.program, first_routine, report);
        self.param_uses.check(top, &[], &self.program.ranks, report);
        (report.error_count() == errors_before).then(|| {
            self.program.patterns.push(tops);
            PatternId(self.program.patterns.len() as u32 - 1)
        })
    }

    /// Warns of the values in a pattern that these parameters push past a limit.
    pub fn check_params(&mut self, pattern: PatternId, params: &[Formula], report: &mut Report) {
        if !params.is_empty() {
            self.param_uses.check(Scope::Top(pattern.0 as usize), params, &self.program.ranks, report);
        }
    }

    /// The files of bullet kinds that the patterns added since the last call depend on.
    pub fn take_look_files(&mut self) -> impl Iterator<Item = FileName> {
        std::mem::take(&mut self.names.look_files)
            .into_iter()
            .chain(self.program.looks.automatic_files().cloned())
    }

    pub fn finish(mut self) -> Program {
        self.program.origins_that_fire = code::origins_that_fire(&self.program);
        self.program
    }
}

/// The state of reading one pattern. After a problem it carries on with a stand-in.
struct Reader<'a> {
    program: &'a mut Program,
    names: &'a mut Names,
    report: &'a mut Report,
    labels: Labels<'a>,
    first_design: usize,
    /// Whether the pattern is for a game that scrolls sideways.
    sideways: bool,
    /// Counts the uses of `$1` and its like, to tell which bullets must keep their parameters.
    param_reads: usize,
    param_uses: &'a mut ParamUses,
    /// Whose parameters the steps being read will see.
    scope: Scope,
    /// Whether the steps being read start on the emitter, and not on a bullet.
    on_emitter: bool,
}

impl<'a> Reader<'a> {
    /// Gives the routines that run on the emitter.
    fn pattern(&mut self, root: &'a Element) -> Vec<usize> {
        if root.is("bulletml") {
            root.expect_attributes(&["type", "version"], self.report);
            let types = [("none", false), ("vertical", false), ("horizontal", true)];
            self.sideways = root.keyword("type", &types, self.report) == Some(true);
        }
        let top = self.scope;
        for (definition, element, id) in self.labels.all() {
            self.scope = Scope::Labelled(definition, id);
            self.on_emitter = element.attribute("label").is_some_and(|label| label.value.starts_with("top"));
            match definition {
                Definition::Action => self.action_routine(element).install_as(id, self.program),
                Definition::Bullet => self.bullet_into(element, id),
                Definition::Fire => self.fire_into(element, id),
            }
        }
        (self.scope, self.on_emitter) = (top, true);
        if root.is("shooter") {
            return vec![self.shooter_routine(root, None)];
        }
        root.expect_children(&TOP_LEVEL, self.report);
        root.expect_no_text(self.report);
        for child in &root.children {
            if Definition::of(child).is_some() && child.attribute("label").is_none() {
                let message = format!("this <{}> has no label, so it never runs", child.span.text());
                self.warn(child, message, "give it label=\"...\", or move it into an action");
            }
        }
        let mut tops = self.labels.tops(root, self.report);
        tops.iter().for_each(|&id| self.refer_to(Definition::Action, id, &Params::Inherited));
        tops.extend(root.children_named("shooter").map(|shooter| self.shooter_routine(shooter, None)));
        if tops.is_empty() {
            let hint = "a pattern starts at <action label=\"top\"> or at a <shooter>";
            self.report.add(root.error("this pattern has no `top` action").hint(hint));
        }
        tops
    }

    fn action_routine(&mut self, action: &'a Element) -> Code {
        let mut code = Code::new(&action.span);
        self.action_body(action, &mut code);
        code
    }

    fn origin(&mut self, element: &Element) -> Origin {
        self.program.origins.push(element.span.clone());
        Origin(self.program.origins.len() as u32 - 1)
    }

    fn warn(&mut self, element: &Element, message: impl Into<String>, hint: &str) {
        self.report.add(Diagnostic::warning(&element.span, message).hint(hint));
    }

    /// Warns of any attribute, child or text that the element does not take.
    fn expect(&mut self, element: &Element, attributes: &[&str], children: &[&str]) {
        element.expect_attributes(attributes, self.report);
        element.expect_children(children, self.report);
        element.expect_no_text(self.report);
    }

    /// An optional child that may stand only once.
    fn child(&mut self, parent: &'a Element, name: &str) -> Option<&'a Element> {
        let mut found = parent.children.iter().filter(|child| child.is(name));
        let first = found.next();
        for extra in found {
            let message = format!("<{}> has a <{name}> already; this one is ignored", parent.span.text());
            self.warn(extra, message, "remove one of them");
        }
        first
    }

    fn required_child(&mut self, parent: &'a Element, name: &str) -> Option<&'a Element> {
        let child = self.child(parent, name);
        if child.is_none() {
            let problem = parent.error(format!("<{}> needs a <{name}>", parent.span.text()));
            self.report.add(problem.hint(format!("add <{name}>...</{name}> inside it")));
        }
        child
    }

    fn required_number(&mut self, parent: &'a Element, name: &str) -> Formula {
        self.required_child(parent, name).map(|child| self.number(child, &[])).unwrap_or_default()
    }

    fn term(&mut self, parent: &'a Element) -> Formula {
        self.required_child(parent, "term")
            .map(|child| self.capped_number(child, &[], LARGEST))
            .unwrap_or_default()
    }
}

/// Makes room for a definition, which may refer to itself before it is complete.
fn reserve<T: Default>(table: &mut Vec<T>) -> usize {
    table.push(T::default());
    table.len() - 1
}
