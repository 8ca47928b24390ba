//! The rules on tiny scenes.

mod bosses;
mod damage;
mod faults;
mod ship;
mod waves;
mod whip;

use super::*;
use crate::content::Content;
use crate::files::Location;
use crate::math::{Vec2, vec2};
use crate::source::Report;

const IDLE: Input = Input::holding(Buttons::NONE);
const FIRE: Input = Input::holding(Buttons::FIRE);
const BOMB: Input = Input::holding(Buttons::BOMB);

fn world_of(location: &Location, setup: Setup) -> World {
    let mut report = Report::default();
    let content = Content::load(location, &mut report);
    assert!(report.is_empty(), "{report}");
    World::new(content.unwrap(), setup)
}

fn stage_with(definitions: &str, timeline: &str, setup: Setup) -> World {
    let text = format!("<stage>{definitions}<timeline>{timeline}</timeline></stage>");
    world_of(&Location::in_memory("scene", &text), setup)
}

/// A stage that goes on long after its timeline's steps.
fn scene(definitions: &str, timeline: &str) -> World {
    stage_with(definitions, &format!("{timeline}<wait seconds='600'/>"), Setup::default())
}

/// One enemy that stays where it is put.
fn post(attributes: &str, inside: &str, at: &str) -> World {
    let enemy = format!("<enemy id='post' {attributes}>{inside}</enemy>");
    scene(&enemy, &format!("<wave enemy='post'><path>{at}<hold/></path></wave>"))
}

/// BulletML that fires one bullet.
fn one_shot(direction: &str, speed: &str) -> String {
    let fire = format!("<direction type='absolute'>{direction}</direction><speed>{speed}</speed>");
    format!("<action label='top'><fire>{fire}<bullet sprite='dot'/></fire><wait>9999</wait></action>")
}

/// Steps the world, and gives all that happened.
fn run(world: &mut World, frames: u32, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..frames {
        world.step(input);
        events.extend_from_slice(world.events());
    }
    events
}

/// Steps the world until an event is seen, and gives that frame.
#[track_caller]
fn run_until(world: &mut World, input: Input, wanted: impl Fn(&Event) -> bool) -> u32 {
    let seen = (0..10_000).any(|_| run(world, 1, input).iter().any(&wanted));
    assert!(seen, "the event never came");
    world.frame
}

fn positions(world: &World) -> Vec<Vec2> {
    world.enemies().iter().map(|enemy| enemy.position).collect()
}

#[track_caller]
fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.01, "{found:?} is not at {x},{y}");
}
