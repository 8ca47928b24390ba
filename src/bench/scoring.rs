//! Whether nerve pays: lazy ways to play a stage, against the route of `prove --for-score`.
//! `scripts/scoring` runs it, and docs/scoring.md explains the columns.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use rayon::prelude::*;

use crate::autopilot::{Margin, Progress, Route, find_route, find_scoring_route, rate};
use crate::content::{Content, Difficulty};
use crate::files::Places;
use crate::math::{Vec2, vec2};
use crate::sim::{BossFight, Buttons, Event, Extent, Input, Setup, Start, World};
use crate::source::Report;

const PARKING_COLUMNS: [f32; 7] = [8.0, 70.0, 130.0, 192.0, 254.0, 314.0, 376.0];
const PARKING_ROWS: [f32; 2] = [336.0, 440.0];
const CORNERS: [Vec2; 4] = [vec2(8.0, 8.0), vec2(376.0, 8.0), vec2(8.0, 440.0), vec2(376.0, 440.0)];
const MODEL_RUNS: u32 = 20;
/// A stage that waits for a kill that never comes is cut short here.
const LONGEST_RUN: u32 = 20 * 60 * 60;

#[derive(Parser)]
struct Arguments {
    /// Stages of the campaign by number, or levels by path
    #[arg(default_values = ["1", "2", "3", "4", "5", "6", "extra"])]
    stages: Vec<String>,
    #[arg(long, value_enum, value_delimiter = ',', default_values = ["normal", "lunatic"])]
    difficulties: Vec<Difficulty>,
    #[arg(long, value_delimiter = ',', default_values = ["0", "1", "2"])]
    seeds: Vec<u64>,
    #[arg(long, value_delimiter = ',', default_value = "tulip")]
    ships: Vec<String>,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

fn load(stage: &str) -> Arc<Content> {
    let places = Places::new([PathBuf::from(".")]);
    let is_it = |id: &str| id.starts_with(&format!("campaign/{stage}-")) && id.ends_with("/stage");
    let built_in = places.levels().into_iter().find(|level| is_it(&level.id));
    let path = built_in.map_or(stage.to_owned(), |level| format!("levels/{}.xml", level.id));
    let mut report = Report::default();
    Content::load(&places.locate(path.as_ref()).unwrap(), &mut report).unwrap_or_else(|| panic!("{report}"))
}

fn fly(start: &World, route: &Route, mut watch: impl FnMut(&World)) -> World {
    assert_eq!(route.dead_end, None);
    let mut world = start.clone();
    for &input in &route.inputs {
        world.step(input);
        watch(&world);
    }
    world
}

/// The score of a ship that nothing hits, and that is put wherever `pilot` says.
fn ghost(start: &World, setup: Setup, pilot: impl Fn(&World) -> (Vec2, Buttons)) -> u64 {
    let mut world = World::new(Arc::clone(start.content()), Setup { invincible: true, ..setup });
    let before = world.score();
    while !world.is_over() && world.frame() < LONGEST_RUN {
        let (place, buttons) = pilot(&world);
        world.place_ship(place);
        world.step(Input::holding(buttons));
    }
    world.score() - before
}

fn crack_at_once(world: &World) -> Buttons {
    Buttons::CRACK.when(world.lasso().is_some() && world.frame().is_multiple_of(2))
}

/// The best of all places in the bottom quarter.
fn parked(start: &World, cracks: bool) -> u64 {
    let places = PARKING_ROWS.into_iter().flat_map(|y| PARKING_COLUMNS.map(|x| vec2(x, y)));
    let score = |place| {
        ghost(start, start.setup().clone(), |world| {
            (place, Buttons::FIRE | crack_at_once(world).when(cracks))
        })
    };
    places.collect::<Vec<_>>().into_par_iter().map(score).max().unwrap()
}

/// A phase as the route began it, and what the route earned in it.
struct Phase {
    setup: Setup,
    points: u64,
}

/// Those that can be won by fire.
fn phases(start: &World, route: &Route) -> Vec<Phase> {
    let (content, mut phases) = (start.content(), Vec::new());
    let mut carry = start.carry();
    fly(start, route, |world| {
        for event in world.events() {
            match *event {
                Event::PhaseStarted(_) => carry = world.carry(),
                Event::PhaseEnded { phase, .. } if !content[phase].survival => {
                    let index = content.phases(start.stage()).position(|slot| slot.phase == phase).unwrap();
                    let setup = Setup {
                        start: Start::Phase(index),
                        extent: Extent::Phase,
                        carry,
                        ..start.setup().clone()
                    };
                    phases.push(Phase { setup, points: world.score() - carry.score });
                }
                _ => {}
            }
        }
    });
    phases
}

/// Right below the boss, where everything is worth most.
fn close(world: &World) -> Vec2 {
    let gap = 0.8 * world.ship_kind().lasso.near;
    world.boss().map_or(Vec2::ZERO, |fight| fight.position + Vec2::DOWN * (fight.hull.size + gap))
}

/// What the phases pay the best of these pilots in each, as a share of what they paid the route.
fn stalling(start: &World, phases: &[Phase], pilots: &[impl Fn(&World) -> (Vec2, Buttons) + Sync]) -> f64 {
    let best =
        |phase: &Phase| pilots.iter().map(|pilot| ghost(start, phase.setup.clone(), pilot)).max().unwrap();
    phases.par_iter().map(best).sum::<u64>() as f64
        / phases.iter().map(|phase| phase.points).sum::<u64>().max(1) as f64
}

/// What it pays to graze for a third of each timer before firing, as a share of firing at once.
fn milking(start: &World, phases: &[Phase]) -> f64 {
    let total = |share: f32| -> u64 {
        let pilot = move |world: &World| {
            let is_due = |fight: &BossFight| fight.time as f32 >= share * fight.frames() as f32;
            (close(world), Buttons::FIRE.when(world.boss().is_some_and(is_due)) | crack_at_once(world))
        };
        phases.par_iter().map(|phase| ghost(start, phase.setup.clone(), pilot)).sum()
    };
    total(1.0 / 3.0) as f64 / total(0.0).max(1) as f64
}

/// Prints a row, and says whether it is within the limits.
fn measure(start: &World) -> bool {
    let progress = &Progress::default();
    let route = find_scoring_route(start, Margin::DARING, progress);
    let mut dawns = 0;
    let best = fly(start, &route, |world| dawns += u32::from(world.events().contains(&Event::DawnBegan)));
    let phases = phases(start, &route);
    let share = |score: u64| score as f64 / best.score() as f64;
    let survivor = fly(start, &find_route(start, Margin::COMFORTABLE, progress), |_| {});
    let cornered = CORNERS.map(|corner| move |world: &World| (corner, Buttons::FIRE | crack_at_once(world)));
    let timing_out = [|world: &World| (close(world), crack_at_once(world))];
    let sources = best.score_by().sources();
    let shares = [
        (share(parked(start, false)), 0.25),
        (share(parked(start, true)), 0.35),
        (share(survivor.score()), 0.4),
        (stalling(start, &phases, &cornered), 1.0),
        (stalling(start, &phases, &timing_out), 1.0),
        (milking(start, &phases), 1.0),
        (share(sources.iter().map(|(_, points)| *points).max().unwrap()), 0.5),
    ];
    let cell = |(share, limit): (f64, f64)| {
        let mark = if share > limit { "**" } else { "" };
        format!("{mark}{:.0}%{mark}", 100.0 * share)
    };
    let (model, setup) = (rate(start, MODEL_RUNS, progress).unwrap().stages[0], start.setup());
    println!(
        "| {} | {} | {} | {} | {:.1} | {} | {dawns} | {} | {} | {:.1} | {:.1} | {:.0}% |",
        start.stage().name,
        setup.difficulty.name(),
        start.ship_kind().name,
        setup.seed,
        best.score() as f64 / 1e6,
        best.cracks(),
        sources.map(|(_, points)| format!("{:.0}", 100.0 * share(points))).join(" "),
        shares.map(cell).join(" | "),
        model.score / 1e6,
        model.seconds / model.cracks,
        100.0 * model.dawn,
    );
    shares.iter().all(|(share, limit)| share <= limit)
}

pub fn run() -> ExitCode {
    let Arguments { stages, difficulties, seeds, ships, .. } = Arguments::parse();
    println!(
        "| Stage | Difficulty | Ship | Seed | Par, millions | Cracks | Dawns | Sources, % | Parked | Parked, cracking | Survivor \
         | Corner | Timeout | Milking | Largest source | Model, millions | Seconds a crack | Reaches XII |"
    );
    println!("|---|---|---|{}", "--:|".repeat(15));
    let mut is_met = true;
    for content in stages.iter().map(|stage| load(stage)) {
        for (&difficulty, ship) in
            difficulties.iter().flat_map(|difficulty| ships.iter().map(move |ship| (difficulty, ship)))
        {
            for &seed in &seeds {
                let setup = Setup { difficulty, seed, ship: Some(ship.clone()), ..Setup::default() };
                setup.check(&content).unwrap();
                is_met &= measure(&World::new(Arc::clone(&content), setup));
            }
        }
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
