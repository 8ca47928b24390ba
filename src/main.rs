fn main() -> std::process::ExitCode {
    starlash::run()
}
