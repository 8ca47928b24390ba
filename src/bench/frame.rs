//! The CPU cost of a frame: one step of the rules, plus building its draw list.
//!
//! - `cargo bench --bench frame`: every stage that is installed
//! - `cargo bench --bench frame -- FILE...`: these levels
//!
//! It reads the wall clock, so it needs an idle machine.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::content::{Content, Difficulty};
use crate::files::{Files, Location, Places};
use crate::platform::Instant;
use crate::sim::{Buttons, Carry, Extent, Input, Setup, World};
use crate::source::Report;
use crate::view::{Canvas, SCREEN, Scene, SpriteStyle, ViewOptions, Viewport};

const SECOND: usize = 60;
const LONGEST_RUN: usize = 20 * 60 * SECOND;
/// Each frame counts with its best time of these, which leaves out what other programs cost it.
const PASSES: usize = 3;

/// 400 volleys of 250 slow bullets, in four kinds, that all stay on the field.
const SWARM: &str = r#"<stage><timeline><boss><phase at="192,224" survival="true" seconds="60"><still/>
    <attack loop="false"><shooter count="70" spread="360" speed="0.2" interval="1" volleys="400" spin="1.3" sprite="rice"/></attack>
    <attack loop="false"><shooter count="60" spread="360" speed="0.25" interval="1" volleys="400" spin="-2.1" sprite="dot"/></attack>
    <attack loop="false"><shooter count="60" spread="360" speed="0.3" interval="1" volleys="400" spin="0.7" sprite="kunai"/></attack>
    <attack loop="false"><shooter count="60" spread="360" speed="0.15" interval="1" volleys="400" spin="-0.9" sprite="star"/></attack>
    </phase></boss></timeline></stage>"#;

#[derive(Clone, Copy)]
struct Sample {
    step: Duration,
    draw: Duration,
    bullets: usize,
    calls: usize,
}

/// Prints the figures.
pub fn run() {
    title();
    let places = Places::usual();
    let named = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let named = named.map(|file| places.locate(Path::new(&file)).expect("a level")).collect();
    busiest_seconds(named).for_each(|line| println!("{line}"));
    println!("{}", swarm());
}

/// A line for each of these levels, or with none for every stage.
pub fn busiest_seconds(named: Vec<Location>) -> impl Iterator<Item = String> {
    let stages = || Places::usual().levels().into_iter().filter(is_stage).collect();
    if named.is_empty() { stages() } else { named }.into_iter().filter_map(|location| {
        let mut report = Report::default();
        match Content::load(&location, &mut report) {
            Some(content) => busiest_second(&content, &location),
            None => Some(report.to_string()),
        }
    })
}

fn is_stage(location: &Location) -> bool {
    let root = location.files.read(&location.name).ok().and_then(|file| file.xml(&mut Report::default()));
    root.is_some_and(|root| root.is("stage"))
}

fn viewport() -> Viewport {
    Viewport::new(1440, 1080)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn title() {
    let start = Instant::now();
    let mut canvas = Canvas::new(&Files::built_in());
    canvas.begin(Viewport::new(960, 720));
    canvas.background("title", SCREEN, 0.0, 1.0);
    canvas.sprite("logo", SCREEN.centre(), SpriteStyle::new());
    println!("rasterising the title's art at 960 x 720: {:.0} ms", milliseconds(start.elapsed()));
}

/// On Lunatic, at full power, with fire held and the ship sweeping from side to side.
fn play(content: &Arc<Content>, files: &Files, frames: usize) -> Vec<Sample> {
    let carry = Carry { power: Some(100), ..Carry::default() };
    let setup = Setup {
        difficulty: Difficulty::Lunatic,
        invincible: true,
        extent: Extent::Stage,
        carry,
        ..Setup::default()
    };
    let mut canvas = Canvas::new(files);
    let mut pass = || {
        let mut world = World::new(Arc::clone(content), setup.clone());
        let (mut scene, mut samples) = (Scene::new(&world, files), Vec::new());
        while samples.len() < frames && !world.is_over() {
            let x = if (world.frame() + 30) % 120 < 60 { 127 } else { -127 };
            let start = Instant::now();
            world.step(Input { x, y: 0, buttons: Buttons::FIRE });
            scene.observe(&world, world.events());
            let step = start.elapsed();
            canvas.begin(viewport());
            scene.draw(&mut canvas, &world, 0.5, &ViewOptions::default());
            samples.push(Sample {
                step,
                draw: start.elapsed() - step,
                bullets: world.bullets().len(),
                calls: canvas.call_count(),
            });
        }
        samples
    };
    let mut best = pass();
    for _ in 1..PASSES {
        for (best, sample) in best.iter_mut().zip(pass()) {
            (best.step, best.draw) = (best.step.min(sample.step), best.draw.min(sample.draw));
        }
    }
    best
}

fn report(name: &str, samples: &[Sample]) -> String {
    let mean =
        |part: fn(&Sample) -> Duration| milliseconds(samples.iter().map(part).sum()) / samples.len() as f64;
    let most = |part: fn(&Sample) -> usize| samples.iter().map(part).max().unwrap_or(0);
    let (step, draw) = (mean(|sample| sample.step), mean(|sample| sample.draw));
    let (bullets, calls) = (most(|sample| sample.bullets), most(|sample| sample.calls));
    format!(
        "{name}: step {step:.2} + draw list {draw:.2} = {:.2} ms ({bullets} bullets, {calls} calls)",
        step + draw
    )
}

fn busiest_second(content: &Arc<Content>, location: &Location) -> Option<String> {
    let samples = play(content, &location.files, LONGEST_RUN);
    let cost = |second: &[Sample]| second.iter().map(|sample| sample.step + sample.draw).sum::<Duration>();
    let (start, second) = samples.windows(SECOND).enumerate().max_by_key(|(_, second)| cost(second))?;
    Some(report(&format!("{}, busiest second from frame {start}", location.id), second))
}

fn swarm() -> String {
    let location = Location::in_memory("swarm", SWARM);
    let content = Content::load(&location, &mut Report::default()).expect("the swarm is sound");
    let samples = play(&content, &location.files, 640);
    report("a swarm", &samples[samples.len() - SECOND..])
}
