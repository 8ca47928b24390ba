use std::process::ExitCode;

fn main() -> ExitCode {
    starlash::run()
}
