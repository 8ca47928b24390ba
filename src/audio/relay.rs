//! Sound in a browser. The mixer runs in a Web Worker, so that no slow frame can starve it.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use kira::backend::Renderer;

use super::Audio;
use super::mixer::{Mixer, Request};
use crate::files::Files;
use crate::platform::{self, Instant, pack, page, unpack};

/// The game's end.
pub struct Relay(Receiver<Request>);

impl Relay {
    pub fn open(files: &Files) -> (Audio, Self) {
        let (requests, inbox) = mpsc::channel();
        (Audio::sending_to(requests, files), Self(inbox))
    }

    pub fn pass_on(&self) {
        self.0.try_iter().for_each(|request| page::ask_mixer(pack(&request)));
    }
}

/// The worker's end.
pub struct RelayedMixer {
    mixer: Mixer,
    renderer: Option<Renderer>,
    start: Instant,
}

impl RelayedMixer {
    pub fn new() -> Self {
        Self { mixer: Mixer::new(Files::built_in()), renderer: None, start: Instant::now() }
    }

    pub fn connect(&mut self, sample_rate: u32) {
        self.renderer = self.mixer.connect(sample_rate);
    }

    pub fn obey(&mut self, request: &[u8]) {
        self.mixer.apply(unpack(request), self.start.elapsed());
    }

    /// Makes one effect ahead of need, and says whether there was one to make.
    pub fn prepare(&mut self) -> bool {
        self.mixer.catalogue.prepare()
    }

    /// Fills `samples`, left and right in turn, after making one more chunk of the music.
    pub fn render(&mut self, samples: &mut [f32]) {
        platform::pump(Duration::ZERO);
        if let Some(renderer) = &mut self.renderer {
            renderer.on_start_processing();
            renderer.process(samples, 2);
        }
    }
}

/// For `#[serde(with)]`: of a level's files, only the music and the effects travel.
pub mod sound_files {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::files::{AssetKind, File, FileName, Files};

    pub fn serialize<S: Serializer>(files: &Files, to: S) -> Result<S::Ok, S::Error> {
        let names = [AssetKind::Music, AssetKind::Sound].into_iter().flat_map(|kind| files.assets(kind));
        (files.home(), Vec::from_iter(names.filter_map(|name| files.read(name).ok()))).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Files, D::Error> {
        <(FileName, Vec<File>)>::deserialize(from).map(|(home, files)| Files::only(home, files))
    }
}
