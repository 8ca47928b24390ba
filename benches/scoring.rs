//! See `src/bench/scoring.rs`.

fn main() -> std::process::ExitCode {
    starlash::bench::scoring()
}
