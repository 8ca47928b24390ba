use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::autopilot::Progress;
use crate::platform::{Instant, Next, Worker};

/// Shows the work's progress on stderr, if that is a terminal.
pub fn with_bar<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    const TICKS: f32 = 1000.0;
    let (progress, bar) = (Arc::new(Progress::default()), ProgressBar::new(TICKS as u64));
    if let Ok(style) =
        ProgressStyle::with_template(&format!("{label} {{wide_bar}} {{percent:>3}}% {{elapsed}}"))
    {
        bar.set_style(style);
    }
    let (watched, shown) = (Arc::clone(&progress), bar.clone());
    let _ticker = Worker::start("progress", move || {
        shown.set_position((watched.fraction() * TICKS) as u64);
        Next::At(Instant::now() + Duration::from_millis(100))
    });
    let result = work(&progress);
    bar.finish_and_clear();
    result
}
