//! The menus: one file a screen.

mod difficulty;
mod guide;
mod hangar;
mod levels;
mod music_room;
mod options;
mod practice;
mod rebinding;
mod replays;
mod resume;
mod scores;
mod setting;
mod shelf;
mod title;

pub use options::Options;
pub use title::Title;
