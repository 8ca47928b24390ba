//! One bar of a boss's health, with its patterns and its movement.

use super::enemy::drops;
use super::loader::Loader;
use super::values::{duration, flag, label, name_seed, params, positive, time};
use super::{AssetName, Attack, Difficulties, Familiar, Id, ItemKind, Path, Tuning};
use crate::files::AssetKind;
use crate::math::Vec2;
use crate::pattern::{Formula, PatternId, Repeat};
use crate::source::{Attribute, Element};

const MOST_PHASES: usize = 1000;

pub struct Phase {
    /// What records know it by. It is its spell or its name, unless the file says otherwise.
    pub id: Option<String>,
    /// A spell has a banner, a backdrop and a bonus.
    pub spell: Option<String>,
    /// What reports call a plain phase.
    pub name: Option<String>,
    pub hp: Formula,
    pub frames: u32,
    /// The boss cannot be hurt, and lasting to the end wins.
    pub survival: bool,
    /// Where the boss goes before the phase begins.
    pub home: Vec2,
    pub movement: Movement,
    pub attacks: Vec<Attack>,
    pub familiars: Vec<Id<Familiar>>,
    /// These replace the boss's own for this phase.
    pub sprite: Option<AssetName>,
    pub backdrop: Option<AssetName>,
    pub bonus: Option<u32>,
    pub drops: Vec<ItemKind>,
    pub difficulties: Difficulties,
    /// Picks its random numbers. A phase with an id keeps them wherever it is moved.
    pub stream: u64,
}

pub enum Movement {
    Still,
    /// Rests, then glides to each point in turn, round and round.
    Glide {
        points: Vec<Vec2>,
        frames: u32,
        rest: u32,
    },
    /// Rests, then glides to a random point within `range` of home.
    Wander {
        range: Vec2,
        frames: u32,
        rest: u32,
    },
    /// Keeps above the ship, within `range` of home.
    Follow {
        speed: f32,
        range: f32,
    },
    /// Starts again at its end, if it ends where it began. After a dive it glides back there first.
    Path(Id<Path>),
}

impl Phase {
    /// How a bare pattern plays.
    pub(super) fn bare(pattern: PatternId, tuning: &Tuning) -> Self {
        let usual = &tuning.defaults.phase;
        let repeat =
            if tuning.patterns.bare_waits_for_bullets { Repeat::LoopAfterBullets } else { Repeat::Loop };
        Self {
            id: None,
            spell: None,
            name: None,
            hp: Formula::constant(1.0),
            frames: usual.frames.max(1),
            survival: true,
            home: usual.at,
            movement: Movement::Still,
            attacks: vec![Attack::plain(pattern, repeat)],
            familiars: Vec::new(),
            sprite: None,
            backdrop: None,
            bonus: None,
            drops: Vec::new(),
            difficulties: Difficulties::default(),
            stream: 0,
        }
    }
}

impl Loader<'_> {
    pub(super) fn phase(&mut self, element: &Element) -> Option<Id<Phase>> {
        if self.parts.phases.iter().len() == MOST_PHASES {
            self.report.add(element.error(format!("more than {MOST_PHASES} phases")));
            return None;
        }
        let Some(src) = element.attribute("src") else { return self.phase_in_place(element, None) };
        let file = self.follow(src)?;
        let mut root = self.root(&file)?;
        if !root.is("phase") {
            return self.phase_in_place(element, Some(src));
        }
        if let Some(child) = element.children.first() {
            self.report
                .add(child.error("this phase is read from its own file").hint("move this element there"));
        }
        // What the stage says wins over the phase's own file.
        root.attributes.splice(0..0, element.attributes.iter().filter(|given| given.name != "src").cloned());
        self.within(&file.name, |loader| loader.phase(&root))
    }

    fn phase_in_place(&mut self, element: &Element, pattern_file: Option<&Attribute>) -> Option<Id<Phase>> {
        let outer = self.scope.clone();
        self.define(element);
        let (attacks, familiars) = (self.phase_attacks(element, pattern_file), self.familiars(element));
        self.scope = outer;

        let movement = self.movement(element)?;
        let path_start =
            if let Movement::Path(path) = movement { Some(self.parts.paths[path].start) } else { None };
        let (spell, name) = (label(element, "spell"), label(element, "name"));
        let id = label(element, "id").or_else(|| spell.clone()).or_else(|| name.clone());
        let usual = &self.tuning.defaults.phase;
        let usual_drops = if spell.is_some() { &self.tuning.defaults.spell.drop } else { &usual.drop };
        self.stage_phases += 1;
        let phase = Phase {
            stream: id.as_deref().map_or(self.stage_phases, name_seed),
            id,
            spell,
            name,
            hp: self.health(element, usual.hp),
            frames: duration(element, self.report).unwrap_or(usual.frames).max(1),
            survival: flag(element, "survival", self.report),
            home: path_start.or(element.get("at", self.report)).unwrap_or(usual.at),
            movement,
            attacks,
            familiars,
            sprite: self.asset(element, "sprite", AssetKind::Sprite),
            backdrop: self.asset(element, "backdrop", AssetKind::Background),
            bonus: element.get("bonus", self.report),
            drops: drops(element, self.report).unwrap_or_else(|| usual_drops.0.clone()),
            difficulties: element.get("difficulty", self.report).unwrap_or_default(),
        };
        Some(self.parts.phases.add(phase))
    }

    fn phase_attacks(&mut self, element: &Element, pattern_file: Option<&Attribute>) -> Vec<Attack> {
        let named = element.attribute("pattern").and_then(|id| self.scope.patterns.find(id, self.report));
        let from_file = pattern_file.and_then(|src| self.pattern_file(src));
        let shared = params(element, self.report);
        let mut attacks =
            named.into_iter().chain(from_file).map(|id| Attack::plain(id, Repeat::Loop)).collect();
        self.add_attacks(element, Repeat::Loop, &mut attacks);
        for attack in attacks.iter_mut().filter(|attack| attack.params.is_empty()) {
            attack.params.clone_from(&shared);
        }
        self.check_params(&attacks);
        attacks
    }

    fn movement(&mut self, phase: &Element) -> Option<Movement> {
        let (wander, follow) = (&self.tuning.defaults.wander, &self.tuning.defaults.follow);
        let Some(element) = self.only_child(phase, &["still", "glide", "wander", "follow", "path"]) else {
            return Some(Movement::Wander {
                range: wander.range,
                frames: wander.frames.max(1),
                rest: wander.rest,
            });
        };
        let report = &mut *self.report;
        let frames = duration(element, report).unwrap_or(wander.frames).max(1);
        let rest = time(element, "rest", report);
        Some(match element.name.as_str() {
            "glide" => {
                Movement::Glide { points: element.require("to", report)?, frames, rest: rest.unwrap_or(0) }
            }
            "wander" => {
                let range = element.get("range", report).unwrap_or(wander.range);
                Movement::Wander { range, frames, rest: rest.unwrap_or(wander.rest) }
            }
            "follow" => Movement::Follow {
                speed: positive(element, "speed", report).unwrap_or(follow.speed),
                range: positive(element, "range", report).unwrap_or(follow.range),
            },
            "path" => Movement::Path(self.path(element)?),
            _ => Movement::Still,
        })
    }
}
