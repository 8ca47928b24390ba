//! Patterns, and when an enemy or a boss runs them.

use super::loader::Loader;
use super::values::flag;
use super::{Difficulties, EnemyKind, Id};
use crate::pattern::{Formula, PatternId, Point, Repeat};
use crate::source::{Element, Span};

const MOST_ATTACKS: usize = 12;

pub struct Attack {
    pub pattern: PatternId,
    pub params: Vec<Formula>,
    pub trigger: Trigger,
    /// How long it may run.
    pub frames: Option<Formula>,
    /// It runs only while this holds.
    pub condition: Option<Formula>,
    pub repeat: Repeat,
    pub offset: Point,
    pub mirrored: bool,
    /// Its top actions change speed or direction, and that moves its owner.
    pub steers_owner: bool,
    pub difficulties: Difficulties,
    pub span: Span,
}

pub enum Trigger {
    /// When its owner is this many frames old.
    After(Formula),
    Death,
}

/// What an attack's own motion moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Muzzle {
    Owner,
    Free,
}

impl Attack {
    pub(super) fn plain(pattern: PatternId, repeat: Repeat, span: &Span) -> Self {
        let (params, frames, condition, offset, mirrored, steers_owner, difficulties) = Default::default();
        let (trigger, span) = (Trigger::After(Formula::default()), span.clone());
        Self {
            pattern,
            params,
            trigger,
            frames,
            condition,
            repeat,
            offset,
            mirrored,
            steers_owner,
            difficulties,
            span,
        }
    }
}

impl Loader<'_> {
    /// Adds the attacks inside `owner`. A pattern with no id stands for an attack that runs it.
    pub(super) fn add_attacks(&mut self, owner: &Element, repeat: Repeat, attacks: &mut Vec<Attack>) {
        let muzzle = self.muzzle(owner).unwrap_or(self.tuning.defaults.attack.muzzle);
        attacks.iter_mut().for_each(|attack| self.attach(attack, muzzle));
        for child in &owner.children {
            let is_definition = owner.is("phase") && !child.is("bulletml") && child.attribute("id").is_some();
            let (attack, own_muzzle) = match child.name.as_str() {
                "attack" => (self.attack(child, owner, repeat), self.muzzle(child)),
                "shooter" | "bulletml" | "pattern" if !is_definition => {
                    (self.pattern(child).map(|pattern| Attack::plain(pattern, repeat, &child.span)), None)
                }
                _ => continue,
            };
            if let Some(mut attack) = attack {
                self.attach(&mut attack, own_muzzle.unwrap_or(muzzle));
                attacks.push(attack);
            }
        }
        if attacks.len() > MOST_ATTACKS {
            let problem = owner.error(format!("more than {MOST_ATTACKS} attacks"));
            self.report.add(problem.hint("one pattern can hold several top actions or shooters"));
        }
    }

    fn muzzle(&mut self, element: &Element) -> Option<Muzzle> {
        element.keyword("muzzle", &[("owner", Muzzle::Owner), ("free", Muzzle::Free)], self.report)
    }

    fn attach(&self, attack: &mut Attack, muzzle: Muzzle) {
        attack.steers_owner = muzzle == Muzzle::Owner
            && matches!(attack.trigger, Trigger::After(_))
            && self.compiler.steers(attack.pattern);
        // An owner flies on as it was steered, as a bullet does after its script.
        if attack.steers_owner && attack.repeat == Repeat::Once {
            attack.repeat = Repeat::Linger;
        }
    }

    /// Checks each attack against the parameters that it gets: those that are `given`, or else its own.
    pub(super) fn check_enemy_params(&mut self, enemy: Id<EnemyKind>, given: &[Formula], span: &Span) {
        for attack in &self.parts.enemies[enemy].attacks {
            let params = if given.is_empty() { &attack.params } else { given };
            self.compiler.check_params(attack.pattern, params, span, self.report);
        }
    }

    fn attack(&mut self, element: &Element, owner: &Element, usual_repeat: Repeat) -> Option<Attack> {
        let (pattern, after) = (self.pattern(element), self.whole(element, "after"));
        let is_on_death = element.keyword("on", &[("death", ())], self.report).is_some();
        if is_on_death && (after.is_some() || owner.is("phase")) {
            self.report.add(element.error("on=\"death\" is for an enemy's attack, and takes no `after`"));
        }
        let repeat =
            element.get("loop", self.report).map(|looping| if looping { Repeat::Loop } else { Repeat::Once });
        Some(Attack {
            params: self.params(element),
            trigger: if is_on_death { Trigger::Death } else { Trigger::After(after.unwrap_or_default()) },
            frames: self.whole(element, "for"),
            condition: self.condition(element),
            offset: self.point(element, "offset").unwrap_or_default(),
            mirrored: flag(element, "mirror", self.report),
            difficulties: element.get("difficulty", self.report).unwrap_or_default(),
            ..Attack::plain(pattern?, repeat.unwrap_or(usual_repeat), &element.span)
        })
    }
}
