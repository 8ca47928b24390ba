use super::drops::drops;
use super::loader::Loader;
use super::numbers::fixed;
use super::values::label;
use super::{AssetName, Defaults, Difficulties, Hitbox, Id, ItemKind, Line, Phase, Shake};
use crate::files::AssetKind;
use crate::pattern::{Assignment, Formula};
use crate::source::Element;

pub struct Boss {
    /// What records know it by. It is its name, unless the file says otherwise.
    pub id: String,
    pub name: String,
    pub title: Option<String>,
    pub role: BossRole,
    pub fate: BossFate,
    pub sprite: AssetName,
    pub portrait: Option<AssetName>,
    pub scale: Formula,
    /// The radius within which shots hit it. The ship is hurt only well inside that.
    pub size: Formula,
    pub hitboxes: Vec<Hitbox>,
    /// Without any, the stage's plays on.
    pub music: Option<AssetName>,
    /// The background of its spells.
    pub backdrop: AssetName,
    pub score: Formula,
    pub drops: Vec<ItemKind>,
    pub variables: Vec<Assignment>,
    pub phases: Vec<Id<Phase>>,
    pub interludes: Vec<Interlude>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossRole {
    Boss,
    /// It flies off if its last phase runs out of time.
    Midboss,
    /// The stand-in that fires a bare pattern, with no entrance and no exit.
    Emitter,
}

/// How a beaten boss is seen to go. The rules are the same for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossFate {
    Destroyed,
    /// It fades into light.
    Spared,
}

/// Something that happens between a boss's phases.
pub struct Interlude {
    pub kind: InterludeKind,
    /// How many of the boss's phases come before it.
    pub after_phases: usize,
    pub difficulties: Difficulties,
    pub condition: Option<Formula>,
}

pub enum InterludeKind {
    Say(Line),
    Music(AssetName),
    Shake(Shake),
}

impl Boss {
    pub(super) fn plain(name: &str, role: BossRole, phases: Vec<Id<Phase>>, defaults: &Defaults) -> Self {
        let usual = if role == BossRole::Boss { &defaults.boss } else { &defaults.midboss };
        Self {
            id: name.to_owned(),
            name: name.to_owned(),
            title: None,
            role,
            fate: BossFate::Destroyed,
            sprite: "warden".into(),
            portrait: None,
            scale: fixed(if role == BossRole::Emitter { 0.6_f32 } else { 1.0 }),
            size: fixed(usual.size),
            hitboxes: Vec::new(),
            music: (role != BossRole::Midboss).then(|| "boss1".into()),
            backdrop: "lantern-harbour-spell".into(),
            score: fixed(usual.score),
            drops: Vec::new(),
            variables: Vec::new(),
            phases,
            interludes: Vec::new(),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.interludes.iter().filter_map(|interlude| match &interlude.kind {
            InterludeKind::Say(line) => Some(line),
            _ => None,
        })
    }
}

impl Loader<'_> {
    pub(super) fn boss(&mut self, element: &Element) -> Id<Boss> {
        let inner = self.scope.script.inner();
        let outer = std::mem::replace(&mut self.scope.script, inner);
        self.compiler.declare(element, &mut self.scope.script, self.report);
        let (mut phases, mut interludes) = (Vec::new(), Vec::new());
        for child in &element.children {
            if child.is("phase") {
                phases.extend(self.phase(child));
            } else if let Some(kind) = self.interlude(child, element) {
                let difficulties = child.get("difficulty", self.report).unwrap_or_default();
                interludes.push(Interlude {
                    kind,
                    after_phases: phases.len(),
                    difficulties,
                    condition: self.condition(child),
                });
            }
        }
        if element.children_named("phase").next().is_none() {
            self.report
                .add(element.error("the boss has no phase").hint("add <phase pattern=\"...\"/> inside it"));
        }
        let role = if element.is("midboss") { BossRole::Midboss } else { BossRole::Boss };
        let name = label(element, "name").unwrap_or_else(|| "The Warden".to_owned());
        let plain = Boss::plain(&name, role, phases, &self.tuning.defaults);
        let boss = Boss {
            id: label(element, "id").unwrap_or(plain.id),
            title: label(element, "title"),
            fate: element
                .keyword(
                    "fate",
                    &[("destroyed", BossFate::Destroyed), ("spared", BossFate::Spared)],
                    self.report,
                )
                .unwrap_or(plain.fate),
            sprite: self.asset(element, "sprite", AssetKind::Sprite).unwrap_or(plain.sprite),
            portrait: self.asset(element, "portrait", AssetKind::Sprite),
            scale: self.positive(element, "scale").unwrap_or(plain.scale),
            size: self.positive(element, "size").unwrap_or(plain.size),
            hitboxes: self.hitboxes(element),
            music: self.asset(element, "music", AssetKind::Music).or(plain.music),
            backdrop: self.asset(element, "backdrop", AssetKind::Background).unwrap_or(plain.backdrop),
            score: self.whole(element, "score").unwrap_or(plain.score),
            drops: drops(element, self.report).unwrap_or(plain.drops),
            variables: std::mem::replace(&mut self.scope.script, outer).into_declared(),
            interludes,
            ..plain
        };
        self.parts.bosses.add(boss)
    }

    fn interlude(&mut self, element: &Element, boss: &Element) -> Option<InterludeKind> {
        match element.name.as_str() {
            "say" => self.line(element, Some(boss)).map(InterludeKind::Say),
            "music" => self.named_asset(element, AssetKind::Music).map(InterludeKind::Music),
            "shake" => Some(InterludeKind::Shake(self.shake(element))),
            _ => None,
        }
    }
}
