//! Each test runs a script, and checks what would be drawn against values worked out by hand.

mod affectors;
mod emitters;
mod reading;
mod strangers;

use super::{Library, Particles, Quad, WHITE};
use crate::files::{File, Files};
use crate::math::Vec2;
use crate::source::Report;

fn read_with(text: &str, files: &Files) -> (Library, Report) {
    let mut report = Report::default();
    (Library::read(&File::in_memory("levels/a.particle", text), files, &mut report), report)
}

fn read(text: &str) -> (Library, Report) {
    read_with(text, &Files::built_in())
}

/// A script of one system. `;` stands for a new line.
fn script(body: &str) -> String {
    format!("particle_system a {{\n{}\n}}", body.replace(';', "\n"))
}

fn library(body: &str) -> Library {
    let (library, report) = read(&script(body));
    assert!(!report.has_errors(), "{report}");
    library
}

fn started(library: &Library) -> Particles {
    let mut particles = Particles::new(1);
    particles.spawn(&library.systems()[0], Vec2::ZERO, 1.0, WHITE);
    particles
}

fn advance(particles: &mut Particles, steps: u32) -> Vec<Quad> {
    (0..steps).for_each(|_| particles.step());
    particles.batches().flat_map(|batch| batch.quads(1.0)).collect()
}

fn run(body: &str, steps: u32) -> Vec<Quad> {
    advance(&mut started(&library(body)), steps)
}

/// A lone particle, `age` steps after its birth.
fn lone(emitter: &str, rest: &str, age: u32) -> Quad {
    run(&format!("emitter Point {{ duration -1; emission_rate 1; velocity 0; {emitter} }}; {rest}"), age + 1)
        [0]
}

#[track_caller]
fn assert_near<const N: usize>(found: [f32; N], wanted: [f32; N]) {
    assert!(found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 2e-3), "{found:?} is not {wanted:?}");
}

#[track_caller]
fn assert_at(quad: Quad, x: f32, y: f32) {
    assert_near([quad.centre.x, quad.centre.y], [x, y]);
}
