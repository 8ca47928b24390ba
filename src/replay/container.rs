//! The file's layout: a preamble, then named parts, each compressed and checked by itself.

use std::io::{Read, Write};

use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use super::{MOST_BYTES, ReplayError};

pub const MAGIC: &[u8; 16] = b"STARLASH REPLAY\n";
/// Raised only when an older reader would misread the file. New parts and new header fields leave it.
pub const FORMAT_VERSION: u32 = 1;
/// The magic, the version, the file's length, and a CRC of these.
const PREAMBLE_BYTES: usize = MAGIC.len() + 12;

/// A part's name. A reader passes over one that it does not know if it starts in lower case.
pub type Tag = [u8; 4];

fn crc(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// Ends a stretch of the file with its CRC.
fn with_crc(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc(&bytes).to_le_bytes());
    bytes
}

pub fn write(parts: &[(Tag, &[u8])]) -> Result<Vec<u8>, ReplayError> {
    let mut body = Vec::new();
    for (tag, bytes) in parts {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes)?;
        let packed = encoder.finish()?;
        body.extend(with_crc([tag, &(packed.len() as u32).to_le_bytes(), &packed[..]].concat()));
    }
    let length = PREAMBLE_BYTES + body.len();
    if parts.iter().map(|(_, bytes)| bytes.len()).sum::<usize>().max(length) > MOST_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let preamble = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &(length as u32).to_le_bytes()].concat();
    Ok([with_crc(preamble), body].concat())
}

/// Takes the parts of a file in order.
pub struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    /// What the preamble says that the file's length is.
    length: usize,
    /// How much more may be unpacked.
    room: usize,
}

impl<'a> Reader<'a> {
    pub fn whole(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let reader = Self::beginning(bytes, MOST_BYTES)?;
        match bytes.len() {
            _ if reader.length > MOST_BYTES => Err(ReplayError::TooLarge),
            found if found < reader.length => Err(ReplayError::Truncated { found }),
            found if found > reader.length => Err(ReplayError::TrailingBytes { expected: reader.length }),
            _ => Ok(reader),
        }
    }

    /// A reader of a file's first bytes, which unpacks no more than `room`.
    pub fn beginning(bytes: &'a [u8], room: usize) -> Result<Self, ReplayError> {
        if bytes.is_empty() {
            return Err(ReplayError::Empty);
        }
        if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
            return Err(ReplayError::NotAReplay);
        }
        let mut reader = Self { bytes, at: MAGIC.len(), length: usize::MAX, room };
        let version = reader.number()?;
        if version > FORMAT_VERSION {
            return Err(ReplayError::NewerFormat(version));
        }
        let length = reader.number()? as usize;
        reader.check_crc(0)?;
        Ok(Self { length, ..reader })
    }

    /// The unpacked bytes of the next required part, which must have this tag.
    pub fn part(&mut self, wanted: Tag) -> Result<Vec<u8>, ReplayError> {
        let packed = match self.next_required()? {
            Some((tag, packed)) if tag == wanted => packed,
            Some((tag, _)) => return Err(ReplayError::unknown_part(tag)),
            None => return Err(ReplayError::Malformed("parts")),
        };
        let mut bytes = Vec::new();
        let unpacking = DeflateDecoder::new(packed).take(self.room as u64 + 1).read_to_end(&mut bytes);
        unpacking.map_err(|_| ReplayError::Malformed("compressed data"))?;
        self.room = self.room.checked_sub(bytes.len()).ok_or(ReplayError::TooLarge)?;
        Ok(bytes)
    }

    /// Checks that no required part is left.
    pub fn finish(mut self) -> Result<(), ReplayError> {
        self.next_required()?.map_or(Ok(()), |(tag, _)| Err(ReplayError::unknown_part(tag)))
    }

    fn next_required(&mut self) -> Result<Option<(Tag, &'a [u8])>, ReplayError> {
        while self.at < self.length {
            let start = self.at;
            let (tag, length) = (self.number()?.to_le_bytes(), self.number()?);
            let packed = self.take(length as usize)?;
            self.check_crc(start)?;
            if !tag[0].is_ascii_lowercase() {
                return Ok(Some((tag, packed)));
            }
        }
        Ok(None)
    }

    fn check_crc(&mut self, start: usize) -> Result<(), ReplayError> {
        let end = self.at;
        if self.number()? == crc(&self.bytes[start..end]) { Ok(()) } else { Err(altered(start, self.at)) }
    }

    fn number(&mut self) -> Result<u32, ReplayError> {
        Ok(self.take(4)?.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte)))
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayError> {
        let end = self.at.saturating_add(count);
        if end > self.length {
            return Err(altered(self.at.saturating_sub(4), self.length));
        }
        let taken = self.bytes.get(self.at..end).ok_or(ReplayError::Truncated { found: self.bytes.len() })?;
        self.at = end;
        Ok(taken)
    }
}

fn altered(from: usize, to: usize) -> ReplayError {
    ReplayError::Altered { from, to }
}
