//! Work that could take longer than a frame.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;

/// As much as a main thread has: levels nest deeply.
const STACK_BYTES: usize = 8 << 20;

/// Runs in the background. Dropping it does not wait for it.
pub struct Job<T>(Receiver<T>);

/// The work panicked, or could not be started.
#[derive(Debug, PartialEq, Eq)]
pub struct Failed;

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || sender.send(work()).ok()).ok();
        Self(result)
    }

    /// `None` while it works. It gives its result only once.
    pub fn poll(&self) -> Option<Result<T, Failed>> {
        match self.0.try_recv() {
            Ok(result) => Some(Ok(result)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Failed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_ends_only_its_job() {
        let outcome = |job: Job<u8>| std::iter::repeat_with(|| job.poll()).flatten().next();
        assert_eq!(outcome(Job::start(|| panic!("a reader's fault"))), Some(Err(Failed)));
        assert_eq!(outcome(Job::start(|| 7)), Some(Ok(7)));
    }
}
