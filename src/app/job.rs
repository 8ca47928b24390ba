//! Work that could take longer than a frame, and that has one result.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, channel};

use crate::platform::{Next, Worker};

/// What a job's work panicked with.
pub type Panic = Box<dyn Any + Send>;

/// Runs in the background. Dropping it does not wait for it.
pub struct Job<T> {
    result: Receiver<Result<T, Panic>>,
    _worker: Worker,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let mut work = Some(work);
        Self::in_slices(move || work.take().map(|work| work()))
    }

    /// Calls `slice` until it gives the result. With no thread, frames are drawn between the calls.
    pub fn in_slices(mut slice: impl FnMut() -> Option<T> + Send + 'static) -> Self {
        let (sender, result) = channel();
        let slice = move || {
            let Some(outcome) = catch_unwind(AssertUnwindSafe(&mut slice)).transpose() else {
                return Next::Now;
            };
            sender.send(outcome).ok();
            Next::Never
        };
        Self { result, _worker: Worker::start("job", slice) }
    }

    /// `None` while it works. It gives its result only once.
    pub fn poll(&self) -> Option<Result<T, Panic>> {
        self.result.try_recv().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_ends_only_its_job() {
        let outcome = |job: Job<u8>| {
            let poll = || {
                crate::platform::pump(std::time::Duration::ZERO);
                job.poll()
            };
            std::iter::repeat_with(poll).flatten().next()?.ok()
        };
        let outcomes = || [outcome(Job::start(|| panic!("a reader's fault"))), outcome(Job::start(|| 7))];
        assert_eq!(outcomes(), [None, Some(7)]);
        crate::platform::forbid_threads();
        assert_eq!(outcomes(), [None, Some(7)]);
    }
}
