//! Gamepads, through gilrs.

mod mapping;
mod part;
mod sdl;

use std::collections::BTreeMap;

use gilrs::ev::Code;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};
pub use part::{PadPart, Role};
use sdl::SdlHints;
use serde::{Deserialize, Serialize};

use super::{PadId, Signal};
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rumble {
    Tick,
    Light,
    Sharp,
    Heavy,
}

/// An axis that the player has turned round, on every pad of this name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InvertedAxis {
    pub pad: String,
    pub code: u32,
}

pub(super) struct Pads {
    gilrs: Gilrs,
    hints: SdlHints,
    pads: BTreeMap<PadId, Pad>,
    inverted: Vec<InvertedAxis>,
    heard: Vec<Signal>,
    /// An effect stops when it is dropped.
    rumbling: Option<Effect>,
}

struct Pad {
    id: PadId,
    name: String,
    /// By its mapping.
    reversed: Vec<Role>,
    /// Those that have moved, by their codes.
    parts: BTreeMap<u32, PadPart>,
    stick: Vec2,
}

impl Pad {
    fn signals(&mut self, part: PadPart, inverted: &[InvertedAxis]) -> Vec<Signal> {
        let (pad, Some(value)) = (self.id, part.value) else { return Vec::new() };
        let is_inverted = inverted.iter().any(|axis| axis.code == part.code && axis.pad == self.name);
        let value = if is_inverted == self.reversed.contains(&part.role) { value } else { -value };
        match part.role {
            Role::StickX => self.stick.x = value,
            Role::StickY => self.stick.y = value,
            role => {
                let buttons = role.buttons(value).into_iter();
                return buttons.map(|(button, down)| Signal::Button { pad, button, down }).collect();
            }
        }
        vec![Signal::Stick { pad, at: self.stick }]
    }
}

impl Pads {
    /// `None` where the system has no pad support. gilrs itself reads `SDL_GAMECONTROLLERCONFIG`.
    pub fn open() -> Option<Self> {
        // Its filters would add a dead zone to the player's own.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build().ok()?;
        let found = Vec::from_iter(gilrs.gamepads().map(|(id, _)| id));
        let (pads, inverted, heard) = Default::default();
        let mut all =
            Self { gilrs, hints: SdlHints::from_environment(), pads, inverted, heard, rumbling: None };
        found.into_iter().for_each(|id| all.plug_in(id));
        Some(all)
    }

    pub fn poll(&mut self) -> impl Iterator<Item = Signal> {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let pad = PadId(id.into());
            match event {
                EventType::ButtonChanged(_, depth, code) => self.set(id, code, false, 2.0 * depth - 1.0),
                EventType::AxisChanged(axis, tilt, code) => {
                    self.set(id, code, true, mapping::downward(axis, tilt))
                }
                EventType::Connected => self.plug_in(id),
                EventType::Disconnected => {
                    self.heard.extend(self.pads.remove(&pad).map(|_| Signal::PadLost(pad)))
                }
                _ => {}
            }
        }
        self.heard.drain(..)
    }

    fn plug_in(&mut self, id: GamepadId) {
        let (pad, device) = (PadId(id.into()), self.gilrs.gamepad(id));
        if self.hints.ignores(device.vendor_id().unwrap_or(0), device.product_id().unwrap_or(0)) {
            return;
        }
        let (name, reversed) = (device.name().to_owned(), self.hints.reversed(device.uuid()));
        self.heard.push(Signal::PadFound { pad, name: name.clone() });
        let parts = mapping::mapped_codes(device).into_iter().map(|code| mapping::part(device, code, false));
        self.heard.extend(parts.map(|part| Signal::Part { pad, part }));
        self.pads.insert(pad, Pad { id: pad, name, reversed, parts: BTreeMap::new(), stick: Vec2::ZERO });
    }

    fn set(&mut self, id: GamepadId, code: Code, as_axis: bool, value: f32) {
        let Some(pad) = self.pads.get_mut(&PadId(id.into())) else { return };
        let part = PadPart { value: Some(value), ..mapping::part(self.gilrs.gamepad(id), code, as_axis) };
        let before = pad.parts.insert(part.code, part);
        self.heard.push(Signal::Part { pad: pad.id, part });
        // An analogue button that trembles must not keep waking a paused game.
        let repeated = before.map(|before| pad.signals(before, &self.inverted)).unwrap_or_default();
        let signals = pad.signals(part, &self.inverted);
        self.heard.extend(signals.into_iter().filter(|signal| !repeated.contains(signal)));
    }

    /// Takes the player's list. An axis whose entry changed is read again, as it may rest at one end.
    pub fn invert(&mut self, axes: &[InvertedAxis]) {
        if self.inverted != axes {
            self.inverted = axes.to_vec();
            for pad in self.pads.values_mut() {
                for part in pad.parts.clone().into_values().filter(|part| part.is_axis) {
                    self.heard.extend(pad.signals(part, axes));
                }
            }
        }
    }

    pub fn rumble(&mut self, pad: PadId, rumble: Rumble) {
        let mut able = self.gilrs.gamepads().filter(|(_, pad)| pad.is_ff_supported()).map(|(id, _)| id);
        let Some(id) = able.find(|&id| PadId(id.into()) == pad) else { return };
        let (kind, play_for) = match rumble {
            Rumble::Tick => (BaseEffectType::Weak { magnitude: 24_000 }, Ticks::from_ms(100)),
            Rumble::Sharp => (BaseEffectType::Strong { magnitude: u16::MAX }, Ticks::from_ms(150)),
            Rumble::Light => (BaseEffectType::Weak { magnitude: 36_000 }, Ticks::from_ms(200)),
            Rumble::Heavy => (BaseEffectType::Strong { magnitude: 56_000 }, Ticks::from_ms(400)),
        };
        let shake = BaseEffect {
            kind,
            scheduling: Replay { play_for, ..Replay::default() },
            ..BaseEffect::default()
        };
        let mut builder = EffectBuilder::new();
        builder.add_effect(shake).gamepads(&[id]).repeat(Repeat::For(play_for));
        self.rumbling = builder.finish(&mut self.gilrs).ok().filter(|effect| effect.play().is_ok());
    }
}
