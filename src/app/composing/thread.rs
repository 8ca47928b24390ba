use std::sync::Arc;

use crate::app::job::Job;
use crate::autopilot::Progress;
use crate::daily::{Day, NoRoute, Request, compose};

pub struct Composing {
    job: Job<Result<Day, NoRoute>>,
    progress: Arc<Progress>,
}

impl Composing {
    pub fn start(request: Request) -> Self {
        let progress = Arc::<Progress>::default();
        let shared = Arc::clone(&progress);
        Self { job: Job::start(move || compose(request, &shared)), progress }
    }

    /// `None` while it works.
    pub fn poll(&self) -> Option<Result<Day, NoRoute>> {
        self.job.poll().map(|outcome| outcome.unwrap_or(Err(NoRoute)))
    }

    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }
}

impl Drop for Composing {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
