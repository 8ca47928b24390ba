//! The parts that screens are built from.

mod hint;
mod menu;
mod name_entry;
mod notices;
mod preview;
mod prompts;
mod stick_tester;
pub mod style;

pub use hint::{draw_crack_hint, draw_level_hint};
pub use menu::{Layout, Menu, Row, Value, cycle, either_axis, pages_sideways};
pub use name_entry::NameEntry;
pub use notices::{NoticeKind, Notices};
pub use preview::Preview;
pub use prompts::{Prompt, draw_control, draw_prompts};
pub use stick_tester::StickTester;
