//! Built-in files, `levels` folders and mods, as bytes by name.

mod built_in;
mod file;
mod key;
mod name;
mod places;
mod set;

pub use file::{File, FileError};
pub use key::{LevelKey, ModId};
pub use name::{AssetKind, FileName};
pub use places::{LOCAL_PREFIX, Location, NotFound, Places, player_folder};
pub use set::Files;
