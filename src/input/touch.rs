//! The buttons of a touch screen. Each has one meaning, which no binding changes.

use serde::Deserialize;

use super::{Action, Command};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TouchButton {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Extra,
    Pause,
    /// The finger that drags the ship, and fires for as long as it is down.
    Field,
    Crack,
    Bomb,
    Focus,
    Switch,
}

impl TouchButton {
    pub const ALL: [Self; 13] = {
        use TouchButton::*;
        [Up, Down, Left, Right, Confirm, Back, Extra, Pause, Field, Crack, Bomb, Focus, Switch]
    };

    pub(super) fn action(self) -> Option<Action> {
        match self {
            Self::Field => Some(Action::Fire),
            Self::Crack => Some(Action::Crack),
            Self::Bomb => Some(Action::Bomb),
            Self::Focus => Some(Action::Focus),
            Self::Switch => Some(Action::Switch),
            Self::Pause => Some(Action::Pause),
            _ => None,
        }
    }

    /// Those for play have none, so that a late tap chooses nothing in the menu that follows.
    pub(super) fn command(self) -> Option<Command> {
        match self {
            Self::Up => Some(Command::Up),
            Self::Down => Some(Command::Down),
            Self::Left => Some(Command::Left),
            Self::Right => Some(Command::Right),
            Self::Confirm => Some(Command::Confirm),
            Self::Back => Some(Command::Back),
            Self::Extra => Some(Command::Extra),
            Self::Pause => Some(Command::Pause),
            _ => None,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Up => msg!("action-up"),
            Self::Down => msg!("action-down"),
            Self::Left => msg!("action-left"),
            Self::Right => msg!("action-right"),
            Self::Confirm => msg!("touch-confirm"),
            Self::Back => msg!("touch-back"),
            Self::Extra => msg!("touch-extra"),
            Self::Pause => msg!("action-pause"),
            Self::Field => msg!("touch-field"),
            Self::Crack => msg!("touch-crack"),
            Self::Bomb => msg!("touch-bomb"),
            Self::Focus => msg!("touch-focus"),
            Self::Switch => msg!("touch-switch"),
        }
    }
}
