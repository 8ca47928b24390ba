use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    // The binary embeds these folders, and cargo does not see a new file in them by itself.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    list_bullet_kinds(&folder);
    #[cfg(feature = "game")]
    copy_fonts(&folder);
}

/// Writes the files of bullet kinds as an array of names and bytes, for the library, which has no other assets.
fn list_bullet_kinds(folder: &Path) {
    let entries = fs::read_dir("assets/bullets").expect("the package has its assets");
    let names: BTreeSet<_> = entries.flatten().map(|entry| entry.file_name().display().to_string()).collect();
    let mut list = String::new();
    for name in names.iter().filter(|name| name.ends_with(".xml")) {
        let name = format!("assets/bullets/{name}");
        list +=
            &format!(r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?}))),"#);
    }
    fs::write(folder.join("bullet_kinds.rs"), format!("&[{list}]")).expect("OUT_DIR is writable");
}

/// Copies our four fonts out of a crate of many, so that the binary carries only those.
#[cfg(feature = "game")]
fn copy_fonts(folder: &Path) {
    /// The typefaces that the game embeds, by their PostScript names.
    const FONTS: [&str; 4] =
        ["LibertinusSerif-Regular", "LibertinusSerif-Semibold", "LibertinusSerif-Italic", "DejaVuSansMono"];
    for name in FONTS {
        let font = typst_assets::fonts().find(|font| postscript_name(font).as_deref() == Some(name));
        fs::write(folder.join(name), font.expect("typst-assets has the font")).expect("OUT_DIR is writable");
        if env::var_os("CARGO_CFG_TARGET_FAMILY").is_some_and(|family| family == "wasm") {
            slim(&folder.join(name));
        }
    }
}

/// A browser downloads the fonts. They keep every character, and lose the hints and the variants that the game never uses.
#[cfg(feature = "game")]
fn slim(font: &Path) {
    let (mut subset, slim) = (std::process::Command::new("hb-subset"), font.with_extension("slim"));
    subset.args(["--unicodes=*", "--layout-features+=tnum", "--no-hinting", "--notdef-outline"]);
    let status = subset.arg(font).arg("--output-file").arg(&slim).status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "a build for the browser needs HarfBuzz's hb-subset"
    );
    fs::rename(slim, font).expect("OUT_DIR is writable");
}

#[cfg(feature = "game")]
fn postscript_name(font: &[u8]) -> Option<String> {
    let names = ttf_parser::Face::parse(font, 0).ok()?.names().into_iter();
    names
        .filter(|name| name.name_id == ttf_parser::name_id::POST_SCRIPT_NAME)
        .find_map(|name| name.to_string())
}
