//! The rules on tiny scenes.

mod acting;
mod allowance;
mod bosses;
mod clock;
mod damage;
mod faults;
mod lasso;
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
const CRACK: Input = Input::holding(Buttons::CRACK);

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

/// The ship is at 192,400, and has brought `carry`. Each enemy has a size of 10, and stays at its place.
fn posts(carry: Carry, attributes: &str, inside: &str, places: &[&str]) -> World {
    let enemy =
        format!("<enemy id='post' size='10' drop='none' harmless='true' {attributes}>{inside}</enemy>");
    let waves: String =
        places.iter().map(|at| format!("<wave enemy='post'><path>{at}<hold/></path></wave>")).collect();
    let mut world =
        stage_with(&enemy, &format!("{waves}<wait seconds='600'/>"), Setup { carry, ..Setup::default() });
    run(&mut world, 2, IDLE);
    world
}

fn open_lasso() -> Carry {
    Carry { tension: 100, ..Carry::default() }
}

fn at_hour(hour: u8) -> Carry {
    Carry { hour: Some(hour), ..Carry::default() }
}

/// A shooter that leaves so many bullets standing at a place.
fn standing(count: u32, x: u32, y: u32) -> String {
    format!(
        "<shooter count='{count}' spread='0' speed='0' interval='99999' sprite='dot'><place x='{x}' y='{y}'/></shooter>"
    )
}

#[track_caller]
fn assert_about(found: f32, wanted: f32) {
    assert!((found - wanted).abs() < 0.002, "{found} is not {wanted}");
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
