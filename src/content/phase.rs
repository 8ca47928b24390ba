//! One bar of a boss's health, with its patterns and its movement.

use super::drops::drops;
use super::loader::Loader;
use super::numbers::{fixed, fixed_point};
use super::values::{flag, label, name_seed};
use super::{AssetName, Attack, Difficulties, Familiar, Id, ItemKind, Path, Tuning};
use crate::files::AssetKind;
use crate::pattern::{Assignment, Formula, PatternId, Point, Repeat};
use crate::source::{Attribute, Element, Span};

const MOST_PHASES: usize = 1000;

pub struct Phase {
    /// What records know it by. It is its spell or its name, unless the file says otherwise.
    pub id: Option<String>,
    /// A spell has a banner, a backdrop and a bonus.
    pub spell: Option<String>,
    /// What reports call a plain phase.
    pub name: Option<String>,
    pub hp: Formula,
    pub frames: Formula,
    /// The boss cannot be hurt, and lasting to the end wins.
    pub survival: bool,
    /// Where the boss goes before the phase begins, unless it flies a path.
    pub home: Point,
    pub movement: Movement,
    pub variables: Vec<Assignment>,
    /// For every attack that has none of its own.
    pub params: Vec<Formula>,
    pub attacks: Vec<Attack>,
    pub familiars: Vec<Id<Familiar>>,
    /// These replace the boss's own for this phase.
    pub sprite: Option<AssetName>,
    pub backdrop: Option<AssetName>,
    pub bonus: Option<Formula>,
    pub drops: Vec<ItemKind>,
    pub difficulties: Difficulties,
    /// It is left out unless this holds when its turn comes.
    pub condition: Option<Formula>,
    pub span: Span,
    /// Picks its random numbers. A phase with an id keeps them wherever it is moved.
    pub stream: u64,
}

pub enum Movement {
    Still,
    /// Rests, then glides to each point in turn, round and round.
    Glide {
        points: Vec<Point>,
        frames: Formula,
        rest: Formula,
    },
    /// Rests, then glides to a random point within `range` of home.
    Wander {
        range: Point,
        frames: Formula,
        rest: Formula,
    },
    /// Keeps above the ship, within `range` of home.
    Follow {
        speed: Formula,
        range: Formula,
    },
    /// Starts again at its end, if it ends where it began. After a dive it glides back there first.
    Path(Id<Path>),
}

impl Phase {
    /// How a bare pattern plays.
    pub(super) fn bare(pattern: PatternId, span: &Span, tuning: &Tuning) -> Self {
        let usual = &tuning.defaults.phase;
        let repeat =
            if tuning.patterns.bare_waits_for_bullets { Repeat::LoopAfterBullets } else { Repeat::Loop };
        Self {
            id: None,
            spell: None,
            name: None,
            hp: Formula::constant(1.0),
            frames: fixed(usual.frames),
            survival: true,
            home: fixed_point(usual.at),
            variables: Vec::new(),
            params: Vec::new(),
            condition: None,
            span: span.clone(),
            movement: Movement::Still,
            attacks: vec![Attack::plain(pattern, repeat, span)],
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
        // What the stage says wins over the phase's own file, and is read among the stage's names.
        let names = self.scope.script.clone();
        root.attributes.retain(|own| element.attribute(&own.name).is_none());
        root.attributes.extend(element.attributes.iter().filter(|given| given.name != "src").cloned());
        let outer = self.outer_names.replace((element.span.clone(), names));
        let phase = self.within(&file.name, |loader| loader.phase(&root));
        self.outer_names = outer;
        phase
    }

    fn phase_in_place(&mut self, element: &Element, pattern_file: Option<&Attribute>) -> Option<Id<Phase>> {
        let outer = self.scope.clone();
        self.scope.script = outer.script.inner();
        let condition = self.condition(element);
        let phase = self.with_spawns(|loader| loader.read_phase(element, pattern_file));
        let variables = std::mem::replace(&mut self.scope, outer).script.into_declared();
        Some(self.parts.phases.add(Phase { variables, condition, ..phase? }))
    }

    fn read_phase(&mut self, element: &Element, pattern_file: Option<&Attribute>) -> Option<Phase> {
        self.define(element);
        let params = self.params(element);
        let (attacks, familiars) =
            (self.phase_attacks(element, pattern_file, &params), self.familiars(element));
        let movement = self.movement(element)?;
        let (spell, name) = (label(element, "spell"), label(element, "name"));
        let id = label(element, "id").or_else(|| spell.clone()).or_else(|| name.clone());
        let usual = &self.tuning.defaults.phase;
        let usual_drops = if spell.is_some() { &self.tuning.defaults.spell.drop } else { &usual.drop };
        self.stage_phases += 1;
        Some(Phase {
            stream: id.as_deref().map_or(self.stage_phases, name_seed),
            id,
            spell,
            name,
            hp: self.health(element, usual.hp),
            frames: self.duration(element).unwrap_or(fixed(usual.frames)),
            survival: flag(element, "survival", self.report),
            home: self.point(element, "at").unwrap_or(fixed_point(usual.at)),
            movement,
            variables: Vec::new(),
            params,
            attacks,
            familiars,
            sprite: self.asset(element, "sprite", AssetKind::Sprite),
            backdrop: self.asset(element, "backdrop", AssetKind::Background),
            bonus: self.whole(element, "bonus"),
            drops: drops(element, self.report).unwrap_or_else(|| usual_drops.0.clone()),
            difficulties: element.get("difficulty", self.report).unwrap_or_default(),
            condition: None,
            span: element.span.clone(),
        })
    }

    fn phase_attacks(
        &mut self,
        element: &Element,
        pattern_file: Option<&Attribute>,
        shared: &[Formula],
    ) -> Vec<Attack> {
        let named = element.attribute("pattern").and_then(|id| self.scope.patterns.find(id, self.report));
        let from_file = pattern_file.and_then(|src| self.pattern_file(src));
        let mut attacks = named
            .into_iter()
            .chain(from_file)
            .map(|id| Attack::plain(id, Repeat::Loop, &element.span))
            .collect();
        self.add_attacks(element, Repeat::Loop, &mut attacks);
        for attack in &attacks {
            let params = if attack.params.is_empty() { shared } else { &attack.params };
            self.compiler.check_params(attack.pattern, params, &attack.span, self.report);
        }
        attacks
    }

    fn movement(&mut self, phase: &Element) -> Option<Movement> {
        let (wander, follow) = (&self.tuning.defaults.wander, &self.tuning.defaults.follow);
        let (usual_range, usual_frames, usual_rest) =
            (fixed_point(wander.range), fixed(wander.frames), fixed(wander.rest));
        let Some(element) = self.only_child(phase, &["still", "glide", "wander", "follow", "path"]) else {
            return Some(Movement::Wander { range: usual_range, frames: usual_frames, rest: usual_rest });
        };
        if element.is("path") {
            return self.path(element).map(Movement::Path);
        }
        let (frames, rest) = (self.duration(element).unwrap_or(usual_frames), self.whole(element, "rest"));
        Some(match element.name.as_str() {
            "glide" => {
                let to = element.required_attribute("to", self.report)?;
                Movement::Glide {
                    points: self.points(&to.value, &to.span)?,
                    frames,
                    rest: rest.unwrap_or_default(),
                }
            }
            "wander" => {
                let range = self.point(element, "range").unwrap_or(usual_range);
                Movement::Wander { range, frames, rest: rest.unwrap_or(usual_rest) }
            }
            "follow" => Movement::Follow {
                speed: self.positive(element, "speed").unwrap_or(fixed(follow.speed)),
                range: self.positive(element, "range").unwrap_or(fixed(follow.range)),
            },
            _ => Movement::Still,
        })
    }
}
