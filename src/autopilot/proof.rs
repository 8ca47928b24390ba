//! All that `prove` finds out about a level.

use std::sync::Arc;

use super::kill::{time_to_fall, try_to_beat};
use super::rating::{Rating, SectionRating, rate};
use super::route::{Margin, Route, expected_frames, find_scoring_route, search};
use super::spots::safe_spots;
use super::stats::{EmptyTime, RouteStats, SectionStats};
use super::{DeadEnd, KillResult, Progress, Task};
use crate::content::Content;
use crate::files::Location;
use crate::math::Vec2;
use crate::platform::parallel_map;
use crate::sim::{Extent, PhaseResult, ScoreBy, SectionKind, Setup, Start, World};
use crate::source::Diagnostic;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub margin: Margin,
    /// Each phase by itself, without firing and to the end of its timer, in place of one route through all.
    pub alone: bool,
    /// Routes that fire, close in and crack, for a high score.
    pub for_score: bool,
    pub spots: bool,
    /// How many runs the model of a player makes, if any.
    pub rating_runs: Option<u32>,
}

impl Request {
    /// The widest route and the safe spots. A file that is one phase is proved alone.
    pub fn usual(Location { files, name, .. }: &Location) -> Self {
        let alone = files.read(name).is_ok_and(|file| file.root_name().as_deref() == Some("phase"));
        Self { margin: Margin::WIDEST, alone, for_score: false, spots: true, rating_runs: None }
    }
}

#[derive(Default)]
pub struct Proof {
    pub is_for_score: bool,
    /// Of all attempts together.
    pub score_by: ScoreBy,
    /// One, or one for each phase that was proved alone.
    pub attempts: Vec<Attempt>,
    /// The phases and the stretches of waves, in order.
    pub reports: Vec<SectionReport>,
    pub empty_times: Vec<EmptyTime>,
    /// One for each attempt, if they were asked for.
    pub ratings: Vec<Rating>,
    /// The limits that were met by runs other than the attempts, such as those for safe spots.
    stopped: Vec<DeadEnd>,
    /// What went wrong along the routes.
    warnings: Vec<Diagnostic>,
}

pub struct Attempt {
    pub start: World,
    pub route: Route,
}

pub struct SectionReport {
    pub stage: usize,
    pub name: String,
    /// An index into [`Proof::attempts`].
    pub attempt: usize,
    /// What was measured along the route. `None` if no attempt got this far.
    pub flown: Option<SectionStats>,
    pub is_passed: bool,
    /// `None` for waves.
    pub phase: Option<PhaseReport>,
    pub rating: Option<SectionRating>,
}

#[derive(Default)]
pub struct PhaseReport {
    /// As `--phase` counts.
    pub number: usize,
    pub safe_spots: Option<Vec<Vec2>>,
    /// For each ship, the share of the timer in which steady fire ends it. Empty for a survival phase.
    pub falls: Vec<Option<f32>>,
    /// `None` for a survival phase.
    pub kill: Option<KillResult>,
}

impl Proof {
    /// A setup that starts at a phase stands for that phase alone, and so does a bare pattern.
    pub fn find(content: &Arc<Content>, setup: Setup, request: Request, progress: &Progress) -> Self {
        let whole = World::new(Arc::clone(content), setup);
        let phases = phases_alone(&whole);
        let is_alone =
            request.alone || whole.is_bare_pattern() || matches!(whole.setup().start, Start::Phase(_));
        let (starts, task) = if is_alone { (phases.clone(), Task::Dodge) } else { (vec![whole], Task::Play) };
        let frames = |worlds: &[World]| worlds.iter().map(expected_frames).sum::<u64>();
        progress.expect(
            frames(&starts) * (u64::from(!request.for_score) + u64::from(request.rating_runs.is_some())),
        );
        progress.expect(frames(&phases) * u64::from(request.spots));

        let fly = |start: &World| {
            let route = match request.for_score {
                true => find_scoring_route(start, request.margin, progress),
                false => search(start, task, request.margin, progress),
            };
            (RouteStats::of(start, &route.inputs), Attempt { start: start.clone(), route })
        };
        let mut proof = Self { is_for_score: request.for_score, ..Self::default() };
        for (stats, attempt) in parallel_map(&starts, fly) {
            proof.add(stats, attempt);
        }
        proof.add_phases(&phases, request, progress);
        if let Some(runs) = request.rating_runs.filter(|_| !proof.has_met_a_limit()) {
            proof.add_ratings(&starts, runs, progress);
        }
        proof
    }

    pub fn dead_ends(&self) -> impl Iterator<Item = &DeadEnd> {
        self.attempts.iter().filter_map(|attempt| attempt.route.dead_end.as_ref()).chain(&self.stopped)
    }

    /// The limits that any run met, and the lesser things that went wrong along the routes. They may repeat.
    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.dead_ends().flat_map(DeadEnd::limits).chain(&self.warnings)
    }

    pub fn is_route_found(&self) -> bool {
        self.dead_ends().next().is_none()
    }

    /// The least over all sections, if a route was found.
    pub fn clearance(&self) -> Option<f32> {
        let least = self.reports.iter().filter_map(SectionReport::clearance).fold(f32::INFINITY, f32::min);
        self.is_route_found().then_some(least)
    }

    pub fn has_met_a_limit(&self) -> bool {
        self.dead_ends().any(|end| !end.limits().is_empty())
    }

    fn add(&mut self, stats: RouteStats, attempt: Attempt) {
        let passed = stats.sections.len()
            - usize::from(attempt.route.dead_end.is_some() && !stats.sections.is_empty());
        self.reports.extend(stats.sections.into_iter().enumerate().map(|(index, section)| SectionReport {
            stage: section.entry.stage,
            name: section.entry.name(attempt.start.content()),
            attempt: self.attempts.len(),
            flown: Some(section),
            is_passed: index < passed,
            phase: None,
            rating: None,
        }));
        self.score_by = self.score_by.plus(stats.score_by);
        self.empty_times.extend(stats.empty_times);
        self.warnings.extend(stats.warnings);
        self.attempts.push(attempt);
    }

    fn add_phases(&mut self, phases: &[World], request: Request, progress: &Progress) {
        let mut indices = Vec::new();
        for start in phases {
            indices.push(self.index_of(start, indices.last().map_or(0, |last| last + 1)));
        }
        // Runs that meet a limit are slow, and would only meet it again.
        let is_worth_measuring = !self.has_met_a_limit();
        let measure = |(start, &index): (&World, &usize)| match is_worth_measuring {
            true => PhaseReport::measure(start, &self.reports[index], request, progress),
            false => Ok(PhaseReport::default()),
        };
        let measured = parallel_map(phases.iter().zip(&indices), measure);
        for ((start, index), measured) in phases.iter().zip(indices).zip(measured) {
            let measured = measured.map_err(|end| self.stopped.push(end)).unwrap_or_default();
            let number = if let Start::Phase(index) = start.setup().start { index + 1 } else { 1 };
            self.reports[index].phase = Some(PhaseReport { number, ..measured });
        }
    }

    fn add_ratings(&mut self, starts: &[World], runs: u32, progress: &Progress) {
        match starts.iter().map(|start| rate(start, runs, progress)).collect() {
            Ok(ratings) => self.ratings = ratings,
            Err(end) => return self.stopped.push(end),
        }
        for report in &mut self.reports {
            let content = &starts[report.attempt].content();
            let is_it = |rated: &&SectionRating| match &report.flown {
                Some(flown) => rated.entry.is_same_section(&flown.entry),
                None => rated.entry.stage == report.stage && rated.entry.name(content) == report.name,
            };
            report.rating = self.ratings[report.attempt].sections.iter().find(is_it).copied();
        }
    }

    /// The index of a phase's report, from `first` on. A phase that no attempt reached gets a new one.
    fn index_of(&mut self, start: &World, first: usize) -> usize {
        let (content, entry) = (start.content(), start.section());
        let is_it = |report: &SectionReport| {
            report.flown.as_ref().is_some_and(|flown| flown.entry.is_same_section(entry))
        };
        let index =
            self.reports[first..].iter().position(is_it).map_or(self.reports.len(), |index| first + index);
        if index == self.reports.len() {
            let (stage, name) = (entry.stage, entry.name(content));
            self.reports.push(SectionReport {
                stage,
                name,
                attempt: 0,
                flown: None,
                is_passed: false,
                phase: None,
                rating: None,
            });
        }
        index
    }
}

impl PhaseReport {
    /// `start` is a run of the phase alone, and `report` says how the attempts did in it.
    fn measure(
        start: &World,
        report: &SectionReport,
        request: Request,
        progress: &Progress,
    ) -> Result<Self, DeadEnd> {
        let safe_spots = request.spots.then(|| safe_spots(start, progress)).transpose()?;
        let content = start.content();
        if !matches!(start.section().kind, SectionKind::Phase { phase, .. } if !content[phase].survival) {
            return Ok(Self { safe_spots, ..Self::default() });
        }
        let falls =
            content.ships.iter().map(|ship| time_to_fall(start, &ship.id)).collect::<Result<_, _>>()?;
        let result = report.flown.as_ref().filter(|_| report.is_passed).and_then(|flown| flown.entry.result);
        let kill = match result {
            None | Some(PhaseResult::TimedOut) => try_to_beat(start)?,
            Some(_) => KillResult::Beaten,
        };
        Ok(Self { safe_spots, falls, kill: Some(kill), ..Self::default() })
    }
}

impl SectionReport {
    pub fn clearance(&self) -> Option<f32> {
        self.flown.as_ref().filter(|_| self.is_passed).map(|flown| flown.clearance)
    }
}

/// A run of each phase that this run covers.
fn phases_alone(whole: &World) -> Vec<World> {
    let (content, setup) = (whole.content(), whole.setup());
    let count = if setup.extent == Extent::Everything { usize::MAX } else { 1 };
    let mut worlds = Vec::new();
    for (stage, plan) in content.stages.iter().enumerate().skip(whole.stage_index()).take(count) {
        for (index, slot) in content.phases(plan).enumerate() {
            let is_covered = match setup.start {
                Start::Beginning => true,
                Start::Wave(wave) => stage > whole.stage_index() || Some(slot.step) > plan.waves().nth(wave),
                Start::Phase(wanted) => stage == whole.stage_index() && index == wanted,
            };
            if is_covered && slot.difficulties.contains(setup.difficulty) {
                let alone =
                    Setup { stage, start: Start::Phase(index), extent: Extent::Phase, ..setup.clone() };
                worlds.push(World::new(Arc::clone(content), alone));
            }
        }
    }
    worlds
}
