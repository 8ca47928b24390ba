//! `bindgen WASM FOLDER` is `wasm-bindgen`, at the very version that the game is locked to.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [wasm, folder] = arguments.as_slice() else { return Err("usage: bindgen WASM FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).bundler(true)?.typescript(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
