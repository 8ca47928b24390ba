//! The things that `render` can show.

use crate::files::Files;
use crate::math::{FIELD, Vec2};
use crate::view::{AssetViewer, Canvas, SCREEN, ink};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    Screen,
    Field,
}

pub trait Subject {
    fn files(&self) -> &Files;
    /// What [`Self::draw`] covers.
    fn size(&self, framing: Framing) -> Vec2;
    /// In frames, from the start.
    fn length(&mut self) -> u32;
    /// Gets ready for a picture when no frame was named, and gives the frame for it.
    fn prepare_default_frame(&mut self) -> u32;
    /// False if it is over, and did not step.
    fn step(&mut self) -> bool;
    fn draw(&mut self, canvas: &mut Canvas, framing: Framing);
    /// What is going on, in a few words.
    fn caption(&self) -> String;
}

impl Subject for AssetViewer {
    fn files(&self) -> &Files {
        self.files()
    }

    fn size(&self, _: Framing) -> Vec2 {
        self.size()
    }

    fn length(&mut self) -> u32 {
        AssetViewer::length(self)
    }

    fn prepare_default_frame(&mut self) -> u32 {
        self.show_best();
        0
    }

    fn step(&mut self) -> bool {
        self.step();
        true
    }

    fn draw(&mut self, canvas: &mut Canvas, framing: Framing) {
        let is_inset = framing == Framing::Screen && AssetViewer::size(self) == FIELD.size();
        if is_inset {
            canvas.rect(SCREEN, ink::NIGHT);
        }
        canvas.push(if is_inset { SCREEN.centre() - FIELD.centre() } else { Vec2::ZERO }, 1.0);
        AssetViewer::draw(self, canvas);
        canvas.pop();
    }

    fn caption(&self) -> String {
        String::new()
    }
}
