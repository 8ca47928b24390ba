//! A proof in the words and numbers that are shown. The JSON is these fields.

mod table;

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Attempt, Coverage, KillResult, Proof, SectionReport, coverage};
use crate::content::Difficulty;
use crate::math::{FIELD, FRAMES_PER_SECOND};
use crate::sim::{Extent, ScoreBy, World};

#[derive(Debug, thiserror::Error)]
#[error("the level has no boss phase on this difficulty to prove alone")]
pub struct NothingToProve;

#[derive(Serialize)]
pub struct Verdict {
    pub name: String,
    pub difficulty: Difficulty,
    pub ship: String,
    pub seed: u64,
    pub route_found: bool,
    /// Whether every phase that fire could end was beaten. `None` if there is no such phase.
    pub beaten: Option<bool>,
    /// Whether the phases were each flown by themselves. Unless it is for score, that is without firing.
    pub alone: bool,
    pub for_score: bool,
    pub score: u64,
    pub score_by: ScoreBy,
    pub cracks: u32,
    pub dawns: u32,
    pub clearance: Option<f64>,
    pub dead_ends: Vec<DeadEnd>,
    pub phases: Vec<Section>,
    pub waves: Vec<Section>,
    pub stages: Vec<Stage>,
    pub unreached: Vec<Unreached>,
    pub rating: Option<Rating>,
}

#[derive(Serialize)]
pub struct DeadEnd {
    pub stage: usize,
    pub phase: String,
    pub frame: u32,
    pub message: String,
}

/// A step of a timeline, or a phase.
#[derive(Serialize)]
pub struct Unreached {
    pub stage: usize,
    pub element: String,
    /// A phase's.
    pub name: Option<String>,
    /// As `FILE:LINE:COLUMN`.
    pub place: String,
    pub line: usize,
}

#[derive(Serialize)]
pub struct Section {
    /// Its place among phases and waves together.
    pub order: usize,
    pub stage: usize,
    #[serde(rename = "phase")]
    pub number: Option<usize>,
    pub name: String,
    pub clearance: Option<f64>,
    /// Only for a phase alone.
    pub outlasted: Option<bool>,
    pub beaten: Option<bool>,
    pub why_not_beaten: Option<String>,
    pub fired: Option<u64>,
    pub safe_spots: Option<Vec<[u16; 2]>>,
    pub seconds: Option<f64>,
    pub power: Option<u32>,
    /// Only for a route for score.
    pub score: Option<u64>,
    pub cracks: Option<u32>,
    pub peak_bullets: Option<usize>,
    pub peak_frame: Option<u32>,
    pub falls: BTreeMap<String, Option<f64>>,
    pub misses: Option<f64>,
    pub bombs: Option<f64>,
}

#[derive(Serialize)]
pub struct Stage {
    pub stage: usize,
    pub name: String,
    pub seconds: f64,
    pub enemies: u32,
    pub longest_empty_seconds: f64,
    pub longest_empty_from: Option<f64>,
    pub misses: Option<f64>,
    pub model: Option<ModelScore>,
}

/// How the model of a player scored in a stage.
#[derive(Serialize)]
pub struct ModelScore {
    pub score: u64,
    pub seconds: f64,
    pub cracks: f64,
    /// The share of its runs that reached XII.
    pub dawn: f64,
}

#[derive(Serialize)]
pub struct Rating {
    pub runs: u32,
    /// Left out for several phases alone.
    pub clears: Option<u32>,
    pub misses: f64,
    pub bombs: f64,
}

impl Verdict {
    pub fn new(proof: &Proof) -> Result<Self, NothingToProve> {
        let start = &proof.attempts.first().ok_or(NothingToProve)?.start;
        let alone = start.setup().extent == Extent::Phase;
        let sections =
            proof.reports.iter().enumerate().map(|(order, report)| Section::new(proof, order, report));
        let (phases, waves): (Vec<Section>, _) = sections.partition(|section| section.number.is_some());
        let stages = proof.reports.chunk_by(|one, next| one.stage == next.stage).filter(|_| !alone);
        let dead_ends = proof.dead_ends().map(|end| DeadEnd {
            stage: end.stage + 1,
            phase: end.section.clone(),
            frame: end.frame,
            message: end.to_string(),
        });
        let whole_routes = proof.attempts.iter().filter(|_| !alone && !start.is_bare_pattern());
        let seen: Vec<Coverage> =
            whole_routes.flat_map(|attempt| coverage(&attempt.start, &attempt.route.inputs)).collect();
        let unreached = seen.iter().flat_map(|stage| {
            stage.unreached.iter().map(|part| Unreached {
                stage: stage.stage + 1,
                element: part.span.text().to_lowercase(),
                name: part.name.clone(),
                place: part.span.to_string(),
                line: part.span.line(),
            })
        });
        let rated = || proof.ratings.iter().flat_map(|rating| &rating.sections);
        let flown = || proof.reports.iter().flat_map(|report| &report.flown);
        Ok(Self {
            name: start.content().name.clone(),
            difficulty: start.setup().difficulty,
            ship: start.ship_kind().id.clone(),
            seed: start.setup().seed,
            route_found: proof.is_route_found(),
            beaten: phases.iter().filter_map(|phase| phase.beaten).min().filter(|_| !proof.has_met_a_limit()),
            alone,
            for_score: proof.is_for_score,
            score: proof.score_by.total(),
            score_by: proof.score_by,
            cracks: flown().map(|flown| flown.cracks).sum(),
            dawns: flown().map(|flown| flown.dawns).sum(),
            clearance: proof.clearance().map(lower_bound),
            dead_ends: dead_ends.collect(),
            phases,
            waves,
            stages: stages.map(|reports| Stage::new(start, proof, reports, &seen)).collect(),
            unreached: unreached.collect(),
            rating: proof.ratings.first().map(|rating| Rating {
                runs: rating.runs,
                clears: Some(rating.clears).filter(|_| proof.ratings.len() == 1),
                misses: rounded(rated().map(|section| section.misses).sum()),
                bombs: rounded(rated().map(|section| section.bombs).sum()),
            }),
        })
    }

    pub fn lines(&self) -> Vec<String> {
        table::lines(self)
    }

    pub fn sections(&self) -> Vec<&Section> {
        let mut sections: Vec<&Section> = self.phases.iter().chain(&self.waves).collect();
        sections.sort_by_key(|section| section.order);
        sections
    }

    /// Such as `Normal, tulip, seed 0`.
    pub fn conditions(&self) -> String {
        format!("{}, {}, seed {}", self.difficulty.name(), self.ship, self.seed)
    }
}

impl Section {
    fn new(proof: &Proof, order: usize, report: &SectionReport) -> Self {
        let Attempt { start, route } = &proof.attempts[report.attempt];
        let ran_as_written = route.dead_end.as_ref().is_none_or(|end| end.limits().is_empty());
        let (flown, phase) = (report.flown.as_ref(), report.phase.as_ref());
        let spots = phase.and_then(|phase| phase.safe_spots.as_ref());
        let kill = phase.and_then(|phase| phase.kill.as_ref());
        let falls = start.content().ships.iter().zip(phase.map_or(&[][..], |phase| &phase.falls));
        Self {
            order,
            stage: report.stage + 1,
            number: phase.map(|phase| phase.number),
            name: report.name.clone(),
            clearance: report.clearance().map(lower_bound),
            outlasted: (start.setup().extent == Extent::Phase && ran_as_written && !proof.is_for_score)
                .then_some(report.is_passed),
            beaten: kill.map(|kill| *kill == KillResult::Beaten),
            why_not_beaten: kill.and_then(why_not),
            fired: flown.map(|flown| flown.fired),
            safe_spots: spots.map(|spots| spots.iter().map(|spot| [spot.x as u16, spot.y as u16]).collect()),
            seconds: flown.map(|flown| seconds(flown.path.len() as u32)),
            power: flown.map(|flown| flown.power),
            score: flown.filter(|_| proof.is_for_score).map(|flown| flown.score),
            cracks: flown.filter(|_| proof.is_for_score).map(|flown| flown.cracks),
            peak_bullets: flown.map(|flown| flown.peak_bullets),
            peak_frame: flown.map(|flown| flown.peak_frame),
            falls: falls.map(|(ship, share)| (ship.id.clone(), share.map(rounded))).collect(),
            misses: report.rating.map(|rating| rounded(rating.misses)),
            bombs: report.rating.map(|rating| rounded(rating.bombs)),
        }
    }
}

impl Stage {
    fn new(start: &World, proof: &Proof, reports: &[SectionReport], seen: &[Coverage]) -> Self {
        let stage = reports[0].stage;
        let empty = proof.empty_times.iter().find(|empty| empty.stage == stage);
        let frames = reports.iter().flat_map(|report| &report.flown).map(|flown| flown.path.len() as u32);
        let rated = |rating: &super::Rating| {
            rating.sections.iter().filter(|rated| rated.entry.stage == stage).map(|rated| rated.misses).sum()
        };
        Self {
            stage: stage + 1,
            name: start.content().stages[stage].name.clone(),
            seconds: seconds(frames.sum()),
            enemies: seen.iter().find(|seen| seen.stage == stage).map_or(0, |seen| seen.enemies),
            longest_empty_seconds: seconds(empty.map_or(0, |empty| empty.frames)),
            longest_empty_from: empty.map(|empty| seconds(empty.start)),
            misses: proof.ratings.first().map(rated).map(rounded),
            model: proof.ratings.first().map(|rating| rating.stages[stage]).map(|model| ModelScore {
                score: model.score as u64,
                seconds: rounded(model.seconds),
                cracks: rounded(model.cracks),
                dawn: rounded(model.dawn),
            }),
        }
    }
}

fn why_not(kill: &KillResult) -> Option<String> {
    match kill {
        KillResult::Beaten => None,
        KillResult::Died(end) => {
            Some(format!("with fire held, {} by frame {}", end.cause, end.section_frame))
        }
        KillResult::TimedOut(timeout) => Some(timeout.to_string()),
    }
}

fn seconds(frames: u32) -> f64 {
    rounded(frames as f32 / FRAMES_PER_SECOND as f32)
}

fn rounded(number: f32) -> f64 {
    // Adding zero turns the -0 of an empty sum into 0.
    (f64::from(number) * 100.0).round() / 100.0 + 0.0
}

/// Rounded down, and finite even where nothing ever threatens.
fn lower_bound(clearance: f32) -> f64 {
    (f64::from(clearance.min(FIELD.size().y)) * 100.0).floor() / 100.0
}
