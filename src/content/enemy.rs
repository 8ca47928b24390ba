//! Kinds of enemy, their familiars, and what they drop.

use super::loader::Loader;
use super::values::{flag, params, positive, time, words};
use super::{AssetName, Attack, Difficulties, Id};
use crate::files::AssetKind;
use crate::math::Vec2;
use crate::pattern::{Formula, Repeat};
use crate::source::{Diagnostic, Element, FromText, Report, Source, Span, keyword};

const MOST_DROPS: usize = 200;

pub struct EnemyKind {
    pub id: String,
    pub sprite: AssetName,
    pub scale: f32,
    pub hp: Formula,
    /// The radius within which shots hit it. The ship is hurt only well inside that.
    pub size: f32,
    pub score: u32,
    pub drops: Vec<ItemKind>,
    /// A particle system. Without one, the view picks by size.
    pub explosion: Option<AssetName>,
    /// Its death turns its bullets into score.
    pub cancels: bool,
    /// It does not fire off screen, or this near to the ship.
    pub hold_fire: Option<f32>,
    /// At this age it bursts by itself, for no score or drops.
    pub fuse: Option<u32>,
    /// Its sprite turns to face the way that it flies.
    pub turns: bool,
    pub invulnerable: bool,
    pub harmless: bool,
    /// Enemies within this radius cannot be hurt, unless they have a shield of their own.
    pub shield: Option<f32>,
    pub attacks: Vec<Attack>,
    pub familiars: Vec<Id<Familiar>>,
}

/// A group of enemies that stay with their owner.
pub struct Familiar {
    pub enemy: Id<EnemyKind>,
    pub count: Formula,
    pub after: u32,
    pub tether: Tether,
    pub mirrored: bool,
    /// The owner cannot be hurt while one of these lives.
    pub shields: bool,
    /// Those that were shot down come back at this interval.
    pub respawn: Option<u32>,
    pub params: Vec<Formula>,
    pub difficulties: Difficulties,
    pub span: Span,
}

/// Where familiars fly: evenly spaced on an ellipse that is centred `offset` from the owner.
pub struct Tether {
    pub offset: Vec2,
    pub radius: Vec2,
    pub angle: f32,
    /// Degrees a frame.
    pub spin: f32,
    /// Roughly how many frames behind its place a familiar trails.
    pub lag: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Power,
    BigPower,
    Point,
    Bomb,
    Life,
    /// What a cancelled bullet becomes.
    Stardust,
    /// What a caught bullet becomes. It was paid for at the catch.
    Star,
}

/// Items as `power point*3`, or `none`.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Drops(pub(super) Vec<ItemKind>);

impl TryFrom<String> for Drops {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::from_text(&text, &Source::new("", &text).span(0..text.len())).map_err(|problem| problem.message)
    }
}

impl FromText for Drops {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let names = [
            ("power", Some(ItemKind::Power)),
            ("big-power", Some(ItemKind::BigPower)),
            ("point", Some(ItemKind::Point)),
            ("bomb", Some(ItemKind::Bomb)),
            ("life", Some(ItemKind::Life)),
            ("none", None),
        ];
        let mut items = Vec::new();
        for word in words(&text.split('*').map(str::trim).collect::<Vec<_>>().join("*")) {
            let (name, count) = word.split_once('*').unwrap_or((word, "1"));
            let (kind, count) = (keyword(name, span, &names)?, u32::from_text(count, span)? as usize);
            if items.len() + count > MOST_DROPS {
                return Err(Diagnostic::error(span, format!("more than {MOST_DROPS} items")));
            }
            items.extend(std::iter::repeat_n(kind, count).flatten());
        }
        Ok(Self(items))
    }
}

pub(super) fn drops(element: &Element, report: &mut Report) -> Option<Vec<ItemKind>> {
    element.get("drop", report).map(|Drops(items)| items)
}

impl Loader<'_> {
    /// The health of an enemy or a phase.
    pub(super) fn health(&mut self, element: &Element, default: f64) -> Formula {
        self.amount(element, "hp", default, 1_000_000_000)
    }

    pub(super) fn enemy(&mut self, element: &Element, id: &str) -> Id<EnemyKind> {
        let mut attacks = Vec::new();
        self.add_attacks(element, Repeat::Once, &mut attacks);
        let usual = &self.tuning.defaults.enemy;
        let enemy = EnemyKind {
            id: id.to_owned(),
            sprite: self.asset(element, "sprite", AssetKind::Sprite).unwrap_or_else(|| "scout".into()),
            scale: positive(element, "scale", self.report).unwrap_or(1.0),
            hp: self.health(element, usual.hp),
            size: positive(element, "size", self.report).unwrap_or(usual.size),
            score: element.get("score", self.report).unwrap_or(usual.score),
            drops: drops(element, self.report).unwrap_or_else(|| usual.drop.0.clone()),
            explosion: self.asset(element, "explosion", AssetKind::Particles),
            cancels: flag(element, "cancel", self.report),
            hold_fire: element.get("hold-fire", self.report),
            fuse: time(element, "fuse", self.report),
            turns: flag(element, "turns", self.report),
            invulnerable: flag(element, "invulnerable", self.report),
            harmless: flag(element, "harmless", self.report),
            shield: positive(element, "shield", self.report),
            attacks,
            familiars: self.familiars(element),
        };
        self.check_params(&enemy.attacks);
        self.parts.enemies.add(enemy)
    }

    pub(super) fn familiars(&mut self, owner: &Element) -> Vec<Id<Familiar>> {
        owner.children_named("familiar").filter_map(|element| self.familiar(element)).collect()
    }

    fn familiar(&mut self, element: &Element) -> Option<Id<Familiar>> {
        let count = self.amount(element, "count", 1.0, self.tuning.enemies.most_familiars.get());
        let (usual, report) = (&self.tuning.defaults.familiar, &mut *self.report);
        let offset = element.get("offset", report);
        let radius =
            element.get("radius", report).unwrap_or(if offset.is_some() { 0.0 } else { usual.radius });
        let tether = Tether {
            offset: offset.unwrap_or_default(),
            radius: Vec2 { x: radius, y: element.get("radius-y", report).unwrap_or(radius) },
            angle: element.get("angle", report).unwrap_or(usual.angle),
            spin: element.get("spin", report).unwrap_or(0.0),
            lag: time(element, "lag", report).unwrap_or(0) as f32,
        };
        let familiar = Familiar {
            count,
            after: time(element, "after", report).unwrap_or(0),
            tether,
            span: element.span.clone(),
            mirrored: flag(element, "mirror", report),
            shields: flag(element, "shields", report),
            respawn: time(element, "respawn", report).map(|frames| frames.max(1)),
            params: params(element, report),
            difficulties: element.get("difficulty", report).unwrap_or_default(),
            enemy: self.scope.enemies.find(element.required_attribute("enemy", report)?, report)?,
        };
        self.check_enemy_params(familiar.enemy, &familiar.params);
        Some(self.parts.familiars.add(familiar))
    }
}
