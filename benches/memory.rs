//! See `src/bench/memory.rs`.

fn main() {
    starlash::bench::memory()
}
