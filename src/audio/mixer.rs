//! Carries out the game's requests with kira. It knows no device: it hands out a renderer.

use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Semitones, Tween};

use super::catalogue::Catalogue;
use super::limiter::Limiter;
use super::music::{Playing, Stream};
use crate::files::{File, Files};
use crate::math::Random;

/// An effect that is started once more than this silences its oldest play.
const MOST_AT_ONCE: usize = 4;
/// An effect that was asked for several times in a frame is louder, by up to this much.
const MERGED_DB: f32 = 3.0;

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Request {
    #[cfg_attr(target_family = "wasm", serde(with = "super::relay::sound_files"))]
    UseFiles(Files),
    PlayMusic(String),
    StopMusic,
    SetPaused(bool),
    SetLifted(bool),
    SetVolumes {
        music: f32,
        effects: f32,
    },
    Play(Vec<Cue>),
}

/// All of one frame's requests for one effect.
#[derive(Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Cue {
    pub name: String,
    pub semitones: f32,
    pan: f32,
    count: f32,
}

impl Cue {
    pub fn new(name: &str, pan: f32) -> Self {
        Self { name: name.to_ascii_lowercase(), semitones: 0.0, pan, count: 1.0 }
    }

    pub fn merge(&mut self, pan: f32) {
        self.count += 1.0;
        self.pan += (pan - self.pan) / self.count;
    }
}

/// A kira back end that only keeps the renderer, for a device or a test to drive.
struct DetachedBackend(Option<Renderer>);

impl Backend for DetachedBackend {
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// What lasts only as long as a device does.
struct Output {
    _manager: AudioManager<DetachedBackend>,
    music: TrackHandle,
    effects: TrackHandle,
    playing: Option<(File, Playing)>,
    plays: BTreeMap<String, Plays>,
}

#[derive(Default)]
struct Plays {
    quiet_until: Duration,
    latest: VecDeque<StaticSoundHandle>,
}

pub struct Mixer {
    pub catalogue: Catalogue,
    output: Option<Output>,
    track: Option<String>,
    paused: bool,
    music_volume: Decibels,
    effects_volume: Decibels,
    random: Random,
}

impl Mixer {
    pub fn new(files: Files) -> Self {
        Self {
            catalogue: Catalogue::new(files),
            output: None,
            track: None,
            paused: false,
            music_volume: Decibels::IDENTITY,
            effects_volume: Decibels::IDENTITY,
            random: Random::new(0),
        }
    }

    /// Starts a mix for a new device, with the volumes, track and pause that were last requested.
    pub fn connect(&mut self, sample_rate: u32) -> Option<Renderer> {
        let Ok(mut manager) = AudioManager::<DetachedBackend>::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: 128,
            backend_settings: sample_rate,
        });
        let renderer = manager.backend_mut().0.take()?;
        let music = manager.add_sub_track(TrackBuilder::new().volume(self.music_volume)).ok()?;
        let effects = manager.add_sub_track(TrackBuilder::new().volume(self.effects_volume)).ok()?;
        self.output =
            Some(Output { _manager: manager, music, effects, playing: None, plays: BTreeMap::new() });
        self.cue_music();
        Some(renderer)
    }

    pub fn disconnect(&mut self) {
        self.output = None;
    }

    /// `now` is the time since any fixed moment.
    pub fn apply(&mut self, request: Request, now: Duration) {
        match request {
            Request::UseFiles(files) => self.catalogue.use_files(files),
            Request::PlayMusic(name) => {
                self.paused &= self.track.as_ref() == Some(&name);
                self.track = Some(name);
                self.cue_music();
                self.lift(false);
            }
            Request::StopMusic => {
                self.track = None;
                self.cue_music();
            }
            Request::SetPaused(paused) => self.paused = paused,
            Request::SetLifted(lifted) => self.lift(lifted),
            Request::SetVolumes { music, effects } => {
                (self.music_volume, self.effects_volume) = (slider(music), slider(effects));
                if let Some(output) = &mut self.output {
                    output.music.set_volume(self.music_volume, Tween::default());
                    output.effects.set_volume(self.effects_volume, Tween::default());
                }
            }
            Request::Play(cues) => cues.into_iter().for_each(|cue| self.play(cue, now)),
        }
        self.apply_pause();
    }

    fn lift(&self, lifted: bool) {
        if let Some(Output { playing: Some((_, playing)), .. }) = &self.output {
            playing.set_lifted(lifted);
        }
    }

    fn apply_pause(&self) {
        if let Some(Output { playing: Some((_, playing)), .. }) = &self.output {
            playing.set_paused(self.paused);
        }
    }

    /// Makes what is playing agree with `track`.
    fn cue_music(&mut self) {
        let Some(output) = &mut self.output else { return };
        let Some((file, clip)) = self.track.as_ref().and_then(|name| self.catalogue.music(name)) else {
            output.playing = None;
            return;
        };
        if output.playing.as_ref().is_some_and(|(current, _)| current.bytes == file.bytes) {
            return;
        }
        let stream = Stream::start(clip, output.playing.is_some() || self.paused);
        output.playing = output.music.play(stream).ok().map(|playing| (file, playing));
        self.apply_pause();
    }

    fn play(&mut self, cue: Cue, now: Duration) {
        let Some(output) = &mut self.output else { return };
        let Some(effect) = self.catalogue.effect(&cue.name) else { return };
        let plays = output.plays.entry(cue.name).or_default();
        if now < plays.quiet_until {
            return;
        }
        plays.quiet_until = now + Duration::from_secs_f32(effect.repetition.gap);
        if plays.latest.len() == MOST_AT_ONCE
            && let Some(mut oldest) = plays.latest.pop_front()
        {
            oldest.stop(Tween { duration: Duration::from_millis(40), ..Tween::default() });
        }
        let pitch =
            Semitones(f64::from(cue.semitones + effect.repetition.vary * self.random.between(-1.0, 1.0)));
        let volume = Decibels(MERGED_DB * (1.0 - 1.0 / cue.count));
        plays
            .latest
            .extend(output.effects.play(effect.sound.playback_rate(pitch).panning(cue.pan).volume(volume)));
    }
}

/// Half a slider is a quarter of the amplitude, which sounds about half as loud.
fn slider(position: f32) -> Decibels {
    Decibels(if position > 0.0 { 40.0 * position.min(1.0).log10() } else { Decibels::SILENCE.0 })
}
