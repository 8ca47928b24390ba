//! The search for a route with no miss and no bomb, one section at a time.
//!
//! A narrow beam sets out with a wide margin. Wherever it dies out it goes back and tries a broader one,
//! and only when that fails too does it settle for less margin. What it has flown so far stays good.

use super::beam::{Advance, BeamSearch, BeamSettings, Branch};
use super::refuge::find_refuge;
use super::style::{Style, standing};
use super::{Cause, DeadEnd, Progress, Task};
use crate::content::{Difficulty, Step, Until};
use crate::math::FRAMES_PER_SECOND;
use crate::platform::parallel_map;
use crate::sim::{Extent, Input, SectionKind, Start, World};

const MARGINS: [f32; 17] =
    [64.0, 48.0, 36.0, 28.0, 24.0, 20.0, 16.0, 13.0, 10.0, 8.0, 6.5, 5.0, 4.0, 3.0, 2.25, 1.5, 0.75];
/// From Easy to Lunatic.
pub const FAIR_CLEARANCES: [f32; 4] = [8.0, 5.0, 3.0, 1.5];
const FIRST_TRY: BeamSettings = BeamSettings { width: 8, stride: 4, caution: 1.0 };
const FIRST_TRY_FOR_SCORE: BeamSettings = BeamSettings { width: 12, stride: 4, caution: 0.3 };
/// What to try after a dead end, in order.
const RETRIES: [Retry; 5] = [
    Retry {
        frames_back: 64,
        settings: BeamSettings { width: 24, stride: 3, caution: 0.4 },
        seeks_refuge: false,
    },
    Retry {
        frames_back: 180,
        settings: BeamSettings { width: 48, stride: 2, caution: 0.1 },
        seeks_refuge: false,
    },
    Retry {
        frames_back: 480,
        settings: BeamSettings { width: 24, stride: 2, caution: 0.05 },
        seeks_refuge: true,
    },
    Retry {
        frames_back: 480,
        settings: BeamSettings { width: 128, stride: 3, caution: 0.1 },
        seeks_refuge: false,
    },
    Retry {
        frames_back: 240,
        settings: BeamSettings { width: 128, stride: 1, caution: 0.1 },
        seeks_refuge: false,
    },
];
/// The steps that a section may spend on retries for a wider margin, and on retries for any route at all.
const STEPS_FOR_MARGIN: u64 = 160_000;
const STEPS_FOR_ROUTE: u64 = 2_000_000;
/// The latter, for a search that would sooner try another level.
const IMPATIENT_STEPS: u64 = 20_000;
/// Looking for a refuge counts as this many.
const STEPS_FOR_REFUGE: u64 = 5_000;
/// A retry has succeeded once it is this far past the dead end.
const CLEAR_FRAMES: u32 = 24;
const FRAMES_BETWEEN_CHECKPOINTS: u32 = 32;
const MOST_CHECKPOINTS: usize = 32;
const MOST_CHECKPOINT_BULLETS: usize = 40_000;
/// Some stages never end, as when they wait for an enemy that cannot die.
pub(super) const LONGEST_SECTION: u32 = 20 * 60 * FRAMES_PER_SECOND;

struct Retry {
    frames_back: u32,
    settings: BeamSettings,
    seeks_refuge: bool,
}

/// The gaps, from edge to edge, that a search tries to keep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margin {
    widest: f32,
    least: f32,
    /// What a section may spend on retries to keep the least.
    steps: u64,
}

impl Margin {
    /// As wide as can be found.
    pub const WIDEST: Self = Self::up_to(MARGINS[0]);
    /// Enough to look safe. It is found sooner, and leaves the ship free to shoot and collect.
    pub const COMFORTABLE: Self = Self::up_to(3.0);

    /// For a high score. It is still more than a hair, so that a person could follow the route.
    pub const DARING: Self = Self::up_to(1.5);

    const fn up_to(widest: f32) -> Self {
        Self { widest, least: 0.0, steps: STEPS_FOR_ROUTE }
    }

    pub fn exactly(margin: f32) -> Self {
        Self { least: margin, ..Self::up_to(margin) }
    }

    /// What the game's own levels leave room for.
    pub fn fair(difficulty: Difficulty) -> Self {
        Self::exactly(FAIR_CLEARANCES[difficulty as usize])
    }

    /// It gives up sooner. Whatever it does find, the usual search finds too.
    #[must_use]
    pub fn impatient(self) -> Self {
        Self { steps: IMPATIENT_STEPS, ..self }
    }

    fn narrowed(self) -> Option<Self> {
        let widest = MARGINS.into_iter().find(|&margin| margin < self.widest).unwrap_or(0.0).max(self.least);
        (widest < self.widest).then_some(Self { widest, ..self })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// To the run's end, or else those of the attempt that got furthest.
    pub inputs: Vec<Input>,
    pub dead_end: Option<DeadEnd>,
}

/// A route through a whole run, with fire held. `start` has not been stepped yet.
pub fn find_route(start: &World, margin: Margin, progress: &Progress) -> Route {
    progress.expect(expected_frames(start));
    search(start, Task::Play, margin, progress)
}

/// A route to watch: it closes in and cracks, and takes no longer to find than a plain one.
pub fn find_bold_route(start: &World, progress: &Progress) -> Route {
    progress.expect(expected_frames(start));
    search(start, Task::Score(Style::USUAL), Margin::COMFORTABLE, progress)
}

/// A route with a high score: in each section, the best of several styles.
pub fn find_scoring_route(start: &World, margin: Margin, progress: &Progress) -> Route {
    progress.expect(expected_frames(start) * Style::ALL.len() as u64);
    search_with(start, &Style::ALL.map(Task::Score), margin, progress)
}

/// The caller tells `progress` what to expect.
pub fn search(start: &World, task: Task, margin: Margin, progress: &Progress) -> Route {
    search_with(start, &[task], margin, progress)
}

fn search_with(start: &World, tasks: &[Task], margin: Margin, progress: &Progress) -> Route {
    let (mut world, mut inputs) = (tasks[0].prepare(start), Vec::new());
    while !world.is_over() {
        let Leg { inputs: more, end, cause } = best_leg(&world, tasks, margin, progress);
        inputs.extend(more);
        world = end;
        if let Some(cause) = cause {
            return Route { inputs, dead_end: Some(DeadEnd::at(&world, cause)) };
        }
    }
    Route { inputs, dead_end: None }
}

/// The way through one section, or as far as an attempt got and why it got no further.
struct Leg {
    inputs: Vec<Input>,
    end: World,
    cause: Option<Cause>,
}

impl Leg {
    fn find(start: &World, task: Task, margin: Margin, progress: &Progress) -> Self {
        let mut section = SectionSearch::new(start, task, margin);
        let (branch, cause) = section.run(progress);
        if let SectionKind::Phase { phase, .. } = start.section().kind {
            let lasted = branch.world.frame() - start.frame();
            progress.advance(
                (start.estimate(&start.content()[phase].frames) as u32).saturating_sub(lasted).into(),
            );
        }
        Self { inputs: section.beam.inputs(start, &branch), end: branch.world, cause }
    }

    fn has_died(&self) -> bool {
        matches!(self.cause, Some(Cause::Died | Cause::CameWithin(_)))
    }
}

/// Where no style survives, it plays safe. Any other trouble, such as a limit, ends the search.
fn best_leg(start: &World, tasks: &[Task], margin: Margin, progress: &Progress) -> Leg {
    if let &[task] = tasks
        && task.style().is_none()
    {
        return Leg::find(start, task, margin, progress);
    }
    let legs = parallel_map(tasks, |&task| Leg::find(start, task, margin, progress));
    let merit = |leg: &Leg| if leg.cause.is_some() { f64::INFINITY } else { standing(&leg.end) };
    let best = legs.into_iter().filter(|leg| !leg.has_died()).max_by(|a, b| merit(a).total_cmp(&merit(b)));
    best.unwrap_or_else(|| Leg::find(start, Task::Play, margin, progress))
}

/// A guess at a run's length if no boss is hurt.
pub fn expected_frames(start: &World) -> u64 {
    const WAIT_FOR_ENEMIES: u32 = 3 * FRAMES_PER_SECOND;
    let (content, setup) = (start.content(), start.setup());
    if let (Extent::Phase, Some(frames)) = (setup.extent, start.phase_timer()) {
        return frames.into();
    }
    let count = if setup.extent == Extent::Everything { usize::MAX } else { 1 };
    let stages = content.stages.iter().skip(start.stage_index()).take(count);
    let skipped = if let Start::Phase(index) = setup.start { index } else { 0 };
    let phases = stages.clone().flat_map(|stage| content.phases(stage)).skip(skipped);
    let phases = phases.filter(|slot| slot.difficulties.contains(setup.difficulty));
    let waits = stages.flat_map(|stage| &stage.timeline).map(|entry| match &entry.step {
        Step::Wait { frames: Some(frames), .. } => start.estimate(frames) as u32,
        Step::Wait { until: Some(Until::Cleared | Until::Wave), .. } => WAIT_FOR_ENEMIES,
        _ => 0,
    });
    phases.map(|slot| start.estimate(&content[slot.phase].frames) as u32).chain(waits).map(u64::from).sum()
}

/// The search of one section.
struct SectionSearch {
    beam: BeamSearch,
    start: World,
    is_for_score: bool,
    margin: Margin,
    /// Branches as they were at earlier frames, oldest first.
    checkpoints: Vec<Vec<Branch>>,
    obstacle: Option<Obstacle>,
    steps_on_retries: u64,
}

/// A dead end that has not been passed yet.
struct Obstacle {
    longest_lived: Box<Branch>,
    /// How many of the [`RETRIES`] have begun.
    retries: usize,
}

impl SectionSearch {
    fn new(start: &World, task: Task, margin: Margin) -> Self {
        Self {
            beam: BeamSearch::new(start, task),
            start: start.clone(),
            is_for_score: task.style().is_some(),
            margin,
            checkpoints: Vec::new(),
            obstacle: None,
            steps_on_retries: 0,
        }
    }

    /// Gives the branch that arrived, or else the one that got furthest and why it got no further.
    fn run(&mut self, progress: &Progress) -> (Branch, Option<Cause>) {
        let (mut branches, mut furthest) = (self.go_back_to(0), self.start.frame());
        loop {
            let frame = branches[0].world.frame();
            progress.advance(frame.saturating_sub(furthest).into());
            furthest = furthest.max(frame);
            if progress.is_cancelled() || frame - self.start.frame() > LONGEST_SECTION {
                let cause = if progress.is_cancelled() { Cause::Cancelled } else { Cause::Endless };
                return (branches.swap_remove(0), Some(cause));
            }
            self.save_checkpoint(&branches);
            self.obstacle.take_if(|obstacle| frame > obstacle.longest_lived.world.frame() + CLEAR_FRAMES);
            let retry = self.obstacle.as_ref().and_then(|obstacle| obstacle.retries.checked_sub(1));
            let first_try = if self.is_for_score { FIRST_TRY_FOR_SCORE } else { FIRST_TRY };
            let steps_before = self.beam.steps;
            let advance = self.beam.advance(
                branches,
                retry.map_or(first_try, |retry| RETRIES[retry].settings),
                self.margin.widest,
            );
            self.steps_on_retries += retry.map_or(0, |_| self.beam.steps - steps_before);
            branches = match advance {
                Advance::Alive(branches) => branches,
                Advance::Arrived(branch) => return (*branch, None),
                Advance::Stopped(branch, cause) => return (*branch, Some(cause)),
                Advance::Dead(branch) => match self.retry(branch) {
                    Ok(branches) => branches,
                    Err(branch) if self.margin.least > 0.0 => {
                        return (*branch, Some(Cause::CameWithin(self.margin.least)));
                    }
                    Err(branch) => return (*branch, Some(Cause::Died)),
                },
            };
        }
    }

    /// The branches to go on with after a dead end, or the longest-lived if there is nothing left to try.
    fn retry(&mut self, dead: Box<Branch>) -> Result<Vec<Branch>, Box<Branch>> {
        let Obstacle { longest_lived, retries } = match self.obstacle.take() {
            Some(known) if known.longest_lived.world.frame() >= dead.world.frame() => known,
            known => Obstacle { longest_lived: dead, retries: known.map_or(0, |known| known.retries) },
        };
        let retries = match self.margin.narrowed() {
            _ if retries < self.retries_allowed() => retries + 1,
            Some(margin) => {
                self.margin = margin;
                0
            }
            None => return Err(longest_lived),
        };
        let (plan, end) = (&RETRIES[retries.saturating_sub(1)], longest_lived.world.frame());
        let frame = end.saturating_sub(plan.frames_back);
        if plan.seeks_refuge {
            let from = &self.checkpoints[self.checkpoints_until(frame) - 1][0].world;
            self.steps_on_retries += STEPS_FOR_REFUGE;
            self.beam.refuge = find_refuge(from, end + CLEAR_FRAMES, self.margin.widest);
        } else if retries > 1 {
            self.beam.refuge = None;
        }
        if plan.seeks_refuge && self.beam.refuge.is_none() {
            self.obstacle = Some(Obstacle { longest_lived: longest_lived.clone(), retries });
            return self.retry(longest_lived);
        }
        self.obstacle = Some(Obstacle { longest_lived, retries });
        Ok(self.go_back_to(frame))
    }

    /// The narrower the margin, the more retries are spent on keeping it.
    fn retries_allowed(&self) -> usize {
        let within = |budget: u64, retries: usize| if self.steps_on_retries < budget { retries } else { 0 };
        match self.margin.widest {
            // Another style may do better, and a plain search comes last.
            _ if self.is_for_score => within(STEPS_FOR_MARGIN, 2),
            _ if self.margin.narrowed().is_none() => within(self.margin.steps, RETRIES.len()),
            ..=8.0 => within(STEPS_FOR_MARGIN, 3).max(within(2 * STEPS_FOR_MARGIN, 1)),
            _ => within(STEPS_FOR_MARGIN / 2, 1),
        }
    }

    fn save_checkpoint(&mut self, branches: &[Branch]) {
        let frame = branches[0].world.frame();
        if self
            .checkpoints
            .last()
            .is_none_or(|checkpoint| frame >= checkpoint[0].world.frame() + FRAMES_BETWEEN_CHECKPOINTS)
        {
            let room = MOST_CHECKPOINT_BULLETS / (branches[0].world.bullets().len() + 1);
            self.checkpoints
                .push(branches.iter().take(room.clamp(1, RETRIES[0].settings.width)).cloned().collect());
        }
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.checkpoints.remove(0);
        }
    }

    fn checkpoints_until(&self, frame: u32) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint[0].world.frame() <= frame).max(1)
    }

    /// The latest checkpoint that is not past `frame`; failing that the oldest.
    fn go_back_to(&mut self, frame: u32) -> Vec<Branch> {
        self.checkpoints.truncate(self.checkpoints_until(frame));
        self.checkpoints.last().cloned().unwrap_or_else(|| vec![Branch::new(self.start.clone())])
    }
}
