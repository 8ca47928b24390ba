//! The real keyboard and pads.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};

use super::keyboard::Keyboard;
use super::pads::Pads;
use super::{InvertedAxis, PadId, Rumble, Signal};

pub struct Devices {
    subscriber: usize,
    keyboard: Keyboard,
    pads: Option<Pads>,
}

impl Devices {
    /// Needs the window to be open.
    pub fn open() -> Self {
        Self { subscriber: register_input_subscriber(), keyboard: Keyboard::open(), pads: Pads::open() }
    }

    /// All that happened since the last call, which must come every frame.
    pub fn poll(&mut self) -> impl Iterator<Item = Signal> {
        self.keyboard.follow_layout();
        repeat_all_miniquad_input(&mut self.keyboard, self.subscriber);
        self.keyboard.heard.drain(..).chain(self.pads.iter_mut().flat_map(Pads::poll))
    }

    pub fn invert(&mut self, axes: &[InvertedAxis]) {
        if let Some(pads) = &mut self.pads {
            pads.invert(axes);
        }
    }

    pub fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        if let Some(pads) = &mut self.pads {
            pads.rumble(pad, rumble);
        }
    }
}
