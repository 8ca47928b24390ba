//! The menus: one file a screen.

mod daily;
mod difficulty;
mod how_to_play;
mod lesson;
mod level_list;
mod level_reader;
mod levels;
mod modes;
mod music_room;
mod options;
mod pad_tester;
mod practice;
mod rebinding;
mod replays;
mod resume;
mod scores;
mod setting;
mod ship;
mod title;

pub use levels::Levels;
pub use options::Options;
pub use title::Title;
