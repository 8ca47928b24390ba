//! What the scripts in `web/src` call, apart from the game's window, which is `app::browser`.

use std::path::Path;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::app::Prove;
use crate::audio::RelayedMixer;
use crate::daily;
use crate::files::{self, File, player_folder};
use crate::platform::{Errand, pack, page, storage, unpack};
use crate::replay::{Replay, Summary};
use crate::source::{self, Report};
use crate::view::Rasterise;

/// Every copy of the module calls this first.
#[wasm_bindgen(start)]
fn tell_of_panics() {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
}

/// Gives the game a file, or with no bytes takes it away. The time is in seconds since 1970.
#[wasm_bindgen]
pub fn mirror_file(path: &str, bytes: Option<Vec<u8>>, written: f64) {
    let written = Duration::try_from_secs_f64(written).unwrap_or_default();
    storage::mirror(Path::new(path), bytes.as_deref(), written);
}

#[wasm_bindgen]
pub fn read_file(path: &str) -> Result<Vec<u8>, JsError> {
    Ok(storage::read(Path::new(path), usize::MAX)?)
}

/// The paths of all in the player's folder.
#[wasm_bindgen]
pub fn player_files() -> Vec<String> {
    let paths = player_folder().into_iter().flat_map(|folder| storage::list(&folder));
    paths.map(|(path, _)| path.display().to_string()).collect()
}

#[wasm_bindgen]
pub fn zip_player_files() -> Result<Vec<u8>, JsError> {
    let paths = player_files();
    let contents = paths.iter().map(|path| read_file(path)).collect::<Result<Vec<_>, _>>()?;
    Ok(files::zip(paths.into_iter().zip(contents.iter().map(Vec::as_slice)))?)
}

/// A file's text, in whatever encoding it was saved.
#[wasm_bindgen]
pub fn decode_text(name: &str, bytes: &[u8]) -> Result<String, JsError> {
    let mut report = Report::default();
    let source = File::in_memory(name, bytes).text(&mut report);
    let problem = || JsError::new(report.first_error().map_or("", |error| &error.message));
    source.map(|source| source.text().to_owned()).ok_or_else(problem)
}

#[wasm_bindgen]
pub fn most_text_bytes() -> usize {
    source::MAX_TEXT_BYTES
}

#[wasm_bindgen]
pub fn most_mod_bytes() -> usize {
    files::MOST_UNPACKED_BYTES as usize
}

#[wasm_bindgen]
pub fn run_errand(name: &str, errand: &[u8]) -> Result<Vec<u8>, JsError> {
    fn run<E: Errand>(errand: &[u8]) -> Vec<u8> {
        pack(&unpack::<E>(errand).run())
    }
    match name {
        Rasterise::NAME => Ok(run::<Rasterise>(errand)),
        daily::Request::NAME => Ok(run::<daily::Request>(errand)),
        Prove::NAME => Ok(run::<Prove>(errand)),
        _ => Err(JsError::new(&format!("there is no errand called `{name}`"))),
    }
}

/// As `starlash replay --verify` does. Gives its figures as JSON.
#[wasm_bindgen]
pub fn verify_replay(bytes: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Summary::of(&Replay::open(bytes)?.verify()?))?)
}

/// Logs what `cargo bench --bench frame` prints for each stage.
#[wasm_bindgen]
pub fn bench_frames() {
    crate::bench::busiest_seconds(Vec::new()).for_each(|line| page::log(&line));
}

#[wasm_bindgen]
pub struct Mixer(RelayedMixer);

#[wasm_bindgen]
impl Mixer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(RelayedMixer::new())
    }

    pub fn connect(&mut self, sample_rate: u32) {
        self.0.connect(sample_rate);
    }

    pub fn obey(&mut self, request: &[u8]) {
        self.0.obey(request);
    }

    pub fn prepare(&mut self) -> bool {
        self.0.prepare()
    }

    pub fn render(&mut self, samples: &mut [f32]) {
        self.0.render(samples);
    }
}
