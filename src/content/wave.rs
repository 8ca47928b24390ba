//! Groups of enemies that fly one path.

use super::drops::drops;
use super::loader::Loader;
use super::numbers::fixed;
use super::{EnemyKind, Id, ItemKind, Path};
use crate::math::{Vec2, vec2};
use crate::pattern::{Formula, Numbers, Point, VariableId};
use crate::source::{Element, Span};

pub struct Wave {
    pub enemy: Id<EnemyKind>,
    pub path: Id<Path>,
    /// The x at which it stands on the ground, which scrolls it down the field.
    pub ground: Option<Formula>,
    pub count: Formula,
    /// Frames between two members.
    pub every: Formula,
    pub mirror: Mirror,
    pub offset: Point,
    /// Added to the offset for each further member.
    pub shift: Point,
    /// Each member is also offset at random, by up to this much either way.
    pub scatter: Point,
    pub after: Formula,
    /// How many times the whole group comes.
    pub rounds: Formula,
    /// Frames from the start of one round to the next. Without it, a second after the last member.
    pub interval: Option<Formula>,
    /// These replace the enemy's own drops, and the parameters of its attacks.
    pub drops: Option<Vec<ItemKind>>,
    pub params: Vec<Formula>,
    /// With an id, scripts can read how many of it were killed, and how many escaped.
    pub counters: Option<[VariableId; 2]>,
    pub span: Span,
    /// Its numbers are those below.
    layout: Layout,
    spacing: Formula,
    radius: Formula,
    spin: Formula,
}

impl Wave {
    pub fn layout(&self, numbers: &mut Numbers) -> Layout {
        match self.layout {
            Layout::File => Layout::File,
            Layout::Line { .. } => Layout::Line { spacing: numbers.float(&self.spacing) },
            Layout::V { depth, .. } => Layout::V { spacing: numbers.float(&self.spacing), depth },
            Layout::Ring { .. } => {
                Layout::Ring { radius: numbers.positive(&self.radius), spin: numbers.float(&self.spin) }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirror {
    #[default]
    No,
    Yes,
    /// The wave and its mirror image at once.
    Both,
    /// Every second round is mirrored, or every second member if there is one round.
    Alternate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// One behind another.
    File,
    Line {
        spacing: f32,
    },
    V {
        spacing: f32,
        /// How far each rank trails, as a share of the spacing.
        depth: f32,
    },
    Ring {
        radius: f32,
        spin: f32,
    },
}

impl Layout {
    /// Where one of `count` members flies, relative to the path, when it is `age` frames old.
    pub fn place(self, member: u32, count: u32, age: u32) -> Vec2 {
        let from_middle = member as f32 - (count as f32 - 1.0) / 2.0;
        match self {
            Self::File => Vec2::ZERO,
            Self::Line { spacing } => vec2(from_middle * spacing, 0.0),
            Self::V { spacing, depth } => vec2(from_middle, -depth * from_middle.abs()) * spacing,
            Self::Ring { radius, spin } => {
                Vec2::toward((360.0 * member as f32 / count as f32 + spin * age as f32) % 360.0) * radius
            }
        }
    }
}

impl Loader<'_> {
    pub(super) fn wave(&mut self, element: &Element) -> Option<Id<Wave>> {
        let path = self.wave_path(element);
        let mirrors = [
            ("false", Mirror::No),
            ("no", Mirror::No),
            ("true", Mirror::Yes),
            ("yes", Mirror::Yes),
            ("both", Mirror::Both),
            ("alternate", Mirror::Alternate),
        ];
        let (usual, limits) = (&self.tuning.defaults.wave, &self.tuning.enemies);
        let layouts = [
            ("file", Layout::File),
            ("line", Layout::Line { spacing: usual.spacing }),
            ("v", Layout::V { spacing: usual.spacing, depth: usual.v_depth }),
            ("ring", Layout::Ring { radius: usual.radius, spin: 0.0 }),
        ];
        let layout = element.keyword("layout", &layouts, self.report).unwrap_or(Layout::File);
        let usual_gap = if layout == Layout::File { usual.every } else { 0 };
        let count = self.amount(element, "count", 1.0, limits.most_in_wave.get());
        let every = self.amount(element, "every", usual_gap.into(), limits.longest_gap.get());
        let wave = Wave {
            count,
            every,
            ground: self.number(element, "ground"),
            mirror: element.keyword("mirror", &mirrors, self.report).unwrap_or_default(),
            layout,
            spacing: self.number(element, "spacing").unwrap_or(fixed(usual.spacing)),
            radius: self.positive(element, "radius").unwrap_or(fixed(usual.radius)),
            spin: self.number(element, "spin").unwrap_or_default(),
            span: element.span.clone(),
            offset: self.point(element, "offset").unwrap_or_default(),
            shift: self.point(element, "shift").unwrap_or_default(),
            scatter: self.point(element, "scatter").unwrap_or_default(),
            after: self.whole(element, "after").unwrap_or_default(),
            rounds: self.whole(element, "repeat").unwrap_or(fixed(1)),
            interval: self.whole(element, "interval"),
            drops: drops(element, self.report),
            params: self.params(element),
            counters: element.attribute("id").and_then(|id| self.scope.waves.find(id, self.report)),
            enemy: self.scope.enemies.find(element.required_attribute("enemy", self.report)?, self.report)?,
            path: path?,
        };
        self.check_enemy_params(wave.enemy, &wave.params, &element.span);
        Some(self.parts.waves.add(wave))
    }

    /// Declares `$ID.killed` and `$ID.escaped` for each wave inside `parent` that has an id. Waves may share one.
    pub(super) fn declare_waves(&mut self, parent: &Element) {
        for child in &parent.children {
            match child.attribute("id").filter(|id| child.is("wave") && !self.scope.waves.has(&id.value)) {
                Some(id) => {
                    let counters = self.compiler.counters(id, ["killed", "escaped"], &mut self.scope.script);
                    self.scope.waves.insert(&id.value, self.report.ok(counters));
                }
                None if child.is("timeline") || child.is("repeat") => self.declare_waves(child),
                None => {}
            }
        }
    }

    fn wave_path(&mut self, element: &Element) -> Option<Id<Path>> {
        match (element.attribute("path"), self.only_child(element, &["path"])) {
            (None, None) => Some(
                self.parts
                    .paths
                    .add(Path::plain(self.tuning.defaults.path.start, element.attribute("ground").is_some())),
            ),
            (None, Some(path)) => self.path(path),
            (Some(id), None) => self.scope.paths.find(id, self.report),
            (Some(_), Some(path)) => {
                self.report.add(
                    path.error("the wave names a path already").hint("keep the attribute or the element"),
                );
                None
            }
        }
    }
}
