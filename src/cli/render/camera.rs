//! Running a subject to the frames that are wanted, and drawing only those.

use std::sync::Arc;

use gif::EncodingError;

use super::subject::{Framing, Subject};
use crate::cli::terminal;
use crate::math::{FRAMES_PER_SECOND, Rect};
use crate::text::Language;
use crate::view::{Canvas, GifWriter, Grid, Lettering, Picture, Presenter, SCREEN, Viewport, ink};

pub struct Camera<'a> {
    subject: &'a mut dyn Subject,
    viewport: Viewport,
    framing: Framing,
    canvas: Canvas,
    presenter: Presenter,
    frame: u32,
    has_ended: bool,
}

impl<'a> Camera<'a> {
    pub fn new(
        subject: &'a mut dyn Subject,
        viewport: Viewport,
        framing: Framing,
        language: Language,
    ) -> Self {
        let (mut canvas, name) = (Canvas::new(subject.files()), language.english_name());
        if canvas.set_language(&Arc::new(language)) == Lettering::NoFont {
            terminal::note(format_args!(
                "note: there is no font for {name} here, so the picture is in English"
            ));
        }
        Self { subject, viewport, framing, canvas, presenter: Presenter::new(), frame: 0, has_ended: false }
    }

    pub fn still(&mut self, frame: Option<u32>) -> Picture {
        let frame = frame.unwrap_or_else(|| self.subject.prepare_default_frame());
        self.picture_at(frame)
    }

    pub fn film(&mut self, start: u32, frames: u32, every: u32) -> Result<Vec<u8>, EncodingError> {
        let mut film = GifWriter::new(self.viewport.width as u16, self.viewport.height as u16, every)?;
        for frame in (start..start + frames).step_by(every as usize) {
            film.add(self.picture_at(frame))?;
            if self.has_ended {
                break;
            }
        }
        film.finish()
    }

    pub fn sheet(&mut self, start: u32, frames: Option<u32>, tiles: u32) -> Picture {
        let frames = frames.unwrap_or_else(|| self.subject.length().saturating_sub(start));
        let grid = Grid::new(tiles as usize, self.subject.size(Framing::Field));
        self.canvas.begin(self.viewport);
        self.canvas.rect(SCREEN, ink::NIGHT);
        for tile in 0..tiles {
            // The middle of its share, since a stage's first and last frames are empty.
            self.run_to(start + frames * (2 * tile + 1) / (2 * tiles));
            self.draw_within(grid.cell(tile as usize), Framing::Field);
            let seconds = self.frame / FRAMES_PER_SECOND;
            let caption = format!(
                "{}:{:02} · {} {}",
                seconds / 60,
                seconds % 60,
                self.frame,
                self.canvas.phrase(&self.subject.caption())
            );
            grid.caption(&mut self.canvas, tile as usize, caption.trim_end());
        }
        self.presenter.screenshot(&mut self.canvas)
    }

    fn picture_at(&mut self, frame: u32) -> Picture {
        self.run_to(frame);
        self.canvas.begin(self.viewport);
        match self.framing {
            Framing::Screen => self.subject.draw(&mut self.canvas, Framing::Screen),
            Framing::Field => {
                self.canvas.push_whole_window();
                self.draw_within(self.viewport.visible(), Framing::Field);
            }
        }
        self.presenter.screenshot(&mut self.canvas)
    }

    fn draw_within(&mut self, area: Rect, framing: Framing) {
        let size = self.subject.size(framing);
        let scale = (area.size().x / size.x).min(area.size().y / size.y);
        self.canvas.push(area.centre() - size * (scale / 2.0), scale);
        self.subject.draw(&mut self.canvas, framing);
        self.canvas.pop();
    }

    fn run_to(&mut self, frame: u32) {
        while self.frame < frame && !self.has_ended {
            self.has_ended = !self.subject.step();
            if self.has_ended {
                terminal::note(format_args!(
                    "note: the run ended at frame {}, so that is the last one shown",
                    self.frame
                ));
            } else {
                self.frame += 1;
            }
        }
    }
}
