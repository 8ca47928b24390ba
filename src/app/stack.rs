//! The open screens, and what is common to all of them.

use std::path::Path;
use std::time::Duration;

use super::install::{Dropped, install};
use super::screens::Levels;
use super::widgets::style::{self, NOTE};
use super::widgets::{NoticeKind, draw_prompts};
use super::{Backdrop, FrameTime, Game, ReplayViewer, Screen, Transition};
use crate::input::{Command, Signal};
use crate::math::{Ease, Rect, lerp, vec2};
use crate::text::{Message, msg};
use crate::view::{Align, Canvas, Lettering, SCREEN, TextStyle, Viewport, ink};

const PROMPTS: Rect = Rect::new(0.0, SCREEN.max.y - 33.0, SCREEN.max.x, 26.0);
const PAGE_DIMNESS: f32 = 0.55;
const FADE_TICKS: f32 = 20.0;
/// Every animation that answers an input is over by then.
const SETTLED_TICKS: u32 = 45;

pub struct App {
    pub game: Game,
    /// The last is in front.
    pub(super) screens: Vec<Box<dyn Screen>>,
    pub(super) wants_report: bool,
    /// Ticks since the start, since the front screen came, since the backdrop changed, and since any input.
    time: u32,
    age: u32,
    backdrop_age: u32,
    idle_ticks: u32,
    dimness: f32,
    /// Smoothed.
    frame_seconds: f32,
    lettering: Lettering,
}

impl App {
    pub fn new(mut game: Game, mut first: Box<dyn Screen>) -> Self {
        game.apply_volumes();
        game.settle_new_bindings();
        first.enter(&mut game);
        Self {
            game,
            screens: vec![first],
            wants_report: false,
            time: 0,
            age: 0,
            backdrop_age: 0,
            idle_ticks: 0,
            dimness: 0.0,
            frame_seconds: 1.0 / 60.0,
            lettering: Lettering::Ready,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// The front screen's heading, if it has one.
    pub fn heading(&self) -> Option<Message> {
        let Backdrop::Page(heading) = self.screens.last()?.backdrop() else { return None };
        Some(heading)
    }

    /// Says whether the signal could change the picture.
    pub fn feed(&mut self, signal: Signal) -> bool {
        if let Signal::PadFound { name, .. } = &signal
            && self.time > 0
        {
            self.game.notify(NoticeKind::Info, msg!("notice-pad-ready", name = name));
        }
        let matters = !signal.is_drift();
        if matters {
            self.idle_ticks = 0;
        }
        self.game.controller.feed(signal);
        matters
    }

    /// Installs a file that was dropped on the window, and shows it unless that would interrupt something.
    pub fn take_dropped(&mut self, path: &Path) {
        self.idle_ticks = 0;
        let installed = match install(path, &self.game.places, &self.game.store) {
            Ok(installed) => installed,
            Err(why) => return self.game.notify_and_log(NoticeKind::Problem, why),
        };
        self.game.notify_and_log(NoticeKind::Info, installed.notice);
        if self.screens.len() > 1 && self.screens.last().is_some_and(|screen| screen.gives_way()) {
            self.follow(Transition::Pop);
        }
        let is_in_menus = self.screens.iter().all(|screen| screen.backdrop() != Backdrop::Own);
        let shown = match installed.what {
            Dropped::Level(id) if self.heading() == Some(msg!("heading-levels")) => {
                Transition::replace(Levels::new(&self.game).showing(id))
            }
            _ if !is_in_menus => Transition::Stay,
            Dropped::Level(id) => Transition::push(Levels::new(&self.game).showing(id)),
            Dropped::Replay(replay) => Transition::push(ReplayViewer::new(*replay, &mut self.game)),
        };
        self.follow(shown);
    }

    pub fn tick(&mut self) {
        let Some(screen) = self.screens.last_mut() else { return };
        let game = &mut self.game;
        let mut reading = game.controller.tick(&game.settings.get().controls, screen.mode());
        for counter in [&mut self.time, &mut self.age, &mut self.backdrop_age, &mut self.idle_ticks] {
            *counter = counter.saturating_add(1);
        }
        if reading.command.is_some() {
            self.idle_ticks = 0;
        }
        match reading.command.take_if(|command| matches!(command, Command::Report | Command::FullScreen)) {
            Some(Command::Report) => self.wants_report = true,
            Some(_) => game.settings.edit().full_screen ^= true,
            None => {}
        }
        game.notices.tick();
        let is_page = matches!(screen.backdrop(), Backdrop::Page(_));
        self.dimness = lerp(self.dimness, if is_page { PAGE_DIMNESS } else { 0.0 }, 0.2);
        let transition = screen.update(&reading, game);
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        let has_sky =
            |screens: &[Box<dyn Screen>]| screens.last().is_some_and(|s| s.backdrop() != Backdrop::Own);
        let had_sky = has_sky(&self.screens);
        match transition {
            Transition::Stay => return,
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Replace(screen) => {
                self.close_front();
                self.screens.push(screen);
            }
            Transition::Pop => self.close_front(),
        }
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.game);
        }
        (self.age, self.idle_ticks) = (0, 0);
        if !(had_sky && has_sky(&self.screens)) {
            self.backdrop_age = 0;
        }
    }

    fn close_front(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.game);
            self.game.save();
        }
    }

    /// Closes every screen, which saves all that there is to save.
    pub fn close(&mut self) {
        while self.is_running() {
            self.close_front();
        }
    }

    /// Whether the next frame would look like the last.
    pub fn is_still(&self) -> bool {
        let is_still = self.screens.last().is_some_and(|screen| screen.is_still());
        is_still
            && self.idle_ticks > SETTLED_TICKS
            && self.game.notices.is_empty()
            && self.lettering != Lettering::Coming
    }

    pub fn note_frame(&mut self, length: Duration) {
        self.frame_seconds = lerp(self.frame_seconds, length.as_secs_f32(), 0.05);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, viewport: Viewport, blend: f32) {
        if let Some(files) = self.game.take_changed_files() {
            canvas.set_files(files);
        }
        self.lettering = canvas.set_language(self.game.language());
        if self.lettering == Lettering::NoFont {
            self.game.report_once([msg!("notice-no-font", language = self.game.language().english_name())]);
        }
        canvas.begin(viewport);
        let Some(screen) = self.screens.last_mut() else { return };
        let game = &self.game;
        let moment = FrameTime { time: self.time as f32 + blend, age: self.age as f32 + blend, blend };
        let fade_in = style::fade_in(moment.age, 0.0);
        if screen.backdrop() != Backdrop::Own {
            style::backdrop(canvas, "title", moment.time, 1.0);
            style::darken(canvas, if self.dimness > 0.01 { self.dimness } else { 0.0 });
        }
        if let Backdrop::Page(heading) = screen.backdrop() {
            let top = vec2(SCREEN.centre().x, 36.0);
            style::slide_in(canvas, fade_in, vec2(0.0, -8.0), |canvas| style::heading(canvas, heading, top));
            style::slide_in(canvas, fade_in, vec2(0.0, 14.0), |canvas| screen.draw(canvas, game, moment));
        } else {
            screen.draw(canvas, game, moment);
        }
        let prompts = screen.prompts(game);
        if !prompts.is_empty() {
            style::band(canvas, PROMPTS, ink::NIGHT.faded(0.9));
            draw_prompts(canvas, &prompts, PROMPTS.centre(), game);
        }
        style::darken(canvas, 1.0 - Ease::Out.apply((self.backdrop_age as f32 + blend) / FADE_TICKS));
        if game.settings().show_frame_rate {
            let style = TextStyle { size: 11.0, ..NOTE }.align(Align::Right).colour(ink::PAPER).shadow();
            canvas.text(
                msg!("frame-rate", rate = self.frame_seconds.recip().round() as u32),
                SCREEN.max - vec2(6.0, 8.0),
                style,
            );
        }
        if !game.hides_paths {
            game.notices.draw(canvas, screen.backdrop() == Backdrop::Own);
        }
    }
}
