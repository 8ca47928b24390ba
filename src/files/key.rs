//! Which mod and which level, in words that last from one sitting to the next.

use serde::{Deserialize, Serialize};

use super::FileName;

/// A mod, known by where it lies. What its files say plays no part, so it can be edited and updated.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModId {
    BuiltIn,
    /// The built-in levels, with rules, ships or bullet kinds from an `assets` folder on disk.
    Altered,
    /// Its path below the player's `levels` folder or the binary's. That of loose files is empty.
    Installed(String),
    /// The absolute path of one that lies anywhere else.
    Folder(String),
    /// A replay's carried files, or a record from before mods were told apart.
    Unknown,
}

/// One level of one mod.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelKey {
    #[serde(rename = "mod")]
    pub mod_id: ModId,
    /// Its path in the mod, without `.xml`. A built-in level's is its id.
    pub level: String,
}

impl LevelKey {
    /// `home` is a folder of the mod.
    pub fn new(mod_id: ModId, home: &FileName, file: &FileName) -> Self {
        let is_built_in = matches!(mod_id, ModId::BuiltIn | ModId::Altered);
        let folder = if is_built_in { FileName::levels() } else { home.mod_folder() };
        let path = file.below(&folder).unwrap_or(file.as_str());
        Self { mod_id, level: path.strip_suffix(".xml").unwrap_or(path).to_owned() }
    }
}
