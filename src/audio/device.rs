//! The thread that owns the sound device. It waits for one, feeds it, and outlives it.
//!
//! kira's own back end gives up for good, or panics, if a lost device does not come straight back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, DeviceId, ErrorKind};

use super::mixer::{Mixer, Order};
use super::music::Pace;
use crate::files::Files;

const CHECK_EVERY: Duration = Duration::from_secs(2);

/// An open device.
pub trait Speaker: Sized {
    fn open(mixer: &mut Mixer) -> Option<Self>;

    /// Whether it has played since it was last asked, and is still the one to use.
    fn is_alive(&self) -> bool;
}

pub fn spawn(files: Files, inbox: Receiver<Order>) {
    let work = move || serve::<DefaultSpeaker>(Mixer::new(files, Pace::RealTime), &inbox, CHECK_EVERY);
    // With no thread to be had there is no sound, as with no device.
    std::thread::Builder::new().name("audio".into()).spawn(work).ok();
}

/// Obeys orders until the game hangs up.
pub fn serve<S: Speaker>(mut mixer: Mixer, inbox: &Receiver<Order>, check_every: Duration) {
    let start = Instant::now();
    let mut speaker: Option<S> = None;
    let mut next_check = start;
    let mut preparing = false;
    loop {
        if Instant::now() >= next_check {
            if !speaker.as_ref().is_some_and(S::is_alive) {
                drop(speaker.take());
                speaker = S::open(&mut mixer);
            }
            if speaker.is_none() {
                mixer.disconnect();
            }
            preparing = speaker.is_some();
            next_check = Instant::now() + check_every;
        }
        let patience =
            if preparing { Duration::ZERO } else { next_check.saturating_duration_since(Instant::now()) };
        match inbox.recv_timeout(patience) {
            Ok(order) => {
                mixer.obey(order, start.elapsed());
                preparing = speaker.is_some();
            }
            Err(RecvTimeoutError::Timeout) => preparing = preparing && mixer.catalogue.prepare(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[derive(Default)]
struct Vitals {
    played: AtomicBool,
    lost: AtomicBool,
}

struct DefaultSpeaker {
    _stream: cpal::Stream,
    id: Option<DeviceId>,
    vitals: Arc<Vitals>,
}

impl Speaker for DefaultSpeaker {
    fn open(mixer: &mut Mixer) -> Option<Self> {
        // ALSA would print its complaints about a missing card; this gathers them instead.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();

        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (channels, mut renderer) = (config.channels, mixer.connect(config.sample_rate)?);
        let vitals = Arc::new(Vitals::default());
        let (for_play, for_errors) = (Arc::clone(&vitals), Arc::clone(&vitals));
        let play = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
            for_play.played.store(true, Ordering::Relaxed);
        };
        let note_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                for_errors.lost.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, play, note_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, id: device.id().ok(), vitals })
    }

    fn is_alive(&self) -> bool {
        // On macOS, asking for the default device makes the one in use crackle.
        let is_default = cfg!(target_os = "macos")
            || cpal::default_host().default_output_device().and_then(|device| device.id().ok()) == self.id;
        is_default
            && self.vitals.played.swap(false, Ordering::Relaxed)
            && !self.vitals.lost.load(Ordering::Relaxed)
    }
}
