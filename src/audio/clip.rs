//! A file as sound: a score or a recording, whole for an effect and endless for music.

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::looping::looped;
use super::recording::{Recording, Unplayable};
use crate::files::{AssetKind, File};
use crate::source::{Diagnostic, Report};
use crate::synth::{Player, Repetition, SAMPLE_RATE, Score};

const MAX_EFFECT_SECONDS: u32 = 15;
const MAX_MUSIC_SECONDS: u32 = 1200;

pub enum Clip {
    Score(Score),
    Recording(Recording, File),
}

/// An effect that is ready to play.
pub struct RenderedEffect {
    pub sound: StaticSoundData,
    pub repetition: Repetition,
}

impl Clip {
    pub fn open(file: &File, report: &mut Report) -> Option<Self> {
        if file.name.has_extension("score") {
            return Score::read(file, report).map(Self::Score);
        }
        let recording = report.ok(Recording::open(file).map_err(|problem| file.error(problem.to_string())))?;
        Some(Self::Recording(recording, file.clone()))
    }

    pub fn sample_rate(&self) -> u32 {
        match self {
            Self::Score(_) => SAMPLE_RATE,
            Self::Recording(recording, _) => recording.sample_rate,
        }
    }

    pub fn bake(self) -> Result<RenderedEffect, Unplayable> {
        let sample_rate = self.sample_rate();
        let mut frames = Vec::new();
        let mut repetition = Repetition::default();
        match self {
            Self::Score(score) if score.length > MAX_EFFECT_SECONDS.into() => {
                return Err(Unplayable::TooLong(MAX_EFFECT_SECONDS));
            }
            Self::Score(score) => {
                repetition = score.repetition;
                frames.extend(Player::render_once(score, MAX_EFFECT_SECONDS.into()).into_iter().map(frame));
            }
            Self::Recording(recording, _) => {
                recording.drain(MAX_EFFECT_SECONDS, |more| frames.extend(more))?;
            }
        }
        let sound =
            StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None };
        Ok(RenderedEffect { sound, repetition })
    }

    /// Its frames, round and round. A score's tunes are doubled while it `is_lifted`.
    pub fn looped(
        self,
        is_lifted: impl Fn() -> bool + Send + 'static,
    ) -> Box<dyn Iterator<Item = Frame> + Send> {
        match self {
            Self::Score(score) => {
                let mut player = Player::new(score);
                let next_block = move || {
                    player.set_doubled(is_lifted());
                    player.next_block()
                };
                Box::new(std::iter::repeat_with(next_block).flatten().map(frame))
            }
            Self::Recording(recording, file) => looped(recording, file),
        }
    }
}

fn frame([left, right]: [f32; 2]) -> Frame {
    Frame::new(left, right)
}

/// Reports what is wrong with a score or a recording, as an effect if it lies in a `sounds` folder.
pub fn check(file: &File, report: &mut Report) {
    let Some(clip) = Clip::open(file, report) else { return };
    let folders = [AssetKind::Sound.folder(), AssetKind::Music.folder()];
    let lower = file.name.as_str().to_lowercase();
    let is_effect = lower.rsplit('/').find(|folder| folders.contains(folder)) == Some(folders[0]);
    let outcome = match clip {
        _ if is_effect => clip.bake().map(drop),
        Clip::Score(_) => Ok(()),
        Clip::Recording(recording, _) => check_music(recording, file, report),
    };
    report.ok(outcome.map_err(|problem| file.error(problem.to_string())));
}

fn check_music(recording: Recording, file: &File, report: &mut Report) -> Result<(), Unplayable> {
    let points = recording.loop_points.clone();
    let length = recording.drain(MAX_MUSIC_SECONDS, drop)?;
    let problem = match points {
        Ok(points) if points.fits(length) => return Ok(()),
        Ok(points) => format!("its loop starts at sample {}, which is past its end", points.start),
        Err(tag) => format!("the tag `{tag}` is neither a number of samples nor a time"),
    };
    report.add(Diagnostic::file_warning(&file.path, format!("{problem}, so the track loops whole")));
    Ok(())
}
