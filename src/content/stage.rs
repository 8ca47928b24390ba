//! A stage: what it is called, how it looks, and where its waves and bosses lie.

use super::loader::Loader;
use super::numbers::fixed;
use super::timeline::FASTEST_SCROLL;
use super::values::{label, name_seed};
use super::{AssetName, Boss, Id, Step, TimelineStep};
use crate::files::{AssetKind, FileName};
use crate::pattern::Formula;
use crate::source::Element;

pub struct Stage {
    /// What records know it by. It is its name, unless the file says otherwise.
    pub id: String,
    pub file: FileName,
    pub name: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub scenery: Scenery,
    /// The power of a run that starts here.
    pub power: Formula,
    /// The speed of the ground as it starts.
    pub scroll: Formula,
    /// Picks its random numbers: the same whether it plays alone or in a campaign.
    pub stream: u64,
    /// With every `<repeat>` written out.
    pub timeline: Vec<TimelineStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub background: AssetName,
    pub music: AssetName,
    /// A particle system.
    pub weather: Option<AssetName>,
}

impl Stage {
    pub(super) fn plain(file: &FileName, timeline: Vec<TimelineStep>) -> Self {
        let scenery = Scenery { background: "lantern-harbour".into(), music: "stage1".into(), weather: None };
        Self {
            id: file.stem().to_owned(),
            file: file.clone(),
            name: file.stem().to_owned(),
            subtitle: None,
            author: None,
            scenery,
            power: fixed(0),
            scroll: fixed(1),
            stream: 0,
            timeline,
        }
    }

    pub fn bosses(&self) -> impl Iterator<Item = Id<Boss>> {
        self.boss_steps().map(|(_, boss)| boss)
    }

    /// Each boss, after its place in the timeline.
    pub(super) fn boss_steps(&self) -> impl Iterator<Item = (usize, Id<Boss>)> {
        self.timeline.iter().enumerate().filter_map(|(place, entry)| match &entry.step {
            Step::Boss(boss) => Some((place, *boss)),
            _ => None,
        })
    }

    /// The place in the timeline of each wave.
    pub fn waves(&self) -> impl Iterator<Item = usize> {
        (0..self.timeline.len()).filter(|&place| matches!(self.timeline[place].step, Step::Wave { .. }))
    }
}

impl Loader<'_> {
    pub(super) fn stage(&mut self, file: &FileName, element: &Element) -> Stage {
        self.stage_phases = 0;
        self.declare_waves(element);
        self.define(element);
        let steps = self.required_child(element, "timeline").map(|timeline| self.timeline(timeline));
        let plain = Stage::plain(file, steps.unwrap_or_default());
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
            power: self.stage_power(element),
            scroll: self.amount(element, "scroll", 1.0, FASTEST_SCROLL),
            ..plain
        }
    }

    fn stage_power(&mut self, element: &Element) -> Formula {
        let Some((power, given)) = self.whole(element, "power").zip(element.attribute("power")) else {
            return fixed(0);
        };
        power.warn_if_capped(
            &given.span,
            0.0..=self.tuning.ship.full_power.into(),
            &self.tuning.ranks,
            self.report,
        );
        power
    }

    pub(super) fn weather(&mut self, element: &Element, attribute: &str) -> Option<AssetName> {
        self.asset(element, attribute, AssetKind::Particles).filter(|name| !name.eq_ignore_ascii_case("none"))
    }
}
