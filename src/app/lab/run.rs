//! A run in the lab: it can seek both ways, and be made again on other content.

use std::sync::Arc;

use crate::content::{Content, Step};
use crate::math::{FRAMES_PER_SECOND, Vec2};
use crate::pattern::LogId;
use crate::replay::Snapshots;
use crate::sim::{Event, Extent, Input, SectionKind, Setup, Start, World};

/// What the timeline allows for a wait that has no length.
const GUESSED_WAIT: u32 = 5 * FRAMES_PER_SECOND;
/// Only so many of the latest logs are shown, so no more of a frame's are kept.
const LOGS_SHOWN: usize = 6;

/// What moves the ship in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub input: Input,
    /// The mouse puts the ship straight there.
    pub place: Option<Vec2>,
    pub edit: Option<Edit>,
}

/// What the modder does to the fight before a step.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// A share, from 0 to 1.
    BossHealth(f32),
    KillAt(Vec2),
}

/// What a `<log>` step printed.
#[derive(Clone, Copy)]
pub struct Logged {
    pub frame: u32,
    pub log: LogId,
    pub value: f64,
}

pub struct LabRun {
    pub world: World,
    moves: Vec<Move>,
    snapshots: Snapshots,
    /// The frames at which the waves and phases seen so far began, and what was logged up to the latest of them all.
    part_starts: Vec<u32>,
    logs: Vec<Logged>,
    seen_until: u32,
    /// A guess at its length, until the end has been seen.
    length: u32,
}

impl LabRun {
    pub fn new(content: Arc<Content>, setup: Setup) -> Self {
        let world = World::new(content, Setup { invincible: true, extent: Extent::Stage, ..setup });
        Self {
            snapshots: Snapshots::new(&world),
            moves: Vec::new(),
            part_starts: vec![0],
            logs: Vec::new(),
            seen_until: 0,
            length: guess_length(&world),
            world,
        }
    }

    /// The same moves up to `frame`, from the same start, on other content or another setup.
    pub fn again(&self, content: Arc<Content>, setup: Setup, frame: u32) -> Self {
        let run = Self::new(content, Setup { start: self.world.setup().start, ..setup });
        Self { moves: self.moves.iter().take(frame as usize).copied().collect(), ..run }
    }

    /// The wave or phase that is playing.
    pub fn part(&self) -> Start {
        let world = &self.world;
        match world.section().kind {
            SectionKind::Phase { phase, .. } => Start::Phase(
                world.content().phases(world.stage()).take_while(|slot| slot.phase != phase).count(),
            ),
            SectionKind::Waves => match (world.current_wave(), world.setup().start) {
                (Some(wave), _) | (None, Start::Wave(wave)) => Start::Wave(wave),
                (None, _) => Start::Beginning,
            },
        }
    }

    /// The latest few up to this moment, the oldest first.
    pub fn logs(&self) -> &[Logged] {
        let so_far = &self.logs[..self.logs.partition_point(|logged| logged.frame <= self.world.frame())];
        &so_far[so_far.len().saturating_sub(LOGS_SHOWN)..]
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// The frames at which the waves and phases seen so far began.
    pub fn part_starts(&self) -> impl Iterator<Item = u32> {
        self.part_starts.iter().copied()
    }

    /// Lets what comes next differ from what was played before.
    pub fn forget_future(&mut self) {
        let now = self.world.frame();
        self.moves.truncate(now as usize);
        self.snapshots.truncate(now);
        self.part_starts.retain(|&start| start <= now);
        self.logs.retain(|logged| logged.frame <= now);
        self.seen_until = now;
    }

    /// One step: as it was played before, or else with the `fresh` move.
    pub fn step(&mut self, fresh: Move) {
        let part = |world: &World| (world.latest_wave(), world.sections().len(), world.section().kind);
        let (frame, part_before) = (self.world.frame(), part(&self.world));
        if frame as usize == self.moves.len() {
            self.moves.push(fresh);
        }
        let Move { input, place, edit } = self.moves[frame as usize];
        if let Some(at) = place {
            self.world.place_ship(at);
        }
        match edit {
            Some(Edit::BossHealth(share)) => self.world.set_boss_health(share),
            Some(Edit::KillAt(at)) => self.world.kill_at(at),
            None => {}
        }
        self.world.step(input);
        self.snapshots.note(&self.world);
        self.length = if self.world.is_over() { frame + 1 } else { self.length.max(frame + 1) };
        if frame < self.seen_until {
            return;
        }
        self.seen_until = frame + 1;
        self.part_starts.extend((part(&self.world) != part_before).then_some(frame));
        let logs = self.world.events().iter().filter_map(|event| match *event {
            Event::Logged(log, value) => Some(Logged { frame: frame + 1, log, value }),
            _ => None,
        });
        self.logs.extend(logs.clone().skip(logs.count().saturating_sub(LOGS_SHOWN)));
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
            work += self.world.bullets().len() + self.world.effort() + 500;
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
