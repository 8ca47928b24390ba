//! The small API for running one pattern in another game.

use std::sync::Arc;

use super::{
    Bullet, Compiler, EmitterId, Glide, Laser, Launch, Looks, Outcome, PatternId, Probe, Program, Repeat,
    RequestKind, Runner, Scope, Surroundings, built_in_rules,
};
#[cfg(feature = "game")]
use crate::files::{File, Files};
use crate::math::{FIELD, Rect, Sweep, Vec2, vec2};
use crate::source::{Diagnostic, Element, Report, decode, parse_xml};

/// Why a pattern could not be read. It prints every problem, with its line and a hint.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct PatternError(Report);

/// A compiled BulletML or `<shooter>` file. Cheap to clone, and shared by any number of playbacks.
///
/// ```
/// use starlash::{Pattern, Playback, vec2};
///
/// let pattern = Pattern::parse("ring.xml", r#"<shooter count="12" speed="2" interval="30"/>"#)?;
/// let mut playback = Playback::new(&pattern, 0.5, 7);
/// for _ in 0..60 {
///     playback.step(vec2(160.0, 400.0));
/// }
/// assert_eq!(playback.bullets().count(), 24);
/// # Ok::<(), starlash::PatternError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) program: Arc<Program>,
    pub(super) id: PatternId,
    warnings: Arc<[String]>,
}

impl Pattern {
    /// Reads a file's bytes, in any usual encoding. `name` is what messages call the file.
    pub fn parse(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, PatternError> {
        let mut report = Report::default();
        let looks = Looks::built_in(&mut report);
        let root = decode(name, bytes.as_ref(), &mut report).and_then(|text| parse_xml(&text, &mut report));
        root.and_then(|root| Self::compile(&root, looks, &mut report)).ok_or(PatternError(report))
    }

    /// Reads a file whose root is a pattern, with the bullet kinds of `files`.
    #[cfg(feature = "game")]
    pub(crate) fn read(file: &File, files: &Files, report: &mut Report) -> Option<Self> {
        let looks = Looks::load(files, report);
        Self::compile(&file.xml(report)?, looks, report)
    }

    fn compile(root: &Element, looks: Looks, report: &mut Report) -> Option<Self> {
        if !is_pattern(root, report) {
            return None;
        }
        let (ranks, rules) = built_in_rules();
        let mut compiler = Compiler::new(looks, ranks, rules);
        let id = compiler.add(root, &mut Scope::default(), report);
        for spawn in compiler.spawns() {
            let problem = Diagnostic::error(&spawn.enemy.span, "a pattern by itself has no enemy to spawn");
            report.add(problem.hint("write it inside the stage or the phase that defines the enemy"));
        }
        let program = Arc::new(compiler.finish(report));
        let id = id.filter(|_| !report.has_errors())?;
        let warnings = report.diagnostics().iter().map(ToString::to_string).collect();
        Some(Self { program, id, warnings })
    }

    /// What was odd in the file but did not stop it from loading.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The name of a bullet's sprite, such as `rice`.
    pub fn sprite_name(&self, bullet: &Bullet) -> &str {
        &self.program.looks().kind(bullet.look.kind).name
    }
}

fn is_pattern(root: &Element, report: &mut Report) -> bool {
    let is_pattern = ["bulletml", "shooter", "pattern"].iter().any(|name| root.is(name));
    if !is_pattern {
        let problem = root.error(format!("this is a <{}>, not a pattern", root.span.text()));
        report.add(problem.hint("a pattern file starts with <bulletml> or <shooter>"));
    }
    is_pattern
}

/// One run of a pattern. The same pattern, rank, seed and calls give the same bullets on every platform.
///
/// The field is 384 x 448 unless [`Self::with_field`] says otherwise. Its y points down, and a step is a sixtieth of a second.
#[derive(Clone, Debug)]
pub struct Playback {
    pattern: Pattern,
    runner: Runner,
    emitter: EmitterId,
    around: Surroundings<'static>,
    outcome: Outcome,
    glide: Option<Glide>,
}

impl Playback {
    /// How far outside the field a bullet is removed.
    const MARGIN: f32 = 64.0;
    /// Where the emitter starts, in a field of the usual size.
    pub const START: Vec2 = vec2(192.0, 112.0);
    /// In such a field, bullets that leave this are removed, unless [`Self::set_bounds`] says otherwise.
    pub const BOUNDS: Rect = FIELD.grown(Self::MARGIN);

    /// `rank` is the difficulty, from 0 to 1.
    pub fn new(pattern: &Pattern, rank: f64, seed: u64) -> Self {
        Self::with_field(pattern, rank, seed, FIELD.size())
    }

    /// The same, in a field from (0, 0) to `size`. Bullets bounce and wrap at its edges, and are removed 64
    /// units outside them. The emitter starts halfway across and a quarter of the way down.
    ///
    /// Each side is kept between 1 and 1,000,000.
    pub fn with_field(pattern: &Pattern, rank: f64, seed: u64, size: Vec2) -> Self {
        let size = Rect { min: vec2(1.0, 1.0), max: vec2(1e6, 1e6) }.clamp(size);
        let mut runner = Runner::new(size);
        let at = vec2(size.x / 2.0, size.y / 4.0);
        let launch = Launch { at, seed, repeat: Repeat::Linger, ..Launch::default() };
        let emitter = runner.start(&pattern.program, pattern.id, launch);
        let bounds = Some(Rect { min: Vec2::ZERO, max: size }.grown(Self::MARGIN));
        let around = Surroundings { rank, bounds, ..Surroundings::default() };
        runner.assign(
            pattern.program.shared_variables(),
            None,
            pattern.program.ranks.at(rank),
            &around.fight,
            seed,
        );
        Self { pattern: pattern.clone(), runner, emitter, around, outcome: Outcome::default(), glide: None }
    }

    /// Moves the point that the pattern fires from.
    pub fn place_emitter(&mut self, at: Vec2) {
        self.runner.place(self.emitter, at);
    }

    /// With `None`, no bullet is removed for leaving.
    pub fn set_bounds(&mut self, bounds: Option<Rect>) {
        self.around.bounds = bounds;
    }

    /// Advances by one frame. Aimed and homing bullets go for `target`.
    pub fn step(&mut self, target: Vec2) {
        self.around.target = target;
        self.around.fight.timer = self.around.fight.timer.saturating_sub(1);
        self.around.fight.stage_time += 1;
        if let Some(to) = self.glide.as_mut().and_then(Glide::advance) {
            self.runner.take_move(self.emitter);
            self.runner.place(self.emitter, to);
        }
        self.runner.step(&self.pattern.program, &self.around, &mut self.outcome);
        for request in &self.outcome.requests {
            if let (RequestKind::MoveTo(goal), Some(from)) =
                (&request.kind, self.runner.position(self.emitter))
            {
                self.glide = Some(Glide::new(from, *goal));
            }
        }
    }

    /// What the `<log>` steps of the last step printed: a label and a value each.
    pub fn logs(&self) -> impl Iterator<Item = (&str, f64)> {
        self.outcome.requests.iter().filter_map(|request| match request.kind {
            RequestKind::Log(log, value) => Some((self.pattern.program.log(log).0, value)),
            _ => None,
        })
    }

    /// The visible bullets, in no particular order.
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> {
        self.runner.bullets()
    }

    /// The lasers, in no particular order.
    pub fn lasers(&self) -> impl Iterator<Item = Laser<'_>> {
        self.runner.lasers()
    }

    /// Whether any bullet or laser touched a circle at any time in the last step.
    pub fn hits(&self, centre: Vec2, radius: f32) -> bool {
        self.runner.clearance(&self.pattern.program, Sweep::still(centre)) < radius
    }

    /// Whether the pattern has ended and its last bullet is gone.
    pub fn is_finished(&self) -> bool {
        !self.runner.is_running(self.emitter) && self.runner.is_empty()
    }

    /// What went wrong in the last step, such as a script that was stopped for never waiting.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.outcome.faults.iter().map(|fault| fault.diagnostic(&self.pattern.program).to_string())
    }
}

/// For `trace`, `bench` and the tests.
impl Playback {
    pub(crate) fn set_probe(&mut self, probe: Probe) {
        self.around.probe = Some(probe);
    }

    pub(crate) fn fix_rand(&mut self, rand: Option<f64>) {
        self.around.fixed_rand = rand;
    }

    pub(crate) fn runner(&self) -> &Runner {
        &self.runner
    }

    pub(crate) fn emitter(&self) -> Option<Bullet> {
        self.runner.emitter(self.emitter)
    }

    pub(crate) fn outcome(&self) -> &Outcome {
        &self.outcome
    }
}
