//! Patterns, and when an enemy or a boss runs them.

use super::loader::Loader;
use super::values::{flag, params, time};
use super::{Difficulties, EnemyKind, Id};
use crate::math::Vec2;
use crate::pattern::{Formula, PatternId, Repeat};
use crate::source::Element;

pub const MOST_ATTACKS: usize = 12;

pub struct Attack {
    pub pattern: PatternId,
    pub params: Vec<Formula>,
    pub trigger: Trigger,
    /// How long it may run.
    pub frames: Option<u32>,
    pub repeat: Repeat,
    pub offset: Vec2,
    pub mirrored: bool,
    pub difficulties: Difficulties,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// When its owner is this many frames old.
    After(u32),
    Death,
}

impl Attack {
    pub(super) fn plain(pattern: PatternId, repeat: Repeat) -> Self {
        let (params, frames, offset, mirrored, difficulties) = Default::default();
        Self { pattern, params, trigger: Trigger::After(0), frames, repeat, offset, mirrored, difficulties }
    }
}

impl Loader<'_> {
    /// Adds the attacks inside `owner`. A pattern with no id stands for an attack that runs it.
    pub(super) fn add_attacks(&mut self, owner: &Element, repeat: Repeat, attacks: &mut Vec<Attack>) {
        for child in &owner.children {
            let is_definition = owner.is("phase") && !child.is("bulletml") && child.attribute("id").is_some();
            attacks.extend(match child.name.as_str() {
                "attack" => self.attack(child, owner, repeat),
                "shooter" | "bulletml" | "pattern" if !is_definition => {
                    self.pattern(child).map(|pattern| Attack::plain(pattern, repeat))
                }
                _ => None,
            });
        }
        if attacks.len() > MOST_ATTACKS {
            let problem = owner.error(format!("more than {MOST_ATTACKS} attacks"));
            self.report.add(problem.hint("one pattern can hold several top actions or shooters"));
        }
    }

    /// Warns of the values in these attacks that their `params` push past a limit.
    pub(super) fn check_params(&mut self, attacks: &[Attack]) {
        for attack in attacks {
            self.compiler.check_params(attack.pattern, &attack.params, self.report);
        }
    }

    /// The same, for the `params` that a wave or a group of familiars gives its enemy.
    pub(super) fn check_enemy_params(&mut self, enemy: Id<EnemyKind>, params: &[Formula]) {
        for attack in &self.parts.enemies[enemy].attacks {
            self.compiler.check_params(attack.pattern, params, self.report);
        }
    }

    fn attack(&mut self, element: &Element, owner: &Element, usual_repeat: Repeat) -> Option<Attack> {
        let pattern = self.pattern(element);
        let report = &mut *self.report;
        let after = time(element, "after", report);
        let trigger = element.keyword("on", &[("death", Trigger::Death)], report);
        if trigger.is_some() && (after.is_some() || owner.is("phase")) {
            report.add(element.error("on=\"death\" is for an enemy's attack, and takes no `after`"));
        }
        let repeat =
            element.get("loop", report).map(|looping| if looping { Repeat::Loop } else { Repeat::Once });
        Some(Attack {
            params: params(element, report),
            trigger: trigger.unwrap_or(Trigger::After(after.unwrap_or(0))),
            frames: time(element, "for", report),
            repeat: repeat.unwrap_or(usual_repeat),
            offset: element.get("offset", report).unwrap_or_default(),
            mirrored: flag(element, "mirror", report),
            difficulties: element.get("difficulty", report).unwrap_or_default(),
            pattern: pattern?,
        })
    }
}
