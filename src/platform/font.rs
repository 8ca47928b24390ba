//! The small fonts that `scripts/fonts` cuts, one for each language that needs one.

use std::sync::Arc;

pub enum CutFont {
    Ready(Arc<[u8]>),
    /// Ask again on a later frame.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser has to wait"))]
    Coming,
    Absent,
}

/// `language` is a tag, such as `ja`. An archive has the fonts in a folder beside the binary.
#[cfg(not(target_family = "wasm"))]
pub fn cut_font(language: &str) -> CutFont {
    let path =
        std::env::current_exe().map(|binary| binary.with_file_name("fonts").join(format!("{language}.otf")));
    path.and_then(std::fs::read).map_or(CutFont::Absent, |bytes| CutFont::Ready(bytes.into()))
}

#[cfg(target_family = "wasm")]
pub fn cut_font(language: &str) -> CutFont {
    match super::page::fetch_file(&format!("fonts/{language}.otf")) {
        None => CutFont::Coming,
        Some(bytes) if bytes.is_empty() => CutFont::Absent,
        Some(bytes) => CutFont::Ready(bytes.into()),
    }
}
