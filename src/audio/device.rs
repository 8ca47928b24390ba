//! The thread that owns the sound device. It waits for one, feeds it, and outlives it.
//!
//! kira's own back end gives up for good, or panics, if a lost device does not come straight back.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, BufferSize, Device, DeviceId, ErrorKind, StreamConfig};

use super::mixer::{Mixer, Order};
use super::music::Pace;
use crate::files::Files;

/// About 11 ms. Left to itself a device may choose one frame, which keeps a core busy, or a long lag.
const BUFFER_FRAMES: u32 = 512;
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// A device that fails more often than this between two checks is as good as lost.
const MOST_ERRORS: u32 = 50;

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
    errors: AtomicU32,
}

impl Vitals {
    fn note(&self, error: &cpal::Error) {
        let is_gone = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
        if is_gone || self.errors.fetch_add(1, Ordering::Relaxed) >= MOST_ERRORS {
            self.lost.store(true, Ordering::Relaxed);
            // The device's thread would otherwise try again at once, flat out, until it is closed.
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Whether all went well since the last call.
    fn take_verdict(&self) -> bool {
        self.errors.store(0, Ordering::Relaxed);
        self.played.swap(false, Ordering::Relaxed) && !self.lost.load(Ordering::Relaxed)
    }
}

/// Keeps ALSA from printing its complaints about a missing or failing card, on this thread.
fn hush_driver() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

struct DefaultSpeaker {
    _stream: cpal::Stream,
    id: Option<DeviceId>,
    vitals: Arc<Vitals>,
}

impl DefaultSpeaker {
    fn start(device: &Device, config: StreamConfig, mixer: &mut Mixer) -> Option<Self> {
        let (channels, mut renderer) = (config.channels, mixer.connect(config.sample_rate)?);
        let vitals = Arc::new(Vitals::default());
        let (for_play, for_errors) = (Arc::clone(&vitals), Arc::clone(&vitals));
        let hushed = Once::new();
        let play = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            hushed.call_once(hush_driver);
            renderer.on_start_processing();
            renderer.process(samples, channels);
            for_play.played.store(true, Ordering::Relaxed);
        };
        let note_error = move |error| for_errors.note(&error);
        let stream = device.build_output_stream(config, play, note_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, id: device.id().ok(), vitals })
    }
}

impl Speaker for DefaultSpeaker {
    fn open(mixer: &mut Mixer) -> Option<Self> {
        hush_driver();
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let mut start = |buffer_size| Self::start(&device, StreamConfig { buffer_size, ..config }, mixer);
        start(BufferSize::Fixed(BUFFER_FRAMES)).or_else(|| start(BufferSize::Default))
    }

    fn is_alive(&self) -> bool {
        // On macOS, asking for the default device makes the one in use crackle.
        let is_default = cfg!(target_os = "macos")
            || cpal::default_host().default_output_device().and_then(|device| device.id().ok()) == self.id;
        is_default && self.vitals.take_verdict()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_lost_when_it_says_so_stalls_or_keeps_failing() {
        let verdict = |played: bool, kind: ErrorKind, times: u32| {
            let vitals = Vitals { played: played.into(), ..Vitals::default() };
            (0..times).for_each(|_| vitals.note(&kind.into()));
            vitals.take_verdict()
        };
        assert!(verdict(true, ErrorKind::Xrun, 3));
        assert!(!verdict(false, ErrorKind::Xrun, 0));
        assert!(!verdict(true, ErrorKind::Xrun, MOST_ERRORS + 1));
        assert!(!verdict(true, ErrorKind::DeviceNotAvailable, 1));
    }
}
