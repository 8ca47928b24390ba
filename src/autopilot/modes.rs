//! What Score Attack and the boss rush promise.

use std::sync::Arc;

use super::{Margin, Progress, find_route, find_scoring_route};
use crate::content::{Boss, BossRole, Content, Difficulty, Id, Stage};
use crate::files::Places;
use crate::sim::{Buttons, Input, Setup, Status, World};
use crate::source::Report;

fn load(id: &str) -> Arc<Content> {
    Content::load(&Places::default().locate(id.as_ref()).unwrap(), &mut Report::default()).unwrap()
}

#[test]
fn score_attack_lasts_two_minutes_and_has_more_to_shoot_for_a_faster_ship() {
    let start = World::new(load("modes/score-attack"), Setup { invincible: true, ..Setup::default() });
    let fly = |pilot: &dyn Fn(&World) -> Input| {
        let mut world = start.clone();
        while !world.is_over() {
            world.step(pilot(&world));
        }
        assert!((120 * 60..130 * 60).contains(&world.frame()), "{} frames", world.frame());
        world.enemies_placed()
    };
    let route = find_scoring_route(&start, Margin::DARING, &Progress::default()).inputs;
    let idle = fly(&|_| Input::default());
    let (parked, bold) =
        (fly(&|_| Input::holding(Buttons::FIRE)), fly(&|world| route[world.frame() as usize]));
    assert!(idle < parked && parked * 3 < bold * 2, "{idle}, {parked} and {bold} enemies");
}

#[test]
fn score_attack_has_a_fair_route_on_every_difficulty() {
    for difficulty in Difficulty::ALL {
        let mut world = World::new(load("modes/score-attack"), Setup { difficulty, ..Setup::default() });
        let route = find_route(&world, Margin::fair(difficulty), &Progress::default());
        route.inputs.into_iter().for_each(|input| world.step(input));
        assert_eq!((route.dead_end, world.status()), (None, Status::Cleared));
    }
}

#[test]
fn the_boss_rush_has_every_phase_of_the_campaigns_bosses() {
    let phases = |id| {
        let content = load(id);
        let bosses = content
            .stages
            .iter()
            .flat_map(Stage::bosses)
            .filter(|&boss| content[boss].role == BossRole::Boss);
        let names = |boss: Id<Boss>| {
            Vec::from_iter(content[boss].phases.iter().map(|&phase| content.phase_name(boss, phase)))
        };
        Vec::from_iter(bosses.map(names))
    };
    assert_eq!(phases("modes/boss-rush"), phases("campaign/campaign"));
}
