//! Background work, in short slices: on a thread of its own if one can be had, and otherwise between frames.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, Thread};
use std::time::Duration;

use super::Instant;

/// As much as a main thread has: the readers of users' files recurse.
const STACK_BYTES: usize = 8 << 20;

thread_local! {
    /// The jobs that this thread runs, the one that has waited longest first.
    static JOBS: RefCell<VecDeque<Job>> = const { RefCell::new(VecDeque::new()) };
    #[cfg(test)]
    static THREADS_FORBIDDEN: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// When a job wants its next slice. [`Worker::wake`] brings a later one forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Now,
    At(Instant),
    WhenWoken,
    /// The job is finished.
    Never,
}

/// A running job. Dropping this ends it after the slice that it is in.
pub struct Worker {
    flags: Arc<Flags>,
    thread: Thread,
}

#[derive(Default)]
struct Flags {
    woken: AtomicBool,
    dropped: AtomicBool,
}

struct Job {
    slice: Box<dyn FnMut() -> Next + Send>,
    next: Next,
    flags: Arc<Flags>,
}

impl Worker {
    /// Calls `slice` again and again, as it asks. If no thread can be started, this thread's [`pump`] does.
    pub fn start(name: &str, slice: impl FnMut() -> Next + Send + 'static) -> Self {
        let flags = Arc::<Flags>::default();
        let job = Job { slice: Box::new(slice), next: Next::Now, flags: Arc::clone(&flags) };
        let thread = spawn(name, job).unwrap_or_else(|job| {
            adopt(job);
            thread::current()
        });
        Self { flags, thread }
    }

    /// Asks for a slice soon. It neither waits nor allocates.
    pub fn wake(&self) {
        self.flags.woken.store(true, Ordering::Release);
        self.thread.unpark();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.flags.dropped.store(true, Ordering::Release);
        self.thread.unpark();
    }
}

impl Job {
    /// Runs one slice if one is due, and says whether it did.
    fn run_if_due(&mut self) -> bool {
        let is_due = self.flags.woken.swap(false, Ordering::Acquire)
            || match self.next {
                Next::Now => true,
                Next::At(time) => time <= Instant::now(),
                Next::WhenWoken | Next::Never => false,
            };
        if is_due {
            self.next = (self.slice)();
        }
        is_due
    }
}

/// Runs the jobs that have no thread, in turns, until none is due or `budget` is spent. The frame loop calls it.
///
/// Each job that is due gets one slice however small the budget, so that a slow one starves no other.
pub fn pump(budget: Duration) {
    let start = Instant::now();
    while run_round() && start.elapsed() < budget {}
}

/// Says whether any job ran.
fn run_round() -> bool {
    let mut any_ran = false;
    for _ in 0..JOBS.with_borrow(VecDeque::len) {
        // It is out of the list while it runs, since it may start another.
        let Some(mut job) = JOBS.with_borrow_mut(VecDeque::pop_front) else { break };
        if !job.flags.dropped.load(Ordering::Acquire) {
            any_ran |= job.run_if_due();
            if job.next != Next::Never {
                adopt(job);
            }
        }
    }
    any_ran
}

fn adopt(job: Job) {
    JOBS.with_borrow_mut(|jobs| jobs.push_back(job));
}

/// Gives the job back if there is no thread for it.
fn spawn(name: &str, job: Job) -> Result<Thread, Job> {
    #[cfg(test)]
    if THREADS_FORBIDDEN.get() {
        return Err(job);
    }
    // A spawn that fails drops its closure, so the job follows by a channel.
    let (sender, receiver) = mpsc::channel();
    let builder = thread::Builder::new().name(name.to_owned()).stack_size(STACK_BYTES);
    let Ok(handle) = builder.spawn(move || receiver.recv().into_iter().for_each(serve)) else {
        return Err(job);
    };
    sender.send(job).map_err(|unsent| unsent.0)?;
    Ok(handle.thread().clone())
}

/// The life of a worker's thread. It also runs any job that its own job could find no thread for.
fn serve(job: Job) {
    adopt(job);
    loop {
        while run_round() {}
        if JOBS.with_borrow(VecDeque::is_empty) {
            return;
        }
        let alarm = |job: &Job| if let Next::At(time) = job.next { Some(time) } else { None };
        match JOBS.with_borrow(|jobs| jobs.iter().filter_map(alarm).min()) {
            Some(time) => thread::park_timeout(time.saturating_duration_since(Instant::now())),
            None => thread::park(),
        }
    }
}

/// From now on, the workers that this thread starts get no thread, as in a browser.
#[cfg(test)]
pub fn forbid_threads() {
    THREADS_FORBIDDEN.set(true);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Receiver, TryRecvError};

    use super::*;

    /// A job that gives these answers in turn, and reports the thread of each slice.
    fn scripted(answers: Vec<Next>) -> (Worker, Receiver<thread::ThreadId>) {
        let ((sender, slices), mut answers) = (mpsc::channel(), answers.into_iter());
        let slice = move || {
            sender.send(thread::current().id()).unwrap();
            answers.next().unwrap_or(Next::Never)
        };
        (Worker::start("test", slice), slices)
    }

    #[test]
    fn a_job_runs_on_its_own_thread_until_its_worker_is_dropped() {
        let soon = Next::At(Instant::now() + Duration::from_millis(5));
        let (worker, slices) = scripted(vec![soon, Next::WhenWoken, Next::WhenWoken]);
        assert!(slices.iter().take(2).all(|id| id != thread::current().id()));
        worker.wake();
        slices.recv().unwrap();
        drop(worker);
        assert_eq!(slices.iter().count(), 0);
    }

    #[test]
    fn with_no_thread_the_pump_runs_what_is_due() {
        forbid_threads();
        let later = Next::At(Instant::now() + Duration::from_secs(3600));
        let (worker, slices) = scripted(vec![Next::Now, Next::Now, Next::WhenWoken, later]);
        let pumped = |budget| {
            pump(budget);
            slices.try_iter().count()
        };
        assert_eq!([Duration::ZERO, Duration::MAX, Duration::MAX].map(pumped), [1, 2, 0]);
        for _ in 0..2 {
            worker.wake();
            assert_eq!(pumped(Duration::MAX), 1);
        }
        assert_eq!(slices.try_recv(), Err(TryRecvError::Disconnected));
    }

    #[test]
    fn a_worker_runs_the_job_that_it_could_find_no_thread_for() {
        let ((sender, inner), mut kept) = (mpsc::channel(), Vec::new());
        let _outer = Worker::start("test", move || {
            forbid_threads();
            let (worker, slices) = scripted(vec![Next::Now]);
            kept.push(worker);
            sender.send(slices).unwrap();
            Next::WhenWoken
        });
        assert_eq!(inner.recv().unwrap().iter().count(), 2);
    }
}
