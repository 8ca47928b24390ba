use crate::autopilot::Progress;
use crate::daily::{Day, NoRoute, Request, compose};
use crate::platform::{Courier, Errand, page};

impl Errand for Request {
    const NAME: &str = "compose";
    type Result = Result<Day, NoRoute>;

    fn run(self) -> Self::Result {
        compose(self, &Progress::told_to(page::report_progress))
    }
}

pub struct Composing(Courier<Request>);

impl Composing {
    pub fn start(request: Request) -> Self {
        Self(Courier::with(&request))
    }

    /// `None` while it works.
    pub fn poll(&self) -> Option<Result<Day, NoRoute>> {
        self.0.poll().map(|outcome| outcome.unwrap_or(Err(NoRoute)))
    }

    pub fn fraction(&self) -> f32 {
        self.0.progress()
    }
}
