//! One bar of a boss's health, with its patterns and its movement.

use super::enemy::{drops, health};
use super::loader::Loader;
use super::values::{duration, flag, label, name_seed, params, positive, time};
use super::{AssetName, Attack, Difficulties, Familiar, Id, ItemKind, Path};
use crate::files::AssetKind;
use crate::math::{FRAMES_PER_SECOND, Vec2, vec2};
use crate::pattern::{Formula, PatternId, Repeat};
use crate::source::{Attribute, Element};

const BOSS_HOME: Vec2 = vec2(192.0, 112.0);
const USUAL_FRAMES: u32 = 30 * FRAMES_PER_SECOND;
const MOST_PHASES: usize = 1000;

pub struct Phase {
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
    /// Picks its random numbers. A named phase keeps them wherever it is moved.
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
    /// Starts again at its end, if it ends where it began.
    Path(Id<Path>),
}

impl Phase {
    /// How a bare pattern plays.
    pub(super) fn bare(pattern: PatternId) -> Self {
        Self {
            spell: None,
            name: None,
            hp: Formula::constant(1.0),
            frames: USUAL_FRAMES,
            survival: true,
            home: BOSS_HOME,
            movement: Movement::Still,
            attacks: vec![Attack::plain(pattern, Repeat::Loop)],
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
        let usual_drops =
            [[ItemKind::Power; 4], [ItemKind::Point; 4]].concat().repeat(if spell.is_some() { 2 } else { 1 });
        self.stage_phases += 1;
        let phase = Phase {
            stream: spell.as_ref().or(name.as_ref()).map_or(self.stage_phases, |name| name_seed(name)),
            spell,
            name,
            hp: health(element, 500.0, self.report),
            frames: duration(element, self.report).unwrap_or(USUAL_FRAMES).max(1),
            survival: flag(element, "survival", self.report),
            home: path_start.or(element.get("at", self.report)).unwrap_or(BOSS_HOME),
            movement,
            attacks,
            familiars,
            sprite: self.asset(element, "sprite", AssetKind::Sprite),
            backdrop: self.asset(element, "backdrop", AssetKind::Background),
            bonus: element.get("bonus", self.report),
            drops: drops(element, self.report).unwrap_or(usual_drops),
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
        attacks
    }

    fn movement(&mut self, phase: &Element) -> Option<Movement> {
        const RANGE: Vec2 = vec2(64.0, 20.0);
        const GLIDE_FRAMES: u32 = 70;
        const REST: u32 = 140;
        let Some(element) = self.only_child(phase, &["still", "glide", "wander", "follow", "path"]) else {
            return Some(Movement::Wander { range: RANGE, frames: GLIDE_FRAMES, rest: REST });
        };
        let report = &mut *self.report;
        let frames = duration(element, report).unwrap_or(GLIDE_FRAMES).max(1);
        let rest = time(element, "rest", report);
        Some(match element.name.as_str() {
            "glide" => {
                Movement::Glide { points: element.require("to", report)?, frames, rest: rest.unwrap_or(0) }
            }
            "wander" => {
                let range = element.get("range", report).unwrap_or(RANGE);
                Movement::Wander { range, frames, rest: rest.unwrap_or(REST) }
            }
            "follow" => Movement::Follow {
                speed: positive(element, "speed", report).unwrap_or(0.8),
                range: positive(element, "range", report).unwrap_or(140.0),
            },
            "path" => Movement::Path(self.path(element)?),
            _ => Movement::Still,
        })
    }
}
