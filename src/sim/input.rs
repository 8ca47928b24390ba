use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use crate::math::{Vec2, vec2};

/// All that the player does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// The stick, from -127 to 127, with y down. Diagonals are no faster than straight lines.
    pub x: i8,
    pub y: i8,
    pub buttons: Buttons,
}

impl Input {
    pub const FULL: i8 = 127;

    /// Full speed along the signs of `x` and `y`.
    pub const fn toward(x: i8, y: i8, buttons: Buttons) -> Self {
        Self { x: x.signum() * Self::FULL, y: y.signum() * Self::FULL, buttons }
    }

    /// The nearest to a stick that is tilted so.
    pub fn tilted(stick: Vec2, buttons: Buttons) -> Self {
        let [x, y] = [stick.x, stick.y].map(|tilt| (tilt * f32::from(Self::FULL)).round() as i8);
        Self { x, y, buttons }
    }

    pub const fn holding(buttons: Buttons) -> Self {
        Self::toward(0, 0, buttons)
    }

    /// The stick as a vector no longer than 1.
    pub fn stick(self) -> Vec2 {
        (vec2(f32::from(self.x), f32::from(self.y)) / f32::from(Self::FULL)).capped(1.0)
    }
}

/// The buttons that are down. The rules work out presses themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buttons(pub u8);

impl Buttons {
    pub const NONE: Self = Self(0);
    /// A fresh press also skips a boss's line.
    pub const FIRE: Self = Self(1);
    pub const BOMB: Self = Self(1 << 1);
    pub const FOCUS: Self = Self(1 << 2);
    pub const SWITCH: Self = Self(1 << 3);
    /// Takes a continue after a game over.
    pub const CONTINUE: Self = Self(1 << 4);
    /// A fresh press snaps the open lasso shut.
    pub const CRACK: Self = Self(1 << 5);

    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// These buttons if `down`, and otherwise none.
    #[must_use]
    pub const fn when(self, down: bool) -> Self {
        if down { self } else { Self::NONE }
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
