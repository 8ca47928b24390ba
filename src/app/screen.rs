//! What every screen is: a state machine that takes a reading each tick and draws to a canvas.

use super::Game;
use super::play::Run;
use super::widgets::Prompt;
use crate::input::{Mode, Reading};
use crate::text::Message;
use crate::view::Canvas;

/// When a frame is drawn, in ticks.
#[derive(Clone, Copy, Debug)]
pub struct FrameTime {
    /// Since the game started.
    pub time: f32,
    /// Since the screen came to the front.
    pub age: f32,
    /// From the tick before last, at 0, to the last, at 1.
    pub blend: f32,
}

/// What a tick does to the stack of screens.
#[must_use]
pub enum Transition {
    Stay,
    /// Opens a screen over this one.
    Push(Box<dyn Screen>),
    /// Opens a screen in this one's place.
    Replace(Box<dyn Screen>),
    /// Closes this screen. Closing the last ends the game.
    Pop,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// What is drawn before a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Nothing: it fills the screen itself.
    Own,
    /// The title's sky.
    Sky,
    /// The title's sky, dimmed, under this heading.
    Page(Message),
}

pub trait Screen {
    fn backdrop(&self) -> Backdrop;

    /// Called whenever it comes to the front.
    fn enter(&mut self, _game: &mut Game) {}

    fn update(&mut self, reading: &Reading, game: &mut Game) -> Transition;

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, moment: FrameTime);

    /// Called once when it closes, however that comes about.
    fn close(&mut self, _game: &mut Game) {}

    fn prompts(&self, _game: &Game) -> Vec<Prompt> {
        Vec::new()
    }

    fn mode(&self) -> Mode {
        Mode::Menu
    }

    /// Whether its picture may be frozen until the next input, to spare the processor.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether it only shows a recording, and so may be closed for a file that is dropped.
    fn gives_way(&self) -> bool {
        false
    }

    /// The run that a report should be about.
    fn subject(&self) -> Option<Run> {
        None
    }
}
