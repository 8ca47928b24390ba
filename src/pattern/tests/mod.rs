//! Tests that take patterns from text to bullets. Their values are worked out by hand.

#[cfg(feature = "game")]
mod allocations;
mod docs;
mod emitters;
mod extensions;
mod field;
mod guides;
mod lasers;
mod limits;
mod problems;
mod properties;
mod queries;
mod rules;
mod shooters;
mod sweeps;

use std::hash::{DefaultHasher, Hasher};
use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::math::{Sweep, Vec2, shorter_turn, vec2};
use crate::source::{Element, Report, decode, parse_xml};

const START: Vec2 = vec2(192.0, 112.0);
/// 100 units to the right of the emitter, so that aim is 90.
const SHIP: Vec2 = vec2(292.0, 112.0);

static LOOKS: LazyLock<Looks> = LazyLock::new(|| Looks::built_in(&mut Report::default()));

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() }
}

fn compiler() -> Compiler {
    let (ranks, rules) = built_in_rules();
    Compiler::new(LOOKS.clone(), ranks, rules)
}

fn xml(text: &str, report: &mut Report) -> Option<Element> {
    parse_xml(&decode("test.xml", text.as_bytes(), report)?, report)
}

fn compile(text: &str) -> (Option<(Program, PatternId)>, Report) {
    let (mut compiler, mut report) = (compiler(), Report::default());
    let root = xml(text, &mut report);
    let id = root.and_then(|root| compiler.add(&root, &mut Scope::default(), &mut report));
    (id.map(|id| (compiler.finish(&mut report), id)), report)
}

/// A file with these steps as its top action, and `rest` beside it.
fn file(steps: &str, rest: &str) -> String {
    format!("<bulletml><action label='top'>{steps}</action>{rest}</bulletml>")
}

/// Fires one bullet that runs `steps`.
fn shot(direction: f32, speed: f32, steps: &str) -> String {
    format!(
        "<fire><direction type='absolute'>{direction}</direction><speed>{speed}</speed>\
         <bullet><action>{steps}</action></bullet></fire>"
    )
}

/// Fires a plain bullet whose direction is the value of a formula.
fn marker(direction: &str) -> String {
    format!("<fire><direction type='absolute'>{direction}</direction><bullet/></fire>")
}

fn turn(kind: &str, degrees: f32, term: f32) -> String {
    format!(
        "<changeDirection><direction type='{kind}'>{degrees}</direction><term>{term}</term></changeDirection>"
    )
}

fn pace(kind: &str, speed: f32, term: f32) -> String {
    format!("<changeSpeed><speed type='{kind}'>{speed}</speed><term>{term}</term></changeSpeed>")
}

#[derive(Clone)]
struct Run {
    program: Program,
    pattern: PatternId,
    runner: Runner,
    emitter: EmitterId,
    around: Surroundings<'static>,
    outcome: Outcome,
    frame: u32,
    faults: Vec<Fault>,
}

impl Run {
    fn launched(text: &str, launch: Launch) -> Self {
        let (compiled, report) = compile(text);
        assert!(report.is_empty(), "{report}");
        Self::of(compiled.unwrap(), launch)
    }

    /// A pattern that runs in spite of its warnings.
    fn unchecked(text: &str, repeat: Repeat) -> Self {
        Self::of(compile(text).0.unwrap(), Launch { repeat, ..Launch::default() })
    }

    fn of((program, pattern): (Program, PatternId), launch: Launch) -> Self {
        let mut runner = Runner::default();
        let emitter = runner.start(&program, pattern, Launch { at: START, ..launch });
        let around = Surroundings { target: SHIP, rank: 0.5, ..Surroundings::default() };
        Self {
            program,
            pattern,
            runner,
            emitter,
            around,
            outcome: Outcome::default(),
            frame: 0,
            faults: vec![],
        }
    }

    fn new(text: &str) -> Self {
        Self::launched(text, Launch { repeat: Repeat::Linger, ..Launch::default() })
    }

    fn top(steps: &str) -> Self {
        Self::new(&file(steps, ""))
    }

    /// Steps until this frame, counted from 1, is over.
    fn to(&mut self, frame: u32) -> &mut Self {
        while self.frame < frame {
            self.runner.step(&self.program, &self.around, &mut self.outcome);
            self.faults.extend(&self.outcome.faults);
            self.frame += 1;
        }
        self
    }

    /// The frames up to `last` in which something was fired, once for each bullet.
    fn firing_frames(&mut self, last: u32) -> Vec<u32> {
        (self.frame + 1..=last).flat_map(|frame| vec![frame; self.to(frame).outcome.fired as usize]).collect()
    }

    /// The oldest first, and in the order of firing unless one has been removed or steered.
    fn bullets(&self) -> Vec<Bullet> {
        let mut bullets: Vec<Bullet> = self.runner.bullets().collect();
        bullets.sort_by_key(|bullet| std::cmp::Reverse(bullet.age));
        bullets
    }

    fn first(&self) -> Bullet {
        self.bullets()[0]
    }

    fn emitter_position(&self) -> Option<Vec2> {
        self.runner.position(self.emitter)
    }

    fn clearance(&self, point: Vec2) -> f32 {
        self.runner.clearance(&self.program, Sweep::still(point))
    }

    fn checksum(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.runner.checksum(&mut hasher);
        hasher.finish()
    }

    #[track_caller]
    fn has_directions(&self, expected: &[f32]) {
        let found: Vec<f32> = self.bullets().iter().map(|bullet| bullet.direction).collect();
        let agree = found.iter().zip(expected).all(|(&one, &other)| shorter_turn(one, other).abs() < 0.01);
        assert!(agree && found.len() == expected.len(), "{found:?} is not {expected:?}");
    }

    #[track_caller]
    fn has_speeds(&self, expected: &[f32]) {
        let found: Vec<f32> = self.bullets().iter().map(|bullet| bullet.speed).collect();
        let agree = found.iter().zip(expected).all(|(one, other)| (one - other).abs() < 1e-4);
        assert!(agree && found.len() == expected.len(), "{found:?} is not {expected:?}");
    }
}

#[track_caller]
fn assert_at(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.02, "{found:?} is not ({x}, {y})");
}
