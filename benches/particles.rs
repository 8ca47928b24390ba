//! See `src/bench/particles.rs`.

fn main() -> std::process::ExitCode {
    starlash::bench::particles()
}
