//! Ogg Vorbis, MP3, FLAC and WAV files, decoded a packet at a time so that a long one takes little memory.

use std::io::Cursor;
use std::ops::RangeInclusive;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};

use super::looping::LoopPoints;
use super::wav::Wav;
use crate::files::File;

const SAMPLE_RATES: RangeInclusive<u32> = 4_000..=192_000;
/// Floating-point files can hold anything; this is 12 dB above full scale.
const LOUDEST: f32 = 4.0;

#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("this is not a sound that the game reads ({0}); convert it to Ogg Vorbis, MP3, FLAC or WAV")]
    Unknown(Error),
    #[error("this is really Opus, which the game does not read; convert it to Ogg Vorbis, MP3, FLAC or WAV")]
    Opus,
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
    /// In frames. It may be only an estimate.
    pub stated_length: Option<usize>,
    /// The error is a tag that cannot be understood.
    pub loop_points: Result<LoopPoints, String>,
    reader: Box<dyn FormatReader>,
    link: Link,
}

/// One stream. An Ogg may be a chain of several.
struct Link {
    track: u32,
    sample_rate: u32,
    decoder: Box<dyn AudioDecoder>,
    /// For a rate that differs from the first link's: the latest frame, and how far past it the next one to give lies.
    resampled: (Frame, f32),
}

impl Link {
    fn of(reader: &dyn FormatReader) -> Result<Self, Unplayable> {
        let track = reader.default_track(TrackType::Audio).ok_or(Unplayable::Empty)?;
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else { return Err(Unplayable::Empty) };
        let sample_rate = codec.sample_rate.unwrap_or(0);
        if codec.codec == CODEC_ID_OPUS {
            return Err(Unplayable::Opus);
        } else if !SAMPLE_RATES.contains(&sample_rate) {
            return Err(Unplayable::SampleRate(sample_rate));
        }
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default());
        Ok(Self {
            track: track.id,
            sample_rate,
            decoder: decoder.map_err(Unplayable::Unknown)?,
            resampled: (Frame::ZERO, 1.0),
        })
    }

    fn at_rate(&mut self, frames: Vec<Frame>, sample_rate: u32) -> Vec<Frame> {
        if self.sample_rate == sample_rate {
            return frames;
        }
        let (step, (latest, past), mut result) =
            (self.sample_rate as f32 / sample_rate as f32, &mut self.resampled, Vec::new());
        for frame in frames {
            while *past < 1.0 {
                result.push(*latest + (frame - *latest) * *past);
                *past += step;
            }
            (*latest, *past) = (frame, *past - 1.0);
        }
        result
    }
}

impl Recording {
    pub fn open(file: &File) -> Result<Self, Unplayable> {
        let wav = Wav::read(&file.bytes);
        let source: Box<dyn MediaSource> = match &wav {
            Some(wav) => Box::new(ReadOnlySource::new(wav.mended())),
            None => Box::new(Cursor::new(file.bytes.clone())),
        };
        let mut reader = symphonia::default::get_probe()
            .probe(
                &Default::default(),
                MediaSourceStream::new(source, Default::default()),
                Default::default(),
                Default::default(),
            )
            .map_err(Unplayable::Unknown)?;
        let link = Link::of(&*reader)?;
        let stated_length = reader
            .default_track(TrackType::Audio)
            .and_then(|track| track.num_frames)
            .map(|frames| frames as usize);
        let mut metadata = reader.metadata();
        let revision = metadata.skip_to_latest();
        let containers = revision.iter().flat_map(|revision| {
            revision.per_track.iter().map(|track| &track.metadata).chain([&revision.media])
        });
        let tags: Vec<_> = containers.flat_map(|container| &container.tags).map(|tag| &tag.raw).collect();
        let loop_points = wav
            .and_then(|wav| wav.loop_points)
            .map_or_else(|| LoopPoints::from_tags(&tags, link.sample_rate), Ok);
        Ok(Self { sample_rate: link.sample_rate, stated_length, loop_points, reader, link })
    }

    /// The next packet's frames, or `None` at the end.
    fn next_frames(&mut self) -> Result<Option<Vec<Frame>>, Unplayable> {
        // MP3s are cut anywhere, and every player passes over the broken frame at each end.
        let is_mp3 = self.link.decoder.codec_params().codec == CODEC_ID_MP3;
        loop {
            let packet = match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id == self.link.track => packet,
                Ok(Some(_)) => continue,
                Ok(None) => return Ok(None),
                Err(Error::IoError(_)) if is_mp3 => return Ok(None),
                Err(Error::ResetRequired) => {
                    self.link = Link::of(&*self.reader)?;
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            let decoded = match self.link.decoder.decode(&packet) {
                Err(Error::DecodeError(_)) if is_mp3 => continue,
                decoded => decoded?,
            };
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
            return Ok(Some(self.link.at_rate(frames.collect(), self.sample_rate)));
        }
    }

    /// As far as they can be read.
    pub fn frames(mut self) -> impl Iterator<Item = Frame> + Send {
        std::iter::from_fn(move || self.next_frames().ok()?).fuse().flatten()
    }

    /// Decodes to the end, unless that is more than `max_seconds` away, and gives the number of frames.
    pub fn drain(mut self, max_seconds: u32, mut take: impl FnMut(Vec<Frame>)) -> Result<usize, Unplayable> {
        let mut total = 0;
        while let Some(frames) = self.next_frames()? {
            total += frames.len();
            if total > max_seconds as usize * self.sample_rate as usize {
                return Err(Unplayable::TooLong(max_seconds));
            }
            take(frames);
        }
        if total == 0 { Err(Unplayable::Empty) } else { Ok(total) }
    }
}
