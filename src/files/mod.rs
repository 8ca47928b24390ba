//! Built-in files, `levels` folders and mods, as bytes by name.

#[cfg(feature = "game")]
mod built_in;
#[cfg(feature = "game")]
mod file;
#[cfg(feature = "game")]
mod key;
mod name;
#[cfg(feature = "game")]
mod places;
#[cfg(feature = "game")]
mod set;

#[cfg(feature = "game")]
pub use file::{File, FileError};
#[cfg(feature = "game")]
pub use key::{LevelKey, ModId};
pub use name::{AssetKind, FileName};
#[cfg(feature = "game")]
pub use places::{LOCAL_PREFIX, Location, Places, player_folder};
#[cfg(feature = "game")]
pub use set::Files;
