//! Scores to samples. `docs/sound.md` describes the format.

mod arrange;
mod harmony;
mod instrument;
mod layer_voice;
mod phrase;
mod player;
mod read;
mod room;
mod score;
mod section;
#[cfg(test)]
mod soundtrack_tests;
#[cfg(test)]
mod tests;
mod wave;
mod words;

pub use player::Player;
pub use score::{Repetition, Score};

use crate::files::File;
use crate::source::{Diagnostic, Report};

pub const SAMPLE_RATE: u32 = 44_100;
/// Frames in a block. Notes start, and envelopes and filters move, once a block.
pub const BLOCK: usize = 64;

pub type Stereo = [[f32; 2]; BLOCK];
type Mono = [f32; BLOCK];

const RATE: f32 = SAMPLE_RATE as f32;
const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;

impl Score {
    /// Reads a score, or reports its first error.
    pub fn read(file: &File, report: &mut Report) -> Option<Self> {
        let source = file.text(report)?;
        let outcome = read::read(source.text(), &read::LIBRARY);
        let (score, warnings) =
            report.ok(outcome.map_err(|fault| Diagnostic::error(&source.span(fault.bytes), fault.message)))?;
        for fault in warnings {
            report.add(Diagnostic::warning(&source.span(fault.bytes), fault.message));
        }
        Some(score)
    }
}
