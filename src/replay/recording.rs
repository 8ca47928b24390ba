//! A run as it is played.

use super::{
    Assist, CHECKSUMS, FILES, FRAMES_BETWEEN_CHECKSUMS, HEADER, Header, INPUTS, MOST_FILES, MOST_FRAMES,
    Notes, ReplayError, Snapshots, carried_files, checksum, container, has_checksum, inputs, pack_files,
};
use crate::sim::{Input, World};

#[derive(Clone)]
pub struct Recording {
    pub notes: Notes,
    pub(super) inputs: Vec<Input>,
    pub(super) checksums: Vec<u32>,
    pub(super) snapshots: Snapshots,
}

impl Recording {
    /// `start` is a world that has not been stepped yet.
    pub fn new(start: &World) -> Self {
        Self {
            notes: Notes::default(),
            inputs: Vec::new(),
            checksums: Vec::new(),
            snapshots: Snapshots::new(start),
        }
    }

    /// Plays `inputs` from `start`.
    pub fn of(start: &World, inputs: &[Input]) -> Self {
        let (mut recording, mut world) = (Self::new(start), start.clone());
        for &input in inputs {
            world.step(input);
            recording.push(input, &world);
        }
        recording
    }

    /// Call it after each `world.step(input)`. What lies past [`MOST_FRAMES`] is left out.
    pub fn push(&mut self, input: Input, world: &World) {
        if self.frames() < MOST_FRAMES {
            self.inputs.push(input);
            self.checksums.extend(has_checksum(self.frames()).then(|| checksum(world)));
            self.snapshots.note(world);
        }
    }

    pub fn frames(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// Takes back all that came after `frame`, marks the run as rewound, and gives the world as it was.
    pub fn rewind(&mut self, frame: u32) -> World {
        self.notes.assists.insert(Assist::Rewind);
        self.truncate(frame);
        self.world()
    }

    pub(super) fn truncate(&mut self, frame: u32) {
        self.inputs.truncate(frame as usize);
        self.checksums.truncate((frame / FRAMES_BETWEEN_CHECKSUMS) as usize);
        self.snapshots.truncate(frame);
    }

    fn world(&self) -> World {
        self.snapshots.world_at(self.frames(), &self.inputs)
    }

    /// The replay of the run so far. It fails only for a level too large to be opened again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let world = self.world();
        let files = &carried_files(world.content(), world.ship_kind());
        if files.len() > MOST_FILES {
            return Err(ReplayError::TooLarge);
        }
        let header = serde_json::to_vec(&Header::of(&world, &self.notes)).map_err(std::io::Error::from)?;
        let checksums: Vec<u8> = self.checksums.iter().flat_map(|checksum| checksum.to_le_bytes()).collect();
        container::write(&[
            (HEADER, &header),
            (FILES, &pack_files(files)),
            (INPUTS, &inputs::pack(&self.inputs)),
            (CHECKSUMS, &checksums),
        ])
    }
}
