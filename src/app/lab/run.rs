//! A run in the lab: it can seek both ways, and made again from where its current part began.

use std::sync::Arc;

use crate::content::{Content, Step};
use crate::math::{FRAMES_PER_SECOND, Vec2};
use crate::replay::Snapshots;
use crate::sim::{Extent, Input, SectionKind, Setup, Start, World};

/// What the timeline allows for a wait that has no length.
const GUESSED_WAIT: u32 = 5 * FRAMES_PER_SECOND;

/// What moves the ship in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub input: Input,
    /// The mouse puts the ship straight there.
    pub place: Option<Vec2>,
}

/// Where a wave or a phase began.
#[derive(Clone, Copy)]
struct PartStart {
    start: Start,
    frame: u32,
    ship: Vec2,
}

pub struct LabRun {
    pub world: World,
    moves: Vec<Move>,
    snapshots: Snapshots,
    /// By rising frame. The first is the run's own start.
    part_starts: Vec<PartStart>,
    /// A guess at its length, until the end has been seen.
    length: u32,
}

impl LabRun {
    pub fn new(content: Arc<Content>, setup: Setup) -> Self {
        let world = World::new(content, Setup { invincible: true, extent: Extent::Stage, ..setup });
        let part_starts =
            vec![PartStart { start: world.setup().start, frame: 0, ship: world.ship().position }];
        Self {
            snapshots: Snapshots::new(&world),
            moves: Vec::new(),
            part_starts,
            length: guess_length(&world),
            world,
        }
    }

    /// The same moves on other content or another setup, from the start of the current wave or
    /// phase. Also gives the frame in it that is the same moment as `frame` here.
    pub fn again(&self, content: Arc<Content>, setup: Setup, frame: u32) -> (Self, u32) {
        let part_start = self.current_part_start();
        let mut run = Self::new(content, Setup { start: part_start.start, ..setup });
        run.moves = self.moves.iter().take(frame as usize).skip(part_start.frame as usize).copied().collect();
        if let Some(first) = run.moves.first_mut() {
            first.place.get_or_insert(part_start.ship);
        }
        (run, frame.saturating_sub(part_start.frame))
    }

    /// The wave or phase that is playing.
    pub fn part(&self) -> Start {
        let world = &self.world;
        match world.section().kind {
            SectionKind::Phase { phase, .. } => Start::Phase(
                world.content().phases(world.stage()).take_while(|slot| slot.phase != phase).count(),
            ),
            SectionKind::Waves => world.current_wave().map_or(Start::Beginning, Start::Wave),
        }
    }

    fn current_part_start(&self) -> PartStart {
        let part = self.part();
        let mut passed = self.part_starts.iter().filter(|part_start| part_start.frame <= self.world.frame());
        *passed.rfind(|part_start| part_start.start == part).unwrap_or(&self.part_starts[0])
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// The frames at which the waves and phases seen so far began.
    pub fn part_starts(&self) -> impl Iterator<Item = u32> {
        self.part_starts.iter().map(|part_start| part_start.frame)
    }

    /// Lets what comes next differ from what was played before.
    pub fn forget_future(&mut self) {
        let now = self.world.frame();
        self.moves.truncate(now as usize);
        self.snapshots.truncate(now);
        self.part_starts
            .truncate(self.part_starts.partition_point(|part_start| part_start.frame < now).max(1));
    }

    /// One step: as it was played before, or else with the `fresh` move.
    pub fn step(&mut self, fresh: Move) {
        let (frame, ship, waves_before) =
            (self.world.frame(), self.world.ship().position, self.waves_called());
        let sections_before = (self.world.sections().len(), self.world.section().kind);
        if frame as usize == self.moves.len() {
            self.moves.push(fresh);
        }
        let Move { input, place } = self.moves[frame as usize];
        if let Some(at) = place {
            self.world.place_ship(at);
        }
        self.world.step(input);
        self.snapshots.note(&self.world);
        self.length = if self.world.is_over() { frame + 1 } else { self.length.max(frame + 1) };

        // A wave is called in its first step, and a phase in the step before its first.
        let waves = (waves_before..self.waves_called()).map(|wave| PartStart {
            start: Start::Wave(wave),
            frame,
            ship,
        });
        let is_new_section = (self.world.sections().len(), self.world.section().kind) != sections_before;
        let phase = is_new_section.then(|| self.part()).filter(|part| matches!(part, Start::Phase(_)));
        for part_start in waves.chain(phase.map(|start| PartStart {
            start,
            frame: frame + 1,
            ship: self.world.ship().position,
        })) {
            if !self
                .part_starts
                .iter()
                .any(|known| (known.start, known.frame) == (part_start.start, part_start.frame))
            {
                self.part_starts.push(part_start);
            }
        }
    }

    fn waves_called(&self) -> usize {
        let skipped = match self.world.setup().start {
            Start::Wave(wave) => wave,
            _ => 0,
        };
        self.world.latest_wave().map_or(skipped, |wave| wave + 1)
    }

    /// Seeks toward `frame` for a bounded amount of work, and says whether it got there.
    pub fn seek(&mut self, frame: u32, fresh: Move) -> bool {
        /// In bullets moved. A step with none counts as a few hundred.
        const WORK: usize = 10_000_000;
        let snapshot = self.snapshots.before(frame);
        if frame < self.world.frame() || snapshot.frame() > self.world.frame() {
            self.world.clone_from(snapshot);
        }
        let mut work = 0;
        while self.world.frame() < frame && !self.world.is_over() {
            work += self.world.bullets().len() + 500;
            if work > WORK {
                return false;
            }
            self.step(fresh);
        }
        true
    }

    /// Every wave and phase of the stage on this difficulty, in order.
    pub fn parts(&self) -> Vec<Start> {
        let (world, stage) = (&self.world, self.world.stage());
        let waves = stage
            .waves()
            .enumerate()
            .map(|(wave, step)| (step, Start::Wave(wave), stage.timeline[step].difficulties));
        let phases = world
            .content()
            .phases(stage)
            .enumerate()
            .map(|(phase, slot)| (slot.step, Start::Phase(phase), slot.difficulties));
        let mut parts: Vec<_> =
            waves.chain(phases).filter(|(.., limit)| limit.contains(world.setup().difficulty)).collect();
        parts.sort_by_key(|&(step, ..)| step);
        std::iter::once(Start::Beginning).chain(parts.into_iter().map(|(_, start, _)| start)).collect()
    }
}

fn guess_length(world: &World) -> u32 {
    let (content, stage) = (world.content(), world.stage());
    let first_phase = if let Start::Phase(phase) = world.setup().start { phase } else { 0 };
    let first_step = match world.setup().start {
        Start::Beginning => Some(0),
        Start::Wave(wave) => stage.waves().nth(wave),
        Start::Phase(phase) => content.phases(stage).nth(phase).map(|slot| slot.step),
    };
    let first_step = first_step.unwrap_or(0);
    let waits = stage.timeline[first_step..].iter().map(|entry| match &entry.step {
        Step::Wait { frames, .. } => {
            frames.as_ref().map_or(GUESSED_WAIT, |frames| world.estimate(frames) as u32)
        }
        _ => 0,
    });
    let phases = content.phases(stage).skip(first_phase).filter(|slot| slot.step >= first_step);
    waits
        .chain(phases.map(|slot| world.estimate(&content[slot.phase].frames) as u32))
        .fold(0, u32::saturating_add)
        .max(GUESSED_WAIT)
}
