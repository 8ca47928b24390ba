//! Kinds of enemy.

use super::drops::drops;
use super::loader::Loader;
use super::numbers::fixed;
use super::values::flag;
use super::{AssetName, Attack, Familiar, Id, ItemKind};
use crate::files::AssetKind;
use crate::pattern::{Assignment, Formula, Point, Repeat};
use crate::source::Element;

const MOST_HITBOXES: usize = 16;

pub struct EnemyKind {
    pub id: String,
    pub sprite: AssetName,
    pub scale: Formula,
    pub hp: Formula,
    /// The radius within which shots hit it. The ship is hurt only well inside that.
    pub size: Formula,
    pub hitboxes: Vec<Hitbox>,
    pub score: Formula,
    pub drops: Vec<ItemKind>,
    /// A particle system. Without one, the view picks by size.
    pub explosion: Option<AssetName>,
    /// Its death turns its bullets into score.
    pub cancels: bool,
    /// It does not fire off screen, or this near to the ship.
    pub hold_fire: Option<Formula>,
    /// At this age it bursts by itself, for no score or drops.
    pub fuse: Option<Formula>,
    pub turns: Turns,
    pub invulnerable: bool,
    pub harmless: bool,
    /// Enemies within this radius cannot be hurt, unless they have a shield of their own.
    pub shield: Option<Formula>,
    /// Each enemy has its own.
    pub variables: Vec<Assignment>,
    pub attacks: Vec<Attack>,
    pub familiars: Vec<Id<Familiar>>,
}

/// A further circle of a large hull.
pub struct Hitbox {
    pub at: Point,
    pub size: Formula,
}

/// What an enemy faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turns {
    #[default]
    No,
    AlongFlight,
    TowardShip,
}

impl Loader<'_> {
    /// The health of an enemy or a phase.
    pub(super) fn health(&mut self, element: &Element, default: f64) -> Formula {
        self.amount(element, "hp", default, 1_000_000_000)
    }

    pub(super) fn enemy(&mut self, element: &Element, id: &str) -> Id<EnemyKind> {
        let inner = self.scope.script.in_enemy();
        let outer = std::mem::replace(&mut self.scope.script, inner);
        self.compiler.declare(element, &mut self.scope.script, self.report);
        let mut attacks = Vec::new();
        self.add_attacks(element, Repeat::Once, &mut attacks);
        let usual = &self.tuning.defaults.enemy;
        let flags = ["false", "no", "0"].map(|word| (word, Turns::No));
        let turns = [["true", "yes", "1"].map(|word| (word, Turns::AlongFlight)), flags].concat();
        let turns = element
            .keyword("turns", &[&[("aim", Turns::TowardShip)], &turns[..]].concat(), self.report)
            .unwrap_or_default();
        let usual_sprite = if turns == Turns::TowardShip { "turret" } else { "scout" };
        let enemy = EnemyKind {
            id: id.to_owned(),
            sprite: self.asset(element, "sprite", AssetKind::Sprite).unwrap_or_else(|| usual_sprite.into()),
            scale: self.positive(element, "scale").unwrap_or(fixed(1)),
            hp: self.health(element, usual.hp),
            size: self.positive(element, "size").unwrap_or(fixed(usual.size)),
            hitboxes: self.hitboxes(element),
            score: self.whole(element, "score").unwrap_or(fixed(usual.score)),
            drops: drops(element, self.report).unwrap_or_else(|| usual.drop.0.clone()),
            explosion: self.asset(element, "explosion", AssetKind::Particles),
            cancels: flag(element, "cancel", self.report),
            hold_fire: self.number(element, "hold-fire"),
            fuse: self.whole(element, "fuse"),
            turns,
            invulnerable: flag(element, "invulnerable", self.report),
            harmless: flag(element, "harmless", self.report),
            shield: self.positive(element, "shield"),
            attacks,
            familiars: self.familiars(element),
            variables: std::mem::replace(&mut self.scope.script, outer).into_declared(),
        };
        self.parts.enemies.add(enemy)
    }

    pub(super) fn hitboxes(&mut self, owner: &Element) -> Vec<Hitbox> {
        if let Some(extra) = owner.children_named("hitbox").nth(MOST_HITBOXES) {
            self.report.add(extra.error(format!("<{}> takes at most {MOST_HITBOXES} hitboxes", owner.name)));
        }
        let hitboxes = owner.children_named("hitbox").filter_map(|element| {
            element.required_attribute("size", self.report);
            Some(Hitbox {
                at: self.point(element, "at").unwrap_or_default(),
                size: self.positive(element, "size")?,
            })
        });
        hitboxes.collect()
    }
}
