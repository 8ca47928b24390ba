//! Built-in files, `levels` folders and mods, as bytes by name.

#[cfg(feature = "game")]
mod archive;
#[cfg(feature = "game")]
mod assets;
#[cfg(feature = "game")]
mod built_in;
#[cfg(feature = "game")]
mod file;
#[cfg(feature = "game")]
mod folder;
#[cfg(feature = "game")]
mod foreign;
#[cfg(feature = "game")]
mod key;
#[cfg(feature = "game")]
mod mods;
mod name;
#[cfg(feature = "game")]
mod places;
#[cfg(feature = "game")]
mod set;
#[cfg(feature = "game")]
mod spelling;

pub use name::{AssetKind, FileName};
#[cfg(feature = "game")]
pub use {
    crate::platform::storage::player_folder,
    archive::{Archive, ArchiveError, MOST_FILES, MOST_UNPACKED_BYTES, zip},
    assets::LEVEL_ROOTS,
    file::{File, FileError},
    folder::{Folder, is_zip},
    foreign::{Foreign, Medium},
    key::{LevelKey, ModId},
    mods::{ABOUT_FILE, LANGUAGES_FOLDER, LOCAL_PREFIX},
    places::{Location, Places},
    set::Files,
    spelling::{check_portable, composed, folded, is_same_name},
};
