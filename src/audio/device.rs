//! The job that owns the sound device. It waits for one, feeds it, and opens another if it is lost.
//!
//! kira's own back end gives up for good, or panics, if a lost device does not come straight back.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Once};
use std::time::Duration;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, BufferSize, Device, DeviceId, ErrorKind, StreamConfig};

use super::mixer::{Mixer, Request};
use crate::platform::{self, Instant, Next};

/// About 11 ms. Left to itself a device may choose one frame, which keeps a core busy, or a long lag.
const BUFFER_FRAMES: u32 = 512;
pub const CHECK_EVERY: Duration = Duration::from_secs(2);
/// A device that fails more often than this between two checks is as good as lost.
const MOST_ERRORS: u32 = 50;

/// An open device.
pub trait Speaker: Sized + Send {
    fn open(mixer: &mut Mixer) -> Option<Self>;

    /// Whether it has played since it was last asked, and is still the one to use.
    fn is_alive(&self) -> bool;
}

/// A job that carries out requests, and in its spare slices makes effects ahead of need.
pub fn job<S: Speaker>(
    mut mixer: Mixer,
    inbox: Receiver<Request>,
    check_every: Duration,
) -> impl FnMut() -> Next {
    let start = Instant::now();
    let (mut speaker, mut next_check) = (None::<S>, start);
    move || {
        if Instant::now() >= next_check {
            if !speaker.as_ref().is_some_and(S::is_alive) {
                drop(speaker.take());
                speaker = S::open(&mut mixer);
            }
            if speaker.is_none() {
                mixer.disconnect();
            }
            next_check = Instant::now() + check_every;
        }
        let obeyed = inbox.try_iter().map(|request| mixer.apply(request, start.elapsed())).count();
        let is_busy = obeyed > 0 || (speaker.is_some() && mixer.catalogue.prepare());
        if is_busy { Next::Now } else { Next::At(next_check) }
    }
}

#[derive(Default)]
struct Health {
    played: AtomicBool,
    lost: AtomicBool,
    errors: AtomicU32,
}

impl Health {
    fn note(&self, error: &cpal::Error) {
        let is_gone = matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated);
        if is_gone || self.errors.fetch_add(1, Ordering::Relaxed) >= MOST_ERRORS {
            self.lost.store(true, Ordering::Relaxed);
            // The device's thread would otherwise try again at once, flat out, until it is closed.
            platform::sleep(Duration::from_millis(50));
        }
    }

    /// Whether all went well since the last call.
    fn take_is_well(&self) -> bool {
        self.errors.store(0, Ordering::Relaxed);
        self.played.swap(false, Ordering::Relaxed) && !self.lost.load(Ordering::Relaxed)
    }
}

/// Keeps ALSA from printing its complaints about a missing or failing card, on this thread.
fn silence_alsa_errors() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

pub struct DefaultSpeaker {
    _stream: cpal::Stream,
    id: Option<DeviceId>,
    health: Arc<Health>,
}

impl DefaultSpeaker {
    fn start(device: &Device, config: StreamConfig, mixer: &mut Mixer) -> Option<Self> {
        let (channels, mut renderer) = (config.channels, mixer.connect(config.sample_rate)?);
        let health = Arc::new(Health::default());
        let (for_play, for_errors) = (Arc::clone(&health), Arc::clone(&health));
        let hushed = Once::new();
        let play = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            hushed.call_once(silence_alsa_errors);
            renderer.on_start_processing();
            renderer.process(samples, channels);
            for_play.played.store(true, Ordering::Relaxed);
        };
        let note_error = move |error| for_errors.note(&error);
        let stream = device.build_output_stream(config, play, note_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, id: device.id().ok(), health })
    }
}

impl Speaker for DefaultSpeaker {
    fn open(mixer: &mut Mixer) -> Option<Self> {
        silence_alsa_errors();
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let mut start = |buffer_size| Self::start(&device, StreamConfig { buffer_size, ..config }, mixer);
        start(BufferSize::Fixed(BUFFER_FRAMES)).or_else(|| start(BufferSize::Default))
    }

    fn is_alive(&self) -> bool {
        // On macOS, asking for the default device makes the one in use crackle.
        let is_default = cfg!(target_os = "macos")
            || cpal::default_host().default_output_device().and_then(|device| device.id().ok()) == self.id;
        is_default && self.health.take_is_well()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_lost_when_it_says_so_stalls_or_keeps_failing() {
        let verdict = |played: bool, kind: ErrorKind, times: u32| {
            let health = Health { played: played.into(), ..Health::default() };
            (0..times).for_each(|_| health.note(&kind.into()));
            health.take_is_well()
        };
        assert!(verdict(true, ErrorKind::Xrun, 3));
        assert!(!verdict(false, ErrorKind::Xrun, 0));
        assert!(!verdict(true, ErrorKind::Xrun, MOST_ERRORS + 1));
        assert!(!verdict(true, ErrorKind::DeviceNotAvailable, 1));
    }
}
