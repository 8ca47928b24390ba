//! Keys and pads. [`Devices`] reads the hardware as [`Signal`]s; a [`Controller`], which needs no
//! hardware, turns those into one [`Reading`] a tick.

mod bindings;
mod control;
mod controller;
mod devices;
mod keyboard;
mod layout;
mod pads;
mod stick;
mod touch;

pub use bindings::{Action, Bindings, Command};
pub use control::{Control, Device, Key, PadButton};
pub use controller::{Controller, Controls, Interruption, Mode, PadId, Reading, Signal};
pub use devices::Devices;
pub use layout::KeyLayout;
pub use pads::{InvertedAxis, PadPart, Role, Rumble};
pub use stick::Steering;
pub use touch::TouchButton;
