//! A Windows program that is started by a double click has no terminal to say why it failed.

use std::io::{Read, Seek};
use std::os::windows::io::AsRawHandle;
use std::panic::UnwindSafe;
use std::process::ExitCode;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{STD_ERROR_HANDLE, SetStdHandle};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

const MOST_LINES: usize = 16;

/// If stderr leads nowhere, a failure shows the end of what was written to it.
pub fn showing_failure(run: impl FnOnce() -> ExitCode + UnwindSafe) -> ExitCode {
    let is_unseen = std::io::stderr().as_raw_handle().is_null();
    let Some(Ok(mut log)) = is_unseen.then(tempfile::tempfile) else { return run() };
    // SAFETY: the file stays open for as long as it stands for stderr.
    unsafe { SetStdHandle(STD_ERROR_HANDLE, log.as_raw_handle()) };
    let status = std::panic::catch_unwind(run).unwrap_or(ExitCode::FAILURE);
    // SAFETY: this is the handle that it had.
    unsafe { SetStdHandle(STD_ERROR_HANDLE, null_mut()) };
    let mut written = Vec::new();
    if status != ExitCode::SUCCESS && log.rewind().and_then(|()| log.read_to_end(&mut written)).is_ok() {
        let written = String::from_utf8_lossy(&written);
        let lines = Vec::from_iter(written.trim().lines());
        let text = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
        let wide = Vec::from_iter(text.encode_utf16().chain([0]));
        // SAFETY: both texts end in a zero.
        unsafe { MessageBoxW(null_mut(), wide.as_ptr(), w!("Starlash"), MB_ICONERROR | MB_SETFOREGROUND) };
    }
    status
}
