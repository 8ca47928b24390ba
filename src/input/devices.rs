//! The real keyboard and pads.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

use super::pads::Pads;
use super::{Key, PadId, Rumble, Signal};

pub struct Devices {
    subscriber: usize,
    pads: Option<Pads>,
    heard: SignalQueue,
}

impl Devices {
    /// Needs the window to be open.
    pub fn open() -> Self {
        let mut heard = SignalQueue(Vec::new());
        Self { subscriber: register_input_subscriber(), pads: Pads::open(&mut heard.0), heard }
    }

    /// All that happened since the last call, which must come every frame.
    pub fn poll(&mut self) -> impl Iterator<Item = Signal> {
        repeat_all_miniquad_input(&mut self.heard, self.subscriber);
        if let Some(pads) = &mut self.pads {
            pads.poll(&mut self.heard.0);
        }
        self.heard.0.drain(..)
    }

    pub fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        if let Some(pads) = &mut self.pads {
            pads.rumble(pad, rumble);
        }
    }
}

struct SignalQueue(Vec<Signal>);

impl EventHandler for SignalQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        // Alt+Enter is the other usual way to ask for the full screen.
        if code == KeyCode::Enter && modifiers.alt {
            let tap = [true, false].map(|down| Signal::Key { key: Key(KeyCode::F11), down });
            self.0.extend(tap.into_iter().filter(|_| !repeat));
        } else {
            self.0.extend(Key::known(code).map(|key| Signal::Key { key, down: true }));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.0.extend(Key::known(code).map(|key| Signal::Key { key, down: false }));
    }

    fn window_minimized_event(&mut self) {
        self.0.push(Signal::FocusLost);
    }

    /// X11 can take the focus away in the act of giving it, or of changing to the full screen.
    fn window_restored_event(&mut self) {
        if let Some(last @ Signal::FocusLost) = self.0.last_mut() {
            *last = Signal::FocusBlinked;
        }
    }
}
