//! The cost of 50,000 particles, with births and deaths in every step: `cargo bench --bench particles`.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use crate::files::{File, Files};
use crate::math::Vec2;
use crate::particles::{Library, Particles, WHITE};
use crate::platform::Instant;
use crate::source::Report;

const BUDGET: Duration = Duration::from_millis(1);
const STEPS: usize = 600;

const SCRIPT: &str = "
particle_system fountain {
    quota 50000
    emitter Box {
        emission_rate 26000
        angle 30
        direction 0 1 0
        velocity 200
        time_to_live_min 1
        time_to_live_max 3
    }
    affector LinearForce { force_vector 0 -200 0 }
    affector ColourFader { alpha -0.3 }
    affector Scaler { rate 5 }
    affector Rotator { rotation_speed_range_end 90 }
}

particle_system jostled-and-bouncing : fountain {
    affector DirectionRandomiser { randomness 100 }
    affector DeflectorPlane { plane_point 0 -60 0 }
}";

fn median(mut work: impl FnMut()) -> Duration {
    let mut times = [(); STEPS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[STEPS / 2]
}

/// Prints the figures.
pub fn run() -> ExitCode {
    let mut report = Report::default();
    let library = Library::read(&File::in_memory("bench.particle", SCRIPT), &Files::built_in(), &mut report);
    assert!(report.is_empty(), "{report}");
    let mut verdict = ExitCode::SUCCESS;
    for system in library.systems() {
        let mut particles = Particles::new(0);
        let handle = particles.spawn(system, Vec2::ZERO, 1.0, WHITE);
        particles.prewarm(handle, 300);
        let step = median(|| particles.step());
        let quads = median(|| {
            particles.batches().flat_map(|batch| batch.quads(1.0)).for_each(|quad| _ = black_box(quad));
        });
        println!(
            "{}: {} particles, {step:.2?} a step, {quads:.2?} to list quads",
            system.name(),
            particles.count()
        );
        if step > BUDGET {
            eprintln!("a step should take under {BUDGET:?}");
            verdict = ExitCode::FAILURE;
        }
    }
    verdict
}
