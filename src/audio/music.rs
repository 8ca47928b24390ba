//! A track on its way to the speakers: a worker makes it just ahead, and kira's thread takes it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use super::clip::Clip;

const CHUNK: usize = 1024;
/// How far ahead the worker gets before it sleeps.
const SECONDS_AHEAD: f64 = 0.6;
const FADE_IN_SECONDS: f32 = 0.15;
const FADE_OUT_SECONDS: f32 = 0.5;
const PAUSE_SECONDS: f32 = 0.08;

type Chunk = [Frame; CHUNK];

/// What to do when the worker falls behind.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// A device cannot wait, so it gets silence.
    RealTime,
    #[cfg(test)]
    Offline,
}

#[derive(Default)]
struct Switches {
    paused: AtomicBool,
    stopped: AtomicBool,
}

/// A playing track. Dropping this fades it out.
pub struct Playing(Arc<Switches>);

impl Playing {
    pub fn set_paused(&self, paused: bool) {
        self.0.paused.store(paused, Ordering::Relaxed);
    }
}

impl Drop for Playing {
    fn drop(&mut self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }
}

pub struct Stream {
    chunks: Receiver<Chunk>,
    pace: Pace,
    sample_rate: f64,
    chunk: Chunk,
    taken: usize,
    /// The four frames around the playing position, and how far it is past the second.
    window: [Frame; 4],
    fraction: f64,
    fade: f32,
    switches: Arc<Switches>,
}

impl Stream {
    /// Starts the worker. With nothing to fade from, the first note keeps its attack.
    pub fn start(clip: Clip, pace: Pace, fades_in: bool) -> std::io::Result<Self> {
        let sample_rate = f64::from(clip.sample_rate());
        let (sender, chunks) = mpsc::sync_channel((SECONDS_AHEAD * sample_rate) as usize / CHUNK);
        std::thread::Builder::new().name("music".into()).spawn(move || make_chunks(clip, &sender))?;
        Ok(Self {
            chunks,
            pace,
            sample_rate,
            chunk: [Frame::ZERO; CHUNK],
            taken: CHUNK,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            fade: if fades_in { 0.0 } else { 1.0 },
            switches: Arc::default(),
        })
    }

    fn next_frame(&mut self) -> Frame {
        if self.taken == CHUNK {
            let chunk = match self.pace {
                Pace::RealTime => self.chunks.try_recv().ok(),
                #[cfg(test)]
                Pace::Offline => self.chunks.recv().ok(),
            };
            let Some(chunk) = chunk else { return self.window[3] * 0.99 };
            (self.chunk, self.taken) = (chunk, 0);
        }
        self.taken += 1;
        self.chunk[self.taken - 1]
    }
}

/// Sleeps while the queue is full, and ends when the stream is dropped.
fn make_chunks(clip: Clip, sender: &SyncSender<Chunk>) {
    let mut frames = clip.looped().fuse();
    while sender.send(std::array::from_fn(|_| frames.next().unwrap_or(Frame::ZERO))).is_ok() {}
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let seconds = if self.switches.stopped.load(Ordering::Relaxed) {
            -FADE_OUT_SECONDS
        } else if self.switches.paused.load(Ordering::Relaxed) {
            -PAUSE_SECONDS
        } else {
            FADE_IN_SECONDS
        };
        for frame in out {
            self.fade = (self.fade + dt as f32 / seconds).clamp(0.0, 1.0);
            if self.fade == 0.0 {
                *frame = Frame::ZERO;
                continue;
            }
            self.fraction += self.sample_rate * dt;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.window = [self.window[1], self.window[2], self.window[3], self.next_frame()];
            }
            let [before, from, to, after] = self.window;
            *frame = interpolate_frame(before, from, to, after, self.fraction as f32) * self.fade;
        }
    }

    fn finished(&self) -> bool {
        self.fade == 0.0 && self.switches.stopped.load(Ordering::Relaxed)
    }
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), Infallible> {
        let playing = Playing(Arc::clone(&self.switches));
        Ok((Box::new(self), playing))
    }
}
