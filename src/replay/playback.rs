//! Watching a replay.

use super::{Assist, Desync, Notes, Recording, Replay, Snapshots};
use crate::sim::{Input, World};

pub struct Playback {
    replay: Replay,
    world: World,
    snapshots: Snapshots,
    desync: Option<Desync>,
}

impl Playback {
    /// It starts at frame 0. A report's watcher seeks on to [`super::Header::opening_frame`].
    pub fn new(replay: Replay) -> Self {
        let world = replay.start();
        Self { snapshots: Snapshots::new(&world), world, replay, desync: None }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The replay's length.
    pub fn frames(&self) -> u32 {
        self.replay.header.summary.frames
    }

    /// The first desync that was met. Playing goes on past it.
    pub fn desync(&self) -> Option<Desync> {
        self.desync
    }

    /// Plays one frame and gives its input, unless the replay is at its end.
    pub fn step(&mut self) -> Option<Input> {
        let input = *self.replay.inputs.get(self.world.frame() as usize)?;
        self.world.step(input);
        self.snapshots.note(&self.world);
        self.desync = self.desync.or_else(|| self.replay.check(&self.world).err());
        Some(input)
    }

    /// Takes at most `steps` toward a frame, so that a window stays alive, and says whether it is there.
    pub fn seek_within(&mut self, frame: u32, steps: u32) -> bool {
        let frame = frame.min(self.frames());
        let snapshot = self.snapshots.before(frame);
        if !(snapshot.frame()..=frame).contains(&self.world.frame()) {
            self.world.clone_from(snapshot);
        }
        for _ in 0..steps.min(frame - self.world.frame()) {
            self.step();
        }
        self.world.frame() == frame
    }

    /// The world as it stands and its recording so far, for a watcher to play on from.
    pub fn take_over(&self) -> (World, Recording) {
        let Replay { header, inputs, checksums, .. } = self.replay.clone();
        let mut notes =
            Notes { assists: header.notes.assists, resumed: header.notes.resumed, ..Notes::default() };
        notes.assists.insert(Assist::TakenOver);
        let mut recording = Recording { notes, inputs, checksums, snapshots: self.snapshots.clone() };
        recording.truncate(self.world.frame());
        (self.world.clone(), recording)
    }
}
