//! See `src/bench/prove.rs`.

fn main() -> std::process::ExitCode {
    starlash::bench::prove()
}
