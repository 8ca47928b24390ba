//! The messages to the window that its library mishandles on Windows, or leaves alone.

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetForegroundWindow, WA_INACTIVE, WM_ACTIVATE, WM_DROPFILES,
};

use super::hotkeys::SuspendedHotkeys;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    static HOTKEYS: RefCell<Option<SuspendedHotkeys>> = const { RefCell::new(None) };
}

pub(super) struct Messages;

impl Messages {
    /// Needs the window to be open.
    pub fn intercept() -> Self {
        // An input method would take Z and X, and open its own window.
        macroquad::miniquad::window::set_ime_enabled(false);
        // SAFETY: the window is this thread's, and the procedure keeps no pointer.
        let is_in_front = unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            SetWindowSubclass(window, Some(procedure), 0, 0);
            GetForegroundWindow() == window
        };
        HOTKEYS.set(is_in_front.then(SuspendedHotkeys::suspend));
        Self
    }

    pub fn take_dropped(&mut self) -> Vec<PathBuf> {
        DROPPED.take()
    }
}

impl Drop for Messages {
    fn drop(&mut self) {
        HOTKEYS.set(None);
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    w: WPARAM,
    l: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    match message {
        // miniquad aborts on what it cannot read, such as a folder, and tells nobody of the rest.
        WM_DROPFILES => {
            // SAFETY: this message carries such a handle, which is ours to free.
            let paths = unsafe { take_paths(w as HDROP) };
            DROPPED.with_borrow_mut(|dropped| dropped.extend(paths));
            return 0;
        }
        WM_ACTIVATE => {
            HOTKEYS.set(None);
            HOTKEYS.set((w & 0xffff != WA_INACTIVE as usize).then(SuspendedHotkeys::suspend));
        }
        _ => {}
    }
    // SAFETY: the arguments are the system's own.
    unsafe { DefSubclassProc(window, message, w, l) }
}

unsafe fn take_paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: each buffer has the length that the system asks for, and the handle is freed last.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut wide = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, wide.as_mut_ptr(), length + 1);
            OsString::from_wide(&wide[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
