//! The rules on tiny scenes.

mod acting;
mod bosses;
mod damage;
mod faults;
mod ship;
mod timeline;
mod variables;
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

/// An attack with these steps as its top action.
fn attack(attributes: &str, steps: &str) -> String {
    format!("<attack {attributes}><action label='top'>{steps}</action></attack>")
}

/// A boss at its one phase, in the frame before the fight begins.
fn duel(definitions: &str, attributes: &str, inside: &str) -> World {
    let timeline = format!("<boss><phase {attributes}>{inside}</phase></boss>");
    let mut world = stage_with(definitions, &timeline, Setup { start: Start::Phase(0), ..Setup::default() });
    run(&mut world, 59, IDLE);
    world
}

/// The values that `<log>` steps print in so many frames.
fn logged(world: &mut World, frames: u32, input: Input) -> Vec<f64> {
    let value = |event| if let Event::Logged(_, value) = event { Some(value) } else { None };
    run(world, frames, input).into_iter().filter_map(value).collect()
}

/// All that loading a stage with these definitions and steps reports.
fn problems_of(definitions: &str, timeline: &str) -> String {
    let (text, mut report) =
        (format!("<stage>{definitions}<timeline>{timeline}</timeline></stage>"), Report::default());
    Content::load(&Location::in_memory("scene", &text), &mut report);
    report.to_string()
}

fn positions(world: &World) -> Vec<Vec2> {
    world.enemies().iter().map(|enemy| enemy.position).collect()
}

#[track_caller]
fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.01, "{found:?} is not at {x},{y}");
}
