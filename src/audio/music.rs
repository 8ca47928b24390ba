//! A track on its way to the speakers: a worker makes it just ahead, and kira's thread takes it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};

use super::clip::Clip;
use crate::platform::{Next, Worker};

const CHUNK: usize = 1024;
/// How far ahead the worker gets before it sleeps.
const SECONDS_AHEAD: f64 = 0.6;
const FADE_IN_SECONDS: f32 = 0.15;
const FADE_OUT_SECONDS: f32 = 0.5;
const PAUSE_SECONDS: f32 = 0.08;
/// A lifted track is louder by this share, 0.8 dB, which it gains in this time.
const LIFT: f32 = 0.1;
const LIFT_SECONDS: f32 = 0.6;

type Chunk = [Frame; CHUNK];

#[derive(Default)]
struct Controls {
    paused: AtomicBool,
    stopped: AtomicBool,
    lifted: AtomicBool,
}

/// A playing track. Dropping this fades it out.
pub struct Playing(Arc<Controls>);

impl Playing {
    pub fn set_lifted(&self, lifted: bool) {
        self.0.lifted.store(lifted, Ordering::Relaxed);
    }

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
    worker: Worker,
    sample_rate: f64,
    chunk: Chunk,
    taken: usize,
    /// The four frames around the playing position, and how far it is past the second.
    window: [Frame; 4],
    fraction: f64,
    fade: f32,
    /// From 0 to 1.
    lift: f32,
    controls: Arc<Controls>,
}

impl Stream {
    /// Starts the worker. With nothing to fade from, the first note keeps its attack.
    pub fn start(clip: Clip, fades_in: bool) -> Self {
        let sample_rate = f64::from(clip.sample_rate());
        let (sender, chunks) = mpsc::sync_channel((SECONDS_AHEAD * sample_rate) as usize / CHUNK);
        let controls = Arc::<Controls>::default();
        Self {
            chunks,
            worker: Worker::start("music", chunk_maker(clip, sender, Arc::clone(&controls))),
            sample_rate,
            chunk: [Frame::ZERO; CHUNK],
            taken: CHUNK,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
            fade: if fades_in { 0.0 } else { 1.0 },
            lift: 0.0,
            controls,
        }
    }

    fn next_frame(&mut self) -> Frame {
        if self.taken == CHUNK {
            // A device cannot wait for a worker that is behind, so it gets silence.
            let Ok(chunk) = self.chunks.try_recv() else { return self.window[3] * 0.99 };
            self.worker.wake();
            (self.chunk, self.taken) = (chunk, 0);
        }
        self.taken += 1;
        self.chunk[self.taken - 1]
    }
}

/// A job that makes one chunk a slice, and sleeps while the queue is full.
fn chunk_maker(clip: Clip, queue: SyncSender<Chunk>, controls: Arc<Controls>) -> impl FnMut() -> Next {
    let (mut frames, mut unsent) =
        (clip.looped(move || controls.lifted.load(Ordering::Relaxed)).fuse(), None);
    move || {
        let make = || std::array::from_fn(|_| frames.next().unwrap_or(Frame::ZERO));
        match queue.try_send(unsent.take().unwrap_or_else(make)) {
            Ok(()) => Next::Now,
            Err(TrySendError::Full(chunk)) => {
                unsent = Some(chunk);
                Next::WhenWoken
            }
            Err(TrySendError::Disconnected(_)) => Next::Never,
        }
    }
}

impl Sound for Stream {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let seconds = if self.controls.stopped.load(Ordering::Relaxed) {
            -FADE_OUT_SECONDS
        } else if self.controls.paused.load(Ordering::Relaxed) {
            -PAUSE_SECONDS
        } else {
            FADE_IN_SECONDS
        };
        let rise = dt as f32
            / if self.controls.lifted.load(Ordering::Relaxed) { LIFT_SECONDS } else { -LIFT_SECONDS };
        for frame in out {
            self.lift = (self.lift + rise).clamp(0.0, 1.0);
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
            *frame = interpolate_frame(before, from, to, after, self.fraction as f32)
                * (self.fade * (1.0 + LIFT * self.lift));
        }
    }

    fn finished(&self) -> bool {
        self.fade == 0.0 && self.controls.stopped.load(Ordering::Relaxed)
    }
}

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = Playing;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Playing), Infallible> {
        let playing = Playing(Arc::clone(&self.controls));
        Ok((Box::new(self), playing))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::files::File;
    use crate::platform;
    use crate::source::Report;

    /// More than the queue holds, so that the worker must sleep and be woken.
    const CHUNKS: usize = 40;

    fn clip() -> Clip {
        let score = "score 1\ninstrument i\n  sine\nsection a\n  i A4 C5 E5:2";
        Clip::open(&File::in_memory("a.score", score), &mut Report::default()).unwrap()
    }

    #[test]
    fn music_has_the_same_samples_with_a_thread_and_with_none() {
        let expected: Vec<Frame> = clip().looped(|| false).take(CHUNKS * CHUNK).collect();
        assert!(expected.iter().any(|frame| frame.left > 0.1));

        let stream = Stream::start(clip(), false);
        let threaded = stream.chunks.iter().inspect(|_| stream.worker.wake()).take(CHUNKS).flatten();
        assert!(threaded.eq(expected.iter().copied()));

        platform::forbid_threads();
        let mut stream = Stream::start(clip(), false);
        for chunk in expected.chunks(CHUNK) {
            platform::pump(Duration::MAX);
            assert!(chunk.iter().all(|&frame| frame == stream.next_frame()));
        }
    }
}
