//! Music and effects through kira. The game only sends requests; a worker carries them out.

mod catalogue;
mod clip;
#[cfg(not(target_family = "wasm"))]
mod device;
mod effect;
mod hear;
mod limiter;
mod looping;
mod mixer;
mod music;
mod recording;
#[cfg(test)]
mod recording_tests;
#[cfg(target_family = "wasm")]
mod relay;
#[cfg(test)]
mod tests;
mod wav;

use std::sync::mpsc::{self, Sender};

pub use catalogue::Track;
pub use clip::check;
pub use effect::Effect;
#[cfg(target_family = "wasm")]
pub use relay::{Relay, RelayedMixer};

use crate::files::Files;
use crate::platform::Worker;
use crate::sim::Worth;
use mixer::{Cue, Mixer, Request};

/// The most different effects that one frame starts.
const MAX_CUES: usize = 32;
/// Two octaves up.
const HIGHEST_NOTE: u8 = 10;

/// The game's sound. No call fails or waits, and with no device every call does nothing.
pub struct Audio {
    requests: Sender<Request>,
    worker: Option<Worker>,
    files: Files,
    /// The track last asked for, so that asking every frame costs nothing.
    music: Option<String>,
    is_lifted: bool,
    cues: Vec<Cue>,
    /// The worth and the pan of a crack whose loop is not yet shut.
    shutting: Option<(Worth, f32)>,
    /// For how many steps stars have been streaming in.
    stars_heard: u8,
}

impl Audio {
    /// Opens the default device in the background, and again whenever it is lost.
    #[cfg(not(target_family = "wasm"))]
    pub fn new(files: &Files) -> Self {
        let (requests, inbox) = mpsc::channel();
        let job =
            device::job::<device::DefaultSpeaker>(Mixer::new(files.clone()), inbox, device::CHECK_EVERY);
        Self { worker: Some(Worker::start("audio", job)), ..Self::sending_to(requests, files) }
    }

    /// Sound that goes nowhere, for tests and pictures.
    pub fn silent(files: &Files) -> Self {
        Self::sending_to(mpsc::channel().0, files)
    }

    fn sending_to(requests: Sender<Request>, files: &Files) -> Self {
        Self {
            requests,
            worker: None,
            files: files.clone(),
            music: None,
            is_lifted: false,
            cues: Vec::new(),
            shutting: None,
            stars_heard: 0,
        }
    }

    /// Takes music and effects from these files. The track in play goes on until the next
    /// [`Self::play_music`], which starts afresh only if that name now means other bytes.
    pub fn use_files(&mut self, files: &Files) {
        (self.files, self.music) = (files.clone(), None);
        self.send(Request::UseFiles(files.clone()));
    }

    /// Carries on if this track is playing, and otherwise crossfades to it and ends any pause.
    pub fn play_music(&mut self, name: &str) {
        if self.music.as_deref() != Some(name) {
            (self.music, self.is_lifted) = (Some(name.to_owned()), false);
            self.send(Request::PlayMusic(name.to_owned()));
        }
    }

    /// Makes the track in play louder and brighter, until another is asked for.
    fn lift_music(&mut self, lifted: bool) {
        if std::mem::replace(&mut self.is_lifted, lifted) != lifted {
            self.send(Request::SetLifted(lifted));
        }
    }

    pub fn stop_music(&mut self) {
        self.music = None;
        self.send(Request::StopMusic);
    }

    /// Holds the music where it is. Effects still play, for the pause menu.
    pub fn set_paused(&mut self, paused: bool) {
        self.send(Request::SetPaused(paused));
    }

    /// Each is a slider from 0 to 1. The game is mixed with both at 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.send(Request::SetVolumes { music, effects });
    }

    /// Plays an effect at the end of this frame. `pan` runs from -1, the left, to 1.
    pub fn play(&mut self, effect: Effect, pan: f32) {
        self.play_named(effect.name(), pan);
    }

    /// The same, so many notes up a pentatonic scale.
    fn play_higher(&mut self, effect: Effect, pan: f32, notes: u8) {
        self.play(effect, pan);
        if let Some(cue) = self.cues.iter_mut().find(|cue| cue.name == effect.name()) {
            let notes = notes.min(HIGHEST_NOTE);
            cue.semitones = f32::from(notes / 5 * 12 + [0, 2, 4, 7, 9][usize::from(notes % 5)]);
        }
    }

    /// Plays any file of a `sounds` folder by its stem.
    pub fn play_named(&mut self, name: &str, pan: f32) {
        let pan = if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) };
        if let Some(cue) = self.cues.iter_mut().find(|cue| cue.name.eq_ignore_ascii_case(name)) {
            cue.merge(pan);
        } else if self.cues.len() < MAX_CUES {
            self.cues.push(Cue::new(name, pan));
        }
    }

    /// Starts this frame's effects, each once however often it was asked for.
    pub fn end_frame(&mut self) {
        if !self.cues.is_empty() {
            let cues = std::mem::take(&mut self.cues);
            self.send(Request::Play(cues));
        }
    }

    /// Every track, in the music room's order. This reads them all, so keep the list.
    pub fn tracks(&self) -> Vec<Track> {
        catalogue::tracks(&self.files)
    }

    fn send(&self, request: Request) {
        // With nobody listening the game plays on in silence.
        self.requests.send(request).ok();
        self.worker.iter().for_each(Worker::wake);
    }
}
