//! Gamepads, through gilrs.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use super::{PadButton, PadId, Signal};
use crate::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rumble {
    Tick,
    Light,
    Sharp,
    Heavy,
}

pub(super) struct Pads {
    gilrs: Gilrs,
    sticks: BTreeMap<PadId, Vec2>,
    /// An effect stops when it is dropped.
    rumbling: Option<Effect>,
}

impl Pads {
    /// `None` where the system has no pad support. gilrs itself reads `SDL_GAMECONTROLLERCONFIG`.
    pub fn open(signals: &mut Vec<Signal>) -> Option<Self> {
        // Its filters would add a dead zone to the player's own. A trigger on half an axis rests at 0.5.
        let gilrs =
            GilrsBuilder::new().with_default_filters(false).set_axis_to_btn(0.6, 0.55).build().ok()?;
        let found = |(id, pad): (gilrs::GamepadId, gilrs::Gamepad)| Signal::PadFound {
            pad: PadId(id.into()),
            name: pad.name().to_owned(),
        };
        signals.extend(gilrs.gamepads().map(found));
        Some(Self { gilrs, sticks: BTreeMap::new(), rumbling: None })
    }

    pub fn poll(&mut self, signals: &mut Vec<Signal>) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let pad = PadId(id.into());
            let button = |button, down| Signal::Button { pad, button, down };
            let buttons = |states: Vec<_>| states.into_iter().map(|(which, down)| button(which, down));
            let is_mapped = |which| self.gilrs.gamepad(id).button_code(which).is_some();
            match event {
                EventType::ButtonPressed(which, _) | EventType::ButtonReleased(which, _)
                    if is_whole_axis(which, is_mapped) => {}
                EventType::ButtonChanged(which, value, _) if is_whole_axis(which, is_mapped) => {
                    signals.extend(buttons(whole_axis_as_buttons(which, value)));
                }
                EventType::ButtonPressed(which, code) => signals.push(button(place(which, code), true)),
                EventType::ButtonReleased(which, code) => signals.push(button(place(which, code), false)),
                // Up is positive for gilrs, and negative on the field.
                EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), tilt, _) => {
                    let at = self.sticks.entry(pad).or_default();
                    *at = if axis == Axis::LeftStickX { vec2(tilt, at.y) } else { vec2(at.x, -tilt) };
                    signals.push(Signal::Stick { pad, at: *at });
                }
                EventType::AxisChanged(axis, tilt, _) => signals.extend(buttons(axis_as_buttons(axis, tilt))),
                EventType::Connected => {
                    signals.push(Signal::PadFound { pad, name: self.gilrs.gamepad(id).name().to_owned() });
                }
                EventType::Disconnected => {
                    self.sticks.remove(&pad);
                    signals.push(Signal::PadLost(pad));
                }
                _ => {}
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

fn place(button: Button, code: gilrs::ev::Code) -> PadButton {
    match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::C | Button::Z | Button::Mode | Button::Unknown => PadButton::Other(code.into_u32()),
    }
}

/// Many pads report their d-pad as two axes, and unmapped ones their triggers too.
fn axis_as_buttons(axis: Axis, tilt: f32) -> Vec<(PadButton, bool)> {
    let (less, more) = (tilt < -0.5, tilt > 0.5);
    match axis {
        Axis::DPadX => vec![(PadButton::Left, less), (PadButton::Right, more)],
        Axis::DPadY => vec![(PadButton::Down, less), (PadButton::Up, more)],
        Axis::LeftZ => vec![(PadButton::LeftTrigger, more)],
        Axis::RightZ => vec![(PadButton::RightTrigger, more)],
        _ => Vec::new(),
    }
}

/// Given `dpdown:+a1,dpup:-a1`, gilrs drops the signs and keeps one of the two buttons for the whole axis.
fn is_whole_axis(button: Button, is_mapped: impl Fn(Button) -> bool) -> bool {
    match button {
        Button::DPadUp => !is_mapped(Button::DPadDown),
        Button::DPadDown => !is_mapped(Button::DPadUp),
        Button::DPadLeft => !is_mapped(Button::DPadRight),
        Button::DPadRight => !is_mapped(Button::DPadLeft),
        _ => false,
    }
}

/// Such a button's value runs from 0, which is up or left, to 1.
fn whole_axis_as_buttons(button: Button, value: f32) -> Vec<(PadButton, bool)> {
    match button {
        Button::DPadUp | Button::DPadDown => axis_as_buttons(Axis::DPadY, 1.0 - 2.0 * value),
        _ => axis_as_buttons(Axis::DPadX, 2.0 * value - 1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_d_pad_axis_that_jumps_across_releases_the_other_side() {
        assert_eq!(axis_as_buttons(Axis::DPadY, 1.0), [(PadButton::Down, false), (PadButton::Up, true)]);
        assert_eq!(axis_as_buttons(Axis::DPadX, -1.0), [(PadButton::Left, true), (PadButton::Right, false)]);
    }

    #[test]
    fn a_d_pad_mapped_to_half_axes_goes_both_ways_and_rests() {
        assert!(is_whole_axis(Button::DPadUp, |other| other == Button::DPadUp));
        assert!(!is_whole_axis(Button::DPadUp, |_| true));
        let held = |button, value| whole_axis_as_buttons(button, value).into_iter().find(|state| state.1);
        let ways = |button| [0.0, 0.5, 1.0].map(|value| held(button, value).map(|(way, _)| way));
        assert_eq!(ways(Button::DPadUp), [Some(PadButton::Up), None, Some(PadButton::Down)]);
        assert_eq!(ways(Button::DPadRight), [Some(PadButton::Left), None, Some(PadButton::Right)]);
    }
}
