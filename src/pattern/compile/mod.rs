//! Reads BulletML and shooters from an XML tree, and reports all that is wrong with them.

mod acting;
mod code;
mod declare;
mod extensions;
mod labels;
mod limits;
mod param_uses;
mod params;
mod scope;
mod shooter;
mod shots;
mod steps;
mod style;
mod uses;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use super::program::{Op, Origin, Params, PatternId, Program};
use super::{Formula, Looks, PatternRules, Ranks};
use crate::files::FileName;
use crate::source::{Diagnostic, Element, Report, Span};
pub use acting::SpawnStep;
use code::Code;
use declare::Override;
use labels::{Definition, Label, Labels};
use param_uses::{ParamScope, ParamUses};
use params::ParamsRead;
pub use scope::Scope;
use uses::Uses;

const TOP_LEVEL: [&str; 6] = ["action", "bullet", "fire", "shooter", "const", "var"];

/// Gathers the patterns of one level into a [`Program`].
pub struct Compiler {
    program: Program,
    uses: Uses,
    param_uses: ParamUses,
    spawns: Vec<SpawnStep>,
    /// The parameters that each labelled definition reads, and each pattern.
    needs: BTreeMap<(Definition, usize), ParamsRead>,
    pattern_needs: Vec<ParamsRead>,
    overrides: Vec<Override>,
    declared_names: BTreeSet<String>,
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
            music: vec![],
            signals: vec![],
            logs: vec![],
            shared: vec![],
            has_shootable_bullets: false,
        };
        let (uses, param_uses, spawns, needs, pattern_needs, overrides, declared_names) = Default::default();
        Self { program, uses, param_uses, spawns, needs, pattern_needs, overrides, declared_names }
    }

    /// Compiles `<bulletml>`, `<shooter>`, or any other element that holds one `<bulletml>` or what
    /// that would hold. The attributes of such a holder are the caller's to read.
    pub fn add(&mut self, element: &Element, scope: &mut Scope, report: &mut Report) -> Option<PatternId> {
        let errors_before = report.error_count();
        let root = match &element.children[..] {
            [only] if only.is("bulletml") && !element.is("shooter") => {
                element.expect_no_text(report);
                only
            }
            _ => element,
        };
        let outer_names = scope.names.len();
        if !root.is("shooter") {
            self.declare(root, scope, report);
        }
        let (tops, needs) = self.read(root.children.iter(), scope, report, |reader| reader.pattern(root));
        scope.names.truncate(outer_names);
        self.param_uses.check(ParamScope::Top(self.program.patterns.len()), &[], &self.program.ranks, report);
        (report.error_count() == errors_before).then(|| {
            self.program.patterns.push(tops);
            self.pattern_needs.push(needs);
            PatternId(self.program.patterns.len() as u32 - 1)
        })
    }

    /// Compiles the actions, bullets and fires directly inside a stage, a library or a phase, for all its patterns.
    pub fn share(&mut self, parent: &Element, scope: &mut Scope, report: &mut Report) {
        let definitions = parent.children.iter().filter(|child| Definition::of(child).is_some());
        self.read(definitions, scope, report, |reader| {
            reader.definitions(parent);
            reader.labels.share(reader.scope);
        });
    }

    fn read<'a, T>(
        &'a mut self,
        elements: impl DoubleEndedIterator<Item = &'a Element>,
        scope: &'a mut Scope,
        report: &'a mut Report,
        read: impl FnOnce(&mut Reader<'a>) -> T,
    ) -> T {
        let (first_design, first_routine) = (self.program.designs.len(), self.program.routines.len());
        let mut reader = Reader {
            labels: Labels::gather(elements, scope, &mut self.program, report),
            param_scope: ParamScope::Top(self.program.patterns.len()),
            program: &mut self.program,
            param_uses: &mut self.param_uses,
            uses: &mut self.uses,
            spawns: &mut self.spawns,
            needs: &mut self.needs,
            scope,
            report,
            first_design,
            sideways: false,
            param_reads: 0,
            params_read: ParamsRead::new(),
            references: Vec::new(),
            on_emitter: false,
            in_bullet: false,
        };
        let result = read(&mut reader);
        reader.warn_of_missing_params();
        code::mark_tail_calls(reader.program, first_routine);
        limits::check(reader.program, first_routine, reader.report);
        result
    }

    pub fn steers(&self, pattern: PatternId) -> bool {
        self.program.steers(pattern)
    }

    /// Warns of the values in a pattern that these parameters push past a limit, and of those that are missing.
    pub fn check_params(&mut self, pattern: PatternId, params: &[Formula], span: &Span, report: &mut Report) {
        self.check_param_count(pattern, params.len(), span, report);
        if !params.is_empty() {
            self.param_uses.check(ParamScope::Top(pattern.0 as usize), params, &self.program.ranks, report);
        }
    }

    pub fn check_param_count(&self, pattern: PatternId, passed: usize, span: &Span, report: &mut Report) {
        params::warn_of_missing(&self.pattern_needs[pattern.0 as usize], passed, span, report);
    }

    /// Every `<spawn>` so far.
    pub fn spawns(&self) -> &[SpawnStep] {
        &self.spawns
    }

    /// The files of bullet kinds that the patterns added since the last call depend on.
    pub fn take_look_files(&mut self) -> impl Iterator<Item = FileName> {
        std::mem::take(&mut self.uses.look_files)
            .into_iter()
            .chain(self.program.looks.automatic_files().cloned())
    }

    /// Reports what only the whole level shows.
    pub fn finish(mut self, report: &mut Report) -> Program {
        self.check_overrides(report);
        if !report.has_errors() {
            self.uses.warn_of_endless_waits(&self.program, report);
        }
        self.program.origins_that_fire = code::origins_that_fire(&self.program);
        self.program
    }
}

/// The state of reading one pattern. After a problem it carries on with a stand-in.
struct Reader<'a> {
    program: &'a mut Program,
    uses: &'a mut Uses,
    spawns: &'a mut Vec<SpawnStep>,
    needs: &'a mut BTreeMap<(Definition, usize), ParamsRead>,
    scope: &'a mut Scope,
    report: &'a mut Report,
    labels: Labels<'a>,
    first_design: usize,
    /// Whether the pattern is for a game that scrolls sideways.
    sideways: bool,
    /// Counts the uses of `$1` and its like, to tell which bullets must keep their parameters.
    param_reads: usize,
    /// Those of the definition being read.
    params_read: ParamsRead,
    /// What each reference names, and how many parameters it passes.
    references: Vec<(Definition, usize, usize, Span)>,
    param_uses: &'a mut ParamUses,
    /// Whose parameters the steps being read will see.
    param_scope: ParamScope,
    /// Whether the steps being read start on the emitter, and not on a bullet.
    on_emitter: bool,
    /// Whether they are written inside a bullet.
    in_bullet: bool,
}

impl<'a> Reader<'a> {
    /// Gives the routines that run on the emitter, and the parameters that they read.
    fn pattern(&mut self, root: &'a Element) -> (Vec<usize>, ParamsRead) {
        if root.is("bulletml") {
            root.expect_attributes(&["type", "version"], self.report);
            let types = [("none", false), ("vertical", false), ("horizontal", true)];
            self.sideways = root.keyword("type", &types, self.report) == Some(true);
        }
        self.definitions(root);
        self.on_emitter = true;
        if root.is("shooter") {
            return (vec![self.shooter_routine(root, None)], std::mem::take(&mut self.params_read));
        }
        root.expect_children(&TOP_LEVEL, self.report);
        root.expect_no_text(self.report);
        let mut tops: Vec<usize> =
            self.labels.tops(root, self.report).iter().map(|top| self.top(top, root)).collect();
        tops.extend(root.children_named("shooter").map(|shooter| self.shooter_routine(shooter, None)));
        if tops.is_empty() {
            let hint = "a pattern starts at <action label=\"top\"> or at a <shooter>";
            self.report.add(root.error("this pattern has no `top` action").hint(hint));
        }
        (tops, std::mem::take(&mut self.params_read))
    }

    fn definitions(&mut self, root: &Element) {
        let top = self.param_scope;
        for (kind, element, label) in self.labels.all() {
            self.param_scope = ParamScope::Labelled(kind, label.id);
            self.on_emitter = element.attribute("label").is_some_and(|label| label.value.starts_with("top"));
            self.with_takes(kind, &label, |reader| match kind {
                Definition::Action => reader.action_routine(element).install_as(label.id, reader.program),
                Definition::Bullet => reader.bullet_into(element, label.id),
                Definition::Fire => reader.fire_into(element, label.id),
            });
        }
        self.param_scope = top;
        for child in root.children.iter().filter(|_| !root.is("shooter")) {
            if Definition::of(child).is_some() && child.attribute("label").is_none() {
                let message = format!("this <{}> has no label, so it never runs", child.span.text());
                self.warn(child, message, "give it label=\"...\", or move it into an action");
            }
        }
    }

    /// A top action's routine, or one that first fills in its defaults.
    fn top(&mut self, top: &Label, root: &Element) -> usize {
        self.params_read.extend(&self.needs[&(Definition::Action, top.id)]);
        self.refer_to(Definition::Action, top.id, &Params::Inherited);
        let Some(params) = params::with_defaults(&top.takes) else { return top.id };
        let mut code = Code::new(&root.span, 0);
        code.push(Op::Call { routine: top.id, params, tail: false }, &root.span);
        code.install(self.program)
    }

    fn action_routine(&mut self, action: &'a Element) -> Code {
        let mut code = Code::new(&action.span, 0);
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
        element.expect_only(attributes, children, self.report);
    }

    /// The same for an action, a bullet or a fire, which with a label may name its parameters.
    fn expect_definition(&mut self, element: &Element, attributes: &[&str], children: &[&str]) {
        let own = if self.labels.id(element).is_some() { &["label", "takes"][..] } else { &["label"] };
        self.expect(element, &[own, attributes].concat(), children);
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

    /// A number in a child or, as stages write it, in an attribute.
    fn required_number(&mut self, parent: &'a Element, name: &str) -> Formula {
        self.either_way(parent, name).unwrap_or_else(|| {
            self.required_child(parent, name);
            Formula::constant(1.0)
        })
    }

    fn term(&mut self, parent: &'a Element) -> Formula {
        self.required_number(parent, "term")
    }
}

/// Makes room for a definition, which may refer to itself before it is complete.
fn reserve<T: Default>(table: &mut Vec<T>) -> usize {
    table.push(T::default());
    table.len() - 1
}
