//! Four bent arms can look like a hooked cross, so nothing that is built in may draw them.

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Content, Difficulty, Kind, catalog};
use crate::daily::Draft;
use crate::files::{Location, Places};
use crate::math::{Vec2, vec2};
use crate::sim::{Extent, Input, Setup, Start, World};
use crate::source::Report;

const RING_WIDTH: f32 = 12.0;
const RINGS: usize = 12;
const FRAMES_BETWEEN_LOOKS: u32 = 10;

/// Whether the bullets round a point lie in four arms, which turn from one ring to another.
fn is_pinwheel(world: &World, centre: Vec2) -> bool {
    // For each ring, the sums of its bullets' directions taken 0 to 4 times.
    let mut rings = [[Vec2::ZERO; 5]; RINGS];
    for offset in world.bullets().bullets().map(|bullet| bullet.position - centre) {
        let Some(sums) = rings.get_mut(((offset.length() / RING_WIDTH) as usize).wrapping_sub(1)) else {
            continue;
        };
        let (way, mut turned) = (offset.unit_or(Vec2::UP), vec2(1.0, 0.0));
        for sum in sums {
            *sum += turned;
            turned = vec2(turned.x * way.x - turned.y * way.y, turned.x * way.y + turned.y * way.x);
        }
    }
    let has_four_arms = |sums: &&[Vec2; 5]| {
        let count = sums[0].x;
        count >= 4.0
            && sums[4].length() > 0.55 * count
            && sums[1..4].iter().all(|sum| sum.length() < 0.25 * count)
    };
    let arms: Vec<Vec2> = rings.iter().filter(has_four_arms).map(|sums| sums[4].unit_or(Vec2::UP)).collect();
    arms.len() >= 5 && arms.iter().any(|arm| arm.dot(arms[0]) < 0.5)
}

/// The first phase and frame that show one, to a ship that waits out every timer.
fn first_pinwheel(content: &Arc<Content>) -> Option<String> {
    let phases = 0..content.phases(&content.stages[0]).count();
    let runs: Vec<_> =
        phases.flat_map(|phase| Difficulty::ALL.map(|difficulty| (phase, difficulty))).collect();
    runs.into_par_iter().find_map_first(|(phase, difficulty)| {
        let setup = Setup {
            difficulty,
            start: Start::Phase(phase),
            extent: Extent::Phase,
            invincible: true,
            ..Setup::default()
        };
        let mut world = World::new(Arc::clone(content), setup);
        while !world.is_over() {
            world.step(Input::default());
            if world.frame().is_multiple_of(FRAMES_BETWEEN_LOOKS)
                && world.boss().is_some_and(|boss| is_pinwheel(&world, boss.position))
            {
                return Some(format!(
                    "{} on {difficulty:?}, at frame {}",
                    world.section().name(content),
                    world.frame()
                ));
            }
        }
        None
    })
}

fn load(level: &Location) -> Arc<Content> {
    Content::load(level, &mut Report::default()).unwrap()
}

#[test]
fn no_built_in_phase_or_pattern_draws_four_bent_arms() {
    let levels = catalog(&Places::default()).into_iter().filter(|entry| entry.kind != Kind::Campaign);
    assert_eq!(
        levels.filter_map(|entry| first_pinwheel(&load(&entry.location))).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn no_spell_of_three_dailies_draws_four_bent_arms() {
    let days =
        (20_270_102..=20_270_104).map(|seed| Draft::new(seed.try_into().unwrap(), &[]).content().unwrap());
    assert_eq!(days.filter_map(|day| first_pinwheel(&day)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn four_bent_arms_are_found_and_straight_or_five_are_not() {
    let is_found = |shooter: &str| {
        first_pinwheel(&load(&Location::in_memory(
            "a",
            &format!("<phase seconds='3'><still/><shooter interval='1' {shooter}/></phase>"),
        )))
        .is_some()
    };
    let shooters =
        ["count='4' direction='0' spin='1'", "count='4' direction='0'", "count='5' direction='0' spin='1'"];
    assert_eq!(shooters.map(is_found), [true, false, false]);
}
