use std::fmt;

use serde::{Deserialize, Serialize};

/// A file's name inside the game, such as `levels/mod/stage.xml`, wherever its bytes are kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FileName(String);

impl FileName {
    pub fn new(name: &str) -> Self {
        Self(name.to_owned())
    }

    pub fn levels() -> Self {
        Self::new("levels")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn last_part(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or(&self.0)
    }

    /// The last part of the name, without its extension.
    pub fn stem(&self) -> &str {
        self.last_part().rsplit_once('.').map_or(self.last_part(), |(stem, _)| stem)
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        self.0.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
    }

    pub fn folder(&self) -> Self {
        Self::new(self.0.rsplit_once('/').map_or("", |(folder, _)| folder))
    }

    /// Of a folder: the one directly under `levels` that it lies in, or is.
    pub fn mod_folder(&self) -> Self {
        Self::new(self.0.match_indices('/').nth(1).map_or(&self.0, |(end, _)| &self.0[..end]))
    }

    /// Of a folder: itself and each above it, as far as its mod's.
    pub fn up_to_mod(&self) -> impl Iterator<Item = Self> + use<> {
        let top = self.mod_folder();
        std::iter::successors(Some(self.clone()), move |folder| (*folder != top).then(|| folder.folder()))
    }

    pub fn join(&self, below: &str) -> Self {
        Self(format!("{self}/{below}"))
    }

    /// The rest of the name, if the file lies somewhere below `folder`.
    pub fn below(&self, folder: &Self) -> Option<&str> {
        self.0.strip_prefix(&folder.0)?.strip_prefix('/')
    }

    /// The file that this one means by `relative`, unless that path is absolute or climbs out.
    pub fn sibling(&self, relative: &str) -> Option<Self> {
        if relative.starts_with(['/', '\\']) || relative.contains(':') {
            return None;
        }
        let folder = self.folder();
        let mut parts: Vec<&str> = folder.0.split('/').collect();
        for part in relative.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop()?),
                _ => parts.push(part),
            }
        }
        Some(Self(parts.join("/")))
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The sorts of asset. Each has a folder of its own, in `assets` and in a mod.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AssetKind {
    Sprite,
    Background,
    Music,
    Sound,
    Particles,
    Ship,
    Bullets,
}

impl AssetKind {
    pub const ALL: [Self; 7] = [
        Self::Sprite,
        Self::Background,
        Self::Music,
        Self::Sound,
        Self::Particles,
        Self::Ship,
        Self::Bullets,
    ];

    pub fn folder(self) -> &'static str {
        match self {
            Self::Sprite => "sprites",
            Self::Background => "backgrounds",
            Self::Music => "music",
            Self::Sound => "sounds",
            Self::Particles => "particles",
            Self::Ship => "ships",
            Self::Bullets => "bullets",
        }
    }

    /// The root element of its XML files.
    pub fn root(self) -> Option<&'static str> {
        match self {
            Self::Background => Some("background"),
            Self::Ship => Some("ship"),
            Self::Bullets => Some("bullets"),
            _ => None,
        }
    }

    pub fn accepts(self, name: &FileName) -> bool {
        self.preference(name).is_some()
    }

    /// Of two files with one stem, the lower wins.
    pub fn preference(self, name: &FileName) -> Option<usize> {
        let extensions: &[&str] = match self {
            Self::Sprite => &["png", "svg", "jpg", "jpeg"],
            Self::Background => &["xml", "png", "svg", "jpg", "jpeg"],
            Self::Music | Self::Sound => &["ogg", "score", "wav", "flac", "mp3", "oga"],
            Self::Particles => &["particle"],
            Self::Ship | Self::Bullets => &["xml"],
        };
        extensions.iter().position(|extension| name.has_extension(extension))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sibling_is_relative_to_the_file_that_names_it() {
        let stage = FileName::new("levels/mod/one/stage.xml");
        let sibling = |path| stage.sibling(path).map(|name| name.to_string());
        assert_eq!(sibling("./a.xml").unwrap(), "levels/mod/one/a.xml");
        assert_eq!(sibling("..\\common\\a.xml").unwrap(), "levels/mod/common/a.xml");
        assert_eq!(["/a.xml", "C:\\a.xml", "../../../../a.xml"].map(sibling), [None, None, None]);
    }
}
