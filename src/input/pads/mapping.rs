//! From gilrs's names for buttons and axes to the game's.

use gilrs::ev::{AxisOrBtn, Code};
use gilrs::{Axis, Button, Gamepad};

use super::{PadPart, Role};
use crate::input::PadButton;

/// The upper half of a button's code: `EV_KEY`, HID's button page, and elsewhere gilrs's own.
const BUTTON_KIND: u32 = match () {
    () if cfg!(target_os = "linux") => 1,
    () if cfg!(target_os = "macos") => 9,
    () => 0,
};

/// The codes that a pad's mapping names. Its other parts are known only once they move.
pub(super) fn mapped_codes(pad: Gamepad) -> Vec<Code> {
    use {Axis::*, Button::*};
    let axes = [LeftStickX, LeftStickY, RightStickX, RightStickY, LeftZ, RightZ, DPadX, DPadY];
    let shoulders = [LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2];
    let buttons = [South, East, West, North, LeftThumb, RightThumb, Select, Start, Mode];
    let buttons = buttons.into_iter().chain(shoulders).filter_map(|button| pad.button_code(button));
    axes.into_iter().filter_map(|axis| pad.axis_code(axis)).chain(buttons).collect()
}

/// `as_axis` says that gilrs reports it as one. It reports an axis that is mapped to a button as that button.
pub(super) fn part(pad: Gamepad, code: Code, as_axis: bool) -> PadPart {
    let named = pad.axis_or_btn_name(code);
    let is_axis = match named {
        Some(AxisOrBtn::Axis(_)) => true,
        Some(AxisOrBtn::Btn(_)) => code.into_u32() >> 16 != BUTTON_KIND,
        None => as_axis,
    };
    let is_mapped = |button| pad.button_code(button).is_some();
    let role = match named {
        Some(AxisOrBtn::Axis(axis)) => axis_role(axis),
        Some(AxisOrBtn::Btn(button)) => {
            whole_axis(button, is_mapped).filter(|_| is_axis).unwrap_or(Role::Button(place(button, code)))
        }
        None if is_axis => Role::Unused,
        None => Role::Button(place(Button::Unknown, code)),
    };
    PadPart { code: code.into_u32(), is_axis, role, value: None }
}

/// Up is positive for gilrs, and negative for drivers and on the field.
pub(super) fn downward(axis: Axis, tilt: f32) -> f32 {
    if matches!(axis, Axis::LeftStickY | Axis::RightStickY | Axis::DPadY) { -tilt } else { tilt }
}

fn axis_role(axis: Axis) -> Role {
    match axis {
        Axis::LeftStickX => Role::StickX,
        Axis::LeftStickY => Role::StickY,
        Axis::DPadX => Role::DPadX,
        Axis::DPadY => Role::DPadY,
        Axis::LeftZ => Role::Guessed(PadButton::LeftTrigger),
        Axis::RightZ => Role::Guessed(PadButton::RightTrigger),
        Axis::RightStickX | Axis::RightStickY | Axis::Unknown => Role::Unused,
    }
}

/// Given `dpdown:+a1,dpup:-a1`, gilrs drops the signs and keeps one of the two buttons for the whole axis.
fn whole_axis(button: Button, is_mapped: impl Fn(Button) -> bool) -> Option<Role> {
    let (opposite, role) = match button {
        Button::DPadUp => (Button::DPadDown, Role::DPadY),
        Button::DPadDown => (Button::DPadUp, Role::DPadY),
        Button::DPadLeft => (Button::DPadRight, Role::DPadX),
        Button::DPadRight => (Button::DPadLeft, Role::DPadX),
        _ => return None,
    };
    (!is_mapped(opposite)).then_some(role)
}

fn place(button: Button, code: Code) -> PadButton {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_d_pad_mapped_to_half_axes_goes_both_ways() {
        assert_eq!(whole_axis(Button::DPadUp, |other| other == Button::DPadUp), Some(Role::DPadY));
        assert_eq!(whole_axis(Button::DPadRight, |other| other == Button::DPadRight), Some(Role::DPadX));
        assert_eq!(whole_axis(Button::DPadUp, |_| true), None);
    }
}
