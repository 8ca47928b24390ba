use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use macroquad::miniquad::conf::{Conf, Icon, Platform};

use crate::files::{AssetKind, Files};
use crate::source::Report;
use crate::view::art::SpriteFile;

#[derive(Clone, Copy, Debug)]
pub struct WindowOptions {
    pub width: u32,
    pub height: u32,
    pub fullscreen: bool,
}

impl Default for WindowOptions {
    fn default() -> Self {
        Self { width: 960, height: 720, fullscreen: false }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: {cause}.\n\
     These commands need no display: list, check, trace, bench, prove, new, pack and replay --verify."
)]
pub struct NoDisplay {
    cause: String,
}

thread_local! {
    /// Set while the window is being opened, when a panic only means that it cannot be.
    static OPENING: Cell<bool> = const { Cell::new(false) };
}

/// Opens the window and runs `main` in it. Gives `None` if the window was closed before `main` ended.
pub fn open_window<T: 'static>(
    options: WindowOptions,
    main: impl Future<Output = T> + 'static,
) -> Result<Option<T>, NoDisplay> {
    let conf = Conf {
        window_title: "Starlash".to_owned(),
        window_width: options.width as i32,
        window_height: options.height as i32,
        fullscreen: options.fullscreen,
        high_dpi: true,
        icon: icon(),
        platform: Platform { swap_interval: Some(1), linux_wm_class: "starlash", ..Platform::default() },
        ..Conf::default()
    };
    let result = Rc::new(Cell::new(None));
    let outcome = Rc::clone(&result);
    let main = async move {
        OPENING.set(false);
        outcome.set(Some(main.await));
    };
    // miniquad has no other way than a panic to say that there is no display.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !OPENING.get() {
            usual_hook(panic);
        }
    }));
    OPENING.set(true);
    let ran = panic::catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(conf, main)));
    match (ran, OPENING.replace(false)) {
        (Ok(()), _) => Ok(result.take()),
        (Err(panic), false) => panic::resume_unwind(panic),
        (Err(panic), true) => {
            let message =
                panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
            Err(NoDisplay { cause: cause(message.unwrap_or_default(), std::env::var("DISPLAY").ok()) })
        }
    }
}

fn cause(panic: &str, display: Option<String>) -> String {
    match display.filter(|display| !display.is_empty()) {
        None if cfg!(target_os = "linux") => "there is no display (DISPLAY is not set)".to_owned(),
        Some(display) if panic.contains("XOpenDisplay") => {
            format!("there is no display at DISPLAY={display}")
        }
        _ if cfg!(target_os = "linux") => {
            format!(
                "the display needs OpenGL, and the libraries libX11, libXi, libxkbcommon and libGL ({panic})"
            )
        }
        _ => format!("the display needs OpenGL ({panic})"),
    }
}

fn icon() -> Option<Icon> {
    let files = Files::built_in();
    let file = files.read(files.asset(AssetKind::Sprite, "app-icon")?).ok()?;
    let sprite = SpriteFile::new(file, &files, &mut Report::default());
    Some(Icon {
        small: sprite.icon(16)?.try_into().ok()?,
        medium: sprite.icon(32)?.try_into().ok()?,
        big: sprite.icon(64)?.try_into().ok()?,
    })
}
