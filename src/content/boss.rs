use super::enemy::drops;
use super::loader::Loader;
use super::values::{label, positive, prose};
use super::{AssetName, Defaults, Id, ItemKind, Phase};
use crate::files::AssetKind;
use crate::source::Element;

pub struct Boss {
    /// What records know it by. It is its name, unless the file says otherwise.
    pub id: String,
    pub name: String,
    pub title: Option<String>,
    pub role: BossRole,
    pub sprite: AssetName,
    pub scale: f32,
    /// The radius within which shots hit it. The ship is hurt only well inside that.
    pub size: f32,
    /// Without any, the stage's plays on.
    pub music: Option<AssetName>,
    /// The background of its spells.
    pub backdrop: AssetName,
    pub score: u32,
    pub drops: Vec<ItemKind>,
    pub phases: Vec<Id<Phase>>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossRole {
    Boss,
    /// It flies off if its last phase runs out of time.
    Midboss,
    /// The stand-in that fires a bare pattern, with no entrance and no exit.
    Emitter,
}

pub struct Line {
    pub speaker: Speaker,
    pub text: String,
    /// How many of the boss's phases come before it.
    pub after_phases: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Boss,
    Ship,
}

impl Boss {
    pub(super) fn plain(name: &str, role: BossRole, phases: Vec<Id<Phase>>, defaults: &Defaults) -> Self {
        let usual = if role == BossRole::Boss { &defaults.boss } else { &defaults.midboss };
        Self {
            id: name.to_owned(),
            name: name.to_owned(),
            title: None,
            role,
            sprite: "warden".into(),
            scale: if role == BossRole::Emitter { 0.6 } else { 1.0 },
            size: usual.size,
            music: (role != BossRole::Midboss).then(|| "boss1".into()),
            backdrop: "lantern-harbour-spell".into(),
            score: usual.score,
            drops: Vec::new(),
            phases,
            lines: Vec::new(),
        }
    }
}

impl Loader<'_> {
    pub(super) fn boss(&mut self, element: &Element) -> Id<Boss> {
        let (mut phases, mut lines) = (Vec::new(), Vec::new());
        for child in &element.children {
            if child.is("phase") {
                phases.extend(self.phase(child));
            } else if child.is("say") {
                let speaker =
                    child.keyword("who", &[("boss", Speaker::Boss), ("ship", Speaker::Ship)], self.report);
                let (speaker, text) = (speaker.unwrap_or(Speaker::Boss), prose(&child.text));
                lines.push(Line { speaker, text, after_phases: phases.len() });
            }
        }
        if element.children_named("phase").next().is_none() {
            self.report
                .add(element.error("the boss has no phase").hint("add <phase pattern=\"...\"/> inside it"));
        }
        let role = if element.is("midboss") { BossRole::Midboss } else { BossRole::Boss };
        let plain = Boss::plain(
            &label(element, "name").unwrap_or_else(|| "The Warden".to_owned()),
            role,
            phases,
            &self.tuning.defaults,
        );
        let boss = Boss {
            id: label(element, "id").unwrap_or(plain.id),
            title: label(element, "title"),
            sprite: self.asset(element, "sprite", AssetKind::Sprite).unwrap_or(plain.sprite),
            scale: positive(element, "scale", self.report).unwrap_or(plain.scale),
            size: positive(element, "size", self.report).unwrap_or(plain.size),
            music: self.asset(element, "music", AssetKind::Music).or(plain.music),
            backdrop: self.asset(element, "backdrop", AssetKind::Background).unwrap_or(plain.backdrop),
            score: element.get("score", self.report).unwrap_or(plain.score),
            drops: drops(element, self.report).unwrap_or(plain.drops),
            lines,
            ..plain
        };
        self.parts.bosses.add(boss)
    }
}
