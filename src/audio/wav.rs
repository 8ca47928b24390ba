//! The chunks of a WAV file. Tools write their lengths carelessly, and symphonia reads no loop from them.

use std::io::{Cursor, Read};
use std::ops::Range;
use std::sync::Arc;

use super::looping::LoopPoints;

/// In a `smpl` chunk: how many loops there are, and the first one's first and last frames.
const LOOP_FIELDS: [usize; 3] = [28, 44, 48];

pub struct Wav {
    bytes: Arc<[u8]>,
    format: Range<usize>,
    data: Range<usize>,
    pub loop_points: Option<LoopPoints>,
}

impl Wav {
    pub fn read(bytes: &Arc<[u8]>) -> Option<Self> {
        if !matches!((bytes.get(..4)?, bytes.get(8..12)?), (b"RIFF" | b"RF64", b"WAVE")) {
            return None;
        }
        let chunk = |wanted: &[u8]| chunks(bytes).find(|(id, _)| *id == wanted).map(|(_, body)| body);
        let loop_points = chunk(b"smpl").and_then(|body| {
            let [count, first, last] = LOOP_FIELDS.map(|at| number(&bytes[body.clone()], at));
            (count? > 0).then_some(LoopPoints { start: first?, end: Some(last?.saturating_add(1)) })
        });
        Some(Self { bytes: Arc::clone(bytes), format: chunk(b"fmt ")?, data: chunk(b"data")?, loop_points })
    }

    /// The same sound with true lengths, and no other chunk.
    pub fn mended(&self) -> impl Read + Send + Sync + use<> {
        let length = |bytes: usize| (bytes as u32).to_le_bytes();
        let mut format = self.bytes[self.format.clone()].to_vec();
        format.resize(format.len().next_multiple_of(2), 0);
        let (whole, data) = (length(20 + format.len() + self.data.len()), length(self.data.len()));
        let header =
            [&b"RIFF"[..], &whole, b"WAVEfmt ", &length(format.len()), &format, b"data", &data].concat();
        let mut samples = Cursor::new(Arc::clone(&self.bytes));
        samples.set_position(self.data.start as u64);
        Cursor::new(header).chain(samples.take(self.data.len() as u64))
    }
}

/// Each chunk's id and body. A recorder that could not go back leaves the sound's length at 0, or far too long.
fn chunks(bytes: &[u8]) -> impl Iterator<Item = (&[u8], Range<usize>)> {
    let mut at = 12;
    std::iter::from_fn(move || {
        let (id, stated, start) = (bytes.get(at..at + 4)?, number(bytes, at + 4)?, at + 8);
        let end = if id == b"data" && stated == 0 {
            bytes.len()
        } else {
            bytes.len().min(start.saturating_add(stated))
        };
        // An odd length should be padded, and not always is.
        at = end + usize::from(stated % 2 == 1 && bytes.get(end) == Some(&0));
        Some((id, start..end))
    })
}

fn number(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}
