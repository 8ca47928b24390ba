//! Runs an [`App`] in the real window, with the real devices.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use macroquad::miniquad::window::{clipboard_set, show_mouse};
use macroquad::prelude::{
    DrawTextureParams, FilterMode, Image, MouseButton, Texture2D, WHITE, draw_texture_ex,
    is_mouse_button_down, is_mouse_button_pressed, mouse_position, next_frame, screen_height, screen_width,
};

use super::clock::Clock;
use super::{App, Pointer};
use crate::input::Devices;
use crate::math::vec2;
use crate::platform::{self, Instant};
use crate::view::{Canvas, NoDisplay, Presenter, Viewport};

/// Where the driver ignores vsync, this stops the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(3);
/// Keys are only heard between frames, so a frozen picture is still shown this often.
const FROZEN_FRAME: Duration = Duration::from_millis(100);
/// And this often once the player has left it alone for a while.
const IDLE_FRAME: Duration = Duration::from_millis(250);
const IDLE_AFTER: Duration = Duration::from_secs(3);
const MOUSE_HIDDEN_AFTER: Duration = Duration::from_secs(2);
const PAD_POLL: Duration = Duration::from_millis(20);

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    NoDisplay(#[from] NoDisplay),
    #[error("the game crashed. Please pass on the report, if one is named above")]
    Crashed,
    /// Something that the command line asked for was not done.
    #[error("{0}")]
    Failed(String),
}

/// What the window stands on: a desktop, or a page in a browser.
pub trait Host {
    /// Whether a frame may wait for input. Where it may not, the host sets the pace.
    const CAN_SLEEP: bool;

    fn wants_to_stop(&self) -> bool;

    /// Gives the game what has arrived, such as dropped files. Says whether that could change the picture.
    fn begin_frame(&mut self, app: &mut App) -> bool;

    /// Does what the screens asked of the host, such as filling the screen. A frozen frame leaves it out.
    fn end_frame(&mut self, app: &mut App);
}

pub struct Window<H> {
    host: H,
    app: App,
    canvas: Canvas,
    presenter: Presenter,
    devices: Devices,
    clock: Clock,
    last_frame: Instant,
    /// Where the mouse is, and since when, unless it has been hidden for resting there.
    mouse: ((f32, f32), Option<Instant>),
    /// A copy of the last frame, while nothing moves.
    frozen: Option<Frozen>,
}

struct Frozen {
    viewport: Viewport,
    picture: Texture2D,
    since: Instant,
}

impl<H: Host> Window<H> {
    /// Needs the window to be open.
    pub fn new(app: App, host: H) -> Self {
        Self {
            host,
            canvas: Canvas::new(app.game.files()),
            presenter: Presenter::new(),
            devices: Devices::open(),
            clock: Clock::default(),
            last_frame: Instant::now(),
            mouse: (mouse_position(), Some(Instant::now())),
            frozen: None,
            app,
        }
    }

    /// Returns when the last screen has closed.
    pub async fn run(mut self) -> Result<(), Error> {
        keep_panic_messages();
        while self.app.is_running() && !self.host.wants_to_stop() {
            if panic::catch_unwind(AssertUnwindSafe(|| self.frame())).is_err() {
                self.save_after_panic();
                return Err(Error::Crashed);
            }
            next_frame().await;
        }
        self.app.close();
        self.app.game.failure.take().map_or(Ok(()), |what| Err(Error::Failed(what)))
    }

    fn frame(&mut self) {
        platform::pump(SHORTEST_FRAME);
        let viewport = self.presenter.viewport(self.app.game.settings().rotation);
        self.frozen.take_if(|frozen| frozen.viewport != viewport);
        self.hide_resting_mouse();
        if self.host.begin_frame(&mut self.app) {
            self.frozen = None;
        }
        if !self.poll_devices(self.frozen.as_ref().map_or(Duration::ZERO, Frozen::longest_wait))
            && let Some(frozen) = &self.frozen
        {
            self.last_frame = Instant::now();
            return frozen.show();
        }
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        self.app.note_frame(elapsed);
        follow_mouse(&mut self.app.game.pointer, viewport);
        let due = self.clock.advance(elapsed);
        for _ in 0..due.ticks {
            self.app.tick();
        }
        self.app.game.audio.end_frame();
        self.app.draw(&mut self.canvas, viewport, due.blend);
        self.presenter.present(&mut self.canvas);
        self.frozen = self.app.is_still().then(|| Frozen::of_window(viewport));
        self.apply_requests(viewport);
    }

    /// Waits out the frame, passes on what the devices did, and says whether they did anything.
    fn poll_devices(&mut self, longest_wait: Duration) -> bool {
        platform::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        loop {
            let heard = self.devices.poll().fold(false, |heard, signal| self.app.feed(signal) | heard);
            if heard || !H::CAN_SLEEP || self.last_frame.elapsed() >= longest_wait {
                return heard;
            }
            platform::sleep(PAD_POLL);
        }
    }

    /// A pointer left over the field looks like a bullet, and hides real ones.
    fn hide_resting_mouse(&mut self) {
        let (at, shown_since) = &mut self.mouse;
        if std::mem::replace(at, mouse_position()) != *at {
            if shown_since.replace(Instant::now()).is_none() {
                show_mouse(true);
            }
        } else if shown_since.take_if(|since| since.elapsed() > MOUSE_HIDDEN_AFTER).is_some() {
            show_mouse(false);
        }
    }

    /// Does what the screens asked of the devices.
    fn apply_requests(&mut self, viewport: Viewport) {
        let game = &mut self.app.game;
        if let Some((rumble, pad)) = game.rumble.take().zip(game.controller.active_pad()) {
            self.devices.rumble(pad, rumble);
        }
        self.devices.invert(&game.settings().controls.inverted_axes);
        if let Some(text) = game.text_to_copy.take() {
            clipboard_set(&self.canvas.translate(&text));
        }
        self.host.end_frame(&mut self.app);
        if std::mem::take(&mut self.app.wants_report) {
            self.app.draw_for_report(&mut self.canvas, viewport);
            let picture = self.presenter.screenshot(&mut self.canvas).to_png();
            self.app.report(Some(picture), None);
        }
    }

    /// Saves what can be saved after a panic. Each part may well panic again.
    fn save_after_panic(&mut self) {
        let cause = LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let viewport = self.presenter.viewport(self.app.game.settings().rotation);
        attempt(|| self.app.draw_for_report(&mut self.canvas, viewport));
        let picture = attempt(|| self.presenter.screenshot(&mut self.canvas).to_png());
        attempt(|| self.app.report(picture, Some(&cause)));
        attempt(|| self.app.game.save());
        attempt(|| self.app.close());
    }
}

fn keep_panic_messages() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = panic.to_string();
        usual_hook(panic);
    }));
}

fn follow_mouse(pointer: &mut Pointer, viewport: Viewport) {
    let (x, y) = mouse_position();
    let pixels_a_point = viewport.width as f32 / screen_width();
    pointer.at = viewport.to_layout(vec2(x, y) * pixels_a_point);
    pointer.is_held = is_mouse_button_down(MouseButton::Left);
    pointer.was_clicked |= is_mouse_button_pressed(MouseButton::Left);
}

fn attempt<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

impl Frozen {
    fn of_window(viewport: Viewport) -> Self {
        let picture = Texture2D::from_image(&Image::gen_image_color(
            viewport.width as u16,
            viewport.height as u16,
            WHITE,
        ));
        picture.set_filter(FilterMode::Nearest);
        picture.grab_screen();
        Self { viewport, picture, since: Instant::now() }
    }

    fn longest_wait(&self) -> Duration {
        if self.since.elapsed() < IDLE_AFTER { FROZEN_FRAME } else { IDLE_FRAME }
    }

    fn show(&self) {
        let dest_size = Some((screen_width(), screen_height()).into());
        draw_texture_ex(
            &self.picture,
            0.0,
            0.0,
            WHITE,
            DrawTextureParams { dest_size, flip_y: true, ..Default::default() },
        );
    }
}
