//! Enemies that another brings: familiars, parts and spawns.

use super::loader::Loader;
use super::numbers::fixed;
use super::values::flag;
use super::{Difficulties, EnemyKind, Id, Path};
use crate::math::{Vec2, vec2};
use crate::pattern::{Formula, Numbers, Point, SpawnStep};
use crate::source::{Element, Span};

/// A group of enemies that stay with their owner.
pub struct Familiar {
    pub enemy: Id<EnemyKind>,
    pub count: Formula,
    pub after: Formula,
    /// It is fixed to its owner's hull from the start, turns with it, and explodes with it.
    pub is_part: bool,
    pub mirrored: bool,
    /// The owner cannot be hurt while one of these lives.
    pub shields: bool,
    /// Those that were shot down come back at this interval.
    pub respawn: Option<Formula>,
    pub params: Vec<Formula>,
    pub condition: Option<Formula>,
    pub difficulties: Difficulties,
    pub span: Span,
    offset: Point,
    radius: Formula,
    radius_y: Option<Formula>,
    angle: Formula,
    spin: Formula,
    lag: Formula,
}

/// Where familiars fly: evenly spaced on an ellipse that is centred `offset` from the owner.
#[derive(Clone, Copy, Debug)]
pub struct Tether {
    pub offset: Vec2,
    pub radius: Vec2,
    pub angle: f32,
    /// Degrees a frame.
    pub spin: f32,
    /// Roughly how many frames behind its place a familiar trails.
    pub lag: f32,
}

impl Familiar {
    pub fn tether(&self, numbers: &mut Numbers) -> Tether {
        let radius = numbers.float(&self.radius);
        Tether {
            offset: numbers.point(&self.offset),
            radius: vec2(radius, self.radius_y.as_ref().map_or(radius, |radius| numbers.float(radius))),
            angle: numbers.float(&self.angle),
            spin: numbers.float(&self.spin),
            lag: numbers.whole(&self.lag) as f32,
        }
    }
}

/// What a pattern's `<spawn>` launches.
pub struct Spawn {
    pub enemy: Id<EnemyKind>,
    pub path: Option<Id<Path>>,
    pub outlives_parent: bool,
    pub span: Span,
}

impl Loader<'_> {
    pub(super) fn familiars(&mut self, owner: &Element) -> Vec<Id<Familiar>> {
        let groups = owner.children.iter().filter(|child| child.is("familiar") || child.is("part"));
        groups.filter_map(|element| self.familiar(element)).collect()
    }

    fn familiar(&mut self, element: &Element) -> Option<Id<Familiar>> {
        let (usual, is_part) = (&self.tuning.defaults.familiar, element.is("part"));
        let offset = self.point(element, if is_part { "at" } else { "offset" });
        let usual_radius = if is_part || offset.is_some() { 0.0 } else { usual.radius };
        let familiar = Familiar {
            count: self.amount(element, "count", 1.0, self.tuning.enemies.most_familiars.get()),
            after: self.whole(element, "after").unwrap_or_default(),
            is_part,
            offset: offset.unwrap_or_default(),
            radius: self.number(element, "radius").unwrap_or(fixed(usual_radius)),
            radius_y: self.number(element, "radius-y"),
            angle: self.number(element, "angle").unwrap_or(fixed(usual.angle)),
            spin: self.number(element, "spin").unwrap_or_default(),
            lag: self.whole(element, "lag").unwrap_or_default(),
            span: element.span.clone(),
            mirrored: flag(element, "mirror", self.report),
            shields: flag(element, "shields", self.report),
            respawn: self.whole(element, "respawn"),
            params: self.params(element),
            condition: self.condition(element),
            difficulties: element.get("difficulty", self.report).unwrap_or_default(),
            enemy: self.scope.enemies.find(element.required_attribute("enemy", self.report)?, self.report)?,
        };
        self.check_enemy_params(familiar.enemy, &familiar.params, &element.span);
        Some(self.parts.familiars.add(familiar))
    }

    /// Reads something, and then looks up the names in its `<spawn>`s: they may name any enemy that it defines.
    pub(super) fn with_spawns<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.compiler.spawns().len();
        let result = read(self);
        for index in first..self.compiler.spawns().len() {
            if !self.parts.spawns.contains_key(&index) {
                let spawn = self.spawn(self.compiler.spawns()[index].clone());
                self.parts.spawns.insert(index, spawn);
            }
        }
        result
    }

    fn spawn(&mut self, step: SpawnStep) -> Option<Spawn> {
        let path = step.path.and_then(|id| self.scope.paths.find(&id, self.report));
        let (enemy, span) = (self.scope.enemies.find(&step.enemy, self.report)?, step.enemy.span);
        for attack in &self.parts.enemies[enemy].attacks {
            let passed = if step.params == 0 { attack.params.len() } else { step.params };
            self.compiler.check_param_count(attack.pattern, passed, &span, self.report);
        }
        Some(Spawn { enemy, path, outlives_parent: step.outlives_parent, span })
    }
}
