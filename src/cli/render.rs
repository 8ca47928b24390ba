//! `starlash render`: pictures, films and contact sheets.

mod arguments;
mod camera;
mod open;
mod run;
mod subject;

use clap::error::ErrorKind;

use super::Failure;
use super::options::load_language;
use crate::text::Tag;
use crate::view::{WindowOptions, open_window};
pub use arguments::Arguments;
use arguments::DEFAULT_FILM_FRAMES;
use camera::Camera;
use subject::Framing;

pub fn run(mut arguments: Arguments, language: Option<Tag>) -> Result<(), Failure> {
    if let Some(message) = arguments.conflict() {
        clap::Error::raw(ErrorKind::ArgumentConflict, format!("{message}\n")).exit();
    }
    let mut subject = open::open(&mut arguments)?;
    let language = load_language(language).for_level(subject.files());
    let out = arguments.out.clone();
    // The picture is drawn off screen, and the window is there only for its GPU context.
    let window = WindowOptions { width: 160, height: 120, fullscreen: false };
    let bytes = open_window(window, async move {
        let framing = if arguments.field { Framing::Field } else { Framing::Screen };
        let mut camera = Camera::new(subject.as_mut(), arguments.viewport(), framing, language);
        let start = arguments.frame.unwrap_or(0);
        if arguments.sheet {
            Ok(camera.sheet(start, arguments.frames, arguments.tiles).to_png())
        } else if arguments.is_film() {
            camera.film(start, arguments.frames.unwrap_or(DEFAULT_FILM_FRAMES), arguments.every)
        } else {
            Ok(camera.still(arguments.frame).to_png())
        }
    })?;
    let bytes = bytes.ok_or_else(|| Failure::new("the window was closed before the picture was done"))??;
    out.write(&bytes)
}
