//! The steps of a stage's timeline.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::loader::Loader;
use super::numbers::fixed;
use super::values::name_seed;
use super::{AssetName, Boss, Difficulties, Hint, Id, Line, Wave};
use crate::files::AssetKind;
use crate::math::branch_seed;
use crate::pattern::{Assignment, Colour, Formula, LogId, SignalId};
use crate::source::{Element, Span, keyword};

const MOST_STEPS: usize = 10_000;
pub const FASTEST_SCROLL: usize = 32;

#[derive(Clone, Debug)]
pub struct TimelineStep {
    pub step: Step,
    pub difficulties: Difficulties,
    /// It is skipped unless this holds when its turn comes.
    pub condition: Option<Formula>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Step {
    /// With both, whichever comes first ends it.
    Wait {
        frames: Option<Formula>,
        until: Option<Until>,
    },
    /// Comes before `rounds` copies of `length` steps, and skips those that `times` does not ask for.
    Repeat {
        times: Formula,
        rounds: usize,
        length: usize,
    },
    /// `stream` picks the wave's random numbers. Editing waves of other enemies leaves it alone.
    Wave {
        wave: Id<Wave>,
        stream: u64,
    },
    Boss(Id<Boss>),
    /// Turns every bullet into score.
    Cancel,
    Set(Assignment),
    Signal(SignalId),
    Log(LogId, Formula),
    Say(Arc<Line>),
    Hint(Option<Arc<Hint>>),
    Shake(Shake),
    Scenery(SceneryStep),
}

#[derive(Clone, Debug)]
pub enum SceneryStep {
    Music(AssetName),
    Background(AssetName),
    Weather(Option<AssetName>),
    Scroll {
        speed: Formula,
        frames: Formula,
    },
    /// The scenery's colours are multiplied by `colour` times `strength`.
    Light {
        colour: Colour,
        strength: Formula,
        frames: Formula,
    },
    Landmark(Arc<Landmark>),
}

#[derive(Debug)]
pub struct Landmark {
    pub sprite: AssetName,
    pub x: Formula,
    pub scale: Formula,
    /// As a share of the ground's.
    pub speed: Formula,
}

#[derive(Clone, Debug)]
pub struct Shake {
    pub strength: Formula,
    pub frames: Formula,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Until {
    /// Every enemy and boss so far is dead or gone.
    Cleared,
    /// The latest wave is.
    Wave,
    Boss,
    Signal(SignalId),
    Condition(Formula),
}

impl TimelineStep {
    pub(super) fn plain(step: Step, span: &Span) -> Self {
        Self { step, difficulties: Difficulties::default(), condition: None, span: span.clone() }
    }
}

impl Loader<'_> {
    /// With every `<repeat>` written out.
    pub(super) fn timeline(&mut self, element: &Element) -> Vec<TimelineStep> {
        let (mut steps, mut latest) = (self.steps(element), BTreeMap::new());
        for entry in &mut steps {
            if let Step::Wave { wave, stream } = &mut entry.step {
                let enemy = &self.parts.enemies[self.parts.waves[*wave].enemy].id;
                let previous = latest.entry(enemy).or_insert_with(|| name_seed(enemy));
                *previous = branch_seed(*previous, 0);
                *stream = *previous;
            }
        }
        steps
    }

    fn steps(&mut self, parent: &Element) -> Vec<TimelineStep> {
        let mut steps = Vec::new();
        for element in parent.children.iter().filter(|child| !child.is("times")) {
            let difficulties: Difficulties = element.get("difficulty", self.report).unwrap_or_default();
            let (condition, span) = (self.condition(element), element.span.clone());
            let (step, inner) =
                if element.is("repeat") { self.repeat(element) } else { (self.step(element), Vec::new()) };
            steps.extend(step.map(|step| TimelineStep { step, difficulties, condition, span }));
            steps.extend(
                inner.into_iter().map(|inner| TimelineStep {
                    difficulties: inner.difficulties.and(difficulties),
                    ..inner
                }),
            );
            if steps.len() > MOST_STEPS {
                self.report.add(element.error(format!("the timeline grows past {MOST_STEPS} steps here")));
                return Vec::new();
            }
        }
        steps
    }

    /// The step that decides how many rounds run, if a run has to decide that, and the most rounds that can.
    fn repeat(&mut self, element: &Element) -> (Option<Step>, Vec<TimelineStep>) {
        let times = match (element.children_named("times").next(), element.attribute("if")) {
            (Some(times), _) if element.attribute("times").is_none() => self.whole_text(times),
            (None, Some(_)) => self.whole(element, "times"),
            _ => element.required_attribute("times", self.report).and_then(|_| self.whole(element, "times")),
        };
        let (times, once) = (times.unwrap_or(fixed(1)), self.steps(element));
        let Some(samples) = times.samples(&self.tuning.ranks) else {
            let problem = element.error("`times` can read only constants, $rank and $rand");
            self.report
                .add(problem.hint("repeat it as often as it can be needed, with an `if` on its steps"));
            return (None, Vec::new());
        };
        let rounds = samples.into_iter().fold(0.0, f64::max) as usize;
        let written_out = once.iter().cycle().take(once.len().saturating_mul(rounds).min(MOST_STEPS + 1));
        let varies = times.as_constant().is_none() || element.attribute("if").is_some();
        (varies.then_some(Step::Repeat { times, rounds, length: once.len() }), written_out.cloned().collect())
    }

    fn step(&mut self, element: &Element) -> Option<Step> {
        let names = &self.scope.script;
        Some(match element.name.as_str() {
            "wait" | "await" => self.wait(element),
            "wave" => Step::Wave { wave: self.wave(element)?, stream: 0 },
            "boss" | "midboss" => Step::Boss(self.boss(element)),
            "cancel" => Step::Cancel,
            "set" => Step::Set(self.compiler.assignment(element, names, self.report)?),
            "signal" => Step::Signal(
                self.compiler.raised_signal(element.required_attribute("name", self.report)?, self.report)?,
            ),
            "log" => {
                self.compiler.log(element, names, self.report).map(|(log, value)| Step::Log(log, value))?
            }
            "say" => Step::Say(Arc::new(self.line(element, None)?)),
            "hint" => Step::Hint(Hint::read(element, self.report).map(Arc::new)),
            "shake" => Step::Shake(self.shake(element)),
            _ => Step::Scenery(self.scenery_step(element)?),
        })
    }

    fn scenery_step(&mut self, element: &Element) -> Option<SceneryStep> {
        Some(match element.name.as_str() {
            "music" => SceneryStep::Music(self.named_asset(element, AssetKind::Music)?),
            "background" => SceneryStep::Background(self.named_asset(element, AssetKind::Background)?),
            "weather" => {
                element.required_attribute("name", self.report)?;
                SceneryStep::Weather(self.weather(element, "name"))
            }
            "scroll" => {
                element.required_attribute("speed", self.report)?;
                let speed = self.amount(element, "speed", 1.0, FASTEST_SCROLL);
                SceneryStep::Scroll { speed, frames: self.duration(element).unwrap_or_default() }
            }
            "light" => SceneryStep::Light {
                colour: element.get("color", self.report).unwrap_or(Colour([255; 3])),
                strength: self.amount(element, "strength", 1.0, 2),
                frames: self.duration(element).unwrap_or_default(),
            },
            "landmark" => {
                element.required_attribute("sprite", self.report)?;
                SceneryStep::Landmark(Arc::new(Landmark {
                    x: self.number(element, "x").unwrap_or(fixed(self.tuning.defaults.path.start.x)),
                    scale: self.positive(element, "scale").unwrap_or(fixed(1)),
                    speed: self.positive(element, "speed").unwrap_or(fixed(1)),
                    sprite: self.asset(element, "sprite", AssetKind::Sprite)?,
                }))
            }
            _ => return None,
        })
    }

    pub(super) fn named_asset(&mut self, element: &Element, kind: AssetKind) -> Option<AssetName> {
        element.required_attribute("name", self.report)?;
        self.asset(element, "name", kind)
    }

    pub(super) fn shake(&mut self, element: &Element) -> Shake {
        let usual = self.tuning.patterns.acting;
        Shake {
            strength: self.number(element, "strength").unwrap_or(fixed(usual.shake_strength)),
            frames: self.duration(element).unwrap_or(fixed(usual.shake_frames)),
        }
    }

    fn wait(&mut self, element: &Element) -> Step {
        let given = |name| element.attribute(name).is_some();
        let has_length = given("frames") || given("seconds");
        if !(has_length || given("until") || given("signal")) && element.text.is_empty() {
            let hint = "write <wait frames=\"60\"/>, <wait seconds=\"1\"/> or <wait until=\"cleared\"/>";
            self.report.add(element.error("the wait does not say how long").hint(hint));
        } else if (has_length && !element.text.is_empty()) || (given("until") && given("signal")) {
            self.report.add(element.error("the wait says twice how long it is").hint("keep one"));
        }
        let frames = if element.text.is_empty() { self.duration(element) } else { self.whole_text(element) };
        Step::Wait { until: self.until(element, frames.is_none()), frames }
    }

    fn until(&mut self, element: &Element, is_only_end: bool) -> Option<Until> {
        let Some(given) = element.attribute("until") else {
            return self
                .compiler
                .awaited_signal(element.attribute("signal")?, self.report)
                .map(Until::Signal);
        };
        if !given.value.contains(|c: char| c == '$' || c.is_ascii_digit()) {
            let ends = [("cleared", &Until::Cleared), ("wave", &Until::Wave), ("boss", &Until::Boss)];
            return self.report.ok(keyword(&given.value, &given.span, &ends)).cloned();
        }
        let condition = self.number(element, "until")?;
        if is_only_end {
            self.compiler.awaited_condition(&condition, &given.span);
        }
        Some(Until::Condition(condition))
    }
}
