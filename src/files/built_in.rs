//! The files inside the binary.

use std::sync::Arc;

use rust_embed::Embed;

use super::FileName;

#[derive(Embed)]
#[folder = "assets"]
#[prefix = "assets/"]
struct Assets;

#[derive(Embed)]
#[folder = "levels"]
#[prefix = "levels/"]
struct Levels;

pub fn read(name: &FileName) -> Option<Arc<[u8]>> {
    Assets::get(name.as_str()).or_else(|| Levels::get(name.as_str())).map(|file| Arc::from(file.data))
}

pub fn names() -> impl Iterator<Item = FileName> {
    Assets::iter().chain(Levels::iter()).map(|name| FileName::new(&name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{AssetKind, Files};

    #[test]
    fn no_asset_hides_another_of_its_name() {
        let files = Files::built_in();
        for kind in AssetKind::ALL {
            let folder = FileName::new("assets").join(kind.folder());
            for name in names().filter(|name| name.below(&folder).is_some() && kind.accepts(name)) {
                assert_eq!(files.asset(kind, name.stem()), Some(&name));
            }
        }
    }
}
