//! See `src/bench/frame.rs`.

fn main() {
    starlash::bench::frame()
}
