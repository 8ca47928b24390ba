//! Groups of enemies that fly one path.

use super::enemy::drops;
use super::loader::Loader;
use super::values::{params, positive, time};
use super::{EnemyKind, Id, ItemKind, Path, defaults};
use crate::math::{Vec2, vec2};
use crate::pattern::Formula;
use crate::source::{Element, Report, Span};

pub struct Wave {
    pub enemy: Id<EnemyKind>,
    pub path: Id<Path>,
    pub count: Formula,
    /// Frames between two members.
    pub every: Formula,
    pub mirror: Mirror,
    pub layout: Layout,
    pub offset: Vec2,
    /// Added to the offset for each further member.
    pub shift: Vec2,
    /// Each member is also offset at random, by up to this much either way.
    pub scatter: Vec2,
    pub after: u32,
    /// How many times the whole group comes.
    pub rounds: u32,
    /// Frames from the start of one round to the next. Without it, a second after the last member.
    pub interval: Option<u32>,
    /// These replace the enemy's own drops, and the parameters of its attacks.
    pub drops: Option<Vec<ItemKind>>,
    pub params: Vec<Formula>,
    pub span: Span,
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

    fn read(element: &Element, usual: &defaults::Wave, report: &mut Report) -> Self {
        let spacing = element.get("spacing", report).unwrap_or(usual.spacing);
        let radius = positive(element, "radius", report).unwrap_or(usual.radius);
        let ring = Self::Ring { radius, spin: element.get("spin", report).unwrap_or(0.0) };
        let names = [
            ("file", Self::File),
            ("line", Self::Line { spacing }),
            ("v", Self::V { spacing, depth: usual.v_depth }),
            ("ring", ring),
        ];
        element.keyword("layout", &names, report).unwrap_or(Self::File)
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
        let layout = Layout::read(element, usual, self.report);
        let usual_gap = if layout == Layout::File { usual.every } else { 0 };
        let count = self.amount(element, "count", 1.0, limits.most_in_wave.get());
        let every = self.amount(element, "every", usual_gap.into(), limits.longest_gap.get());
        let report = &mut *self.report;
        let wave = Wave {
            count,
            every,
            mirror: element.keyword("mirror", &mirrors, report).unwrap_or_default(),
            layout,
            span: element.span.clone(),
            offset: element.get("offset", report).unwrap_or_default(),
            shift: element.get("shift", report).unwrap_or_default(),
            scatter: element.get("scatter", report).unwrap_or_default(),
            after: time(element, "after", report).unwrap_or(0),
            rounds: element.get("repeat", report).unwrap_or(1),
            interval: time(element, "interval", report).map(|frames| frames.max(1)),
            drops: drops(element, report),
            params: params(element, report),
            enemy: self.scope.enemies.find(element.required_attribute("enemy", report)?, report)?,
            path: path?,
        };
        self.check_enemy_params(wave.enemy, &wave.params);
        Some(self.parts.waves.add(wave))
    }

    fn wave_path(&mut self, element: &Element) -> Option<Id<Path>> {
        match (element.attribute("path"), self.only_child(element, &["path"])) {
            (None, None) => Some(self.parts.paths.add(Path::straight_down(self.tuning.defaults.path.start))),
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
