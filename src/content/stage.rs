//! A stage and its timeline.

use super::loader::Loader;
use super::values::{duration, label, name_seed};
use super::{AssetName, Boss, Difficulties, Id, Wave};
use crate::files::{AssetKind, FileName};
use crate::math::branch_seed;
use crate::source::Element;

const MOST_STEPS: usize = 10_000;

pub struct Stage {
    /// What records know it by. It is its name, unless the file says otherwise.
    pub id: String,
    pub file: FileName,
    pub name: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub scenery: Scenery,
    /// The power of a run that starts here.
    pub power: u32,
    /// Picks its random numbers: the same whether it plays alone or in a campaign.
    pub stream: u64,
    /// With every `<repeat>` written out.
    pub timeline: Vec<(Step, Difficulties)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub background: AssetName,
    pub music: AssetName,
    /// A particle system.
    pub weather: Option<AssetName>,
}

#[derive(Clone, Debug)]
pub enum Step {
    /// With both, whichever comes first ends it.
    Wait {
        frames: Option<u32>,
        until: Option<Until>,
    },
    /// `stream` picks the wave's random numbers. Editing waves of other enemies leaves it alone.
    Wave {
        wave: Id<Wave>,
        stream: u64,
    },
    Boss(Id<Boss>),
    Music(AssetName),
    Background(AssetName),
    Weather(Option<AssetName>),
    /// Turns every bullet into score.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// Every enemy and boss so far is dead or gone.
    Cleared,
    /// The latest wave is.
    Wave,
    Boss,
}

impl Stage {
    pub(super) fn plain(file: &FileName, timeline: Vec<(Step, Difficulties)>) -> Self {
        let scenery = Scenery { background: "lantern-harbour".into(), music: "stage1".into(), weather: None };
        Self {
            id: file.stem().to_owned(),
            file: file.clone(),
            name: file.stem().to_owned(),
            subtitle: None,
            author: None,
            scenery,
            power: 0,
            stream: 0,
            timeline,
        }
    }

    pub fn bosses(&self) -> impl Iterator<Item = Id<Boss>> {
        self.boss_steps().map(|(_, boss)| boss)
    }

    /// Each boss, after its place in the timeline.
    pub(super) fn boss_steps(&self) -> impl Iterator<Item = (usize, Id<Boss>)> {
        self.timeline.iter().enumerate().filter_map(|(place, (step, _))| match step {
            Step::Boss(boss) => Some((place, *boss)),
            _ => None,
        })
    }

    /// The place in the timeline of each wave.
    pub fn waves(&self) -> impl Iterator<Item = usize> {
        (0..self.timeline.len()).filter(|&place| matches!(self.timeline[place].0, Step::Wave { .. }))
    }
}

impl Loader<'_> {
    pub(super) fn stage(&mut self, file: &FileName, element: &Element) -> Stage {
        self.stage_phases = 0;
        self.define(element);
        let steps = self.required_child(element, "timeline").map(|timeline| self.steps(timeline));
        let plain = Stage::plain(file, self.with_streams(steps.unwrap_or_default()));
        let scenery = Scenery {
            background: self
                .asset(element, "background", AssetKind::Background)
                .unwrap_or(plain.scenery.background),
            music: self.asset(element, "music", AssetKind::Music).unwrap_or(plain.scenery.music),
            weather: self.weather(element, "weather"),
        };
        self.check_crowding(&plain.timeline);
        let id = label(element, "id").or_else(|| label(element, "name"));
        Stage {
            stream: name_seed(id.as_deref().unwrap_or_default()),
            id: id.unwrap_or(plain.id),
            name: label(element, "name").unwrap_or(plain.name),
            subtitle: label(element, "subtitle"),
            author: label(element, "author"),
            scenery,
            power: self.power(element).unwrap_or(0),
            ..plain
        }
    }

    fn steps(&mut self, parent: &Element) -> Vec<(Step, Difficulties)> {
        let mut steps = Vec::new();
        for element in &parent.children {
            let limit: Difficulties = element.get("difficulty", self.report).unwrap_or_default();
            if element.is("repeat") {
                let times: u32 = element.require("times", self.report).unwrap_or(1);
                let once = self.steps(element);
                let written_out =
                    once.iter().cycle().take(once.len().saturating_mul(times as usize).min(MOST_STEPS + 1));
                steps.extend(written_out.map(|(step, inner)| (step.clone(), inner.and(limit))));
            } else {
                steps.extend(self.step(element).map(|step| (step, limit)));
            }
            if steps.len() > MOST_STEPS {
                self.report.add(element.error(format!("the timeline grows past {MOST_STEPS} steps here")));
                return Vec::new();
            }
        }
        steps
    }

    fn step(&mut self, element: &Element) -> Option<Step> {
        if ["music", "background", "weather"].contains(&element.name.as_str()) {
            element.required_attribute("name", self.report)?;
        }
        match element.name.as_str() {
            "wait" => Some(self.wait(element)),
            "wave" => self.wave(element).map(|wave| Step::Wave { wave, stream: 0 }),
            "boss" | "midboss" => Some(Step::Boss(self.boss(element))),
            "music" => self.asset(element, "name", AssetKind::Music).map(Step::Music),
            "background" => self.asset(element, "name", AssetKind::Background).map(Step::Background),
            "weather" => Some(Step::Weather(self.weather(element, "name"))),
            "cancel" => Some(Step::Cancel),
            _ => None,
        }
    }

    fn wait(&mut self, element: &Element) -> Step {
        if ["frames", "seconds", "until"].iter().all(|name| element.attribute(name).is_none()) {
            let hint = "write <wait frames=\"60\"/>, <wait seconds=\"1\"/> or <wait until=\"cleared\"/>";
            self.report.add(element.error("the wait does not say how long").hint(hint));
        }
        let ends = [("cleared", Until::Cleared), ("wave", Until::Wave), ("boss", Until::Boss)];
        Step::Wait {
            frames: duration(element, self.report),
            until: element.keyword("until", &ends, self.report),
        }
    }

    fn weather(&mut self, element: &Element, attribute: &str) -> Option<AssetName> {
        self.asset(element, attribute, AssetKind::Particles).filter(|name| !name.eq_ignore_ascii_case("none"))
    }

    fn with_streams(&self, mut steps: Vec<(Step, Difficulties)>) -> Vec<(Step, Difficulties)> {
        let mut latest = std::collections::BTreeMap::new();
        for (step, _) in &mut steps {
            if let Step::Wave { wave, stream } = step {
                let enemy = &self.parts.enemies[self.parts.waves[*wave].enemy].id;
                let previous = latest.entry(enemy).or_insert_with(|| name_seed(enemy));
                *previous = branch_seed(*previous, 0);
                *stream = *previous;
            }
        }
        steps
    }
}
