// A Windows player gets no console window.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(windows)]
    use_the_callers_console();
    starlash::run()
}

/// Commands such as `check` still print when they are run from a terminal.
#[cfg(windows)]
fn use_the_callers_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointers, and only fails if the caller has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
