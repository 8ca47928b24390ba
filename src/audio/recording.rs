//! Ogg Vorbis and WAV files, decoded a packet at a time so that a long one takes little memory.

use std::io::Cursor;
use std::ops::RangeInclusive;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use crate::files::File;

const SAMPLE_RATES: RangeInclusive<u32> = 4_000..=192_000;
/// Floating-point files can hold anything; this is 12 dB above full scale.
const LOUDEST: f32 = 4.0;

#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("this is not an Ogg Vorbis or PCM WAV file that the game can play ({0})")]
    Unknown(Error),
    #[error("the sound is damaged or cut short ({0})")]
    Damaged(#[from] Error),
    #[error("the file holds no sound")]
    Empty,
    #[error("the sound has {0} channels; save it as mono or stereo")]
    Channels(usize),
    #[error("the sample rate is {0} Hz; save it at 4,000 to 192,000 Hz")]
    SampleRate(u32),
    #[error("the sound lasts longer than the limit of {0} seconds")]
    TooLong(u32),
}

pub struct Recording {
    pub sample_rate: u32,
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
}

impl Recording {
    pub fn open(file: &File) -> Result<Self, Unplayable> {
        let bytes = MediaSourceStream::new(Box::new(Cursor::new(file.bytes.clone())), Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), bytes, Default::default(), Default::default())
            .map_err(Unplayable::Unknown)?;
        let track = reader.default_track(TrackType::Audio).ok_or(Unplayable::Empty)?;
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else { return Err(Unplayable::Empty) };
        let sample_rate = codec.sample_rate.unwrap_or(0);
        if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(Unplayable::SampleRate(sample_rate));
        }
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default());
        Ok(Self { sample_rate, decoder: decoder.map_err(Unplayable::Unknown)?, track: track.id, reader })
    }

    /// The next packet's frames, or `None` at the end.
    pub fn next_frames(&mut self) -> Result<Option<Vec<Frame>>, Unplayable> {
        while let Some(packet) = self.reader.next_packet()? {
            if packet.track_id != self.track {
                continue;
            }
            let decoded = self.decoder.decode(&packet)?;
            let channels = decoded.num_planes();
            if !(1..=2).contains(&channels) {
                return Err(Unplayable::Channels(channels));
            }
            let mut samples: Vec<f32> = Vec::new();
            decoded.copy_to_vec_interleaved(&mut samples);
            let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-LOUDEST, LOUDEST) };
            let frames = samples
                .chunks_exact(channels)
                .map(|frame| Frame::new(tame(frame[0]), tame(frame[channels - 1])));
            return Ok(Some(frames.collect()));
        }
        Ok(None)
    }

    /// Decodes to the end, unless that is more than `max_seconds` away.
    pub fn drain(mut self, max_seconds: u32, mut take: impl FnMut(Vec<Frame>)) -> Result<(), Unplayable> {
        let mut total = 0;
        while let Some(frames) = self.next_frames()? {
            total += frames.len();
            if total > max_seconds as usize * self.sample_rate as usize {
                return Err(Unplayable::TooLong(max_seconds));
            }
            take(frames);
        }
        if total == 0 { Err(Unplayable::Empty) } else { Ok(()) }
    }
}
