//! All that `prove` finds out about a level.

use std::sync::Arc;

use super::rating::{Rating, SectionRating, rate};
use super::route::{DeadEnd, Margin, Route, expected_frames, search};
use super::spots::safe_spots;
use super::survey::{Lull, SectionSurvey, Survey, time_to_fall};
use super::{Progress, Trigger, in_parallel};
use crate::content::Content;
use crate::math::Vec2;
use crate::sim::{Extent, Section, Setup, Start, World};

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub margin: Margin,
    /// Each phase by itself, without firing and to the end of its timer, in place of one route through all.
    pub alone: bool,
    pub spots: bool,
    /// How many runs the model of a player makes, if any.
    pub rating_runs: Option<u32>,
}

pub struct Proof {
    /// One, or one for each phase that was proved alone.
    pub attempts: Vec<Attempt>,
    /// The phases and the stretches of waves, in order.
    pub findings: Vec<Finding>,
    pub lulls: Vec<Lull>,
    /// One for each attempt, if they were asked for.
    pub ratings: Vec<Rating>,
}

pub struct Attempt {
    pub start: World,
    pub route: Route,
}

pub struct Finding {
    pub stage: usize,
    pub name: String,
    /// Its place in [`Proof::attempts`].
    pub attempt: usize,
    /// `None` if no attempt got this far.
    pub flown: Option<SectionSurvey>,
    pub is_passed: bool,
    /// `None` for waves.
    pub phase: Option<PhaseFinding>,
    pub rating: Option<SectionRating>,
}

pub struct PhaseFinding {
    /// As `--phase` counts.
    pub number: usize,
    pub safe_spots: Option<Vec<Vec2>>,
    /// For each ship, the share of the timer in which steady fire ends it. Empty for a survival phase.
    pub falls: Vec<Option<f32>>,
}

impl Proof {
    /// A setup that starts at a phase stands for that phase alone, and so does a bare pattern.
    pub fn find(content: &Arc<Content>, setup: Setup, request: Request, progress: &Progress) -> Self {
        let whole = World::new(Arc::clone(content), setup);
        let phases = phases_alone(&whole);
        let is_alone =
            request.alone || whole.is_bare_pattern() || matches!(whole.setup.start, Start::Phase(_));
        let (starts, trigger) =
            if is_alone { (phases.clone(), Trigger::Released) } else { (vec![whole], Trigger::Held) };
        let frames = |worlds: &[World]| worlds.iter().map(expected_frames).sum::<u64>();
        progress.expect(frames(&starts) * (1 + u64::from(request.rating_runs.is_some())));
        progress.expect(frames(&phases) * u64::from(request.spots));

        let flown = in_parallel(&starts, |start| {
            let route = search(start, trigger, request.margin, progress);
            (Survey::of(start, &route.inputs), Attempt { start: start.clone(), route })
        });
        let mut proof =
            Self { attempts: Vec::new(), findings: Vec::new(), lulls: Vec::new(), ratings: Vec::new() };
        flown.into_iter().for_each(|(survey, attempt)| proof.add(survey, attempt));
        let mut next = 0;
        for phase in &phases {
            next = proof.add_phase(next, phase, request.spots.then(|| safe_spots(phase, progress))) + 1;
        }
        proof.ratings = request
            .rating_runs
            .iter()
            .flat_map(|&runs| starts.iter().map(move |start| rate(start, runs, progress)))
            .collect();
        for finding in &mut proof.findings {
            let rated = proof.ratings.get(finding.attempt).map_or(&[][..], |rating| &rating.sections);
            let is_it = |rated: &&SectionRating| match &finding.flown {
                Some(flown) => rated.entry.is_same_section(&flown.entry),
                None => rated.entry.stage == finding.stage && rated.entry.name(content) == finding.name,
            };
            finding.rating = rated.iter().find(is_it).copied();
        }
        proof
    }

    pub fn dead_ends(&self) -> impl Iterator<Item = &DeadEnd> {
        self.attempts.iter().filter_map(|attempt| attempt.route.dead_end.as_ref())
    }

    /// The least over all sections, if every one has a route.
    pub fn clearance(&self) -> Option<f32> {
        self.findings.iter().try_fold(f32::INFINITY, |least, finding| Some(least.min(finding.clearance()?)))
    }

    fn add(&mut self, survey: Survey, attempt: Attempt) {
        let passed = survey.sections.len()
            - usize::from(attempt.route.dead_end.is_some() && !survey.sections.is_empty());
        self.findings.extend(survey.sections.into_iter().enumerate().map(|(index, section)| Finding {
            stage: section.entry.stage,
            name: section.entry.name(&attempt.start.content),
            attempt: self.attempts.len(),
            flown: Some(section),
            is_passed: index < passed,
            phase: None,
            rating: None,
        }));
        self.lulls.extend(survey.lulls);
        self.attempts.push(attempt);
    }

    /// Adds to the first phase's finding from `first` on, or makes one that was not reached. Gives its place.
    fn add_phase(&mut self, first: usize, start: &World, safe_spots: Option<Vec<Vec2>>) -> usize {
        let (content, entry) = (&start.content, start.section());
        let is_it = |finding: &Finding| {
            finding.flown.as_ref().is_some_and(|flown| flown.entry.is_same_section(entry))
        };
        let place =
            self.findings[first..].iter().position(is_it).map_or(self.findings.len(), |place| first + place);
        if place == self.findings.len() {
            let (stage, name) = (entry.stage, entry.name(content));
            self.findings.push(Finding {
                stage,
                name,
                attempt: 0,
                flown: None,
                is_passed: false,
                phase: None,
                rating: None,
            });
        }
        let can_fall = matches!(entry.section, Section::Phase { phase, .. } if !content[phase].survival);
        let falls = in_parallel(if can_fall { &content.ships } else { &[] }, |ship| {
            time_to_fall(content, Setup { ship: Some(ship.id.clone()), ..Setup::clone(&start.setup) })
        });
        let number = if let Start::Phase(index) = start.setup.start { index + 1 } else { 1 };
        self.findings[place].phase = Some(PhaseFinding { number, safe_spots, falls });
        place
    }
}

impl Finding {
    pub fn clearance(&self) -> Option<f32> {
        self.flown.as_ref().filter(|_| self.is_passed).map(|flown| flown.clearance)
    }
}

/// A run of each phase that this run covers.
fn phases_alone(whole: &World) -> Vec<World> {
    let (content, setup) = (&whole.content, &*whole.setup);
    let count = if setup.extent == Extent::Everything { usize::MAX } else { 1 };
    let mut worlds = Vec::new();
    for (stage, plan) in content.stages.iter().enumerate().skip(whole.stage_index).take(count) {
        for (index, slot) in content.phases(plan).enumerate() {
            let is_covered = match setup.start {
                Start::Beginning => true,
                Start::Wave(wave) => stage > whole.stage_index || Some(slot.step) > plan.waves().nth(wave),
                Start::Phase(wanted) => stage == whole.stage_index && index == wanted,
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
