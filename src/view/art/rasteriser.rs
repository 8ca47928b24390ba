//! Rasterising sprites in the background. One that is not ready when it is first drawn is rasterised then.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock, Weak};

use super::sprite::RasterOptions;
use super::{Sprite, SpriteFile};
#[cfg(target_family = "wasm")]
use crate::platform::{Courier, Errand};
use crate::platform::{Next, Worker};
use crate::source::Report;
use crate::view::draw::{Bitmap, PaddedBitmap};

#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Rasterise {
    /// In order of preference: the mod's, then the built-in one.
    pub candidates: Vec<SpriteFile>,
    pub options: RasterOptions,
}

impl Rasterise {
    fn first_sound(&self) -> Option<Sprite<PaddedBitmap>> {
        let sprite =
            self.candidates.iter().find_map(|file| file.rasterise(self.options, &mut Report::default()));
        Some(sprite?.map(Bitmap::padded))
    }
}

#[cfg(target_family = "wasm")]
impl Errand for Rasterise {
    const NAME: &str = "rasterise";
    type Result = Option<Sprite<PaddedBitmap>>;

    fn run(self) -> Self::Result {
        self.first_sound()
    }
}

/// Whichever thread needs the result first does the work, and the other waits for it.
pub struct Job {
    pub work: Rasterise,
    result: OnceLock<Option<Sprite<PaddedBitmap>>>,
}

impl Job {
    pub fn new(work: Rasterise) -> Self {
        Self { work, result: OnceLock::new() }
    }

    pub fn is_finished(&self) -> bool {
        self.result.get().is_some()
    }

    pub fn finish(&self) -> Option<&Sprite<PaddedBitmap>> {
        self.result.get_or_init(|| self.work.first_sound()).as_ref()
    }
}

pub struct Rasteriser {
    worker: Worker,
    queue: Sender<Weak<Job>>,
}

impl Rasteriser {
    pub fn start() -> Self {
        let (queue, waiting) = channel();
        Self { worker: Worker::start("art", work_through(waiting)), queue }
    }

    pub fn add(&self, job: &Arc<Job>) {
        self.queue.send(Arc::downgrade(job)).ok();
        self.worker.wake();
    }
}

/// One sprite a slice.
#[cfg(not(target_family = "wasm"))]
fn work_through(waiting: Receiver<Weak<Job>>) -> impl FnMut() -> Next {
    move || {
        let Some(job) = waiting.try_iter().find_map(|job| job.upgrade()) else { return Next::WhenWoken };
        job.finish();
        Next::Now
    }
}

/// A slice here runs between frames, so it only carries sprites to a Web Worker and back.
#[cfg(target_family = "wasm")]
fn work_through(waiting: Receiver<Weak<Job>>) -> impl FnMut() -> Next {
    /// Enough to keep the worker busy for a frame. One that is sent is rasterised even if it is no longer wanted.
    const MOST_AWAY: usize = 6;
    const LOOK_EVERY: std::time::Duration = std::time::Duration::from_millis(4);
    let (mut courier, mut away) = (None, std::collections::VecDeque::<Weak<Job>>::new());
    move || {
        let courier = courier.get_or_insert_with(Courier::new);
        for job in waiting.try_iter().filter_map(|job| job.upgrade()).take(MOST_AWAY - away.len()) {
            courier.send(&job.work);
            away.push_back(Arc::downgrade(&job));
        }
        match courier.poll() {
            Some(Ok(sprite)) => {
                away.pop_front().and_then(|job| job.upgrade()).map(|job| job.result.set(sprite));
                Next::Now
            }
            Some(Err(_)) => Next::Never,
            None if away.is_empty() => Next::WhenWoken,
            None => Next::At(crate::platform::Instant::now() + LOOK_EVERY),
        }
    }
}
