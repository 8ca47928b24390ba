//! See `src/bench/stalls.rs`.

fn main() {
    starlash::bench::stalls()
}
