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
