use std::path::PathBuf;
use std::{env, fs};

/// The typefaces that the game embeds, by their PostScript names.
const FONTS: [&str; 4] =
    ["LibertinusSerif-Regular", "LibertinusSerif-Semibold", "LibertinusSerif-Italic", "DejaVuSansMono"];

fn main() {
    // The binary embeds these folders, and cargo does not see a new file in them by itself.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    copy_fonts();
}

/// Copies our four fonts out of a crate of many, so that the binary carries only those.
fn copy_fonts() {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for name in FONTS {
        let font = typst_assets::fonts().find(|font| postscript_name(font).as_deref() == Some(name));
        fs::write(folder.join(name), font.expect("typst-assets has the font")).expect("OUT_DIR is writable");
    }
}

fn postscript_name(font: &[u8]) -> Option<String> {
    let names = ttf_parser::Face::parse(font, 0).ok()?.names().into_iter();
    names
        .filter(|name| name.name_id == ttf_parser::name_id::POST_SCRIPT_NAME)
        .find_map(|name| name.to_string())
}
