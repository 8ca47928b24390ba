//! One button or axis of a pad, and what it means to the game.

use crate::input::PadButton;

/// A button or an axis as its driver reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadPart {
    pub code: u32,
    pub is_axis: bool,
    pub role: Role,
    /// From -1, which is up, left or released, to 1. Unknown until it first moves.
    pub value: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    StickX,
    StickY,
    /// Many pads report their d-pad as two axes.
    DPadX,
    DPadY,
    Button(PadButton),
    /// An axis of a pad with no mapping, which may be a trigger or half of a second stick.
    Guessed(PadButton),
    Unused,
}

impl PadPart {
    /// The driver's number for it, without its kind.
    pub fn number(&self) -> u32 {
        self.code & 0xffff
    }

    pub fn is_pressed(&self) -> bool {
        self.value > Some(0.0)
    }
}

impl Role {
    /// The buttons that a value presses or releases.
    pub(super) fn buttons(self, value: f32) -> Vec<(PadButton, bool)> {
        let (less, more) = (value < -0.5, value > 0.5);
        match self {
            Self::DPadX => vec![(PadButton::Left, less), (PadButton::Right, more)],
            Self::DPadY => vec![(PadButton::Up, less), (PadButton::Down, more)],
            Self::Guessed(button) => vec![(button, more)],
            // A trigger on half an axis rests at 0. Between the two values it stays as it was.
            Self::Button(button) if value >= 0.2 => vec![(button, true)],
            Self::Button(button) if value <= 0.1 => vec![(button, false)],
            Self::Button(_) | Self::StickX | Self::StickY | Self::Unused => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use PadButton::*;

    use super::*;

    #[test]
    fn a_d_pad_axis_that_jumps_across_releases_the_other_side() {
        assert_eq!(Role::DPadY.buttons(-1.0), [(Up, true), (Down, false)]);
        assert_eq!(Role::DPadX.buttons(1.0), [(Left, false), (Right, true)]);
    }

    #[test]
    fn a_trigger_that_trembles_at_its_threshold_stays_as_it_was() {
        let states = [0.0, 0.15, 0.3].map(|value| Role::Button(LeftTrigger).buttons(value).pop());
        assert_eq!(states, [Some((LeftTrigger, false)), None, Some((LeftTrigger, true))]);
    }
}
