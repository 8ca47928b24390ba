//! Recording, seeking and rewinding a run. `docs/replays.md` describes the file.

mod container;
mod error;
mod header;
mod inputs;
mod migrate;
mod notes;
mod official;
mod playback;
mod recording;
mod snapshots;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use container::{Reader, Tag};
pub use error::{Desync, ReplayError};
pub use header::{Header, Summary};
pub use migrate::RULES_VERSION;
pub use notes::{Assist, Notes};
pub use playback::Playback;
pub use recording::Recording;
pub use snapshots::Snapshots;

use crate::content::{Content, ShipKind};
use crate::files::{File, FileName, Files, Location};
use crate::math::FRAMES_PER_SECOND;
use crate::sim::{Input, World};
use crate::source::{Diagnostic, Report, printable};

/// The most that a replay may unpack to, and so the largest file that is worth reading.
pub const MOST_BYTES: usize = 64 << 20;
/// Six hours.
pub const MOST_FRAMES: u32 = 6 * 3600 * FRAMES_PER_SECOND;
const MOST_FILES: usize = 10_000;
const FRAMES_BETWEEN_CHECKSUMS: u32 = 30;

const HEADER: Tag = *b"HEAD";
const FILES: Tag = *b"FILE";
const INPUTS: Tag = *b"KEYS";
const CHECKSUMS: Tag = *b"SUMS";

/// A recorded run, with the content that it was played on.
#[derive(Clone)]
pub struct Replay {
    pub header: Header,
    pub content: Arc<Content>,
    inputs: Vec<Input>,
    /// One for every [`FRAMES_BETWEEN_CHECKSUMS`] frames. The header has the last frame's.
    checksums: Vec<u32>,
}

impl Replay {
    /// Whether these first bytes of a file are a replay's.
    pub fn is_replay(bytes: &[u8]) -> bool {
        bytes.starts_with(container::MAGIC)
    }

    /// Unpacks a replay in memory, and loads its content from the files that it carries.
    pub fn open(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut reader = Reader::whole(bytes)?;
        let mut header = Header::parse(&reader.part(HEADER)?)?;
        let (files, inputs, checksums) = (reader.part(FILES)?, reader.part(INPUTS)?, reader.part(CHECKSUMS)?);
        reader.finish()?;
        let frames = header.summary.frames;
        let inputs = inputs::unpack(&inputs, frames).ok_or(ReplayError::Malformed("inputs"))?;
        if checksums.len() != (frames / FRAMES_BETWEEN_CHECKSUMS) as usize * size_of::<u32>() {
            return Err(ReplayError::Malformed("checksums"));
        }
        let checksums = checksums.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let content = load(&mut header, &files)?;
        header.setup.check(&content)?;
        Ok(Self { header, content, inputs, checksums })
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The world before the first step.
    pub fn start(&self) -> World {
        World::new(Arc::clone(&self.content), self.header.setup.clone())
    }

    /// Plays the whole run, and gives the world at its end if all was as recorded.
    pub fn verify(&self) -> Result<World, ReplayError> {
        let mut world = self.start();
        for &input in &self.inputs {
            world.step(input);
            self.check(&world)?;
        }
        if Summary::of(&world) != self.header.summary {
            return Err(ReplayError::WrongSummary);
        }
        Ok(world)
    }

    /// Compares a world with the checksum of its frame, if that frame has one.
    fn check(&self, world: &World) -> Result<(), Desync> {
        let frame = world.frame();
        let earlier = frame.saturating_sub(1) / FRAMES_BETWEEN_CHECKSUMS;
        let regular = self.checksums.get(earlier as usize).filter(|_| has_checksum(frame));
        let last = Some(&self.header.last_checksum).filter(|_| frame == self.header.summary.frames);
        if regular.into_iter().chain(last).all(|&recorded| recorded == checksum(world)) {
            return Ok(());
        }
        Err(Desync { frame, last_good: earlier * FRAMES_BETWEEN_CHECKSUMS })
    }
}

fn has_checksum(frame: u32) -> bool {
    frame > 0 && frame.is_multiple_of(FRAMES_BETWEEN_CHECKSUMS)
}

fn checksum(world: &World) -> u32 {
    let whole = world.checksum();
    (whole ^ whole >> 32) as u32
}

/// The text of each file that a run uses. Decoded now, it reads the same in every release.
fn carried_files(content: &Content, ship: &ShipKind) -> BTreeMap<FileName, String> {
    let text = |file: &File| Some((file.name.clone(), file.text(&mut Report::default())?.text().to_owned()));
    content.files_used(ship).filter_map(text).collect()
}

/// Each file's name and then its text, both after their length.
fn pack_files(files: &BTreeMap<FileName, String>) -> Vec<u8> {
    let fields = files.iter().flat_map(|(name, text)| [name.as_str().as_bytes(), text.as_bytes()]);
    fields
        .flat_map(|field| (field.len() as u32).to_le_bytes().into_iter().chain(field.iter().copied()))
        .collect()
}

fn unpack_files(mut bytes: &[u8]) -> Option<Vec<File>> {
    fn field<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
        let (length, rest) = bytes.split_first_chunk()?;
        *bytes = rest;
        bytes.split_off(..u32::from_le_bytes(*length) as usize)
    }
    let mut files = Vec::new();
    while !bytes.is_empty() && files.len() < MOST_FILES {
        let name = str::from_utf8(field(&mut bytes)?).ok()?;
        files.push(File { path: printable(name), ..File::in_memory(name, field(&mut bytes)?) });
    }
    bytes.is_empty().then_some(files)
}

fn load(header: &mut Header, packed_files: &[u8]) -> Result<Arc<Content>, ReplayError> {
    let mut files = unpack_files(packed_files).ok_or(ReplayError::Malformed("files"))?;
    migrate::migrate(header, &mut files)?;
    let files = Files::only(FileName::new(&header.home), files);
    let location = Location { id: header.level.clone(), name: FileName::new(&header.entry), files };
    let mut report = Report::default();
    let content = Content::load(&location, &mut report);
    content.ok_or_else(|| {
        ReplayError::content(&report.first_error().map(Diagnostic::summary).unwrap_or_default())
    })
}
